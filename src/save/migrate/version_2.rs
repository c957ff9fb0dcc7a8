//! Brings a save of version 2 up to version 3.
//!
//! Until then artifacts, open planets and the ending were worked out from the stars, and never stored.
//! They are worked out here one last time, by the rules and the boards of those releases.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::save::{Section, file::SaveFile};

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
pub(in crate::save) fn from_version_2(file: &mut SaveFile) {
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
