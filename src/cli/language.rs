//! `--lang`, and which language a run speaks without it.

use std::ffi::OsString;

use serde::Deserialize;

use super::Failure;
use crate::{
    document::shorten,
    platform::{self, Store},
    prose::{self, Language},
};

/// The flag, for clap's help, and for its complaint if there is no tag. [`choose`] has taken it out of any other call.
pub(super) fn flag() -> clap::Arg {
    let help = say!(cli_help_lang, tags = tags());
    clap::Arg::new("lang").long("lang").value_name("TAG").global(true).display_order(900).help(help)
}

/// Speaks the language of this run, and returns it if `--lang` asked for it. That flag is taken out of the `arguments`.
///
/// It cannot be left to clap, whose help is already in a language.
pub(super) fn choose(arguments: &mut Vec<OsString>) -> Result<Option<Language>, Failure> {
    let tag = std::iter::from_fn(|| take_tag(arguments)).last();
    let asked = tag.as_deref().and_then(Language::nearest);
    let for_scripts = || flags(arguments).any(|flag| flag == "--json").then_some(Language::English);
    asked.or_else(for_scripts).or_else(saved).unwrap_or_else(|| Language::preferred(platform::locales())).speak();
    match tag.filter(|_| asked.is_none()) {
        Some(tag) => Err(Failure::WrongCall(say!(cli_unknown_language, tag = shorten(&tag, 40), tags = tags()))),
        None => Ok(asked),
    }
}

fn tags() -> String {
    prose::either(Language::offered().map(Language::tag))
}

/// The arguments that could be flags.
fn flags(arguments: &[OsString]) -> impl Iterator<Item = &OsString> {
    arguments.iter().take_while(|&argument| argument != "--")
}

/// Removes the first `--lang TAG` or `--lang=TAG`.
fn take_tag(arguments: &mut Vec<OsString>) -> Option<String> {
    let (span, tag) = flags(arguments).enumerate().find_map(|(at, flag)| match flag.to_str()? {
        "--lang" => {
            Some((at..at + 2, arguments.get(at + 1)?.to_string_lossy())).filter(|(_, tag)| !tag.starts_with('-'))
        }
        flag => Some((at..at + 1, flag.strip_prefix("--lang=")?.into())),
    })?;
    let tag = tag.into_owned();
    arguments.drain(span);
    Some(tag)
}

/// The player's choice in the settings. Nothing else of the save is kept, and nothing is locked or written.
fn saved() -> Option<Language> {
    #[derive(Deserialize)]
    struct Save {
        settings: Settings,
    }
    #[derive(Deserialize)]
    struct Settings {
        language: Option<Language>,
    }
    let bytes = Store::usual().read("save.json").ok()??;
    serde_json::from_str::<Save>(&encoding_rs::UTF_8.decode(&bytes).0).ok()?.settings.language
}
