use rusqlite::params;

use super::Db;
use crate::Result;

impl Db<'_> {
    /// The room's code and whether its door is open. `new_code` serves if the room is new.
    pub fn enter_room(self, activity: &str, new_code: &str) -> Result<(String, bool)> {
        self.run(
            "INSERT OR IGNORE INTO rooms VALUES (?, ?, 1)",
            [activity, new_code],
        )?;
        let room = self.one(
            "SELECT code, door_open FROM rooms WHERE activity = ?",
            [activity],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )?;
        Ok(room.unwrap_or_default())
    }

    pub fn set_door(self, activity: &str, open: bool) -> Result<()> {
        self.run(
            "UPDATE rooms SET door_open = ? WHERE activity = ?",
            params![open, activity],
        )
        .map(drop)
    }

    /// Each token with its learner.
    pub fn phones(self, activity: &str) -> Result<Vec<(String, String)>> {
        self.all(
            "SELECT token, learner FROM phones WHERE activity = ?",
            [activity],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )
    }

    pub fn add_phone(self, activity: &str, token: &str, learner: &str) -> Result<()> {
        self.run(
            "INSERT INTO phones VALUES (?, ?, ?)",
            [token, activity, learner],
        )
        .map(drop)
    }

    pub fn remove_phone(self, activity: &str, learner: &str) -> Result<()> {
        self.run(
            "DELETE FROM phones WHERE activity = ? AND learner = ?",
            [activity, learner],
        )
        .map(drop)
    }
}
