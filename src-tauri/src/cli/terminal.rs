//! Talking to whoever runs the command. Without a terminal, nothing is asked and no progress is shown.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use cyclovet_app::{App, Error, Instructor, Result, Words};
use serde_json::json;

/// Control characters in a file's text must not reach the terminal. A closed stream is no reason to stop.
pub(super) fn warn(text: &str) {
    let _ = writeln!(
        io::stderr(),
        "{}",
        text.replace(|c: char| c.is_control() && c != '\n', " ")
    );
}

pub(super) fn say(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// From a terminal without an echo, or else the next line of standard input.
pub(super) fn secret(words: Words, prompt_id: &str) -> Result<String> {
    let mut line = String::new();
    let read = if io::stdin().is_terminal() {
        rpassword::prompt_password(format!("{}: ", words.get(prompt_id)))
    } else {
        io::stdin()
            .lock()
            .take(1024)
            .read_line(&mut line)
            .map(|_| line.trim_start_matches('\u{feff}').to_owned())
    };
    read.map_err(Error::reading("stdin".as_ref()))
}

pub(super) fn instructor(app: &App) -> Result<Instructor<'_>> {
    if app.has_pin() {
        match std::env::var("CYCLOVET_PIN")
            .ok()
            .filter(|pin| !pin.is_empty())
        {
            Some(pin) => app.unlock(pin)?,
            None if io::stdin().is_terminal() => app.unlock(secret(app.words(), "pin")?)?,
            None => return Err(Error::PinNeeded),
        }
    }
    app.instructor()
}

pub(super) fn confirm(words: Words, question: &str) -> Result<()> {
    if !io::stdin().is_terminal() {
        return Ok(());
    }
    warn(&format!("{question} {}", words.get("cli-yes-or-no")));
    let mut reply = String::new();
    io::stdin()
        .read_line(&mut reply)
        .map_err(Error::reading("stdin".as_ref()))?;
    if reply.trim().to_lowercase().starts_with(['y', 'ν']) {
        Ok(())
    } else {
        Err(Error::Cancelled)
    }
}

pub(super) fn with_progress<T>(app: &App, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut shown = String::new();
            while ended.recv_timeout(Duration::from_millis(500))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                shown = app.words().with(
                    "working-rows",
                    &json!({ "rows": app.rows_done().unwrap_or(0) }),
                );
                let _ = write!(io::stderr(), "\r{shown}");
            }
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(shown.chars().count()));
        });
        let value = work();
        drop(running);
        value
    })
}
