//! Imports and merges so large that the index of ids is set aside meanwhile.

use std::fmt::Write;
use std::ops::Range;

use cyclovet_app::Fault;

use crate::support::*;

const HEADER: &str = "answer_id,learner,answered_at,card,correct,topic,level\n";

fn rows(numbers: Range<u64>, has_ids: bool) -> String {
    let mut rows = String::new();
    for number in numbers {
        let id = if has_ids {
            number.to_string()
        } else {
            String::new()
        };
        let at = 1_700_000_000 + number;
        writeln!(rows, "{id},Learner {},{at},p1,1,first-aid,A", number % 7).unwrap();
    }
    rows
}

fn results(supervised: Option<bool>) -> ImportJob {
    let job = json!({ "type": "answers", "choices": { "supervised": supervised } });
    serde_json::from_value(job).unwrap()
}

fn import(pc: &Pc, rows: &str) -> Value {
    let report = pc.import(&results(None), &format!("{HEADER}{rows}"));
    json!({ "added": report["added"], "known": report["known"] })
}

fn count(pc: &Pc) -> i64 {
    pc.sql("SELECT count(DISTINCT uid) FROM answers")[0]
}

#[test]
fn rows_that_are_here_already_are_found_deep_in_a_large_file() {
    let pc = Pc::new();
    import(&pc, &rows(11_000..11_010, true));
    let with_a_repeat = rows(0..22_000, true) + &rows(21_500..21_501, true);
    assert_eq!(
        import(&pc, &with_a_repeat),
        json!({ "added": 21_990, "known": 11 })
    );
    assert_eq!(count(&pc), 22_000);
}

#[test]
fn a_large_import_and_merge_leave_data_that_can_be_backed_up_and_merged_again() {
    let source = Pc::new();
    let twice_on_one_day = rows(0..11_000, false) + &rows(10_500..10_501, false);
    assert_eq!(import(&source, &twice_on_one_day)["added"], 11_001);

    let target = Pc::new();
    import(&target, &rows(0..5, false));
    assert_eq!(target.merge(&source.backup())["added"]["answers"], 10_996);
    assert_eq!(source.merge(&target.backup())["added"]["answers"], 0);
    assert_eq!(target.sql::<i64>("SELECT max(id) FROM answers"), [11_001]);
    assert_eq!(import(&target, &twice_on_one_day)["added"], 0);
}

#[test]
fn a_large_preview_leaves_the_ids_guarded() {
    let pc = Pc::new();
    let mut file = pc.input(format!("{HEADER}{}", rows(0..11_000, false)).as_bytes());
    let report = pc.instructor().import(&mut file, &results(None), false);
    assert_eq!(report.unwrap().added, 11_000);
    assert_eq!(count(&pc), 0);
    let indexes = "SELECT name FROM sqlite_schema WHERE name = 'answers_by_uid'";
    assert_eq!(pc.sql::<String>(indexes).len(), 1);
}

#[test]
fn rows_of_a_large_file_are_stored_as_those_of_a_small_one() {
    let header = "learner,class,answered_at,card,chosen,correct,seconds,topic,level\n";
    let varied = |numbers: Range<u64>| {
        let row = |n: u64| {
            let (learner, class, at) = (n % 7, n % 2, 1_700_000_000 + n);
            let (card, correct, seconds) = (n % 5, n % 3 / 2, n % 11);
            format!(
                "L{learner}{class},C{class},{at},p{card},pick {n},{correct},{seconds},first-aid,A\n"
            )
        };
        format!("{header}{}", String::from_iter(numbers.map(row)))
    };
    let (at_once, in_parts) = (Pc::new(), Pc::new());
    at_once.import(&results(None), &varied(0..10_333));
    in_parts.import(&results(None), &varied(0..6_000));
    in_parts.import(&results(None), &varied(6_000..10_333));
    let stored = "SELECT json_array(uid, learner, person, class, version, option, chosen, correct,
                                    marked, mode, counts_as, at, utc_offset, millis)
                  FROM answers ORDER BY id";
    let rows = at_once.sql::<String>(stored);
    assert_eq!(rows.len(), 10_333);
    assert_eq!(rows, in_parts.sql::<String>(stored));
}

fn try_import(pc: &Pc, rows: &str) -> cyclovet_app::Result<usize> {
    let mut file = pc.input(format!("{HEADER}{rows}").as_bytes());
    let report = pc.instructor().import(&mut file, &results(None), true)?;
    Ok(report.added)
}

#[test]
fn a_large_import_that_fails_half_way_leaves_references_guarded() {
    let pc = Pc::new();
    import(&pc, &rows(0..7, false));
    let with_an_open_quote = rows(7..12_000, false) + "\"";
    assert!(try_import(&pc, &with_an_open_quote).is_err());
    assert_eq!(count(&pc), 7);

    // An erased answer leaves its import through a foreign key.
    let learner = pc.learner("Learner 0");
    pc.call("erase", json!({ "learner": learner, "backups": false }));
    assert_eq!(pc.sql::<i64>("SELECT count(*) FROM imported_answers"), [6]);
}

#[test]
fn a_large_import_is_not_kept_while_a_reference_is_broken() {
    let pc = Pc::new();
    import(&pc, &rows(0..1, false));
    let damage = "PRAGMA foreign_keys = OFF; UPDATE answers SET class = 99";
    pc.database().execute_batch(damage).unwrap();
    let error = try_import(&pc, &rows(1..11_000, false)).unwrap_err();
    assert!(matches!(error.fault(), Fault::Damaged { .. }), "{error:?}");
    assert_eq!(count(&pc), 1);
}

#[test]
fn a_table_of_unsupervised_answers_counts_as_practice() {
    let pc = Pc::new();
    pc.import(
        &results(Some(false)),
        &format!("{HEADER}{}", rows(0..1, false)),
    );
    assert_eq!(pc.column("answers", "mode"), ["practice"]);
}
