//! Everything that the PC's screens can ask, over either transport. No request carries a path.

use chrono::NaiveDate;
use cyclovet_formats::{Card, Language};
use cyclovet_game::{Action, Tile};
use cyclovet_ids::{
    CardId, ChangeId, ClassId, GameId, LearnerId, LessonId, MarkId, RoundId, UploadId, VersionId,
    ViewerId,
};
use serde_json::value::RawValue;

use super::App;
use super::home::HomeView;
use super::lesson_end::LessonEnd;
use super::request_macro::requests;
use crate::card_view::{StudyCard, data_address};
use crate::centre::{self, CentreView};
use crate::changes::{self, ClassChange, Effect, LearnerChange, RecentChange, SittingChange};
use crate::classroom::{
    self, Changed, CheckView, GameView, NewTeaching, PresenterNotes, Projection, ProjectorView,
    TeachingView, TestView, Whose,
};
use crate::dashboard::{
    self, CardsPage, ClassPage, DashboardStart, Filter, LearnerPage, TeachingForecast, TeachingMenu,
};
use crate::deck_name::DeckName;
use crate::editor::{self, CardChange, CardDetail, CardList, CardSearch, DeckChange};
use crate::error::{Error, Result};
use crate::games::{
    self, Forecast, GameOptions, LessonForecast, Lineup, LineupChange, LineupView, NewGame,
    NewGameForm,
};
use crate::imports::{FileKind, ImportJob, ImportReport, recognise};
use crate::keying::{self, Keyed, KeyingView, Paper, RecentSlips};
use crate::pc::PcSettings;
use crate::people::{
    self, Classes, LearnerRef, NameMeaning, PeopleView, Suggestion, TypedName, Who,
};
use crate::practical::{self, Grid, TaskChange};
use crate::register::{self, Register, RegisterChange};
use crate::rounds::{Pick, RoundView, TestForm};
use crate::safety::{BackupList, BackupSource, CheckReport, Erased, MergeReport, RestoreReport};
use crate::store::{NewMark, Step, Subject};
use crate::uploads::PictureChange;

impl App {
    /// The reply is JSON text already, for a shell to pass on.
    pub fn handle(&self, viewer: &ViewerId, request: Request) -> Result<Box<RawValue>> {
        self.classroom.hear(viewer);
        let changed = request.changes();
        let reply = self.dispatch(viewer, request)?;
        if let Some(changed) = changed {
            self.classroom.notice(changed);
        }
        Ok(reply)
    }
}

requests! {
    |app, viewer|

    open reads {
        home() -> HomeView = app.home();
        rows_done() -> u64 = Ok(app.rows_done());
        wait(lesson: Option<LessonId>, revision: u64) -> u64 =
            Ok(app.classroom.wait(lesson.as_ref(), revision));

        classes() -> Classes = app.store.read(people::classes);
        class_members(class: ClassId) -> Vec<LearnerRef> =
            app.store.read(|db| people::class_members(db, &class));
        class_called(name: String) -> Option<ClassId> =
            app.store.read(|db| people::class_called(db, &name));
        suggest(typed: TypedName) -> Vec<Suggestion> =
            app.store.read(|db| people::suggest(db, &typed));
        meaning_of(typed: TypedName) -> NameMeaning =
            app.store.read(|db| people::meaning_of(db, &typed));

        new_game_form() -> NewGameForm =
            app.store.read(|db| games::new_game_form(db, app.starts_with_phones()));
        line_up(lineup: Lineup, change: LineupChange) -> LineupView =
            lineup.changed(change, &mut rand::rng());
        forecast(learners: usize, options: GameOptions) -> Forecast =
            app.store.read(|db| games::forecast(db, learners, options));
        lesson_forecast(learners: usize, options: GameOptions) -> Option<LessonForecast> =
            app.store.read(|db| games::lesson_forecast(db, learners, &options));

        game(game: GameId) -> GameView = app.classroom.game(app.words(), &game);
        tiles(game: GameId) -> Vec<Tile> = app.classroom.tiles(&game);
        teaching(round: RoundId) -> TeachingView = app.classroom.teaching(app.words(), &round);
        projector() -> ProjectorView = Ok(app.classroom.projector(app.words()));
        open_tests() -> Vec<TestView> = app.classroom.open_tests(app.words());
        next_test_form(class: ClassId) -> TestForm =
            app.store.read(|db| TestForm::next_for(db, &class));
        phone_check() -> Option<CheckView> = Ok(app.classroom.phone_check(app.words()));
        answers_by_phone(lesson: LessonId, learner: LearnerId) -> usize =
            app.store.read(|db| classroom::answers_by_phone(db, &lesson, &learner));
        qr_code(text: String) -> String = classroom::qr_code(&text);
    }

    open writes(Nothing) {
        set_language(language: Language) -> () = app.set_language(language);
        set_muted(muted: bool) -> () =
            PcSettings::update(&app.config.data_dir, |pc| pc.muted = muted);
        unlock(pin: String) -> () = app.unlock(viewer, &pin);
        lock() -> () = { app.pin.lock(viewer); Ok(()) };
        recover_pin(code: String, pin: String) -> String = app.recover_pin(viewer, &code, &pin);

        start_game(plan: NewGame) -> GameView = app.start_game(viewer, plan);
        resume(game: GameId) -> GameView = app.resume(viewer, game);
        act(game: GameId, step: usize, action: Action, millis: Option<u32>) -> GameView =
            app.act(viewer, game, step, action, millis);
        add_latecomer(game: GameId, who: Who, seat: Option<usize>) -> GameView =
            app.add_latecomer(viewer, game, who, seat);
        answer_at_pc(game: GameId, learner: LearnerId, card: u32, choice: usize) -> GameView =
            app.answer_at_pc(viewer, game, learner, Pick { card, choice, millis: None });
        hold_timer(game: GameId, held: bool) -> () = app.hold_timer(viewer, game, held);
        pause(game: GameId) -> () = app.pause(viewer, game);
        leave() -> () = app.leave(viewer);
        debrief(game: GameId) -> Vec<StudyCard> = app.debrief(viewer, &game);

        start_practice(learner: LearnerId) -> RoundView = app.start_practice(viewer, learner);
        enter_round(round: RoundId, learner: LearnerId) -> RoundView =
            app.play_round(viewer, round, learner, None);
        answer_round(round: RoundId, learner: LearnerId, pick: Pick) -> RoundView =
            app.play_round(viewer, round, learner, Some(pick));

        resume_teaching(round: RoundId) -> TeachingView =
            app.teach(viewer, round, |desk, viewer, round| desk.resume_teaching(viewer, round));
        teach_on(round: RoundId, step: Step) -> TeachingView =
            app.teach(viewer, round, move |desk, _, round| desk.teach_on(round, step));
        end_teaching(round: RoundId) -> TeachingView =
            app.teach(viewer, round, |desk, _, round| desk.end_teaching(round));
        stop_presenting() -> () = app.stop_presenting(viewer);

        start_phone_check() -> () = app.start_phone_check(viewer);
        choose_phone_host(host: Option<String>) -> () =
            app.classroom.change(|desk| desk.choose_phone_host(host));
        switch_phones(lesson: LessonId, on: bool) -> () =
            app.classroom.change(move |desk| desk.switch_phones(&lesson, on));
        set_door(lesson: LessonId, open: bool) -> () =
            app.classroom.change(move |desk| desk.set_door(&lesson, open));
        free_phone(lesson: LessonId, learner: LearnerId, whose: Option<Whose>) -> () =
            app.classroom.change(move |desk| {
                desk.free_phone(&lesson, &learner, &whose.unwrap_or_default())
            });
        place_answers(lesson: LessonId, learner: LearnerId, whose: Whose) -> () =
            app.classroom.change(move |desk| desk.place_answers(&lesson, &learner, &whose));
    }

    guarded reads {
        // The screen says so while the instructor reads or types, which sends no other request.
        stay_unlocked() -> () = Ok(());

        dashboard(sample: bool) -> DashboardStart = app.dashboard(sample);
        class_page(filter: Filter) -> ClassPage =
            app.analyse(&filter, |analysis| analysis.class_page());
        learner_page(filter: Filter, learner: LearnerId) -> LearnerPage =
            app.analyse(&filter, |analysis| analysis.learner_page(&learner));
        cards_page(filter: Filter) -> CardsPage = app.analyse(&filter, dashboard::cards_page);
        teaching_menu(filter: Filter) -> TeachingMenu =
            app.analyse(&filter, |analysis| analysis.teaching_menu());
        teaching_forecast(filter: Filter, subject: Subject, cards: usize) -> TeachingForecast =
            app.analyse(&filter, |analysis| analysis.teaching_forecast(&subject, cards));
        register(filter: Filter) -> Register = app.analyse(&filter, register::register);
        hands_on(class: ClassId, sample: bool) -> Grid =
            app.store_for(sample)?.read(|db| practical::grid(db, &class));
        presenter_notes(lesson: LessonId) -> Option<PresenterNotes> =
            Ok(app.classroom.presenter_notes(&lesson));

        lesson_end(game: GameId) -> LessonEnd = app.lesson_end(&game);

        people(class: ClassId) -> PeopleView = app.store.read(|db| people::people(db, &class));
        recent_slips() -> Vec<RecentSlips> =
            app.store.read(|db| keying::recent_slips(db, app.words()));
        keying(paper: Paper) -> KeyingView = app.store.read(|db| keying::view(db, &paper));
        list_cards(search: CardSearch) -> CardList =
            app.store.read(|db| editor::list_cards(db, app.words(), &search));
        card(id: CardId) -> CardDetail = app.card(&id);
        preview_picture(upload: UploadId) -> String =
            Ok(data_address(&app.uploads.picture(&upload)?));

        centre() -> CentreView = app.store.read(centre::view);
        backups() -> BackupList = Ok(app.backups.list());
        check() -> CheckReport = app.check();
        recent_changes() -> Vec<RecentChange> =
            app.store.read(|db| changes::recent(db, app.words()));
        comments_affected(learner: LearnerId) -> Vec<String> = app.comments_affected(&learner);
    }

    guarded writes(Nothing) {
        start_test(class: ClassId, form: Option<TestForm>) -> RoundId =
            app.start_test(viewer, class, form);
        move_to_test(lesson: LessonId) -> () = app.move_to_test(viewer, lesson);
        finish_round(round: RoundId) -> () = app.finish_round(round);

        start_teaching(plan: NewTeaching) -> RoundId = app.start_teaching(viewer, plan);
        present(projection: Projection) -> () = app.present(viewer, projection);
        give_mark(learner: LearnerId, mark: NewMark) -> Effect =
            app.correct(None, |db, words| practical::give_mark(db, words, &learner, mark));
        withdraw_mark(mark: MarkId) -> Effect =
            app.correct(None, |db, words| practical::withdraw_mark(db, words, &mark));
        change_task(change: TaskChange) -> Effect =
            app.correct(None, |db, words| practical::change_task(db, words, &change));
        change_register(class: ClassId, day: NaiveDate, change: RegisterChange) -> Effect =
            app.correct(None, |db, words| register::change_register(db, words, &class, day, &change));
        change_class(class: ClassId, change: ClassChange, preview: Option<bool>) -> Effect =
            app.correct(preview, |db, words| changes::change_class(db, words, &class, change));
        add_class(name: String) -> ClassId = app.store.write(|db| people::add_class(db, &name));
        begin_upload(name: String, size: u64) -> UploadId = app.uploads.begin(&name, size);
        upload_piece(upload: UploadId, base64: String) -> () =
            app.uploads.add_piece(&upload, &base64);
        set_centre(name: String, pass_percent: u32, logo: PictureChange) -> () =
            app.set_centre(&name, pass_percent, &logo);
        forget_second_folder() -> () = app.forget_second_folder();
        set_pin(pin: String) -> String = app.set_pin(&pin);
        remove_pin() -> () = app.remove_pin();
    }

    guarded writes(Records) {
        rename_class(class: ClassId, name: String) -> () =
            app.store.write(|db| people::rename_class(db, &class, &name));
        add_learner(name: String, class: ClassId) -> () =
            app.store.write(|db| people::add_learner(db, &name, &class));
        change_learner(learner: LearnerId, change: LearnerChange, preview: Option<bool>) -> Effect =
            app.correct(preview, |db, words| changes::change_learner(db, words, &learner, &change));
        erase(learner: LearnerId, backups: bool) -> Erased = app.erase(&learner, backups);
        change_sitting(
            learner: LearnerId, sitting: String, change: SittingChange, preview: Option<bool>,
        ) -> Effect = app.correct(preview, |db, words| {
            changes::change_sitting(db, words, &learner, &sitting, &change)
        });
        mend_doubles(preview: Option<bool>) -> Effect = app.correct(preview, changes::mend_doubles);
        key_in(paper: Paper, learner: LearnerId, marks: String) -> Keyed =
            app.store.write(|db| keying::key_in(db, &paper, &learner, &marks));
    }

    guarded writes(Cards) {
        save_card(
            card: Box<Card>, deck: String, picture: PictureChange, base: Option<VersionId>,
        ) -> CardDetail = app.save_card(*card, &deck, &picture, base.as_ref());
        change_deck(deck: DeckName, change: DeckChange, preview: Option<bool>) -> Effect =
            app.correct(preview, |db, words| editor::change_deck(db, words, &deck, &change));
    }

    guarded writes(Everything) {
        change_card(id: CardId, change: CardChange, preview: Option<bool>) -> Effect =
            app.correct(preview, |db, words| editor::change_card(db, words, &id, &change));
        undo_change(change: ChangeId, preview: Option<bool>) -> Effect =
            app.correct(preview, |db, words| changes::undo(db, words, &change));
        recognise_upload(upload: UploadId) -> Vec<FileKind> = app.uploads.with(&upload, recognise);
        import_upload(upload: UploadId, job: ImportJob, keep: bool) -> ImportReport =
            app.uploads.with(&upload, |input| app.import(input, &job, keep));
        restore_from(source: BackupSource, keep: bool) -> RestoreReport =
            app.with_backup(&source, |input| app.restore(input, keep));
        merge_from(source: BackupSource, keep: bool) -> MergeReport =
            app.with_backup(&source, |input| app.merge(input, keep));
    }
}
