use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Db;
use crate::Result;

/// What belongs to the data and so travels in a backup. What belongs to the PC is in `pc.rs`.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Setting {
    Centre,
    LastClass,
    OpenTest,
    /// The hash of the built-in cards that were last installed.
    Shipped,
    Calibration,
}

impl Setting {
    fn name(self) -> &'static str {
        match self {
            Setting::Centre => "centre",
            Setting::LastClass => "last-class",
            Setting::OpenTest => "open-test",
            Setting::Shipped => "shipped",
            Setting::Calibration => "calibration",
        }
    }
}

impl Db<'_> {
    /// An unreadable value counts as unset.
    pub fn setting<T: DeserializeOwned>(self, setting: Setting) -> Result<Option<T>> {
        let value = self.one(
            "SELECT value FROM settings WHERE name = ?",
            [setting.name()],
            |row| Ok(super::json_at(row, 0).ok()),
        )?;
        Ok(value.flatten())
    }

    pub fn set_setting(self, setting: Setting, value: &impl Serialize) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO settings VALUES (?, ?)",
            params![setting.name(), serde_json::to_string(value)?],
        )?;
        Ok(())
    }
}
