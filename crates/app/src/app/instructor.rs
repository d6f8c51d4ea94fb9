//! What the PIN guards, where it takes more than a line of `requests.rs` or the shells need it too.

use std::io::Write;
use std::ops::Deref;
use std::path::Path;

use cyclovet_formats::Card;
use cyclovet_ids::{AnswerId, CardId, ClassId, LearnerId, VersionId, ViewerId};
use serde_json::json;

use super::App;
use crate::changes::{self, Effect, LearnerChange};
use crate::classroom::Changed;
use crate::dashboard::{self, Analysis, DashboardStart, Filter};
use crate::editor::{self, CardChoice, CardDetail, Draft};
use crate::error::{During, Result, Work};
use crate::exports::{CsvStyle, Download, Exporter};
use crate::games::{self, DemoPlan};
use crate::imports::{ImportJob, ImportReport, Importer};
use crate::messages::{Message, Words};
use crate::safety::{
    self, BackupSource, CheckReport, Erased, Freshness, MergeReport, RestoreReport, Staged,
};
use crate::store::Db;
use crate::uploads::{InputFile, PictureChange};
use crate::{centre, people};

/// Proof that this viewer gave the PIN, if there is one.
#[derive(Clone, Copy)]
pub struct Instructor<'a> {
    app: &'a App,
}

impl Deref for Instructor<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.app
    }
}

impl App {
    pub fn instructor(&self, viewer: &ViewerId) -> Result<Instructor<'_>> {
        self.pin.pass(viewer)?;
        Ok(Instructor { app: self })
    }
}

impl Instructor<'_> {
    pub(super) fn dashboard(&self, is_sample: bool) -> Result<DashboardStart> {
        let may_offer_pin = !is_sample && self.pin.may_be_offered();
        self.store_for(is_sample)?
            .read(|db| dashboard::start(db, self.words(), may_offer_pin))
    }

    pub(super) fn analyse<T>(
        &self,
        filter: &Filter,
        work: impl FnOnce(&Analysis<'_>) -> Result<T>,
    ) -> Result<T> {
        let store = self.store_for(filter.sample)?;
        store.read(|db| work(&Analysis::new(db, self.words(), filter)?))
    }

    pub(super) fn card(&self, card: &CardId) -> Result<CardDetail> {
        self.store.read(|db| editor::detail(db, self.words(), card))
    }

    pub(super) fn save_card(
        &self,
        card: Card,
        deck: &str,
        picture: &PictureChange,
        base: Option<&VersionId>,
    ) -> Result<CardDetail> {
        let picture = self.uploads.picture_edit(picture)?;
        let draft = Draft {
            card,
            deck,
            picture,
            base,
        };
        self.card(
            &self
                .store
                .write(|db| editor::save_card(db, self.words(), draft))?,
        )
    }

    /// With `preview`, it is only tried.
    pub(super) fn correct(
        &self,
        preview: Option<bool>,
        work: impl FnOnce(Db<'_>, Words) -> Result<Effect>,
    ) -> Result<Effect> {
        self.store
            .write_much(preview != Some(true), |db| work(db, self.words()))
    }

    pub(super) fn set_centre(
        &self,
        name: &str,
        pass_percent: u32,
        logo: &PictureChange,
    ) -> Result<()> {
        let logo = self.uploads.picture_edit(logo)?;
        self.store
            .write(|db| centre::set(db, name, pass_percent, logo))
    }

    pub(super) fn with_backup<T>(
        &self,
        source: &BackupSource,
        work: impl FnOnce(&mut InputFile) -> Result<T>,
    ) -> Result<T> {
        match source {
            BackupSource::Upload(upload) => self.uploads.with(upload, work),
            BackupSource::Own(name) => work(&mut self.backups.open_own(name)?),
        }
    }

    /// The one learner whom a name or an id fits.
    pub fn learner_id(&self, name: &str) -> Result<LearnerId> {
        self.store.read(|db| people::learner_id(db, name))
    }

    /// The one class that a name or an id fits.
    pub fn class_id(&self, name: &str) -> Result<ClassId> {
        self.store
            .read(|db| people::class_id(db, self.words(), name))
    }

    pub fn chosen_cards(&self, choice: CardChoice) -> Result<Vec<CardId>> {
        self.store
            .read(|db| editor::chosen_cards(db, self.words(), choice))
    }

    pub fn join_learners(&self, kept: &LearnerId, other: LearnerId) -> Result<Effect> {
        let change = LearnerChange::Absorb(other);
        self.correct(None, |db, words| {
            changes::change_learner(db, words, kept, &change)
        })
    }

    pub fn mend_doubles(&self) -> Result<Effect> {
        self.correct(None, changes::mend_doubles)
    }

    /// `on_answer` gets each answer's id once it is safely stored.
    pub fn demo(
        &self,
        plan: &DemoPlan,
        on_answer: &mut dyn FnMut(&AnswerId) -> Result<()>,
    ) -> Result<()> {
        games::play_demo(&self.store, plan, self.words(), on_answer)
    }

    /// The made-up class of the dashboard, into a data folder with no learners yet.
    pub fn demo_term(&self) -> Result<()> {
        super::sample::play_term(&self.store, self.words())
    }

    /// Without `keep`, nothing is stored.
    pub fn import(
        &self,
        input: &mut InputFile,
        job: &ImportJob,
        keep: bool,
    ) -> Result<ImportReport> {
        let importer = Importer {
            store: &self.store,
            words: self.words(),
            progress: &self.progress,
            keep,
        };
        importer.import(input, job)
    }

    /// Returns what the reader of the file should be warned of.
    pub fn write(
        &self,
        download: &Download,
        csv: CsvStyle,
        out: &mut (dyn Write + Send),
    ) -> Result<Vec<String>> {
        if download.is_of_the_records() {
            self.backups.refuse_if_data_is_missing()?;
        }
        let store = self.store_for(download.is_of_sample())?;
        let exporter = Exporter {
            store: &store,
            backups: &self.backups,
            words: self.words(),
            progress: &self.progress,
            unprintable: Default::default(),
        };
        exporter.write(download, csv, out)
    }

    /// The name to offer in a save dialog.
    pub fn file_name(&self, download: &Download) -> Result<String> {
        let store = self.store_for(download.is_of_sample())?;
        store.read(|db| download.file_name(db, self.words()))
    }

    /// An export must never land on the data itself, nor an empty backup on a good one.
    pub fn check_target(&self, download: &Download, target: &Path) -> Result<()> {
        self.backups.refuse_own_file(target)?;
        if matches!(download, Download::Backup) {
            self.backups.refuse_emptying(target)?;
        }
        Ok(())
    }

    pub fn check(&self) -> Result<CheckReport> {
        self.backups.refuse_if_data_is_missing()?;
        self.store.read_much(|db| {
            Ok(CheckReport {
                contents: safety::check(db)?,
                doubles: changes::old_doubles(db, self.words())?,
            })
        })
    }

    /// If there is none yet. A failure shows among the notices.
    pub fn back_up_today(&self) {
        self.backups.back_up_today(Freshness::AnyOfToday);
    }

    pub fn set_second_folder(&self, parent: &Path) -> Result<()> {
        self.backups.set_second_folder(parent)
    }

    pub fn forget_second_folder(&self) -> Result<()> {
        self.backups.forget_second_folder()
    }

    /// Without `keep`, only checks the backup and says what it holds.
    pub fn restore(&self, input: &mut InputFile, keep: bool) -> Result<RestoreReport> {
        let staged =
            Staged::verified(&self.backups, self.words(), input).during(Work::Restoring)?;
        // Nobody may answer between the backup and the swap.
        let _suspended = keep.then(|| self.classroom.suspend()).transpose()?;
        safety::restore(&self.backups, &staged, keep).during(Work::Restoring)
    }

    /// Without `keep`, only says what would be added.
    pub fn merge(&self, input: &mut InputFile, keep: bool) -> Result<MergeReport> {
        let staged = Staged::verified(&self.backups, self.words(), input).during(Work::Merging)?;
        safety::merge(&self.backups, self.words(), staged, keep).during(Work::Merging)
    }

    /// What erasing the learner would do to the comments on others.
    pub fn comments_affected(&self, learner: &LearnerId) -> Result<Vec<String>> {
        self.store
            .read(|db| safety::comments_affected(db, self.words(), learner))
    }

    /// With `from_backups`, also rewrites this PC's backups without them.
    pub fn erase(&self, learner: &LearnerId, from_backups: bool) -> Result<Erased> {
        safety::erase(&self.backups, learner, from_backups).during(Work::Erasing)?;
        self.uploads.clear();
        // Their name must leave the screens now: cleaning up can take minutes.
        self.classroom.notice(Changed::Records);
        Ok(
            safety::finish_erasing(&self.backups).unwrap_or_else(|error| {
                self.diagnostics.note("erase", &error);
                let cause = json!({ "cause": error.fault().worded(self.words()) });
                Erased {
                    remaining: Vec::new(),
                    unfinished: Some(self.words().with(Message::EraseUnfinished, &cause)),
                }
            }),
        )
    }

    /// Returns the recovery code, which is kept only as a hash.
    pub fn set_pin(&self, pin: &str) -> Result<String> {
        self.pin.set(pin)
    }

    /// Also declines the offer of one.
    pub fn remove_pin(&self) -> Result<()> {
        self.pin.remove()
    }
}
