//! Names that change with their place in a sentence.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use fluent_bundle::types::FluentType;
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::{capital, list, unaccented};

/// A name, with the forms that its language has for it: "bell", "the bell", "der Glocke".
///
/// Each form is an attribute of its message. A sentence takes one with `FORM($item, "the")`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Noun {
    plain: String,
    forms: BTreeMap<&'static str, String>,
}

impl Noun {
    /// A name from a player's file, with whichever forms can be made of it.
    pub fn own(plain: String, forms: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        Self { plain, forms: forms.into_iter().collect() }
    }

    /// Several as one, each of whose forms is a [`list`]: "the bell and the kite".
    pub fn list(nouns: impl IntoIterator<Item = Self>) -> Self {
        let nouns: Vec<_> = nouns.into_iter().collect();
        let listed = |name| list(nouns.iter().map(|noun| noun.form(name)));
        let names = nouns.iter().flat_map(|noun| noun.forms.keys());
        Self::own(listed(""), names.map(|&name| (name, listed(name))))
    }

    /// With each of its forms changed alike.
    pub fn map(self, change: impl Fn(String) -> String) -> Self {
        Self::own(change(self.plain), self.forms.into_iter().map(|(name, form)| (name, change(form))))
    }

    /// As it stands alone, on a label or at the head of a line.
    pub fn capital(&self) -> String {
        capital(&self.plain)
    }

    /// Each way that a sentence may write it. A form that says something else of it, such as its gender, is left out.
    pub fn spellings(&self) -> impl Iterator<Item = &String> {
        let ends_alike = |form: &&String| self.plain.rsplit(' ').next().is_some_and(|last| form.ends_with(last));
        self.forms.values().filter(ends_alike).chain([&self.plain])
    }

    /// Whether `typed` is one of its [spellings](Self::spellings), whatever the letter case and the accents.
    pub fn is_called(&self, typed: &str) -> bool {
        let key = |text: &str| unaccented(&text.trim().to_lowercase());
        let typed = key(typed);
        self.spellings().any(|spelling| key(spelling) == typed)
    }

    /// The form of this name, or failing that the plain one.
    pub(super) fn form(&self, name: &str) -> &str {
        self.forms.get(name).unwrap_or(&self.plain)
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.plain)
    }
}

impl FluentType for Noun {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }
}
