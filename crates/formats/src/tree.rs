//! The XML inside an ODS or a DOCX file, as a tree. Names are taken without their namespaces.

use quick_xml::events::Event;
use roxmltree::{Document, Node, ParsingOptions};

use crate::container::damaged;
use crate::{Cause, Problem, limits};

pub(crate) fn parse(xml: &str) -> Result<Document<'_>, Problem> {
    check_depth(xml)?;
    let options = ParsingOptions {
        nodes_limit: limits::XML_NODES,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(xml, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => Cause::WorkbookTooLarge.into(),
        other => damaged(other),
    })
}

/// The tree is built by recursion.
fn check_depth(xml: &str) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(_) if depth == limits::NESTING => {
                return Err(Cause::TooDeep.with(limits::NESTING));
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

pub(crate) fn is_called(node: Node<'_, '_>, name: &str) -> bool {
    node.tag_name().name() == name
}

pub(crate) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let found = node.attributes().find(|attribute| attribute.name() == name);
    found.map(|attribute| attribute.value())
}

pub(crate) fn children<'a, 'x>(
    node: Node<'a, 'x>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| is_called(*child, name))
}

pub(crate) fn child<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> Option<Node<'a, 'x>> {
    children(node, name).next()
}

/// At any depth.
pub(crate) fn find<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.descendants().find(|below| is_called(*below, name))
}
