//! Teaching rounds, hands-on marks and attendance.

use super::{Pc, Value, json};

pub const CPR: &str = "cpr-aed";

impl Pc {
    pub fn teach(&self, class: &Value, subject: Value, cards: usize, phones: bool) -> Value {
        let plan = json!({ "class": class, "subject": subject, "cards": cards, "phones": phones });
        self.teaching(&json!({ "id": self.call("start_teaching", json!({ "plan": plan })) }))
    }

    /// One of first aid.
    pub fn teach_skill(&self, class: &Value, skill: &str, cards: usize, phones: bool) -> Value {
        let subject = json!({ "type": "skill", "topic": "first-aid", "skill": skill });
        self.teach(class, subject, cards, phones)
    }

    pub fn teaching(&self, round: &Value) -> Value {
        self.call("teaching", json!({ "round": round["id"] }))
    }

    pub fn teach_on(&self, round: &Value) -> Value {
        let step = &self.teaching(round)["step"];
        self.call("teach_on", json!({ "round": round["id"], "step": step }))
    }

    /// Returns the cards as they were shown.
    pub fn teach_to_the_end(&self, round: &Value) -> Vec<Value> {
        let mut cards = Vec::new();
        loop {
            let view = self.teach_on(round);
            if view["isFinished"] == true {
                return cards;
            }
            if view["solution"].is_null() {
                cards.push(view["card"].clone());
            }
        }
    }

    /// On a day of March 2026.
    pub fn mark(&self, name: &str, task: &str, grade: &str, day: u32, note: &str) -> Value {
        let day = format!("2026-03-{day:02}");
        let mark = json!({ "task": task, "grade": grade, "day": day, "assessor": "Made-up assessor", "note": note });
        self.call(
            "give_mark",
            json!({ "learner": self.learner(name), "mark": mark }),
        )
    }

    pub fn change_register(&self, class: &Value, day: &str, change: Value) -> Value {
        self.call(
            "change_register",
            json!({ "class": class, "day": day, "change": change }),
        )
    }

    pub fn class_page(&self, class: &Value) -> Value {
        self.call("class_page", json!({ "filter": { "class": class } }))
    }
}
