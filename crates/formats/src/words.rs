//! The words of our tables in both languages, with the other spellings that imports accept.
//! They are part of the file formats, unlike the screens' messages, so the first two never change.

use std::collections::HashMap;
use std::sync::LazyLock;

use cyclovet_game::{Level, Topic};

use crate::Language;
use crate::text::word_key;

pub(crate) const TICKS: [char; 4] = ['✅', '✓', '✔', '☑'];
pub(crate) const CROSSES: [char; 4] = ['❌', '✗', '✘', '✖'];
/// Follows a sign that is to be drawn in colour.
pub(crate) const EMOJI_STYLE: char = '\u{fe0f}';

/// English, Greek, then other spellings, divided by `|`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Word(pub &'static str);

impl Word {
    pub fn text(self, language: Language) -> &'static str {
        self.0.split('|').nth(language.pick(1, 0)).unwrap_or(self.0)
    }

    pub fn keys(self) -> impl Iterator<Item = String> {
        self.0.split('|').map(word_key)
    }
}

struct Lookup<T>(HashMap<String, T>);

impl<T: Copy> Lookup<T> {
    fn new(words: impl IntoIterator<Item = (Word, T)>) -> Lookup<T> {
        Lookup(
            words
                .into_iter()
                .flat_map(|(word, value)| word.keys().map(move |key| (key, value)))
                .collect(),
        )
    }

    fn find(&self, text: &str) -> Option<T> {
        self.0
            .get(text)
            .or_else(|| self.0.get(&word_key(text)))
            .copied()
    }
}

const TOPICS: [Word; 3] = [
    Word(
        "behaviour|οδηγική συμπεριφορά|behavior|riding behaviour|riding behavior|traffic|\
         οδική συμπεριφορά|συμπεριφορά|οδική ασφάλεια|ΚΟΚ|red|κόκκινο|κόκκινη",
    ),
    Word(
        "maintenance|συντήρηση|handling, maintenance and equipment|maintenance and equipment|\
         χειρισμός, συντήρηση και εξοπλισμός|συντήρηση και εξοπλισμός|συντήρηση ποδηλάτου|\
         bicycle maintenance|orange|πορτοκαλί",
    ),
    Word("first-aid|πρώτες βοήθειες|α βοήθειες|green|πράσινο|πράσινη"),
];

const LEVELS: [Word; 2] = [
    Word(
        "A|Α|series A|level A|σειρά Α|σειρά A|επίπεδο Α|medium|easy|μέτριος|μέτρια|μέτριο|\
         μεσαία|εύκολη|εύκολο",
    ),
    Word("B|Β|series B|level B|σειρά Β|σειρά B|επίπεδο Β|hard|difficult|δύσκολος|δύσκολη|δύσκολο"),
];

const RIGHT: Word =
    Word("True|Σωστό|right|correct|yes|y|t|σωστή|σωστά|σωστός|σ|ναι|ν|αληθές|αληθής");
const WRONG: Word =
    Word("False|Λάθος|wrong|incorrect|no|n|f|λανθασμένη|λανθασμένο|λ|όχι|ο|ψευδές|ψευδής");

const APPROVED: Word =
    Word("Approved|Εγκρίνεται|approve|accepted|OK|εγκρίθηκε|εγκεκριμένη|έγκριση|εγκρίνω|εντάξει");
const NOT_APPROVED: Word = Word(
    "Not approved|Δεν εγκρίνεται|rejected|reject|δεν εγκρίθηκε|δεν εγκρίνω|απορρίπτεται|απόρριψη",
);

/// Modes, statuses, verdicts, flags and marks, by their English ids.
const VALUES: [Word; 30] = [
    Word("turn|σειρά"),
    Word("class|τάξη"),
    Word("test|τεστ"),
    Word("imported|εισαγωγή"),
    Word("team|ομάδα"),
    Word("practice|εξάσκηση"),
    Word("stop|στάση"),
    Word("rushed|βιαστική"),
    Word("teach|διδασκαλία"),
    Word("playing|σε εξέλιξη"),
    Word("finished|ολοκληρώθηκε"),
    Word("ended|διακόπηκε"),
    Word("weak|αδυναμία"),
    Word("unsure|αβέβαιο"),
    Word("secure|επάρκεια"),
    Word("too-few|λίγες απαντήσεις"),
    Word("too-easy|πολύ εύκολη"),
    Word("too-hard|πολύ δύσκολη"),
    Word("check-key|ελέγξτε τη σωστή απάντηση"),
    Word("not-yet|όχι ακόμη"),
    Word("with-help|με βοήθεια"),
    Word("on-their-own|χωρίς βοήθεια"),
    Word("present|παρουσία"),
    Word("absent|απουσία"),
    Word("first|πρώτο"),
    Word("last|τελευταίο"),
    Word("earlier|παλαιότερο"),
    Word("other|άλλο"),
    Word("A|Α"),
    Word("B|Β"),
];

pub fn topic(topic: Topic, language: Language) -> &'static str {
    TOPICS[topic.index()].text(language)
}

pub fn level(level: Level, language: Language) -> &'static str {
    LEVELS[level as usize].text(language)
}

pub fn value(id: &str, language: Language) -> &str {
    VALUES
        .iter()
        .find(|word| word.text(Language::En) == id)
        .map_or(id, |word| word.text(language))
}

pub fn approval(approves: bool, language: Language) -> &'static str {
    let word = if approves { APPROVED } else { NOT_APPROVED };
    word.text(language)
}

/// With a question mark, it is no verdict.
pub(crate) fn read_approval(text: &str) -> Option<bool> {
    static WORDS: LazyLock<Lookup<bool>> =
        LazyLock::new(|| Lookup::new([(APPROVED, true), (NOT_APPROVED, false)]));
    if text.contains(['?', ';']) {
        return None;
    }
    WORDS.find(text).or_else(|| read_truth_word(text))
}

pub(crate) fn truth(value: bool, language: Language) -> &'static str {
    let word = if value { RIGHT } else { WRONG };
    word.text(language)
}

pub fn read_topic(text: &str) -> Option<Topic> {
    static WORDS: LazyLock<Lookup<Topic>> =
        LazyLock::new(|| Lookup::new(TOPICS.into_iter().zip(Topic::ALL)));
    WORDS.find(text)
}

pub fn read_level(text: &str) -> Option<Level> {
    static WORDS: LazyLock<Lookup<Level>> =
        LazyLock::new(|| Lookup::new(LEVELS.into_iter().zip(Level::ALL)));
    WORDS.find(text)
}

pub(crate) fn read_value(text: &str) -> Option<&'static str> {
    static WORDS: LazyLock<Lookup<&str>> =
        LazyLock::new(|| Lookup::new(VALUES.map(|word| (word, word.text(Language::En)))));
    WORDS.find(text)
}

pub(crate) fn read_truth(text: &str) -> Option<bool> {
    static WORDS: LazyLock<Lookup<bool>> =
        LazyLock::new(|| Lookup::new([(RIGHT, true), (WRONG, false)]));
    match read_number(text) {
        Some(1.0) => Some(true),
        Some(0.0) => Some(false),
        _ => read_sign(text).or_else(|| WORDS.find(text)),
    }
}

/// A tick or a cross by itself.
pub(crate) fn read_sign(text: &str) -> Option<bool> {
    let sign: char = text.trim_end_matches(EMOJI_STYLE).parse().ok()?;
    let is_tick = TICKS.contains(&sign);
    (is_tick || CROSSES.contains(&sign)).then_some(is_tick)
}

/// Like `read_truth`, but takes no number or sign for one.
pub fn read_truth_word(text: &str) -> Option<bool> {
    if !text.chars().all(char::is_alphabetic) {
        return None;
    }
    read_truth(text)
}

pub(crate) fn read_language(text: &str) -> Option<Language> {
    const NAMES: [Word; 2] = [
        Word("el|ελληνικά|gr|greek|ελ|el-GR"),
        Word("en|αγγλικά|english|eng|en-GB|en-US"),
    ];
    static WORDS: LazyLock<Lookup<Language>> =
        LazyLock::new(|| Lookup::new(NAMES.into_iter().zip(Language::ALL)));
    WORDS.find(text)
}

/// With a decimal point or a decimal comma.
pub(crate) fn read_number(text: &str) -> Option<f64> {
    text.replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}
