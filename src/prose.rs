//! Small helpers that keep messages in good English.

use std::fmt::Display;

/// "1 turn", "2 turns".
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let plural = if noun.ends_with("ch") { "es" } else { "s" };
    let ending = if number == N::from(1) { "" } else { plural };
    format!("{number} {noun}{ending}")
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// `text` with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The parts that are not empty, joined by `gap`.
pub fn join(gap: &str, parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(gap)
}

/// A chance from 0 to 1 as a percentage. Only the impossible shows as 0%, and only the certain as 100%.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        points if points > 0.0 && points < 0.05 => "<0.1%".to_owned(),
        points if (99.95..100.0).contains(&points) => ">99.9%".to_owned(),
        points if points > 0.0 && points < 0.95 || points < 100.0 && points > 99.05 => format!("{points:.1}%"),
        points => format!("{:.0}%", points.round()),
    }
}

/// An estimated chance, as in "~85%". It never shows as certain.
pub fn rough_percent(chance: f64) -> String {
    format!("~{}", uncertain_percent(chance))
}

/// The same for a sentence, where a small `~` would pass for a minus: "about 85%".
pub fn about_percent(chance: f64) -> String {
    format!("about {}", uncertain_percent(chance))
}

fn uncertain_percent(chance: f64) -> String {
    match chance * 100.0 {
        points if points > 99.05 => format!("{:.1}%", points.min(99.9)),
        points => format!("{:.0}%", points.round()),
    }
}

/// `value` to two decimal places at most, and with an exponent once it is too long to read.
pub fn figure(value: f64) -> String {
    match value.abs() {
        size if size >= 1e9 || size > 0.0 && size < 0.005 => format!("{value:.1e}"),
        _ => ((value * 100.0).round() / 100.0 + 0.0).to_string(),
    }
}
