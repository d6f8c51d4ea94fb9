//! Answers keep their meaning when a card is rewritten, by a release or by the centre.

use crate::support::*;

const CARD: &str = "own-1";

fn with_own_card() -> Pc {
    let pc = Pc::new();
    let file = "id,language,topic,level,question,correct,wrong1,wrong2,wrong3\n\
                own-1,en,first-aid,A,Which?,Right,Two,Three,Four";
    pc.import(&own_deck("Own"), file);
    pc
}

fn answer(pc: &Pc, names: impl IntoIterator<Item = String>, chosen: &str, correct: u8) {
    let mut file = "learner,class,date,card,chosen,correct".to_owned();
    for name in names {
        file += &format!("\n{name},A1,1/3/2026,{CARD},{chosen},{correct}");
    }
    pc.import(&results_job(), &file);
}

fn rewrite_options(pc: &Pc) {
    pc.edit_card(
        CARD,
        "/en/options",
        json!(["Yes", "Fifth", "Sixth", "Seventh"]),
    );
}

/// Forty get the card right and forty miss another. Then it is changed, and Anna misses it.
fn annas_estimate_after(change: impl Fn(&Pc)) -> f64 {
    let pc = with_own_card();
    let mut file = "learner,class,date,card,correct".to_owned();
    for number in 0..40 {
        file += &format!("\nL{number},A1,1/3/2026,{CARD},1\nL{number},A1,1/3/2026,cpr-aed-01,0");
    }
    pc.import(&results_job(), &file);
    change(&pc);
    answer(&pc, ["Anna".to_owned()], "", 0);
    let mut topics = pc.table("topics").into_iter();
    let row = topics.find(|row| row["learner"] == "Anna" && row["topic"] == "first-aid");
    row.unwrap()["estimate"].parse().unwrap()
}

#[test]
fn a_card_with_rewritten_options_has_its_difficulty_learnt_anew() {
    let unchanged = annas_estimate_after(|_| {});
    let explained = annas_estimate_after(|pc| pc.edit_card(CARD, "/en/explanation", "Because."));
    let reordered = annas_estimate_after(|pc| {
        pc.edit_card(
            CARD,
            "/en/options",
            json!(["Right", "four", "Two", "Three"]),
        );
    });
    assert_eq!([explained, reordered], [unchanged; 2]);
    // Missing a card that everybody gets says more than missing one of unknown difficulty.
    let rewritten = annas_estimate_after(rewrite_options);
    assert!(rewritten > unchanged + 0.02, "{rewritten}, {unchanged}");
}

#[test]
fn answers_to_an_earlier_wording_count_by_id_but_for_none_of_todays_options() {
    let pc = with_own_card();
    answer(&pc, ["Anna".to_owned()], "Two", 0);
    rewrite_options(&pc);
    pc.edit_card(CARD, "/key", 1);
    answer(&pc, ["Ben".to_owned()], "Sixth", 0);

    assert_eq!(pc.column("cards", "answers"), ["2"]);
    assert_eq!(pc.column("answers", "chosen"), ["Two", "Sixth"]);
    assert_eq!(pc.card_detail(CARD)["remarkable"], 0);
    let card = &pc.call("cards_page", json!({ "filter": {} }))["cards"][0];
    let counted = json!([["Yes", 0], ["Fifth", 0], ["Sixth", 1], ["Seventh", 0]]);
    assert_eq!(
        (&card["options"], &card["toEarlierWording"]),
        (&counted, &json!(1))
    );

    let page = pc.call(
        "learner_page",
        json!({ "filter": {}, "learner": pc.learner("Anna") }),
    );
    let miss = &page["misses"][0];
    assert_eq!(
        (&miss["chosen"], &miss["answer"]),
        (&json!("Two"), &json!("Right"))
    );
    let class = pc.instructor().class_id("A1").unwrap();
    let page = pc.call("class_page", json!({ "filter": { "class": class } }));
    let mut answers = each(&page["missed"], "/answer");
    answers.sort();
    assert_eq!(answers, ["Fifth", "Right"]);
}

#[test]
fn a_card_made_into_its_sibling_is_rewritten_but_one_with_a_corrected_key_is_not() {
    for (question, remarkable) in [("Which? Say", 1), ("What else is there?", 0)] {
        let pc = with_own_card();
        answer(&pc, ["Anna".to_owned()], "Two", 0);
        pc.edit_card(CARD, "/en/question", question);
        pc.edit_card(CARD, "/key", 1);
        assert_eq!(pc.card_detail(CARD)["remarkable"], remarkable, "{question}");
    }
}

fn released_centre() -> Pc {
    Pc::with_database(&fixture("format-1-mid-term/cyclovet.db"))
}

#[test]
fn no_rewritten_card_offers_to_mark_an_old_answer_again() {
    let pc = released_centre();
    let old_versions: Vec<String> = pc.sql(
        "SELECT v.content FROM card_versions v JOIN cards c ON c.id = v.card
         WHERE c.deck LIKE '@%' AND v.id != c.original AND v.id IS NOT c.edited",
    );
    assert_eq!(old_versions.len(), 135);
    for old in old_versions {
        let old: cyclovet_formats::Card = serde_json::from_str(&old).unwrap();
        let today = shipped::card(old.id.as_str());
        for option in 0..4 {
            if let Some(now) = today.option_matching(&old, option) {
                assert_eq!(now == today.key, option == old.key, "{}", old.id);
            }
        }
    }
}

#[test]
fn an_export_of_the_release_stays_with_the_wording_that_it_quotes() {
    let export = fixture("format-1/answers.csv");
    let asked = Pc::with_database(&fixture("format-1/cyclovet.db"));
    // One PC once had the old wording, and the other never did.
    for pc in [released_centre(), Pc::new()] {
        pc.import_file("answers.csv", &results_job(), &export);
        let imported = pc.table("answers");
        for row in asked.table("answers") {
            let twin = imported
                .iter()
                .find(|one| one["answer_id"] == row["answer_id"]);
            for column in ["card", "question", "chosen", "correct"] {
                assert_eq!(twin.unwrap()[column], row[column]);
            }
        }
        pc.call("check", json!({}));
    }
}

#[test]
fn a_correction_stays_on_top_of_a_rewritten_card_and_says_so() {
    let pc = released_centre();
    let corrected = pc.sql::<String>("SELECT uid FROM cards WHERE deck LIKE '@%' AND edited");
    let id = &corrected[0];
    let today = &shipped::card(id).text(Language::En).explanation;
    assert_ne!(pc.card(id)["en"]["explanation"], *today);
    assert_eq!(pc.card_detail(id)["hasNewerOriginal"], true);
    pc.change_card(id, json!("reset"));
    assert_eq!(pc.card(id)["en"]["explanation"], *today);

    pc.edit_card("cpr-aed-03", "/en/explanation", "Ours.");
    assert_eq!(pc.card_detail("cpr-aed-03")["hasNewerOriginal"], false);
}

#[test]
fn a_review_of_the_released_wording_shows_as_outdated() {
    let pc = released_centre();
    let query = "SELECT uid FROM cards WHERE deck LIKE '@%' AND review != '' AND edited IS NULL";
    let detail = pc.card_detail(&pc.sql::<String>(query)[0]);
    assert_eq!(detail["reviewState"], "outdated");
    assert_eq!(detail["review"]["by"], "Made-up trainer");
    assert_eq!(pc.card_detail("own-1")["reviewState"], "approved");
}

#[test]
fn a_sitting_of_the_released_test_is_not_compared_with_a_new_form() {
    let pc = released_centre();
    let old = pc.open_test();
    let anna = pc.learner("Anna A.");
    pc.key_in(json!({ "sheets": old["id"] }), &anna, &"1".repeat(30));
    pc.call("finish_round", json!({ "round": old["id"] }));
    let filter = json!({ "class": old["class"]["id"] });
    let tests = || {
        let of_anna = pc.call("learner_page", json!({ "filter": {}, "learner": anna }));
        [of_anna, pc.call("class_page", json!({ "filter": filter }))]
            .map(|page| page["tests"].clone())
    };
    assert!(
        !tests()[0]["notes"]
            .to_string()
            .contains("cannot be compared")
    );

    let new = pc.start_test(&old["class"]["id"]);
    assert_eq!(new["form"], "B");
    pc.sit_test(&new, &anna, 30);
    for shown in tests() {
        assert_eq!(shown["latest"], Value::Null);
        assert_tells(&shown["notes"], "cannot be compared");
        assert_eq!(shown["first"]["topics"][0]["answers"], 10);
    }
}
