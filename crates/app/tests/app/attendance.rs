//! The instructor's word on attendance.

use crate::support::*;

const FIRST: &str = "2026-03-01";
const SECOND: &str = "2026-03-08";

/// Anna came to both lessons, and Ben to the first.
fn two_lessons() -> (Pc, Value) {
    let pc = Pc::new();
    let rows = [
        "learner,class,date,card,correct",
        "Anna,A1,1/3/2026,cpr-aed-01,1",
        "Ben,A1,1/3/2026,cpr-aed-01,1",
        "Anna,A1,8/3/2026,cpr-aed-02,1",
    ];
    pc.import(&results_job(), &rows.join("\n"));
    let class = json!(pc.instructor().class_id("A1").unwrap());
    (pc, class)
}

fn attendance(pc: &Pc, class: &Value) -> Vec<String> {
    let register = pc.call("register", json!({ "filter": { "class": class } }));
    let rows = register["rows"].as_array().unwrap().iter();
    let line = |row: &Value| {
        format!(
            "{} {}/{}",
            row["learner"]["name"].as_str().unwrap(),
            row["present"],
            row["expected"]
        )
    };
    rows.map(line).collect()
}

fn set(pc: &Pc, class: &Value, day: &str, name: &str, presence: Option<&str>) -> Value {
    let change = json!({ "type": "set", "learner": pc.learner(name), "presence": presence });
    pc.change_register(class, day, change)
}

#[test]
fn each_box_can_be_set_and_put_back_to_what_the_app_saw() {
    let (pc, class) = two_lessons();
    assert_eq!(attendance(&pc, &class), ["Anna 2/2", "Ben 1/2"]);
    set(&pc, &class, SECOND, "Ben", Some("present"));
    let absent = set(&pc, &class, SECOND, "Anna", Some("absent"));
    assert_eq!(attendance(&pc, &class), ["Anna 1/2", "Ben 2/2"]);
    assert_eq!(pc.column("attendance", "corrected"), ["0", "1", "0", "1"]);

    pc.undo(&absent);
    set(&pc, &class, SECOND, "Ben", Some("not-expected"));
    assert_eq!(attendance(&pc, &class), ["Anna 2/2", "Ben 1/1"]);
    set(&pc, &class, SECOND, "Ben", None);
    assert_eq!(attendance(&pc, &class), ["Anna 2/2", "Ben 1/2"]);
}

#[test]
fn a_day_without_the_app_counts_for_everybody_and_can_be_undone() {
    let (pc, class) = two_lessons();
    let ride = json!({ "type": "add", "title": "Ride", "present": [pc.learner("Ben")] });
    let added = pc.change_register(&class, "2026-03-04", ride.clone());
    assert_eq!(attendance(&pc, &class), ["Anna 2/3", "Ben 2/3"]);
    assert_eq!(pc.column("attendance", "title")[..3], ["", "Ride", ""]);
    pc.undo(&added);
    assert_eq!(attendance(&pc, &class), ["Anna 2/2", "Ben 1/2"]);

    for (day, fault) in [(FIRST, Fault::DayIsListed), ("2999-01-01", Fault::BadDay)] {
        let fields = json!({ "class": class, "day": day, "change": ride });
        assert_eq!(pc.refusal("change_register", fields), fault);
    }
}

#[test]
fn a_day_that_was_no_lesson_leaves_the_attendance_and_keeps_its_answers() {
    let (pc, class) = two_lessons();
    pc.change_register(&class, SECOND, json!({ "type": "remove" }));
    assert_eq!(attendance(&pc, &class), ["Anna 1/1", "Ben 1/1"]);
    assert_eq!(pc.answers_of(["Anna"]), [2]);
    pc.change_register(&class, SECOND, json!({ "type": "bring-back" }));
    assert_eq!(attendance(&pc, &class), ["Anna 2/2", "Ben 1/2"]);
}

#[test]
fn two_pcs_that_correct_one_day_end_alike_with_that_day_once() {
    let (pc, class) = two_lessons();
    let other = Pc::restored(&pc.backup());
    for (pc, present) in [(&pc, "Anna"), (&other, "Ben")] {
        let ride = json!({ "type": "add", "title": "Ride", "present": [pc.learner(present)] });
        pc.change_register(&class, "2026-03-04", ride);
    }
    set(&other, &class, FIRST, "Ben", Some("absent"));
    pc.merge(&other.backup());
    other.merge(&pc.backup());
    assert_eq!(attendance(&pc, &class), ["Anna 3/3", "Ben 1/3"]);
    assert_eq!(other.table("attendance"), pc.table("attendance"));
}

#[test]
fn a_box_of_a_joined_learner_takes_the_latest_word() {
    let (pc, class) = two_lessons();
    set(&pc, &class, SECOND, "Ben", Some("present"));
    pc.join("Anna", "Ben");
    set(&pc, &class, SECOND, "Anna", Some("absent"));
    assert_eq!(attendance(&pc, &class), ["Anna 1/2"]);
}

#[test]
fn a_day_added_afterwards_is_no_absence_for_whoever_joined_since() {
    let (pc, class) = two_lessons();
    let entered_in_february = "UPDATE learners SET uid = '019c1000' || substr(uid, 9)";
    pc.database().execute(entered_in_february, []).unwrap();
    pc.call("add_learner", json!({ "name": "Zoe", "class": class }));
    let ride = json!({ "type": "add", "title": "", "present": [pc.learner("Anna")] });
    pc.change_register(&class, "2026-03-04", ride);
    assert_eq!(attendance(&pc, &class), ["Anna 3/3", "Ben 1/3", "Zoe 0/0"]);
}
