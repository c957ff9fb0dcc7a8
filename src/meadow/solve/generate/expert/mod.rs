//! Expert boards: deep ones, which turn on flytraps, chameleons, pebbles or gates.

mod flaws;
mod needs;

use std::{
    iter::{repeat, repeat_n, repeat_with},
    sync::atomic::AtomicBool,
};

use rayon::prelude::*;

use self::{
    flaws::{flaws, is_good},
    needs::is_soft_terrain,
};
use super::layout::{nudge, scatter, swap_squares, toggle_rock};
use crate::{
    meadow::{
        board::{Board, Tile},
        solve::go_on,
    },
    playthrough::Dice,
};

/// Each recipe's name for a board, and its pieces. `?` is wind, and rocks come and go during the search.
pub(super) const RECIPES: &[(&str, &str)] = &[
    QUICK_RECIPE,
    ("Ford", "ao~~#####"),
    ("Lookout", "aac~~~####"),
    ("Gatehouse", "aa_=######"),
    ("Bower", "fat%%%####"),
    ("Rockery", "aaot######"),
    ("Ambush", "aact#####"),
    ("Gully", "aat??####"),
    ("Drawbridge", "ao_=######"),
    ("Hothouse", "aatt#####"),
    ("Quarry", "aot######"),
    ("Watchtower", "aact??####"),
    ("Cloister", "aat_=######"),
    ("Larder", "aat*#####"),
    ("Weir", "aao~~####"),
    ("Loom", "aatww#####"),
];
/// A seed whose own recipe has failed this many times takes one that seldom fails, so that no seed is very slow.
const MOST_FAILURES: usize = 3;
const QUICK_RECIPE: (&str, &str) = ("Snare", "aat#####");
const SIZES: &[(usize, usize)] = &[(5, 5), (4, 6), (4, 7), (5, 6)];
/// How many changes are tried side by side. It is fixed, so that every machine makes the same board.
const LITTER: usize = 4;
/// After this many litters with nothing better, a board is given up for a new one.
const PATIENCE: usize = 200;
/// A change may add up to this much to the flaws and still be kept, so that a climb can leave a dead end.
const SLACK: f64 = 1.5;

/// A deep board, and its recipe's name. It is `None` only if cancelled.
pub(super) fn search(seed: u64, dice: &mut Dice, cancel: &AtomicBool) -> Option<(&'static str, Board)> {
    // Seeds in a row take the recipes in turn, and so do Sundays, while their number is no multiple of seven.
    let own_recipe = RECIPES[(seed % RECIPES.len() as u64) as usize];
    let recipes = repeat_n(own_recipe, MOST_FAILURES).chain(repeat(QUICK_RECIPE));
    let (name, board) = recipes
        .take_while(|_| go_on(cancel).is_some())
        .find_map(|(name, pieces)| Some((name, climb(pieces, dice, cancel)?)))?;
    let board = clear_clutter(board, cancel);
    go_on(cancel).map(|()| (name, board))
}

/// The first tidy scattering of `pieces`, with its flaws, unless the work is cancelled.
fn first_board(pieces: &str, dice: &mut Dice, cancel: &AtomicBool) -> Option<(f64, Board)> {
    repeat_with(|| scatter(SIZES[dice.below(SIZES.len())], pieces, dice))
        .take_while(|_| go_on(cancel).is_some())
        .flatten()
        .find_map(|board| Some((flaws(&board, f64::MAX, cancel)?, board)))
}

/// Keeps the best of each litter of changed boards, until one is good or they stop getting better.
fn climb(pieces: &str, dice: &mut Dice, cancel: &AtomicBool) -> Option<Board> {
    let (mut current, mut board) = first_board(pieces, dice, cancel)?;
    let (mut fewest, mut barren) = (current, 0);
    while barren < PATIENCE {
        go_on(cancel)?;
        let litter: Vec<_> = (0..LITTER).filter_map(|_| change(&board, dice)).filter(|child| *child != board).collect();
        let allowed = current + SLACK * dice.fraction() * dice.fraction();
        let judged: Vec<_> =
            litter.into_par_iter().filter_map(|child| Some((flaws(&child, allowed, cancel)?, child))).collect();
        barren += 1;
        let Some(best) = judged.into_iter().min_by(|(one, _), (other, _)| one.total_cmp(other)) else { continue };
        if best.0 == 0.0 {
            if is_good(&best.1, cancel) {
                return Some(best.1);
            }
            continue;
        }
        (current, board) = best;
        if current < fewest {
            (fewest, barren) = (current, 0);
        }
    }
    None
}

fn change(board: &Board, dice: &mut Dice) -> Option<Board> {
    [swap_squares, nudge, toggle_rock][dice.below(3)](board, dice)
}

/// Takes away each square of terrain that the board is good without.
fn clear_clutter(board: Board, cancel: &AtomicBool) -> Board {
    let is_terrain = |&at: &usize| board.tiles()[at] == Tile::Rock || is_soft_terrain(board.tiles()[at]);
    let terrain: Vec<_> = (0..board.tiles().len()).filter(is_terrain).collect();
    terrain.into_iter().fold(board, |board, at| {
        let cleared = board.with(|tiles| tiles[at] = Tile::Blank);
        cleared.filter(|cleared| flaws(cleared, 0.0, cancel).is_some() && is_good(cleared, cancel)).unwrap_or(board)
    })
}
