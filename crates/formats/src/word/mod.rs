//! The text of a Word document, as its reader sees it.

mod numbering;

use numbering::Numbering;
use roxmltree::Node;

use crate::container::{open_archive, text_of_part};
use crate::tree::{self, attribute, child, children};
use crate::{Cause, Problem, Source};

/// A paragraph, or a table's cell.
#[derive(Default)]
pub(crate) struct Passage {
    pub plain: String,
    /// With `**` around what is bold, underlined or coloured, as in Markdown.
    pub marked: String,
    /// It has a picture, a text box or an equation, which is in neither text.
    pub has_media: bool,
}

pub(crate) struct Document {
    /// A paragraph is a row of one cell.
    pub rows: Vec<Vec<Passage>>,
}

impl Document {
    /// A table's cell begins a line, unless the one before it holds only a letter or a number.
    pub fn text(&self, version: fn(&Passage) -> &String) -> String {
        const LABEL_CHARS: usize = 3;
        let mut text = String::new();
        for row in &self.rows {
            for (cell, count) in row.iter().zip(1..) {
                let is_label = (1..=LABEL_CHARS).contains(&cell.plain.trim().chars().count());
                let is_lettered = is_label && cell.plain.trim_end().ends_with([')', '.']);
                let is_beside = count < row.len() && (is_lettered || is_label && count == 1);
                text.push_str(version(cell));
                text.push_str(match (is_beside, is_lettered) {
                    (true, true) => " ",
                    (true, false) => ". ",
                    (false, _) => "\n",
                });
            }
        }
        text
    }

    /// Each quotes the text in or before which something was left out.
    pub fn media_warnings(&self) -> impl Iterator<Item = Problem> {
        let mut last_words = "";
        self.rows.iter().flatten().filter_map(move |passage| {
            if !passage.plain.trim().is_empty() {
                last_words = passage.plain.trim();
            }
            passage
                .has_media
                .then(|| Cause::MediaLeftOut.with(last_words))
        })
    }
}

pub(crate) fn read(source: &mut dyn Source) -> Result<Document, Problem> {
    let mut archive = open_archive(source)?;
    let mut numbering = Numbering::read(
        &text_of_part(&mut archive, "word/numbering.xml")?,
        &text_of_part(&mut archive, "word/styles.xml")?,
    )?;
    let xml = text_of_part(&mut archive, "word/document.xml")?;
    let mut rows = Vec::new();
    add_rows(tree::parse(&xml)?.root(), &mut numbering, &mut rows);
    Ok(Document { rows })
}

fn add_rows(parent: Node<'_, '_>, numbering: &mut Numbering, rows: &mut Vec<Vec<Passage>>) {
    for node in parent.children() {
        match node.tag_name().name() {
            "p" => rows.push(vec![paragraph(node, numbering)]),
            "tr" => {
                let cells = children(node, "tc").map(|cell| table_cell(cell, numbering));
                rows.push(cells.collect());
            }
            _ => add_rows(node, numbering, rows),
        }
    }
}

fn table_cell(cell: Node<'_, '_>, numbering: &mut Numbering) -> Passage {
    let mut rows = Vec::new();
    add_rows(cell, numbering, &mut rows);
    let mut whole = Passage::default();
    for (place, part) in rows.iter().flatten().enumerate() {
        if place > 0 {
            whole.push("\n");
        }
        whole.plain.push_str(&part.plain);
        whole.marked.push_str(&part.marked);
        whole.has_media |= part.has_media;
    }
    whole
}

fn paragraph(node: Node<'_, '_>, numbering: &mut Numbering) -> Passage {
    let mut passage = Passage::default();
    if let Some(label) = child(node, "pPr").and_then(|properties| numbering.next_label(properties))
    {
        passage.push(&label);
    }
    passage.add_content(node);
    passage
}

/// The usual signs of the fonts Symbol and Wingdings, which have codes of their own.
fn symbol(node: Node<'_, '_>) -> Option<&'static str> {
    let code = attribute(node, "char")?.to_uppercase();
    Some(
        match (attribute(node, "font")?, code.trim_start_matches("F0")) {
            ("Symbol", "B0") => "°",
            ("Symbol", "B1") => "±",
            ("Symbol", "B4") => "×",
            ("Symbol", "A3") => "≤",
            ("Symbol", "B3") => "≥",
            ("Symbol", "AE") | ("Wingdings", "E0") => "→",
            ("Wingdings", "FC") => "✓",
            _ => return None,
        },
    )
}

impl Passage {
    fn push(&mut self, text: &str) {
        self.plain.push_str(text);
        self.marked.push_str(text);
    }

    fn add_content(&mut self, parent: Node<'_, '_>) {
        for node in parent.children() {
            match node.tag_name().name() {
                "r" => self.add_run(node),
                "t" => self.push(node.text().unwrap_or_default()),
                "tab" => self.push("\t"),
                "br" | "cr" => self.push("\n"),
                "sym" => match symbol(node) {
                    Some(sign) => self.push(sign),
                    None => self.has_media = true,
                },
                "noBreakHyphen" => self.push("-"),
                "drawing" | "pict" | "object" | "oMath" => self.has_media = true,
                // The last two are tracked changes.
                "pPr" | "rPr" | "del" | "moveFrom" => {}
                _ => self.add_content(node),
            }
        }
    }

    fn add_run(&mut self, run: Node<'_, '_>) {
        let setting = |name| {
            let property = child(child(run, "rPr")?, name)?;
            Some(attribute(property, "val").unwrap_or("on"))
        };
        let is_on = |name| setting(name).is_some_and(|on| !["0", "false", "none"].contains(&on));
        if is_on("vanish") || is_on("strike") {
            return;
        }
        let mut content = Passage::default();
        content.add_content(run);
        self.has_media |= content.has_media;
        // 10³ must not become 103, but 1ο and 2nd stay words. A raised zero is typed for degrees.
        if setting("vertAlign") == Some("superscript") {
            if content.plain == "0" {
                return self.push("°");
            } else if content.plain.starts_with(|c: char| c.is_ascii_digit()) {
                self.push("^");
            }
        }
        let is_coloured =
            setting("color").is_some_and(|colour| !["auto", "000000"].contains(&colour));
        let is_stressed = ["b", "u", "highlight"].into_iter().any(is_on)
            || is_coloured
            || setting("rStyle") == Some("Strong");
        for (place, line) in content.plain.split('\n').enumerate() {
            if place > 0 {
                self.push("\n");
            }
            self.add_line(line, is_stressed);
        }
    }

    fn add_line(&mut self, line: &str, is_stressed: bool) {
        if !is_stressed || line.trim().is_empty() {
            return self.push(line);
        }
        // Word cuts a stressed text into many runs.
        match self.marked.strip_suffix("**") {
            Some(open) => self.marked.truncate(open.len()),
            None => self.marked.push_str("**"),
        }
        self.push(line);
        self.marked.push_str("**");
    }
}
