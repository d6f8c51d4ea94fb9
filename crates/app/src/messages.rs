//! The texts under `messages/`, which the screens read too.

use std::sync::LazyLock;

use chrono::NaiveDate;
use cyclovet_formats::{Language, Problem};
use cyclovet_game::Topic;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/messages");
static GREEK: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::El));
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::En));

fn load(language: Language) -> FluentBundle<FluentResource> {
    let locale: unic_langid::LanguageIdentifier = language.id().parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Direction marks would end up in PDFs and on consoles.
    bundle.set_use_isolating(false);
    for text in FILES
        .get_dir(language.id())
        .into_iter()
        .flat_map(Dir::files)
        .filter_map(|file| file.contents_utf8())
    {
        bundle.add_resource_overriding(
            FluentResource::try_new(text.to_owned()).unwrap_or_else(|(usable, _)| usable),
        );
    }
    bundle
}

/// Messages in one language.
#[derive(Debug, Clone, Copy)]
pub struct Words(pub Language);

impl Words {
    pub fn get(self, id: &str) -> String {
        self.with(id, &Value::Null)
    }

    /// `arguments` is a JSON object of strings and numbers.
    pub fn with(self, id: &str, arguments: &Value) -> String {
        self.find(id, arguments).unwrap_or_else(|| id.to_owned())
    }

    fn find(self, id: &str, arguments: &Value) -> Option<String> {
        let bundle: &FluentBundle<_> = self.0.pick(&GREEK, &ENGLISH);
        let mut values = FluentArgs::new();
        for (name, value) in arguments.as_object().into_iter().flatten() {
            match value {
                Value::Number(number) => values.set(name, number.as_f64()),
                other => values.set(name, other.as_str().unwrap_or_default()),
            }
        }
        Some(
            bundle
                .format_pattern(
                    bundle.get_message(id)?.value()?,
                    Some(&values),
                    &mut Vec::new(),
                )
                .into_owned(),
        )
    }

    pub(crate) fn problem(self, problem: &Problem) -> String {
        let cause = json!(problem.cause);
        let cause = self.with(
            &format!("cause-{}", cause.as_str().unwrap_or_default()),
            &json!({ "detail": problem.detail }),
        );
        problem.line.map_or(cause.clone(), |line| {
            self.with("problem-at-line", &json!({ "line": line, "cause": cause }))
        })
    }

    pub(crate) fn topic(self, topic: Topic) -> String {
        self.get(&format!("topic-{}", topic.id()))
    }

    /// A centre's own skills have no message and stay as typed.
    pub(crate) fn skill(self, skill: &str) -> String {
        self.find(&format!("skill-{skill}"), &Value::Null)
            .unwrap_or_else(|| skill.to_owned())
    }

    pub(crate) fn class(self, name: &str) -> String {
        if name.is_empty() {
            self.get("class-unnamed")
        } else {
            name.to_owned()
        }
    }

    pub(crate) fn date(self, day: NaiveDate) -> String {
        day.format("%-d/%-m/%Y").to_string()
    }
}

pub(crate) fn percent(share: f64) -> i64 {
    (share * 100.0).round() as i64
}
