//! clap's help and complaints, in the player's language. Its own words are English, and cannot be set.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::{complain, print_line, wrap};
use crate::{
    document::printable,
    playthrough::words::did_you_mean,
    prose::{self, Language},
};

/// Reads the value of `--seed`.
pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| say!(cli_bad_seed, most = u64::MAX.to_string()))
}

/// Shows clap's help or complaint. It keeps its colours unless it has to be translated or wrapped.
pub(super) fn answer_and_exit(answer: &clap::Error) -> ! {
    let original = answer.to_string();
    let original = original.trim_end();
    let words = match Language::spoken() {
        Language::English => original.to_owned(),
        _ if answer.use_stderr() => complaint(answer),
        _ => reframed(original),
    };
    match answer.use_stderr() {
        true if wrap::for_errors(&words) != original => complain(&words),
        false if wrap::for_output(&words) != original => _ = print_line(&words),
        _ => answer.exit(),
    }
    std::process::exit(answer.exit_code())
}

/// `help`, with messages in place of clap's own phrases. A phrase comes before any that it begins with.
fn reframed(help: &str) -> String {
    let phrases = [
        ("Usage:", say!(cli_help_usage)),
        ("[OPTIONS]", format!("[{}]", say!(cli_help_any_options))),
        ("Commands:", say!(cli_help_commands)),
        ("Arguments:", say!(cli_help_arguments)),
        ("Options:", say!(cli_help_options)),
        ("Possible values:", say!(cli_help_values)),
        ("Print help (see more with '--help')", say!(cli_help_see_more)),
        ("Print help (see a summary with '-h')", say!(cli_help_see_summary)),
        ("Print help for the subcommand(s)", say!(cli_help_of_commands)),
        ("Print help", say!(cli_help_itself)),
        ("Print version", say!(cli_help_version)),
        ("Print this message or the help of the given subcommand(s)", say!(cli_help_command)),
        ("[default: ", format!("[{}", say!(cli_help_default))),
        ("[possible values: ", format!("[{}", say!(cli_help_choices))),
    ];
    phrases.iter().fold(help.to_owned(), |help, (english, ours)| help.replace(english, ours))
}

/// The whole complaint about a wrong call.
fn complaint(error: &clap::Error) -> String {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![printable(one)],
        Some(ContextValue::Strings(several)) => several.iter().map(|one| printable(one)).collect(),
        _ => Vec::new(),
    };
    let [argument, command, value, others] =
        [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue, ContextKind::PriorArg]
            .map(|kind| prose::list(all(kind)));
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => say!(cli_unknown_argument, argument),
        ErrorKind::InvalidSubcommand => say!(cli_unknown_command, command),
        ErrorKind::MissingRequiredArgument => say!(cli_missing_argument, argument),
        ErrorKind::InvalidValue if value.is_empty() => say!(cli_missing_value, argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(cli_invalid_value, argument, value)
        }
        ErrorKind::ArgumentConflict if argument == others => say!(cli_repeated_argument, argument),
        ErrorKind::ArgumentConflict if !others.is_empty() => {
            say!(cli_conflict, argument = if argument.is_empty() { command } else { argument }, others)
        }
        _ => say!(cli_bad_call),
    };
    let values = Some(all(ContextKind::ValidValue)).filter(|values| !values.is_empty());
    let values = values.map(|values| say!(cli_valid_values, values = prose::either(values)));
    let near = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let reason = error.source().map(|reason| printable(&reason.to_string())).unwrap_or_default();
    let lines =
        [say!(cli_failure, cause), reason, values.unwrap_or_default(), did_you_mean(near.into_iter().flat_map(all))];
    let usage = error.get(ContextKind::Usage).map(|usage| reframed(&usage.to_string()));
    prose::join("\n\n", [prose::join("\n", lines), usage.unwrap_or_default(), say!(cli_try_help)])
}
