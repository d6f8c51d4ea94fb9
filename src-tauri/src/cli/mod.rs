//! The command line. docs/command-line.md is its manual.

mod arguments;
mod files;
mod keeping;
mod terminal;

use std::io::{self, BufWriter};
use std::process::ExitCode;
use std::sync::Arc;

use arguments::{Answers, Arguments, Command, Deck, Learners, Pin};
use clap::Parser;
use cyclovet_app::{
    App, DemoPlan, Download, Error, ImportJob, Instructor, Notice, OnDamage, Result,
    SimulationPlan, simulate,
};
use files::{check_cards, export_deck, export_table, import, report, write};
use terminal::{say, secret, warn};

use crate::options::Options;

pub fn run() -> ExitCode {
    let Arguments { options, command } = Arguments::parse();
    match execute(&options, command) {
        // A reader such as `head` has all that it wants.
        Ok(()) | Err(Error::OutputClosed) => ExitCode::SUCCESS,
        Err(error) => {
            warn(&error.worded(options.words()).text);
            ExitCode::FAILURE
        }
    }
}

fn open(options: &Options, command: &Command) -> Result<Arc<App>> {
    let app = match command {
        Command::Serve { phones, .. } => options.open(*phones, OnDamage::SetAside),
        Command::Restore(transfer) if transfer.dry_run => options.open(None, OnDamage::StandIn),
        Command::Restore(transfer) => {
            // A mistyped name must not get as far as setting the data aside.
            std::fs::metadata(&transfer.file).map_err(Error::reading(&transfer.file))?;
            options.open(None, OnDamage::SetAside)
        }
        _ => options.open(None, OnDamage::Refuse),
    }?;
    app.notices()
        .iter()
        .for_each(|notice| warn(&notice.worded(app.words())));
    Ok(app)
}

fn execute(options: &Options, command: Command) -> Result<()> {
    match &command {
        &Command::Simulate {
            players,
            accuracy,
            route,
            games,
            seed,
            turns,
        } => {
            let plan = SimulationPlan {
                players: players.into(),
                accuracy,
                route,
                games,
                seed,
                print_turns: turns,
            };
            simulate(&plan, &mut BufWriter::new(io::stdout().lock()))
        }
        Command::Deck(Deck::Check(cards)) => check_cards(cards, options.words()),
        Command::Serve { port, .. } => crate::http::serve(
            open(options, &command)?,
            port.unwrap_or(0),
            &mut io::stdout(),
        ),
        Command::Pin(Pin::Recover) => {
            let app = open(options, &command)?;
            keeping::show_recovery_code(
                &app,
                &app.recover_pin(
                    secret(app.words(), "pin-recovery-code")?,
                    secret(app.words(), "pin-new")?,
                )?,
            )
        }
        _ => as_instructor(terminal::instructor(&*open(options, &command)?)?, command),
    }
}

fn as_instructor(app: Instructor<'_>, command: Command) -> Result<()> {
    match command {
        Command::Demo {
            learners,
            games,
            seed,
            verbose,
        } => {
            let plan = DemoPlan {
                learners: learners as usize,
                games,
                seed,
            };
            app.demo(&plan, &mut |answer| {
                if verbose { say(answer) } else { Ok(()) }
            })?;
            back_up_today(app);
            Ok(())
        }
        Command::Export {
            table,
            class,
            period,
            format,
            separator,
            codes,
            output,
        } => {
            let filter = period.filter(class.map(|name| app.class_id(&name)).transpose()?);
            export_table(
                app,
                |format| Download::Table {
                    table,
                    format,
                    filter,
                    codes,
                },
                format,
                separator.as_deref(),
                output.as_deref(),
            )
        }
        Command::Report {
            kind,
            name,
            period,
            output,
        } => report(app, &kind, &name, &period, &output),
        Command::Learners(Learners::Import { file, class }) => import(
            app,
            &file,
            &ImportJob::Learners {
                class,
                columns: None,
            },
        ),
        Command::Learners(Learners::List) => write(app, &Download::LearnerList, None, None),
        Command::Learners(Learners::Export { name, output }) => write(
            app,
            &Download::PersonalData {
                learner: app.learner_id(&name)?,
            },
            None,
            Some(&output),
        ),
        Command::Learners(Learners::Join { name, other }) => {
            app.join_learners(app.learner_id(&name)?, app.learner_id(&other)?)
        }
        Command::Learners(Learners::Erase { name, backups }) => keeping::erase(app, &name, backups),
        Command::Answers(Answers::Import { file }) => {
            import(app, &file, &ImportJob::Answers { columns: None })
        }
        Command::Deck(Deck::Import { cards, name }) => import(
            app,
            &cards.file,
            &ImportJob::Cards {
                deck: name,
                choices: cards.choices(),
            },
        ),
        Command::Deck(Deck::Export {
            name,
            format,
            output,
        }) => export_deck(app, name, format, output.as_deref()),
        Command::Backup { file } => write(app, &Download::Backup, None, Some(&file)),
        Command::BackupFolder { folder, .. } => {
            folder.map_or_else(
                || app.forget_second_folder(),
                |folder| app.set_second_folder(&folder),
            )?;
            warn_of_failed_backup(app);
            Ok(())
        }
        Command::Restore(transfer) => keeping::restore(app, &transfer),
        Command::Merge(transfer) => keeping::merge(app, &transfer),
        Command::Check => keeping::check(app),
        Command::Pin(Pin::Set) => {
            keeping::show_recovery_code(&app, &app.set_pin(secret(app.words(), "pin-new")?)?)
        }
        Command::Pin(Pin::Remove) => app.remove_pin(),
        Command::Simulate { .. }
        | Command::Serve { .. }
        | Command::Deck(Deck::Check(_))
        | Command::Pin(Pin::Recover) => {
            unreachable!("these need no PIN, and were run before")
        }
    }
}

/// After a command that added data. The command has succeeded, so a failed backup only warns.
fn back_up_today(app: Instructor<'_>) {
    if let Err(error) = app.back_up_today(false) {
        warn(
            &Notice::BackupFailed {
                cause: app.failure(&error).text,
            }
            .worded(app.words()),
        );
    }
    warn_of_failed_backup(app);
}

fn warn_of_failed_backup(app: Instructor<'_>) {
    app.notices()
        .iter()
        .filter(|notice| matches!(notice, Notice::BackupFailed { .. }))
        .for_each(|notice| warn(&notice.worded(app.words())));
}
