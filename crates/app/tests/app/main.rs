mod card_standard;
mod generated;
mod lessons;
mod merging;
mod messages;
mod pin;

use std::sync::Arc;

use cyclovet_app::{App, Config, CsvStyle, ImportJob, Input, Language, OnDamage, Result};
use serde_json::{Value, json};

/// The app on a data folder of its own.
struct Pc {
    app: Arc<App>,
    folder: tempfile::TempDir,
}

impl Pc {
    fn new() -> Pc {
        Pc::open(tempfile::tempdir().unwrap())
    }

    fn open(folder: tempfile::TempDir) -> Pc {
        let config = Config {
            data_dir: folder.path().join("data"),
            language: Some(Language::En),
            phones: None,
            on_damage: OnDamage::Refuse,
        };
        Pc {
            app: Arc::new(App::open(config).unwrap()),
            folder,
        }
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("data/cyclovet.db")).unwrap()
    }

    fn try_call(&self, name: &str, mut fields: Value) -> Result<Value> {
        fields["type"] = json!(name);
        self.app.handle(serde_json::from_value(fields)?)
    }

    fn call(&self, name: &str, fields: Value) -> Value {
        self.try_call(name, fields).unwrap()
    }

    fn download(&self, download: Value) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.app
            .instructor()
            .unwrap()
            .write(
                &serde_json::from_value(download).unwrap(),
                CsvStyle::FILE,
                &mut bytes,
            )
            .unwrap();
        bytes
    }

    fn input(&self, bytes: &[u8]) -> Input {
        let file = tempfile::NamedTempFile::new_in(self.folder.path())
            .unwrap()
            .keep()
            .unwrap()
            .1;
        std::fs::write(&file, bytes).unwrap();
        Input::open(&file).unwrap()
    }

    fn import(&self, job: &ImportJob, text: &str) {
        self.app
            .instructor()
            .unwrap()
            .import(&mut self.input(text.as_bytes()), job, true)
            .unwrap();
    }
}
