//! Everything that the game says, in the player's language. The words are in `locales/`, and `docs/languages.md` says
//! how to write them.

/// A message in the player's language, as in `say!(race_flies, rival, planet = name)`.
macro_rules! say {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::prose::ids::$id { $($name: ()),* };
        $crate::prose::message(stringify!($id), &[$((stringify!($name), &say!(@value $name $($value)?))),*])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message as a [`Noun`], with all its forms.
macro_rules! noun {
    ($id:ident) => {{
        let _ = $crate::prose::ids::$id {};
        $crate::prose::Noun::of(stringify!($id))
    }};
}

mod catalog;
mod dates;
mod errors;
mod figures;
mod language;
mod noun;

use std::fmt::Display;

pub use catalog::{Argument, attribute, install, is_installed, lookup, message};
pub use dates::*;
pub use errors::cause;
pub use figures::*;
pub use language::{Language, in_english, is_chinese};
pub use noun::Noun;

/// A type for each English message, with a field for each of its arguments, which `build/` writes.
///
/// [`say!`] builds one, so the compiler checks ids and arguments, and warns of a message that is never said.
#[allow(non_camel_case_types)]
pub mod ids {
    include!(concat!(env!("OUT_DIR"), "/ids.rs"));
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    series(items, |others, last| say!(list_and, others, last))
}

/// "a", "a or b", "a, b or c".
pub fn either(items: impl IntoIterator<Item = impl Display>) -> String {
    series(items, |others, last| say!(list_or, others, last))
}

fn series(items: impl IntoIterator<Item = impl Display>, close: fn(String, String) -> String) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { close(items.join(&say!(list_comma)), last) }
}

/// "a, b, c", without the items that are empty.
pub fn commas(items: impl IntoIterator<Item = String>) -> String {
    join(&say!(list_comma), items)
}

/// The sentences that are not empty, as one paragraph.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    join(&say!(sentence_gap), parts)
}

/// The parts that are not empty, joined by `gap`.
pub fn join(gap: &str, parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(gap)
}

/// A name as it opens a line. Names are kept as they stand within a sentence, since not every language lowers them.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `text` as any keyboard can type it: "pepite" for "pépite", and "oeuf" for "œuf".
pub fn unaccented(text: &str) -> String {
    let apart = icu_normalizer::DecomposingNormalizerBorrowed::new_nfd().normalize(text);
    apart
        .replace(|mark| ('\u{300}'..='\u{36f}').contains(&mark), "")
        .replace('œ', "oe")
        .replace('ß', "ss")
        .replace('’', "'")
}
