//! All that is held on one learner, for their right of access.

use cyclovet_formats::Language;
use cyclovet_ids::{GameId, LearnerId, RoundId};
use serde_json::{Value, json};

use super::{Exporter, Out, write_zip};
use crate::changes::StandIns;
use crate::clock::Stamp;
use crate::dashboard::{Filter, days_seen};
use crate::error::{Error, Result};
use crate::messages::Words;
use crate::practical::Tasks;
use crate::store::{Answer, Db, Learner, Mark};

impl Exporter<'_> {
    /// A report to read, and every record as JSON, voided answers included.
    pub(super) fn write_personal_data(&self, learner: &LearnerId, out: Out<'_>) -> Result<()> {
        let data = self
            .store
            .read(|db| records(db, &db.learner(learner)?, self.words.0))?;
        let data = serde_json::to_vec_pretty(&data).map_err(Error::bug)?;
        let mut report = Vec::new();
        self.write_learner_report(learner, &Filter::default(), false, &mut report)?;
        let files = [("report.pdf".into(), report), ("data.json".into(), data)];
        write_zip(&files, out).map_err(Error::output)
    }
}

fn local_time(millis: i64) -> String {
    Stamp::local(millis).time().to_rfc3339()
}

fn records(db: Db<'_>, learner: &Learner, language: Language) -> Result<Value> {
    let mut attendance = Vec::new();
    let classes = db.classes()?;
    let class_name = |row| {
        classes
            .iter()
            .find(|class| class.row == row)
            .map(|class| &class.name)
    };
    for (day, class) in days_seen(db, learner)? {
        attendance.push(json!({ "day": day, "class": class_name(class) }));
    }
    let mut corrections = Vec::new();
    for one in db.corrected_presence(learner.row)? {
        corrections.push(
            json!({ "day": one.day, "class": class_name(one.class), "attendance": one.presence }),
        );
    }
    let mut lessons = Vec::new();
    for (lesson, started_at) in db.lessons_of_learner(learner.row)? {
        lessons.push(json!({ "lesson_id": lesson, "started_at": local_time(started_at) }));
    }
    let mut answers = Vec::new();
    for answer in db.answers_of(learner.row)? {
        answers.push(answer_record(db, &answer, language)?);
    }
    let identities = db.identities()?.remove(&learner.row).unwrap_or_default();
    Ok(json!({
        "learner_id": learner.id,
        "name": learner.name,
        "class": learner.class.name,
        "particulars": identities,
        "archived": learner.archived,
        "comment": learner.comment,
        "attendance": attendance,
        "attendance_corrections": corrections,
        "marks": marks(db, learner, Words(language))?,
        "lessons": lessons,
        "games": games(db, learner)?,
        "rounds": rounds(db, learner)?,
        "answers": answers,
    }))
}

fn answer_record(db: Db<'_>, answer: &Answer, language: Language) -> Result<Value> {
    let card = db.version_by_row(answer.version)?.card;
    let text = card.text(language);
    let game = answer.game.as_ref().map(GameId::as_str);
    let round = answer.round.as_ref().map(RoundId::as_str);
    let option = answer.option.map(|option| text.option(option));
    Ok(json!({
        "answer_id": answer.id,
        "answered_at": local_time(answer.at),
        "occasion": game.or(round),
        "mode": answer.mode,
        "card": card.id,
        "topic": card.topic,
        "question": text.question,
        "chosen": option.or(answer.chosen.as_deref()),
        "correct": answer.correct,
        "seconds": answer.millis.map(|millis| f64::from(millis) / 1000.0),
        "voided": !answer.counts(),
    }))
}

fn marks(db: Db<'_>, learner: &Learner, words: Words) -> Result<Vec<Value>> {
    let tasks = Tasks::read(db)?;
    let record = |mark: Mark| {
        json!({
            "mark_id": mark.id,
            "task": tasks.name(&mark.task, words),
            "mark": mark.grade,
            "day": mark.day,
            "assessor": mark.assessor,
            "note": mark.note,
            "withdrawn": mark.withdrawn,
        })
    };
    Ok(db.marks_of(learner.row)?.into_iter().map(record).collect())
}

fn games(db: Db<'_>, learner: &Learner) -> Result<Vec<Value>> {
    let stand_ins = StandIns::read(db)?;
    let mut games = Vec::new();
    for game in db.games(None)? {
        let mut seats = Vec::new();
        for (seat, members) in game.summary.seats.iter().enumerate() {
            for member in members {
                let rider = stand_ins.rider(db, &game.id, member)?;
                seats.extend(rider.filter(|rider| rider.row == learner.row).map(|_| seat));
            }
        }
        if !seats.is_empty() {
            games.push(json!({
                "game_id": game.id,
                "started_at": game.started.time().to_rfc3339(),
                "won": seats.iter().any(|seat| game.summary.winners.contains(seat)),
            }));
        }
    }
    Ok(games)
}

fn rounds(db: Db<'_>, learner: &Learner) -> Result<Vec<Value>> {
    let mut rounds = Vec::new();
    for round in db.rounds_of_learner(learner.row)? {
        let mut dealt = Vec::new();
        for item in db.items(&round, learner.row)? {
            dealt.push(db.version_by_row(item.version)?.card.id);
        }
        rounds.push(json!({
            "round_id": round.id,
            "kind": round.policy,
            "started_at": local_time(round.started_at),
            "cards_dealt": dealt,
        }));
    }
    Ok(rounds)
}
