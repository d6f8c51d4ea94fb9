//! The screens' types, generated from the requests, the replies and the messages.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use super::requests::{Replies, Request};
use crate::classroom::{PhoneRequest, PhoneUpdate};
use crate::error::Failure;
use crate::exports::Download;
use crate::messages;

const HEADER: &str =
    "// Generated from the Rust code. To renew it: UPDATE=1 cargo test -p cyclovet-app generated\n";

struct Collector {
    config: Config,
    seen: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
}

impl TypeVisitor for Collector {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            self.declarations
                .insert(T::ident(&self.config), T::decl(&self.config));
            T::visit_dependencies(self);
        }
    }
}

/// The name and the text of each generated file in `ui/src/api`. A test keeps them up to date.
pub fn typescript() -> [(&'static str, String); 2] {
    [("types.ts", types()), ("messages.ts", message_ids())]
}

fn types() -> String {
    let mut types = Collector {
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        declarations: BTreeMap::new(),
    };
    types.visit::<Request>();
    types.visit::<Replies>();
    types.visit::<Download>();
    types.visit::<Failure>();
    types.visit::<PhoneRequest>();
    types.visit::<PhoneUpdate>();
    let mut text = HEADER.to_owned();
    for declaration in types.declarations.values() {
        text.push_str(&format!("\nexport {declaration}\n"));
    }
    text
}

/// Failures reach the screens already worded, so those load neither of these files.
fn is_for_screens(id: &&str) -> bool {
    const BACK_END_ONLY: [&str; 2] = [
        include_str!("../../messages/en/errors.ftl"),
        include_str!("../../messages/en/usage.ftl"),
    ];
    let mut lines = BACK_END_ONLY.iter().flat_map(|file| file.lines());
    !lines.any(|line| line.split(" =").next() == Some(id))
}

fn message_ids() -> String {
    let ids = messages::IDS.iter().copied().filter(is_for_screens);
    let ids = Vec::from_iter(ids).join("'\n  | '");
    format!("{HEADER}\nexport type MessageId =\n  | '{ids}';\n")
}
