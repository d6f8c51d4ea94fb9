//! The screens' types, generated from the requests and replies.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::phones::PlayerReply;
use crate::requests::Replies;
use crate::{Download, Failure, PlayerRequest, Request};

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

/// The text of `ui/src/api/types.ts`, which a test keeps up to date.
pub fn typescript() -> String {
    let mut types = Collector {
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        declarations: BTreeMap::new(),
    };
    types.visit::<Request>();
    types.visit::<Replies>();
    types.visit::<Download>();
    types.visit::<Failure>();
    types.visit::<PlayerRequest>();
    types.visit::<PlayerReply>();
    let header =
        "// Generated from the Rust types. To renew it: UPDATE=1 cargo test -p cyclovet-app generated\n".to_owned();
    types
        .declarations
        .values()
        .fold(header, |text, declaration| {
            format!("{text}\nexport {declaration}\n")
        })
}
