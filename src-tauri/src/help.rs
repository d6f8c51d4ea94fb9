//! The help of both programs, in the user's language.

use clap::{Arg, Command, Parser};
use cyclovet_app::{Message, Words};
use serde_json::json;

use crate::options::Options;

/// Like `Parser::parse`. `about` ends the id of the message that describes the program.
pub(crate) fn parse<T: Parser>(about: &str) -> T {
    // Only help and usage errors need words, so an ordinary start loads none.
    if let Ok(arguments) = T::try_parse() {
        return arguments;
    }
    let words = Options::of_this_run().words();
    let mut command = T::command();
    // Adds `--help` and `--version`, and hands the global flags down.
    command.build();
    let command = worded(command, "", words).about(words.usage(about).unwrap_or_default());
    T::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

/// `path` is the command's words, each followed by a hyphen.
fn worded(command: Command, path: &str, words: Words) -> Command {
    let template = format!(
        "{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}",
        words.get(Message::UsageHeadingUsage)
    );
    command
        .help_template(template)
        .subcommand_help_heading(words.get(Message::UsageHeadingCommands))
        .mut_args(|argument| worded_argument(argument, path, words))
        .mut_subcommands(|below| {
            let name = format!("{path}{}", below.get_name());
            // The command `help` has a copy of every other below it.
            let about = words
                .usage(&name.replace("help-", ""))
                .or(words.usage("help"));
            worded(below, &format!("{name}-"), words).about(about.unwrap_or_default())
        })
}

fn worded_argument(argument: Arg, path: &str, words: Words) -> Arg {
    let name = argument.get_id().as_str().replace('_', "-");
    let own = words
        .usage(&format!("{path}{name}"))
        .filter(|_| name != "help");
    let mut help: Vec<String> = own
        .or(words.usage(&format!("any-{name}")))
        .into_iter()
        .collect();
    let takes_value = argument.get_action().takes_values();
    if takes_value && let Some(default) = argument.get_default_values().first() {
        let value = json!({ "value": default.to_string_lossy() });
        help.push(words.with(Message::UsageDefault, &value));
    }
    let possible = argument.get_possible_values();
    let values: Vec<&str> = possible.iter().map(|value| value.get_name()).collect();
    if takes_value && !values.is_empty() {
        help.push(words.with(
            Message::UsageValues,
            &json!({ "values": values.join(", ") }),
        ));
    }
    let heading = if argument.is_positional() {
        Message::UsageHeadingArguments
    } else {
        Message::UsageHeadingOptions
    };
    argument
        .help(help.join(" "))
        .help_heading(words.get(heading))
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value)
}
