//! Treasures' names, which may carry their own article.

use crate::{
    document::{composed, shorten},
    prose::{Language, Noun},
};

/// Messages cut a name to this many characters.
const LONGEST: usize = 120;

/// A treasure's name. Two are equal whatever their articles and letter case.
#[derive(Clone, Debug)]
pub struct Name {
    written: String,
    /// Where the words after any article begin.
    noun: usize,
    key: String,
}

impl Name {
    /// The name that `text` gives.
    pub fn new(text: &str) -> Self {
        let written = composed(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let is_article = |word: &&str| ["a", "an", "the", "some"].contains(&word.to_lowercase().as_str());
        let noun =
            written.split_once(' ').map(|words| words.0).filter(is_article).map_or(0, |article| article.len() + 1);
        Self { key: written[noun..].to_lowercase(), written, noun }
    }

    /// Exactly as the file has it.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// In lower case, with no article.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// With no article.
    pub fn bare(&self) -> String {
        shorten(&self.written[self.noun..], LONGEST)
    }

    /// As a player's own words. Only English can give them articles.
    pub fn noun(&self) -> Noun {
        let listed = ("listed", self.written.clone());
        match Language::spoken() {
            Language::English | Language::Pseudo => {
                let definite = say!(cave_own_the, name = self.bare());
                Noun::own(self.bare(), [("the", definite), ("a", self.indefinite()), listed])
            }
            _ => Noun::own(shorten(&self.written, LONGEST), [listed]),
        }
    }

    /// "a chocolate egg", "an anvil", or with the name's own article.
    pub fn indefinite(&self) -> String {
        let starts = |beginnings: &[&str]| beginnings.iter().any(|beginning| self.key.starts_with(beginning));
        let vowel = starts(&["a", "e", "i", "o", "u", "é", "8", "hour", "honest", "honor", "honour", "heir", "x-"]);
        let sounds_like_y = starts(&[
            "eu", "ewe", "one ", "one-", "uk", "unic", "unif", "unio", "uniq", "unit", "univ", "ura", "us", "ut",
        ]);
        match self.noun {
            0 if vowel && !sounds_like_y => say!(cave_own_an, name = self.bare()),
            0 => say!(cave_own_a, name = self.bare()),
            noun => self.written[..noun].to_lowercase() + &self.bare(),
        }
    }

    /// Whether this is what an empty pocket holds.
    pub fn is_lint(&self) -> bool {
        self.key == "lint"
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}
