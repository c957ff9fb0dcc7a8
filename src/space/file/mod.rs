//! Reads solar system files and ship files.

mod number;
mod row;
pub mod ship;
pub mod system;

pub use ship::{Ship, ShipFile};
pub use system::{SolarSystem, SystemFile};

use crate::document::{is_separator, printable};

/// A name without a spreadsheet's padding and quotes, and with single spaces.
fn tidy_name(text: &str) -> String {
    let text = text.trim_matches(|c| is_separator(c) && c != '"');
    let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let text = unquoted.map_or_else(|| text.to_owned(), |inner| inner.replace("\"\"", "\""));
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}
