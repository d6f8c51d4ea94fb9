//! Hands-on tasks and marks.

use crate::support::*;

fn class_of_two() -> (Pc, Value) {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna Alexiou", "Ben"]);
    (pc, class)
}

fn grid(pc: &Pc, class: &Value) -> Value {
    pc.call("hands_on", json!({ "class": class, "sample": false }))
}

fn marks(pc: &Pc) -> Vec<String> {
    let rows = pc.table("practical").into_iter();
    rows.map(|row| {
        format!(
            "{} {} {} {}",
            row["learner"], row["task_id"], row["mark"], row["latest"]
        )
    })
    .collect()
}

#[test]
fn twelve_tasks_ship_in_both_languages_with_things_to_watch_for() {
    let (pc, class) = class_of_two();
    let tasks = grid(&pc, &class)["tasks"].clone();
    assert_eq!(tasks.as_array().unwrap().len(), 12);
    for task in tasks.as_array().unwrap() {
        let [greek, english] =
            ["el", "en"].map(|language| task["text"][language]["watch"].as_array().unwrap().len());
        assert!((3..=5).contains(&greek), "{task}");
        assert_eq!(greek, english, "{task}");
    }
}

#[test]
fn the_latest_mark_by_its_date_counts_and_the_earlier_ones_are_kept() {
    let (pc, _) = class_of_two();
    pc.mark("Ben", "gears", "with-help", 8, "");
    pc.mark("Ben", "gears", "on-their-own", 8, "");
    let repeated = pc.mark("Ben", "gears", "on-their-own", 8, "");
    assert_eq!(repeated["change"], Value::Null);
    pc.mark("Ben", "gears", "not-yet", 1, "typed in late");
    assert_eq!(
        marks(&pc),
        [
            "Ben gears not-yet 0",
            "Ben gears with-help 0",
            "Ben gears on-their-own 1"
        ]
    );

    let page = pc.call(
        "learner_page",
        json!({ "filter": {}, "learner": pc.learner("Ben") }),
    );
    assert_eq!(each(&page["tasks"], "/grade"), ["on-their-own"]);
    let filter = json!({ "to": "2026-03-07" });
    let page = pc.call(
        "learner_page",
        json!({ "filter": filter, "learner": pc.learner("Ben") }),
    );
    assert_eq!(each(&page["tasks"], "/note"), ["typed in late"]);
}

#[test]
fn a_mark_changes_no_estimate_and_no_attendance() {
    let (pc, _) = class_of_two();
    pc.import(
        &results_job(),
        "learner,class,date,card,correct\nBen,A1,1/3/2026,cpr-aed-01,0",
    );
    let figures = || ["topics", "learners", "attendance"].map(|table| pc.table(table));
    let before = figures();
    pc.mark("Ben", "cpr-aed", "on-their-own", 2, "");
    assert_eq!(figures(), before);
}

#[test]
fn giving_and_taking_back_a_mark_can_be_undone_and_both_reach_another_pc() {
    let (pc, _) = class_of_two();
    let other = Pc::restored(&pc.backup());
    pc.mark("Ben", "gears", "not-yet", 1, "");
    let slip = pc.mark("Ben", "gears", "on-their-own", 2, "");
    other.mark("Anna Alexiou", "puncture", "with-help", 1, "");
    other.merge(&pc.backup());
    pc.undo(&slip);
    other.merge(&pc.backup());
    pc.merge(&other.backup());
    let expected = ["Anna Alexiou puncture with-help 1", "Ben gears not-yet 1"];
    assert_eq!(marks(&pc), expected);
    assert_eq!(marks(&other), expected);

    let taken = pc.call(
        "withdraw_mark",
        json!({ "mark": pc.column("practical", "mark_id")[0] }),
    );
    assert_eq!(marks(&pc), expected[1..]);
    pc.undo(&taken);
    assert_eq!(marks(&pc), expected);
}

#[test]
fn marks_follow_a_join_and_its_undoing() {
    let (pc, _) = class_of_two();
    pc.mark("Ben", "gears", "not-yet", 1, "");
    pc.mark("Anna Alexiou", "gears", "with-help", 2, "");
    let joined = pc.join("Ben", "Anna Alexiou");
    assert_eq!(marks(&pc), ["Ben gears not-yet 0", "Ben gears with-help 1"]);
    pc.undo(&joined);
    assert_eq!(
        marks(&pc),
        ["Anna Alexiou gears with-help 1", "Ben gears not-yet 1"]
    );
}

#[test]
fn erasing_takes_a_name_out_of_the_notes_on_others_and_codes_hide_the_notes() {
    let (pc, _) = class_of_two();
    pc.mark("Ben", "lead-group", "not-yet", 1, "Left Alexiou behind");
    assert!(!pc.table_text("practical", true).contains("Alexiou"));
    assert!(
        !pc.table_text("practical", true)
            .contains("Made-up assessor")
    );
    pc.call(
        "erase",
        json!({ "learner": pc.learner("Anna Alexiou"), "backups": false }),
    );
    assert_eq!(pc.column("practical", "note"), ["Left … behind"]);
}

#[test]
fn a_learner_with_a_mark_outlasts_the_undoing_of_the_list_that_brought_them() {
    let pc = Pc::new();
    let job = ImportJob::Learners {
        class: Some("A1".into()),
        usual_class: None,
        columns: None,
    };
    let imported = pc.import(&job, "Anna\nBen");
    pc.mark("Ben", "gears", "not-yet", 1, "");
    pc.undo(&imported);
    assert_eq!(pc.column("learners", "learner"), ["Ben"]);
}

#[test]
fn a_grid_full_of_marks_pushes_no_other_change_out_of_the_list() {
    let (pc, _) = class_of_two();
    let renamed = pc.change_learner(&pc.learner("Anna Alexiou"), json!({ "rename": "Anna" }));
    for number in 0..205 {
        pc.mark("Ben", "gears", "not-yet", 1, &number.to_string());
    }
    assert_eq!(pc.recent_changes().len(), 201);
    pc.undo(&renamed);
}

#[test]
fn a_centre_rewords_adds_and_puts_away_tasks_and_their_marks_stay() {
    let (pc, class) = class_of_two();
    let text = |name: &str| json!({ "el": { "name": name, "watch": ["Ένα", " "] }, "en": { "name": "", "watch": [""] } });
    let change = |change: Value| pc.call("change_task", json!({ "change": change }));
    let reworded = change(json!({ "reword": ["gears", text("Ταχύτητες")] }));
    change(json!({ "add": text("=Τρέιλερ") }));
    let own = grid(&pc, &class)["tasks"][12].clone();
    assert_eq!(own["text"]["el"]["watch"], json!(["Ένα"]));
    pc.mark("Ben", "gears", "not-yet", 1, "");
    pc.mark("Ben", own["id"].as_str().unwrap(), "not-yet", 2, "");
    change(json!({ "retire": [own["id"], true] }));

    let other = Pc::new().merged_with(&pc.backup());
    assert_eq!(
        other.column("practical", "task"),
        ["Ταχύτητες", "'=Τρέιλερ"]
    );
    assert_eq!(
        each(&grid(&other, &class)["retired"], "/text/el/name"),
        ["=Τρέιλερ"]
    );
    pc.undo(&reworded);
    assert_eq!(pc.column("practical", "task")[0], "Changing gear");
    let unnamed = json!({ "change": { "add": text(" ") } });
    assert_eq!(pc.refusal("change_task", unnamed), Fault::EmptyName);
}

#[test]
fn a_mark_needs_a_known_task_and_a_day_that_has_come() {
    let (pc, _) = class_of_two();
    for (task, day, fault) in [
        ("gears", "2999-01-01", "bad-day"),
        ("gears", "0026-03-01", "bad-day"),
        ("juggling", "2026-03-01", "gone"),
    ] {
        let mark =
            json!({ "task": task, "grade": "not-yet", "day": day, "assessor": "", "note": "" });
        let fields = json!({ "learner": pc.learner("Ben"), "mark": mark });
        assert_eq!(pc.refusal("give_mark", fields).id(), fault);
    }
}

#[test]
fn of_two_marks_of_one_day_on_two_pcs_the_later_counts_whatever_else_was_marked() {
    let (pc, _) = class_of_two();
    let other = Pc::restored(&pc.backup());
    pc.mark("Ben", "puncture", "not-yet", 1, "");
    pc.mark("Ben", "gears", "on-their-own", 2, "");
    other.mark("Ben", "gears", "not-yet", 2, "");
    assert_eq!(
        marks(&pc.merged_with(&other.backup()))[2],
        "Ben gears not-yet 1"
    );
}
