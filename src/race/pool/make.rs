//! Makes the pool by rejection sampling, and proves it. `scripts/race-pool` runs this, and a race never does.

use std::{iter::repeat_with, ops::RangeInclusive};

use rayon::prelude::*;

use super::{
    Shelf,
    bots::{careful_rate, thinking_rate},
    promise::Promise,
};
use crate::{
    meadow::{
        board::{Board, Square, Tile},
        rules::{Gear, LocalRule, WaspTemper},
        solve::{
            Reach, Routes,
            generate::{
                every_predator_can_move,
                layout::{scatter, shortest_if_tidy},
            },
        },
    },
    playthrough::Dice,
    race::{
        build::{Build, OFFERED_GEAR, Reward},
        challenge::{Challenge, Terms},
    },
};

/// Rows, columns and rocks.
const SIZES: &[(usize, usize, usize)] = &[(5, 7, 8), (5, 7, 7), (6, 6, 8), (4, 8, 7), (5, 6, 6), (5, 8, 11)];
/// What lies on every board, and what may. `?` is wind, blowing any way.
const TERRAIN: &str = "~%";
const EXTRAS: &[&str] = &["w?", "ww?", "w??", "~~?", "w~", "%%?", "w%", "??%", "t?", "tw"];
/// Home is this many turns away. With no rocks it is no nearer than the next, and with the hoop than the last.
const ROUTE: RangeInclusive<u32> = 11..=15;
const LEAST_BEELINE: u32 = 7;
const LEAST_HOOP_ROUTE: u32 = 6;
/// The vault has no crumbs, which the wasp would not have to take, and so its ways are shorter.
const VAULT_ROUTE: RangeInclusive<u32> = 9..=13;
/// Daylight is this many turns more than the shortest route, and on a short day the next.
const SPARE_TURNS: u32 = 4;
const SPARE_ON_A_SHORT_DAY: u32 = 2;
/// The wasp's way home is at most this much longer than hers.
const WASP_HANDICAP: u32 = 1;
/// She cannot turn a board of the vault down, so none opens on a roll: no predator starts this near to her.
const ELBOW_ROOM: u32 = 3;
/// In the vault, starting this many turns behind at least halves her chance.
const FAR_BEHIND: i8 = 2;
/// The most positions with nothing, and with any one thing. With a whole build it must still be solved in a blink.
const MOST_POSITIONS: [usize; 2] = [900, 5000];
/// A seed gives up after this many scatterings, or this many boards that were worth solving.
const TRIALS: usize = 40;
const SCATTERINGS: usize = 5000;
/// The careful bot gets home at most this share as often as best play.
const MOST_WITHOUT_THOUGHT: f64 = 0.6;
/// The thinking bot gets home at least this share as often.
const LEAST_WITH_THOUGHT: f64 = 0.5;

/// What a shelf asks of its boards.
struct Bounds {
    predators: &'static [&'static str],
    /// The chance of home with nothing.
    bare: RangeInclusive<f64>,
    /// The mean of its chances with each piece of gear by itself.
    geared: RangeInclusive<f64>,
}

impl Bounds {
    fn of(shelf: Shelf) -> Self {
        match shelf {
            Shelf::Mild => {
                Self { predators: &["aa", "fa", "aaa", "ac", "aac", "fc"], bare: 0.65..=1.0, geared: 0.0..=1.0 }
            }
            Shelf::Risky => {
                Self { predators: &["aa", "fa", "aaa", "aac", "faa", "fac"], bare: 0.25..=0.65, geared: 0.0..=0.8 }
            }
            Shelf::Grim => {
                Self { predators: &["aaa", "fa", "aac", "faa", "aaac", "fac"], bare: 0.0..=0.2, geared: 0.1..=0.4 }
            }
            Shelf::Vault => {
                Self { predators: &["aa", "aaa", "fa", "fac", "aac", "faa"], bare: 0.0..=0.15, geared: 0.06..=0.25 }
            }
        }
    }
}

/// The lines of the first `count` boards that seeds from 0 give for a shelf.
pub fn stock(shelf: Shelf, count: usize) -> Vec<String> {
    let line = |seed| {
        let mut dice = Dice::new(seed, shelf as u32);
        // Each recipe is kept until it works, so that those which seldom do are as common as any.
        let recipe = Recipe::any(shelf, &mut dice);
        repeat_with(|| recipe.scatter(&mut dice))
            .take(SCATTERINGS)
            .flatten()
            .take(TRIALS)
            .find_map(|board| Some((prove(&board, shelf)?, board)))
            .filter(|(_, board)| yields_to_thought(board, shelf))
            .map(|(line, _)| line)
    };
    let batch = |number: u64| -> Vec<_> { (number * 64..(number + 1) * 64).into_par_iter().filter_map(line).collect() };
    (0..).flat_map(batch).take(count).collect()
}

/// What goes on a board, but not where.
struct Recipe {
    size: (usize, usize),
    pieces: String,
    rule: Option<LocalRule>,
    has_wasp: bool,
}

impl Recipe {
    fn any(shelf: Shelf, dice: &mut Dice) -> Self {
        let ((rows, cols, rocks), has_wasp) = (SIZES[dice.below(SIZES.len())], shelf == Shelf::Vault);
        let rule = LocalRule::ALL.get(dice.below(2 * LocalRule::ALL.len())).copied().filter(|_| !has_wasp);
        // A rule brings more of what it is about.
        let (own, needs) = match rule {
            Some(LocalRule::Ice) => ("~~~", ""),
            Some(LocalRule::Gale) => ("??", ""),
            Some(LocalRule::Thorns) => ("%%%", ""),
            Some(LocalRule::Mute) => ("", "f"),
            _ => ("", ""),
        };
        let predators = dice.pick(Bounds::of(shelf).predators.iter().filter(|mix| mix.contains(needs))).unwrap_or(&"");
        let extras = dice.pick(EXTRAS.iter().filter(|extras| !has_wasp || !extras.contains('t'))).unwrap_or(&"");
        let crumbs = if has_wasp { "" } else { ["*", "*", "**"][dice.below(3)] };
        Self {
            size: (rows, cols),
            pieces: [predators, TERRAIN, extras, crumbs, own, &"#".repeat(rocks)].concat(),
            rule,
            has_wasp,
        }
    }

    /// One scattering, if it is tidy and of the right length.
    fn scatter(&self, dice: &mut Dice) -> Option<Challenge> {
        let board = scatter(self.size, &self.pieces, dice)?;
        let routes = if self.has_wasp { VAULT_ROUTE } else { ROUTE };
        let (start, home) = (board.start(), board.home());
        if self.has_wasp && board.predators().iter().any(|&(_, at)| at.distance(start) <= ELBOW_ROOM) {
            return None;
        }
        board.find(Tile::Crumb).chain([home]).find(|&by| start.distance(by) + by.distance(home) >= LEAST_BEELINE)?;
        // A quick and rough measure of the route rules most out.
        let by_crumb = |crumb: Square| board.start().distance(crumb).saturating_add(board.steps_home(crumb));
        let rough = board.find(Tile::Crumb).map(by_crumb).fold(board.steps_home(board.start()), u32::max);
        let seems_long = (routes.start() - u32::from(!self.has_wasp) * 2..=*routes.end()).contains(&rough);
        shortest_if_tidy(&board, &seems_long.then(|| Routes::new(&board, usize::MAX))??)
            .filter(|route| route >= routes.start())?;
        let challenge = Challenge { rule: self.rule, ..Challenge::plain(&board, 0) };
        let turns = |build| Reach::default().turns(&board, &challenge.opening(Terms { build, duel: None }));
        let route = Some(turns(Build::default())).filter(|route| routes.contains(route))?;
        let spare = if self.rule == Some(LocalRule::ShortDay) { SPARE_ON_A_SHORT_DAY } else { SPARE_TURNS };
        let wasp = if self.has_wasp { Some(perch(&board, route, dice)?) } else { None };
        let is_long = turns(Build::of(Reward::Gear(Gear::Hoop))) >= LEAST_HOOP_ROUTE;
        is_long.then_some(Challenge { daylight: route + spare, wasp, ..challenge })
    }
}

/// A square for the wasp to start on.
fn perch(board: &Board, route: u32, dice: &mut Dice) -> Option<Square> {
    let suits = |&at: &Square| (route..=route + WASP_HANDICAP).contains(&board.steps_home(at));
    dice.pick(board.find(Tile::Blank).filter(suits))
}

/// A challenge's line, if it is fit for the shelf. The dearest tests come last.
pub fn prove(challenge: &Challenge, shelf: Shelf) -> Option<String> {
    let (bounds, terms) = (Bounds::of(shelf), Terms { duel: Some((WaspTemper::Polite, 0)), ..Terms::default() });
    let bare = Promise::solve(challenge, Build::default(), 0, MOST_POSITIONS[0])?;
    let takes_thought = || bare < 0.2 || careful_rate(challenge, terms) <= bare * MOST_WITHOUT_THOUGHT;
    let is_fit = bounds.bare.contains(&bare) && takes_thought() && every_predator_can_move(&challenge.board);
    let chance = |gear, lead| Promise::solve(challenge, Build::of(Reward::Gear(gear)), lead, MOST_POSITIONS[1]);
    let mean = |lead| {
        Some(OFFERED_GEAR.into_iter().map(|gear| chance(gear, lead)).sum::<Option<f64>>()? / OFFERED_GEAR.len() as f64)
    };
    let geared = is_fit.then(|| mean(0))?.filter(|geared| bounds.geared.contains(geared))?;
    let is_fit = shelf != Shelf::Vault || mean(-FAR_BEHIND)? <= geared / 2.0;
    Some(format!("{challenge} {}", is_fit.then(|| Promise::measured(challenge, MOST_POSITIONS[1]))??))
}

/// Whether looking three moves ahead does well enough, as it must with no undo: on a mild board with nothing, and on
/// any other with each piece in turn.
pub fn yields_to_thought(challenge: &Challenge, shelf: Shelf) -> bool {
    let geared = OFFERED_GEAR.map(|gear| Build::of(Reward::Gear(gear)));
    let builds = if shelf == Shelf::Mild { &[Build::default()][..] } else { &geared };
    let surplus = |&build: &Build| {
        let best = Promise::solve(challenge, build, 0, MOST_POSITIONS[1]).unwrap_or(1.0);
        thinking_rate(challenge, Terms { build, duel: Some((WaspTemper::Polite, 0)) }) - best * LEAST_WITH_THOUGHT
    };
    builds.iter().map(surplus).sum::<f64>() >= 0.0
}
