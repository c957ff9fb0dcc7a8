//! The languages that Mosca speaks, and which of them it is speaking.

use std::{
    cell::Cell,
    sync::atomic::{AtomicUsize, Ordering},
};

use serde::{Deserialize, Serialize};

/// One of the folders of `locales/`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// The one that messages are first written in.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Spanish.
    #[serde(rename = "es")]
    Spanish,
    /// Brazilian Portuguese.
    #[serde(rename = "pt-BR")]
    Portuguese,
    /// German.
    #[serde(rename = "de")]
    German,
    /// French.
    #[serde(rename = "fr")]
    French,
    /// Simplified Chinese.
    #[serde(rename = "zh-Hans")]
    Chinese,
    /// English, accented and 40% longer. It shows up a word that is not translated, and a label that would not fit.
    #[serde(rename = "en-XA")]
    Pseudo,
}

/// Whether `letter` is a Chinese character, or one of the wide marks that go with those.
pub fn is_chinese(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ff60}')
}

/// A process speaks one language, on all its threads.
static SPOKEN: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Whether this thread is inside [`in_english`].
    static IS_IN_ENGLISH: Cell<bool> = const { Cell::new(false) };
}

/// What `work` gives in English, which is the language of names in JSON and in the save. Other threads are not affected.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let before = IS_IN_ENGLISH.replace(true);
    let answer = work();
    IS_IN_ENGLISH.set(before);
    answer
}

impl Language {
    /// Each, in the order of its declaration.
    pub const ALL: [Self; 7] =
        [Self::English, Self::Spanish, Self::Portuguese, Self::German, Self::French, Self::Chinese, Self::Pseudo];

    /// Those that a player is offered.
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&language| language != Self::Pseudo)
    }

    /// Its BCP 47 tag, and the name of its folder.
    pub fn tag(self) -> &'static str {
        ["en", "es", "pt-BR", "de", "fr", "zh-Hans", "en-XA"][self as usize]
    }

    /// What it calls itself.
    pub fn own_name(self) -> &'static str {
        ["English", "Español", "Português", "Deutsch", "Français", "简体中文", "Pséúdó"][self as usize]
    }

    /// The nearest to a locale, as a system, a browser or a player writes one: `de-AT`, `pt_PT.UTF-8` or `ZH`.
    pub fn nearest(locale: &str) -> Option<Self> {
        let language = |tag: &str| tag.trim().split(['-', '_', '.', '@']).next().map(str::to_ascii_lowercase);
        let exact = Self::ALL.into_iter().find(|known| known.tag().eq_ignore_ascii_case(locale));
        exact.or_else(|| Self::offered().find(|known| language(known.tag()) == language(locale)))
    }

    /// The first of these locales that Mosca speaks, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        locales.into_iter().find_map(|locale| Self::nearest(&locale)).unwrap_or_default()
    }

    /// The one that messages come in.
    pub fn spoken() -> Self {
        if IS_IN_ENGLISH.get() { Self::English } else { Self::ALL[SPOKEN.load(Ordering::Relaxed)] }
    }

    /// Makes it the one that messages come in.
    pub fn speak(self) {
        SPOKEN.store(self as usize, Ordering::Relaxed);
    }
}
