//! Cards whose options must not be shuffled, and the letters that shuffled ones must lose.

use crate::mention::Mention;
use crate::text::split_label;
use crate::{Card, CardText, Language};

impl CardText {
    fn mention(&self, id: u8) -> Mention {
        Mention::of(self.option(id), self.options.len())
    }

    fn mentions(&self) -> impl Iterator<Item = Mention> {
        let count = self.options.len();
        self.options
            .iter()
            .map(move |option| Mention::of(option, count))
    }

    pub(crate) fn has_option_naming_places(&self) -> bool {
        self.mentions().any(|mention| mention.names_places())
    }

    fn has_option_naming_others(&self) -> bool {
        self.mentions().enumerate().any(|(place, mention)| {
            let is_about_both = mention.is_about_two && place == 2 && self.options.len() == 3;
            mention.points_up || mention.points_around || mention.names_places() || is_about_both
        })
    }

    /// «Μόνο το Α» is about statements in the question.
    fn first_option_cannot_be_first(&self) -> bool {
        let first = self.mention(0);
        first.points_up || first.letters.len() > 1 && first.letters.contains(&0)
    }

    /// As they are shown. Screens and paper number the options, so those that name each other by
    /// letter get their letters back.
    pub fn shown_options(&self, order: &[u8]) -> Vec<String> {
        let options = order.iter().map(|&id| self.option(id));
        let names_letters = self.mentions().any(|mention| mention.letters.len() > 1);
        let mut below_question = self.question.lines().skip(1);
        if !names_letters || below_question.any(|line| split_label(line).is_some()) {
            return options.map(str::to_owned).collect();
        }
        let letters = Language::of_text(options.clone()).pick("ΑΒΓΔΕΖ", "ABCDEF");
        let lettered = letters.chars().zip(options);
        lettered
            .map(|(letter, text)| format!("{letter}. {text}"))
            .collect()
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
    pub(crate) fn names_other_options(&self) -> bool {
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
        if !self.names_other_options()
            || self
                .texts()
                .any(|(_, text)| text.has_option_naming_places())
        {
            return;
        }
        let is_about_others = |&id: &u8| {
            let mut mentions = self.texts().map(|(_, text)| text.mention(id));
            mentions
                .any(|mention| mention.points_up || mention.points_around || mention.is_about_two)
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
