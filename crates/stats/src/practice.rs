//! Which cards a practice round holds.

use std::collections::HashMap;

use crate::{DAY_SECONDS, Response};

/// Days until a missed card is due again, by the right answers since the miss. After the last, it is learnt.
const WAIT_DAYS: [i64; 4] = [0, 1, 4, 14];

#[derive(Debug, Clone, Copy)]
pub struct PracticeCard<'a> {
    pub id: i64,
    pub skill: &'a str,
}

#[derive(Clone, Copy)]
struct Past {
    last_at: i64,
    right_since_miss: Option<usize>,
}

/// Missed cards that are due, then unseen cards of the weakest skills, then those not seen for longest.
/// `history` is oldest first. Ties keep the order of `cards`, so shuffle it.
pub fn pick_round(
    cards: &[PracticeCard<'_>],
    history: &[Response],
    now: i64,
    size: usize,
) -> Vec<i64> {
    let skill_of: HashMap<i64, &str> = cards.iter().map(|card| (card.id, card.skill)).collect();
    let mut past: HashMap<i64, Past> = HashMap::new();
    // Right and asked, at first sight only, starting from one of two.
    let mut skills: HashMap<&str, (f64, f64)> = HashMap::new();
    for response in history {
        let before = past.get(&response.card.id).copied();
        if let (None, Some(skill)) = (before, skill_of.get(&response.card.id)) {
            let tally = skills.entry(skill).or_insert((1.0, 2.0));
            *tally = (tally.0 + f64::from(response.correct), tally.1 + 1.0);
        }
        let streak = before
            .and_then(|before| before.right_since_miss)
            .map(|streak| streak + 1);
        let right_since_miss = if response.correct { streak } else { Some(0) };
        past.insert(
            response.card.id,
            Past {
                last_at: response.at,
                right_since_miss,
            },
        );
    }
    let urgency = |card: &PracticeCard<'_>| match past.get(&card.id) {
        None => (
            1,
            skills
                .get(card.skill)
                .map_or(0.5, |(right, asked)| right / asked),
        ),
        Some(past) => match past
            .right_since_miss
            .and_then(|streak| WAIT_DAYS.get(streak))
        {
            Some(&days) if past.last_at + days * DAY_SECONDS <= now => (0, days as f64),
            _ => (2, past.last_at as f64),
        },
    };
    let mut ranked: Vec<_> = cards.iter().map(|card| (urgency(card), card.id)).collect();
    ranked.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    ranked.into_iter().take(size).map(|(_, id)| id).collect()
}
