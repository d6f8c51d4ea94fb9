//! Which column a title names.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Column;
use super::column::{FIRST_ONLY_WRITTEN, SPELLINGS};
use crate::text::{WordList, fold, word_key};

/// Longer text is no title.
const TITLE_BYTES: usize = 200;

static OPTION_WORDS: WordList =
    WordList::new(&["option", "answer", "choice", "επιλογή", "απάντηση"]);
static WRONG_WORDS: WordList = WordList::new(&[
    "wrong",
    "wrong answer",
    "incorrect",
    "incorrect answer",
    "distractor",
    "λάθος",
    "λάθος απάντηση",
    "λαθεμένη",
    "λαθεμένη απάντηση",
    "λανθασμένη",
    "λανθασμένη απάντηση",
]);

/// Whose name a column holds, as in «Επώνυμο του μαθητή/τριας». `word` is folded.
fn names_owner(word: &str) -> bool {
    let stems = [
        "μαθητ",
        "εκπαιδευομεν",
        "σπουδαστ",
        "καταρτιζομεν",
        "συμμετεχ",
        "student",
        "learner",
        "trainee",
        "participant",
    ];
    ["του", "τησ", "του/τησ"].contains(&word) || stems.iter().any(|stem| word.starts_with(stem))
}

/// As in «Ονοματεπώνυμο (γονέα)», which is not the learner's.
fn names_relative(folded: &str) -> bool {
    let stems = ["γονε", "κηδεμον", "πατερ", "μητερ", "parent", "guardian"];
    stems.iter().any(|stem| folded.contains(stem))
}

impl Column {
    /// What each title names. Repeated options are numbered, and "correct" outranks "answer".
    pub(crate) fn from_titles(titles: &[String]) -> Vec<Option<Column>> {
        let mut columns: Vec<Option<Column>> = titles
            .iter()
            .map(|title| Column::from_title(title))
            .collect();
        let answers = places_titled(titles, &OPTION_WORDS);
        let wrong = places_titled(titles, &WRONG_WORDS);
        let key_count = columns
            .iter()
            .filter(|&&column| column == Some(Column::Correct))
            .count();
        if answers.len() == 1 && key_count > 1 {
            columns[answers[0]] = Some(Column::Chosen);
        }
        number_repeats(&mut columns, &answers, &Column::OPTIONS);
        number_repeats(&mut columns, &wrong, &Column::WRONG);
        if let Some(zeroth) = titles.iter().position(|title| is_option_zero(title)) {
            let mut places = vec![zeroth];
            places.extend(
                (0..columns.len()).filter(|&at| columns[at].is_some_and(Column::is_option)),
            );
            number_repeats(&mut columns, &places, &Column::OPTIONS);
        }
        keep_one_class(&mut columns, titles);
        columns
    }

    /// A remark after the title is ignored, as in Kahoot's `Answer 1 - max 75 characters`.
    pub(crate) fn from_title(title: &str) -> Option<Column> {
        if title.len() > TITLE_BYTES || title.is_empty() {
            return None;
        }
        if title.ends_with('#') {
            return Some(Column::RowNumber);
        }
        let folded = fold(title).replace('–', "-");
        if names_relative(&folded) {
            return Column::from_spelling(title).or_else(|| Column::from_name_with_owner(&folded));
        }
        let before_remark = folded.split(['(', '[', ':']).next()?.split(" -").next()?;
        Column::from_spelling(title)
            .or_else(|| Column::from_spelling(before_remark))
            .or_else(|| Column::from_name_with_owner(before_remark))
    }

    fn from_name_with_owner(folded: &str) -> Option<Column> {
        let unowned: String = folded
            .split(' ')
            .filter(|word| !names_owner(word))
            .collect();
        Column::from_spelling(&unowned).filter(|column| {
            Column::NAMES.contains(column) || matches!(column, Column::Register | Column::Father)
        })
    }

    fn from_spelling(title: &str) -> Option<Column> {
        static KNOWN: LazyLock<HashMap<String, Column>> = LazyLock::new(columns_by_word_key);
        KNOWN.get(&word_key(title)).copied()
    }
}

/// Such as `option 0`, in a file that counts from there.
pub(crate) fn is_option_zero(title: &str) -> bool {
    title
        .strip_suffix('0')
        .is_some_and(|word| OPTION_WORDS.has(word))
}

fn places_titled(titles: &[String], words: &WordList) -> Vec<usize> {
    (0..titles.len())
        .filter(|&place| words.has(&titles[place]))
        .collect()
}

/// A Greek school's «τάξη» is the year that its «τμήμα» belongs to, and a group may be a mere team.
fn keep_one_class(columns: &mut [Option<Column>], titles: &[String]) {
    static NARROWEST: WordList = WordList::new(&["τμήμα"]);
    static YEAR: WordList = WordList::new(&["τάξη"]);
    static USUAL: WordList = WordList::new(&["class", "τάξη", "group"]);
    let places: Vec<usize> = (0..columns.len())
        .filter(|&place| columns[place] == Some(Column::Class))
        .collect();
    let rank = |place: &&usize| {
        (
            !NARROWEST.has(&titles[**place]),
            !USUAL.has(&titles[**place]),
        )
    };
    let best = places.iter().min_by_key(rank);
    for place in places.iter().filter(|&place| Some(place) != best) {
        columns[*place] = YEAR.has(&titles[*place]).then_some(Column::SchoolYear);
    }
}

/// Where a title stands at several `places`, they are the columns of `series` in turn.
fn number_repeats(columns: &mut [Option<Column>], places: &[usize], series: &[Column]) {
    if places.len() < 2 {
        return;
    }
    for (index, &place) in places.iter().enumerate() {
        columns[place] = Some(nth_or_extra(series, index));
    }
}

fn nth_or_extra(series: &[Column], index: usize) -> Column {
    series.get(index).copied().unwrap_or(Column::ExtraOption)
}

fn columns_by_word_key() -> HashMap<String, Column> {
    let mut known = HashMap::new();
    for word in OPTION_WORDS.words {
        add_numbered_titles(&mut known, word, &Column::OPTIONS);
    }
    // A bare number or letter is an option too.
    add_numbered_titles(&mut known, "", &Column::OPTIONS);
    for word in WRONG_WORDS.words {
        add_numbered_titles(&mut known, word, &Column::WRONG);
    }
    for &(column, word) in &SPELLINGS[..FIRST_ONLY_WRITTEN as usize] {
        known.extend(word.keys().map(|key| (key, column)));
    }
    known
}

/// Such as `answer 2`, `answer B` and `2η απάντηση`.
fn add_numbered_titles(known: &mut HashMap<String, Column>, word: &str, series: &[Column]) {
    let letters = "ABCDEFG".chars().zip("ΑΒΓΔΕΖΗ".chars());
    for (index, (latin, greek)) in letters.enumerate() {
        let number = index + 1;
        let mut titles = vec![
            format!("{word}{number}"),
            format!("{word}{latin}"),
            format!("{word}{greek}"),
            format!("{number}η{word}"),
        ];
        if number == 6 {
            titles.push(format!("{word}ΣΤ"));
        }
        for title in titles {
            known.insert(word_key(&title), nth_or_extra(series, index));
        }
    }
}
