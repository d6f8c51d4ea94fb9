use crate::{DAY_SECONDS, TOPICS};

const HALF_LIFE_DAYS: f64 = 30.0;
/// However often one card is answered, it weighs at most this many fresh cards.
const REPEAT_CAP: f64 = 1.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub id: i64,
    pub topic: usize,
    pub hard: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Response {
    pub card: Card,
    pub correct: bool,
    /// Seconds since 1970.
    pub at: i64,
}

/// All of one learner's answers to one card.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CardEvidence {
    pub card: Card,
    pub weight: f64,
    pub share_right: f64,
}

/// One learner's answers by topic, with old ones faded and repeats folded together.
#[derive(Debug, Clone, Default)]
pub struct Evidence(pub(crate) [Vec<CardEvidence>; TOPICS]);

impl Evidence {
    pub fn gather(responses: impl IntoIterator<Item = Response>) -> Evidence {
        let mut responses: Vec<Response> = responses.into_iter().collect();
        responses.sort_unstable_by_key(|response| (response.card.id, response.card.topic));
        let mut latest = [i64::MIN; TOPICS];
        for response in &responses {
            latest[response.card.topic] = latest[response.card.topic].max(response.at);
        }
        let mut evidence = Evidence::default();
        for same_card in
            responses.chunk_by(|a, b| (a.card.id, a.card.topic) == (b.card.id, b.card.topic))
        {
            let card = same_card[0].card;
            let (mut total, mut right, mut freshest) = (0.0, 0.0, 0.0_f64);
            for response in same_card {
                let age_days = (latest[card.topic] - response.at) as f64 / DAY_SECONDS as f64;
                // The floor keeps an answer from a clock set decades wrong from dividing by zero.
                let weight = (-age_days / HALF_LIFE_DAYS).exp2().max(1e-12);
                total += weight;
                right += if response.correct { weight } else { 0.0 };
                freshest = freshest.max(weight);
            }
            let weight = f64::min(total, REPEAT_CAP * freshest);
            evidence.0[card.topic].push(CardEvidence {
                card,
                weight,
                share_right: right / total,
            });
        }
        evidence
    }
}
