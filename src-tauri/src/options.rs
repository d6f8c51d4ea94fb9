//! The flags that both programs take.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cyclovet_app::{App, Config, Language, OnDamage, Result, Words, saved_language};

use crate::http::PhoneServer;

/// A file of this name beside the program keeps the data beside it too.
const PORTABLE_MARKER: &str = "portable.txt";

/// Takes one of `words`, which the app's types read by their JSON names.
pub(crate) fn one_of<T>(words: &[&'static str]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: serde::de::DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| serde_json::from_value::<T>(word.into()))
}

#[derive(Debug, Clone, clap::Args)]
pub(crate) struct Options {
    /// The folder that holds the data [default: the system's folder for application data]
    #[arg(long, global = true, env = "CYCLOVET_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The language [default: the saved setting, then the system's]
    #[arg(long, global = true, value_parser = one_of::<Language>(&["el", "en"]))]
    lang: Option<Language>,
}

/// The folder beside the program, if it is a portable copy.
pub(crate) fn portable_folder() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    if program.with_file_name(PORTABLE_MARKER).exists() {
        Some(program.with_file_name("data"))
    } else {
        None
    }
}

/// The local folder, not the roaming one, which a school's network may put on a share.
fn usual_folder() -> PathBuf {
    let local = dirs::data_local_dir().unwrap_or_default();
    local.join("cyclists-return")
}

impl Options {
    pub fn data_dir(&self) -> PathBuf {
        match &self.data_dir {
            Some(given) => given.clone(),
            None => portable_folder().unwrap_or_else(usual_folder),
        }
    }

    pub fn words(&self) -> Words {
        match self.lang {
            Some(language) => Words(language),
            None => Words(saved_language(&self.data_dir())),
        }
    }

    /// For work on files. It holds no room open.
    pub fn open(&self, on_damage: OnDamage) -> Result<App> {
        App::open(self.config(None, on_damage))
    }

    pub fn open_for_screens(&self, phones: Option<SocketAddr>) -> Result<Arc<App>> {
        let app = Arc::new(App::open(self.config(phones, OnDamage::SetAside))?);
        app.open_rooms(Box::new(PhoneServer::new(&app)))?;
        Ok(app)
    }

    fn config(&self, phones: Option<SocketAddr>, on_damage: OnDamage) -> Config {
        Config {
            data_dir: self.data_dir(),
            language: self.lang,
            phones,
            on_damage,
        }
    }
}
