//! The command line. docs/command-line.md is its manual.

mod arguments;
mod demo;
mod files;
mod imports;
mod keeping;
mod terminal;

use std::io::{self, BufWriter};
use std::process::ExitCode;

use arguments::{Answers, Arguments, Command, Deck, Learners, Pin, ReportKind};
use clap::CommandFactory;
use clap::error::ErrorKind;
use cyclovet_app::{
    App, Choices, Download, Error, Fault, ImportJob, Instructor, Message, OnDamage, Result,
    SimulationPlan, ViewerId, simulate,
};
use files::{export_deck, export_review, report, table_format, write};
use imports::{check_cards, import, import_results};
use terminal::{secret, warn};

use crate::options::Options;

pub fn run() -> ExitCode {
    let Arguments { options, command } = crate::help::parse("program");
    if let Command::Report(report) = &command
        && report.compare.is_some()
        && report.kind != ReportKind::Term
    {
        let usage = "--compare goes only with `report term`";
        Arguments::command()
            .error(ErrorKind::ArgumentConflict, usage)
            .exit();
    }
    match execute(&options, command) {
        // A reader such as `head` has all that it wants.
        Err(error) if *error.fault() != Fault::OutputClosed => {
            let words = options.words();
            warn(&error.worded(words).text);
            if let Some(hint) = imports::hint(error.fault()) {
                warn(&words.get(hint));
            }
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn open(options: &Options, command: &Command) -> Result<App> {
    let on_damage = match command {
        Command::Restore(transfer) if transfer.dry_run => OnDamage::StandIn,
        Command::Restore(transfer) => {
            // A mistyped name must not get as far as setting the data aside.
            std::fs::metadata(&transfer.file).map_err(Error::reading(&transfer.file))?;
            OnDamage::SetAside
        }
        _ => OnDamage::Refuse,
    };
    let app = options.open(on_damage)?;
    warn_of_notices(&app);
    Ok(app)
}

fn warn_of_notices(app: &App) {
    for notice in app.notices() {
        warn(&notice.worded(app.words()));
    }
}

fn execute(options: &Options, command: Command) -> Result<()> {
    let viewer = ViewerId::default();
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
        Command::Serve { port, phones } => {
            let app = options.open_for_screens(*phones)?;
            warn_of_notices(&app);
            crate::http::serve(app, port.unwrap_or(0), &mut io::stdout())
        }
        Command::Pin(Pin::Recover) => {
            let app = open(options, &command)?;
            let code = secret(app.words(), Message::PinRecoveryCode)?;
            let pin = secret(app.words(), Message::PinNew)?;
            keeping::show_recovery_code(&app, &app.recover_pin(&viewer, &code, &pin)?)
        }
        _ => {
            let app = open(options, &command)?;
            as_instructor(terminal::instructor(&app, &viewer)?, command)
        }
    }
}

fn as_instructor(app: Instructor<'_>, command: Command) -> Result<()> {
    match command {
        Command::Demo(arguments) => demo::play(app, &arguments),
        Command::Export {
            table,
            class,
            period,
            format,
            separator,
            codes,
            output,
        } => {
            let class = class.map(|name| app.class_id(&name)).transpose()?;
            let download = Download::Table {
                table,
                format: format.unwrap_or(table_format(output.as_deref())),
                filter: period.filter(class),
                codes,
            };
            write(app, &download, separator.as_deref(), output.as_deref())
        }
        Command::Workbook {
            class,
            period,
            codes,
            output,
        } => {
            let class = class.map(|name| app.class_id(&name)).transpose()?;
            let filter = period.filter(class);
            write(
                app,
                &Download::Workbook { filter, codes },
                None,
                Some(&output),
            )
        }
        Command::Report(wanted) => report(app, &wanted),
        Command::Learners(command) => with_learners(app, command),
        Command::Answers(Answers::Import(results)) => import_results(app, results),
        Command::Deck(Deck::Import {
            cards,
            name,
            reviewer,
            dry_run,
        }) => {
            let job = ImportJob::Cards {
                deck: name,
                choices: Choices {
                    reviewer,
                    ..cards.choices()
                },
            };
            import(app, &cards.file, &job, !dry_run)
        }
        Command::Deck(Deck::Review(cards)) => export_review(app, cards),
        Command::Deck(Deck::Export {
            name,
            format,
            output,
        }) => export_deck(app, name, format, output.as_deref()),
        Command::Backup { file } => write(app, &Download::Backup, None, Some(&file)),
        Command::BackupFolder { folder, .. } => keeping::backup_folder(app, folder.as_deref()),
        Command::Restore(transfer) => keeping::restore(app, &transfer),
        Command::Merge(transfer) => keeping::merge(app, &transfer),
        Command::Check { mend } => keeping::check(app, mend),
        Command::Pin(Pin::Set) => {
            let pin = secret(app.words(), Message::PinNew)?;
            keeping::show_recovery_code(&app, &app.set_pin(&pin)?)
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

fn with_learners(app: Instructor<'_>, command: Learners) -> Result<()> {
    match command {
        Learners::Import {
            file,
            class,
            dry_run,
        } => import(
            app,
            &file,
            &ImportJob::Learners {
                class,
                usual_class: None,
                columns: None,
            },
            !dry_run,
        ),
        Learners::List => write(app, &Download::LearnerList, None, None),
        Learners::Export { name, output } => {
            let learner = app.learner_id(&name)?;
            write(
                app,
                &Download::PersonalData { learner },
                None,
                Some(&output),
            )
        }
        Learners::Join { name, other } => {
            let effect = app.join_learners(&app.learner_id(&name)?, app.learner_id(&other)?)?;
            keeping::tell(&effect);
            Ok(())
        }
        Learners::Erase { name, backups } => keeping::erase(app, &name, backups),
    }
}
