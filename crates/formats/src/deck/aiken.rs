//! Aiken, and Open eClass's form of it, where questions are numbered and a star marks the right option.

use super::aiken_line::{Line, classify, is_numbered, option_place, pieces};
use super::collect::{Collector, Draft};
use crate::text::{self, fold, letter_place};
use crate::{CardText, Cause, Problem};

/// How many lines could only be Aiken.
pub(super) fn signs(text: &str) -> usize {
    text.lines()
        .take(2000)
        .flat_map(pieces)
        .filter(|line| option_place(line) == Some(1))
        .count()
}

#[derive(Default)]
struct Block {
    line: Option<usize>,
    question: Vec<String>,
    options: Vec<String>,
    starred: Vec<usize>,
    key: Option<String>,
    explanation: String,
    out_of_order: bool,
}

impl Block {
    fn hand_in(&mut self, cards: &mut Collector<'_>) -> Result<(), Problem> {
        let block = std::mem::take(self);
        block
            .line
            .map_or(Ok(()), |line| cards.add(line, block.draft()))
    }

    /// Whether a line of text is the rest of the last option, and not a heading, a footer or the next question.
    fn wraps_into(&self, line: &str, next: Option<&str>) -> bool {
        const FULL_LINE: usize = 50;
        let Some(last) = self
            .options
            .last()
            .filter(|_| !is_numbered(line) && !line.ends_with(['?', ';']))
        else {
            return false;
        };
        let runs_on = !line.starts_with(char::is_uppercase)
            || last.chars().count() > FULL_LINE && !last.ends_with('.');
        match next.map(classify) {
            Some(Line::Option { place, .. }) => place == self.options.len(),
            Some(Line::Key(_)) => true,
            Some(Line::Text) => runs_on && next.is_some_and(is_numbered),
            _ => runs_on,
        }
    }

    /// Whether a line of text goes on with the question. A title does not, but a list of steps or a second paragraph does.
    fn question_takes(&self, line: &str, next: Option<&str>, after_blank: bool) -> bool {
        let (Some(first), Some(last)) = (self.question.first(), self.question.last()) else {
            return false;
        };
        match (after_blank, is_numbered(line)) {
            _ if !self.options.is_empty() => false,
            (true, numbered) => !numbered && is_numbered(first) && last.ends_with(['.', ':']),
            (false, true) => {
                is_numbered(last) || next.is_some_and(is_numbered) || is_numbered(first)
            }
            (false, false) => true,
        }
    }

    /// A star at either end of an option's text is the key only where nothing else names one: it may be a footnote's.
    fn take_stars_from_texts(&mut self) {
        for (place, option) in self.options.iter_mut().enumerate() {
            let unstarred = option.trim_matches(['*', ' ']);
            if unstarred.len() < option.len() {
                *option = unstarred.to_owned();
                self.starred.push(place);
            }
        }
    }

    fn draft(mut self) -> Result<Draft, Problem> {
        if self.key.is_none() && self.starred.is_empty() {
            self.take_stars_from_texts();
        }
        let whole = self.question.join("\n");
        let question = without_points(text::without_numbering(&whole));
        let named = |key: &str| {
            key.split([',', ' ', ')', '.'])
                .filter(|part| !part.is_empty())
                .map(letter_place)
                .collect()
        };
        // `B. Never` names the option twice over.
        let labelled = |key: &str| {
            let (label, text) = key.split_once([')', '.'])?;
            letter_place(label)
                .filter(|&place| {
                    self.options
                        .get(place)
                        .is_some_and(|option| fold(option) == fold(text))
                })
                .map(|place| vec![place])
        };
        let mut keys: Option<Vec<usize>> = self
            .key
            .as_deref()
            .map_or(Some(Vec::new()), |key| labelled(key).or_else(|| named(key)));
        keys.iter_mut().for_each(|keys| {
            keys.extend(&self.starred);
            keys.dedup();
        });
        let key = match keys.as_deref() {
            _ if question.is_empty() => return Err(Cause::NoQuestion.into()),
            _ if self.options.len() < 2 => return Err(Cause::TooFewOptions.with(question)),
            _ if self.out_of_order => return Err(Cause::OptionsOutOfOrder.with(question)),
            Some(&[key]) if key < self.options.len() => key,
            Some([]) => return Err(Cause::NoKey.with(question)),
            Some([_, _, ..]) => return Err(Cause::SeveralKeys.with(question)),
            _ => return Err(Cause::BadKey.with(self.key.unwrap_or_default())),
        };
        let text = CardText {
            question: question.to_owned(),
            options: self.options,
            explanation: self.explanation,
            ..CardText::default()
        };
        Ok(Draft {
            text,
            key,
            ..Draft::default()
        })
    }
}

/// Takes off eClass's `(μονάδες: 2)`.
fn without_points(question: &str) -> &str {
    match question.rsplit_once('(') {
        Some((before, remark))
            if remark.ends_with(')')
                && ["μοναδ", "points:"]
                    .iter()
                    .any(|w| fold(remark).starts_with(w)) =>
        {
            before.trim_end()
        }
        _ => question,
    }
}

pub(super) fn read(text: &str, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let numbered =
        |(line, number): (&str, usize)| pieces(line).into_iter().map(move |piece| (piece, number));
    let mut lines = text.lines().zip(1..).flat_map(numbered).peekable();
    let (mut block, mut after_blank) = (Block::default(), false);
    while let Some((line, number)) = lines.next() {
        let (kind, next) = (classify(&line), lines.peek().map(|(next, _)| next.as_str()));
        let is_stray_key = after_blank && block.question.is_empty() && matches!(kind, Line::Key(_));
        if is_stray_key
            || block.key.is_some() && !matches!(kind, Line::Blank | Line::Explanation(_))
        {
            block.hand_in(cards)?;
        }
        // A question may begin like an option, as in «Ε.Κ.Α.Β.: …», but then its first option comes next.
        let begins_question =
            (block.line.is_none() || after_blank) && next.and_then(option_place) == Some(0);
        match kind {
            Line::Blank => {}
            Line::Explanation(text) if !block.options.is_empty() => {
                block.explanation = text.to_owned()
            }
            Line::Option {
                place,
                starred,
                text,
            } if !begins_question => {
                block.out_of_order |= place != block.options.len();
                block.starred.extend(starred.then_some(block.options.len()));
                block.options.push(text.to_owned());
            }
            Line::Key(key) if !begins_question || !block.options.is_empty() => {
                block.key = Some(key.to_owned())
            }
            _ if !after_blank && block.wraps_into(&line, next) => {
                block
                    .options
                    .last_mut()
                    .into_iter()
                    .for_each(|wrapped| wrapped.extend([" ", &line]));
            }
            _ => {
                if !block.question_takes(&line, next, after_blank) {
                    block.hand_in(cards)?;
                }
                block.question.push(line.clone());
            }
        }
        after_blank = line.is_empty();
        if !after_blank {
            block.line.get_or_insert(number);
        }
    }
    block.hand_in(cards)
}
