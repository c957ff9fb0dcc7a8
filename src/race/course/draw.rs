//! Draws a layout. A seed and a rank name a race on every machine and in every release, so no roll here may change.

use super::layout::{Content, Layout, PLANETS, Site};
use crate::{
    cave::solve::generate::vault,
    meadow::{file::WorldFile, rules::Gear},
    playthrough::Dice,
    race::{
        gear::{WEIGHT_LIMIT, as_treasure},
        pool::{Entry, Shelf},
        rank::Rank,
    },
};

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
            let content = match (kind == 'c').then(|| hoards.next()).flatten() {
                Some(hoard) => Content::Cave(vault(&hoard.map(as_treasure), WEIGHT_LIMIT, &mut dice)),
                None => boards.draw(planet),
            };
            sites.push(Site { planet, content });
        }
    }
    Layout { planets, sites }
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
        let is_fair = self.rank.has_puzzles() && self.puzzles.contains(&self.drawn.len());
        let is_strange = self.dice.below(2) == 0 && self.rank.has_strange_boards();
        let shelf = match (is_fair, is_strange) {
            (true, true) => Shelf::StrangePuzzles,
            (true, false) => Shelf::Puzzles,
            (false, true) => Shelf::StrangeGambles,
            (false, false) if self.rank == Rank::FIRST => Shelf::MildGambles,
            (false, false) => Shelf::Gambles,
        };
        let lines = shelf.lines();
        // A shelf runs from easy to hard, and each planet has its own stretch of it.
        let (first, width) = (if self.rank.has_strange_boards() { HARD_STRETCHES } else { STRETCHES }[planet], STRETCH);
        let stretch = &lines[lines.len() * first / 100..lines.len() * (first + width) / 100];
        let line = self.dice.pick(stretch.iter().filter(|line| !self.drawn.contains(line)));
        self.drawn.extend(line);

        let entry = line.and_then(|line| Entry::parse(line)).expect("the tests read every line of the pool");
        let mut images = entry.mirror_images();
        let board = images.swap_remove(self.dice.below(images.len()));
        let file = WorldFile::parse(&board.to_string()).expect("a board reads back as it is written");
        Content::Board(file, Entry { board, ..entry })
    }
}
