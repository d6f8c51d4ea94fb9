//! What an answer from another tool is recognised by when it comes again.
//!
//! That is only what the file says of it, so it is the same after its cards are brought in or its
//! name is matched to somebody else. Its mark is no part of it, since a teacher may correct that.

use std::collections::HashMap;

use chrono::{Datelike, NaiveTime};
use cyclovet_formats::homework::{Cells, Homework, Question, Response, Title, wording_key};
use cyclovet_formats::text::{fold, name_key};
use cyclovet_formats::{Particulars, Person};
use cyclovet_ids::AnswerId;

use crate::imports::answer_log::stamp;
use crate::imports::card_file::deck_name_of_file;
use crate::imports::identities::tag;
use crate::people::numbered;
use crate::store::derived_id;

pub(super) struct AnswerIds<'a> {
    homework: &'a Homework,
    /// What each question is called here: its wording, or for a mere number, its quiz too.
    pub names: Vec<String>,
    /// How often each identical answer has come: Open eClass gives no time for a second attempt.
    repeats: HashMap<String, u32>,
}

impl<'a> AnswerIds<'a> {
    pub fn new(file: &str, homework: &'a Homework) -> AnswerIds<'a> {
        let quiz = quiz_of_file(file);
        let mut counts: HashMap<String, usize> = HashMap::new();
        let name = |question: &Question| {
            let name = match question.title {
                Title::Number => {
                    format!("{quiz} {}", question.sheet).trim_end().to_owned()
                        + ": "
                        + &question.wording
                }
                Title::Wording | Title::Doubtful => question.wording.clone(),
            };
            // One wording may come with several pictures.
            let count = counts
                .entry(format!("{}\n{name}", question.sheet))
                .or_default();
            *count += 1;
            numbered(&name, *count)
        };
        AnswerIds {
            homework,
            names: homework.questions.iter().map(name).collect(),
            repeats: HashMap::new(),
        }
    }

    pub fn next(&mut self, place: usize, response: &Response) -> AnswerId {
        let question = &self.homework.questions[place];
        let person = &self.homework.people[response.person];
        let at = stamp(response.at).time();
        let occasion = if at.time() == NaiveTime::MIN {
            // A day alone tells neither namesakes nor two quizzes apart.
            format!(
                "{}\n{}\n{}",
                at.date_naive(),
                details(person),
                wording_key(&self.names[place])
            )
        } else {
            // The same whether the day or the month was read first.
            let [low, high] = [at.day().min(at.month()), at.day().max(at.month())];
            format!(
                "{} {low} {high} {}\n{}",
                at.year(),
                at.time(),
                wording_key(&question.wording)
            )
        };
        let answer = match question.cells {
            Cells::Answers => wording_key(&response.given),
            Cells::Marks | Cells::Either => String::new(),
        };
        let content = format!(
            "{}\n{occasion}\n{answer}\n{:?}",
            name_key(&person.name),
            response.millis
        );
        let repeat = self.repeats.entry(content.clone()).or_default();
        *repeat += 1;
        derived_id(&["homework", &content, &repeat.to_string()])
    }
}

/// Without the ` (2)` that a browser adds to a second download.
fn quiz_of_file(file: &str) -> String {
    let name = deck_name_of_file(file);
    match name
        .strip_suffix(')')
        .and_then(|open| open.rsplit_once('('))
    {
        Some((own, copy)) if copy.parse::<u8>().is_ok() => own.trim_end().to_owned(),
        _ => name,
    }
}

fn details(person: &Person) -> String {
    let Particulars { register, father } = person.particulars.comparable();
    [register, father, tag(person), fold(&person.class)].join("\n")
}
