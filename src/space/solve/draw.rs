//! Draws new solar systems for Expeditions.

use std::fmt::Write;

use crate::{
    playthrough::Dice,
    space::file::{SolarSystem, SystemFile},
};

const BEGINNINGS: [&str; 14] =
    ["Al", "Bel", "Cor", "Dru", "Es", "Fen", "Gal", "Hal", "Ix", "Lum", "Mir", "Nov", "Oru", "Tam"];
const ENDINGS: [&str; 10] = ["ara", "bit", "don", "ea", "ion", "la", "mos", "ris", "tha", "vale"];

/// The system that `seed` stands for. One planet is harmless, and a better chance always costs more damage.
pub fn draw_system(seed: u64) -> SystemFile {
    let mut dice = Dice::new(seed, 0);
    let mut percents: Vec<_> = (3..=18).map(|step| step * 5).collect();
    dice.shuffle(&mut percents);
    percents.truncate(6 + dice.below(3));
    percents.sort_unstable();
    let mut damage = 0;
    let mut price = |percent: usize| {
        let usual = percent * (percent + 40) / 300;
        damage = (damage + 10).max((usual * (85 + dice.below(31)) / 100) * 10);
        (percent, damage)
    };
    let mut planets: Vec<_> = percents.into_iter().map(&mut price).collect();
    dice.shuffle(&mut planets);
    // Neither ship starts at the harbour.
    planets.insert(1 + dice.below(planets.len() - 1), (0, 0));

    let mut beginnings = BEGINNINGS;
    dice.shuffle(&mut beginnings);
    // The title is part of the file, so it is the same in every language.
    let mut text = format!("Uncharted system no.{seed}\n");
    for (beginning, (percent, damage)) in beginnings.into_iter().zip(planets) {
        _ = writeln!(text, "{beginning}{} {percent}% {damage}", ENDINGS[dice.below(ENDINGS.len())]);
    }
    SystemFile::parse(&text).expect("a drawn system keeps to the format")
}

/// The seed that stands for `system`, if it is a drawn one.
pub fn seed_of(system: &SolarSystem) -> Option<u64> {
    system.title()?.rsplit_once('.')?.1.parse().ok().filter(|&seed| *draw_system(seed) == *system)
}

/// The beginning and the ending of a drawn planet's name.
pub fn syllables(name: &str) -> Option<[&str; 2]> {
    BEGINNINGS.into_iter().find_map(|beginning| Some([beginning, name.strip_prefix(beginning)?]))
}
