//! Bringing two lines of work on one card together, part by part.

use cyclovet_formats::{Card, CardText, Language};
use cyclovet_ids::PictureId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Stored as JSON, with a rival version: rename none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "name", content = "language", rename_all = "kebab-case")]
pub enum Part {
    Topic,
    Level,
    Skill,
    Picture,
    Key,
    /// Whether the options keep their order.
    Order,
    Question(Language),
    Options(Language),
    Explanation(Language),
    Source(Language),
    PictureAlt(Language),
}

/// These must fit each other, so if the number of options changed, they go together.
const OPTIONS_AND_KEY: [Part; 3] = [
    Part::Key,
    Part::Options(Language::El),
    Part::Options(Language::En),
];

impl Part {
    pub(crate) fn all() -> Vec<Part> {
        let mut parts = vec![
            Part::Topic,
            Part::Level,
            Part::Skill,
            Part::Picture,
            Part::Key,
            Part::Order,
        ];
        for language in Language::ALL {
            parts.extend([
                Part::Question(language),
                Part::Options(language),
                Part::Explanation(language),
                Part::Source(language),
                Part::PictureAlt(language),
            ]);
        }
        parts
    }

    pub(crate) fn language(self) -> Option<Language> {
        match self {
            Part::Topic | Part::Level | Part::Skill | Part::Picture | Part::Key | Part::Order => {
                None
            }
            Part::Question(language)
            | Part::Options(language)
            | Part::Explanation(language)
            | Part::Source(language)
            | Part::PictureAlt(language) => Some(language),
        }
    }
}

/// All that a version of a card says.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Content {
    pub card: Card,
    pub picture: Option<PictureId>,
}

impl Content {
    fn text(&self, language: Language) -> CardText {
        self.card.own_text(language).cloned().unwrap_or_default()
    }

    fn text_mut(&mut self, language: Language) -> &mut CardText {
        self.card.text_mut(language).get_or_insert_default()
    }

    /// Empty if the card lacks it.
    pub fn part(&self, part: Part) -> String {
        match part {
            Part::Topic => self.card.topic.id().to_owned(),
            Part::Level => self.card.level.id().to_owned(),
            Part::Skill => self.card.skill.clone(),
            Part::Picture => self.picture.clone().unwrap_or_default().to_string(),
            Part::Key => self.card.key.to_string(),
            Part::Order if self.card.keeps_order => true.to_string(),
            Part::Order => String::new(),
            Part::Question(language) => self.text(language).question,
            Part::Options(language) => self.text(language).options.join("\n"),
            Part::Explanation(language) => self.text(language).explanation,
            Part::Source(language) => self.text(language).source,
            Part::PictureAlt(language) => self.text(language).picture_alt,
        }
    }

    /// `other` must have its options in this card's order.
    pub fn take(&mut self, other: &Content, part: Part) {
        match part {
            Part::Topic => self.card.topic = other.card.topic,
            Part::Level => self.card.level = other.card.level,
            Part::Skill => self.card.skill.clone_from(&other.card.skill),
            Part::Picture => {
                self.picture.clone_from(&other.picture);
                self.card.picture.clone_from(&other.card.picture);
            }
            Part::Key => self.card.key = other.card.key,
            Part::Order => self.card.keeps_order = other.card.keeps_order,
            Part::Question(own) => self.text_mut(own).question = other.text(own).question,
            Part::Options(own) => self.text_mut(own).options = other.text(own).options,
            Part::Explanation(own) => self.text_mut(own).explanation = other.text(own).explanation,
            Part::Source(own) => self.text_mut(own).source = other.text(own).source,
            Part::PictureAlt(own) => self.text_mut(own).picture_alt = other.text(own).picture_alt,
        }
        if let Some(language) = part.language() {
            let text = self.card.text_mut(language);
            text.take_if(|text| *text == CardText::default());
        }
    }

    /// With its options in the order of `model`'s, since a table lists the right one first. Of those
    /// that were reworded, the right ones pair up, and the rest keep their order.
    pub fn in_order_of(&self, model: &Content) -> Content {
        let count = self.card.option_count();
        if count != model.card.option_count() {
            return self.clone();
        }
        let mut left: Vec<u8> = (0..count).collect();
        let mut matches = Vec::new();
        for theirs in 0..count {
            let place = left.iter().position(|&ours| {
                let mut texts = self.card.texts();
                texts.any(|(language, text)| {
                    text.option(ours) == model.text(language).option(theirs)
                })
            });
            matches.push(place.map(|place| left.remove(place)));
        }
        if let Some(for_key @ None) = matches.get_mut(usize::from(model.card.key))
            && let Some(place) = left.iter().position(|&ours| ours == self.card.key)
        {
            *for_key = Some(left.remove(place));
        }
        let mut left = left.into_iter();
        let order: Vec<u8> = matches
            .into_iter()
            .filter_map(|found| found.or_else(|| left.next()))
            .collect();

        let mut ordered = self.clone();
        ordered.card.reorder(&order);
        ordered
    }

    /// With its options in the order that they are shown in, where that is fixed.
    pub fn as_listed(&self) -> Content {
        let mut listed = self.clone();
        listed.card.reorder(&self.card.listed_order());
        listed
    }

    /// Whether the options that both have are shown in the same order.
    pub fn is_listed_like(&self, other: &Content) -> bool {
        let listed = self.as_listed();
        listed.in_order_of(&other.as_listed()) == listed
    }

    /// The order of the options is none.
    pub fn differences(&self, other: &Content) -> Vec<Part> {
        let other = other.in_order_of(self);
        let mut parts = Part::all();
        parts.retain(|&part| self.part(part) != other.part(part));
        parts
    }

    /// The parts that both have, and that differ.
    pub fn contradictions(&self, other: &Content) -> Vec<Part> {
        let mut parts = self.differences(other);
        parts.retain(|&part| !self.part(part).is_empty() && !other.part(part).is_empty());
        parts
    }

    /// Takes those parts from `other`, or all of it if they would not fit the rest.
    pub fn with_parts_of(&self, other: &Content, parts: &[Part]) -> Content {
        let ordered = other.in_order_of(self);
        let mut content = self.clone();
        for &part in parts {
            content.take(&ordered, part);
        }
        if content.card.is_playable() {
            content
        } else {
            other.clone()
        }
    }
}

/// One line of work on a card.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Where it parted from the other, if that is known.
    pub before: Option<&'a Content>,
    pub now: &'a Content,
}

/// A line with its options in the order that both are compared in.
struct Ordered {
    before: Option<Content>,
    now: Content,
}

impl Ordered {
    fn new(line: Line<'_>, model: &Content) -> Ordered {
        Ordered {
            before: line.before.map(|before| before.in_order_of(model)),
            now: line.now.in_order_of(model),
        }
    }

    fn has_changed(&self, part: Part) -> bool {
        let before = self.before.as_ref().map(|before| before.part(part));
        before.unwrap_or_default() != self.now.part(part)
    }
}

pub(crate) struct Blend {
    /// Every change of both lines, and the first one's where they clash.
    pub kept: Content,
    /// The same with the second one's.
    pub other: Content,
    /// The parts that both changed, each in its own way.
    pub clashes: Vec<Part>,
}

impl Blend {
    pub fn of(first: Line<'_>, second: Line<'_>) -> Blend {
        let ours = Ordered::new(first, first.now);
        let theirs = Ordered::new(second, first.now);
        let mut kept = ours.now.clone();
        let mut clashes = Vec::new();
        for group in groups(&ours, &theirs) {
            let mut differing = group.clone();
            differing.retain(|&part| ours.now.part(part) != theirs.now.part(part));
            let has_changed = |line: &Ordered| group.iter().any(|&part| line.has_changed(part));
            // A file may have carried the card from one to the other without its picture or source.
            let is_lacking = || differing.iter().all(|&part| kept.part(part).is_empty());
            let takes_theirs = match (has_changed(&ours), has_changed(&theirs)) {
                (true, true) => {
                    clashes.extend(&differing);
                    false
                }
                (true, false) => false,
                (false, true) => true,
                (false, false) => is_lacking(),
            };
            if takes_theirs {
                for &part in &differing {
                    kept.take(&theirs.now, part);
                }
            }
        }
        if !kept.card.is_playable() {
            return Blend {
                kept: first.now.clone(),
                other: second.now.clone(),
                clashes: first.now.differences(second.now),
            };
        }
        Blend {
            other: kept.with_parts_of(second.now, &clashes),
            kept,
            clashes,
        }
    }

    /// Lets the second line have its way where they clash.
    pub fn reversed(self) -> Blend {
        if self.clashes.is_empty() {
            return self;
        }
        Blend {
            kept: self.other,
            other: self.kept,
            clashes: self.clashes,
        }
    }
}

/// The parts that are taken from one line or the other as a whole.
fn groups(ours: &Ordered, theirs: &Ordered) -> Vec<Vec<Part>> {
    let count = ours.now.card.option_count();
    let mut others = [&ours.before, &theirs.before]
        .into_iter()
        .flatten()
        .chain([&theirs.now]);
    let mut singles = Part::all();
    let mut groups = Vec::new();
    if others.any(|content| content.card.option_count() != count) {
        singles.retain(|part| !OPTIONS_AND_KEY.contains(part));
        groups.push(OPTIONS_AND_KEY.to_vec());
    }
    groups.extend(singles.into_iter().map(|part| vec![part]));
    groups
}
