//! The rows of the tables that come from the answers and the games.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use cyclovet_formats::table::Cell;
use cyclovet_formats::words;
use cyclovet_game::Topic;
use cyclovet_ids::GameId;
use cyclovet_stats::Weakest;

use super::tables::{Rows, count, skill_word, value_word};
use crate::changes::StandIns;
use crate::dashboard::{Analysis, Filter, Tally, card_figures, lowest};
use crate::error::Result;
use crate::messages::Message;
use crate::mode::Mode;
use crate::people::{code, label};
use crate::store::{ClassRowId, Db, StoredGame};

fn share(value: Option<f64>) -> Cell<'static> {
    value.map_or(Cell::Empty, Cell::Share)
}

fn class_row(db: Db<'_>, filter: &Filter) -> Result<Option<ClassRowId>> {
    match &filter.class {
        Some(class) => Ok(Some(db.class(class)?.row)),
        None => Ok(None),
    }
}

impl Rows<'_, '_> {
    pub fn answers(&mut self, db: Db<'_>, filter: &Filter) -> Result<()> {
        let language = self.words.0;
        let classes = db.classes()?.into_iter();
        let classes: HashMap<ClassRowId, String> =
            classes.map(|class| (class.row, class.name)).collect();
        let modes = Mode::ALL.map(|mode| words::value(mode.id(), language));
        let mut learners = HashMap::new();
        let mut games = HashMap::new();
        let mut cards = HashMap::new();
        db.each_answer(
            class_row(db, filter)?,
            &filter.scope(&Mode::ALL)?,
            |answer| {
                let learner = remembered(&mut learners, answer.learner, |row| {
                    Ok(self.shown(db.learner_by_row(row)?))
                })?;
                let game = match answer.game {
                    Some(row) => {
                        GameId::as_str(remembered(&mut games, row, |row| db.game_id(row))?)
                    }
                    None => "",
                };
                let card = remembered(&mut cards, answer.version, |row| {
                    let mut card = db.version_by_row(row)?.card;
                    card.skill = skill_word(&card.skill, self.words);
                    Ok(card)
                })?;
                let text = card.text(language);
                let option = answer.option.map(|option| text.option(option));
                self.row(&[
                    Cell::Text(answer.id),
                    Cell::Time(answer.at.time()),
                    Cell::Text(learner.id.as_str()),
                    Cell::Text(&learner.name),
                    Cell::Text(classes.get(&answer.class).map_or("", String::as_str)),
                    Cell::Text(game),
                    Cell::Text(modes[answer.mode as usize]),
                    Cell::Text(card.id.as_str()),
                    Cell::Text(words::topic(card.topic, language)),
                    Cell::Text(words::level(card.level, language)),
                    Cell::Text(&card.skill),
                    Cell::Text(&text.question),
                    Cell::Text(option.or(answer.chosen).unwrap_or("")),
                    Cell::Count(answer.correct.into()),
                    answer.millis.map_or(Cell::Empty, Cell::Millis),
                ])
            },
        )
    }

    pub fn topics(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let language = self.words.0;
        for learner in self.listed(analysis)? {
            let results = analysis.results(&analysis.log(&learner)?);
            for (topic, result) in Topic::ALL.into_iter().zip(results) {
                self.row(&[
                    Cell::Text(learner.id.as_str()),
                    Cell::Text(&learner.name),
                    Cell::Text(&learner.class.name),
                    Cell::Text(words::topic(topic, language)),
                    count(result.tally.answers),
                    count(result.tally.right),
                    share(result.tally.share()),
                    share(result.value()),
                    share(result.estimate.map(|estimate| estimate.low)),
                    share(result.estimate.map(|estimate| estimate.high)),
                    Cell::Text(&value_word(result.verdict(), language)),
                ])?;
            }
        }
        Ok(())
    }

    pub fn learners(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let language = self.words.0;
        for learner in self.listed(analysis)? {
            let log = analysis.log(&learner)?;
            let results = analysis.results(&log);
            let tally: Tally = results.iter().map(|result| result.tally).sum();
            let weakest = lowest(results.map(|result| result.value()));
            let is_clear = matches!(analysis.weakest(&log, &results), Weakest::Clear { .. });
            let last_answered = match log.last() {
                Some(last) => Cell::Time(analysis.db.stamp_of_answer(learner.row, last.at)?.time()),
                None => Cell::Empty,
            };
            self.row(&[
                Cell::Text(learner.id.as_str()),
                Cell::Text(&learner.name),
                Cell::Text(&learner.class.name),
                count(tally.answers),
                count(tally.right),
                share(tally.share()),
                Cell::Text(weakest.map_or("", |topic| words::topic(topic, language))),
                last_answered,
                Cell::Count(is_clear.into()),
            ])?;
        }
        Ok(())
    }

    pub fn cards(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let language = self.words.0;
        for figures in card_figures(analysis)? {
            let card = &figures.current.card;
            self.row(&[
                Cell::Text(card.id.as_str()),
                Cell::Text(words::topic(card.topic, language)),
                Cell::Text(words::level(card.level, language)),
                Cell::Text(&card.text(language).question),
                count(figures.answers),
                Cell::Share(figures.first.facility),
                share(figures.first.discrimination),
                Cell::Text(&value_word(figures.first.flag, language)),
                Cell::Count(figures.first.answers.into()),
            ])?;
        }
        Ok(())
    }

    pub fn games(&mut self, db: Db<'_>, filter: &Filter) -> Result<()> {
        let period = filter.scope(&Mode::ALL)?.period;
        let stand_ins = StandIns::read(db)?;
        for game in db.games(class_row(db, filter)?)? {
            if period.contains(&game.started.millis) {
                self.row(&[
                    Cell::Text(game.id.as_str()),
                    Cell::Time(game.started.time()),
                    Cell::Text(&game.class.name),
                    count(game.summary.seats.len()),
                    Cell::Count(game.summary.turns.into()),
                    Cell::Text(&value_word(game.summary.status, self.words.0)),
                    Cell::Text(&self.winners(db, &game, &stand_ins)?.join(" + ")),
                ])?;
            }
        }
        Ok(())
    }

    fn winners(&self, db: Db<'_>, game: &StoredGame, stand_ins: &StandIns) -> Result<Vec<String>> {
        let summary = &game.summary;
        let mut names = Vec::new();
        let mut listed = HashSet::new();
        for members in summary
            .winners
            .iter()
            .filter_map(|&seat| summary.seats.get(seat))
        {
            if members.is_empty() {
                names.push(self.words.get(Message::Computer));
            }
            for member in members {
                let name = match stand_ins.rider(db, &game.id, member)? {
                    Some(learner) if learner.erased => self.words.get(Message::LearnerErased),
                    Some(learner) if !listed.insert(learner.row) => continue,
                    Some(learner) if self.codes => code(&learner),
                    Some(learner) => label(db, &learner)?,
                    None => self.words.get(Message::LearnerErased),
                };
                names.push(name);
            }
        }
        Ok(names)
    }
}

/// Looks each row up once, and only the rows that the table needs.
fn remembered<Row: Copy + Eq + Hash, T>(
    known: &mut HashMap<Row, T>,
    row: Row,
    read: impl FnOnce(Row) -> Result<T>,
) -> Result<&T> {
    Ok(match known.entry(row) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(read(row)?),
    })
}
