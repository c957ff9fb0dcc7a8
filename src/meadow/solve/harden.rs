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
/// A position of a board with those takes about this many times as long to solve.
const GENERAL_SOLVER_COST: f64 = 30.0;
/// A board with this many predators that move gets no more.
const ENOUGH_PREDATORS: usize = 2;
/// Stop looking once this many positions' worth of boards have been solved and one is harder.
const EFFORT: f64 = 4e7;
/// However large the board, this many changes are tried side by side.
const LEAST_BATCH: usize = 4;
/// The careful bot's win rate comes from this many games.
const GAMES: u32 = 200;
/// Hardness is counted in turns of detour. A longer detour than this is only tedious.
const LONGEST_DETOUR: f64 = 12.0;
/// A careful bot that always loses counts for this many turns.
const TURNS_FOR_LOSING: f64 = 8.0;
/// A board must gain more than this to count as harder.
const LEAST_GAIN: f64 = 0.4;

/// The board with the one change of a square that makes it hardest and keeps it fair, if any is harder.
pub fn harden(board: &Board, seed: u64, cancel: &AtomicBool) -> Option<Board> {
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
        go_on(cancel)?;
        let changed = board.with(|tiles| tiles[at] = tile)?;
        let after = Rating::of(&changed, cancel)?;
        let is_harder = after.hardness > before.hardness + LEAST_GAIN && after.pace <= before.pace.max(SLOWEST_PACE);
        is_harder.then_some((after.hardness, changed))
    };
    let hardest_of = |batch: &[(usize, Tile)]| {
        let harder: Vec<_> = batch.par_iter().filter_map(if_harder).collect();
        harder.into_iter().max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, hardest)| hardest)
    };
    let movers = predators.max(1) + board.find(Tile::Pebble).count();
    let positions = (board.tiles().len() as f64).powi(movers as i32 + 1);
    let effort = if board.is_plain() { EFFORT } else { EFFORT / GENERAL_SOLVER_COST };
    let batch_size = ((effort / positions) as usize).max(LEAST_BATCH);
    changes.chunks(batch_size).take_while(|_| !cancel.load(Ordering::Relaxed)).find_map(hardest_of)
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
