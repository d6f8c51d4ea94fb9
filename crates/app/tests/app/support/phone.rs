use std::net::IpAddr;

use cyclovet_app::{PhoneToken, Result};

use super::{Pc, Value, json};

/// What a phone remembers. It asks whichever PC it is given, as it would after a restart.
pub struct Phone {
    pub token: PhoneToken,
}

impl Pc {
    /// Returns the revision and the reply.
    pub fn phone_call(&self, request: Value) -> Result<Value> {
        let request = serde_json::from_value(request).unwrap();
        let call = self
            .app
            .phones()
            .call(IpAddr::from([127, 0, 0, 1]), request);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .build()
            .unwrap();
        Ok(json!(runtime.block_on(call)?))
    }
}

impl Phone {
    /// `shown` is the view of a game or a test with phones on.
    pub fn code_of(shown: &Value) -> String {
        let address = shown["room"]["reach"]["address"].as_str().unwrap();
        address.rsplit('/').next().unwrap().to_owned()
    }

    /// Scans the code and taps the name.
    pub fn join(pc: &Pc, shown: &Value, name: &str) -> Phone {
        let token = PhoneToken::from(format!("{:032x}", rand::random::<u128>()));
        let phone = Phone { token };
        phone.take_name(pc, shown, name);
        phone
    }

    pub fn take_name(&self, pc: &Pc, shown: &Value, name: &str) {
        let code = Phone::code_of(shown);
        let door = pc
            .phone_call(json!({ "type": "names", "code": code }))
            .unwrap();
        let mut names = door["reply"]["names"].as_array().unwrap().iter();
        let offered = names.find(|offered| offered["learner"]["name"] == name);
        let learner = &offered.unwrap()["learner"]["id"];
        let join = json!({ "type": "join", "code": code, "learner": learner, "token": self.token });
        pc.phone_call(join).unwrap();
    }

    pub fn try_view(&self, pc: &Pc) -> Result<Value> {
        pc.phone_call(json!({ "type": "view", "token": self.token }))
    }

    pub fn view(&self, pc: &Pc) -> Value {
        self.try_view(pc).unwrap()["reply"].clone()
    }

    /// It is woken when this rises.
    pub fn revision(&self, pc: &Pc) -> u64 {
        self.try_view(pc).unwrap()["revision"].as_u64().unwrap()
    }

    /// Picks the first option of the card that it is shown.
    pub fn answer(&self, pc: &Pc) -> Value {
        self.answer_as_shown(pc, &self.view(pc))
    }

    /// `view` may be out of date.
    pub fn answer_as_shown(&self, pc: &Pc, view: &Value) -> Value {
        self.tap(pc, view)["reply"].clone()
    }

    /// Returns the whole update.
    pub fn tap(&self, pc: &Pc, view: &Value) -> Value {
        let phase = &view[view["type"].as_str().unwrap()];
        let answer = json!({
            "type": "answer",
            "token": self.token,
            "round": phase["id"],
            "card": phase["cardNumber"],
            "choice": 0,
        });
        pc.phone_call(answer).unwrap()
    }
}
