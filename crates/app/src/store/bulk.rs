//! Adding very many answers. Their ids come in no order, so each would land on another page of the
//! ids' index. Sorting them once afterwards is several times quicker, and needs no large cache.
//!
//! The index is gone only within one transaction, and building it again proves the ids unique. An
//! import checks its references afterwards too, which lets it insert many rows at a time.

use std::hash::BuildHasher;

use cyclovet_ids::AnswerId;
use foldhash::HashSet;
use foldhash::quality::RandomState;
use rusqlite::config::DbConfig;

use super::imported_rows::{ImportedRow, ROWS_AT_A_TIME};
use super::{Db, Imported, NewAnswer};
use crate::error::Result;

/// With fewer, the index is small enough to be quick.
const FEWEST: i64 = 10_000;

/// Whether adding these is worth sorting all the ids again.
fn is_bulk(added: i64, present: i64) -> bool {
    added >= FEWEST.max(present / 2)
}

impl Db<'_> {
    fn drop_id_index(self) -> Result<()> {
        Ok(self.0.execute_batch("DROP INDEX answers_by_uid")?)
    }

    /// In the very words of its migration, since a backup's schema is compared as text.
    fn build_id_index(self) -> Result<()> {
        let sql = "CREATE UNIQUE INDEX answers_by_uid ON answers (uid)";
        Ok(self.0.execute_batch(sql)?)
    }

    /// Unlike the pragma, this works within a transaction.
    pub(super) fn enforce_references(self, is_on: bool) -> Result<()> {
        self.0
            .set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY, is_on)?;
        Ok(())
    }

    /// `add` brings that many answers, and looks for none by its id.
    pub(super) fn adding_answers(self, count: i64, add: impl FnOnce() -> Result<()>) -> Result<()> {
        if !is_bulk(count, self.answers_ever()?) {
            return add();
        }
        self.drop_id_index()?;
        add()?;
        self.build_id_index()
    }
}

/// The way in for one import's answers, whose number is not known ahead. Call `finish` before the
/// transaction ends.
pub(crate) struct AnswerInlet {
    /// How many answers there were when the index was last whole, and how many have come since.
    present: i64,
    added: i64,
    /// Stands in for the index while that is gone.
    id_hashes: Option<HashSet<u64>>,
    hasher: RandomState,
    /// Answers that were taken meanwhile, and are not in the table yet.
    waiting: Vec<ImportedRow>,
}

impl AnswerInlet {
    pub fn new(present: i64) -> AnswerInlet {
        AnswerInlet {
            present,
            added: 0,
            id_hashes: None,
            hasher: RandomState::default(),
            waiting: Vec::new(),
        }
    }

    /// Until the next answer is added, the table then holds all the earlier ones, and this one can be
    /// found by its id unless it is `Never`.
    pub fn imported(&mut self, db: Db<'_>, id: &AnswerId) -> Result<Imported> {
        self.insert_waiting(db)?;
        if let Some(hashes) = &self.id_hashes
            && !hashes.contains(&self.hasher.hash_one(id.as_str()))
        {
            return Ok(Imported::Never);
        }
        self.finish(db)?;
        db.imported(id)
    }

    /// Returns false, and changes nothing, if its id is taken.
    pub fn add(&mut self, db: Db<'_>, answer: &NewAnswer<'_>) -> Result<bool> {
        // An erased learner leaves no answers.
        if answer.learner.erased {
            return Ok(self.imported(db, answer.id)? == Imported::Never);
        }
        if self.id_hashes.is_none() && is_bulk(self.added, self.present) {
            self.set_index_aside(db)?;
        }
        let row = ImportedRow::of(answer);
        if let Some(hashes) = &mut self.id_hashes
            && hashes.insert(self.hasher.hash_one(answer.id.as_str()))
        {
            self.waiting.push(row);
            if self.waiting.len() == ROWS_AT_A_TIME {
                self.insert_waiting(db)?;
            }
        } else {
            self.finish(db)?;
            if !db.insert_imported(&row)? {
                return Ok(false);
            }
        }
        self.added += 1;
        Ok(true)
    }

    fn insert_waiting(&mut self, db: Db<'_>) -> Result<()> {
        db.insert_all_imported(&self.waiting)?;
        self.waiting.clear();
        Ok(())
    }

    fn set_index_aside(&mut self, db: Db<'_>) -> Result<()> {
        let hashes = db.all("SELECT uid FROM answers", [], |row| {
            Ok(self.hasher.hash_one(row.get_ref(0)?.as_str()?))
        })?;
        self.id_hashes = Some(hashes.into_iter().collect());
        db.enforce_references(false)?;
        db.drop_id_index()
    }

    pub fn finish(&mut self, db: Db<'_>) -> Result<()> {
        if self.id_hashes.take().is_none() {
            return Ok(());
        }
        self.present += std::mem::take(&mut self.added);
        self.insert_waiting(db)?;
        db.enforce_references(true)?;
        db.verify_references()?;
        db.build_id_index()
    }
}
