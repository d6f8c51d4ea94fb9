use cyclovet_ids::ClassId;
use serde::Deserialize;
use ts_rs::TS;

use super::{Correction, Deed, Effect};
use crate::error::{Fault, Result};
use crate::messages::Words;
use crate::store::Db;

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ClassChange {
    Archive(bool),
    /// Only one with no learners and nothing on record.
    Delete,
}

pub(crate) fn change_class(
    db: Db<'_>,
    words: Words,
    class: &ClassId,
    change: ClassChange,
) -> Result<Effect> {
    let class = db.class(class)?;
    let of_class = class.name.clone();
    match change {
        ClassChange::Archive(archived) => {
            let deed = if archived {
                Deed::ClassArchived { of_class }
            } else {
                Deed::ClassUnarchived { of_class }
            };
            Correction::of(deed).make(db, words, |db| db.set_class_archived(&class, archived))
        }
        ClassChange::Delete => {
            Correction::of(Deed::ClassDeleted { of_class }).make(db, words, |db| {
                db.remove_class(&class)?;
                if db.classes()?.contains(&class) {
                    let name = words.class(&class.name);
                    return Err(Fault::ClassNotEmpty { name }.into());
                }
                Ok(())
            })
        }
    }
}
