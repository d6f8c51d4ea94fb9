use cyclovet_formats::results::{self, Given, ResultRow, Results};
use cyclovet_formats::table::Column;
use cyclovet_formats::text::name_key;
use cyclovet_formats::{Card, Cause, Notes, Particulars, Person, Problem, homework};

use foldhash::{HashMap, HashSet};

use super::answer_log::{AnswerLog, stamp};
use super::read_ahead::read_ahead;
use super::result_cards::ResultCards;
use super::roll::{OrSkipped, Roll};
use super::row_ids::{Repeats, RowId};
use super::{ImportReport, Importer, Outcome, ResultChoices};
use crate::clock::Stamp;
use crate::error::{Error, Result};
use crate::messages::{Message, Words};
use crate::mode::Mode;
use crate::store::{ClassRowId, Db, Imported, Learner, NewAnswer, Occasion, PaperWay};
use crate::uploads::InputFile;

/// A row, with what can be worked out before the store is asked.
struct Prepared {
    row: ResultRow,
    /// Counts the file's people in the order of their first rows.
    person: usize,
    at: Stamp,
    id: RowId,
    id_among_namesakes: Option<RowId>,
}

/// Somebody as rows name them, with the keys that are slow to work out for each row.
struct Named {
    number: usize,
    name_key: String,
    /// None unless the file gives a register number or a father's name.
    full_key: Option<String>,
}

impl Named {
    fn new(person: &Person, number: usize) -> Named {
        let name_key = name_key(&person.name);
        let Particulars { register, father } = person.particulars.comparable();
        let full_key = format!("{name_key}\n{register}\n{father}");
        Named {
            number,
            name_key,
            full_key: (!person.particulars.is_empty()).then_some(full_key),
        }
    }
}

#[derive(Default)]
struct PeopleInFile(HashMap<String, Named>);

/// One text compares several times faster than six, most of them empty.
fn as_one_text(person: &Person) -> String {
    let Person {
        name,
        class,
        id,
        email,
        particulars: Particulars { register, father },
    } = person;
    [name, class, id, email, register, father]
        .map(String::as_str)
        .join("\0")
}

impl PeopleInFile {
    fn prepare(&mut self, row: ResultRow) -> Prepared {
        let at = stamp(row.at);
        let next_number = self.0.len();
        let named = self
            .0
            .entry(as_one_text(&row.person))
            .or_insert_with(|| Named::new(&row.person, next_number));
        let full_key = named.full_key.as_ref().filter(|_| row.answer_id.is_empty());
        Prepared {
            id: RowId::of(&row, &named.name_key, at),
            id_among_namesakes: full_key.map(|who| RowId::of(&row, who, at)),
            person: named.number,
            at,
            row,
        }
    }
}

struct Intake<'a> {
    db: Db<'a>,
    log: &'a mut AnswerLog,
    roll: Roll<'a>,
    cards: ResultCards<'a>,
    /// What was pointed out already, since a fault tends to repeat in many rows.
    warned: HashSet<String>,
    /// Each with the class of their rows. Looked for only once a row of theirs is new, so that a
    /// repeated import adds nobody.
    learners: HashMap<usize, OrSkipped<(Learner, ClassRowId)>>,
    repeats: Repeats,
    is_unsupervised: bool,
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
                let mut people = PeopleInFile::default();
                let prepared = rows.map(|row| {
                    Ok(row.map_err(Error::in_file(file))?.map(|mut row| {
                        choices.fill_in(&mut row);
                        people.prepare(row)
                    }))
                });
                report.change = read_ahead(prepared, |feed| {
                    self.store_answers(file, |db, log| {
                        let mut intake = Intake::new(db, log, choices)?;
                        feed.each(|row| self.import_row(&mut intake, row, &mut report, &mut notes))
                    })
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
        read: &OrSkipped<Prepared>,
        report: &mut ImportReport,
        notes: &mut Notes,
    ) -> Result<()> {
        self.progress.count_row();
        let prepared = match read {
            Ok(prepared) => prepared,
            Err(problem) => {
                notes.skip(problem.clone());
                return Ok(());
            }
        };
        let row = &prepared.row;
        match intake.take(prepared)? {
            Ok(outcome) => {
                report.count(row.line, outcome, None, || sample_cells(row, self.words));
                if let Some(warning) = intake.doubt(row, prepared.at) {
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
    fn new(db: Db<'a>, log: &'a mut AnswerLog, choices: &ResultChoices) -> Result<Intake<'a>> {
        Ok(Intake {
            db,
            roll: Roll::read(db)?,
            cards: ResultCards::new(db),
            log,
            warned: HashSet::default(),
            learners: HashMap::default(),
            repeats: Repeats::default(),
            is_unsupervised: choices.supervised == Some(false),
        })
    }

    fn take(&mut self, prepared: &Prepared) -> Result<OrSkipped<Outcome>> {
        let Prepared { ref row, at, .. } = *prepared;
        if let Err(problem) = self.log.check_time(at) {
            return Ok(Err(problem));
        }
        let version = match self.cards.version_asked(row)? {
            Ok(version) => version,
            Err(problem) => return Ok(Err(problem)),
        };
        let person = &row.person;
        let mut id = self.repeats.id_of(&prepared.id);
        // Namesakes may give the same answer on the same day. The id by the name alone is that of an
        // earlier version, or of the same rows without these columns.
        if let Some(among_namesakes) = &prepared.id_among_namesakes {
            if self.log.imported(self.db, &id)? == Imported::Already {
                return Ok(Ok(Outcome::Known));
            }
            id = self.repeats.id_of(among_namesakes);
        }
        // Storing a row shows whether it is known. Only what comes before that needs to ask.
        let may_be_keyed = row.mode.is_some() && row.millis.is_none();
        let is_plain = !may_be_keyed && matches!(self.learners.get(&prepared.person), Some(Ok(_)));
        if !is_plain {
            if self.log.imported(self.db, &id)? == Imported::Already {
                return Ok(Ok(Outcome::Known));
            }
            if !self.learners.contains_key(&prepared.person) {
                let found = find(&mut self.roll, person)?;
                self.learners.insert(prepared.person, found);
            }
        }
        let (learner, class) = match &self.learners[&prepared.person] {
            Ok((learner, class)) => (learner, *class),
            Err(problem) => return Ok(Err(problem.clone())),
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
            mode: if self.is_unsupervised {
                Mode::Practice
            } else {
                imported_mode(row)
            },
            at,
            millis: row.millis,
            occasion: Occasion::Imported,
        };
        if may_be_keyed
            && self
                .db
                .has_paper_answer(learner, version.row, at.millis, PaperWay::Keyed)?
        {
            return Ok(Err(Cause::AnsweredAlready.with(&person.name)));
        }
        self.log.add(self.db, answer).map(Ok)
    }

    /// What is odd about a row that came in, the first time that it is seen.
    fn doubt(&mut self, row: &ResultRow, at: Stamp) -> Option<Problem> {
        if let Some(doubt) = self.roll.doubt.take() {
            return Some(doubt);
        }
        let entry = self.cards.known(&row.card)?;
        let has_other_topic = row
            .topic
            .as_ref()
            .is_ok_and(|&topic| topic != entry.current.card.topic);
        let doubt = if let Some(ahead) = self.log.doubt_time(at) {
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

fn find(roll: &mut Roll<'_>, person: &Person) -> Result<OrSkipped<(Learner, ClassRowId)>> {
    let learner = match roll.learner(person)? {
        Ok(learner) => learner,
        Err(problem) => return Ok(Err(problem)),
    };
    let class = if person.class.is_empty() {
        learner.class.row
    } else {
        roll.class(&person.class)?.row
    };
    Ok(Ok((learner, class)))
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
