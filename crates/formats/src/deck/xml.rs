//! The children of an XML file's root, one at a time and each with its line.
//!
//! The library builds each child as a typed tree, but only from sound XML. Question banks that were
//! edited by hand have a bare `&`, HTML's entities or a broken attribute, so each child is first
//! written out again without those.

use std::borrow::Cow;

use quick_xml::escape::{escape, resolve_predefined_entity};
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde::de::DeserializeOwned;

use crate::{Cause, Problem, limits};

/// More elements than this in one question are not a question.
const ELEMENTS: usize = 100_000;
const ATTRIBUTES: usize = 32;

/// Visits the root's children called `wanted`.
pub(super) fn each_child_of_root<T: DeserializeOwned>(
    text: &str,
    wanted: &str,
    mut visit: impl FnMut(T, usize) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    // The name and the line of each element that is not closed yet.
    let mut open: Vec<(String, usize)> = Vec::new();
    let mut child = String::new();
    let mut elements = 0;
    let mut line = 1;
    loop {
        let start = (reader.buffer_position() as usize).min(text.len());
        let event = reader.read_event();
        match event.map_err(|error| Cause::BadXml.with(error).at(line))? {
            Event::Start(_) if open.len() == limits::NESTING || elements == ELEMENTS => {
                return Err(Cause::TooDeep.with(limits::NESTING).at(line));
            }
            Event::Start(tag) => {
                if open.len() == 1 {
                    child.clear();
                    elements = 0;
                }
                child.push_str(&sound_start(&tag));
                open.push((tag.local_name().as_ref().to_owned(), line));
                elements += 1;
            }
            Event::End(_) => {
                let (name, first_line) = open.pop().unwrap_or_default();
                child.push_str(&format!("</{name}>"));
                if open.len() == 1 && name == wanted {
                    let tree = build(&child).map_err(|problem| problem.at(first_line))?;
                    visit(tree, first_line)?;
                }
            }
            Event::Text(text) => child.push_str(&escape(text.into_inner())),
            Event::CData(text) => child.push_str(&escape(text.into_inner())),
            Event::GeneralRef(entity) => child.push_str(&escape(meaning_of(&entity))),
            Event::Eof => break,
            _ => {}
        }
        let end = (reader.buffer_position() as usize).min(text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[start..end]).count();
    }
    match open.last() {
        Some((name, line)) => Err(Cause::BadXml.with(format!("<{name}>")).at(*line)),
        None => Ok(()),
    }
}

/// With the attributes up to the first broken one, and none twice or with a namespace.
fn sound_start(tag: &BytesStart<'_>) -> String {
    let mut start = format!("<{}", tag.local_name().as_ref());
    let mut attributes = tag.attributes();
    let readable = attributes.with_checks(false).map_while(Result::ok);
    for attribute in readable.take(ATTRIBUTES) {
        let name = attribute.key.as_ref();
        let opening = format!(" {name}=\"");
        if name.chars().all(char::is_alphabetic) && !start.contains(&opening) {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            start.push_str(&format!("{opening}{}\"", escape(value.unwrap_or_default())));
        }
    }
    start + ">"
}

/// HTML's entities are left for the HTML reader, and a file's own are never expanded.
fn meaning_of(entity: &BytesRef<'_>) -> Cow<'static, str> {
    if let Ok(Some(character)) = entity.resolve_char_ref() {
        return character.to_string().into();
    }
    match resolve_predefined_entity(entity) {
        Some(text) => text.into(),
        None => format!("&{};", &**entity).into(),
    }
}

fn build<T: DeserializeOwned>(xml: &str) -> Result<T, Problem> {
    let mut deserializer = quick_xml::de::Deserializer::from_str(xml);
    deserializer.overlapped_lists(true);
    T::deserialize(&mut deserializer).map_err(|error| Cause::BadXml.with(error))
}
