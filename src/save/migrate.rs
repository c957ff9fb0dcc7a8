//! Brings an older save up to date, a version at a time. What is here describes releases, and so never changes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{
    document::built_in_texts,
    playthrough::{Level, Source, fingerprint},
    save::{Section, file::SaveFile, trouble::Loss},
};

/// What a migration took out of `save.json`.
#[derive(Default)]
pub(super) struct Migrated {
    /// Each game's slot, and the sections of its file.
    pub games: Vec<(String, Map<String, Value>)>,
    /// What could not be made out.
    pub lost: Vec<Loss>,
}

/// Brings `sections` up to version 2, and returns the games.
///
/// Version 1 kept its games in `save.json`, each with a `billing`: its caption, the screen that it
/// went back to, and the key of its stars. All that a [`Source`] holds can be read from those.
pub(super) fn from_version_1(sections: &mut Map<String, Value>) -> Migrated {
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
                migrated.lost.push(Loss::Section(kind));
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

const BOARDS: [(&str, &[&str]); 9] = [
    ("mercury", &["good-morning-frog", "safe-as-houses", "fly-sandwich", "look-before-you-leap"]),
    ("venus", &["dinner-guest", "bump-and-run", "follow-the-leader", "after-you"]),
    (
        "earth",
        &["the-bottom-of-the-lawn", "a-friend-in-the-hedge", "washing-day", "picnic-by-the-pond", "the-lamp-is-lit"],
    ),
    ("mars", &["rock-bottom", "wrong-way-first", "sheepdog", "room-for-one"]),
    ("jupiter", &["express-service", "mind-the-gap", "going-nowhere-fast", "over-your-head"]),
    ("saturn", &["sticky-feet", "stuck-on-purpose", "all-that-for-nothing", "reel-them-in"]),
    ("uranus", &["do-not-feed-the-frog", "cutting-corners", "who-left-the-gate-open", "heads-or-tails"]),
    ("neptune", &["dry-feet", "desert-island", "separate-beaches", "all-ashore"]),
    ("pluto", &["waste-not", "back-of-the-cupboard", "nobody-home", "frog-in-a-bottle"]),
];
const BOARDS_FOR_AN_ARTIFACT: usize = 3;
const ARTIFACTS_FOR_EARTH: usize = 5;

#[derive(Default, Serialize, Deserialize)]
struct Stars(BTreeMap<String, u8>);

impl Section for Stars {
    const NAME: &'static str = "stars";
}

impl Stars {
    fn is_won(&self, planet: &str, board: &str) -> bool {
        self.0.get(&format!("voyage/{planet}/{board}")).is_some_and(|&stars| stars > 0)
    }
}

/// Adds the `earned` section, unless nothing was. Damaged stars are mended first, so that they count.
///
/// Until version 3 artifacts, open planets and the ending were worked out from the stars, and never stored.
/// They are worked out here one last time, by the rules and the boards of those releases.
pub(super) fn from_version_2(file: &mut SaveFile) {
    let stars: Stars = file.section();
    let is_finished = |(planet, boards): &(&str, &[&str])| {
        boards.iter().filter(|board| stars.is_won(planet, board)).count() >= BOARDS_FOR_AN_ARTIFACT
    };
    let artifacts: BTreeSet<_> = BOARDS.into_iter().filter(is_finished).map(|(planet, _)| planet).collect();
    let away_from_earth = artifacts.iter().filter(|&&planet| planet != "earth").count();
    let has_both_first = artifacts.contains("mercury") && artifacts.contains("venus");
    let has_opened = |planet: &&str| match *planet {
        // It was never shut.
        "mercury" => false,
        "venus" => artifacts.contains("mercury"),
        "earth" => has_both_first && away_from_earth >= ARTIFACTS_FOR_EARTH,
        _ => has_both_first,
    };
    let places: BTreeSet<_> = BOARDS.into_iter().map(|(planet, _)| planet).filter(has_opened).collect();
    let home = places.contains("earth") && artifacts.contains("earth");
    if !artifacts.is_empty() {
        let earned = json!({"artifacts": artifacts, "places": places, "home": home});
        file.contents.sections.insert("earned".to_owned(), earned);
    }
}
