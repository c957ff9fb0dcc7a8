//! Names for files, made from whatever the player has typed, that every system takes.

use std::path::PathBuf;

use crate::platform::Store;

/// Where the files are in the store.
pub const FOLDER: &str = "worlds";
/// How their names end.
pub const ENDINGS: [&str; 3] = ["txt", "toml", "csv"];
/// A name's stem is cut to this many characters.
const LONGEST: usize = 50;

/// What the store calls the file with this name.
pub fn stored(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// Where the player can find the file with this name.
pub fn path_of(store: &Store, name: &str) -> PathBuf {
    store.path(&stored(name))
}

/// The names of the files, from the one that was written last.
pub fn listed(store: &Store) -> Vec<String> {
    let mut names = store.list(FOLDER);
    names.retain(|name| ENDINGS.contains(&ending(name).to_lowercase().as_str()));
    names
}

/// A name without its ending.
pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What follows a name's last dot.
pub fn ending(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, ending)| ending)
}

/// The stem for a file that holds this title, as in `my-garden`, unless that has no letter or digit.
pub fn from_title(title: &str) -> Option<String> {
    let title = title.to_lowercase();
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    match words.join("-").chars().take(LONGEST).collect::<String>() {
        stem if stem.is_empty() => None,
        // Windows keeps a few short names, such as "con" and "aux", for devices.
        stem if stem.len() <= 4 => Some(format!("{stem}-world")),
        stem => Some(stem),
    }
}

/// The stem for a file that is known only by its name, so that it stays as near to `words` as it can.
pub fn as_typed(words: &str) -> Option<String> {
    let is_allowed = |&c: &char| c.is_alphanumeric() || " -_'’!,&()".contains(c);
    let stem = words.chars().filter(is_allowed).take(LONGEST).collect::<String>().trim().to_owned();
    let letters = stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    let is_a_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&letters.as_str());
    (!stem.is_empty()).then(|| if is_a_device { format!("{stem}_") } else { stem })
}

/// `name`, and then the same with 2, 3 and so on.
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    let others = (2..).map(move |number| format!("{}-{number}.{}", stem(name), ending(name)));
    [name.to_owned()].into_iter().chain(others)
}
