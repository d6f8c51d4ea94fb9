//! Makes a variant of `Message` for each id in the message files, so that a wrong id does not
//! compile.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn message_ids() -> Result<Vec<String>, Box<dyn Error>> {
    let mut ids = Vec::new();
    for file in fs::read_dir("messages/en")? {
        for line in fs::read_to_string(file?.path())?.lines() {
            if line.starts_with(char::is_alphabetic)
                && let Some((id, _)) = line.split_once(" =")
            {
                ids.push(id.to_owned());
            }
        }
    }
    ids.sort();
    Ok(ids)
}

fn variant_name(id: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    id.split('-').map(capitalised).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` does not tell Cargo which files it read.
    println!("cargo::rerun-if-changed=../../decks");
    println!("cargo::rerun-if-changed=messages");

    let ids = message_ids()?;
    let mut code = String::from("#[derive(Debug, Clone, Copy)]\npub enum Message {\n");
    for id in &ids {
        writeln!(code, "    {},", variant_name(id))?;
    }
    writeln!(code, "}}\n\npub(crate) static IDS: &[&str] = &{ids:?};")?;
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("message.rs"), code)?;
    Ok(())
}
