//! Names of ships and planets, without the marks that came with them.

use crate::document::{composed, is_separator, printable};

/// A name without a spreadsheet's padding and quotes, and with single spaces.
pub(super) fn tidy_name(text: &str) -> String {
    let text = text.trim_matches(|c| is_separator(c) && c != '"');
    let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let text = unquoted.map_or_else(|| text.to_owned(), |inner| inner.replace("\"\"", "\""));
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// A tidy name without a word processor's quotes, spelt as a keyboard would type it.
pub(super) fn planet_name(text: &str) -> String {
    let name = composed(&tidy_name(text));
    let unquoted = name.strip_prefix(['“', '„']).and_then(|name| name.strip_suffix(['”', '“']));
    unquoted.filter(|inside| !inside.contains(['“', '”'])).unwrap_or(&name).to_owned()
}

/// Takes off a list's bullets or numbers, and the colons after its names, if every name has them.
pub(super) fn unlist(names: &mut [&mut String]) {
    let rules: [fn(usize, &str) -> Option<&str>; 3] = [
        |_, name| name.strip_prefix(['-', '*', '•', '–'])?.strip_prefix(' '),
        |index, name| name.strip_prefix(&(index + 1).to_string())?.strip_prefix(['.', ')'])?.strip_prefix(' '),
        |_, name| name.strip_suffix(':').filter(|name| !name.is_empty()),
    ];
    for rule in rules {
        let bare: Option<Vec<_>> =
            names.iter().enumerate().map(|(index, name)| rule(index, name).map(planet_name)).collect();
        names.iter_mut().zip(bare.into_iter().flatten()).for_each(|(name, bare)| **name = bare);
    }
}
