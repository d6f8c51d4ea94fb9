//! The titles that Google Forms, Microsoft Forms, Moodle, Open eClass and Kahoot give their columns.

use crate::text::{self, WordList};
use crate::words::read_number;

/// The earlier column wins. An attempt that was never handed in still has its start.
static STARTS: WordList = WordList::new(&[
    "timestamp",
    "χρονική σήμανση",
    "start time",
    "started",
    "started on",
    "ώρα έναρξης",
    "ξεκίνησε στις",
    "έναρξη",
    "submitted",
    "submitted on",
    "υποβλήθηκε",
    "completion time",
    "ώρα ολοκλήρωσης",
]);
static MARKS: WordList = WordList::new(&[
    "score",
    "points",
    "grade",
    "mark",
    "βαθμολογία",
    "βαθμός",
    "βαθμοί",
    "πόντοι",
    "μονάδες",
]);
static TOTALS: WordList = WordList::new(&[
    "total",
    "total score",
    "total points",
    "σύνολο",
    "συνολική βαθμολογία",
    "συνολικοί βαθμοί",
]);
static FEEDBACK: WordList = WordList::new(&["feedback", "σχόλια", "σχόλιο", "ανατροφοδότηση"]);
static QUESTIONS: WordList = WordList::new(&["question", "q", "ερώτηση", "ερ", "ε", ""]);
static RESPONSES: WordList = WordList::new(&["response", "απόκριση", "answer", "απάντηση"]);
static KEYS: WordList = WordList::new(&[
    "right answer",
    "correct answer",
    "correct answers",
    "σωστή απάντηση",
]);

pub(super) fn is_date(title: &str) -> bool {
    STARTS.has(title)
}

/// Filled in by the learners, so its cells are answers.
pub(super) fn is_form(titles: &[String]) -> bool {
    titles.iter().any(|title| is_date(title))
}

pub(super) fn is_total(title: &str) -> bool {
    TOTALS.has(title) || MARKS.has(title)
}

pub(super) fn is_seconds(title: &str) -> bool {
    text::word_key(title) == "answertimeseconds"
}

fn without_number(title: &str) -> &str {
    title.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
}

/// `Response 3`
pub(super) fn is_response(title: &str) -> bool {
    RESPONSES.has(without_number(title))
}

/// `Right answer 3`
pub(super) fn is_key(title: &str) -> bool {
    KEYS.has(without_number(title))
}

/// `Question 3`, `Q3`, `3` or Moodle's `Q. 3 /1.00`
pub(super) fn is_number(title: &str) -> bool {
    let named = title.split('/').next().unwrap_or(title).trim_end();
    let word = without_number(named);
    word.len() < named.len() && QUESTIONS.has(word)
}

/// The word that marks a column as being about another: `… [Score]` or `Points - …`.
fn affix(title: &str) -> Option<&str> {
    match title
        .strip_suffix(']')
        .and_then(|open| open.rsplit_once('['))
    {
        Some((_, suffix)) if MARKS.has(suffix) || FEEDBACK.has(suffix) => Some(suffix),
        _ => Some(title.split_once(" - ")?.0),
    }
}

pub(super) fn is_feedback(title: &str) -> bool {
    affix(title).is_some_and(|word| FEEDBACK.has(word))
}

pub(super) fn is_mark_of_named_question(title: &str) -> bool {
    affix(title).is_some_and(|word| MARKS.has(word))
}

/// `Βαθμός` or `Βαθμός (Μέγιστο: 1)`, which may also be the total.
pub(super) fn is_mark(title: &str) -> bool {
    MARKS.has(title.split(['(', '/']).next().unwrap_or(title))
}

/// The full mark in `Βαθμός (Μέγιστο: 2)` or `Q. 1 /2.00`.
pub(super) fn full_mark(title: &str) -> Option<f64> {
    if !is_mark(title) && !is_number(title) {
        return None;
    }
    let (_, number) = title.trim_end_matches(')').rsplit_once([':', '/'])?;
    read_number(number.trim())
}

/// Open eClass's `(id: 7)`.
pub(super) fn without_id(title: &str) -> &str {
    match title.rsplit_once('(') {
        Some((wording, id)) if id.ends_with(')') && text::fold(id).starts_with("id:") => {
            wording.trim_end()
        }
        _ => title,
    }
}

/// Without its number, its id, or the star of a question that must be answered.
pub fn wording(title: &str) -> String {
    let mut wording = text::without_numbering(without_id(title));
    if let Some((label, rest)) = wording.split_once([':', '.', ')'])
        && is_number(label)
        && label.starts_with(char::is_alphabetic)
    {
        wording = rest;
    }
    if text::looks_like_html(wording) {
        return text::one_line(&text::plain_text(wording).text);
    }
    text::one_line(wording.trim_end_matches('*'))
}

/// Whether it reads as a question, and not as the title of some detail.
pub(super) fn asks(title: &str) -> bool {
    const WORDS_OF_A_SENTENCE: usize = 5;
    let wording = wording(title);
    wording.ends_with(['?', ';', '…'])
        || without_id(title) != title
        || wording.split(' ').count() >= WORDS_OF_A_SENTENCE
}

/// Equal for two spellings of one question, whatever their case, accents and punctuation.
pub fn wording_key(question: &str) -> String {
    let folded = text::fold_look_alikes(text::without_numbering(question));
    let letters: Vec<char> = folded.chars().collect();
    let is_digit = |place: Option<usize>| {
        place
            .and_then(|place| letters.get(place))
            .is_some_and(char::is_ascii_digit)
    };
    let mut key = String::new();
    for (place, &letter) in letters.iter().enumerate() {
        let is_in_number = is_digit(place.checked_sub(1)) && is_digit(Some(place + 1));
        let is_minus = letter == '-' && place == 0 && is_digit(Some(1));
        if letter.is_alphanumeric() || "<>≤≥%+".contains(letter) || is_minus {
            key.push(letter);
        } else if is_in_number {
            // 1.5 is 1,5 but not 15.
            key.push(if letter == ',' { '.' } else { letter });
        }
    }
    key
}
