//! What a player may have meant to type.

use crate::document::shorten;

/// The most choices that a question lists.
const MOST_CHOICES: usize = 6;

/// Whether `typed` is `word` but for one slip of the fingers, or the start of it.
pub fn is_a_slip(typed: &str, word: &str) -> bool {
    let (typed, word) = (typed.to_lowercase(), word.to_lowercase());
    let (length, whole) = (typed.chars().count(), word.chars().count());
    // Any one letter is a slip away from any other.
    let is_near = || length > 1 && length.abs_diff(whole) <= 1 && strsim::osa_distance(&typed, &word) <= 1;
    length > 0 && (word.starts_with(&typed) || is_near())
}

/// Whether every word of `typed` `fits` one of the words of `name`.
pub fn has_words(name: &str, typed: &str, fits: fn(&str, &str) -> bool) -> bool {
    let mut typed = words(typed).peekable();
    typed.peek().is_some() && typed.all(|typed| words(name).any(|word| fits(typed, word)))
}

/// "Did you mean a, b or c?", or nothing if there are no `choices`.
pub fn did_you_mean(choices: impl IntoIterator<Item = String>) -> String {
    let choices: Vec<_> = choices.into_iter().take(MOST_CHOICES).map(|choice| shorten(&choice, 130)).collect();
    match choices.split_last() {
        None => String::new(),
        Some((only, [])) => format!("Did you mean {only}?"),
        Some((last, others)) => format!("Did you mean {} or {last}?", others.join(", ")),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
