use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    El,
    En,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::El, Language::En];

    pub fn id(self) -> &'static str {
        self.pick("el", "en")
    }

    pub fn pick<T>(self, greek: T, english: T) -> T {
        match self {
            Language::El => greek,
            Language::En => english,
        }
    }

    /// Greek questions often hold English words, so a fifth of the letters is enough.
    pub(crate) fn of_text<'a>(texts: impl IntoIterator<Item = &'a str>) -> Language {
        let letters = texts
            .into_iter()
            .flat_map(str::chars)
            .filter(|letter| letter.is_alphabetic());
        let mut greek = 0_usize;
        let mut all = 0_usize;
        for letter in letters {
            all += 1;
            if matches!(letter, '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}') {
                greek += 1;
            }
        }
        if greek * 5 > all {
            Language::El
        } else {
            Language::En
        }
    }
}

/// A value for each language, so that a screen can switch without asking again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Bilingual<T> {
    pub el: T,
    pub en: T,
}

impl<T> Bilingual<T> {
    pub fn new(mut make: impl FnMut(Language) -> T) -> Bilingual<T> {
        Bilingual {
            el: make(Language::El),
            en: make(Language::En),
        }
    }

    pub fn get(&self, language: Language) -> &T {
        language.pick(&self.el, &self.en)
    }
}
