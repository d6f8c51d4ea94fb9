use std::collections::{HashMap, HashSet};

use cyclovet_formats::results::{self, Given, ResultRow, Results};
use cyclovet_formats::table::Column;
use cyclovet_formats::text::{fold, name_key};
use cyclovet_formats::{Card, Cause, Notes, Particulars, Person, Problem, homework};
use cyclovet_ids::AnswerId;
use uuid::Uuid;

use super::answer_log::{AnswerLog, stamp};
use super::result_cards::ResultCards;
use super::roll::{OrSkipped, Roll};
use super::{ImportReport, Importer, Outcome, ResultChoices};
use crate::clock::Stamp;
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
    log: &'a mut AnswerLog,
    roll: Roll<'a>,
    cards: ResultCards<'a>,
    /// What was pointed out already, since a fault tends to repeat in many rows.
    warned: HashSet<String>,
    learners: HashMap<Person, Named>,
    repeats: Repeats,
}

impl Importer<'_> {
    pub(super) fn import_answers(
        &self,
        input: &mut InputFile,
        columns: Option<&[Option<Column>]>,
        choices: &ResultChoices,
    ) -> Result<ImportReport> {
        let in_file = Error::in_file(&input.name);
        let given = Given {
            columns,
            date: choices.date,
            date_order: choices.date_order,
        };
        let mut results = Results::open(&mut input.file, given).map_err(&in_file)?;
        if !results.layout().has(Column::Card) {
            drop(results);
            if let Some(homework) = homework::read(&mut input.file, given).map_err(&in_file)? {
                return self.import_homework(&input.name, homework, choices);
            }
            results = Results::open(&mut input.file, given).map_err(&in_file)?;
        }
        self.import_results(&input.name, results, choices)
    }

    fn import_results(
        &self,
        file: &str,
        mut results: Results<'_>,
        choices: &ResultChoices,
    ) -> Result<ImportReport> {
        let mut report = ImportReport {
            layout: Some(results.layout().clone()),
            ..ImportReport::default()
        };
        report.offer(&results::COLUMNS, self.words);
        report.asks.date = !results.layout().has(Column::AnsweredAt);
        let mut notes = Notes::default();
        notes.warnings.extend(results.warning());
        match results.rows() {
            // Not an error, so that a preview can offer to name the column.
            Err(missing_column) => notes.skip(missing_column),
            Ok(rows) => {
                report.change = self.store_answers(file, |db, log| {
                    let mut intake = Intake::new(db, log)?;
                    for row in rows {
                        self.progress.count_row();
                        match row.map_err(Error::in_file(file))? {
                            Ok(mut row) => {
                                choices.fill_in(&mut row);
                                self.import_row(&mut intake, &row, &mut report, &mut notes)?;
                            }
                            Err(problem) => notes.skip(problem),
                        }
                    }
                    Ok(())
                })?;
            }
        }
        notes.leave_unused(results.unused_columns());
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
    vec![row.person.name.clone(), day, row.card.clone(), result]
}

impl<'a> Intake<'a> {
    fn new(db: Db<'a>, log: &'a mut AnswerLog) -> Result<Intake<'a>> {
        Ok(Intake {
            db,
            roll: Roll::read(db)?,
            cards: ResultCards::new(db),
            log,
            warned: HashSet::new(),
            learners: HashMap::new(),
            repeats: HashMap::new(),
        })
    }

    fn take(&mut self, row: &ResultRow) -> Result<OrSkipped<Outcome>> {
        let at = stamp(row.at);
        if let Err(problem) = self.log.check_time(at) {
            return Ok(Err(problem));
        }
        let version = match self.cards.version_asked(row)? {
            Ok(version) => version,
            Err(problem) => return Ok(Err(problem)),
        };
        let person = &row.person;
        let named = self
            .learners
            .entry(person.clone())
            .or_insert_with(|| Named {
                name_key: name_key(&person.name),
                found: None,
            });
        let mut id = answer_id(row, &named.name_key, at, &mut self.repeats);
        let mut stored = self.db.imported(&id)?;
        // Namesakes may give the same answer on the same day. The id by the name alone is that of an
        // earlier version, or of the same rows without these columns.
        if stored != Imported::Already && row.answer_id.is_empty() && !person.particulars.is_empty()
        {
            let Particulars { register, father } = person.particulars.comparable();
            let who = format!("{}\n{register}\n{father}", named.name_key);
            id = answer_id(row, &who, at, &mut self.repeats);
            stored = self.db.imported(&id)?;
        }
        if stored == Imported::Already {
            return Ok(Ok(Outcome::Known));
        }

        let found = match named.found.take() {
            Some(found) => found,
            None => self.roll.learner(person)?,
        };
        let learner = match named.found.insert(found) {
            Ok(learner) => &*learner,
            Err(problem) => return Ok(Err(problem.clone())),
        };
        let class = if person.class.is_empty() {
            learner.class.row
        } else {
            self.roll.class(&person.class)?.row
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
            return Ok(Err(Cause::AnsweredAlready.with(&person.name)));
        }
        self.log.add(self.db, answer, stored).map(Ok)
    }

    /// What is odd about a row that came in, the first time that it is seen.
    fn doubt(&mut self, row: &ResultRow) -> Option<Problem> {
        if let Some(doubt) = self.roll.doubt.take() {
            return Some(doubt);
        }
        let entry = self.cards.known(&row.card)?;
        let has_other_topic = row
            .topic
            .as_ref()
            .is_ok_and(|&topic| topic != entry.current.card.topic);
        let doubt = if let Some(ahead) = self.log.doubt_time(stamp(row.at)) {
            ahead
        } else if entry.deck.is_some() && has_other_topic {
            Cause::OtherTopic.with(&row.card)
        } else {
            return None;
        };
        let is_new = self.warned.insert(doubt.detail.clone());
        is_new.then_some(doubt)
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
    let content = format!("{content}\n{}\n{}", fold(&row.first_class), row.correct);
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
