//! Brings a save of version 1 up to version 2.
//!
//! Version 1 kept its games in `save.json`, each with a `billing`: its caption, the screen that it
//! went back to, and the key of its stars. All that a [`Source`] holds can be read from those.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{
    document::built_in_texts,
    playthrough::{Level, Source, fingerprint},
};

/// What a migration took out of `save.json`.
#[derive(Default)]
pub(in crate::save) struct Migrated {
    /// Each game's slot, and the sections of its file.
    pub games: Vec<(String, Map<String, Value>)>,
    /// What could not be made out, in words.
    pub lost: Vec<String>,
}

/// Changes `sections` in place, and returns the games.
pub(in crate::save) fn from_version_1(sections: &mut Map<String, Value>) -> Migrated {
    split_settings(sections);
    if let Some(options) = sections.remove("crew") {
        sections.insert("hangar".to_owned(), options);
    }
    let latest = sections.remove("latest").unwrap_or_default();
    let mut migrated = Migrated::default();
    for kind in ["meadow", "space", "cave"] {
        let games = match sections.remove(kind) {
            None => continue,
            Some(Value::Array(games)) => games,
            Some(_) => {
                migrated.lost.push(format!("its \"{kind}\" section"));
                continue;
            }
        };
        // The games were listed newest first, and `latest` said which kind was played last of all.
        let oldest = if latest["game"] == kind { 1_000_000 } else { 1 };
        for (old, played) in games.into_iter().rev().zip(oldest..) {
            let new = json!({"played": played, "source": source_of(kind, &old), "game": old["game"]});
            let slot = format!("{kind}-{:016x}", fingerprint(&old.to_string()));
            migrated.games.push((slot, Map::from_iter([(kind.to_owned(), new)])));
        }
    }
    migrated
}

/// The settings that only boards use have a section of their own.
fn split_settings(sections: &mut Map<String, Value>) {
    let Some(Value::Object(settings)) = sections.get_mut("settings") else { return };
    let names = [("guard", "guard"), ("odds", "odds"), ("odds_in_voyage", "odds_in_puzzles")];
    let aids = names.into_iter().filter_map(|(old, new)| Some((new.to_owned(), settings.remove(old)?))).collect();
    sections.insert("aids".to_owned(), Value::Object(aids));
}

fn source_of(kind: &str, saved: &Value) -> Source {
    let field = |name| saved["billing"][name].as_str().unwrap_or_default();
    let (caption, origin) = (field("eyebrow"), field("origin"));
    let is_built_in_system = || {
        let text = saved["game"]["setup"]["system"].as_str().unwrap_or_default();
        text.lines().next() == Some(caption) && built_in_texts("space").any(|built_in| built_in == text)
    };
    let keyed = source_by_key(field("key"), origin, caption);
    keyed.unwrap_or_else(|| match (kind, origin, caption) {
        (_, "editor", _) => Source::Editor,
        ("meadow", _, "From the clipboard") => Source::Clipboard,
        ("space", _, "Somewhere new") => Source::DrawnSystem,
        ("space", ..) if is_built_in_system() => Source::BuiltInSystem,
        // A file's caption was its name.
        _ => Source::File { name: caption.to_owned(), path: None },
    })
}

fn source_by_key(key: &str, origin: &str, caption: &str) -> Option<Source> {
    Some(match key.split('/').collect::<Vec<_>>()[..] {
        ["meadow", name] => Source::ListedBoard { name: name.to_owned() },
        // Its caption was "Mercury · side trip".
        ["cave", name] if origin == "planet" => {
            Source::VoyageCave { planet: caption.split(' ').next()?.to_lowercase(), name: name.to_owned() }
        }
        ["cave", name] => Source::ListedCave { name: name.to_owned() },
        ["voyage", planet, name] => Source::VoyageBoard { planet: planet.to_owned(), name: name.to_owned() },
        ["daily", day] => Source::Daily { day: day.parse().ok()? },
        ["endless", difficulty, seed] => {
            Source::Endless { difficulty: Level::deserialize(json!(difficulty)).ok()?, seed: seed.parse().ok()? }
        }
        _ => return None,
    })
}
