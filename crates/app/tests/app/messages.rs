use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

fn read_all(folder: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    match std::fs::read_dir(&path) {
        Ok(entries) => entries
            .map(|entry| read_all(entry.unwrap().path().to_str().unwrap()))
            .collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default() + "\n",
    }
}

/// Each id with the arguments that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let text = read_all(&format!("messages/{language}"));
    assert!(fluent_bundle::FluentResource::try_new(text.clone()).is_ok());
    let mut messages = BTreeMap::new();
    for entry in text
        .replace("\n ", " ")
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
    {
        let arguments = entry
            .split("{ $")
            .skip(1)
            .map(|rest| rest.split(' ').next().unwrap().to_owned())
            .collect();
        assert!(
            messages
                .insert(entry.split(' ').next().unwrap().to_owned(), arguments)
                .is_none(),
            "twice: {entry}"
        );
    }
    messages
}

/// The variants of the first enum in a file, as kebab-case ids.
fn variants(file: &str, prefix: &str) -> Vec<String> {
    let source = read_all(file);
    let body = source
        .split_once("pub enum")
        .unwrap()
        .1
        .split_once("\n}")
        .unwrap()
        .0;
    let names = body
        .lines()
        .filter_map(|line| line.strip_prefix("    "))
        .filter(|line| line.starts_with(char::is_uppercase));
    let kebab = |name: &str| {
        name.chars()
            .take_while(|c| c.is_alphabetic())
            .map(|c| {
                if c.is_uppercase() {
                    format!("-{c}")
                } else {
                    c.into()
                }
            })
            .collect::<String>()
    };
    names
        .map(|name| format!("{prefix}{}", kebab(name).to_lowercase()))
        .collect()
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    assert_eq!(messages("el"), messages("en"));
}

#[test]
fn every_error_cause_and_named_message_is_worded() {
    let source = read_all("src") + &read_all("../../src-tauri/src") + &read_all("../../ui/src");
    let calls = [
        ("{t('", '\''),
        (" t('", '\''),
        ("words.get(\"", '"'),
        ("words.with(\"", '"'),
        ("words().get(\"", '"'),
        ("words().with(\"", '"'),
    ];
    let mut wanted: Vec<String> = calls
        .iter()
        .flat_map(|(call, end)| {
            source
                .split(call)
                .skip(1)
                .map(|rest| rest.split(*end).next().unwrap().into())
        })
        .collect();
    wanted.extend(
        variants("src/error.rs", "error")
            .into_iter()
            .filter(|id| !["error-refused", "error-file"].contains(&id.as_str())),
    );
    wanted.extend(variants("../formats/src/problem.rs", "cause"));
    assert!(wanted.len() > 400);
    let known = messages("en");
    wanted.retain(|id| !known.contains_key(id));
    assert_eq!(wanted, [""; 0]);
}

/// A name often ends in an initial, which brings its own stop.
#[test]
fn no_full_stop_follows_a_name() {
    let text = read_all("messages");
    let names = ["name", "names", "one", "other"].map(|argument| format!("{{ ${argument} }}."));
    let doubled: Vec<_> = text
        .lines()
        .filter(|line| names.iter().any(|name| line.contains(name)))
        .collect();
    assert_eq!(doubled, [""; 0]);
}
