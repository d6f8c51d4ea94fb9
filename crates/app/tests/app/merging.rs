use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const NAMES: [&str; 3] = ["Anna", "Nikos", "Zoe"];

/// A change of the kinds that two PCs may both make. A `mark` tells one text from another.
#[derive(Debug, Clone, Copy)]
enum Change {
    Play { moves: usize },
    Undo,
    Rename { mark: usize },
    Join { seat: usize },
    Erase,
    EditCard { mark: usize },
    Practise { seat: usize },
    AnswerTest { seat: usize },
    FinishTest,
}

fn any_change() -> impl Strategy<Value = Change> {
    prop_oneof![
        3 => (2..9_usize).prop_map(|moves| Change::Play { moves }),
        1 => Just(Change::Undo),
        1 => (0..99_usize).prop_map(|mark| Change::Rename { mark }),
        1 => (0..3_usize).prop_map(|seat| Change::Join { seat }),
        1 => Just(Change::Erase),
        1 => (0..99_usize).prop_map(|mark| Change::EditCard { mark }),
        1 => (0..3_usize).prop_map(|seat| Change::Practise { seat }),
        1 => (0..3_usize).prop_map(|seat| Change::AnswerTest { seat }),
        1 => Just(Change::FinishTest),
    ]
}

/// One that no longer fits, such as renaming the erased, is refused.
fn try_change(pc: &Pc, game: &Value, change: Change) -> cyclovet_app::Result<()> {
    let learner = |seat: usize| member(game, NAMES[seat % NAMES.len()]);
    let change_learner = |seat, change: Value| {
        pc.try_call(
            "change_learner",
            json!({ "learner": learner(seat), "change": change }),
        )
    };
    let test = &pc.open_test()["id"];
    match change {
        Change::Play { moves } => pc.play(game, moves),
        Change::Undo => {
            pc.try_act(game, json!({ "type": "undo" }))?;
        }
        Change::Rename { mark } => {
            change_learner(0, json!({ "rename": format!("N {mark}") }))?;
        }
        Change::Join { seat } => {
            change_learner(seat, json!({ "absorb": learner(seat + 1) }))?;
        }
        Change::Erase => {
            pc.try_call("erase", json!({ "learner": learner(2), "backups": false }))?;
        }
        Change::EditCard { mark } => {
            pc.edit_card("cpr-aed-01", "/en/question", format!("Edited {mark}"));
        }
        Change::Practise { seat } => {
            let round = pc.try_call("start_practice", json!({ "learner": learner(seat) }))?;
            pc.answer_round(&round, &learner(seat));
        }
        Change::AnswerTest { seat } => {
            let member = json!({ "round": test, "learner": learner(seat) });
            let round = pc.try_call("enter_round", member)?;
            pc.answer_round(&round, &learner(seat));
        }
        Change::FinishTest => {
            pc.try_call("finish_round", json!({ "round": test }))?;
        }
    }
    Ok(())
}

/// All that a user can see, in any order, once `check` has passed.
fn everything(pc: &Pc) -> Vec<String> {
    pc.call("check", json!({}));
    let mut seen = Vec::new();
    for table in ["answers", "games", "learners"] {
        seen.extend(pc.table_text(table, false).lines().map(str::to_owned));
    }
    let listed = pc.list_cards(None);
    for card in listed["cards"].as_array().unwrap() {
        seen.push(card.to_string());
    }
    seen.push(listed["decks"].to_string());
    seen.push(pc.open_test()["members"].to_string());
    seen.sort();
    seen
}

/// A backup with an open test and a game paused in mid-turn, and that game.
fn shared_start() -> (Vec<u8>, Value) {
    let pc = Pc::new();
    let game = pc.start_game(&[&NAMES[..1], &NAMES[1..2], &NAMES[2..]], json!({}));
    pc.play(&game, 14);
    pc.start_test(&game["class"]);
    (pc.backup(), game)
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 6,
        rng_seed: RngSeed::Fixed(7),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn merging_is_commutative_associative_and_idempotent(
        changes in prop::array::uniform3(prop::collection::vec(any_change(), 1..7)),
    ) {
        let (start, game) = shared_start();
        let [first, second, third] = changes.map(|changes| {
            let pc = Pc::restored(&start);
            for change in changes {
                let _ = try_change(&pc, &game, change);
            }
            pc.backup()
        });
        let forwards = Pc::restored(&first).merged_with(&second);
        let backwards = Pc::restored(&second).merged_with(&first);
        prop_assert_eq!(everything(&forwards), everything(&backwards), "commutative");

        let all_three = forwards.merged_with(&third);
        let expected = everything(&all_three);
        let last_two = Pc::restored(&second).merged_with(&third).backup();
        let regrouped = Pc::restored(&first).merged_with(&last_two);
        prop_assert_eq!(&expected, &everything(&regrouped), "associative");

        let repeated = all_three.merged_with(&second);
        prop_assert_eq!(&expected, &everything(&repeated), "idempotent");
    }
}

#[test]
fn a_card_that_was_up_when_the_copies_parted_and_that_both_answered_counts_once() {
    let pc = Pc::new();
    let game = pc.play_to_card(&pc.start_game(&[&NAMES[..1]], json!({})));
    let other = Pc::restored(&pc.backup());
    pc.play(&game, 1);
    other.play(&game, 1);
    assert_eq!(other.table("answers").len(), 1);
    assert_eq!(pc.merged_with(&other.backup()).table("answers").len(), 1);
}

#[test]
fn a_game_that_both_continued_keeps_both_branches_and_every_answer_once() {
    let (start, game) = shared_start();
    // The dice may have left a card up, which is the case above.
    let pc = Pc::restored(&start);
    if pc.game(&game)["phase"]["name"] == "question" {
        pc.play(&game, 1);
    }
    let start = pc.backup();
    let one = Pc::restored(&start);
    let other = Pc::restored(&start);
    let shared = one.table("answers").len();
    one.play(&game, 12);
    other.play(&game, 12);
    let all_answers = one.table("answers").len() + other.table("answers").len() - shared;

    let merged = one.merged_with(&other.backup());
    assert_eq!(merged.table("games").len(), 2);
    assert_eq!(merged.table("answers").len(), all_answers);
    let home = merged.call("home", json!({}));
    for branch in home["waiting"].as_array().unwrap() {
        let before = merged.game(branch)["step"].as_u64();
        let after = merged.go_on(branch)["step"].as_u64();
        assert!(after > before, "from step {before:?} to {after:?}");
    }
    merged.call("check", json!({}));
}

fn deck_text(pc: &Pc, name: &str) -> String {
    pc.download_text(json!({ "type": "deck", "name": name, "format": "csv" }))
}

#[test]
fn cards_and_answers_that_share_an_id_by_chance_are_both_kept() {
    let [one, other] = ["Anna", "Nikos"].map(|name| {
        let pc = Pc::new();
        let card = format!("id,question,correct,wrong1,topic\n1,By {name}?,a,b,behaviour");
        let answer = format!("answer_id,learner,date,card,correct\n1,{name},1/3/2026,cpr-aed-01,1");
        pc.import(&own_deck(name), &card);
        pc.import(&results_job(), &answer);
        pc
    });
    let first = one.backup();
    let second = other.backup();
    let merged = one.merged_with(&second).merged_with(&second);

    assert_eq!(everything(&merged), everything(&other.merged_with(&first)));
    assert_eq!(merged.column("answers", "answer_id"), ["1", "1"]);
    for name in ["Anna", "Nikos"] {
        let deck = deck_text(&merged, name);
        assert!(deck.contains(&format!("By {name}?")), "{deck}");
        assert_eq!(deck.lines().count(), 2, "{deck}");
    }
}

#[test]
fn an_export_imported_earlier_gives_way_to_the_merged_originals() {
    let (start, _) = shared_start();
    let origin = Pc::restored(&start);
    let copy = Pc::new();
    copy.import(&results_job(), &origin.table_text("answers", false));
    let expected = everything(&origin);
    let imported = copy.backup();

    assert_eq!(everything(&copy.merged_with(&origin.backup())), expected);
    assert_eq!(everything(&origin.merged_with(&imported)), expected);
}

#[test]
fn a_code_from_an_export_never_replaces_the_name() {
    let (start, _) = shared_start();
    let origin = Pc::restored(&start);
    let copy = Pc::new();
    copy.import(&results_job(), &origin.table_text("answers", true));
    let expected = everything(&origin);
    assert_eq!(everything(&origin.merged_with(&copy.backup())), expected);
}

fn names_and_comments(pc: &Pc) -> Vec<String> {
    pc.sql("SELECT name || ': ' || comment FROM learners WHERE person = id AND NOT erased")
}

#[test]
fn a_change_to_either_entry_survives_a_join_made_on_another_pc() {
    for changed in [0, 1] {
        let pcs = [Pc::new(), Pc::new()];
        let entries = pcs.each_ref().map(|pc| {
            pc.add_class("A1", &["Maria"]);
            pc.learner("Maria")
        });
        let joiner = Pc::restored(&pcs[0].backup()).merged_with(&pcs[1].backup());
        joiner.change_learner(&entries[0], json!({ "absorb": entries[1] }));
        pcs[changed].change_learner(&entries[changed], json!({ "rename": "Anna Maria" }));
        pcs[changed].change_learner(&entries[changed], json!({ "comment": "Asthma" }));
        let with_change = pcs[changed].backup();

        let joiner = joiner.merged_with(&with_change);
        assert_eq!(names_and_comments(&joiner), ["Anna Maria: Asthma"]);

        joiner.change_learner(&entries[0], json!({ "rename": "Anna" }));
        joiner.change_learner(&entries[0], json!({ "comment": "All well" }));
        assert_eq!(
            names_and_comments(&joiner.merged_with(&with_change)),
            ["Anna: All well"]
        );
    }
}

/// The PC afterwards, and a backup from before, in which Anna's comment names Nikos.
fn nikos_erased() -> (Pc, Vec<u8>) {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna", "Nikos"]);
    let anna = pc.learner("Anna");
    pc.change_learner(&anna, json!({ "comment": "Sits with Nikos" }));
    let earlier = pc.backup();
    pc.change_learner(&anna, json!({ "comment": "Passed" }));
    pc.call(
        "erase",
        json!({ "learner": pc.learner("Nikos"), "backups": false }),
    );
    (pc, earlier)
}

#[test]
fn an_erasure_is_named_before_it_arrives() {
    let (pc, earlier) = nikos_erased();
    let later = pc.backup();
    let other = Pc::restored(&earlier);
    let preview = other.instructor().merge(&mut other.input(&later), false);
    assert_eq!(preview.unwrap().erased, ["Nikos"]);
}

#[test]
fn merging_an_erasure_brings_no_old_comment_back() {
    let (pc, earlier) = nikos_erased();
    let later = pc.backup();
    let other = Pc::restored(&earlier);
    assert_eq!(
        names_and_comments(&pc.merged_with(&earlier)),
        ["Anna: Passed"]
    );
    assert_eq!(
        names_and_comments(&other.merged_with(&later)),
        ["Anna: Passed"]
    );
}

const WORDS: [&str; 3] = ["Helmet", "Brakes", "Lights"];

fn import_card_one(pc: &Pc, word: &str) {
    let file = format!("id,question,correct,wrong1,topic\n1,{word}?,{word},not {word},behaviour");
    pc.import(&own_deck("own"), &file);
}

fn assert_has_each_card_once(pc: &Pc) {
    let deck = deck_text(pc, "own");
    assert_eq!(deck.lines().count(), 1 + WORDS.len(), "{deck}");
    for word in WORDS {
        assert!(deck.contains(&format!("{word}?")), "{deck}");
    }
}

#[test]
fn unlike_cards_with_one_number_in_one_deck_all_survive_merging() {
    let [one, two, three] = WORDS.map(|word| {
        let pc = Pc::new();
        import_card_one(&pc, word);
        pc.backup()
    });
    let merged = Pc::restored(&one).merged_with(&two).merged_with(&three);
    assert_has_each_card_once(&merged.merged_with(&two));
}

#[test]
fn unlike_cards_with_one_number_in_one_deck_all_survive_importing() {
    let pc = Pc::new();
    for word in WORDS {
        import_card_one(&pc, word);
    }
    import_card_one(&pc, WORDS[1]);
    assert_has_each_card_once(&pc);
}
