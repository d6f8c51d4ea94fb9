//! Corrections. Each returns its effect.

use super::{ImportJob, Pc, Value, each, json};

pub fn results_job() -> ImportJob {
    ImportJob::Answers {
        columns: None,
        choices: Default::default(),
    }
}

impl Pc {
    pub fn change_learner(&self, learner: &Value, change: Value) -> Value {
        self.call(
            "change_learner",
            json!({ "learner": learner, "change": change }),
        )
    }

    pub fn join(&self, kept: &str, other: &str) -> Value {
        self.change_learner(
            &self.learner(kept),
            json!({ "absorb": self.learner(other) }),
        )
    }

    /// `sitting` is a game or a test.
    pub fn change_sitting(&self, name: &str, sitting: &Value, change: Value) -> Value {
        self.call(
            "change_sitting",
            json!({ "learner": self.learner(name), "sitting": sitting["id"], "change": change }),
        )
    }

    /// `done` is an effect or a report.
    pub fn undo(&self, done: &Value) -> Value {
        self.call("undo_change", json!({ "change": done["change"] }))
    }

    /// Newest first.
    pub fn recent_changes(&self) -> Vec<String> {
        each(&self.call("recent_changes", json!({})), "/text")
    }

    pub fn undo_latest(&self) -> Value {
        let latest = &self.call("recent_changes", json!({}))[0];
        self.call("undo_change", json!({ "change": latest["id"] }))
    }

    /// How many answers count for each of these names.
    pub fn answers_of<const N: usize>(&self, names: [&str; N]) -> [usize; N] {
        let learners = self.column("answers", "learner");
        names.map(|name| learners.iter().filter(|learner| *learner == name).count())
    }
}
