//! Aiken, and the forms of it that Open eClass, Word and chatbots give, where questions are numbered
//! and the right option may be starred, ticked, bold or listed at the end.

use super::aiken_line::{Line, Piece, classify, is_numbered, number_of, option_place, pieces_of};
use super::aiken_list::KeyList;
use super::aiken_options::{self, Choice};
use super::collect::{Collector, Draft};
use super::markdown::is_emoji;
use crate::text::{self, fold};
use crate::{Cause, Problem, limits};

const LINES_SAMPLED: usize = 2000;

/// How many lines could only be Aiken.
pub(super) fn signs(text: &str) -> usize {
    pieces_of(text)
        .take_while(|piece| piece.line <= LINES_SAMPLED)
        .filter(|piece| option_place(&piece.text) == Some(1))
        .count()
}

#[derive(Default)]
struct Block {
    line: Option<usize>,
    question: Vec<String>,
    options: Vec<Choice>,
    key: Option<String>,
    /// From the list at the end of the file.
    listed_key: Option<String>,
    explanation: Option<String>,
    warnings: Vec<Problem>,
}

impl Block {
    fn hand_in(&mut self, cards: &mut Collector<'_>) -> Result<(), Problem> {
        let block = std::mem::take(self);
        let Some(line) = block.line else {
            return Ok(());
        };
        cards.add(line, block.draft())
    }

    /// A line of text goes on with the last option or with the question, or begins the next one.
    fn push_text(
        &mut self,
        line: &str,
        next: Option<&str>,
        after_blank: bool,
        cards: &mut Collector<'_>,
    ) -> Result<(), Problem> {
        if !after_blank && self.option_takes(line, next) {
            self.push_after_option(line);
            return Ok(());
        }
        if !self.question_takes(line, next, after_blank) {
            self.hand_in(cards)?;
        }
        self.question.push(line.to_owned());
        Ok(())
    }

    /// A hint, a heading or the question's points are no part of an option.
    fn push_after_option(&mut self, line: &str) {
        const WORDS_OF_A_LABEL: usize = 2;
        let has_label = line.split_once(": ").is_some_and(|(label, _)| {
            label.starts_with(char::is_uppercase) && label.split(' ').count() <= WORDS_OF_A_LABEL
        });
        if has_label || line.starts_with(is_emoji) || without_points(line).is_empty() {
            self.warnings.push(Cause::LineLeftOut.with(line));
        } else if let Some(option) = self.options.last_mut() {
            option.text.push(' ');
            option.text.push_str(line);
        }
    }

    /// An explanation runs on to a blank line or the next question. It may begin below its label.
    fn explanation_takes(&mut self, line: &str, next: Option<&str>, after_blank: bool) -> bool {
        let Some(explanation) = &mut self.explanation else {
            return false;
        };
        let is_question = is_numbered(line)
            || line.ends_with(['?', ';'])
            || next.and_then(option_place) == Some(0);
        let takes = !is_question && (!after_blank || explanation.is_empty());
        if takes {
            explanation.push('\n');
            explanation.push_str(line);
        }
        takes
    }

    /// Whether a line of text is the rest of the last option, and not a heading, a footer or the
    /// next question.
    fn option_takes(&self, line: &str, next: Option<&str>) -> bool {
        const FULL_LINE: usize = 50;
        let Some(Choice { text: last, .. }) = self.options.last() else {
            return false;
        };
        if is_numbered(line) || line.ends_with(['?', ';']) {
            return false;
        }
        let runs_on = !line.starts_with(char::is_uppercase)
            || (last.chars().count() > FULL_LINE && !last.ends_with('.'));
        match next.map(classify) {
            Some(Line::Option { place, .. }) => place == self.options.len(),
            Some(Line::Key(_)) => true,
            Some(Line::Text) => runs_on && next.is_some_and(is_numbered),
            _ => runs_on,
        }
    }

    /// Whether a line of text goes on with the question. A title does not, but a list of steps or a
    /// second paragraph does.
    fn question_takes(&self, line: &str, next: Option<&str>, after_blank: bool) -> bool {
        if self.question.is_empty() || !self.options.is_empty() {
            return false;
        }
        let first = &self.question[0];
        let last = &self.question[self.question.len() - 1];
        if after_blank {
            return !is_numbered(line) && is_numbered(first) && last.ends_with(['.', ':']);
        }
        if is_numbered(line) {
            let mut steps = self.question[1..].iter().filter_map(|step| number_of(step));
            return match steps.next_back() {
                Some(step) => number_of(line) == step.checked_add(1),
                None => number_of(line) == Some(1) && next.and_then(number_of) == Some(2),
            };
        }
        true
    }

    fn draft(self) -> Result<Draft, Problem> {
        let whole = self.question.join("\n");
        let question = without_points(text::without_numbering(&whole));
        if question.is_empty() {
            return Err(Cause::NoQuestion.into());
        }
        let mut draft = Draft {
            warnings: self.warnings,
            ..Draft::default()
        };
        draft.text.question = question.to_owned();
        draft.text.explanation = self.explanation.unwrap_or_default();
        let keys: Vec<String> = self.key.into_iter().chain(self.listed_key).collect();
        aiken_options::settle(self.options, &keys, &mut draft)?;
        Ok(draft)
    }
}

/// Takes off eClass's `(μονάδες: 2)`, or `(2 μονάδες)`.
fn without_points(question: &str) -> &str {
    let Some((before, remark)) = question.rsplit_once('(') else {
        return question;
    };
    let folded = fold(remark);
    let unnumbered = folded.trim_start_matches(|c: char| c.is_ascii_digit() || " ,.".contains(c));
    let is_points = ["μοναδ", "βαθμοι)", "points:", "points)", "point)"]
        .iter()
        .any(|word| unnumbered.starts_with(word));
    if remark.ends_with(')') && is_points {
        return before.trim_end();
    }
    question
}

/// `I.` before any option begins a list of statements within the question.
fn is_roman_numeral(place: usize, block: &Block) -> bool {
    place >= limits::MAX_OPTIONS && block.options.is_empty()
}

pub(super) fn read(text: &str, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let mut pieces: Vec<Piece> = pieces_of(text).collect();
    let listed = KeyList::split_off(&mut pieces);
    let mut lines = pieces.iter().peekable();
    let mut block = Block::default();
    let mut after_blank = false;
    while let Some(piece) = lines.next() {
        let line = piece.text.as_str();
        let kind = classify(line);
        let next = lines.peek().map(|next| next.text.as_str());
        if matches!(kind, Line::Text) && block.explanation_takes(line, next, after_blank) {
            after_blank = false;
            continue;
        }
        let is_stray_key = after_blank && block.question.is_empty() && matches!(kind, Line::Key(_));
        let is_past_key =
            block.key.is_some() && !matches!(kind, Line::Blank | Line::Explanation(_));
        if is_stray_key || is_past_key {
            block.hand_in(cards)?;
        }
        // A question may begin like an option, as in «Ε.Κ.Α.Β.: …», but then its first option comes
        // next.
        let begins_question =
            (block.line.is_none() || after_blank) && next.and_then(option_place) == Some(0);
        match kind {
            Line::Blank => {}
            Line::Explanation(text) if !block.options.is_empty() => {
                block.explanation = Some(text.to_owned());
            }
            Line::Option {
                place,
                starred,
                text,
            } if !begins_question && !is_roman_numeral(place, &block) => {
                block
                    .options
                    .push(Choice::new(place, text, starred, piece.is_stressed));
            }
            Line::Key(key) if !begins_question || !block.options.is_empty() => {
                block.key = Some(key.to_owned());
            }
            _ => block.push_text(line, next, after_blank, cards)?,
        }
        after_blank = line.is_empty();
        if !after_blank && block.line.is_none() {
            block.line = Some(piece.line);
            block.listed_key = listed.key_of(line);
        }
    }
    block.hand_in(cards)
}
