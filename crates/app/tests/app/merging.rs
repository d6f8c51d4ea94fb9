use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

impl Pc {
    fn backup(&self) -> Vec<u8> {
        self.download(json!({ "type": "backup" }))
    }

    fn merge(self, backup: &[u8]) -> Pc {
        self.app
            .instructor()
            .unwrap()
            .merge(&mut self.input(backup), true)
            .unwrap();
        self
    }

    fn restored(backup: &[u8]) -> Pc {
        let pc = Pc::new();
        pc.app
            .instructor()
            .unwrap()
            .restore(&mut pc.input(backup), true)
            .unwrap();
        pc
    }

    fn table(&self, table: &str) -> Vec<String> {
        let download = json!({ "type": "table", "table": table, "format": "csv", "filter": {}, "codes": false });
        let mut rows: Vec<String> = String::from_utf8(self.download(download))
            .unwrap()
            .lines()
            .skip(1)
            .map(str::to_owned)
            .collect();
        rows.sort();
        rows
    }

    /// All that a user can see, once `check` has passed.
    fn everything(&self) -> (Vec<Vec<String>>, Vec<String>) {
        self.call("check", json!({}));
        let listed = self.call(
            "list_cards",
            json!({ "search": { "text": "", "shelf": "in-use" } }),
        );
        let mut cards: Vec<String> = listed["cards"]
            .as_array()
            .unwrap()
            .iter()
            .chain([&listed["decks"]])
            .map(Value::to_string)
            .collect();
        cards.sort();
        (
            ["answers", "games", "learners"]
                .map(|table| self.table(table))
                .into(),
            cards,
        )
    }

    fn play(&self, game: &Value, steps: usize) {
        for _ in 0..steps {
            let view = self.call("game", json!({ "game": game["id"] }));
            let _ = self.try_call(
                "act",
                json!({ "game": game["id"], "step": view["step"], "action": view["moves"][0] }),
            );
        }
    }

    /// One change of the kinds that two PCs may both make. One that no longer fits, such as renaming the erased, is refused.
    fn change(&self, game: &Value, kind: usize, mark: usize) {
        let learner = |seat: usize| &game["riders"][seat % 3]["members"][0]["id"];
        let step = self.call("game", json!({ "game": game["id"] }))["step"].clone();
        let mut card = self.call("card", json!({ "id": "cpr-aed-01" }))["card"].clone();
        card["en"]["question"] = json!(format!("Edited {mark}"));
        let _ = match kind {
            0 => self.try_call(
                "act",
                json!({ "game": game["id"], "step": step, "action": { "type": "undo" } }),
            ),
            1 => self.try_call(
                "change_learner",
                json!({ "learner": learner(0), "change": { "rename": format!("Name {mark}") } }),
            ),
            2 => self.try_call(
                "change_learner",
                json!({ "learner": learner(mark), "change": { "absorb": learner(mark + 1) } }),
            ),
            3 => self.try_call("erase", json!({ "learner": learner(2), "backups": false })),
            4 => self.try_call(
                "save_card",
                json!({ "card": card, "deck": "", "picture": "keep" }),
            ),
            _ => return self.play(game, 2 + mark % 7),
        };
    }
}

/// A backup with a game paused in mid-turn, and that game.
fn shared_start() -> (Vec<u8>, Value) {
    let (pc, seats) = (
        Pc::new(),
        ["Anna", "Nikos", "Zoe"].map(|name| json!([{ "new": name }])),
    );
    let game = pc.call(
        "start_game",
        json!({ "plan": { "className": "A1", "seats": seats, "options": {} } }),
    );
    pc.play(&game, 14);
    (pc.backup(), game)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, rng_seed: RngSeed::Fixed(7), max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn merging_is_idempotent_commutative_and_associative(changes in prop::array::uniform3(prop::collection::vec((0..8usize, 0..99usize), 1..6))) {
        let (start, game) = shared_start();
        let [a, b, c] = changes.map(|changes| {
            let pc = Pc::restored(&start);
            changes.into_iter().for_each(|(kind, mark)| pc.change(&game, kind, mark));
            pc.backup()
        });
        let ab = Pc::restored(&a).merge(&b);
        prop_assert_eq!(ab.everything(), Pc::restored(&b).merge(&a).everything());
        let abc = ab.merge(&c);
        let expected = abc.everything();
        prop_assert_eq!(&expected, &Pc::restored(&a).merge(&Pc::restored(&b).merge(&c).backup()).everything());
        prop_assert_eq!(&expected, &abc.merge(&b).everything());
    }
}

#[test]
fn a_game_that_both_continued_keeps_both_branches_and_every_answer_once() {
    let (start, game) = shared_start();
    let [one, other] = [(); 2].map(|()| Pc::restored(&start));
    let shared = one.table("answers").len();
    [&one, &other].iter().for_each(|pc| pc.play(&game, 12));
    let expected = one.table("answers").len() + other.table("answers").len() - shared;
    let merged = one.merge(&other.backup());
    assert_eq!(
        (merged.table("games").len(), merged.table("answers").len()),
        (2, expected)
    );
    for waiting in merged.call("home", json!({}))["waiting"]
        .as_array()
        .unwrap()
    {
        merged.play(waiting, 6);
    }
    assert!(merged.everything().0[0].len() > expected);
}

#[test]
fn cards_and_answers_that_share_an_id_by_chance_are_both_kept() {
    let [one, other] = ["Anna", "Nikos"].map(|name| {
        let pc = Pc::new();
        let deck = ImportJob::Cards {
            deck: Some(name.into()),
            choices: Default::default(),
        };
        pc.import(
            &deck,
            &format!("id,question,correct,wrong1,topic\n1,By {name}?,a,b,behaviour"),
        );
        pc.import(
            &ImportJob::Answers { columns: None },
            &format!(
                "answer_id,learner,answered_at,card,correct\n1,{name},2026-03-01,cpr-aed-01,1"
            ),
        );
        pc
    });
    let (first, second) = (one.backup(), other.backup());
    let merged = one.merge(&second).merge(&second);
    assert_eq!(merged.everything(), other.merge(&first).everything());
    assert_eq!(
        merged
            .table("answers")
            .iter()
            .filter(|row| row.starts_with("1,"))
            .count(),
        2
    );
    for name in ["Anna", "Nikos"] {
        let deck = String::from_utf8(
            merged.download(json!({ "type": "deck", "name": name, "format": "csv" })),
        )
        .unwrap();
        assert!(
            deck.contains(&format!("By {name}?")) && deck.lines().count() == 2,
            "{deck}"
        );
    }
}

#[test]
fn an_export_imported_earlier_gives_way_to_the_merged_originals() {
    let origin = Pc::restored(&shared_start().0);
    let export =
        origin.download(json!({ "type": "table", "table": "answers", "format": "csv", "filter": {}, "codes": false }));
    let copy = Pc::new();
    copy.import(
        &ImportJob::Answers { columns: None },
        std::str::from_utf8(&export).unwrap(),
    );
    let (expected, imported) = (origin.everything(), copy.backup());
    assert_eq!(copy.merge(&origin.backup()).everything(), expected);
    assert_eq!(origin.merge(&imported).everything(), expected);
}

fn learner_in(pc: &Pc, name: &str) -> String {
    pc.import(
        &ImportJob::Learners {
            class: None,
            columns: None,
        },
        name,
    );
    pc.app.instructor().unwrap().learner_id(name).unwrap()
}

fn change(pc: &Pc, learner: &str, change: Value) {
    pc.call(
        "change_learner",
        json!({ "learner": learner, "change": change }),
    );
}

fn names_and_comments(pc: &Pc) -> Vec<(String, String)> {
    let database = pc.database();
    let mut people = database
        .prepare("SELECT name, comment FROM learners WHERE person = id AND NOT erased")
        .unwrap();
    people
        .query_map([], |row| Ok((row.get(0)?, row.get(1)?)))
        .unwrap()
        .map(rusqlite::Result::unwrap)
        .collect()
}

#[test]
fn a_change_to_either_entry_survives_a_join_made_on_another_pc() {
    for side in [0, 1] {
        let pcs = [Pc::new(), Pc::new()];
        let ids = pcs.each_ref().map(|pc| learner_in(pc, "Maria"));
        let joiner = Pc::restored(&pcs[0].backup()).merge(&pcs[1].backup());
        change(&joiner, &ids[0], json!({ "absorb": ids[1] }));
        change(&pcs[side], &ids[side], json!({ "rename": "Anna Maria" }));
        change(&pcs[side], &ids[side], json!({ "comment": "Asthma" }));
        let joiner = joiner.merge(&pcs[side].backup());
        assert_eq!(
            names_and_comments(&joiner),
            [("Anna Maria".into(), "Asthma".into())]
        );
        change(&joiner, &ids[0], json!({ "rename": "Anna" }));
        change(&joiner, &ids[0], json!({ "comment": "All well" }));
        assert_eq!(
            names_and_comments(&joiner.merge(&pcs[side].backup())),
            [("Anna".into(), "All well".into())]
        );
    }
}

#[test]
fn a_code_from_an_export_never_replaces_the_name() {
    let (origin, copy) = (Pc::restored(&shared_start().0), Pc::new());
    let export =
        origin.download(json!({ "type": "table", "table": "answers", "format": "csv", "filter": {}, "codes": true }));
    copy.import(
        &ImportJob::Answers { columns: None },
        std::str::from_utf8(&export).unwrap(),
    );
    let expected = origin.everything();
    assert_eq!(origin.merge(&copy.backup()).everything(), expected);
}

#[test]
fn an_erasure_is_named_before_it_arrives_and_brings_no_old_comment_back() {
    let pc = Pc::new();
    let [anna, nikos] = ["Anna", "Nikos"].map(|name| learner_in(&pc, name));
    change(&pc, &anna, json!({ "comment": "Sits with Nikos" }));
    let earlier = pc.backup();
    change(&pc, &anna, json!({ "comment": "Passed" }));
    pc.call("erase", json!({ "learner": nikos, "backups": false }));
    let (other, later) = (Pc::restored(&earlier), pc.backup());
    assert_eq!(
        other
            .app
            .instructor()
            .unwrap()
            .merge(&mut other.input(&later), false)
            .unwrap()
            .erased,
        ["Nikos"]
    );
    for merged in [pc.merge(&earlier), other.merge(&later)] {
        assert_eq!(
            names_and_comments(&merged),
            [("Anna".into(), "Passed".into())]
        );
    }
}

#[test]
fn unlike_cards_with_one_number_in_one_deck_are_all_kept() {
    let deck = ImportJob::Cards {
        deck: Some("own".into()),
        choices: Default::default(),
    };
    let file = |word: &str| {
        format!("id,question,correct,wrong1,topic\n1,{word}?,{word},not {word},behaviour")
    };
    let pcs = [(); 4].map(|()| Pc::new());
    for (pc, word) in pcs.iter().zip(["Helmet", "Brakes", "Lights"]) {
        pc.import(&deck, &file(word));
        pcs[3].import(&deck, &file(word));
    }
    let [one, two, three, all] = pcs;
    all.import(&deck, &file("Brakes"));
    for pc in [
        one.merge(&two.backup())
            .merge(&three.backup())
            .merge(&two.backup()),
        all,
    ] {
        let cards = String::from_utf8(
            pc.download(json!({ "type": "deck", "name": "own", "format": "csv" })),
        )
        .unwrap();
        assert!(
            cards.lines().count() == 4
                && ["Helmet?", "Brakes?", "Lights?"]
                    .iter()
                    .all(|q| cards.contains(q)),
            "{cards}"
        );
    }
}
