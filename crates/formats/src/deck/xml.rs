//! Small trees from a stream of XML, one child of the root at a time.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::{Cause, Problem, limits};

/// More elements than this in one question are not a question.
const ELEMENTS: usize = 100_000;

#[derive(Debug, Default)]
pub(super) struct Element {
    pub name: String,
    pub line: usize,
    pub text: String,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
}

impl Element {
    fn new(tag: &BytesStart<'_>, line: usize) -> Element {
        let mut attributes = tag.attributes();
        let attributes = attributes
            .with_checks(false)
            .map_while(Result::ok)
            .take(32)
            .map(|attribute| {
                let value = attribute
                    .normalized_value(XmlVersion::Implicit1_0)
                    .unwrap_or_default();
                (attribute.key.as_ref().to_owned(), value.into_owned())
            });
        Element {
            name: tag.local_name().as_ref().to_owned(),
            line,
            attributes: attributes.collect(),
            ..Element::default()
        }
    }

    pub fn attribute(&self, name: &str) -> &str {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map_or("", |(_, value)| value)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.name == name)
    }

    /// The trimmed text at the end of `path`, or nothing.
    pub fn text_at(&self, path: &[&str]) -> &str {
        path.iter()
            .try_fold(self, |element, name| element.child(name))
            .map_or("", |element| element.text.trim())
    }
}

pub(super) fn each_child_of_root(
    text: &str,
    mut visit: impl FnMut(Element) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut open, mut elements): (Vec<Element>, usize) = (Vec::new(), 0);
    let (mut line, mut counted) = (1, 0);
    loop {
        let position = (reader.buffer_position() as usize).min(text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..position]).count();
        counted = position;
        let content = match reader
            .read_event()
            .map_err(|error| Cause::BadXml.with(error).at(line))?
        {
            Event::Start(_) if open.len() == limits::NESTING || elements == ELEMENTS => {
                return Err(Cause::TooDeep.with(limits::NESTING).at(line));
            }
            Event::Start(tag) => {
                open.push(Element::new(&tag, line));
                elements += 1;
                continue;
            }
            Event::End(_) => {
                match (open.pop(), &mut open[..]) {
                    (Some(child), [_root]) => {
                        elements = 0;
                        visit(child)?;
                    }
                    (Some(child), [.., parent]) => parent.children.push(child),
                    _ => {}
                }
                continue;
            }
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            Event::GeneralRef(entity) => match (
                entity.resolve_char_ref(),
                resolve_predefined_entity(&entity),
            ) {
                (Ok(Some(character)), _) => character.to_string().into(),
                (_, Some(text)) => text.into(),
                // An HTML entity, left for the HTML reader. A file's own entities are never expanded.
                _ => format!("&{};", &*entity).into(),
            },
            Event::Eof => {
                return open.last().map_or(Ok(()), |last| {
                    Err(Cause::BadXml.with(format!("<{}>", last.name)).at(last.line))
                });
            }
            _ => continue,
        };
        if let [_root, .., innermost] = &mut open[..] {
            innermost.text.push_str(&content);
        }
    }
}
