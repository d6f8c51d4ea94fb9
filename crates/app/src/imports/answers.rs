use std::collections::{HashMap, HashSet};

use cyclovet_formats::results::{ResultRow, Results};
use cyclovet_formats::table::Column;
use cyclovet_formats::text::{fold, name_key};
use cyclovet_formats::{Card, CardText, Cause, Moment, Notes, Problem};

use super::cards::skill_id;
use super::roll::{Found, Roll};
use super::{ImportReport, Input};
use crate::clock::{DAY_MILLIS, Stamp};
use crate::store::{CardEntry, Db, GIVEN_ID_END, NewAnswer, derived_uid};
use crate::{Error, Instructor, Mode, Result, dashboard};

enum Outcome {
    Added,
    Known,
}

/// A learner as rows name them, with what is slow to work out for each row.
struct Named {
    key: String,
    found: Option<Found>,
}

struct Importer<'a> {
    db: Db<'a>,
    roll: Roll<'a>,
    cards: HashMap<String, CardEntry>,
    now: i64,
    /// What was pointed out already, since a fault tends to repeat in many rows.
    warned: HashSet<String>,
    learners: HashMap<[String; 3], Named>,
    /// How often each identical row has come: a paper game may give one card twice on one day.
    repeats: HashMap<u128, u32>,
}

impl Instructor<'_> {
    pub(super) fn import_answers(
        &self,
        input: &mut Input,
        columns: Option<&[Option<Column>]>,
        keep: bool,
    ) -> Result<ImportReport> {
        let (in_file, words) = (Error::in_file(&input.name), self.words());
        let results = Results::open(&mut input.file, columns).map_err(&in_file)?;
        let (mut report, mut notes) = (
            ImportReport {
                layout: Some(results.layout().clone()),
                ..ImportReport::default()
            },
            Notes::default(),
        );
        results
            .warning()
            .into_iter()
            .for_each(|warning| notes.warn(warning));
        match results.rows() {
            // Not an error, so that a preview can offer to name the column.
            Err(missing_column) => notes.skip(missing_column),
            Ok(rows) => self.store.write_much(keep, |db| {
                let mut importer = Importer {
                    db,
                    roll: Roll::read(db)?,
                    cards: HashMap::new(),
                    now: Stamp::now().millis,
                    warned: HashSet::new(),
                    learners: HashMap::new(),
                    repeats: HashMap::new(),
                };
                for row in rows {
                    self.count_row();
                    let row = match row.map_err(&in_file)? {
                        Ok(row) => row,
                        Err(problem) => {
                            notes.skip(problem);
                            continue;
                        }
                    };
                    match importer.take(&row)? {
                        Ok(Outcome::Added) => report.added += 1,
                        Ok(Outcome::Known) => report.known += 1,
                        Err(problem) => {
                            notes.skip(problem.at(row.line));
                            continue;
                        }
                    }
                    importer
                        .doubt(&row)
                        .into_iter()
                        .for_each(|warning| notes.warn(warning.at(row.line)));
                    report.show(row.line, None, || {
                        let result = words.get(if row.correct { "right" } else { "wrong" });
                        vec![
                            row.learner.clone(),
                            words.date(stamp(row.at).time().date_naive()),
                            row.card.clone(),
                            result,
                        ]
                    });
                }
                Ok(())
            })?,
        }
        if keep && report.added > 0 {
            dashboard::recalibrate(&self.store)?;
        }
        report.note(notes, words);
        Ok(report)
    }
}

fn stamp(moment: Moment) -> Stamp {
    match moment {
        Moment::Exact(time) => time.into(),
        Moment::Local(time) => Stamp::of_local_time(time),
    }
}

impl Importer<'_> {
    fn take(&mut self, row: &ResultRow) -> Result<std::result::Result<Outcome, Problem>> {
        let at = stamp(row.at);
        // Older answers fade beside the latest, so one mistyped year would wipe out a learner's estimate.
        if at.millis > self.now + 366 * DAY_MILLIS {
            return Ok(Err(Cause::FarFuture.with(at.time().date_naive())));
        }
        let card = match self.card_id(row)? {
            Ok(id) => &self.cards[&id].current,
            Err(problem) => return Ok(Err(problem)),
        };
        let unresolved = || Named {
            key: name_key(&row.learner),
            found: None,
        };
        let named = self
            .learners
            .entry([&row.learner_id, &row.learner, &row.class].map(String::clone))
            .or_insert_with(unresolved);

        let content = format!("{}\n{}\n{}", named.key, at.millis / 1000, row.card);
        let uid = match uuid::Uuid::try_parse(&row.answer_id) {
            Ok(ours) => ours.to_string(),
            // Another file, or another PC, may use an id such as `1` for another answer.
            Err(_) if !row.answer_id.is_empty() => {
                format!(
                    "{}{GIVEN_ID_END}{}",
                    row.answer_id,
                    derived_uid(&[&content])
                )
            }
            Err(_) => {
                let content = format!("{content}\n{}\n{}", fold(&row.class), row.correct);
                let repeat = self
                    .repeats
                    .entry(
                        uuid::Uuid::new_v5(&uuid::Uuid::NAMESPACE_OID, content.as_bytes())
                            .as_u128(),
                    )
                    .or_default();
                *repeat += 1;
                derived_uid(&["answer", &content, &repeat.to_string()])
            }
        };
        if self.db.has_answer(&uid)? {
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
        let is_chosen = |option: &u8| {
            !row.chosen.is_empty()
                && card
                    .card
                    .texts()
                    .any(|(_, text)| text.option(*option) == row.chosen)
        };
        let option = (0..card.card.option_count()).find(is_chosen);
        // These three keep their mode, or helped and unsupervised answers would turn into evidence.
        let mode = row
            .mode
            .and_then(Mode::from_id)
            .filter(|mode| matches!(mode, Mode::Test | Mode::Team | Mode::Practice));
        self.db.add_answer(&NewAnswer {
            uid: &uid,
            learner,
            class: if row.class.is_empty() {
                learner.class.id
            } else {
                self.roll.class(&row.class)?.id
            },
            version: card.version,
            option,
            chosen: Some(row.chosen.as_str())
                .filter(|chosen| option.is_none() && !chosen.is_empty()),
            correct: row.correct,
            mode: mode.unwrap_or(Mode::Imported),
            at,
            millis: row.millis,
            event: None,
            sitting: None,
        })?;
        Ok(Ok(Outcome::Added))
    }

    /// What is odd about a row that came in, the first time that it is seen.
    fn doubt(&mut self, row: &ResultRow) -> Option<Problem> {
        let (at, card) = (stamp(row.at), self.cards.get(&row.card)?);
        let doubt = match row.topic {
            _ if at.millis > self.now + DAY_MILLIS => Cause::Future.with(at.time().date_naive()),
            Ok(topic) if card.deck.is_some() && topic != card.current.card.topic => {
                Cause::OtherTopic.with(&row.card)
            }
            _ => return None,
        };
        self.warned.insert(doubt.detail.clone()).then_some(doubt)
    }

    /// Paper cards may be numbered from 1 in each colour, so a second topic under one id is another card.
    fn card_id(&mut self, row: &ResultRow) -> Result<std::result::Result<String, Problem>> {
        if let Err(problem) = self.learn_card(&row.card, row)? {
            return Ok(Err(problem));
        }
        match (&self.cards[&row.card], &row.topic) {
            (
                CardEntry {
                    deck: None,
                    current,
                    ..
                },
                Ok(topic),
            ) if *topic != current.card.topic => {
                let id = format!("{}/{}", topic.id(), row.card);
                Ok(self.learn_card(&id, row)?.map(|()| id))
            }
            _ => Ok(Ok(row.card.clone())),
        }
    }

    /// A card that no deck holds is kept as the file describes it.
    fn learn_card(
        &mut self,
        id: &str,
        row: &ResultRow,
    ) -> Result<std::result::Result<(), Problem>> {
        if self.cards.contains_key(id) {
            return Ok(Ok(()));
        }
        let known = self.db.find_card(id)?.map_or_else(
            || self.db.find_card(&id.to_lowercase()),
            |entry| Ok(Some(entry)),
        )?;
        let entry = match (known, row.topic.clone(), row.level.clone()) {
            (Some(entry), ..) => entry,
            (None, Ok(topic), Ok(level)) => {
                let text = Some(CardText {
                    question: row.question.clone(),
                    ..CardText::default()
                });
                let skill = skill_id(&row.skill);
                let card = Card {
                    id: id.to_owned(),
                    topic,
                    level,
                    skill,
                    key: 0,
                    picture: None,
                    el: text,
                    en: None,
                };
                self.db
                    .set_original(&self.db.add_version(&card, None)?, None)?;
                self.db.card(id)?
            }
            (None, Err(problem), _) | (None, _, Err(problem)) => return Ok(Err(problem)),
        };
        self.cards.insert(id.to_owned(), entry);
        Ok(Ok(()))
    }
}
