//! Archiving a class, and deleting an empty one.

use crate::support::*;

fn listed(pc: &Pc) -> [Vec<String>; 2] {
    let classes = pc.call("classes", json!({}));
    ["classes", "archived"].map(|list| each(&classes[list], "/name"))
}

fn change(pc: &Pc, class: &Value, change: Value) -> Value {
    pc.call("change_class", json!({ "class": class, "change": change }))
}

#[test]
fn an_archived_class_keeps_its_records_and_is_not_offered_for_play() {
    let pc = Pc::new();
    pc.add_class("B2", &[]);
    let game = pc.start_game(&[&["Anna"]], json!({}));
    pc.play_card(&game, &[]);
    change(&pc, &game["class"], json!({ "archive": true }));

    let other = Pc::new().merged_with(&pc.backup());
    for pc in [&pc, &other] {
        assert_eq!(listed(pc), [["B2"], ["A1"]]);
        assert_ne!(pc.call("classes", json!({}))["current"], game["class"]);
        assert_eq!(
            each(&pc.class_page(&game["class"])["rows"], "/learner/name"),
            ["Anna"]
        );
    }
    let name = "A1".to_owned();
    assert_eq!(
        pc.refusal("add_class", json!({ "name": "a1" })),
        Fault::ClassArchived { name }
    );
    pc.start_game(&[&["Ben"]], json!({}));
    assert_eq!(listed(&pc)[0], ["A1", "B2"]);
}

#[test]
fn only_an_empty_class_is_deleted_and_that_can_be_undone() {
    let pc = Pc::new();
    let full = pc.add_class("A1", &["Anna"]);
    let empty = pc.add_class("B2", &[]);
    let name = "A1".to_owned();
    let deleting = json!({ "class": full, "change": "delete" });
    assert_eq!(
        pc.refusal("change_class", deleting),
        Fault::ClassNotEmpty { name }
    );

    let deleted = change(&pc, &empty, json!("delete"));
    assert_eq!(listed(&pc)[0], ["A1"]);
    pc.undo(&deleted);
    assert_eq!(listed(&pc)[0], ["A1", "B2"]);
}

#[test]
fn a_deleted_class_comes_back_if_another_pc_has_put_somebody_in_it() {
    let pc = Pc::new();
    let class = pc.add_class("B2", &[]);
    let other = Pc::restored(&pc.backup());
    change(&pc, &class, json!("delete"));
    other.call("add_learner", json!({ "name": "Anna", "class": class }));
    assert_eq!(listed(&pc.merged_with(&other.backup()))[0], ["B2"]);
}

#[test]
fn a_class_cannot_be_renamed_to_look_like_another() {
    let pc = Pc::new();
    pc.add_class("A1", &[]);
    let class = pc.add_class("B2", &[]);
    let in_greek_letters = "Α1".to_owned();
    assert_eq!(
        pc.refusal(
            "rename_class",
            json!({ "class": class, "name": in_greek_letters })
        ),
        Fault::ClassExists {
            name: in_greek_letters
        }
    );
    pc.call("rename_class", json!({ "class": class, "name": "Β2" }));
    assert_eq!(listed(&pc)[0], ["A1", "Β2"]);
}
