//! Rounds: cards with no board, and who gets which.

use cyclovet_ids::{LessonId, RoundId};
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};
use rusqlite::{Row, params};
use serde::Serialize;

use super::columns::{RoundRowId, json_at, to_json, unknown};
use super::learners::read_class;
use super::{Class, Db, LearnerRowId, Step, VersionRowId, new_id};
use crate::error::{Result, Thing};

/// What chooses a round's cards, and what its answers count as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Policy {
    Test,
    Practice,
    /// A pit stop on phones, which its game runs.
    Stop,
    /// The class goes through the same cards together, with a reveal after each.
    Teach,
    /// It only records which cards were on each learner's revision sheet.
    Sheet,
}

impl Policy {
    fn name(self) -> &'static str {
        match self {
            Policy::Test => "test",
            Policy::Practice => "practice",
            Policy::Stop => "stop",
            Policy::Teach => "teach",
            Policy::Sheet => "sheet",
        }
    }
}

impl FromSql for Policy {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Policy> {
        let name = value.as_str()?;
        let policies = [
            Policy::Test,
            Policy::Practice,
            Policy::Stop,
            Policy::Teach,
            Policy::Sheet,
        ];
        let known = policies.into_iter().find(|policy| policy.name() == name);
        known.ok_or_else(|| unknown("rounds.policy", name))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Round {
    pub row: RoundRowId,
    pub id: RoundId,
    pub class: Class,
    pub policy: Policy,
    pub started_at: i64,
    /// It takes no more answers.
    pub finished: bool,
    /// None for a round that one learner plays alone.
    pub lesson: Option<LessonId>,
    /// Only a teaching round has steps.
    pub step: Step,
}

/// One card of one learner in a round.
#[derive(Debug, Clone)]
pub(crate) struct RoundItem {
    pub version: VersionRowId,
    /// The option ids in the order shown. None for the order on paper.
    pub order: Option<Vec<u8>>,
}

const ROUNDS: &str = "
    SELECT c.id, c.uid, c.name, r.id, r.uid, r.policy, r.started_at, r.finished, s.uid, r.step
    FROM rounds r JOIN classes c ON c.id = r.class
    LEFT JOIN phases p ON p.round = r.id LEFT JOIN lessons s ON s.id = p.lesson";

fn read_round(row: &Row<'_>) -> rusqlite::Result<Round> {
    Ok(Round {
        class: read_class(row)?,
        row: row.get(3)?,
        id: row.get(4)?,
        policy: row.get(5)?,
        started_at: row.get(6)?,
        finished: row.get(7)?,
        lesson: row.get(8)?,
        step: Step(row.get(9)?),
    })
}

impl Db<'_> {
    pub fn add_round(self, class: &Class, policy: Policy, started_at: i64) -> Result<Round> {
        let id: RoundId = new_id();
        let sql = "INSERT INTO rounds (uid, class, policy, started_at) VALUES (?, ?, ?, ?)";
        self.run(sql, params![id, class.row, policy.name(), started_at])?;
        self.round(&id)
    }

    pub fn round(self, round: &RoundId) -> Result<Round> {
        let found = self.one(&format!("{ROUNDS} WHERE r.uid = ?"), [round], read_round)?;
        found.ok_or_else(|| Thing::Round.is_gone())
    }

    /// Newest first.
    pub fn open_rounds(self, policy: Policy) -> Result<Vec<Round>> {
        let sql = format!(
            "{ROUNDS} WHERE NOT r.finished AND r.policy = ? ORDER BY r.started_at DESC, r.uid"
        );
        self.all(&sql, [policy.name()], read_round)
    }

    /// Oldest first.
    pub fn rounds(self, policy: Policy) -> Result<Vec<Round>> {
        let sql = format!("{ROUNDS} WHERE r.policy = ? ORDER BY r.started_at, r.uid");
        self.all(&sql, [policy.name()], read_round)
    }

    /// Those in which the learner was dealt cards, oldest first.
    pub fn rounds_of_learner(self, learner: LearnerRowId) -> Result<Vec<Round>> {
        let sql = format!(
            "{ROUNDS} WHERE r.id IN
             (SELECT round FROM round_items i JOIN learners l ON l.id = i.learner WHERE l.person = ?)
             ORDER BY r.started_at, r.uid"
        );
        self.all(&sql, [learner], read_round)
    }

    pub fn finish_round(self, round: &Round) -> Result<()> {
        self.run("UPDATE rounds SET finished = 1 WHERE id = ?", [round.row])
    }

    /// Pins the cards that everybody gets, so that an edit meanwhile changes nobody's paper.
    pub fn set_paper(self, round: &Round, cards: &[VersionRowId]) -> Result<()> {
        for (version, number) in cards.iter().zip(0_i64..) {
            let sql = "INSERT INTO round_cards (round, number, version) VALUES (?, ?, ?)";
            self.run(sql, params![round.row, number, version])?;
        }
        Ok(())
    }

    pub fn paper(self, round: &Round) -> Result<Vec<VersionRowId>> {
        let sql = "SELECT version FROM round_cards WHERE round = ? ORDER BY number";
        self.values(sql, [round.row])
    }

    /// After the cards that the learner has.
    pub fn add_item(self, round: &Round, learner: LearnerRowId, item: &RoundItem) -> Result<()> {
        let order = item.order.as_ref().map(to_json).transpose()?;
        let sql = "INSERT INTO round_items (round, learner, version, position, option_order)
                   SELECT ?1, ?2, ?3, count(*), ?4 FROM round_items WHERE round = ?1 AND learner = ?2";
        self.run(sql, params![round.row, learner, item.version, order])
    }

    /// Those that anybody was dealt.
    pub fn versions_dealt(self, round: &Round) -> Result<Vec<VersionRowId>> {
        let sql = "SELECT DISTINCT version FROM round_items WHERE round = ?";
        self.values(sql, [round.row])
    }

    /// In the order dealt. A card that two joined entries were both dealt comes once.
    pub fn items(self, round: &Round, learner: LearnerRowId) -> Result<Vec<RoundItem>> {
        let sql = "SELECT version, coalesce(option_order, 'null'), min(position) AS first
                   FROM round_items i JOIN learners l ON l.id = i.learner
                   WHERE i.round = ? AND l.person = ? GROUP BY version ORDER BY first, version";
        self.all(sql, params![round.row, learner], |row| {
            Ok(RoundItem {
                version: row.get(0)?,
                order: json_at(row, 1)?,
            })
        })
    }
}
