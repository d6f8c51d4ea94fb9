//! The texts under `messages/`, which the screens read too.

use std::sync::LazyLock;

use chrono::NaiveDate;
use cyclovet_formats::text::fold;
use cyclovet_formats::{Language, Problem};
use cyclovet_game::Topic;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::{Value, json};

include!(concat!(env!("OUT_DIR"), "/message.rs"));

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/messages");
static GREEK: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::El));
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::En));

fn load(language: Language) -> FluentBundle<FluentResource> {
    let locale: unic_langid::LanguageIdentifier = language.id().parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Direction marks would end up in PDFs and on consoles.
    bundle.set_use_isolating(false);
    let folder = FILES
        .get_dir(language.id())
        .expect("a folder for each language");
    for file in folder.files() {
        let text = file.contents_utf8().unwrap_or_default().to_owned();
        let resource = FluentResource::try_new(text).unwrap_or_else(|(usable, _)| usable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// Messages in one language.
#[derive(Debug, Clone, Copy)]
pub struct Words(pub Language);

impl Words {
    pub fn get(self, message: Message) -> String {
        self.with(message, &Value::Null)
    }

    /// `arguments` is a JSON object of strings and numbers.
    pub fn with(self, message: Message, arguments: &Value) -> String {
        self.by_id(IDS[message as usize], arguments)
    }

    /// For the command line's help, whose ids follow from the names of its commands.
    pub fn usage(self, name: &str) -> Option<String> {
        self.find(&format!("usage-{name}"), &Value::Null)
    }

    /// For an enum with a message `<family>-<variant>` for each variant, as a test makes sure.
    pub(crate) fn variant(
        self,
        family: &str,
        variant: impl Serialize,
        arguments: &Value,
    ) -> String {
        let name = json!(variant);
        let name = name.as_str().unwrap_or_default();
        self.by_id(&format!("{family}-{name}"), arguments)
    }

    fn by_id(self, id: &str, arguments: &Value) -> String {
        self.find(id, arguments).unwrap_or_else(|| id.to_owned())
    }

    fn find(self, id: &str, arguments: &Value) -> Option<String> {
        let bundle: &FluentBundle<_> = self.0.pick(&GREEK, &ENGLISH);
        let pattern = bundle.get_message(id)?.value()?;
        let mut values = FluentArgs::new();
        if let Some(arguments) = arguments.as_object() {
            for (name, value) in arguments {
                match value {
                    Value::Number(number) => values.set(name, number.as_f64()),
                    other => values.set(name, other.as_str().unwrap_or_default()),
                }
            }
        }
        let text = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        Some(text.into_owned())
    }

    pub(crate) fn problem(self, problem: &Problem) -> String {
        let cause = self.variant("cause", problem.cause, &json!({ "detail": problem.detail }));
        match problem.line {
            Some(line) => self.with(
                Message::ProblemAtLine,
                &json!({ "line": line, "cause": cause }),
            ),
            None => cause,
        }
    }

    pub(crate) fn topic(self, topic: Topic) -> String {
        self.get(match topic {
            Topic::Behaviour => Message::TopicBehaviour,
            Topic::Maintenance => Message::TopicMaintenance,
            Topic::FirstAid => Message::TopicFirstAid,
        })
    }

    /// A centre's own skills have no message and stay as typed.
    pub(crate) fn skill(self, skill: &str) -> String {
        self.find(&format!("skill-{skill}"), &Value::Null)
            .unwrap_or_else(|| skill.to_owned())
    }

    pub(crate) fn class(self, name: &str) -> String {
        if name.is_empty() {
            self.get(Message::ClassUnnamed)
        } else {
            name.to_owned()
        }
    }

    /// The first few, in the order of the alphabet.
    pub(crate) fn list(self, mut items: Vec<String>) -> String {
        const LISTED: usize = 12;
        items.sort_by_cached_key(|item| fold(item));
        if items.len() > LISTED {
            let more = json!({ "count": items.len() - LISTED });
            items.truncate(LISTED);
            items.push(self.with(Message::AndMore, &more));
        }
        items.join(", ")
    }

    pub(crate) fn date(self, day: NaiveDate) -> String {
        day.format("%-d/%-m/%Y").to_string()
    }
}

pub(crate) fn percent(share: f64) -> i64 {
    (share * 100.0).round() as i64
}
