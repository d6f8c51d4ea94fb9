//! The centre's name, logo and pass mark.

use cyclovet_formats::{limits, text};
use cyclovet_ids::PictureId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Fault, Result};
use crate::store::{Db, Setting};
use crate::uploads::{NamedPicture, PictureEdit};

const USUAL_PASS_PERCENT: u8 = 70;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Centre {
    pub name: String,
    pub logo: Option<PictureId>,
    pub pass_percent: u8,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CentreView {
    name: String,
    logo: Option<PictureId>,
    pass_percent: u8,
}

impl Centre {
    pub fn read(db: Db<'_>) -> Result<Centre> {
        let unset = Centre {
            name: String::new(),
            logo: None,
            pass_percent: USUAL_PASS_PERCENT,
        };
        Ok(db.setting(Setting::Centre)?.unwrap_or(unset))
    }

    pub fn pass_mark(&self) -> f64 {
        f64::from(self.pass_percent) / 100.0
    }
}

pub(crate) fn view(db: Db<'_>) -> Result<CentreView> {
    let Centre {
        name,
        logo,
        pass_percent,
    } = Centre::read(db)?;
    Ok(CentreView {
        name,
        logo,
        pass_percent,
    })
}

pub(crate) fn set(db: Db<'_>, name: &str, pass_percent: u32, logo: PictureEdit) -> Result<()> {
    let name = text::line_within(name, limits::NAME_CHARS)?;
    let Ok(pass_percent @ 1..=99) = u8::try_from(pass_percent) else {
        return Err(Fault::OutOfRange { least: 1, most: 99 }.into());
    };
    let before = Centre::read(db)?.logo.map(|id| NamedPicture {
        file_name: String::new(),
        id,
    });
    let logo = logo.apply(db, before)?.map(|picture| picture.id);
    db.set_setting(
        Setting::Centre,
        &Centre {
            name,
            logo,
            pass_percent,
        },
    )
}
