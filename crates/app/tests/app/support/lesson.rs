//! A lesson with pit stops, by the real clock.

use std::time::Duration;

use super::{Language, Pc, Phone, Value, json, shipped};

/// Two teams.
pub const SIX: [&str; 6] = ["Anna", "Ben", "Eleni", "Maria", "Nikos", "Zoe"];

/// An answer at a stop that comes sooner is rushed.
pub fn take_time_to_read() {
    std::thread::sleep(Duration::from_millis(2100));
}

/// The stage of the stop under way, or else the game's phase.
pub fn stage_of(game: &Value) -> &str {
    let stage = game["timed"]["stop"]["stage"].as_str();
    stage.or(game["phase"]["name"].as_str()).unwrap()
}

/// The place of the right option of a card as it is shown, or of a wrong one.
pub fn option_for(shown: &Value, is_right: bool) -> usize {
    let card = shipped::card_shown(shown);
    let right = card.text(Language::En).option(card.key);
    let mut options = shown["face"]["en"]["options"].as_array().unwrap().iter();
    options
        .position(|option| (option == right) == is_right)
        .unwrap()
}

impl Pc {
    /// As the form offers them.
    pub fn lesson_options(&self, phones: bool) -> Value {
        let mut options = self.call("new_game_form", json!({}))["lesson"].clone();
        options["phones"] = json!(phones);
        options
    }

    pub fn start_lesson(&self, names: &[&str], phones: bool) -> Value {
        self.start_game(&[names], self.lesson_options(phones))
    }

    /// The learner of each answer in this mode.
    pub fn in_mode(&self, mode: &str) -> Vec<String> {
        let mut answers = self.table("answers");
        answers.retain(|row| row["mode"] == mode);
        answers.iter().map(|row| row["learner"].clone()).collect()
    }

    /// Only riders answer, and stops on the way end at once.
    pub fn play_to_stage(&self, game: &Value, goal: &str) -> Value {
        let mut game = self.game(game);
        while stage_of(&game) != goal {
            let action = match stage_of(&game) {
                "on-phones" => json!({ "type": "close-stop" }),
                "marking" => json!({ "type": "score-stop", "right": vec![0; 8] }),
                _ => game["moves"][0].clone(),
            };
            game = self.act(&game, action);
        }
        game
    }
}

impl Phone {
    pub fn stop_round(&self, pc: &Pc) -> Value {
        self.view(pc)["stop"]["round"].clone()
    }

    /// Returns the round as it then stands.
    pub fn answer_stop(&self, pc: &Pc, is_right: bool) -> Value {
        self.answer_stop_as_shown(pc, &self.stop_round(pc), is_right, 9000)
    }

    /// `round` may be out of date. `millis` is the time that the phone claims.
    pub fn answer_stop_as_shown(
        &self,
        pc: &Pc,
        round: &Value,
        is_right: bool,
        millis: u32,
    ) -> Value {
        let answer = json!({
            "type": "answer", "token": self.token, "round": round["id"], "millis": millis,
            "card": round["cardNumber"], "choice": option_for(&round["card"], is_right),
        });
        pc.phone_call(answer).unwrap()["reply"]["stop"]["round"].clone()
    }
}
