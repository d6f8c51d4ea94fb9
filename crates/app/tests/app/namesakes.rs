//! Two people of one name, in any import.

use crate::support::*;

const LIST: &str =
    "Ονοματεπώνυμο;Πατρώνυμο;Αρ. Μητρώου\nΝίκος Λα;Γεώργιος;0501\nΝίκος Λα;Ηλίας;502";

fn import_list(pc: &Pc, text: &str) -> Value {
    let job = ImportJob::Learners {
        class: Some("A1".into()),
        usual_class: None,
        columns: None,
    };
    pc.import(&job, text)
}

#[test]
fn any_detail_parts_them_and_a_second_import_in_another_order_adds_nobody() {
    for (title, one, other) in [
        ("Πατρώνυμο", "Γεώργιος", "Ηλίας"),
        ("Α.Μ.", "501", "502"),
        ("Email address", "a@example.org", "b@example.org"),
        ("learner_id", "7", "8"),
    ] {
        let pc = Pc::new();
        let list = |first, second| format!("Name;{title}\nΝίκος Λα;{first}\nΝίκος Λα;{second}");
        let report = import_list(&pc, &list(one, other));
        assert_eq!(report["added"], 2, "{title}");
        assert_tells(&report["warnings"], "beside a namesake");
        assert_eq!(import_list(&pc, &list(other, one))["added"], 0, "{title}");
    }
}

#[test]
fn a_later_list_adds_another_number_but_not_another_address_or_spelling() {
    let pc = Pc::new();
    import_list(&pc, "Name;Πατρώνυμο;Email\nΝίκος Λα;Γεώργιος;a@example.org");
    let again = "Name;Όνομα πατρός;Email;ΑΜ\nΛΑ ΝΙΚΟΣ;ΓΕΩΡΓΙΟΥ;b@example.org;501";
    assert_eq!(import_list(&pc, again)["added"], 0);
    assert_eq!(import_list(&pc, "Name;ΑΜ\nΝίκος Λα;502")["added"], 1);
}

#[test]
fn results_reach_the_right_one_also_on_another_pc_and_under_a_longer_name() {
    let office = Pc::new();
    import_list(&office, LIST);
    let ids = office.column("learners", "learner_id");
    office.change_learner(&json!(ids[1]), json!({ "rename": "Νίκος Η. Λα" }));
    let pc = Pc::new().merged_with(&office.backup());
    let answer = |number| {
        format!(
            "learner,register number,date,card,correct\nΝίκος Λα,{number},2/3/2026,cpr-aed-01,1"
        )
    };
    for number in [502, 501, 502] {
        pc.import(&results_job(), &answer(number));
    }
    assert_eq!(
        pc.column("answers", "learner_id"),
        [ids[1].as_str(), ids[0].as_str()]
    );
}

#[test]
fn a_result_that_fits_both_is_left_out() {
    let pc = Pc::new();
    import_list(&pc, LIST);
    let report = pc.import(
        &results_job(),
        "learner,date,card,correct\nΝίκος Λα,2/3/2026,cpr-aed-01,1",
    );
    assert_tells(&report["skipped"], "More than one learner");
}

#[test]
fn they_are_not_offered_for_joining_and_come_back_apart_after_an_undo() {
    let pc = Pc::new();
    let report = import_list(&pc, LIST);
    let ids = pc.column("learners", "learner_id");
    assert_eq!(
        pc.call("people", json!({ "class": report["class"] }))["namesakes"],
        json!([])
    );
    pc.undo(&report);
    import_list(&pc, "Name;Πατρώνυμο\nΝίκος Λα;Ηλία");
    assert_eq!(pc.column("learners", "learner_id"), [ids[1].as_str()]);
}

#[test]
fn the_details_are_in_a_learners_own_data_and_go_when_they_are_erased() {
    let pc = Pc::new();
    import_list(&pc, LIST);
    let first = json!(pc.column("learners", "learner_id")[0]);
    assert_tells(&pc.personal_data(&first), "Γεώργιος");
    pc.call("erase", json!({ "learner": first, "backups": false }));
    let left: Vec<String> = pc.sql("SELECT value FROM edits UNION SELECT after FROM change_steps");
    assert!(left.concat().contains("Ηλίας"));
    assert!(!left.concat().contains("Γεώργιος"));
}
