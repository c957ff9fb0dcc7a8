//! A migration: lays out a race that was saved as only its seed and rank. It describes a release, and so never changes.
//!
//! Such a race is seven planets in a line, with an artifact on every board and no vault.

use super::layout::{Content, Layout, Pay, Planet, Site};
use crate::{
    cave::{file::Weight, solve::generate::vault},
    meadow::rules::Gear,
    playthrough::Dice,
    race::{challenge::Challenge, gear::as_treasure, pool::challenges_in, rank::Rank},
};

const PLANETS: usize = 7;
/// The rival's chance at each rank.
const CHANCES: [f64; 6] = [0.35, 0.47, 0.55, 0.59, 0.64, 0.64];
const NAMES: [&str; 9] = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune", "Pluto"];

/// The sites of each planet, as boards and caves. Neither side has five boards, so the middle is fought over.
const SHAPES: &[[&str; PLANETS]] = &[
    ["bc", "bc", "bc", "bbb", "bb", "b", "b"],
    ["b", "bc", "bbc", "bb", "bbc", "b", "b"],
    ["bc", "bc", "b", "bbb", "bc", "b", "b"],
    ["b", "cc", "bb", "bbb", "bc", "bb", "b"],
    ["bc", "bb", "c", "bbb", "bbc", "b", "b"],
    ["bbc", "b", "bc", "bbc", "b", "bb", "b"],
    ["bc", "b", "bc", "bbb", "bbc", "b", "b"],
    ["bc", "bc", "bc", "bb", "bbb", "b", "b"],
];

/// Where each planet's stretch of a shelf begins, and how long one is, in hundredths of the shelf.
const STRETCHES: [usize; PLANETS] = [0, 8, 17, 27, 41, 55, 70];
const HARD_STRETCHES: [usize; PLANETS] = [40, 46, 52, 58, 62, 66, 70];
const STRETCH: usize = 30;

/// The layout of the race with this seed and rank. Ranks share a seed's planets and caves.
pub(super) fn layout(seed: u64, rank: Rank) -> Layout {
    let mut dice = Dice::new(seed, 0);
    let mut planets = NAMES.to_vec();
    while planets.len() > PLANETS {
        planets.remove(dice.below(planets.len()));
    }
    let shape = SHAPES[dice.below(SHAPES.len())];
    let mut hoards = hoards(&mut dice).into_iter();
    // One puzzle is among the first boards, and two lie where the ships meet or beyond.
    let puzzles = [dice.below(4), 5 + dice.below(2), 7 + dice.below(2)];
    let mut boards = Boards { rank, dice: Dice::new(seed, 1), puzzles, drawn: Vec::new() };

    let mut sites = Vec::new();
    for (planet, kinds) in shape.into_iter().enumerate() {
        for kind in kinds.chars() {
            sites.push(match (kind == 'c').then(|| hoards.next()).flatten() {
                Some(hoard) => Site::new(
                    planet,
                    Content::Cave(vault(&hoard.map(as_treasure), Weight::of(10), &mut dice)),
                    Pay::Haul,
                ),
                None => Site::new(planet, boards.draw(planet), Pay::Artifact),
            });
        }
    }
    let planet = |(place, name)| Planet { name, leads_to: (place + 1..PLANETS).take(1).collect() };
    Layout {
        hearts: if rank.number() >= 5 { 2 } else { 3 },
        rival_chance: CHANCES[usize::from(rank.number()) - 1],
        ..Layout::of(planets.into_iter().enumerate().map(planet).collect(), sites)
    }
}

/// The gear of the three caves. A mighty piece never comes without another, so that the choice is never plain.
fn hoards(dice: &mut Dice) -> [[Gear; 3]; 3] {
    let mut mighty = [Gear::Sugar, Gear::Skate, Gear::Hoop];
    let mut modest = [Gear::Bell, Gear::Clover, Gear::Oil, Gear::Firefly, Gear::Thimble];
    dice.shuffle(&mut mighty);
    dice.shuffle(&mut modest);
    let middling = [Gear::Bell, Gear::Bell, Gear::Clover][dice.below(3)];
    let mut hoards = [mighty, [mighty[0], mighty[1], middling], [modest[0], modest[1], modest[2]]];
    dice.shuffle(&mut hoards);
    hoards
}

/// Draws boards from the pool, from Mosca's end outward.
struct Boards {
    rank: Rank,
    dice: Dice,
    /// Which of the boards are puzzles, counting from Mosca's end.
    puzzles: [usize; 3],
    /// The lines that have been drawn, so that none comes twice.
    drawn: Vec<&'static str>,
}

impl Boards {
    fn draw(&mut self, planet: usize) -> Content {
        let (is_fair, is_hard) =
            (self.rank.number() < 6 && self.puzzles.contains(&self.drawn.len()), self.rank.number() >= 4);
        let shelf = match (is_fair, self.dice.below(2) == 0 && is_hard) {
            (true, true) => "strange-puzzles",
            (true, false) => "puzzles",
            (false, true) => "strange-gambles",
            (false, false) if self.rank == Rank::FIRST => "mild-gambles",
            (false, false) => "gambles",
        };
        let lines = challenges_in(&format!("released/{shelf}"));
        // A shelf runs from easy to hard, and each planet has its own stretch of it.
        let (first, width) = (if is_hard { HARD_STRETCHES } else { STRETCHES }[planet], STRETCH);
        let stretch = &lines[lines.len() * first / 100..lines.len() * (first + width) / 100];
        let line = self.dice.pick(stretch.iter().filter(|line| !self.drawn.contains(line)));
        self.drawn.extend(line);

        let challenge = line.and_then(|line| Challenge::parse(line)).expect("the tests read every line of the pool");
        let mut images = challenge.mirror_images();
        Content::Board(images.swap_remove(self.dice.below(images.len())))
    }
}
