//! The command line, as a script uses it.

mod exports;
mod help;
mod imports;
mod keeping;
mod lessons;
mod other_tools;
mod pdf;
mod playing;
mod privacy;
mod reports;
mod reviews;
mod term;
mod trouble;

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

type Row = HashMap<String, String>;

const REFUSED: i32 = 1;
const BAD_USAGE: i32 = 2;

/// What one run of the program left behind.
struct Outcome {
    exit_code: i32,
    stdout: String,
    stderr: String,
}

struct Centre {
    folder: tempfile::TempDir,
    pin: &'static str,
}

impl Centre {
    fn new() -> Centre {
        let folder = tempfile::Builder::new()
            .prefix("Κέντρο ")
            .tempdir()
            .unwrap();
        Centre { folder, pin: "" }
    }

    fn with_demo() -> Centre {
        let centre = Centre::new();
        centre.ok("demo --learners 3 --games 2 --seed 1");
        centre
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn database(&self, name: &str) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path(name)).unwrap()
    }

    /// The path of one of the automatic backups, within the centre's folder.
    fn automatic_backup(&self) -> String {
        let mut backups = std::fs::read_dir(self.path("data/backups")).unwrap();
        let name = backups.next().unwrap().unwrap().file_name();
        format!("data/backups/{}", name.display())
    }

    fn execute_sql(&self, name: &str, sql: &str) {
        self.database(name).execute_batch(sql).unwrap();
    }

    /// Whether that file, or any file under that folder, holds the text.
    fn holds(&self, name: &str, text: &str) -> bool {
        any_file_holds(&self.path(name), text)
    }

    /// Runs in the centre's folder, in English unless told otherwise.
    /// A `_` in `line` is a space within a word.
    fn run_with_input(&self, line: &str, input: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cyclovet-cli"));
        for word in line.split(' ') {
            command.arg(word.replace('_', " "));
        }
        if !line.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        let mut child = command
            .current_dir(self.folder.path())
            .env("CYCLOVET_DATA_DIR", "data")
            .env("CYCLOVET_PIN", self.pin)
            .env("TZ", "EET-2")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The program may end before it reads its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        Outcome {
            exit_code: output.status.code().unwrap(),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn run(&self, line: &str) -> Outcome {
        self.run_with_input(line, "")
    }

    #[track_caller]
    fn exits_with(&self, line: &str, exit_code: i32) -> Outcome {
        let outcome = self.run(line);
        assert_eq!(outcome.exit_code, exit_code, "{line}: {}", outcome.stderr);
        outcome
    }

    /// The output of a command that must succeed.
    #[track_caller]
    fn ok(&self, line: &str) -> String {
        self.exits_with(line, 0).stdout
    }

    /// The warnings of a command that must succeed.
    #[track_caller]
    fn warnings(&self, line: &str) -> String {
        self.exits_with(line, 0).stderr
    }

    #[track_caller]
    fn refuses(&self, line: &str, cause: &str) {
        let message = self.exits_with(line, REFUSED).stderr;
        assert!(
            message.contains(cause),
            "{line}: no “{cause}” in: {message}"
        );
    }

    #[track_caller]
    fn rows(&self, line: &str) -> Vec<Row> {
        read_rows(self.ok(line).as_bytes())
    }

    #[track_caller]
    fn column(&self, line: &str, name: &str) -> Vec<String> {
        column_of(&self.rows(line), name)
    }

    fn import_answers(&self, rows: &str) {
        let file = format!("learner,class,answered_at,card,correct\n{rows}");
        self.write("answers.csv", file);
        self.ok("answers import answers.csv");
    }
}

fn read_rows(table: &[u8]) -> Vec<Row> {
    csv::Reader::from_reader(table)
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

fn column_of(rows: &[Row], name: &str) -> Vec<String> {
    rows.iter().map(|row| row[name].clone()).collect()
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no “{part}” in: {text}");
}

fn any_file_holds(path: &Path, text: &str) -> bool {
    match std::fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| any_file_holds(&entry.unwrap().path(), text)),
        Err(_) => String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(text),
    }
}
