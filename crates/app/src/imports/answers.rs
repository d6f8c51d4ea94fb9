use std::collections::{HashMap, HashSet};

use cyclovet_formats::results::{ResultRow, Results};
use cyclovet_formats::table::Column;
use cyclovet_formats::text::{fold, name_key};
use cyclovet_formats::{Card, Cause, Moment, Notes, Problem};
use cyclovet_ids::AnswerId;
use uuid::Uuid;

use super::result_cards::ResultCards;
use super::roll::{OrSkipped, Roll};
use super::{ImportReport, Importer, Outcome};
use crate::changes::Deed;
use crate::clock::{DAY_MILLIS, Stamp};
use crate::dashboard;
use crate::error::{Error, Result};
use crate::messages::{Message, Words};
use crate::mode::Mode;
use crate::store::{
    Db, GIVEN_ID_END, Imported, Learner, NewAnswer, Occasion, PaperWay, derived_id,
};
use crate::uploads::InputFile;

/// A learner as rows name them, with what is slow to work out for each row.
struct Named {
    name_key: String,
    /// Looked for only once a row of theirs is new, so that a repeated import adds nobody.
    found: Option<OrSkipped<Learner>>,
}

/// How often each identical row has come: a paper game may give one card twice on one day.
type Repeats = HashMap<Uuid, u32>;

struct Intake<'a> {
    db: Db<'a>,
    roll: Roll<'a>,
    cards: ResultCards<'a>,
    now: i64,
    /// What was pointed out already, since a fault tends to repeat in many rows.
    warned: HashSet<String>,
    /// By the row's id, name and class.
    learners: HashMap<[String; 3], Named>,
    repeats: Repeats,
    /// The answers of an undone import that this one brings again.
    again: Vec<AnswerId>,
}

impl Importer<'_> {
    pub(super) fn import_answers(
        &self,
        input: &mut InputFile,
        columns: Option<&[Option<Column>]>,
    ) -> Result<ImportReport> {
        let in_file = Error::in_file(&input.name);
        let results = Results::open(&mut input.file, columns).map_err(&in_file)?;
        let mut report = ImportReport {
            layout: Some(results.layout().clone()),
            ..ImportReport::default()
        };
        let mut notes = Notes::default();
        if let Some(warning) = results.warning() {
            notes.warn(warning);
        }
        match results.rows() {
            // Not an error, so that a preview can offer to name the column.
            Err(missing_column) => notes.skip(missing_column),
            Ok(rows) => {
                report.change = self.store_all(Deed::ImportedAnswers, &input.name, |db| {
                    let since = db.answers_ever()?;
                    let mut intake = Intake::new(db)?;
                    for row in rows {
                        self.progress.count_row();
                        match row.map_err(&in_file)? {
                            Ok(row) => {
                                self.import_row(&mut intake, &row, &mut report, &mut notes)?
                            }
                            Err(problem) => notes.skip(problem),
                        }
                    }
                    if report.added == 0 {
                        return Ok(());
                    }
                    db.add_import(since, &intake.again)
                })?;
            }
        }
        if self.keep && report.added > 0 {
            let _ = dashboard::recalibrate(self.store);
        }
        report.note(notes, self.words);
        Ok(report)
    }

    fn import_row(
        &self,
        intake: &mut Intake<'_>,
        row: &ResultRow,
        report: &mut ImportReport,
        notes: &mut Notes,
    ) -> Result<()> {
        match intake.take(row)? {
            Ok(outcome) => {
                report.count(row.line, outcome, None, || sample_cells(row, self.words));
                if let Some(warning) = intake.doubt(row) {
                    notes.warn(warning.at(row.line));
                }
            }
            Err(problem) => notes.skip(problem.at(row.line)),
        }
        Ok(())
    }
}

fn sample_cells(row: &ResultRow, words: Words) -> Vec<String> {
    let day = words.date(stamp(row.at).time().date_naive());
    let result = words.get(if row.correct {
        Message::Right
    } else {
        Message::Wrong
    });
    vec![row.learner.clone(), day, row.card.clone(), result]
}

fn stamp(moment: Moment) -> Stamp {
    match moment {
        Moment::Exact(time) => time.into(),
        Moment::Local(time) => Stamp::of_local_time(time),
    }
}

impl<'a> Intake<'a> {
    fn new(db: Db<'a>) -> Result<Intake<'a>> {
        Ok(Intake {
            db,
            roll: Roll::read(db)?,
            cards: ResultCards::new(db),
            now: Stamp::now().millis,
            warned: HashSet::new(),
            learners: HashMap::new(),
            repeats: HashMap::new(),
            again: Vec::new(),
        })
    }

    fn take(&mut self, row: &ResultRow) -> Result<OrSkipped<Outcome>> {
        let at = stamp(row.at);
        // Older answers fade beside the latest, so one mistyped year would wipe out an estimate.
        if at.millis > self.now + 366 * DAY_MILLIS {
            return Ok(Err(Cause::FarFuture.with(at.time().date_naive())));
        }
        let version = match self.cards.version_asked(row)? {
            Ok(version) => version,
            Err(problem) => return Ok(Err(problem)),
        };
        let as_named = [&row.learner_id, &row.learner, &row.class].map(String::clone);
        let named = self.learners.entry(as_named).or_insert_with(|| Named {
            name_key: name_key(&row.learner),
            found: None,
        });
        let id = answer_id(row, &named.name_key, at, &mut self.repeats);
        let stored = self.db.imported(&id)?;
        if stored == Imported::Already {
            return Ok(Ok(Outcome::Known));
        }

        let found = match named.found.take() {
            Some(found) => found,
            None => self
                .roll
                .learner(&row.learner_id, &row.learner, &row.class)?,
        };
        let learner = match named.found.insert(found) {
            Ok(learner) => &*learner,
            Err(problem) => return Ok(Err(problem.clone())),
        };
        let class = if row.class.is_empty() {
            learner.class.row
        } else {
            self.roll.class(&row.class)?.row
        };
        let option = option_with_text(&version.card, &row.chosen);
        let is_other_choice = option.is_none() && !row.chosen.is_empty();
        let answer = NewAnswer {
            id: &id,
            learner,
            class,
            version: version.row,
            option,
            chosen: is_other_choice.then_some(&row.chosen),
            correct: row.correct,
            mode: imported_mode(row),
            at,
            millis: row.millis,
            occasion: Occasion::Imported,
        };
        let may_be_keyed = row.mode.is_some() && row.millis.is_none();
        if may_be_keyed
            && self
                .db
                .has_paper_answer(learner, version.row, at.millis, PaperWay::Keyed)?
        {
            return Ok(Err(Cause::AnsweredAlready.with(&row.learner)));
        }
        if stored == Imported::Never {
            self.db.add_answer(&answer)?;
            return Ok(Ok(Outcome::Added));
        }
        add_again(self.db, answer, &mut self.again).map(Ok)
    }

    /// What is odd about a row that came in, the first time that it is seen.
    fn doubt(&mut self, row: &ResultRow) -> Option<Problem> {
        let at = stamp(row.at);
        let entry = self.cards.known(&row.card)?;
        let has_other_topic = row
            .topic
            .as_ref()
            .is_ok_and(|&topic| topic != entry.current.card.topic);
        let doubt = if at.millis > self.now + DAY_MILLIS {
            Cause::Future.with(at.time().date_naive())
        } else if entry.deck.is_some() && has_other_topic {
            Cause::OtherTopic.with(&row.card)
        } else {
            return None;
        };
        let is_new = self.warned.insert(doubt.detail.clone());
        is_new.then_some(doubt)
    }
}

/// For a row whose import was undone. A stored answer never changes, so a row that was corrected
/// meanwhile gets an id that follows from the first.
fn add_again(db: Db<'_>, answer: NewAnswer<'_>, again: &mut Vec<AnswerId>) -> Result<Outcome> {
    let mut id = answer.id.clone();
    loop {
        let answer = NewAnswer { id: &id, ..answer };
        match db.imported(&id)? {
            Imported::Already => return Ok(Outcome::Known),
            Imported::Never => {
                db.add_answer(&answer)?;
                return Ok(Outcome::Added);
            }
            Imported::Undone if db.bring_back_if_alike(&answer)? => {
                again.push(id);
                return Ok(Outcome::Added);
            }
            Imported::Undone => {}
        }
        let shown = id.as_str().split(GIVEN_ID_END).next().unwrap_or_default();
        let next: String = derived_id(&["again", id.as_str()]);
        id = format!("{shown}{GIVEN_ID_END}{next}").into();
    }
}

/// The same for the same row, in any import and on any PC.
fn answer_id(row: &ResultRow, name_key: &str, at: Stamp, repeats: &mut Repeats) -> AnswerId {
    if let Ok(ours) = Uuid::try_parse(&row.answer_id) {
        return ours.to_string().into();
    }
    let content = format!("{name_key}\n{}\n{}", at.millis / 1000, row.card);
    // Another file, or another PC, may use an id such as `1` for another answer.
    if !row.answer_id.is_empty() {
        let derived: String = derived_id(&[&content]);
        return format!("{}{GIVEN_ID_END}{derived}", row.answer_id).into();
    }
    let content = format!("{content}\n{}\n{}", fold(&row.class), row.correct);
    let repeat = repeats
        .entry(Uuid::new_v5(&Uuid::NAMESPACE_OID, content.as_bytes()))
        .or_default();
    *repeat += 1;
    derived_id(&["answer", &content, &repeat.to_string()])
}

fn option_with_text(card: &Card, chosen: &str) -> Option<u8> {
    if chosen.is_empty() {
        return None;
    }
    (0..card.option_count())
        .find(|&option| card.texts().any(|(_, text)| text.option(option) == chosen))
}

/// A mode is kept unless it needs its game, or helped and unsupervised answers would turn into
/// evidence.
fn imported_mode(row: &ResultRow) -> Mode {
    match row.mode.and_then(Mode::from_id) {
        Some(
            mode @ (Mode::Test
            | Mode::Team
            | Mode::Practice
            | Mode::Stop
            | Mode::Rushed
            | Mode::Teach),
        ) => mode,
        Some(Mode::Turn | Mode::Class | Mode::Imported) | None => Mode::Imported,
    }
}
