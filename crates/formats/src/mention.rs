//! Whether an option speaks of a card's other options. All words here are in lower case, with no
//! accents and one kind of sigma.

use crate::text::letter_place;

/// How the words begin that point upwards, as in «όλες οι προηγούμενες».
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
/// What may stand between those and the word that points.
const SMALL: [&str; 10] = [
    "of", "the", "απο", "τα", "οι", "τισ", "τουσ", "των", "πιο", "οσα",
];
/// How the words begin that may follow "all of these". "All following traffic" is about the road.
const ABOUT_ANSWERS: [&str; 6] = ["answer", "option", "απαντησ", "επιλογ", "are", "ειναι"];
const WHOLLY_ABOVE: [&str; 4] = [
    "τα παραπανω",
    "τα παραπανω ολα",
    "τα δυο πρωτα",
    "the first two",
];
const WHOLLY_ABOUT_TWO: [&str; 4] = ["και τα δυο", "κανενα απο τα δυο", "both", "neither"];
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

pub(crate) struct Mention {
    /// «Όλα τα παραπάνω»
    pub points_up: bool,
    /// "None of these"
    pub points_around: bool,
    /// «Και τα δύο», which beside more than two others is about two things in the question.
    pub is_about_two: bool,
    /// The places that it names by two letters in a row, as «Τα Α και Β» does, or by one after "only".
    pub letters: Vec<usize>,
    /// «Το 1 και το 2», and nothing else.
    pub names_numbers: bool,
}

impl Mention {
    /// For one of `count` options.
    pub fn of(option: &str, count: usize) -> Mention {
        let lowered = lowered(option);
        let words: Vec<&str> = lowered
            .split([' ', ',', '&', '+', '/', '-'])
            .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
            .filter(|word| !word.is_empty())
            .collect();
        let is_one_of = |phrases: &[&str]| {
            phrases
                .iter()
                .any(|phrase| phrase.split(' ').eq(words.iter().copied()))
        };
        let weighty = without(&words, &SMALL);
        let after_others = weighty
            .iter()
            .skip_while(|word| !OTHERS.contains(word))
            .nth(1);
        let labels = without(&words, &JOINING);
        let is_number = |word: &&str| {
            word.parse()
                .is_ok_and(|number| (1..count).contains(&number))
        };
        Mention {
            points_up: points(&weighty, &ABOVE) || is_one_of(&WHOLLY_ABOVE),
            points_around: points(&weighty, &OTHERS)
                && after_others.is_none_or(|word| begins(word, &ABOUT_ANSWERS)),
            is_about_two: is_one_of(&WHOLLY_ABOUT_TWO),
            letters: letters(&words, &labels, count),
            names_numbers: (2..words.len()).contains(&labels.len()) && labels.iter().all(is_number),
        }
    }

    pub fn names_places(&self) -> bool {
        !self.letters.is_empty() || self.names_numbers
    }
}

/// `text::fold` is too slow for every option of every card that is dealt or shown.
fn lowered(text: &str) -> String {
    let letters = text.chars().flat_map(char::to_lowercase);
    let unaccented = letters.map(|letter| match letter {
        'ά' => 'α',
        'έ' => 'ε',
        'ή' => 'η',
        'ί' => 'ι',
        'ό' => 'ο',
        'ύ' => 'υ',
        'ώ' => 'ω',
        'ς' => 'σ',
        other => other,
    });
    unaccented.collect()
}

fn without<'w>(words: &[&'w str], dropped: &[&str]) -> Vec<&'w str> {
    words
        .iter()
        .copied()
        .filter(|word| !dropped.contains(word))
        .collect()
}

fn begins(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word.starts_with(stem))
}

/// Whether "all" or "none" is followed by one of these.
fn points(words: &[&str], stems: &[&str]) -> bool {
    words
        .windows(2)
        .any(|pair| ALL_OR_NONE.contains(&pair[0]) && begins(pair[1], stems))
}

/// `labels` are the words without those that join.
fn letters(words: &[&str], labels: &[&str], count: usize) -> Vec<usize> {
    let place = |word: &str| {
        let may_be_letter = count > 2 && word.chars().nth(2).is_none();
        may_be_letter
            .then(|| letter_place(word))?
            .filter(|&place| place < count)
    };
    if let (["only" | "μονο", ..], [only]) = (words, labels) {
        return place(only).into_iter().collect();
    }
    let pairs = labels.windows(2).filter_map(|pair| {
        let places = [place(pair[0])?, place(pair[1])?];
        (places[0] != places[1]).then_some(places)
    });
    pairs.flatten().collect()
}
