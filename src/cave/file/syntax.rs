//! The TOML parser's complaints, in the player's language.

use toml::de::{DeTable, Error};

/// No longer line is parsed a second time, so that a huge file is still refused quickly.
const LONGEST_LINE: usize = 1000;

/// What is wrong at the byte `start` of `text`. The parser has no kinds of error, so this goes by its English.
pub(super) fn explain(error: &Error, text: &str, start: usize) -> String {
    let complaint = error.message().split(", expected").next().unwrap_or_default();
    let mentions = |words: &[&str]| words.iter().any(|word| complaint.contains(word));
    let (before, after) = text.split_at(text.floor_char_boundary(start));
    let line = text[before.rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default();
    // A line that is sound by itself was taken as part of an earlier one.
    let is_sound = line.len() <= LONGEST_LINE && DeTable::parse(line).is_ok();
    let is_decimal_comma = matches!(after.as_bytes(), [b',', b'0'..=b'9', ..]);
    match () {
        _ if mentions(&["duplicate", "cannot extend"]) => say!(cave_file_toml_twice),
        _ if mentions(&["recurs"]) => say!(cave_file_toml_deep),
        _ if mentions(&["unclosed"]) || is_sound => say!(cave_file_toml_bracket),
        _ if mentions(&["missing comma"]) => say!(cave_file_toml_comma),
        _ if mentions(&["escape", "unicode"]) => say!(cave_file_toml_backslash),
        _ if mentions(&["no value", "missing value", "assignment"]) || after.starts_with(':') => {
            say!(cave_file_toml_pair)
        }
        _ if mentions(&["string", "opening quote", "boolean"]) || is_decimal_comma => say!(cave_file_toml_value),
        _ if mentions(&["number", "float", "mantissa", "fraction", "zero"]) => say!(cave_file_toml_value),
        _ => say!(cave_file_toml_stray),
    }
}
