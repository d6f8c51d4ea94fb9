use std::collections::BTreeMap;

use cyclovet_game::Phase;

use super::Timeline;
use crate::card_view::StudyCard;
use crate::{App, Error, Result};

const CARDS: usize = 8;

impl App {
    /// The cards most missed in a game that is over, with no learner named.
    pub(crate) fn debrief(&self, game: String) -> Result<Vec<StudyCard>> {
        self.store.read(|db| {
            let timeline = Timeline::replay(db, &game)?;
            if timeline.game.phase() != Phase::Podium {
                return Err(Error::OutOfTurn);
            }
            let mut tallies: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
            for card in &timeline.shown {
                for answer in card.answers(db)?.iter().filter(|answer| !answer.voided) {
                    let (missed, asked) = tallies.entry(&card.draw.version).or_default();
                    (*missed, *asked) = (*missed + usize::from(!answer.correct), *asked + 1);
                }
            }
            let mut ranked: Vec<_> = tallies
                .into_iter()
                .filter(|(_, (missed, _))| *missed > 0)
                .collect();
            ranked.sort_by_key(|&(_, (missed, asked))| (std::cmp::Reverse(missed), asked));
            let study = |(version, (missed, asked))| {
                StudyCard::new(db, &db.version(version)?, missed, asked)
            };
            ranked.into_iter().take(CARDS).map(study).collect()
        })
    }
}
