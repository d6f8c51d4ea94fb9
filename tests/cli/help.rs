//! The help, of every command and flag.

use super::*;

fn is_greek(text: &str) -> bool {
    text.contains(|letter| ('α'..='ω').contains(&letter))
}

/// Returns how many commands it looked at.
fn assert_all_in_greek(centre: &Centre, command: &str) -> usize {
    let help = centre.ok(&format!("--lang el {command}--help"));
    let mut count = 1;
    // A long flag's help may stand on the line below it.
    for entry in help
        .replace("\n          ", " ")
        .lines()
        .filter(|line| !line.is_empty())
    {
        assert!(is_greek(entry), "{command}: {entry}");
    }
    let (_, commands) = help.split_once("Εντολές:\n").unwrap_or_default();
    for line in commands.lines().take_while(|line| !line.is_empty()) {
        let name = line.split_whitespace().next().unwrap();
        if name != "help" {
            count += assert_all_in_greek(centre, &format!("{command}{name} "));
        }
    }
    count
}

#[test]
fn every_line_of_every_commands_help_is_in_greek() {
    let count = assert_all_in_greek(&Centre::new(), "");
    assert!(count > 25, "{count}");
}

#[test]
fn the_help_in_english_has_no_greek_and_makes_no_data_folder() {
    let centre = Centre::new();
    let help = centre.ok("answers import --help");
    assert_contains(&help, "--date <DATE>");
    assert!(!is_greek(&help), "{help}");
    assert!(!centre.path("data").exists());
}
