use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cyclovet_app::{
    App, Config, CsvStyle, InputFile, Instructor, OnDamage, PhoneListener, Result, ViewerId,
};
use rusqlite::types::FromSql;
use tempfile::TempDir;

use super::{Fault, ImportJob, Language, Value, json};

pub type Row = HashMap<String, String>;

/// Stands in for the shell's server. Phones call the app directly.
struct Port(Arc<AtomicBool>, Hosts);

/// The PC's addresses, the likeliest first. Nothing listens on them.
type Hosts = Arc<Mutex<Vec<IpAddr>>>;

impl PhoneListener for Port {
    fn listen(&mut self, address: SocketAddr) -> io::Result<u16> {
        self.0.store(true, Ordering::SeqCst);
        Ok(address.port())
    }

    fn stop(&mut self) {
        self.0.store(false, Ordering::SeqCst);
    }

    fn addresses(&self) -> Vec<IpAddr> {
        self.1.lock().unwrap().clone()
    }
}

/// The app on a data folder of its own.
pub struct Pc {
    pub app: App,
    viewer: ViewerId,
    is_listening: Arc<AtomicBool>,
    hosts: Hosts,
    folder: TempDir,
}

impl Pc {
    pub fn new() -> Pc {
        Pc::open(tempfile::tempdir().unwrap())
    }

    pub fn with_database(bytes: &[u8]) -> Pc {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("cyclovet.db"), bytes).unwrap();
        Pc::open(folder)
    }

    pub fn restored(backup: &[u8]) -> Pc {
        let pc = Pc::new();
        pc.restore(backup);
        pc
    }

    fn open(folder: TempDir) -> Pc {
        Pc::open_on(folder, Arc::new(Mutex::new(vec![[127, 0, 0, 1].into()])))
    }

    fn open_on(folder: TempDir, hosts: Hosts) -> Pc {
        let config = Config {
            data_dir: folder.path().to_owned(),
            language: Some(Language::En),
            phones: None,
            on_damage: OnDamage::Refuse,
        };
        let app = App::open(config).unwrap();
        let is_listening = Arc::new(AtomicBool::new(false));
        app.open_rooms(Box::new(Port(is_listening.clone(), hosts.clone())))
            .unwrap();
        Pc {
            app,
            viewer: "first screen".into(),
            is_listening,
            hosts,
            folder,
        }
    }

    pub fn restarted(self) -> Pc {
        drop(self.app);
        Pc::open_on(self.folder, self.hosts)
    }

    pub fn move_to(&self, hosts: &[&str]) {
        *self.hosts.lock().unwrap() = hosts.iter().map(|host| host.parse().unwrap()).collect();
    }

    pub fn is_listening(&self) -> bool {
        self.is_listening.load(Ordering::SeqCst)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// As another program would open it.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("cyclovet.db")).unwrap()
    }

    pub fn sql<T: FromSql>(&self, query: &str) -> Vec<T> {
        let database = self.database();
        let mut statement = database.prepare(query).unwrap();
        let rows = statement.query_map([], |row| row.get(0)).unwrap();
        rows.map(rusqlite::Result::unwrap).collect()
    }

    pub fn try_call_as(&self, viewer: &ViewerId, name: &str, mut fields: Value) -> Result<Value> {
        fields["type"] = json!(name);
        let request = serde_json::from_value(fields).map_err(cyclovet_app::Error::bad_request)?;
        let reply = self.app.handle(viewer, request)?;
        Ok(serde_json::from_str(reply.get()).unwrap())
    }

    pub fn try_call(&self, name: &str, fields: Value) -> Result<Value> {
        self.try_call_as(&self.viewer, name, fields)
    }

    pub fn call(&self, name: &str, fields: Value) -> Value {
        self.try_call(name, fields).unwrap()
    }

    pub fn call_on_second_screen(&self, name: &str, fields: Value) -> Value {
        self.try_call_as(&"second screen".into(), name, fields)
            .unwrap()
    }

    /// The fault that the request is refused with.
    pub fn refusal(&self, name: &str, fields: Value) -> Fault {
        self.try_call(name, fields).unwrap_err().fault().clone()
    }

    pub fn instructor(&self) -> Instructor<'_> {
        self.app.instructor(&self.viewer).unwrap()
    }

    pub fn download(&self, download: Value) -> Vec<u8> {
        let download = serde_json::from_value(download).unwrap();
        let mut bytes = Vec::new();
        self.instructor()
            .write(&download, CsvStyle::FILE, &mut bytes)
            .unwrap();
        bytes
    }

    pub fn download_text(&self, download: Value) -> String {
        String::from_utf8(self.download(download)).unwrap()
    }

    pub fn personal_data(&self, learner: &Value) -> Value {
        let zip = self.download(json!({ "type": "personal-data", "learner": learner }));
        let mut archive = zip::ZipArchive::new(io::Cursor::new(zip)).unwrap();
        serde_json::from_reader(archive.by_name("data.json").unwrap()).unwrap()
    }

    pub fn table_text(&self, table: &str, codes: bool) -> String {
        self.download_text(json!({
            "type": "table", "table": table, "format": "csv", "filter": {}, "codes": codes,
        }))
    }

    pub fn table(&self, table: &str) -> Vec<Row> {
        let text = self.table_text(table, false);
        let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize();
        rows.map(csv::Result::unwrap).collect()
    }

    pub fn column(&self, table: &str, column: &str) -> Vec<String> {
        self.table(table)
            .iter()
            .map(|row| row[column].clone())
            .collect()
    }

    pub fn input(&self, bytes: &[u8]) -> InputFile {
        let file = tempfile::NamedTempFile::new_in(self.folder.path()).unwrap();
        let (_, path) = file.keep().unwrap();
        std::fs::write(&path, bytes).unwrap();
        InputFile::open(&path).unwrap()
    }

    /// Returns the report.
    pub fn import(&self, job: &ImportJob, text: &str) -> Value {
        self.import_file("file.csv", job, text.as_bytes())
    }

    pub fn import_file(&self, name: &str, job: &ImportJob, bytes: &[u8]) -> Value {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        let mut input = InputFile::open(&path).unwrap();
        json!(self.instructor().import(&mut input, job, true).unwrap())
    }

    /// Returns the class's id.
    pub fn add_class(&self, class: &str, names: &[&str]) -> Value {
        let id = self.call("add_class", json!({ "name": class }));
        for name in names {
            self.call("add_learner", json!({ "name": name, "class": id }));
        }
        id
    }

    pub fn learner(&self, name: &str) -> Value {
        json!(self.instructor().learner_id(name).unwrap())
    }

    pub fn backup(&self) -> Vec<u8> {
        self.download(json!({ "type": "backup" }))
    }

    pub fn upload(&self, bytes: &[u8]) -> Value {
        use base64::prelude::{BASE64_STANDARD, Engine};
        let upload = self.call(
            "begin_upload",
            json!({ "name": "file", "size": bytes.len() }),
        );
        let base64 = BASE64_STANDARD.encode(bytes);
        self.call(
            "upload_piece",
            json!({ "upload": upload, "base64": base64 }),
        );
        json!({ "upload": upload })
    }

    pub fn restore(&self, backup: &[u8]) {
        self.call(
            "restore_from",
            json!({ "source": self.upload(backup), "keep": true }),
        );
    }

    /// Returns the report.
    pub fn merge(&self, backup: &[u8]) -> Value {
        self.call(
            "merge_from",
            json!({ "source": self.upload(backup), "keep": true }),
        )
    }

    pub fn merged_with(self, backup: &[u8]) -> Pc {
        self.merge(backup);
        self
    }
}
