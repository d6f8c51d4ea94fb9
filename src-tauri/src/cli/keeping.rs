//! The commands that keep data safe, or erase it.

use cyclovet_app::{App, Input, Instructor, Result};
use serde_json::json;

use super::arguments::Transfer;
use super::terminal::{confirm, say, warn};

fn described(app: Instructor<'_>, id: &str, contents: impl serde::Serialize) -> String {
    app.words().with(
        id,
        &json!({ "contents": app.words().with("contents", &json!(contents)) }),
    )
}

pub(super) fn restore(app: Instructor<'_>, Transfer { file, dry_run }: &Transfer) -> Result<()> {
    let mut input = Input::open(file)?;
    if !dry_run {
        confirm(app.words(), &app.words().get("restore-warning"))?;
    }
    let report = app.restore(&mut input, !dry_run)?;
    say(&described(
        app,
        if *dry_run {
            "restore-holds"
        } else {
            "restore-done"
        },
        report.holds,
    ))?;
    report.undo.map_or(Ok(()), |file| {
        say(&app
            .words()
            .with("cli-restore-undo", &json!({ "file": file })))
    })
}

pub(super) fn merge(app: Instructor<'_>, Transfer { file, dry_run }: &Transfer) -> Result<()> {
    let (words, report) = (app.words(), app.merge(&mut Input::open(file)?, !dry_run)?);
    if !report.erased.is_empty() {
        warn(&words.with(
            "merge-erased",
            &json!({ "names": report.erased.join(", ") }),
        ));
    }
    if !report.namesakes.is_empty() {
        warn(&words.with(
            "cli-merge-namesakes",
            &json!({ "names": report.namesakes.join(", ") }),
        ));
    }
    super::warn_of_failed_backup(app);
    say(&described(
        app,
        if *dry_run { "merge-adds" } else { "merge-done" },
        report.added,
    ))
}

pub(super) fn check(app: Instructor<'_>) -> Result<()> {
    say(&described(app, "check-done", app.check()?))
}

pub(super) fn erase(app: Instructor<'_>, name: &str, backups: bool) -> Result<()> {
    let (words, learner) = (app.words(), app.learner_id(name)?);
    confirm(
        words,
        &words.with("erase-question", &json!({ "name": name })),
    )?;
    let remaining = app.erase(learner, backups)?.remaining;
    if !remaining.is_empty() {
        warn(&format!(
            "{}\n{}",
            words.get("erase-remaining"),
            remaining.join("\n")
        ));
    }
    warn(&words.get("erase-out-of-reach"));
    say(&words.get("erase-done"))
}

pub(super) fn show_recovery_code(app: &App, code: &str) -> Result<()> {
    warn(&app.words().get("pin-recovery-note"));
    say(code)
}
