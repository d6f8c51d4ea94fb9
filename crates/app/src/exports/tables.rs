//! The five tables of docs/command-line.md.

use std::collections::HashMap;

use cyclovet_formats::table::{Cell, Column, Style, TableWriter};
use cyclovet_formats::{Language, words};
use cyclovet_game::Topic;
use cyclovet_stats::Verdict;
use serde::Serialize;

use super::{Out, Table};
use crate::dashboard::{Study, Tally, card_figures, weakest};
use crate::store::{Db, Learner, Scope};
use crate::{Filter, Instructor, Mode, Result, Words};

pub(super) fn skill_word(skill: &str, words: Words) -> String {
    if words.0 == Language::El {
        words.skill(skill)
    } else {
        skill.to_owned()
    }
}

/// A status, a verdict or a flag.
fn value_word(value: impl Serialize, language: Language) -> String {
    words::value(
        serde_json::json!(value).as_str().unwrap_or_default(),
        language,
    )
    .to_owned()
}

fn share(value: Option<f64>) -> Cell<'static> {
    value.map_or(Cell::Empty, Cell::Share)
}

fn count(value: usize) -> Cell<'static> {
    Cell::Count(value as u64)
}

fn columns(table: Table) -> &'static [Column] {
    use Column::*;
    match table {
        Table::Answers => &[
            AnswerId, AnsweredAt, LearnerId, Learner, Class, GameId, Mode, Card, Topic, Level,
            Skill, Question, Chosen, Correct, Seconds,
        ],
        Table::Topics => &[
            LearnerId, Learner, Class, Topic, Answers, Right, Share, Estimate, Low, High, Verdict,
        ],
        Table::Learners => &[
            LearnerId,
            Learner,
            Class,
            Answers,
            Right,
            Share,
            WeakestTopic,
            LastAnsweredAt,
        ],
        Table::Cards => &[
            Card,
            Topic,
            Level,
            Question,
            Answers,
            Facility,
            Discrimination,
            Flag,
            FirstAnswers,
        ],
        Table::Games => &[GameId, StartedAt, Class, Riders, Turns, Status, Winner],
    }
}

struct Rows<'a, 'o> {
    table: TableWriter<'o>,
    app: &'a Instructor<'a>,
    words: Words,
    codes: bool,
}

impl Instructor<'_> {
    pub(super) fn write_table(
        &self,
        table: Table,
        filter: &Filter,
        codes: bool,
        style: Style,
        out: Out<'_>,
    ) -> Result<()> {
        let words = self.words();
        let mut rows = Rows {
            table: TableWriter::new(out, columns(table), style, words.0)?,
            app: self,
            words,
            codes,
        };
        match table {
            Table::Topics => self.study(filter, |study| rows.topics(study)),
            Table::Learners => self.study(filter, |study| rows.learners(study)),
            Table::Cards => self.study(filter, |study| rows.cards(study)),
            Table::Answers | Table::Games => self.store_for(filter.sample)?.read(|db| {
                let class = filter
                    .class
                    .as_deref()
                    .map(|class| db.class(class))
                    .transpose()?
                    .map(|class| class.id);
                let scope = filter.scope(&Mode::ALL)?;
                if table == Table::Games {
                    rows.games(db, class, &scope)
                } else {
                    rows.answers(db, class, &scope)
                }
            }),
        }?;
        Ok(rows.table.finish()?)
    }

    pub(super) fn write_learner_list(&self, style: Style, out: Out<'_>) -> Result<()> {
        let mut table = TableWriter::new(
            out,
            &[Column::LearnerId, Column::Learner, Column::Class],
            style,
            self.words().0,
        )?;
        for learner in self.store.read(|db| db.learners(None))? {
            table.row(
                &[&learner.uid, &learner.name, &learner.class.name].map(|text| Cell::Text(text)),
            )?;
        }
        Ok(table.finish()?)
    }
}

impl Rows<'_, '_> {
    fn row(&mut self, cells: &[Cell<'_>]) -> Result<()> {
        self.app.count_row();
        Ok(self.table.row(cells)?)
    }

    /// A code is the random end of the id, so it is the same in every export.
    fn name(&self, learner: &Learner) -> String {
        let code = || {
            format!(
                "L-{}",
                learner
                    .uid
                    .get(learner.uid.len().saturating_sub(8)..)
                    .unwrap_or_default()
                    .to_uppercase()
            )
        };
        if self.codes {
            code()
        } else {
            learner.name.clone()
        }
    }

    /// Under codes, the order of the rows must not spell out the alphabet.
    fn people(&self, study: &Study<'_>) -> Result<Vec<(String, Learner)>> {
        let mut people: Vec<_> = study
            .learners()?
            .into_iter()
            .map(|learner| (self.name(&learner), learner))
            .collect();
        if self.codes {
            people.sort_by(|a, b| a.0.cmp(&b.0));
        }
        Ok(people)
    }

    fn answers(&mut self, db: Db<'_>, class: Option<i64>, scope: &Scope) -> Result<()> {
        let language = self.words.0;
        let (mut people, mut games, mut cards) = (HashMap::new(), HashMap::new(), HashMap::new());
        let classes: HashMap<i64, String> = db
            .classes()?
            .into_iter()
            .map(|class| (class.id, class.name))
            .collect();
        let modes = Mode::ALL.map(|mode| words::value(mode.id(), language));
        db.each_answer(class, scope, |answer| {
            let (id, name) = remembered(&mut people, answer.person, |person| {
                db.learner_by_row(person)
                    .map(|one| (one.uid.clone(), self.name(&one)))
            })?;
            let game = answer
                .game
                .map(|game| remembered(&mut games, game, |game| db.game_uid(game)))
                .transpose()?;
            let (skill, card) = remembered(&mut cards, answer.version, |version| {
                db.version_by_row(version)
                    .map(|stored| (skill_word(&stored.card.skill, self.words), stored.card))
            })?;
            let text = card.text(language);
            self.row(&[
                Cell::Text(answer.uid),
                Cell::Time(answer.at.time()),
                Cell::Text(id),
                Cell::Text(name),
                Cell::Text(classes.get(&answer.class).map_or("", String::as_str)),
                Cell::Text(game.map_or("", String::as_str)),
                Cell::Text(modes[answer.mode as usize]),
                Cell::Text(&card.id),
                Cell::Text(words::topic(card.topic, language)),
                Cell::Text(words::level(card.level, language)),
                Cell::Text(skill),
                Cell::Text(&text.question),
                Cell::Text(
                    answer
                        .option
                        .map(|option| text.option(option))
                        .or(answer.chosen)
                        .unwrap_or(""),
                ),
                Cell::Count(answer.correct.into()),
                answer.millis.map_or(Cell::Empty, Cell::Millis),
            ])
        })
    }

    fn topics(&mut self, study: &Study<'_>) -> Result<()> {
        for (name, learner) in self.people(study)? {
            for (topic, result) in Topic::ALL
                .into_iter()
                .zip(study.results(&study.log(&learner)?))
            {
                let (tally, estimate) = (result.tally, result.estimate);
                self.row(&[
                    Cell::Text(&learner.uid),
                    Cell::Text(&name),
                    Cell::Text(&learner.class.name),
                    Cell::Text(words::topic(topic, self.words.0)),
                    count(tally.answers),
                    count(tally.right),
                    share(tally.share()),
                    share(result.value()),
                    share(estimate.map(|estimate| estimate.low)),
                    share(estimate.map(|estimate| estimate.high)),
                    Cell::Text(&value_word(
                        estimate.map_or(Verdict::TooFew, |estimate| estimate.verdict),
                        self.words.0,
                    )),
                ])?;
            }
        }
        Ok(())
    }

    fn learners(&mut self, study: &Study<'_>) -> Result<()> {
        for (name, learner) in self.people(study)? {
            let log = study.log(&learner)?;
            let results = study.results(&log);
            let tally = results
                .iter()
                .fold(Tally::default(), |tally, result| tally.plus(result.tally));
            let last = log
                .last()
                .map(|last| study.db.stamp_of_answer(learner.id, last.at))
                .transpose()?;
            self.row(&[
                Cell::Text(&learner.uid),
                Cell::Text(&name),
                Cell::Text(&learner.class.name),
                count(tally.answers),
                count(tally.right),
                share(tally.share()),
                Cell::Text(
                    weakest(results.map(|result| result.value()))
                        .map_or("", |topic| words::topic(topic, self.words.0)),
                ),
                last.map_or(Cell::Empty, |stamp| Cell::Time(stamp.time())),
            ])?;
        }
        Ok(())
    }

    fn cards(&mut self, study: &Study<'_>) -> Result<()> {
        let language = self.words.0;
        for figures in card_figures(study)? {
            let card = &figures.current.card;
            self.row(&[
                Cell::Text(&card.id),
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

    fn games(&mut self, db: Db<'_>, class: Option<i64>, scope: &Scope) -> Result<()> {
        for game in db
            .games(class)?
            .iter()
            .filter(|game| scope.period.contains(&game.started.millis))
        {
            let mut winners = Vec::new();
            for members in game
                .summary
                .winners
                .iter()
                .filter_map(|&seat| game.summary.seats.get(seat))
            {
                winners.extend(members.is_empty().then(|| self.words.get("computer")));
                for member in members {
                    let learner = db.find_learner(member)?.filter(|learner| !learner.erased);
                    winners.push(learner.map_or_else(
                        || self.words.get("learner-erased"),
                        |learner| self.name(&learner),
                    ));
                }
            }
            self.row(&[
                Cell::Text(&game.uid),
                Cell::Time(game.started.time()),
                Cell::Text(&game.class.name),
                count(game.summary.seats.len()),
                Cell::Count(game.summary.turns.into()),
                Cell::Text(&value_word(game.summary.status, self.words.0)),
                Cell::Text(&winners.join(" + ")),
            ])?;
        }
        Ok(())
    }
}

/// Looks each row up once, and only the rows that the table needs.
fn remembered<T>(
    known: &mut HashMap<i64, T>,
    row: i64,
    read: impl FnOnce(i64) -> Result<T>,
) -> Result<&T> {
    use std::collections::hash_map::Entry;
    Ok(match known.entry(row) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(read(row)?),
    })
}
