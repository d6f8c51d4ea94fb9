//! Cards whose options must not be shuffled, and the letters that shuffled ones must lose.

use crate::text::{WordList, fold, letter_place, split_label};
use crate::{Card, CardText, Language};

/// How the words begin that point upwards, as in «όλες οι προηγούμενες», and downwards. All folded.
const ABOVE: [&str; 9] = [
    "above",
    "previous",
    "preceding",
    "παραπανω",
    "πανω",
    "ανωτερω",
    "ανωθεν",
    "προηγουμεν",
    "προαναφερ",
];
const OTHERS: [&str; 5] = ["these", "below", "following", "παρακατω", "αυτα"];
const ALL_OR_NONE: [&str; 19] = [
    "all",
    "none",
    "both",
    "neither",
    "any",
    "either",
    "ολα",
    "ολεσ",
    "ολοι",
    "ολουσ",
    "ολων",
    "κανενα",
    "καμια",
    "κανενασ",
    "κανεναν",
    "κανεισ",
    "τιποτα",
    "οποιοδηποτε",
    "δυο",
];
/// Options that are nothing but a word about the others.
static ABOUT_OTHERS: WordList = WordList::new(&[
    "τα παραπάνω",
    "τα παραπάνω όλα",
    "τα δύο πρώτα",
    "the first two",
]);
/// Beside more than two others, these are about two things in the question.
static ABOUT_TWO: WordList = WordList::new(&["και τα δύο", "κανένα από τα δύο", "both", "neither"]);
/// What may stand between two letters: «το Α και το Β».
const JOINING: [&str; 19] = [
    "and",
    "or",
    "nor",
    "only",
    "option",
    "answer",
    "και",
    "η",
    "ουτε",
    "τοσο",
    "οσο",
    "μονο",
    "το",
    "τα",
    "ο",
    "οι",
    "την",
    "επιλογη",
    "απαντηση",
];

fn words_of(option: &str) -> Vec<String> {
    let folded = fold(option);
    let words = folded.split([' ', ',', '&', '+', '/', '-']);
    words
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Whether "all" or "none" is followed, past small words only, by one of these.
fn points(option: &str, stems: &[&str]) -> bool {
    const SMALL: [&str; 10] = [
        "of", "the", "απο", "τα", "οι", "τισ", "τουσ", "των", "πιο", "οσα",
    ];
    let mut words = words_of(option);
    words.retain(|word| !SMALL.contains(&word.as_str()));
    words.windows(2).any(|pair| {
        ALL_OR_NONE.contains(&pair[0].as_str())
            && stems.iter().any(|stem| pair[1].starts_with(stem))
    })
}

/// Not "All following traffic".
fn points_at_others(option: &str) -> bool {
    const NOUNS: [&str; 6] = ["answer", "option", "απαντησ", "επιλογ", "are", "ειναι"];
    let words = words_of(option);
    let after = words
        .iter()
        .skip_while(|word| !OTHERS.contains(&word.as_str()))
        .nth(1);
    points(option, &OTHERS)
        && after.is_none_or(|word| NOUNS.iter().any(|noun| word.starts_with(noun)))
}

fn points_up(option: &str) -> bool {
    points(option, &ABOVE) || ABOUT_OTHERS.has(option)
}

impl CardText {
    /// The places that an option names by two letters in a row, as «Τα Α και Β» does, or by one
    /// after "only".
    fn places_named_by(&self, option: &str) -> Vec<usize> {
        let mut words = words_of(option);
        let is_only = words
            .first()
            .is_some_and(|first| ["only", "μονο"].contains(&first.as_str()));
        words.retain(|word| !JOINING.contains(&word.as_str()));
        let place = |word: &String| letter_place(word).filter(|&place| place < self.options.len());
        if let (true, [only]) = (is_only, &words[..]) {
            return place(only).into_iter().collect();
        }
        let pairs = words.windows(2).filter_map(|pair| {
            let places = [place(&pair[0])?, place(&pair[1])?];
            (places[0] != places[1]).then_some(places)
        });
        pairs.flatten().collect()
    }

    /// «Το 1 και το 2», and nothing else.
    fn names_numbers(&self, option: &str) -> bool {
        let mut words = words_of(option);
        let count = words.len();
        words.retain(|word| !JOINING.contains(&word.as_str()));
        let is_place = |word: &String| {
            word.parse()
                .is_ok_and(|number| (1..self.options.len()).contains(&number))
        };
        words.len() > 1 && words.len() < count && words.iter().all(is_place)
    }

    pub(crate) fn has_option_naming_letters(&self) -> bool {
        let mut options = self.options.iter();
        self.options.len() > 2 && options.any(|option| !self.places_named_by(option).is_empty())
    }

    fn has_option_naming_others(&self) -> bool {
        let names_others = |option: &String| {
            points_up(option) || points_at_others(option) || self.names_numbers(option)
        };
        let ends_in_both = matches!(&self.options[..], [_, _, last] if ABOUT_TWO.has(last));
        self.has_option_naming_letters() || ends_in_both || self.options.iter().any(names_others)
    }

    /// «Μόνο το Α» is about statements in the question.
    fn first_option_cannot_be_first(&self) -> bool {
        let named = self.places_named_by(self.option(0));
        points_up(self.option(0)) || named.len() > 1 && named.contains(&0)
    }

    /// As they are shown. Screens and paper number the options, so those that name each other by
    /// letter get their letters back.
    pub fn shown_options(&self, order: &[u8]) -> Vec<String> {
        let language = Language::of_text(self.options.iter().map(String::as_str));
        let letters = language.pick("ΑΒΓΔΕΖ", "ABCDEF").chars();
        let names_two = |option: &String| self.places_named_by(option).len() > 1;
        let has_own_letters = self
            .question
            .lines()
            .skip(1)
            .any(|line| split_label(line).is_some());
        let is_lettered =
            self.options.len() > 2 && self.options.iter().any(names_two) && !has_own_letters;
        let shown = order
            .iter()
            .zip(letters)
            .map(|(&id, letter)| match self.option(id) {
                text if is_lettered => format!("{letter}. {text}"),
                text => text.to_owned(),
            });
        shown.collect()
    }

    /// The place that each option's letter or number names, if all have one and none is missing.
    fn labelled_places(&self) -> Option<Vec<usize>> {
        let labels = self.options.iter().map(|option| split_label(option));
        let places: Vec<usize> = labels.map(|label| Some(label?.0)).collect::<Option<_>>()?;
        let is_complete = (0..places.len()).all(|place| places.contains(&place));
        is_complete.then_some(places)
    }
}

impl Card {
    pub fn names_other_options(&self) -> bool {
        self.texts()
            .any(|(_, text)| text.has_option_naming_others())
    }

    /// The ids of its options as they must be shown, or None if any order will do. A table lists
    /// the right option first, so a first one that says "all of the above" belongs last.
    pub fn fixed_order(&self) -> Option<Vec<u8>> {
        if !self.keeps_order && !self.names_other_options() {
            return None;
        }
        let mut order: Vec<u8> = (0..self.option_count()).collect();
        if self
            .texts()
            .any(|(_, text)| text.first_option_cannot_be_first())
        {
            order.rotate_left(1);
        }
        Some(order)
    }

    /// The fixed order, or else the one in which the options are stored.
    pub fn listed_order(&self) -> Vec<u8> {
        self.fixed_order()
            .unwrap_or_else(|| (0..self.option_count()).collect())
    }

    /// For a card from a table that lists the right option first and gives no order. Options about
    /// the others go last, and the rest turn by the question's length, or the first would always be
    /// the right one.
    pub(crate) fn make_up_order(&mut self) {
        let names_places = self.texts().any(|(_, text)| {
            text.has_option_naming_letters()
                || text.options.iter().any(|one| text.names_numbers(one))
        });
        if names_places || !self.names_other_options() {
            return;
        }
        let is_about_others = |&id: &u8| {
            let mut options = self.texts().map(|(_, text)| text.option(id));
            options.any(|option| {
                points_up(option) || points_at_others(option) || ABOUT_TWO.has(option)
            })
        };
        let (last, mut first): (Vec<u8>, Vec<u8>) =
            (0..self.option_count()).partition(is_about_others);
        let turns = self.text(Language::El).question.chars().count() % first.len().max(1);
        first.rotate_left(turns);
        self.reorder(&[first, last].concat());
    }

    /// `order` holds each of its ids once.
    pub fn reorder(&mut self, order: &[u8]) {
        for text in [&mut self.el, &mut self.en].into_iter().flatten() {
            text.options = order.iter().map(|&id| text.option(id).to_owned()).collect();
        }
        let key = order.iter().position(|&id| id == self.key);
        self.key = key.map_or(self.key, |place| place as u8);
    }

    /// Takes off the letters that all options begin with, and puts the options in their order.
    /// Returns whether there were any.
    pub(crate) fn drop_labels(&mut self) -> bool {
        let mut of_languages = self.texts().map(|(_, text)| text.labelled_places());
        let Some(Some(places)) = of_languages.next() else {
            return false;
        };
        if of_languages.any(|other| other.as_ref() != Some(&places)) {
            return false;
        }
        drop(of_languages);
        for text in [&mut self.el, &mut self.en].into_iter().flatten() {
            for option in &mut text.options {
                *option = split_label(option).map_or("", |(_, text)| text).to_owned();
            }
        }
        let mut order: Vec<u8> = (0..self.option_count()).collect();
        order.sort_by_key(|&id| places[usize::from(id)]);
        self.reorder(&order);
        true
    }
}
