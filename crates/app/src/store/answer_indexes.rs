//! Whether the indexes of the answers agree with their table. SQLite's own check looks each row up in
//! each index, which crawls in the ids' index once that outgrows the processor's cache, and it cannot
//! be told to leave one out. So the other look-ups are made here, and the ids are read end to end.

use std::hash::BuildHasher;

use foldhash::quality::RandomState;
use rusqlite::types::ValueRef;

use super::Db;
use crate::error::{Fault, Result};

const ID_INDEX: &str = "answers_by_uid";
const ALL_ROWS: &str = "true";
/// The name, columns and rows of each, as the migrations make it. A test holds them to that.
const OTHER_INDEXES: [(&str, &str, &str); 8] = [
    (
        "answers_by_person",
        "person, at, id, version, option, marked, counts_as, voided",
        ALL_ROWS,
    ),
    ("answers_by_time", "at", ALL_ROWS),
    ("answers_by_class", "class, at", ALL_ROWS),
    ("answers_by_event", "event", "event IS NOT NULL"),
    ("answers_by_round", "round, person", "round IS NOT NULL"),
    (
        "one_valid_answer",
        "asked, person, version",
        "asked IS NOT NULL AND voided = 0 AND tolerated = 0",
    ),
    ("answers_set_aside", "person", "voided = 2"),
    ("answers_tolerated", "person", "tolerated = 1"),
];

/// Finds the name of an index in which some answer cannot be found.
fn search_for_missing_entry() -> String {
    let cases = OTHER_INDEXES.map(|(name, columns, rows)| {
        let alike = |column| format!("{column} IS a.{column}");
        let key = Vec::from_iter(columns.split(", ").map(alike)).join(" AND ");
        format!(
            "WHEN {rows} AND id IS NOT
                 (SELECT id FROM answers INDEXED BY {name} WHERE {rows} AND {key} AND id = a.id)
             THEN '{name}'"
        )
    });
    let cases = cases.join(" ");
    format!("SELECT CASE {cases} END AS name FROM answers a NOT INDEXED WHERE name IS NOT NULL")
}

impl Db<'_> {
    /// That no index holds too many entries is seen with the pages.
    pub(super) fn verify_answer_indexes(self) -> Result<()> {
        let damaged = |detail| Err(Fault::Damaged { detail }.into());
        if let Some(index) = self.value(&search_for_missing_entry(), [])? {
            return damaged(index);
        }
        if !self.is_id_index_sound()? {
            return damaged(ID_INDEX.to_owned());
        }
        Ok(())
    }

    /// Its ids rise, and its entries' hashes add up to those of the table's rows.
    fn is_id_index_sound(self) -> Result<bool> {
        let hasher = RandomState::default();
        let mut balance = 0_u64;
        self.each_id("NOT INDEXED", |id, row| {
            balance = balance.wrapping_add(hasher.hash_one((id, row)));
        })?;
        let mut is_rising = true;
        let mut previous: Option<Vec<u8>> = None;
        self.each_id(&format!("INDEXED BY {ID_INDEX}"), |id, row| {
            balance = balance.wrapping_sub(hasher.hash_one((id, row)));
            let previous = previous.replace(id.unwrap_or_default().to_vec());
            is_rising &= previous.as_deref() < id;
        })?;
        Ok(is_rising && balance == 0)
    }

    /// An id is None if it is no text.
    fn each_id(self, way: &str, mut take: impl FnMut(Option<&[u8]>, i64)) -> Result<()> {
        let sql = format!("SELECT uid, id FROM answers {way}");
        self.all(&sql, [], |row| {
            let id = match row.get_ref(0)? {
                ValueRef::Text(id) => Some(id),
                _ => None,
            };
            take(id, row.get(1)?);
            Ok(())
        })?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};
    use rusqlite::Connection;

    use super::*;
    use crate::store::schema;

    /// Every index gets entries, and the larger ones several pages.
    const SOME_ANSWERS: &str = "
        PRAGMA foreign_keys = OFF;
        WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 400)
        INSERT INTO answers (uid, learner, person, class, version, option, correct, marked, mode,
                             counts_as, at, utc_offset, event, round, voided, tolerated)
        SELECT 'answer-' || (n * 7919 % 1000), n % 9, n % 9, n % 4, n, nullif(n % 5, 4), n % 2, n % 2,
               1, 1, 1700000000000 + n / 3, 0, nullif(n % 3, 0) * n, nullif(n % 4, 0), n % 3, n % 7 = 0
        FROM numbers";

    fn fill(connection: &mut Connection) {
        schema::upgrade(connection).unwrap();
        connection.execute_batch(SOME_ANSWERS).unwrap();
    }

    fn indexes() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
        OTHER_INDEXES
            .into_iter()
            .chain([(ID_INDEX, "uid", ALL_ROWS)])
    }

    fn definition((name, columns, rows): (&str, &str, &str)) -> String {
        format!("CREATE INDEX {name} ON answers ({columns}) WHERE {rows}")
            .replace(" WHERE true", "")
    }

    #[test]
    fn the_list_is_the_schemas() {
        let mut connection = Connection::open_in_memory().unwrap();
        fill(&mut connection);
        let sql = "SELECT sql FROM sqlite_schema WHERE type = 'index' AND tbl_name = 'answers'";
        let stored = Db::on(&connection).values::<String>(sql, []).unwrap();
        let on_one_line = |sql: &String| {
            Vec::from_iter(sql.split_whitespace().filter(|&word| word != "UNIQUE")).join(" ")
        };
        assert_eq!(
            BTreeSet::from_iter(indexes().map(definition)),
            BTreeSet::from_iter(stored.iter().map(on_one_line))
        );
    }

    /// Where the entries of an index, or the rows of a table, lie in the file: at the end of each page.
    fn places_of(db: Db<'_>, name: &str) -> Vec<i64> {
        let sql = "SELECT pgoffset + pgsize, payload FROM dbstat WHERE name = ?";
        let pages = db.all(sql, [name], |row| <(i64, i64)>::try_from(row));
        let stretches = pages.unwrap().into_iter();
        stretches.flat_map(|(end, used)| end - used..end).collect()
    }

    #[test]
    fn a_flipped_bit_is_found_whenever_sqlite_finds_it() {
        let folder = tempfile::tempdir().unwrap();
        let (sound, flipped) = (folder.path().join("sound"), folder.path().join("flipped"));
        let mut connection = schema::connect(&sound).unwrap();
        fill(&mut connection);
        Db::on(&connection).verify_pages_and_indexes().unwrap();
        let mut random = StdRng::seed_from_u64(1);
        for name in indexes().map(|(name, ..)| name).chain(["answers"]) {
            let places = places_of(Db::on(&connection), name);
            let mut hidden_from_page_check = 0;
            // The last places hold every column of one whole entry.
            let mut chosen = places[places.len() - 26..].to_vec();
            chosen.extend((0..8).map(|_| places[random.random_range(0..places.len())]));
            for place in chosen {
                let mut bytes = std::fs::read(&sound).unwrap();
                bytes[place as usize] ^= 1 << random.random_range(0..8);
                std::fs::write(&flipped, bytes).unwrap();

                let damaged = schema::connect(&flipped).unwrap();
                let db = Db::on(&damaged);
                let verdict = db.value::<String>("PRAGMA integrity_check(1)", []);
                let is_sound = verdict.is_ok_and(|verdict| verdict.unwrap() == "ok");
                let ours = db.verify_pages_and_indexes();
                assert_eq!(ours.is_ok(), is_sound, "{name}, byte {place}");
                hidden_from_page_check += usize::from(!is_sound && db.verify_pages().is_ok());
            }
            assert!(hidden_from_page_check > 0, "{name}");
        }
    }

    /// Builds the ids' index in another way, and then has the schema claim the usual one.
    fn passes_with_id_index(change: &str) -> bool {
        let mut connection = Connection::open_in_memory().unwrap();
        fill(&mut connection);
        let usual = "CREATE UNIQUE INDEX answers_by_uid ON answers (uid)";
        let sql = format!(
            "DROP INDEX answers_by_uid; {change};
             PRAGMA writable_schema = ON;
             UPDATE sqlite_schema SET sql = '{usual}' WHERE name = 'answers_by_uid';
             PRAGMA writable_schema = RESET"
        );
        connection.execute_batch(&sql).unwrap();
        Db::on(&connection).verify_answer_indexes().is_ok()
    }

    #[test]
    fn the_right_entries_fail_in_the_wrong_order_or_with_an_id_twice() {
        let plain = "CREATE INDEX answers_by_uid ON answers (uid)";
        assert!(passes_with_id_index(plain));
        assert!(!passes_with_id_index(&plain.replace("(uid)", "(uid DESC)")));
        let doubled = format!("UPDATE answers SET uid = 'twice' WHERE id < 3; {plain}");
        assert!(!passes_with_id_index(&doubled));
    }
}
