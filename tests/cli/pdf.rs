//! Reports are read back with Poppler.
#![cfg(unix)]

use super::*;

const FORM_FEED: char = '\u{c}';

/// The text of each page of the PDF that the command writes.
pub fn pages(centre: &Centre, line: &str) -> Vec<String> {
    centre.ok(&format!("{line} --output r.pdf"));
    let output = Command::new("pdftotext")
        .arg(centre.path("r.pdf"))
        .arg("-")
        .output()
        .unwrap();
    String::from_utf8(output.stdout)
        .unwrap()
        .split_terminator(FORM_FEED)
        .map(|page| page.replace('\n', " "))
        .collect()
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "“{part}” in: {text}");
}
