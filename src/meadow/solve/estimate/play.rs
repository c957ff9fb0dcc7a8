//! Plays turns quickly, for practice and for estimates.

use super::judge::Judge;
use crate::{
    meadow::{
        board::{Direction, Square, Tile},
        rules::{Position, Predator, account::Account},
    },
    playthrough::Dice,
};

/// The first of the moves with the greatest worth, and that worth.
pub(super) fn best_of(worths: [f32; 4]) -> (Direction, f32) {
    let best = (1..4).fold(0, |best, way| if worths[way] > worths[best] { way } else { best });
    (Direction::ALL[best], worths[best])
}

/// Plays a turn in which no predator eats Mosca unless it must, and gives the chance of such rolls.
///
/// Weighing a game by that chance tells as much as letting her be eaten, in far fewer games.
pub(super) fn spare_her(judge: &Judge, position: &mut Position, way: Direction, dice: &mut Dice) -> f32 {
    let mut turn = Account::begin(&judge.board, position, way.into());
    let mut survival = 1.0;
    while let Some(mover) = turn.moving() {
        if let Some(perch) = mover.flies().then(|| any_perch(&turn, mover, dice)).flatten() {
            survival *= 1.0 - 1.0 / judge.vacant as f32;
            turn.move_to(perch);
            continue;
        }
        let mut destinations = turn.destinations();
        let Some(&first) = destinations.first() else {
            turn.stay();
            continue;
        };
        let (all, fly) = (destinations.len(), turn.position().fly);
        destinations.retain(|&mut at: &mut Square| {
            !Predator { at, ..mover }.eats(fly) || turn.ground().tile(at) == Tile::Flytrap
        });
        survival *= destinations.len() as f32 / all as f32;
        turn.move_to(destinations.get(dice.below(destinations.len())).copied().unwrap_or(first));
    }
    survival
}

/// A flyer's roll among all squares but Mosca's, without listing them, unless a few tries find none.
fn any_perch(turn: &Account, flyer: Predator, dice: &mut Dice) -> Option<Square> {
    const TRIES: usize = 32;
    let (ground, fly) = (turn.ground(), turn.position().fly);
    let mut squares = (0..TRIES).map(|_| ground.board().square(dice.below(ground.board().tiles().len())));
    squares.find(|&to| to != fly && flyer.kind.habits().may_move(ground, flyer.at, to, fly, |at| turn.has_predator(at)))
}

/// Shows `visit` the ways that a turn can end, with their chances. Every roll of the predators that `branches`
/// marks is tried, until that makes `most` endings. The others are left to the dice.
pub(super) fn sample_outcomes(
    turn: &mut Account,
    branches: &impl Fn(Predator) -> bool,
    (chance, most): (f32, usize),
    dice: &mut Dice,
    visit: &mut impl FnMut(&Position, f32),
) {
    while let Some(destinations) = turn.play_to_next_roll() {
        if destinations.len() <= most && turn.moving().is_some_and(branches) {
            let share = (chance / destinations.len() as f32, most / destinations.len());
            let mut spare = turn.position().clone();
            for &to in &destinations {
                sample_outcomes(&mut turn.fork_to(to, &mut spare), branches, share, dice, visit);
            }
            return;
        }
        turn.move_to(destinations[dice.below(destinations.len())]);
    }
    visit(turn.position(), chance);
}
