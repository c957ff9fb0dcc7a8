//! Easy, medium and hard boards, which have no flytrap, chameleon, pebble or gate.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::layout::{every_predator_can_move, scatter, shortest_if_tidy, swap_squares};
use crate::{
    meadow::{
        board::{Board, Species, Tile},
        rules::Position,
        solve::{
            bots::Bot,
            budget::Budget,
            fast::{FastSolver, MOST_POSITIONS},
            grade::{EASY_WIN_RATE, Grade, LEAST_DETOUR, LONGEST_PAR, PUZZLE_WIN_RATE, SLOWEST_PACE, difficulty_of},
            routes::Routes,
            solution::Solution,
        },
    },
    playthrough::{Dice, Difficulty, Level},
};

/// Each recipe's name for a board, its predators and its terrain. `?` is wind, blowing any way.
pub(super) const RECIPES: &[(&str, &str, &str)] = &[
    ("Stones", "fa", "######"),
    ("Pond", "aa", "~~~~~##"),
    ("Thicket", "ff", "%%%%%##"),
    ("Breeze", "fa", "???###"),
    ("Cobwebs", "aa", "www####"),
    ("Picnic", "fa", "*####"),
    ("Marsh", "fa", "~~~%%##"),
    ("Gale", "aa", "????###"),
    ("Hedgerow", "fa", "%%%ww##"),
    ("Shore", "aa", "*~~~###"),
    ("Hollow", "faa", "~w#######"),
    ("Bramble Patch", "ff", "??%%%##"),
];
const SIZES: &[(usize, usize)] = &[(5, 5), (4, 6), (4, 7), (5, 6), (5, 7), (6, 6)];
/// Frogs make many more positions, so their boards take only the first few sizes.
const SMALL_SIZES: usize = 3;
/// How many changes are tried side by side. It is fixed, so that every machine makes the same board.
const LITTER: usize = 4;
/// After this many litters with nothing better, a board is given up for a new one.
const PATIENCE: usize = 40;
/// Each board that is given up adds a rock to the next, up to this many.
const MOST_EXTRA_ROCKS: usize = 3;
/// Win rates are sampled, so a board must clear each bound by this much.
const MARGIN: f64 = 0.06;
/// The straight bot loses at least this share of its games.
const LEAST_DANGER: f64 = 0.2;
/// A merit's win rates come from this many games.
const QUICK_GAMES: u32 = 60;

// Merits fall in three bands, so that a climb first finds a par, then a detour, and then the win rates, whose
// shortfalls never add up to more than 2.
/// The merit of a board with no par, or too long a one.
const MERIT_WITHOUT_PAR: f64 = -100.0;
/// A board with too short a detour has less than this,
const MERIT_WITHOUT_DETOUR: f64 = -10.0;
/// by this much for each turn that is missing.
const MERIT_PER_TURN: f64 = 5.0;

/// A board of this level, and its recipe's name. It is `None` only if cancelled.
pub(super) fn search(level: Level, seed: u64, dice: &mut Dice, cancel: &AtomicBool) -> Option<(&'static str, Board)> {
    // Seeds in a row take the recipes in turn, so that they never feel alike.
    let (name, predators, terrain) = RECIPES[(seed % RECIPES.len() as u64) as usize];
    let has_frog = predators.contains(Tile::Lair(Species::Frog).symbol());
    let sizes = if has_frog { &SIZES[..SMALL_SIZES] } else { SIZES };
    let mut find = |is_allowed: fn(&Board) -> bool| {
        (0..).take_while(|_| !cancel.load(Ordering::Relaxed)).find_map(|failures: usize| {
            // Walls make a board both quicker to solve and likelier to be good.
            let pieces = [predators, terrain, &"#".repeat(failures.min(MOST_EXTRA_ROCKS))].concat();
            let board = scatter(sizes[dice.below(sizes.len())], &pieces, dice)?;
            climb(board, level.difficulty(), is_allowed, dice, cancel)
        })
    };
    // Still predators are shunned only once one has been found, so that no other seed's board depends on the rule.
    let board = find(|_| true)?;
    Some((name, if every_predator_can_move(&board) { board } else { find(every_predator_can_move)? }))
}

/// Keeps the best of each litter of changed boards, until one is good or they stop getting better.
fn climb(
    mut board: Board,
    difficulty: Difficulty,
    is_allowed: fn(&Board) -> bool,
    dice: &mut Dice,
    cancel: &AtomicBool,
) -> Option<Board> {
    let (mut best, mut barren) = (f64::MIN, 0);
    while barren < PATIENCE && !cancel.load(Ordering::Relaxed) {
        let litter: Vec<_> = (0..LITTER).filter_map(|_| swap_squares(&board, dice)).filter(is_allowed).collect();
        let merits: Vec<_> = litter.par_iter().map(|board| merit(board, difficulty, cancel)).collect();
        barren += 1;
        for (child, merit) in litter.into_iter().zip(merits) {
            let Some(merit) = merit else { continue };
            if merit >= 0.0 && is_good(&child, difficulty, cancel) {
                return Some(child);
            }
            if merit >= best && merit < 0.0 {
                if merit > best {
                    barren = 0;
                }
                (board, best) = (child, merit);
            }
        }
    }
    None
}

/// A quick guess at how near a board is to being good: 0 if it may be, and less the further off.
/// An untidy board has none.
fn merit(board: &Board, difficulty: Difficulty, cancel: &AtomicBool) -> Option<f64> {
    let routes = Routes::new(board, usize::MAX)?;
    let shortest = shortest_if_tidy(board, &routes)?;
    // A par proves a board fair, and bounds its pace. It is also far quicker to find than the chances.
    let budget = Budget::endless(cancel);
    let par = FastSolver::new(board, &Position::opening(board), MOST_POSITIONS, &budget)?.par(&budget);
    let Some(par) = par.filter(|&par| par <= LONGEST_PAR) else { return Some(MERIT_WITHOUT_PAR) };
    let detour = par - shortest;
    let wanted_detour = match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Medium => 2,
        Difficulty::Hard => LEAST_DETOUR,
    };
    if detour < wanted_detour {
        return Some(MERIT_WITHOUT_DETOUR - f64::from(wanted_detour - detour) * MERIT_PER_TURN);
    }

    let [straight, careful] = [Bot::Straight, Bot::Careful].map(|bot| bot.win_rate(board, &routes, QUICK_GAMES));
    // Each is 0 if the value clears the bound by the margin, and otherwise less by how far it is off.
    let above = |value: f64, bound: f64| (value - (bound + MARGIN)).min(0.0);
    let below = |value: f64, bound: f64| (bound - MARGIN - value).min(0.0);
    let fit = match difficulty {
        Difficulty::Easy => above(careful, EASY_WIN_RATE),
        // With so short a detour it is no puzzle, however badly the bot does.
        Difficulty::Medium if detour < LEAST_DETOUR => below(careful, EASY_WIN_RATE),
        Difficulty::Medium => below(careful, EASY_WIN_RATE) + above(careful, PUZZLE_WIN_RATE),
        Difficulty::Hard => below(careful, PUZZLE_WIN_RATE),
    };
    Some(fit + above(1.0 - straight, LEAST_DANGER))
}

/// Whether a board, solved and graded in full, is of this difficulty beyond doubt.
fn is_good(board: &Board, difficulty: Difficulty, cancel: &AtomicBool) -> bool {
    let Some(solution) = Solution::new(board, cancel) else { return false };
    let Some(Grade { shortest: Some(shortest), pace: Some(pace), straight_bot, careful_bot, .. }) =
        Grade::without_thinking(board, &solution, cancel)
    else {
        return false;
    };
    let surely = [-MARGIN, MARGIN]
        .iter()
        .all(|error| difficulty_of(solution.par(), shortest, careful_bot + error) == difficulty);
    surely && pace <= SLOWEST_PACE && 1.0 - straight_bot >= LEAST_DANGER + MARGIN
}
