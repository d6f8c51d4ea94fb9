//! The numbers and letters that Word puts before the items of a list. They are not in the text.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use crate::Problem;
use crate::tree::{self, attribute, child, children};

const LEVELS: usize = 9;

#[derive(Clone, Copy, Default, PartialEq)]
enum Counting {
    #[default]
    Bullets,
    Numbers,
    Letters,
}

#[derive(Clone, Copy, Default)]
struct Level {
    counting: Counting,
    first: u32,
}

#[derive(Default)]
struct List {
    /// Lists of one design count on from each other.
    design: String,
    levels: [Level; LEVELS],
    starts_afresh: bool,
}

#[derive(Default)]
pub(super) struct Numbering {
    lists: HashMap<String, List>,
    /// The list and the level of each paragraph style that has one.
    styles: HashMap<String, (String, usize)>,
    /// By design, the last number given at each level.
    counts: HashMap<String, [Option<u32>; LEVELS]>,
    begun: HashSet<String>,
}

fn value<'a>(parent: Node<'a, '_>, name: &'static str) -> Option<&'a str> {
    attribute(child(parent, name)?, "val")
}

fn depth(text: Option<&str>) -> usize {
    let given = text.and_then(|text| text.parse().ok());
    given.unwrap_or(0).min(LEVELS - 1)
}

/// The list and the level that a paragraph's properties name.
fn place_in_list(properties: Node<'_, '_>) -> Option<(String, usize)> {
    let numbered = child(properties, "numPr")?;
    let list = value(numbered, "numId")?.to_owned();
    Some((list, depth(value(numbered, "ilvl"))))
}

impl Level {
    fn read(level: Node<'_, '_>) -> Level {
        let format = tree::find(level, "numFmt");
        let counting = match format.and_then(|format| attribute(format, "val")) {
            None | Some("bullet" | "none") => Counting::Bullets,
            Some(name) if name.starts_with("decimal") => Counting::Numbers,
            // Greek letters are a "custom" format.
            Some(_) => Counting::Letters,
        };
        let first = value(level, "start").and_then(|start| start.parse().ok());
        Level {
            counting,
            first: first.unwrap_or(1),
        }
    }

    fn label(self, number: u32) -> String {
        let letter = ('a'..='z').nth(number.saturating_sub(1) as usize);
        match (self.counting, letter) {
            (Counting::Bullets, _) => "• ".to_owned(),
            (Counting::Letters, Some(letter)) => format!("{letter}) "),
            _ => format!("{number}. "),
        }
    }
}

impl Numbering {
    /// Either part may be missing.
    pub fn read(lists: &str, styles: &str) -> Result<Numbering, Problem> {
        let mut numbering = Numbering::default();
        if lists.is_empty() {
            return Ok(numbering);
        }
        numbering.read_lists(tree::parse(lists)?.root_element());
        if styles.is_empty() {
            return Ok(numbering);
        }
        for style in children(tree::parse(styles)?.root_element(), "style") {
            let place = child(style, "pPr").and_then(place_in_list);
            let id = attribute(style, "styleId").map(str::to_owned);
            numbering.styles.extend(id.zip(place));
        }
        Ok(numbering)
    }

    fn read_lists(&mut self, root: Node<'_, '_>) {
        let mut designs = HashMap::new();
        for design in children(root, "abstractNum") {
            let mut levels = [Level::default(); LEVELS];
            for level in children(design, "lvl") {
                levels[depth(attribute(level, "ilvl"))] = Level::read(level);
            }
            designs.insert(attribute(design, "abstractNumId"), levels);
        }
        for node in children(root, "num") {
            let design = value(node, "abstractNumId");
            let mut list = List {
                design: design.unwrap_or_default().to_owned(),
                levels: designs.get(&design).copied().unwrap_or_default(),
                starts_afresh: false,
            };
            for change in children(node, "lvlOverride") {
                let level = &mut list.levels[depth(attribute(change, "ilvl"))];
                if let Some(own) = child(change, "lvl") {
                    *level = Level::read(own);
                }
                if let Some(Ok(first)) = value(change, "startOverride").map(str::parse) {
                    level.first = first;
                    list.starts_afresh = true;
                }
            }
            let id = attribute(node, "numId").unwrap_or_default();
            self.lists.insert(id.to_owned(), list);
        }
    }

    /// For the next paragraph, given its properties.
    pub fn next_label(&mut self, properties: Node<'_, '_>) -> Option<String> {
        let of_style = || self.styles.get(value(properties, "pStyle")?).cloned();
        let (id, depth) = place_in_list(properties).or_else(of_style)?;
        let list = self.lists.get(&id)?;
        let counts = self.counts.entry(list.design.clone()).or_default();
        if list.starts_afresh && self.begun.insert(id) {
            counts[depth] = None;
        }
        let level = list.levels[depth];
        let number = counts[depth].map_or(level.first, |last| last.saturating_add(1));
        counts[depth] = Some(number);
        counts[depth + 1..].fill(None);
        Some(level.label(number))
    }
}
