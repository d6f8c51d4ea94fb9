//! The parts of the crate import in one direction: `lib.rs` lists them in groups, from the bottom up.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn all_code(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| all_code(&entry.unwrap().path()))
            .collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}

/// Each part with the number of its group.
fn layers() -> HashMap<String, usize> {
    let root = all_code(&source_folder().join("lib.rs")).replace('\r', "");
    let mut layers = HashMap::new();
    for (layer, group) in root.split("\n\n").enumerate() {
        for part in group.lines().filter_map(|line| line.strip_prefix("mod ")) {
            layers.insert(part.trim_end_matches(';').to_owned(), layer);
        }
    }
    layers
}

/// The names that follow `crate::` or `crate::{` in a part's code.
fn imports_of(part: &str) -> BTreeSet<String> {
    let path = source_folder().join(part);
    let code = all_code(&path) + &all_code(&path.with_extension("rs"));
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = BTreeSet::new();
    for rest in code.split("crate::").skip(1) {
        let paths = match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        };
        for path in paths {
            names.insert(
                path.trim_start()
                    .chars()
                    .take_while(|&c| is_in_name(c))
                    .collect(),
            );
        }
    }
    names.remove(part);
    names.remove("");
    names
}

#[test]
fn each_part_imports_only_from_the_groups_below_it() {
    let layers = layers();
    assert!(
        imports_of("classroom").contains("store"),
        "imports are found"
    );
    for (part, layer) in &layers {
        for import in imports_of(part) {
            let is_below = layers.get(&import).is_some_and(|other| other < layer);
            assert!(is_below, "{part} imports {import}");
        }
    }
}

#[test]
fn only_the_store_holds_sql() {
    for part in layers().into_keys().filter(|part| part != "store") {
        let path = source_folder().join(&part);
        let code = all_code(&path) + &all_code(&path.with_extension("rs"));
        assert!(!code.contains("SELECT "), "{part}");
    }
}
