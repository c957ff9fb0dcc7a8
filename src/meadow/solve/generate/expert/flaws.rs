//! How far a board is from being an expert one.

use std::{ops::RangeInclusive, sync::atomic::AtomicBool};

use super::needs::{Need, needs_of, without};
use crate::meadow::{
    board::{Board, Square, Tile},
    rules::Position,
    solve::{
        bots::Bot,
        general::{Certainty, certainty},
        generate::layout::{every_predator_can_move, shortest_if_tidy},
        grade::{Grade, SLOWEST_PACE},
        routes::Routes,
        solution::Solution,
    },
};

/// A board with more positions than this is too slow to search through, and too much to think about.
const MOST_POSITIONS: usize = 900;
/// Long enough for two acts, and short enough to hold in the head.
const PARS: RangeInclusive<u32> = 12..=22;
/// The par is at least this far above the shortest route, which is more than a puzzle needs.
const LEAST_DETOUR: u32 = 6;
/// A board that is won by sitting still until the way is clear has no idea in it.
const MOST_WAITS: u32 = 2;
/// At most one square in this many is rock.
const SQUARES_PER_ROCK: usize = 3;
/// The share of its games that each bot may win, well inside the bounds of a deep board. The quickest is first.
const WIN_RATES: [(Bot, f64); 3] = [(Bot::Straight, 0.02), (Bot::Careful, 0.4), (Bot::Thinking, 0.3)];
/// While searching, win rates come from this many games.
const QUICK_GAMES: u32 = 40;

// What each fault counts for.
const HOPELESS: f64 = 30.0;
const NO_PAR: f64 = 25.0;
const TURN_OFF_PAR: f64 = 0.6;
const TURN_OFF_DETOUR: f64 = 1.2;
const SPARE_WAIT: f64 = 0.5;
const UNMET_NEED: f64 = 1.5;
/// A bot that wins too often counts for the first, and for the second times the share by which it does.
const BOT_WINS: (f64, f64) = (0.3, 2.0);

/// A quick guess: 0 if the board may be good, and more the further off it is.
///
/// The cheapest faults are looked for first, and it is `None` as soon as they pass `allowed`, or if the board is untidy.
pub(super) fn flaws(board: &Board, allowed: f64, cancel: &AtomicBool) -> Option<f64> {
    is_shapely(board).then_some(())?;
    let routes = Routes::new(board, usize::MAX)?;
    let shortest = shortest_if_tidy(board, &routes)?;
    let mut total = 0.0;
    let mut add = |flaw: f64| {
        total += flaw;
        (total <= allowed).then_some(total)
    };
    let (par, waits) = match certainty(board, MOST_POSITIONS, cancel)? {
        Certainty::Hopeless => return add(HOPELESS),
        Certainty::NoPar => return add(NO_PAR),
        Certainty::Par { turns, waits } => (turns, waits),
    };
    add(TURN_OFF_PAR * f64::from(par.abs_diff(par.clamp(*PARS.start(), *PARS.end()))))?;
    add(TURN_OFF_DETOUR * f64::from((shortest + LEAST_DETOUR).saturating_sub(par)))?;
    add(SPARE_WAIT * f64::from(waits.saturating_sub(MOST_WAITS)))?;
    let (uses, others): (Vec<_>, Vec<_>) = needs_of(board).into_iter().partition(Need::is_a_use);
    let unmet = |need: &Need| if need.is_met(par, cancel) { 0.0 } else { UNMET_NEED };
    for need in &uses {
        add(unmet(need))?;
    }
    // A bot that waits at a shut gate proves nothing, so the bots are given the board with its gates open.
    let opened = without(board, |tile| tile == Tile::Gate)?;
    let opened_routes = if board.features().gates { Routes::new(&opened, usize::MAX)? } else { routes };
    for (bot, bound) in WIN_RATES {
        let excess = bot.win_rate_unless(&opened, &opened_routes, QUICK_GAMES, cancel)? - bound;
        add(if excess > 0.0 { BOT_WINS.0 + BOT_WINS.1 * excess } else { 0.0 })?;
    }
    for need in &others {
        add(unmet(need))?;
    }
    Some(total)
}

/// Whether a board with no flaws, solved and graded in full, is deep beyond doubt.
pub(super) fn is_good(board: &Board, cancel: &AtomicBool) -> bool {
    let is_deep = |grade: Grade| {
        let rates = [grade.straight_bot, grade.careful_bot, grade.thinking_bot.unwrap_or(1.0)];
        let is_clear = rates.into_iter().zip(WIN_RATES).all(|(rate, (_, bound))| rate <= bound);
        is_clear && grade.deep == Some(true) && grade.pace.is_some_and(|pace| pace <= SLOWEST_PACE)
    };
    let grade = || Grade::unless(board, &Solution::new(board, cancel)?, cancel);
    every_predator_can_move(board) && grade().is_some_and(is_deep)
}

/// Whether it is not mostly rock, wastes no row or column, and begins with Mosca out of a chameleon's sight.
fn is_shapely(board: &Board) -> bool {
    let open = || board.squares().filter(|&square| board.tile(square) != Tile::Rock);
    let uses_row = |row| open().any(|square: Square| usize::from(square.row) == row);
    let uses_column = |col| open().any(|square: Square| usize::from(square.col) == col);
    board.find(Tile::Rock).count() * SQUARES_PER_ROCK <= board.tiles().len()
        && (0..board.rows()).all(uses_row)
        && (0..board.cols()).all(uses_column)
        && Position::opening(board).ground(board).chameleon_watching(board.start()).is_none()
}
