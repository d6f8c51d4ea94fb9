//! The compiler and svelte-check refuse an unknown message id. These check what they cannot.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

fn read_all(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    match std::fs::read_dir(&path) {
        Ok(entries) => entries
            .map(|entry| read_all(entry.unwrap().path()))
            .collect(),
        Err(_) => std::fs::read_to_string(path).unwrap() + "\n",
    }
}

/// Each id with the arguments that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let text = read_all(format!("messages/{language}"));
    assert!(fluent_bundle::FluentResource::try_new(text.clone()).is_ok());
    let first_word = |text: &str| text.split(' ').next().unwrap().to_owned();
    let mut messages = BTreeMap::new();
    for entry in text.replace("\n ", " ").lines() {
        if entry.starts_with(char::is_alphabetic) {
            let arguments = entry.split("{ $").skip(1).map(first_word).collect();
            let earlier = messages.insert(first_word(entry), arguments);
            assert_eq!(earlier, None, "twice: {entry}");
        }
    }
    messages
}

/// The variants of an enum in a source file, in kebab case.
fn variants(file: &str, name: &str) -> Vec<String> {
    let source = read_all(file);
    let (_, rest) = source.split_once(&format!("enum {name} {{")).unwrap();
    let (body, _) = rest.split_once("\n}").unwrap();
    let mut variants = Vec::new();
    for line in body.lines().filter_map(|line| line.strip_prefix("    ")) {
        if !line.starts_with(char::is_uppercase) {
            continue;
        }
        let mut kebab = String::new();
        for letter in line.chars().take_while(|c| c.is_alphabetic()) {
            if letter.is_uppercase() && !kebab.is_empty() {
                kebab.push('-');
            }
            kebab.push(letter.to_ascii_lowercase());
        }
        variants.push(kebab);
    }
    variants
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    assert_eq!(messages("el"), messages("en"));
}

#[test]
fn every_variant_that_is_worded_by_its_name_has_its_message() {
    // These two are worded by their cause.
    let by_cause = ["error-refused", "error-file"];
    let known = messages("en");
    for (family, file, name) in [
        ("error", "src/error/fault.rs", "Fault"),
        ("work", "src/error/mod.rs", "Work"),
        ("change", "src/changes/deed.rs", "Deed"),
        ("mode", "src/mode.rs", "Mode"),
        ("cause", "../formats/src/problem.rs", "Cause"),
        ("verdict", "../stats/src/model.rs", "Verdict"),
    ] {
        let variants = variants(file, name);
        assert!(variants.len() > 3, "{name}");
        for variant in variants {
            let id = format!("{family}-{variant}");
            assert!(
                known.contains_key(&id) || by_cause.contains(&id.as_str()),
                "{id}"
            );
        }
    }
}

#[test]
fn only_the_command_lines_messages_name_a_flag() {
    let text = read_all("messages").replace("\n ", " ");
    let mut naming = text.lines().filter(|entry| entry.contains("--")).peekable();
    assert!(naming.peek().is_some());
    for entry in naming {
        assert!(
            entry.starts_with("cli-") || entry.starts_with("usage-"),
            "{entry}"
        );
    }
}

/// A name often ends in an initial, which brings its own stop.
#[test]
fn no_full_stop_follows_a_name() {
    for line in read_all("messages").lines() {
        for argument in ["name", "names", "one", "other"] {
            assert!(!line.contains(&format!("{{ ${argument} }}.")), "{line}");
        }
    }
}
