//! Finds gambles: boards that need some luck and much skill.

use std::{iter::repeat_with, ops::RangeInclusive, sync::atomic::AtomicBool};

use super::trial::{SPARE_TURNS, Trial};
use crate::{
    meadow::{
        board::Board,
        rules::{Gear, Kit, Position},
        solve::{
            Reach, Routes,
            bots::Bot,
            generate::{
                every_predator_can_move,
                layout::{scatter, shortest_if_tidy},
            },
        },
    },
    playthrough::Dice,
    race::pool::Shelf,
};

/// The pieces of each kind of gamble, but for its rocks. `?` is wind, blowing any way.
const PLAIN_RECIPES: &[&str] = &["fa", "faw", "fa~~~", "fa??", "fa*", "fa%%", "faww~~", "fa?w", "fa~~%"];
const MILD_RECIPES: &[&str] = &["fa", "aaww", "fa~~~", "aa??", "ff%%%", "aa~~~", "fa%%", "faw", "aa*"];
const STRANGE_RECIPES: &[&str] = &["fat", "fac", "fawt", "fa_=", "fo~~", "facw"];
/// Rows, columns and rocks. Each leaves about 20 open squares.
const SIZES: &[(usize, usize, usize)] = &[(5, 5, 5), (4, 6, 4), (4, 6, 5), (4, 7, 7), (5, 6, 9)];
/// A seed gives up after this many scatterings.
const SCATTERINGS: usize = 400;
/// The hoop shortens the route by no more than this, or it would be the best piece everywhere.
const MOST_HOOP_SHORTCUT: u32 = 2;
/// A board is solved only if the careful bot wins such a share of a few games.
const PROMISING: RangeInclusive<f64> = 0.04..=0.55;
const QUICK_GAMES: u32 = 25;
/// The careful bot gets home this much less often than best play: 25 points, and 5 for the error of its games.
const LEAST_SKILL: f64 = 0.3;

/// What a shelf asks of its gambles.
struct Bounds {
    recipes: &'static [&'static str],
    least_route: u32,
    /// The chance of home with no gear.
    home: RangeInclusive<f64>,
    /// The least share of its games in which best play takes a risk although a safe move is there.
    temptation: f64,
    /// The thinking bot gets home at least this often, so that thought is not wasted.
    thinking: f64,
}

impl Bounds {
    fn of(shelf: Shelf) -> Self {
        match shelf {
            Shelf::MildGambles => {
                Self { recipes: MILD_RECIPES, least_route: 5, home: 0.7..=0.95, temptation: 0.0, thinking: 0.4 }
            }
            Shelf::StrangeGambles => {
                Self { recipes: STRANGE_RECIPES, least_route: 6, home: 0.55..=0.64, temptation: 0.0, thinking: 0.0 }
            }
            _ => Self { recipes: PLAIN_RECIPES, least_route: 7, home: 0.55..=0.85, temptation: 0.4, thinking: 0.15 },
        }
    }
}

/// The seed's first scattering that is worth solving.
pub(super) fn candidate(shelf: Shelf, seed: u64) -> Option<Board> {
    let (bounds, mut dice) = (Bounds::of(shelf), Dice::new(seed, shelf as u32));
    let (rows, cols, rocks) = SIZES[dice.below(SIZES.len())];
    let pieces = [bounds.recipes[(seed % bounds.recipes.len() as u64) as usize], &"#".repeat(rocks)].concat();
    let scatterings = repeat_with(|| scatter((rows, cols), &pieces, &mut dice)).take(SCATTERINGS);
    scatterings.flatten().find(|board| is_promising(board, bounds.least_route))
}

/// Rules out, without solving them, most boards that would be too short, too easy or hopeless.
fn is_promising(board: &Board, least_route: u32) -> bool {
    let Some(routes) = Routes::new(board, usize::MAX) else { return false };
    let Some(shortest) = shortest_if_tidy(board, &routes).filter(|&shortest| shortest >= least_route) else {
        return false;
    };
    let by_hoop =
        || Reach::default().turns(board, &Position { kit: Kit::of([Gear::Hoop]), ..Position::opening(board) });
    let careful =
        || Bot::Careful.win_rate_within(board, &routes, QUICK_GAMES, shortest + SPARE_TURNS, &AtomicBool::new(false));
    by_hoop() + MOST_HOOP_SHORTCUT >= shortest && careful().is_some_and(|careful| PROMISING.contains(&careful))
}

/// Whether a board is a gamble for this shelf, by this many games of each kind. The dearest tests come last.
pub(super) fn is_fit(trial: &Trial, shelf: Shelf, games: u32) -> bool {
    let (bounds, home) = (Bounds::of(shelf), trial.outlook().map_or(0.0, |outlook| outlook.home));
    bounds.home.contains(&home)
        && trial.temptation(games / 4) >= bounds.temptation
        && trial.rate(Bot::Careful, games).is_some_and(|careful| careful <= home - LEAST_SKILL)
        && trial.rate(Bot::Thinking, games).is_some_and(|thinking| thinking >= bounds.thinking)
        && every_predator_can_move(trial.board)
}
