//! Which card a learner gets next at a pit stop.

use crate::grid;
use crate::weakest::Standing;
use crate::{Evidence, MIN_CARDS, Model, ModelCard, TOPICS};

/// One more answer narrows a topic as if it had this many already, beside its real ones.
const PRIOR_ANSWERS: f64 = 4.0;
/// A card that tells less than this share of what the best one would is too easy or too hard.
const TELLING_SHARE: f64 = 0.5;

/// A card that the learner has not met in this lesson.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub card: ModelCard,
    /// None if they have never answered it.
    pub last_seen: Option<i64>,
    /// They have met a sibling of it in this lesson.
    pub is_given_away: bool,
    /// How many cards of its skill they have met in this lesson.
    pub skill_met: usize,
}

/// The doubt whether the topic is the lowest, times what one more answer takes off its variance.
/// Nothing is said of any topic until each has a few cards, so those come first.
fn need(standing: &Standing, cards: usize) -> f64 {
    if cards < MIN_CARDS {
        return (MIN_CARDS - cards) as f64;
    }
    let doubt = standing.chance_lowest * (1.0 - standing.chance_lowest);
    doubt * standing.variance / (cards as f64 + PRIOR_ANSWERS)
}

impl Model {
    /// The place of the card that best settles which topic is weakest. Ties keep the order of
    /// `candidates`, so shuffle them.
    pub fn stop_card(&self, evidence: &Evidence, candidates: &[Candidate]) -> Option<usize> {
        let standings = self.standings(evidence);
        let need_of = |topic: usize| need(&standings[topic], evidence.0[topic].len());
        let topic = (0..TOPICS)
            .filter(|&topic| candidates.iter().any(|one| one.card.topic == topic))
            .max_by(|&one, &other| need_of(one).total_cmp(&need_of(other)))?;

        let mut in_topic = Vec::new();
        for (place, candidate) in candidates.iter().enumerate() {
            if candidate.card.topic == topic {
                let chance = grid::dot(&standings[topic].belief, self.chances(candidate.card));
                in_topic.push((place, chance * (1.0 - chance)));
            }
        }
        let most_told = in_topic.iter().map(|&(_, told)| told).fold(0.0, f64::max);
        let (place, _) = in_topic.into_iter().min_by_key(|&(place, told)| {
            let candidate = &candidates[place];
            let tells_little = told < TELLING_SHARE * most_told;
            (
                candidate.last_seen,
                candidate.is_given_away,
                tells_little,
                candidate.skill_met,
            )
        })?;
        Some(place)
    }
}
