//! Talking to whoever runs the command. Without a terminal, nothing is asked and no progress is
//! shown.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use cyclovet_app::{App, Error, Fault, Instructor, Message, Result, ViewerId, Words};
use serde_json::json;

const LONGEST_REPLY: u64 = 1024;
const PROGRESS_EVERY: Duration = Duration::from_millis(500);

/// Control characters in a file's text must not reach the terminal. A closed stream is no reason to
/// stop.
pub(super) fn warn(text: &str) {
    let harmless = text.replace(|c: char| c.is_control() && c != '\n', " ");
    let _ = writeln!(io::stderr(), "{harmless}");
}

pub(super) fn say(text: &str) -> Result<()> {
    writeln!(io::stdout(), "{text}").map_err(Error::output)
}

fn read_line() -> io::Result<String> {
    let mut line = String::new();
    io::stdin()
        .lock()
        .take(LONGEST_REPLY)
        .read_line(&mut line)?;
    Ok(line.trim_start_matches('\u{feff}').to_owned())
}

/// From a terminal without an echo, or else the next line of standard input.
pub(super) fn secret(words: Words, prompt: Message) -> Result<String> {
    let read = if is_watched() {
        rpassword::prompt_password(format!("{}: ", words.get(prompt)))
    } else {
        read_line()
    };
    read.map_err(Error::reading("stdin".as_ref()))
}

pub(super) fn instructor<'a>(app: &'a App, viewer: &'a ViewerId) -> Result<Instructor<'a>> {
    if app.has_pin() {
        let pin = match std::env::var("CYCLOVET_PIN") {
            Ok(pin) if !pin.is_empty() => pin,
            _ if is_watched() => secret(app.words(), Message::Pin)?,
            _ => return Err(Fault::PinNeeded.into()),
        };
        app.unlock(viewer, &pin)?;
    }
    app.instructor(viewer)
}

pub(super) fn confirm(words: Words, question: &str) -> Result<()> {
    if is_watched() && !agrees(&format!("{question} {}", words.get(Message::CliYesOrNo)))? {
        return Err(Fault::Cancelled.into());
    }
    Ok(())
}

pub(super) fn is_watched() -> bool {
    io::stdin().is_terminal()
}

pub(super) fn agrees(question: &str) -> Result<bool> {
    warn(question);
    let reply = read_line().map_err(Error::reading("stdin".as_ref()))?;
    Ok(reply.trim().to_lowercase().starts_with(['y', 'ν']))
}

pub(super) fn with_progress<T>(app: &App, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut shown = String::new();
            while ended.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout) {
                let rows = json!({ "rows": app.rows_done() });
                shown = app.words().with(Message::WorkingRows, &rows);
                let _ = write!(io::stderr(), "\r{shown}");
            }
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(shown.chars().count()));
        });
        let value = work();
        drop(running);
        value
    })
}
