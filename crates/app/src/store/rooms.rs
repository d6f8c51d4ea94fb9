//! A lesson's room, and the phones in it. Both belong to this PC, so no merge carries them.

use std::collections::HashMap;
use std::net::SocketAddr;

use cyclovet_ids::{LearnerId, LessonId, PhoneToken};
use rusqlite::params;

use super::Db;
use crate::error::Result;

#[derive(Debug, Clone)]
pub(crate) struct StoredRoom {
    pub code: String,
    pub phones_on: bool,
    pub door_open: bool,
    pub phones: Vec<(PhoneToken, LearnerId)>,
}

const OF_LESSON: &str = "lesson = (SELECT id FROM lessons WHERE uid = ?1)";

impl Db<'_> {
    pub fn room(self, lesson: &LessonId) -> Result<Option<StoredRoom>> {
        let sql = format!(
            "SELECT phone, l.uid FROM lesson_members m JOIN learners l ON l.id = m.learner
             WHERE {OF_LESSON} AND phone IS NOT NULL"
        );
        let phones = self.all(&sql, [lesson], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let sql = format!("SELECT code, phones_on, door_open FROM rooms WHERE {OF_LESSON}");
        self.one(&sql, [lesson], |row| {
            Ok(StoredRoom {
                code: row.get(0)?,
                phones_on: row.get(1)?,
                door_open: row.get(2)?,
                phones,
            })
        })
    }

    /// The PC's address when each phone joined. Earlier formats did not note it.
    pub fn phone_addresses(self, lesson: &LessonId) -> Result<HashMap<PhoneToken, SocketAddr>> {
        let sql = format!(
            "SELECT phone, phone_address FROM lesson_members
             WHERE {OF_LESSON} AND phone IS NOT NULL AND phone_address IS NOT NULL"
        );
        let noted: Vec<(PhoneToken, String)> =
            self.all(&sql, [lesson], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let addresses = noted
            .into_iter()
            .filter_map(|(phone, address)| Some((phone, address.parse().ok()?)));
        Ok(addresses.collect())
    }

    /// A code that no room has.
    pub fn free_code(self) -> Result<String> {
        loop {
            let code = format!("{:06}", rand::random_range(0..1_000_000));
            if !self.exists("SELECT 1 FROM rooms WHERE code = ?", [&code])? {
                return Ok(code);
            }
        }
    }

    /// The first time that phones are switched on, the lesson gets its room and its code.
    pub fn switch_phones(self, lesson: &LessonId, on: bool) -> Result<()> {
        if on {
            let sql = "INSERT OR IGNORE INTO rooms (lesson, code, phones_on, door_open)
                       SELECT id, ?2, 1, 1 FROM lessons WHERE uid = ?1";
            self.run(sql, params![lesson, self.free_code()?])?;
        }
        let sql = format!("UPDATE rooms SET phones_on = ?2 WHERE {OF_LESSON}");
        self.run(&sql, params![lesson, on])
    }

    pub fn set_door(self, lesson: &LessonId, open: bool) -> Result<()> {
        let sql = format!("UPDATE rooms SET door_open = ?2 WHERE {OF_LESSON}");
        self.run(&sql, params![lesson, open])
    }

    pub fn add_phone(
        self,
        lesson: &LessonId,
        learner: &LearnerId,
        phone: &PhoneToken,
        address: Option<SocketAddr>,
    ) -> Result<()> {
        self.add_member(lesson, learner)?;
        let sql = format!(
            "UPDATE lesson_members SET phone = ?3, phone_address = ?4
             WHERE {OF_LESSON} AND learner = (SELECT id FROM learners WHERE uid = ?2)"
        );
        let address = address.map(|address| address.to_string());
        self.run(&sql, params![lesson, learner, phone, address])
    }

    pub fn remove_phone(self, phone: &PhoneToken) -> Result<()> {
        self.run(
            "UPDATE lesson_members SET phone = NULL WHERE phone = ?",
            [phone],
        )
    }

    pub fn close_room(self, lesson: &LessonId) -> Result<()> {
        let sql = format!("UPDATE lesson_members SET phone = NULL WHERE {OF_LESSON}");
        self.run(&sql, [lesson])?;
        let sql = format!("DELETE FROM phone_answers WHERE {OF_LESSON}");
        self.run(&sql, [lesson])?;
        self.run(&format!("DELETE FROM rooms WHERE {OF_LESSON}"), [lesson])
    }
}
