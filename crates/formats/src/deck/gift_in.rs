//! Moodle's GIFT: where each question begins and ends.

use super::collect::{Collector, Draft};
use super::gift_question;
use super::gift_text::has_mark;
use crate::{Problem, text, words};

const CATEGORY: &str = "$CATEGORY:";
const BRACES_SAMPLED: usize = 2000;
/// Longer text in braces is not taken for "true" or "false" when the format is guessed.
const TRUTH_BYTES: usize = 16;

/// How many lines open GIFT's answers or name a category.
pub(super) fn signs(text: &str) -> usize {
    let mut count = text
        .split('{')
        .skip(1)
        .take(BRACES_SAMPLED)
        .filter(|after_brace| begins_answers(after_brace))
        .count();
    if text.contains(CATEGORY) {
        count += 1;
    }
    count
}

fn begins_answers(after_brace: &str) -> bool {
    let answers = after_brace.trim_start();
    let word = answers.split(['}', '#']).next().unwrap_or("");
    answers.starts_with(['=', '~', '#', '}'])
        || (word.len() < TRUTH_BYTES && words::read_truth(word).is_some())
}

/// One question's lines, with the comments before it.
#[derive(Default)]
struct Block {
    line: usize,
    text: String,
    comments: Vec<String>,
    opened: bool,
    closed: bool,
}

impl Block {
    /// A blank line ends a question, but not inside its braces or just before them. A new question
    /// needs none.
    fn ends_before(&self, line: &str, after_blank: bool) -> bool {
        if line.starts_with("::") {
            return true;
        }
        let is_comment = line.starts_with("//");
        let opens = has_mark(line, "{");
        if self.closed {
            after_blank || opens || is_comment
        } else if self.opened {
            opens && !line.starts_with(['=', '~', '#']) && !is_comment
        } else {
            after_blank && !line.starts_with('{') && !line.is_empty()
        }
    }

    fn push_line(&mut self, line: &str, number: usize) {
        if self.text.is_empty() {
            self.line = number;
        }
        if has_mark(line, "{") {
            self.opened = true;
        }
        if self.opened && has_mark(line, "}") {
            self.closed = true;
        }
        self.text.push_str(line);
        self.text.push('\n');
    }

    /// Comments with no question yet are kept for the one that follows.
    fn hand_in(&mut self, category: &Draft, cards: &mut Collector<'_>) -> Result<(), Problem> {
        if self.text.is_empty() {
            return Ok(());
        }
        let block = std::mem::take(self);
        let draft = gift_question::draft(&block.text, &block.comments, category);
        cards.add(block.line, draft)
    }
}

pub(super) fn read(text: &str, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let mut block = Block::default();
    let mut category = Draft::default();
    let mut after_blank = false;
    for (line, number) in text.lines().map(text::clean).zip(1..) {
        let new_category = named_category(&line);
        if new_category.is_some() || block.ends_before(&line, after_blank) {
            block.hand_in(&category, cards)?;
        }
        after_blank = line.is_empty();
        if let Some(path) = new_category {
            category = Draft::in_category(path);
        } else if let Some(comment) = line.strip_prefix("//") {
            block.comments.push(comment.trim().to_owned());
        } else if !line.is_empty() {
            block.push_line(&line, number);
        }
    }
    block.hand_in(&category, cards)
}

fn named_category(line: &str) -> Option<&str> {
    let (start, path) = line.split_at_checked(CATEGORY.len())?;
    start.eq_ignore_ascii_case(CATEGORY).then_some(path)
}
