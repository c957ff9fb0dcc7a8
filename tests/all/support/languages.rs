//! Playing in another language, from tests that are written in English.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::Path,
    process::Command,
    sync::{LazyLock, Mutex},
};

use fluent_syntax::{
    ast::{Entry, Expression, Message, Pattern, PatternElement},
    parser::parse,
};
use mosca::testing::prose::Language;

use super::files_under;

/// Runs the present test in a process of its own, since a process speaks one language at a time.
pub fn alone(test: impl FnOnce()) {
    if std::env::var_os("MOSCA_ALONE").is_some() {
        return test();
    }
    let name = std::thread::current().name().unwrap().to_owned();
    let mut again = Command::new(std::env::current_exe().unwrap());
    let output = again.args(["--exact", &name, "--nocapture"]).env("MOSCA_ALONE", "1").output().unwrap();
    let (out, err) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    println!("{out}");
    assert!(output.status.success() && out.contains("1 passed"), "{err}");
}

/// A language's messages by id, and their attributes as `id.name`.
pub type Messages = BTreeMap<String, Pattern<String>>;

/// Reads a language's folder. No id may be there twice.
pub fn messages(language: Language) -> Messages {
    let mut messages = Messages::new();
    for file in files_under(format!("locales/{}", language.tag()), ".ftl") {
        for (id, pattern) in messages_in(&file) {
            assert!(messages.insert(id.clone(), pattern).is_none(), "{file:?} has {id} again");
        }
    }
    messages
}

/// Reads one file of it.
pub fn messages_in(file: &Path) -> Vec<(String, Pattern<String>)> {
    let mut messages = Vec::new();
    for entry in parse(fs::read_to_string(file).unwrap()).unwrap().body {
        let Entry::Message(Message { id, value, attributes, .. }) = entry else { continue };
        messages.extend(attributes.into_iter().map(|each| (format!("{}.{}", id.name, each.id.name), each.value)));
        messages.extend(value.map(|value| (id.name, value)));
    }
    messages
}

/// The words of a text in the pseudo-language that have not come from a message: those with a plain vowel.
pub fn untranslated(text: &str) -> impl Iterator<Item = &str> {
    let is_plain =
        |word: &&str| word.len() > 1 && word.is_ascii() && word.to_lowercase().contains(['a', 'e', 'i', 'o', 'u', 'y']);
    // A grid's row is no word.
    let words = text.split_whitespace().filter(|word| !word.contains('#') && !word.trim_end_matches('.').contains('.'));
    words.flat_map(|word| word.split(|letter: char| !letter.is_alphabetic())).filter(is_plain)
}

/// Each run of plain words in a message, in all of its variants.
pub fn runs(pattern: &Pattern<String>) -> Vec<&str> {
    let mut all = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => all.push(value.as_str()),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                all.extend(variants.iter().flat_map(|variant| runs(&variant.value)));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
    all
}

/// `text` without what the pseudo-language does to it, and so without any doubled letter.
fn unstretched(text: &str) -> String {
    let plain =
        |letter| "áéíóúý".chars().zip("aeiouy".chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
    let mut letters: Vec<_> = text.to_lowercase().chars().map(plain).collect();
    letters.dedup_by(|one, other| one == other && one.is_alphabetic());
    letters.into_iter().collect()
}

/// The longest run of each translation whose English `fits` these words.
fn translations(words: &str, fits: fn(&str, &str) -> bool) -> Vec<String> {
    static KNOWN: LazyLock<Mutex<HashMap<&str, Messages>>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap();
    for language in [Language::English, Language::spoken()] {
        known.entry(language.tag()).or_insert_with(|| messages(language));
    }
    let fitting = known["en"].iter().filter(|(_, pattern)| runs(pattern).into_iter().any(|run| fits(run, words)));
    let theirs = fitting.filter_map(|(id, _)| known[Language::spoken().tag()].get(id));
    theirs.filter_map(|pattern| Some(runs(pattern).into_iter().max_by_key(|run| run.len())?.to_owned())).collect()
}

/// Whether a text `fits` what the English `words` are in the language that is spoken.
pub fn reads_as(words: &str, fits: fn(&str, &str) -> bool) -> impl Fn(&str) -> bool {
    let (language, stretched) = (Language::spoken(), unstretched(words));
    let others =
        if matches!(language, Language::English | Language::Pseudo) { vec![] } else { translations(words, fits) };
    move |text| match language {
        Language::Pseudo => fits(&unstretched(text), &stretched),
        _ => fits(text, words) || others.iter().any(|other| fits(text, other)),
    }
}
