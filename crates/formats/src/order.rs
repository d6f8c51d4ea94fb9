//! Cards whose options must not be shuffled, and the letters that shuffled ones must lose.

use crate::text::{fold, letter_place, split_label};
use crate::{Card, CardText};

/// Folded, and between spaces.
const ABOVE: [&str; 12] = [
    " the above ",
    " all above ",
    " of the previous ",
    " of the preceding ",
    " τα παραπανω ",
    " των παραπανω ",
    " οι παραπανω ",
    " τισ παραπανω ",
    " τουσ παραπανω ",
    " ανωτερω ",
    " τα προηγουμενα ",
    " τα πιο πανω ",
];
const OTHERS: [&str; 9] = [
    " all of these ",
    " none of these ",
    " both of these ",
    " neither of these ",
    " of the below ",
    " of the following ",
    " τα παρακατω ",
    " ολα αυτα ",
    " κανενα απο αυτα ",
];
/// What may stand between two letters: «το Α και το Β».
const JOINING: [&str; 14] = [
    "and",
    "or",
    "nor",
    "option",
    "answer",
    "και",
    "η",
    "ουτε",
    "το",
    "τα",
    "ο",
    "την",
    "επιλογη",
    "απαντηση",
];

fn words_of(option: &str) -> Vec<String> {
    let folded = fold(option);
    let words = folded.split([' ', ',', '&', '+', '/']);
    words
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn has_phrase(option: &str, phrases: &[&str]) -> bool {
    let spaced = format!(" {} ", words_of(option).join(" "));
    phrases.iter().any(|phrase| spaced.contains(phrase))
}

impl CardText {
    /// The places that an option names by two letters in a row, as «Τα Α και Β» does.
    fn places_named_by(&self, option: &str) -> Vec<usize> {
        let mut words = words_of(option);
        words.retain(|word| !JOINING.contains(&word.as_str()));
        let place = |word: &String| letter_place(word).filter(|&place| place < self.options.len());
        let pairs = words.windows(2).filter_map(|pair| {
            let places = [place(&pair[0])?, place(&pair[1])?];
            (places[0] != places[1]).then_some(places)
        });
        pairs.flatten().collect()
    }

    pub(crate) fn has_option_naming_letters(&self) -> bool {
        let mut options = self.options.iter();
        self.options.len() > 2 && options.any(|option| !self.places_named_by(option).is_empty())
    }

    fn has_option_naming_others(&self) -> bool {
        let names_in_words =
            |option: &String| has_phrase(option, &ABOVE) || has_phrase(option, &OTHERS);
        self.has_option_naming_letters() || self.options.iter().any(names_in_words)
    }

    fn first_option_cannot_be_first(&self) -> bool {
        let first = self.option(0);
        has_phrase(first, &ABOVE) || self.places_named_by(first).contains(&0)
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
