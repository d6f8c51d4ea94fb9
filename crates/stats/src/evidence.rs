use crate::{DAY_SECONDS, TOPICS};

const HALF_LIFE_DAYS: f64 = 30.0;
/// However often one card is answered, it weighs at most this many fresh cards.
const REPEAT_CAP: f64 = 1.25;
/// Keeps an answer from a clock set decades wrong from dividing by zero.
const LEAST_WEIGHT: f64 = 1e-12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModelCard {
    pub id: i64,
    pub topic: usize,
    pub hard: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Response {
    pub card: ModelCard,
    pub correct: bool,
    /// Seconds since 1970.
    pub at: i64,
}

/// All of one learner's answers to one card.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CardEvidence {
    pub card: ModelCard,
    pub weight: f64,
    pub share_right: f64,
}

impl CardEvidence {
    /// `responses` are to one card, and fade with their age at `latest`.
    fn fold(responses: &[Response], latest: i64) -> CardEvidence {
        let mut total = 0.0;
        let mut right = 0.0;
        let mut freshest = 0.0;
        for response in responses {
            let age_days = (latest - response.at) as f64 / DAY_SECONDS as f64;
            let weight = (-age_days / HALF_LIFE_DAYS).exp2().max(LEAST_WEIGHT);
            total += weight;
            if response.correct {
                right += weight;
            }
            freshest = f64::max(freshest, weight);
        }
        CardEvidence {
            card: responses[0].card,
            weight: f64::min(total, REPEAT_CAP * freshest),
            share_right: right / total,
        }
    }
}

/// One learner's answers by topic, with old ones faded and repeats folded together.
#[derive(Debug, Clone, Default)]
pub struct Evidence(pub(crate) [Vec<CardEvidence>; TOPICS]);

impl Evidence {
    pub fn gather(responses: impl IntoIterator<Item = Response>) -> Evidence {
        let mut responses: Vec<Response> = responses.into_iter().collect();
        let card_key = |response: &Response| (response.card.id, response.card.topic);
        responses.sort_unstable_by_key(card_key);
        let mut latest = [i64::MIN; TOPICS];
        for response in &responses {
            latest[response.card.topic] = latest[response.card.topic].max(response.at);
        }
        let mut evidence = Evidence::default();
        for same_card in responses.chunk_by(|a, b| card_key(a) == card_key(b)) {
            let topic = same_card[0].card.topic;
            evidence.0[topic].push(CardEvidence::fold(same_card, latest[topic]));
        }
        evidence
    }
}
