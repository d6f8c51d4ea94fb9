//! Everything that the host's screens can ask, over either transport. No request carries a path.

use std::sync::Arc;

use cyclovet_formats::{Card, Language};
use cyclovet_game::Action;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::card_view::StudyCard;
use crate::dashboard::{CardsPage, ClassPage, DashboardStart, LearnerPage, SittingChange};
use crate::editor::{CardChange, CardDetail, CardList, CardSearch};
use crate::home::HomeView;
use crate::imports::PictureChange;
use crate::lesson::{Forecast, GameOptions, GameView, NewGame, NewGameForm};
use crate::people::{Classes, LearnerChange, PeopleView, Person, Suggestion, Who};
use crate::phones::RoomView;
use crate::rounds::{KeyingView, Paper, RecentGame, RoundView, TestView};
use crate::safety::{BackupList, BackupSource, Erased, MergeReport, RestoreReport};
use crate::settings::CentreView;
use crate::store::Contents;
use crate::{App, Filter, ImportJob, ImportReport, Result};

/// Each line names a method of `App` (open) or of `Instructor` (guarded), and makes its request and reply types.
macro_rules! requests {
    ($($access:ident { $($name:ident($($field:ident: $type:ty),*) -> $reply:ty;)* })*) => {
        #[derive(Debug, Deserialize, TS)]
        #[serde(tag = "type")]
        #[allow(non_camel_case_types)]
        pub enum Request { $($($name { $($field: $type),* },)*)* }

        /// Exists to give the screens each reply's type.
        #[derive(TS)]
        #[allow(dead_code)]
        pub(crate) struct Replies { $($($name: $reply,)*)* }

        impl App {
            fn dispatch(&self, request: Request) -> Result<Value> {
                match request {
                    $($(Request::$name { $($field),* } => {
                        let reply: $reply = requests!(@as $access self).$name($($field),*)?;
                        Ok(serde_json::to_value(reply)?)
                    })*)*
                }
            }
        }
    };
    (@as open $app:ident) => { $app };
    (@as guarded $app:ident) => { $app.instructor()? };
}

requests! {
    open {
        home() -> HomeView;
        set_language(language: Language) -> ();
        set_muted(muted: bool) -> ();
        rows_done() -> u64;
        wait(revision: u64) -> u64;
        leave() -> ();

        classes() -> Classes;
        class_members(class: String) -> Vec<Person>;
        suggest(text: String, class: Option<String>) -> Vec<Suggestion>;
        new_game_form() -> NewGameForm;
        forecast(learners: usize, options: GameOptions) -> Forecast;
        deal(learners: usize, teams: usize) -> Vec<usize>;
        start_game(plan: NewGame) -> GameView;
        game(game: String) -> GameView;
        act(game: String, step: usize, action: Action, millis: Option<u32>) -> GameView;
        add_latecomer(game: String, who: Who, seat: Option<usize>) -> GameView;
        answer_at_pc(game: String, learner: String, card: u32, choice: usize) -> GameView;
        debrief(game: String) -> Vec<StudyCard>;

        check_phones() -> RoomView;
        choose_phone_host(host: Option<String>) -> ();
        set_door(open: bool) -> ();
        free_phone(learner: String) -> ();

        start_practice(learner: String) -> RoundView;
        answer_practice(card: usize, choice: usize, millis: Option<u32>) -> RoundView;
        next_practice_card() -> RoundView;
        test() -> Option<TestView>;
        switch_test_phones(on: bool) -> ();
        take_test(learner: String) -> RoundView;
        answer_test(learner: String, card: u32, choice: usize, millis: Option<u32>) -> RoundView;

        unlock(pin: String) -> ();
        lock() -> ();
        recover_pin(code: String, pin: String) -> String;
    }
    guarded {
        dashboard(sample: bool) -> DashboardStart;
        class_page(filter: Filter) -> ClassPage;
        cards_to_teach(filter: Filter) -> Vec<StudyCard>;
        learner_page(filter: Filter, learner: String) -> LearnerPage;
        cards_page(filter: Filter) -> CardsPage;
        change_sitting(learner: String, sitting: String, change: SittingChange) -> ();

        people(class: String) -> PeopleView;
        add_class(name: String) -> String;
        rename_class(class: String, name: String) -> ();
        add_learner(name: String, class: String) -> ();
        change_learner(learner: String, change: LearnerChange) -> ();
        erase(learner: String, backups: bool) -> Erased;

        start_test(class: String) -> ();
        finish_test() -> ();
        recent_games() -> Vec<RecentGame>;
        keying(paper: Paper) -> KeyingView;
        key_in(paper: Paper, learner: String, keys: String) -> ();

        list_cards(search: CardSearch) -> CardList;
        card(id: String) -> CardDetail;
        save_card(card: Box<Card>, deck: String, picture: PictureChange) -> CardDetail;
        change_card(id: String, change: CardChange) -> CardDetail;

        begin_upload(name: String, size: u64) -> String;
        upload_piece(upload: String, base64: String) -> ();
        preview_picture(upload: String) -> String;
        import_upload(upload: String, job: ImportJob, keep: bool) -> ImportReport;

        centre() -> CentreView;
        set_centre(name: String, pass_percent: u32, logo: PictureChange) -> ();
        backups() -> BackupList;
        forget_second_folder() -> ();
        restore_from(source: BackupSource, keep: bool) -> RestoreReport;
        merge_from(source: BackupSource, keep: bool) -> MergeReport;
        check() -> Contents;
        set_pin(pin: String) -> String;
        remove_pin() -> ();
        stay_unlocked() -> ();
    }
}

impl App {
    pub fn handle(self: &Arc<App>, request: Request) -> Result<Value> {
        // The home screen opens each day of use, also on a PC that stays on overnight; a lesson's end renews the backup.
        let backup = match request {
            Request::home {} => Some(false),
            Request::leave {} => self.classroom.lock().is_in_use().then_some(true),
            Request::finish_test {} => Some(true),
            _ => None,
        };
        let reply = self.dispatch(request)?;
        backup
            .into_iter()
            .for_each(|renew| self.back_up_later(renew));
        Ok(reply)
    }
}
