use std::collections::{HashMap, HashSet};

use cyclovet_game::{Level, Topic};
use cyclovet_stats::{CardFlag, CardStatistic, Mark, card_statistics};
use serde::Serialize;
use ts_rs::TS;

use super::{Filter, Study};
use crate::store::StoredCard;
use crate::{Instructor, Result};

pub(crate) struct CardFigures {
    pub current: StoredCard,
    /// Repeats included, unlike the rest.
    pub answers: usize,
    pub first: CardStatistic,
    /// How often each of the current options was a learner's first choice.
    chosen: Vec<usize>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardRow {
    id: String,
    topic: Topic,
    level: Level,
    question: String,
    learners: u32,
    facility: f64,
    discrimination: Option<f64>,
    flag: Option<CardFlag>,
    /// Each option with how often it was chosen. Empty for a card known only from imported results.
    options: Vec<(String, usize)>,
    key: u8,
}

#[derive(Debug, Serialize, TS)]
pub struct CardsPage {
    /// Flagged cards first, then the hardest.
    cards: Vec<CardRow>,
}

/// In the order of the cards' ids.
pub(crate) fn card_figures(study: &Study<'_>) -> Result<Vec<CardFigures>> {
    let (mut marks, mut answers) = (Vec::new(), HashMap::<i64, usize>::new());
    let mut choices: HashMap<i64, HashMap<(i64, u8), usize>> = HashMap::new();
    for learner in study.learners()? {
        let (mut seen, mut own) = (HashSet::new(), Vec::new());
        for logged in study.log(&learner)? {
            let card = logged.facts.card.id;
            *answers.entry(card).or_default() += 1;
            if seen.insert(card) {
                own.push(Mark {
                    card,
                    earned: logged.correct.into(),
                    possible: 1.0,
                });
                if let Some(option) = logged.option {
                    *choices
                        .entry(card)
                        .or_default()
                        .entry((logged.facts.version, option))
                        .or_default() += 1;
                }
            }
        }
        marks.push(own);
    }
    let mut figures = Vec::new();
    for (card, first) in card_statistics(&marks) {
        let current = study.db.card_by_row(card)?.current;
        let mut chosen = vec![0; current.card.option_count().into()];
        for ((version, option), count) in choices.remove(&card).unwrap_or_default() {
            let now = if version == current.version {
                Some(option)
            } else {
                current
                    .card
                    .option_matching(&study.db.version_by_row(version)?.card, option)
            };
            now.and_then(|option| chosen.get_mut(usize::from(option)))
                .into_iter()
                .for_each(|total| *total += count);
        }
        figures.push(CardFigures {
            current,
            answers: answers[&card],
            first,
            chosen,
        });
    }
    figures.sort_by(|a, b| a.current.card.id.cmp(&b.current.card.id));
    Ok(figures)
}

impl Instructor<'_> {
    pub(crate) fn cards_page(&self, filter: Filter) -> Result<CardsPage> {
        let row = |CardFigures {
                       current: StoredCard { card, .. },
                       first,
                       chosen,
                       ..
                   }| {
            let text = card.text(self.words().0);
            CardRow {
                question: text.question.clone(),
                options: text.options.iter().cloned().zip(chosen).collect(),
                learners: first.answers,
                facility: first.facility,
                discrimination: first.discrimination,
                flag: first.flag,
                topic: card.topic,
                level: card.level,
                key: card.key,
                id: card.id,
            }
        };
        let mut cards: Vec<CardRow> = self
            .study(&filter, card_figures)?
            .into_iter()
            .map(row)
            .collect();
        let cautious = |card: &CardRow| {
            (card.facility * f64::from(card.learners) + 1.4) / f64::from(card.learners + 2)
        };
        cards.sort_by(|a, b| {
            a.flag
                .is_none()
                .cmp(&b.flag.is_none())
                .then(cautious(a).total_cmp(&cautious(b)))
        });
        Ok(CardsPage { cards })
    }
}
