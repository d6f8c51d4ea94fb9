//! All that is held on one learner, for their right of access.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Out, write_zip};
use crate::clock::Stamp;
use crate::{Filter, Instructor, Result};

impl Instructor<'_> {
    /// A report to read, and every record as JSON, voided answers included.
    pub(super) fn write_personal_data(&self, uid: &str, out: Out<'_>) -> Result<()> {
        let language = self.words().0;
        let data = self.store.read(|db| {
            let learner = db.learner(uid)?;
            let mut answers = Vec::new();
            for answer in db.answers_of(learner.id)? {
                let card = db.version_by_row(answer.version)?.card;
                answers.push(json!({
                    "answer_id": answer.uid,
                    "answered_at": Stamp::local(answer.at).time().to_rfc3339(),
                    "occasion": answer.occasion,
                    "mode": answer.mode,
                    "card": card.id,
                    "topic": card.topic,
                    "question": card.text(language).question,
                    "chosen": answer.option.map(|option| card.text(language).option(option)).or(answer.chosen.as_deref()),
                    "correct": answer.correct,
                    "seconds": answer.millis.map(|millis| f64::from(millis) / 1000.0),
                    "voided": answer.voided,
                }));
            }
            let ids: BTreeSet<String> = db.uids_of_person(learner.id)?.into_iter().collect();
            let games = db.games(None)?.into_iter().filter_map(|game| {
                let seat = game.summary.seats.iter().position(|seat| seat.iter().any(|member| ids.contains(member)))?;
                Some(json!({ "game_id": game.uid, "started_at": game.started.time().to_rfc3339(), "won": game.summary.winners.contains(&seat) }))
            });
            let attendance = db.days_present(learner.id)?.into_iter().map(|(day, class)| json!({ "day": day, "class": class }));
            Ok(json!({
                "learner_id": learner.uid,
                "name": learner.name,
                "class": learner.class.name,
                "archived": learner.archived,
                "comment": learner.comment,
                "attendance": attendance.collect::<Value>(),
                "games": games.collect::<Value>(),
                "answers": answers,
            }))
        })?;
        let mut report = Vec::new();
        self.write_learner_report(uid, &Filter::default(), &mut report)?;
        write_zip(
            &[
                ("report.pdf".into(), report),
                ("data.json".into(), serde_json::to_vec_pretty(&data)?),
            ],
            out,
        )
    }
}
