//! How each kind of round deals its cards, and what its answers count as.

use cyclovet_game::option_order;
use cyclovet_stats::{PracticeCard, Response, pick_round};
use rand::seq::SliceRandom;

use crate::clock::Stamp;
use crate::error::{Fault, Result};
use crate::families::Families;
use crate::mode::Mode;
use crate::store::{CardRowId, Db, Learner, Logged, Policy, Round, RoundItem, Scope};

const PRACTICE_CARDS: usize = 10;
/// Learners who were entered one after the other begin the test this many cards apart.
const NEIGHBOUR_GAP: usize = 7;

impl Policy {
    pub(crate) fn mode(self) -> Mode {
        match self {
            Policy::Test => Mode::Test,
            Policy::Practice | Policy::Sheet => Mode::Practice,
            Policy::Teach => Mode::Teach,
            Policy::Stop => Mode::Stop,
        }
    }

    /// Whether a learner is told how they did as soon as they have answered.
    pub(super) fn shows_solutions(self) -> bool {
        match self {
            Policy::Test | Policy::Teach | Policy::Sheet => false,
            Policy::Practice | Policy::Stop => true,
        }
    }
}

/// Asks the policy for the learner's cards. It runs when they come in and after each answer.
pub(crate) fn deal(db: Db<'_>, round: &Round, learner: &Learner) -> Result<()> {
    let has_cards = !db.items(round, learner.row)?.is_empty();
    let next = match round.policy {
        Policy::Test | Policy::Practice | Policy::Teach if has_cards => Vec::new(),
        Policy::Test | Policy::Teach => whole_paper(db, round, learner)?,
        Policy::Practice => most_useful_cards(db, learner)?,
        // Its game deals the cards and takes the answers, since both depend on the teams.
        Policy::Stop => return Err(Fault::OutOfTurn.into()),
        Policy::Sheet => return Err(Fault::OutOfTurn.into()),
    };
    for item in &next {
        db.add_item(round, learner.row, item)?;
    }
    Ok(())
}

fn whole_paper(db: Db<'_>, round: &Round, learner: &Learner) -> Result<Vec<RoundItem>> {
    let mut paper = db.paper(round)?;
    if round.policy == Policy::Test && !paper.is_empty() {
        let first =
            learner.row.0.unsigned_abs() as usize % paper.len() * NEIGHBOUR_GAP % paper.len();
        paper.rotate_left(first);
    }
    let as_printed = |version| RoundItem {
        version,
        order: None,
    };
    Ok(paper.into_iter().map(as_printed).collect())
}

/// A card that was missed comes back, also if it has been rewritten since.
fn response_by_card(logged: &Logged<'_>) -> Response {
    let mut response = logged.response();
    response.card.id = logged.facts.card.0;
    response
}

fn most_useful_cards(db: Db<'_>, learner: &Learner) -> Result<Vec<RoundItem>> {
    let mut rng = rand::rng();
    let mut entries = db.cards_to_study()?;
    entries.shuffle(&mut rng);
    let mut families = Families::default();
    let pool: Vec<PracticeCard<'_>> = entries
        .iter()
        .map(|entry| PracticeCard {
            id: entry.current.card_row.0,
            skill: &entry.current.card.skill,
            family: families.number_of(&entry.current.card),
        })
        .collect();
    let catalog = db.catalog()?;
    let log = db.log_of(learner.row, &Scope::all_time(&Mode::ALL), &catalog)?;
    let history: Vec<_> = log.iter().map(response_by_card).collect();
    let mut picked = pick_round(&pool, &history, Stamp::now().millis / 1000, PRACTICE_CARDS);
    // Anybody can pick any name, so the order must not tell which cards this learner missed before.
    picked.shuffle(&mut rng);

    let mut items = Vec::new();
    for card in picked {
        let version = db.card_by_row(CardRowId(card))?.current;
        let fixed = version.card.fixed_order();
        let order = option_order(version.card.option_count(), fixed, &mut rng);
        items.push(RoundItem {
            version: version.row,
            order: Some(order),
        });
    }
    Ok(items)
}
