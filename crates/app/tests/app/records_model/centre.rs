//! Three PCs, each beside its model. Every step is taken on both.

use std::collections::BTreeSet;

use super::Step;
use super::model::{Answer, Change, Field, Learner, ON, Records, Serial, Sitting};
use crate::support::*;

pub const LEARNERS: usize = 4;
/// The first cards of the test, which are all that its sheets hold.
pub const KEYED_CARDS: usize = 3;
const TEST_CARDS: usize = 30;

struct Twin {
    pc: Pc,
    model: Records,
    /// Those that are not undone, oldest first, each with its id.
    changes: Vec<(Value, Change)>,
}

pub struct Centre {
    twins: [Twin; 3],
    class: Value,
    learners: Vec<String>,
    test: Value,
    /// The ids of the cards that can be keyed in, in the order of the sheet.
    keyed_cards: Vec<String>,
    last_serial: Serial,
    /// How many answers some step has set aside, and how many changes were undone.
    pub set_aside: i64,
    pub undone: usize,
}

fn sheet(cards: [bool; KEYED_CARDS]) -> String {
    let marks = cards.map(|is_keyed| if is_keyed { "1" } else { "-" });
    marks.concat() + &"-".repeat(TEST_CARDS - KEYED_CARDS)
}

impl Centre {
    pub fn new() -> Centre {
        let first = Pc::new();
        let names: [&str; LEARNERS] = ["Anna", "Ben", "Eleni", "Zoe"];
        let class = first.add_class("A1", &names);
        let mut learners = first.column("learners", "learner_id");
        learners.sort();
        let test = first.start_test(&class);
        let start = first.backup();
        let paper = json!({ "sheets": test["id"] });
        first.key_in(paper, &json!(learners[0]), &sheet([true; KEYED_CARDS]));
        Centre {
            twins: [(); 3].map(|()| Twin {
                pc: Pc::restored(&start),
                model: Records::default(),
                changes: Vec::new(),
            }),
            keyed_cards: first.column("answers", "card"),
            class,
            learners,
            test,
            last_serial: 0,
            set_aside: 0,
            undone: 0,
        }
    }

    pub fn take(&mut self, pc: usize, step: &Step) {
        let person = |entry: &Learner| self.twins[pc].model.person(*entry);
        match step {
            Step::Play { riders } => self.play(pc, riders.iter().map(person).collect()),
            Step::KeyIn { learner, cards } => self.key_in(pc, person(learner), *cards),
            Step::Import { file } => self.import(pc, *file),
            Step::Void { sitting } => self.correct(pc, *sitting, None, false),
            Step::Give { sitting, to } => self.correct(pc, *sitting, Some(person(to)), false),
            Step::Swap { sitting, with } => self.correct(pc, *sitting, Some(person(with)), true),
            Step::Join { one, other } => self.join(pc, person(one), person(other)),
            Step::Undo { back } => self.undo(pc, *back),
            Step::Merge { from } => self.merge(pc, *from),
        }
        let Twin { pc, model, .. } = &self.twins[pc];
        assert_eq!(
            self.counted(pc),
            Vec::from_iter(model.counted()),
            "{step:?}"
        );
        self.set_aside += pc.sql::<i64>("SELECT count(*) FROM answers WHERE voided = 2")[0];
    }

    /// The answers of each PC, once `check` has passed. They are sorted, since each PC lists those of
    /// one moment in the order that it learnt of them.
    pub fn tables(&self) -> [BTreeSet<String>; 3] {
        self.twins.each_ref().map(|twin| {
            assert_eq!(twin.pc.call("check", json!({}))["doubles"], Value::Null);
            let table = twin.pc.table_text("answers", false);
            table.lines().map(str::to_owned).collect()
        })
    }

    /// The exported answers, in the model's terms.
    fn counted(&self, pc: &Pc) -> Vec<(Learner, Sitting, usize)> {
        let place = |list: &[String], id: &String| list.iter().position(|one| one == id).unwrap();
        let mut counted = Vec::new();
        for row in pc.table("answers") {
            let (sitting, card) = match row["mode"].as_str() {
                "test" => (Sitting::Test, place(&self.keyed_cards, &row["card"])),
                "imported" => (Sitting::File(row["answer_id"].parse().unwrap()), 0),
                _ => (Sitting::Game(row["game_id"].clone()), 0),
            };
            counted.push((place(&self.learners, &row["learner_id"]), sitting, card));
        }
        counted.sort();
        counted
    }

    fn add_answer(&mut self, pc: usize, learner: Learner, sitting: Sitting, card: usize) -> Serial {
        self.last_serial += 1;
        let answer = Answer {
            learner,
            sitting,
            card,
        };
        self.twins[pc]
            .model
            .answers
            .insert(self.last_serial, answer);
        self.last_serial
    }

    /// `done` is the app's reply.
    fn note(&mut self, pc: usize, done: &Value, change: Change) {
        assert_eq!(done["change"].is_null(), change.is_empty(), "{done}");
        if !change.is_empty() {
            self.twins[pc]
                .changes
                .push((done["change"].clone(), change));
        }
    }

    /// A game of one card, which the whole team answers.
    fn play(&mut self, pc: usize, mut team: Vec<Learner>) {
        team.sort();
        team.dedup();
        let ids: Vec<Value> = team.iter().map(|&one| json!(self.learners[one])).collect();
        let seat: Vec<Value> = ids.iter().map(|id| json!({ "known": id })).collect();
        let plan = json!({ "class": self.class, "className": "", "seats": [seat], "options": {} });
        let app = &self.twins[pc].pc;
        let game = app.call("start_game", json!({ "plan": plan }));
        app.play_card(&game, &Vec::from_iter(&ids[1..]));
        for learner in team {
            let sitting = Sitting::Game(game["id"].as_str().unwrap().to_owned());
            self.add_answer(pc, learner, sitting, 0);
        }
    }

    fn key_in(&mut self, pc: usize, learner: Learner, cards: [bool; KEYED_CARDS]) {
        let paper = json!({ "sheets": self.test["id"] });
        let done = self.twins[pc]
            .pc
            .key_in(paper, &json!(self.learners[learner]), &sheet(cards));
        let mut change = Change::new();
        for (card, is_keyed) in cards.into_iter().enumerate() {
            let model = &mut self.twins[pc].model;
            let mut stored = model.answers_of(learner, &Sitting::Test);
            stored.retain(|answer| model.answers[answer].card == card);
            if !is_keyed {
                change.extend(stored.iter().map(|&one| model.set(Field::Voided(one), ON)));
            } else if stored.is_empty() {
                let answer = self.add_answer(pc, learner, Sitting::Test, card);
                change.push((Field::Voided(answer), ON, None));
            }
        }
        self.note(pc, &done, change);
    }

    /// Each learner has a file with one result. It is not imported while they are joined to another, since
    /// the model does not say whose it would be once they are parted on one PC only.
    fn import(&mut self, pc: usize, file: usize) {
        if self.twins[pc].model.person(file) != file {
            return;
        }
        let id = &self.learners[file];
        let text = format!(
            "answer_id,learner_id,learner,date,card,correct\n{file},{id},Any,1/3/2026,cpr-aed-01,1"
        );
        let done = self.twins[pc].pc.import(&results_job(), &text);
        let mut change = Change::new();
        if !self.twins[pc].model.is_imported(file) {
            let import = self.add_answer(pc, file, Sitting::File(file), 0);
            self.twins[pc].model.imports.insert(import, file);
            change.push((Field::ImportUndone(import), ON, None));
        }
        self.note(pc, &done, change);
    }

    /// Voids a sitting, or with `other`, gives it to them. `pick` chooses among those that there are.
    fn correct(&mut self, pc: usize, pick: usize, other: Option<Learner>, swaps: bool) {
        let Twin { pc: app, model, .. } = &mut self.twins[pc];
        let mut sittings = Vec::from_iter(model.counted());
        sittings.retain(|(learner, sitting, _)| {
            Some(*learner) != other && !matches!(sitting, Sitting::File(_))
        });
        let Some((learner, sitting, _)) = sittings.get(pick % sittings.len().max(1)) else {
            return;
        };
        let ours = model.answers_of(*learner, sitting);
        let mut theirs = other.map_or(Vec::new(), |other| model.answers_of(other, sitting));
        theirs.retain(|_| swaps);
        let (asked, mut change): (Value, Change) = match other {
            None => {
                let voided = ours.iter().map(|&one| model.set(Field::Voided(one), ON));
                (json!("void"), voided.collect())
            }
            Some(other) => {
                let kind = if theirs.is_empty() {
                    "reassign"
                } else {
                    "swap"
                };
                let given = ours
                    .iter()
                    .map(|&one| model.set(Field::Owner(one), Some(other)));
                (json!({ kind: self.learners[other] }), given.collect())
            }
        };
        change.extend(
            theirs
                .iter()
                .map(|&one| model.set(Field::Owner(one), Some(*learner))),
        );
        let name = match sitting {
            Sitting::Game(game) => json!(game),
            _ => self.test["id"].clone(),
        };
        let request =
            json!({ "learner": self.learners[*learner], "sitting": name, "change": asked });
        let done = app.call("change_sitting", request);
        self.note(pc, &done, change);
    }

    fn join(&mut self, pc: usize, kept: Learner, absorbed: Learner) {
        let pair = Field::Joined(kept.min(absorbed), kept.max(absorbed));
        let Twin { pc: app, model, .. } = &mut self.twins[pc];
        let absorb = json!({ "absorb": self.learners[absorbed] });
        let done = app.change_learner(&json!(self.learners[kept]), absorb);
        let change = (kept != absorbed).then(|| model.set(pair, Some(kept)));
        self.note(pc, &done, Vec::from_iter(change));
    }

    fn undo(&mut self, pc: usize, back: usize) {
        let Twin { pc, model, changes } = &mut self.twins[pc];
        let Some(place) = changes.len().checked_sub(back + 1) else {
            return;
        };
        let (id, change) = &changes[place];
        let outcome = pc.try_call("undo_change", json!({ "change": id }));
        let later = changes[place + 1..].iter().flat_map(|(_, later)| later);
        if model.undo(change, &Vec::from_iter(later.map(|(field, ..)| *field))) {
            outcome.unwrap();
            changes.remove(place);
            self.undone += 1;
        } else {
            assert_eq!(*outcome.unwrap_err().fault(), Fault::ChangedSince);
        }
    }

    fn merge(&mut self, pc: usize, from: usize) {
        let (backup, theirs) = (self.twins[from].pc.backup(), self.twins[from].model.clone());
        self.twins[pc].pc.merge(&backup);
        self.twins[pc].model.merge(&theirs);
    }
}
