//! Aiken, and the forms of it that Open eClass, Word and chatbots give, where questions are numbered
//! and the right option may be starred, ticked, bold or listed at the end.

use super::aiken_keys::KeyList;
use super::aiken_line::{
    Line, Piece, classify, is_numbered, option_place, pieces_of, without_tick,
};
use super::collect::{Collector, Draft};
use crate::text::{self, fold, letter_place};
use crate::{CardText, Cause, Problem, limits};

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
    options: Vec<String>,
    starred: Vec<usize>,
    stressed: Vec<usize>,
    key: Option<String>,
    /// From the list at the end of the file.
    listed_key: Option<String>,
    explanation: String,
    out_of_order: bool,
}

impl Block {
    fn hand_in(&mut self, cards: &mut Collector<'_>) -> Result<(), Problem> {
        let block = std::mem::take(self);
        let Some(line) = block.line else {
            return Ok(());
        };
        cards.add(line, block.draft())
    }

    fn push_option(&mut self, place: usize, starred: bool, text: &str, piece: &Piece) {
        if place != self.options.len() {
            self.out_of_order = true;
        }
        if starred {
            self.starred.push(self.options.len());
        }
        let unticked = without_tick(text);
        if unticked.is_some() {
            self.starred.push(self.options.len());
        }
        if piece.is_stressed {
            self.stressed.push(self.options.len());
        }
        self.options.push(unticked.unwrap_or(text).to_owned());
    }

    /// A line of text goes on with the last option or with the question, or begins the next one.
    fn push_text(
        &mut self,
        line: &str,
        next: Option<&str>,
        after_blank: bool,
        cards: &mut Collector<'_>,
    ) -> Result<(), Problem> {
        if !after_blank
            && self.option_takes(line, next)
            && let Some(option) = self.options.last_mut()
        {
            option.push(' ');
            option.push_str(line);
            return Ok(());
        }
        if !self.question_takes(line, next, after_blank) {
            self.hand_in(cards)?;
        }
        self.question.push(line.to_owned());
        Ok(())
    }

    /// Whether a line of text is the rest of the last option, and not a heading, a footer or the
    /// next question.
    fn option_takes(&self, line: &str, next: Option<&str>) -> bool {
        const FULL_LINE: usize = 50;
        let Some(last) = self.options.last() else {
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
            return is_numbered(last) || next.is_some_and(is_numbered) || is_numbered(first);
        }
        true
    }

    /// A star at either end of an option's text is the key only where nothing else names one: it
    /// may be a footnote's.
    fn take_stars_from_texts(&mut self) {
        for (place, option) in self.options.iter_mut().enumerate() {
            let unstarred = option.trim_matches(['*', ' ']);
            if unstarred.len() < option.len() {
                *option = unstarred.to_owned();
                self.starred.push(place);
            }
        }
    }

    /// The options that the key line and the stars name. None if the key line makes no sense.
    fn right_places(&self) -> Option<Vec<usize>> {
        let mut places = match &self.key {
            Some(key) => self.places_in_key(key)?,
            None => Vec::new(),
        };
        if let Some(listed) = &self.listed_key {
            places.push(letter_place(listed)?);
        }
        places.extend(&self.starred);
        places.dedup();
        Some(places)
    }

    fn places_in_key(&self, key: &str) -> Option<Vec<usize>> {
        let key = without_tick(key).unwrap_or(key);
        let is_same = |option: &str, text: &str| {
            fold(option).trim_end_matches('.') == fold(text).trim_end_matches('.')
        };
        // `B. Never` names the option twice over.
        if let Some((label, text)) = key.split_once([')', '.'])
            && let Some(place) = letter_place(label)
            && let Some(option) = self.options.get(place)
            && is_same(option, text)
        {
            return Some(vec![place]);
        }
        let by_letters: Option<Vec<usize>> = key
            .split([',', ' ', '(', ')', '.'])
            .filter(|part| !part.is_empty())
            .map(letter_place)
            .collect();
        // A number could be an option's place as well as its text.
        let by_text = self.options.iter().position(|option| is_same(option, key));
        let by_text = by_text.filter(|_| key.parse::<u8>().is_err());
        by_letters.or(by_text.map(|place| vec![place]))
    }

    fn draft(mut self) -> Result<Draft, Problem> {
        let has_key_line = self.key.is_some() || self.listed_key.is_some();
        if !has_key_line && self.starred.is_empty() {
            self.take_stars_from_texts();
        }
        let is_by_stress = !has_key_line && self.starred.is_empty() && self.stressed.len() == 1;
        if is_by_stress {
            self.starred.clone_from(&self.stressed);
        }
        let whole = self.question.join("\n");
        let question = without_points(text::without_numbering(&whole));
        if question.is_empty() {
            return Err(Cause::NoQuestion.into());
        }
        if self.options.len() < limits::MIN_OPTIONS {
            return Err(Cause::TooFewOptions.with(question));
        }
        if self.out_of_order {
            return Err(Cause::OptionsOutOfOrder.with(question));
        }
        let places = self.right_places();
        let key = match places.as_deref() {
            Some(&[key]) if key < self.options.len() => key,
            Some([]) => return Err(Cause::NoKey.with(question)),
            Some([_, _, ..]) => return Err(Cause::SeveralKeys.with(question)),
            _ => return Err(Cause::BadKey.with(self.key.unwrap_or_default())),
        };
        let by_stress = is_by_stress.then(|| Cause::KeyByStress.with(&self.options[key]));
        let text = CardText {
            question: question.to_owned(),
            options: self.options,
            explanation: self.explanation,
            ..CardText::default()
        };
        Ok(Draft {
            text,
            key,
            warnings: by_stress.into_iter().collect(),
            ..Draft::default()
        })
    }
}

/// Takes off eClass's `(μονάδες: 2)`.
fn without_points(question: &str) -> &str {
    let Some((before, remark)) = question.rsplit_once('(') else {
        return question;
    };
    let opens_with = |word: &str| fold(remark).starts_with(word);
    if remark.ends_with(')') && (opens_with("μοναδ") || opens_with("points:")) {
        return before.trim_end();
    }
    question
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
                block.explanation = text.to_owned();
            }
            Line::Option {
                place,
                starred,
                text,
            } if !begins_question => block.push_option(place, starred, text, piece),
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
