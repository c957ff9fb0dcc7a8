//! Makes caves by rejection sampling: digs one at random, and keeps it only if the solver proves it good.
//!
//! A difficulty and a seed name a cave on every machine and in every release, so no roll here may change.

mod dig;
mod stock;

use std::{iter::repeat_with, ops::RangeInclusive};

use self::dig::{Dug, dig};
pub use self::stock::STOCK;
use super::{Par, search::fetch};
use crate::{
    cave::{
        file::{Cave, Item, Weight},
        rules::Position,
    },
    playthrough::{Dice, Difficulty},
};

/// A vault that takes a search more steps than this is passed over, since a race needs three before it can start.
const VAULT_BUDGET: usize = 15_000;
/// No haul from a vault takes more turns than this, or two more when she has brought gear to put down.
const LONGEST_HAUL: usize = 23;
/// A vault's hauls should take this many turns on average. That is lowered by one for every so many vaults that fail,
/// so that no seed is slow.
const MEAN_HAUL: usize = 21;
const FAILURES_PER_TURN: usize = 70;

/// What a cave of one difficulty is like.
struct Recipe {
    rooms: RangeInclusive<usize>,
    obstacles: usize,
    goals: usize,
    par: RangeInclusive<usize>,
}

/// A cave that can be won, and in which every obstacle costs turns. The same seed gives the same cave.
pub fn generate(difficulty: Difficulty, seed: u64) -> Cave {
    let recipe = match difficulty {
        Difficulty::Easy => Recipe { rooms: 3..=4, obstacles: 1, goals: 1, par: 7..=12 },
        Difficulty::Medium => Recipe { rooms: 4..=5, obstacles: 2, goals: 2, par: 14..=22 },
        Difficulty::Hard => Recipe { rooms: 5..=6, obstacles: 3, goals: 2, par: 25..=36 },
    };
    let par = |cave: &Cave| Par::found(&Par::seek_quickly(cave)).map(|Par(turns)| turns as usize);
    let mut dice = Dice::new(seed, difficulty as u32);
    let attempt = || {
        let (rooms, goals) = (dice.pick(recipe.rooms.clone())?, STOCK.prizes(recipe.goals, &mut dice));
        let dug = dig(rooms, recipe.obstacles, goals, Weight::of(10), &mut dice)?;
        let turns = par(&dug.cave).filter(|turns| recipe.par.contains(turns))?;
        every_obstacle_costs(&dug, turns, par).then_some(dug.cave)
    };
    repeat_with(attempt).flatten().next().expect("the attempts never end")
}

/// A cave of five or six rooms that holds these prizes, two of them behind obstacles.
///
/// Any one can be carried out, and so can any two that are within `limit`.
pub fn vault(prizes: &[Item], limit: Weight, dice: &mut Dice) -> Cave {
    // The prizes are the first treasures. A prize that is in a pair can be had alone, so it needs no search of its own.
    let pairs = (0..prizes.len()).flat_map(|later| (0..later).map(move |earlier| vec![earlier, later]));
    let mut hauls: Vec<_> = pairs.filter(|pair| prizes[pair[0]].weight + prizes[pair[1]].weight <= limit).collect();
    let unpaired: Vec<_> = (0..prizes.len()).filter(|prize| !hauls.iter().any(|pair| pair.contains(prize))).collect();
    hauls.extend(unpaired.into_iter().map(|only| vec![only]));
    let turns_for_all = |cave: &Cave| -> Option<usize> {
        let turns = |haul: &Vec<usize>| Some(fetch(cave, &Position::opening(cave), haul, VAULT_BUDGET)?.len());
        hauls.iter().map(|haul| turns(haul).filter(|&turns| turns <= LONGEST_HAUL)).sum()
    };
    let attempt = |failures: usize| {
        let least = MEAN_HAUL.saturating_sub(failures / FAILURES_PER_TURN) * hauls.len();
        let dug = dig(5 + dice.below(2), 2, prizes.to_vec(), limit, dice)?;
        let turns = turns_for_all(&dug.cave).filter(|&turns| turns >= least)?;
        every_obstacle_costs(&dug, turns, turns_for_all).then_some(dug.cave)
    };
    (0..).find_map(attempt).expect("the attempts never end")
}

/// Whether `measure`, which gives `turns` for the cave as it is, gives fewer without any one of its obstacles.
fn every_obstacle_costs(dug: &Dug, turns: usize, measure: impl Fn(&Cave) -> Option<usize>) -> bool {
    dug.guarded.iter().all(|&room| measure(&dug.unguarded(room)).is_some_and(|fewer| fewer < turns))
}
