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
    let face = &shown["face"]["en"];
    let mut cards = shipped::lesson_cards();
    let card = cards.find(|card| face["question"] == card.text(Language::En).question);
    let card = card.unwrap();
    let right = card.text(Language::En).option(card.key);
    let mut options = face["options"].as_array().unwrap().iter();
    options
        .position(|option| (option == right) == is_right)
        .unwrap()
}

impl Pc {
    pub fn start_lesson(&self, names: &[&str], phones: bool) -> Value {
        let mut options = self.call("new_game_form", json!({}))["lesson"].clone();
        options["phones"] = json!(phones);
        self.start_game(&[names], options)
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
