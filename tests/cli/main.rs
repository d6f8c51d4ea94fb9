//! The command line, as a script uses it.

mod exports;
mod imports;
mod keeping;
mod playing;
mod privacy;
mod reports;

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

type Row = HashMap<String, String>;

struct Centre {
    folder: tempfile::TempDir,
    pin: &'static str,
}

impl Centre {
    fn new() -> Centre {
        Centre {
            folder: tempfile::Builder::new()
                .prefix("Κέντρο ")
                .tempdir()
                .unwrap(),
            pin: "",
        }
    }

    fn with_demo() -> Centre {
        let centre = Centre::new();
        centre.ok("demo --learners 3 --games 2 --seed 1");
        centre
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Centre {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn database(&self, name: &str) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path(name)).unwrap()
    }

    /// Runs in the centre's folder, in English unless told otherwise. A `_` in `line` is a space within a word.
    fn run(&self, line: &str, input: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cyclovet-cli"));
        command
            .args(line.split(' ').map(|word| word.replace('_', " ")))
            .args(["--lang", "en"].iter().filter(|_| !line.contains("--lang")));
        command
            .current_dir(self.folder.path())
            .env("CYCLOVET_DATA_DIR", "data")
            .env("CYCLOVET_PIN", self.pin)
            .env("TZ", "EET-2");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8_lossy(&output.stdout).into(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }

    fn ok(&self, line: &str) -> String {
        let (code, out, err) = self.run(line, "");
        assert_eq!(code, 0, "{line}: {err}");
        out
    }

    fn refuses(&self, line: &str, cause: &str) {
        let (code, _, err) = self.run(line, "");
        assert!(
            code == 1 && err.contains(cause),
            "{line}: exit {code}: {err}"
        );
    }

    fn rows(&self, line: &str) -> Vec<Row> {
        csv::Reader::from_reader(self.ok(line).as_bytes())
            .deserialize()
            .map(Result::unwrap)
            .collect()
    }

    fn column(&self, line: &str, name: &str) -> Vec<String> {
        self.rows(line)
            .into_iter()
            .map(|row| row[name].clone())
            .collect()
    }

    fn import_answers(&self, rows: &str) -> &Centre {
        self.write(
            "answers.csv",
            format!("learner,class,answered_at,card,correct\n{rows}"),
        )
        .ok("answers import answers.csv");
        self
    }
}

fn any_file_holds(path: &Path, text: &str) -> bool {
    match std::fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| any_file_holds(&entry.unwrap().path(), text)),
        Err(_) => String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(text),
    }
}
