//! Makes a fair board harder by changing one square.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::{bots::Bot, go_on, grade::SLOWEST_PACE, solution::Solution};
use crate::{
    meadow::board::{Board, Species, Tile},
    playthrough::Dice,
};

/// What a square may be changed to.
const TILES: [Tile; 7] = [
    Tile::Rock,
    Tile::Blank,
    Tile::Web,
    Tile::Water,
    Tile::Bramble,
    Tile::Lair(Species::Spider),
    Tile::Lair(Species::Frog),
];
/// And these, on a board that has one already.
const KINDRED_TILES: [Tile; 5] = [Tile::Flytrap, Tile::Lair(Species::Chameleon), Tile::Pebble, Tile::Plate, Tile::Gate];
/// A board with this many predators that move gets no more.
const ENOUGH_PREDATORS: usize = 2;
/// The careful bot's win rate comes from this many games.
const GAMES: u32 = 200;
/// Hardness is counted in turns of detour. A longer detour than this is only tedious.
const LONGEST_DETOUR: f64 = 12.0;
/// A careful bot that always loses counts for this many turns.
const TURNS_FOR_LOSING: f64 = 8.0;
/// A board must gain more than this to count as harder.
const LEAST_GAIN: f64 = 0.4;

/// The board with one square changed so that it is harder and still fair: the hardest of those tried.
///
/// Once it `is_late`, it stops as soon as it has found one.
pub fn harden(board: &Board, seed: u64, is_late: impl Fn() -> bool + Sync, cancel: &AtomicBool) -> Option<Board> {
    let is_found = AtomicBool::new(false);
    let before = Rating::of(board, cancel)?;
    let predators = board.predators().iter().filter(|(kind, _)| !kind.habits().is_still()).count();
    let kindred = KINDRED_TILES.into_iter().filter(|tile| board.tiles().contains(tile));
    let tiles: Vec<_> = TILES.into_iter().chain(kindred).collect();
    let changeable = (0..board.tiles().len()).filter(|&at| !matches!(board.tiles()[at], Tile::Start | Tile::Home));
    let mut changes: Vec<_> = changeable.flat_map(|at| tiles.iter().map(move |&tile| (at, tile))).collect();
    let is_allowed =
        |tile| predators < ENOUGH_PREDATORS || !matches!(tile, Tile::Lair(kind) if !kind.habits().is_still());
    changes.retain(|&(at, tile)| board.tiles()[at] != tile && is_allowed(tile));
    Dice::new(seed, 0).shuffle(&mut changes);

    let if_harder = |&(at, tile): &(usize, Tile)| {
        let changed = board.with(|tiles| tiles[at] = tile)?;
        let after = Rating::of(&changed, cancel)?;
        let is_harder = after.hardness > before.hardness + LEAST_GAIN && after.pace <= before.pace.max(SLOWEST_PACE);
        is_found.fetch_or(is_harder, Ordering::Relaxed);
        is_harder.then_some((after.hardness, changed))
    };
    let is_done = || go_on(cancel).is_none() || is_found.load(Ordering::Relaxed) && is_late();
    let harder = changes.iter().take_while(|_| !is_done()).par_bridge().filter_map(if_harder);
    harder.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, hardest)| hardest)
}

/// How hard and how slow a fair board is.
struct Rating {
    hardness: f64,
    pace: f64,
}

impl Rating {
    fn of(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let solution = Solution::new(board, cancel)?;
        let pace = solution.pace()?;
        let losses = 1.0 - Bot::Careful.win_rate_unless(board, solution.routes(), GAMES, cancel)?;
        let detour = pace - f64::from(solution.routes().shortest()?);
        Some(Self { hardness: detour.min(LONGEST_DETOUR) + losses * TURNS_FOR_LOSING, pace })
    }
}
