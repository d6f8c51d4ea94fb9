//! The centre's name, logo and pass mark.

use cyclovet_formats::{limits, text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::card_view::picture_address;
use crate::imports::PictureChange;
use crate::store::{Db, Setting};
use crate::{Error, Instructor, Result};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Centre {
    pub name: String,
    /// A picture's hash.
    pub logo: Option<String>,
    pub pass_percent: u8,
}

impl Centre {
    pub fn read(db: Db<'_>) -> Result<Centre> {
        Ok(db.setting(Setting::Centre)?.unwrap_or(Centre {
            name: String::new(),
            logo: None,
            pass_percent: 70,
        }))
    }

    pub fn pass_mark(&self) -> f64 {
        f64::from(self.pass_percent) / 100.0
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CentreView {
    name: String,
    logo: Option<String>,
    pass_percent: u8,
}

impl Instructor<'_> {
    pub(crate) fn centre(&self) -> Result<CentreView> {
        self.store.read(|db| {
            let Centre {
                name,
                logo,
                pass_percent,
            } = Centre::read(db)?;
            Ok(CentreView {
                name,
                logo: db.picture(logo.as_deref())?.as_deref().map(picture_address),
                pass_percent,
            })
        })
    }

    pub(crate) fn set_centre(
        &self,
        name: String,
        pass_percent: u32,
        logo: PictureChange,
    ) -> Result<()> {
        let name = text::within(text::one_line(&name), limits::NAME_CHARS)?;
        let pass_percent = u8::try_from(pass_percent)
            .ok()
            .filter(|percent| (1..=99).contains(percent));
        let pass_percent = pass_percent.ok_or(Error::OutOfRange { least: 1, most: 99 })?;
        self.store.write(|db| {
            let before = Centre::read(db)?.logo.map(|hash| (String::new(), hash));
            let logo = self
                .change_picture(db, before, &logo)?
                .map(|(_, hash)| hash);
            db.set_setting(
                Setting::Centre,
                &Centre {
                    name,
                    logo,
                    pass_percent,
                },
            )
        })
    }
}
