//! Takes typed values out of parsed TOML, noting each problem with its place and carrying on.

use std::cell::RefCell;

use toml::{Spanned, de::DeValue};

use super::Weight;
use crate::{
    document::{Problem, Problems, composed, printable, shorten},
    prose::commas,
};

/// The text being read, and what is wrong with it so far.
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub problems: RefCell<Problems>,
}

/// One value of the file.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    source: &'a Source<'a>,
    value: &'a Spanned<DeValue<'a>>,
    /// The key that it is under.
    key: &'a str,
}

impl<'a> Value<'a> {
    pub fn root(source: &'a Source<'a>, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { source, value, key: "cave" }
    }

    /// Notes a problem here. It is always `None`, so that a reader can return it.
    pub fn refuse<T>(self, cause: impl AsRef<str>) -> Option<T> {
        self.source.problems.borrow_mut().add(|| Problem::at_byte(self.source.text, self.value.span().start, cause));
        None
    }

    /// This value, if it is a table. Any key that is not `known` is a problem.
    pub fn table(self, known: &[&str]) -> Option<Self> {
        let table =
            self.value.get_ref().as_table().or_else(|| self.refuse(say!(cave_file_not_a_table, key = self.key)))?;
        let mut seen = Vec::new();
        for key in table.keys() {
            let name = shorten(key.get_ref(), 40);
            let cause = match known.iter().find(|known| known.eq_ignore_ascii_case(key.get_ref())) {
                None => say!(cave_file_unknown_key, key = name, known = commas(known.iter().map(|&key| key.into()))),
                Some(known) if seen.contains(known) => say!(cave_file_key_twice, key = known),
                Some(known) => {
                    seen.push(known);
                    continue;
                }
            };
            self.source.problems.borrow_mut().add(|| Problem::at_byte(self.source.text, key.span().start, cause));
        }
        Some(self)
    }

    /// The value under `key`, in any letter case: word processors give each line a capital.
    pub fn get(self, key: &'a str) -> Option<Self> {
        let mut entries = self.value.get_ref().as_table()?.iter();
        let (_, value) = entries.find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(Self { value, key, ..self })
    }

    pub fn need(self, key: &'a str) -> Option<Self> {
        self.get(key).or_else(|| self.refuse(say!(cave_file_needs_key, table = self.key, key)))
    }

    /// The items of a list. A lone value is a list of one.
    pub fn list(self) -> Vec<Self> {
        let items = self.value.get_ref().as_array().map_or(std::slice::from_ref(self.value), |array| &array[..]);
        items.iter().map(|value| Self { value, ..self }).collect()
    }

    pub fn is_text(self) -> bool {
        self.value.get_ref().is_str()
    }

    /// Printable text with single spaces.
    pub fn text(self) -> Option<String> {
        let text = self.value.get_ref().as_str().or_else(|| self.refuse(say!(cave_file_not_text, key = self.key)))?;
        Some(printable(&composed(text).split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    /// Text that is not empty.
    pub fn name(self) -> Option<String> {
        let name = self.text()?;
        if name.is_empty() { self.refuse(say!(cave_file_empty_name, key = self.key)) } else { Some(name) }
    }

    /// Whether this table has `key = true`.
    pub fn flag(self, key: &'a str) -> bool {
        self.get(key)
            .and_then(|flag| flag.value.get_ref().as_bool().or_else(|| flag.refuse(say!(cave_file_not_a_flag, key))))
            == Some(true)
    }

    pub fn weight(self) -> Option<Weight> {
        let pounds = match self.value.get_ref() {
            DeValue::Integer(whole) => {
                i128::from_str_radix(whole.as_str(), whole.radix()).map_or(f64::INFINITY, |whole| whole as f64)
            }
            DeValue::Float(float) => float.as_str().parse().unwrap_or(f64::NAN),
            _ => return self.refuse(say!(cave_file_not_a_weight, key = self.key)),
        };
        Weight::from_pounds(pounds, self.key).map_or_else(|fault| self.refuse(fault), Some)
    }
}
