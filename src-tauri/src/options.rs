//! The flags that both programs take.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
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

#[derive(Debug, Clone, Default, Parser)]
pub(crate) struct Options {
    #[arg(long, global = true, env = "CYCLOVET_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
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
    /// Looked for ahead of the other arguments, since the help about those needs the language.
    pub fn of_this_run() -> Options {
        let mut arguments = std::env::args_os();
        let mut own: Vec<OsString> = arguments.next().into_iter().collect();
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy().into_owned();
            let flag = text.split('=').next().unwrap_or_default();
            if ["--lang", "--data-dir"].contains(&flag) {
                own.push(argument);
                if flag == text {
                    own.extend(arguments.next());
                }
            }
        }
        Options::try_parse_from(own).unwrap_or_default()
    }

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
