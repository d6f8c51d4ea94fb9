//! One question after another: its card, its marks and its answers.

use std::collections::HashSet;

use cyclovet_formats::deck::Placement;
use cyclovet_formats::homework::{Question, Response, Title, wording_key};
use cyclovet_formats::{Cause, Notes, Problem};
use cyclovet_ids::AnswerId;

use super::ids::AnswerIds;
use super::people::People;
use super::question_match::{CardsByWording, Marked, Marking};
use super::report::QuestionMatch;
use crate::error::Result;
use crate::imports::answer_log::{AnswerLog, stamp};
use crate::imports::result_cards::{add_described, card_of_results};
use crate::imports::roll::OrSkipped;
use crate::imports::{ImportReport, ResultChoices};
use crate::mode::Mode;
use crate::store::{CardEntry, Db, Imported, NewAnswer, Occasion, content_hash};

pub(super) struct Intake<'a> {
    pub db: Db<'a>,
    pub log: &'a mut AnswerLog,
    pub choices: &'a ResultChoices,
    pub people: People<'a>,
    pub ids: AnswerIds<'a>,
    /// Its date is the user's word, and may be another each time that it is brought in.
    pub is_undated: bool,
    /// The times of the earlier answers that its new ones repeat.
    pub twins: Vec<i64>,
    pub warned: HashSet<String>,
    pub report: &'a mut ImportReport,
    pub notes: &'a mut Notes,
}

impl Intake<'_> {
    /// None for a column that turns out to be no question.
    pub fn take_question(
        &mut self,
        place: usize,
        question: &Question,
        cards: &CardsByWording,
    ) -> Result<Option<QuestionMatch>> {
        let Some(first) = question.responses.first() else {
            return Ok(None);
        };
        let found = cards.find(question);
        if question.title == Title::Doubtful && matches!(found, Ok(None)) {
            self.notes.leave_unused([question.wording.clone()]);
            return Ok(None);
        }
        let mut matched = QuestionMatch {
            place,
            wording: question.wording.clone(),
            ..QuestionMatch::default()
        };
        let entry = match found {
            Ok(found) => self.card_for(question, found, &mut matched)?,
            Err(problem) => Err(problem),
        };
        match entry {
            Ok(entry) => self.take_responses(question, &entry, &mut matched)?,
            Err(problem) => self
                .notes
                .skip_many(problem.at(first.line), question.responses.len()),
        }
        Ok(Some(matched))
    }

    /// A question that no deck holds is kept as the file words it.
    fn card_for(
        &self,
        question: &Question,
        found: Option<&CardEntry>,
        matched: &mut QuestionMatch,
    ) -> Result<OrSkipped<CardEntry>> {
        let chosen = self.choices.placement_of(matched.place);
        let has_options = found.is_some_and(|entry| entry.current.card.option_count() > 0);
        let marking = Marking::new(question, None);
        let has_marks = question
            .responses
            .iter()
            .any(|one| marking.by_file(question, one).is_some());
        matched.takes_topic = !has_options && has_marks;
        let entry = match (found, chosen) {
            _ if !has_options && !has_marks => {
                return Ok(Err(Cause::NoMarks.with(&question.wording)));
            }
            (Some(entry), _) if has_options || chosen.is_none() => entry.clone(),
            (_, Some(placement)) => self.described(matched.place, placement)?,
            (_, None) => return Ok(Err(Cause::UnknownQuestion.with(&question.wording))),
        };
        let card = &entry.current.card;
        matched.deck.clone_from(&entry.deck);
        matched.placement = Some(Placement {
            topic: card.topic,
            level: card.level,
        });
        Ok(Ok(entry))
    }

    fn described(&self, question: usize, placement: Placement) -> Result<CardEntry> {
        let wording = &self.ids.names[question];
        let parts = [
            &wording_key(wording),
            placement.topic.id(),
            placement.level.id(),
        ];
        let id = format!("r-{}", &content_hash(parts.map(str::as_bytes))[..10]);
        let card = card_of_results(&id, placement, wording);
        match self.db.find_card(&card.id)? {
            Some(entry) => Ok(entry),
            None => add_described(self.db, &card),
        }
    }

    fn take_responses(
        &mut self,
        question: &Question,
        entry: &CardEntry,
        matched: &mut QuestionMatch,
    ) -> Result<()> {
        let marking = Marking::new(question, Some(&entry.current.card));
        let first = &question.responses[0];
        if marking.is_in_doubt() {
            let problem = Cause::MarksOrAnswers.with(&question.wording).at(first.line);
            self.notes.skip_many(problem, question.responses.len());
            return Ok(());
        }
        if marking.takes_marks_for_answers(question) {
            self.warn_once(Cause::TakenAsAnswers.with(&question.wording), first);
        }
        for response in &question.responses {
            let id = self.ids.next(matched.place, response);
            let Some(marked) = marking.mark(question, response) else {
                self.notes
                    .skip(Cause::NotAnOption.with(&response.given).at(response.line));
                continue;
            };
            if marking.by_file(question, response) == Some(!marked.correct) {
                self.warn_once(Cause::MarksDiffer.with(&question.wording), response);
            }
            if let Err(problem) = self.log.check_time(stamp(response.at)) {
                self.notes.skip(problem.at(response.line));
            } else if self.store(&id, entry, response, &marked)? {
                self.people.count(response.person, marked.correct);
                match marked.option {
                    Some(_) => matched.by_key += 1,
                    None => matched.by_file += 1,
                }
            }
        }
        Ok(())
    }

    /// Returns whether it is here now.
    fn store(
        &mut self,
        id: &AnswerId,
        entry: &CardEntry,
        response: &Response,
        marked: &Marked<'_>,
    ) -> Result<bool> {
        if self.log.imported(self.db, id)? == Imported::Already {
            self.report.known += 1;
            let by_file = marked.option.is_none().then_some(marked.correct);
            if !self
                .db
                .is_stored_as(id, stamp(response.at).millis, by_file)?
            {
                self.warn_once(Cause::StoredOtherwise.into(), response);
            }
            return Ok(true);
        }
        let Some(learner) = self.people.learner(response, self.notes)? else {
            return Ok(false);
        };
        let at = stamp(response.at);
        if let Some(ahead) = self.log.doubt_time(at) {
            self.warn_once(ahead, response);
        }
        let is_supervised = self.choices.supervised == Some(true);
        let answer = NewAnswer {
            id,
            learner: &learner,
            class: learner.class.row,
            version: entry.current.row,
            option: marked.option,
            chosen: marked.chosen,
            correct: marked.correct,
            mode: if is_supervised {
                Mode::Imported
            } else {
                Mode::Practice
            },
            at,
            millis: response.millis,
            occasion: Occasion::Imported,
        };
        if self.is_undated {
            self.twins.extend(self.db.time_of_twin(&answer)?);
        }
        self.report.count_only(self.log.add(self.db, answer)?);
        Ok(true)
    }

    fn warn_once(&mut self, warning: Problem, response: &Response) {
        if self.warned.insert(warning.to_string()) {
            self.notes.warn(warning.at(response.line));
        }
    }
}
