//! The bounds that the Voyage's boards keep, one by one and as a whole.

use std::collections::HashSet;

use mosca::testing::*;
use rayon::prelude::*;

use super::traveller::*;

/// What the solver and the bots make of one board.
struct Judged {
    title: String,
    par: u32,
    grade: Grade,
}

impl Judged {
    /// A par is a win whatever the frogs do, so no board is won by waiting for one to wander off.
    fn new(board: &Board) -> Self {
        let (solution, title) = (Solution::of(board).unwrap(), board.title.clone().unwrap());
        let par = solution.par().unwrap_or_else(|| panic!("{title} has no par"));
        let grade = Grade::new(board, &solution);
        assert!(solution.is_fair() && grade.pace.unwrap() <= SLOWEST_PACE, "{title}");
        Self { title, par, grade }
    }

    fn is_puzzle(&self) -> bool {
        self.grade.difficulty == Some(Difficulty::Hard)
    }

    fn is_deep(&self) -> bool {
        self.grade.deep == Some(true)
    }

    fn print(&self, place: &str) {
        let Self { title, par, grade } = self;
        let (shortest, pace) = (grade.shortest.unwrap(), grade.pace.unwrap());
        let [straight, careful, thinking] =
            [grade.straight_bot, grade.careful_bot, grade.thinking_bot.unwrap()].map(|rate| rate * 100.0);
        let kind = [(self.is_deep(), "deep"), (self.is_puzzle(), "puzzle")].into_iter().find(|kind| kind.0);
        let kind = kind.map_or("", |kind| kind.1);
        println!(
            "{place:<8} {title:<28} {shortest:8} {par:3} {pace:5.1} {straight:7.0}% {careful:6.0}% {thinking:7.0}% {kind}"
        );
    }
}

fn all_boards(place: &str) -> Vec<WorldFile> {
    (1..=boards(place).len()).map(|number| board(place, number)).collect()
}

fn every_board() -> Vec<WorldFile> {
    campaign().places.iter().flat_map(|place| all_boards(&place.name)).collect()
}

#[test]
fn survey_boards_of_the_voyage_keep_their_bounds() {
    let campaign = campaign();
    let may_be_skipped = campaign.main_boards - campaign.boards_for_an_artifact;
    let mut all = Vec::new();
    println!("{:<8} {:<28} shortest par  pace straight careful thinking", "place", "board");
    for place in campaign.places.iter().map(|place| place.name.as_str()) {
        let judged: Vec<_> = all_boards(place).par_iter().map(|board| Judged::new(board)).collect();
        judged.iter().for_each(|board| board.print(place));
        let main = &judged[..campaign.main_boards];
        let finale = main.last().unwrap();
        assert!(finale.is_puzzle() && main.iter().all(|board| board.par <= finale.par), "{place} rises to no finale");
        if place == "Mercury" {
            assert!(main[..3].iter().any(Judged::is_puzzle), "the first puzzle comes late");
        } else {
            let deep = main.iter().filter(|board| board.is_deep()).count();
            assert!(finale.is_deep() && deep > may_be_skipped, "{place} can be finished without a deep board");
            let may_be_strolled = usize::from(place != campaign.home);
            for board in &judged[may_be_strolled..] {
                assert!(board.grade.straight_bot <= 0.05, "{} falls to the straight bot", board.title);
            }
        }
        all.extend(judged);
    }
    let [puzzles, deep] = [Judged::is_puzzle, Judged::is_deep].map(|is| all.iter().filter(|board| is(board)).count());
    println!("{} boards, {puzzles} puzzles, {deep} deep", all.len());
    assert!(all.len() >= 100 && puzzles >= 70 && deep >= 45);
    assert_eq!(all.iter().map(|board| &board.title).collect::<HashSet<_>>().len(), all.len());
}

/// Where the par is the shortest route it cannot fall. There, a predator must spoil some of the shortest ways.
#[test]
fn survey_boards_need_every_one_of_their_predators() {
    let par = |board: &Board| Solution::of(board).unwrap().par();
    let straight_bot = |board: &Board| Bot::Straight.win_rate(board, Solution::of(board).unwrap().routes(), 2000);
    let idlers = |board: &WorldFile| {
        let with_all = par(board);
        let is_idle = |&(_, at): &(Species, Square)| {
            let without = board.with(|tiles| tiles[board.index(at)] = Tile::Blank).unwrap();
            par(&without) == with_all && straight_bot(&without) < straight_bot(board) + 0.05
        };
        let describe = |predator| format!("{:?}: {predator:?}", board.title);
        board.predators().into_iter().filter(is_idle).map(describe).collect::<Vec<_>>()
    };
    assert_eq!(every_board().par_iter().flat_map(idlers).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn survey_boards_keep_each_moons_thing_off_the_way_home_and_earth_uses_everything() {
    let is_from_a_moon = |tile: &Tile| {
        matches!(tile, Tile::Pebble | Tile::Flytrap | Tile::Lair(Species::Chameleon) | Tile::Plate | Tile::Gate)
    };
    let earth = all_boards("Earth");
    let last_stretch = &earth[..campaign().main_boards];
    for board in PLANETS.into_iter().flat_map(all_boards).chain(last_stretch.iter().cloned()) {
        assert!(!board.tiles().iter().any(is_from_a_moon), "{:?}", board.title);
    }
    for (tile, _, name) in Tile::LEGEND {
        let is_alike = |other: &Tile| other == tile || matches!((tile, other), (Tile::Wind(_), Tile::Wind(_)));
        let boards = if is_from_a_moon(tile) { &earth[..] } else { last_stretch };
        assert_eq!(boards.iter().any(|board| board.tiles().iter().any(is_alike)), *name != "bird", "{name}");
    }
}

#[test]
fn every_released_board_keeps_its_name() {
    let released = include_str!("../../cases/released-boards.txt");
    let places = campaign().places.clone();
    let keys = |place: &str| boards(place).iter().map(|file| star_key(place, file)).collect::<Vec<_>>();
    let keys: HashSet<_> = places.iter().flat_map(|place| keys(&place.name)).collect();
    assert_eq!(released.lines().filter(|&key| keys.contains(key)).count(), 37);
}
