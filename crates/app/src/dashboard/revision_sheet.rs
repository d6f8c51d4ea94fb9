//! What goes on a learner's revision sheet.

use std::collections::HashSet;

use super::learner::Miss;
use super::tally::{Skill, by_skill};
use super::{Analysis, Tally};
use crate::error::Result;
use crate::families::Families;
use crate::store::{CardVersion, Class, Learner, Logged, content_hash};

const CARDS: usize = 10;
/// Ten cards on more skills would say little about any.
const SKILLS: usize = 4;

pub(crate) struct RevisionSheet {
    pub learner: Learner,
    pub name: String,
    /// Those that they have not got right since, the weakest topic's first.
    pub misses: Vec<Miss>,
    /// The names of the weak skills that its cards are on.
    pub skills: Vec<String>,
    pub cards: Vec<CardVersion>,
}

/// Those in which the learner missed a card, the weakest first.
fn weak_skills<'a>(log: &[Logged<'a>]) -> Vec<Skill<'a>> {
    let skills = by_skill(log);
    let all: Tally = skills.values().copied().sum();
    let usual = all.share().unwrap_or(0.0);
    let mut weak: Vec<_> = skills
        .into_iter()
        .filter(|(_, tally)| tally.missed() > 0)
        .collect();
    weak.sort_by(|(_, one), (_, other)| {
        one.cautious_share(usual)
            .total_cmp(&other.cautious_share(usual))
    });
    weak.into_iter().map(|(skill, _)| skill).collect()
}

fn skill_of(version: &CardVersion) -> Skill<'_> {
    (version.card.topic, &version.card.skill)
}

impl Analysis<'_> {
    /// The same answers give the same sheets, so a lost one can be printed again.
    pub fn revision_sheets(&self, class: &Class) -> Result<Vec<RevisionSheet>> {
        let mut families = Families::default();
        let mut pool = Vec::new();
        for entry in self.db.cards_to_study()? {
            let family = families.number_of(&entry.current.card);
            pool.push((entry.current, family));
        }
        let members = self.members(class)?.into_iter();
        members
            .map(|(learner, name)| self.revision_sheet(learner, name, &pool))
            .collect()
    }

    fn revision_sheet(
        &self,
        learner: Learner,
        name: String,
        pool: &[(CardVersion, Option<usize>)],
    ) -> Result<RevisionSheet> {
        let log = self.log(&learner)?;
        let mut misses = self.misses(&log, &self.results(&log))?;
        misses.retain(|miss| !miss.since_mended);
        let is_missed =
            |version: &CardVersion| misses.iter().any(|miss| miss.card == version.card.id);
        let seen: HashSet<_> = log.iter().map(|logged| logged.facts.card).collect();

        // A miss is explained on the same sheet, which gives it and its siblings away.
        let mut left: Vec<_> = pool
            .iter()
            .filter(|(version, _)| !is_missed(version))
            .collect();
        let explained = pool.iter().filter(|(version, _)| is_missed(version));
        let mut given_away: HashSet<usize> = explained.filter_map(|(_, family)| *family).collect();
        left.sort_by_cached_key(|(version, _)| {
            content_hash([
                learner.id.as_str().as_bytes(),
                version.card.id.as_str().as_bytes(),
            ])
        });
        let mut weak = weak_skills(&log);
        weak.retain(|&skill| left.iter().any(|(version, _)| skill_of(version) == skill));
        weak.truncate(SKILLS);

        let mut cards: Vec<CardVersion> = Vec::new();
        while cards.len() < CARDS {
            let rank = |(version, family): &(CardVersion, Option<usize>)| {
                let weakness = weak.iter().position(|&skill| skill == skill_of(version));
                let of_skill = cards
                    .iter()
                    .filter(|other| skill_of(other) == skill_of(version));
                (
                    weakness.is_none(),
                    family.is_some_and(|family| given_away.contains(&family)),
                    of_skill.count(),
                    weakness,
                    seen.contains(&version.card_row),
                )
            };
            let Some(best) = (0..left.len()).min_by_key(|&place| rank(left[place])) else {
                break;
            };
            let (version, family) = left.remove(best);
            given_away.extend(*family);
            cards.push(version.clone());
        }

        weak.retain(|&skill| cards.iter().any(|version| skill_of(version) == skill));
        let skill_name = |(topic, skill): Skill<'_>| match skill {
            "" => self.words.topic(topic),
            skill => self.words.skill(skill),
        };
        Ok(RevisionSheet {
            skills: weak.into_iter().map(skill_name).collect(),
            learner,
            name,
            misses,
            cards,
        })
    }
}
