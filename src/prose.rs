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

/// A name as it opens a line. Names are kept as they stand within a sentence, since not every language lowers them.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The parts that are not empty, joined by `gap`.
pub fn join(gap: &str, parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(gap)
}

/// A chance in tenths of a percent, as it is shown: in whole percents, but for those near either end.
///
/// Halves go to the even side, so that a chance and its opposite add up.
fn tenths(chance: f64) -> i32 {
    // Two solvers that agree on a half must not be parted by their arithmetic.
    let exact = (chance * 1e6).round() / 1e3;
    let step = if exact < 9.5 || exact > 990.5 && exact < 1000.0 { 1.0 } else { 10.0 };
    ((exact / step).round_ties_even() * step) as i32
}

fn in_figures(tenths: i32) -> String {
    format!("{}%", f64::from(tenths) / 10.0)
}

/// Writes a chance that has been rounded to `tenths`.
fn written(chance: f64, tenths: i32) -> String {
    match tenths {
        ..=0 if chance > 0.0 => "<0.1%".to_owned(),
        1000 if chance < 1.0 => ">99.9%".to_owned(),
        _ => in_figures(tenths),
    }
}

/// A chance from 0 to 1 as a percentage. Only the impossible shows as 0%, and only the certain as 100%.
pub fn percent(chance: f64) -> String {
    written(chance, tenths(chance))
}

/// The chance that [`percent`] shows, for sums that must come out as the player would work them.
pub fn as_shown(chance: f64) -> f64 {
    f64::from(tenths(chance)) / 1000.0
}

/// The three parts of a whole, as percentages that add up to 100.
///
/// The first is its [`percent`], and so is the smaller of the others. The larger takes what is left.
pub fn shares(parts: [f64; 3]) -> [String; 3] {
    let (smaller, larger) = if parts[1] < parts[2] { (1, 2) } else { (2, 1) };
    let mut shown = parts.map(tenths);
    shown[smaller] = shown[smaller].min(1000 - shown[0]);
    shown[larger] = 1000 - shown[0] - shown[smaller];
    [0, 1, 2].map(|part| written(parts[part], shown[part]))
}

/// An estimated chance, as in "~85%". It never shows as certain.
pub fn rough_percent(chance: f64) -> String {
    format!("~{}", uncertain_percent(chance))
}

/// The same for a sentence, where a small `~` would pass for a minus: "about 85%".
pub fn about_percent(chance: f64) -> String {
    format!("about {}", uncertain_percent(chance))
}

/// The figure of an estimate, for a sentence that has already said that it is one.
pub fn uncertain_percent(chance: f64) -> String {
    in_figures(uncertain_tenths(chance))
}

/// What is shown of a chance, or of an estimate of one, as a number: two that look alike give the same.
pub fn shown_step(chance: f64, is_an_estimate: bool) -> i32 {
    match chance {
        1.0 => i32::MAX,
        _ if is_an_estimate => uncertain_tenths(chance),
        0.0 => i32::MIN,
        _ => tenths(chance),
    }
}

fn uncertain_tenths(chance: f64) -> i32 {
    match tenths(chance) {
        // An estimate cannot tell one faint chance from another.
        ..5 => 0,
        5..10 => 10,
        tenths => tenths.min(999),
    }
}

/// `value` to two decimal places at most, and with an exponent once it is too long to read.
pub fn figure(value: f64) -> String {
    match value.abs() {
        size if size >= 1e9 || size > 0.0 && size < 0.005 => format!("{value:.1e}"),
        _ => ((value * 100.0).round() / 100.0 + 0.0).to_string(),
    }
}
