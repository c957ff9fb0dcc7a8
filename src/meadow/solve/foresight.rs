//! Where the predators could go in answer to a move, on a board of any size.
//!
//! Each one's turn is played through the rules' account, with only those that could get in its way or work a gate
//! for it. Chameleons go nowhere, and are left out. A flyer is in the way until it takes off, and where it lands is not foreseen.

use std::collections::BTreeSet;

use super::Zone;
use crate::{
    meadow::{
        board::{Board, Direction, Square, Tile},
        rules::{Fate, Position, Predator, account::Account},
    },
    playthrough::Dice,
};

/// Only this many of the predators nearest to Mosca are foreseen.
const MOST_FORESEEN: usize = 12;
/// For each, this many are played, itself among them. In a thicker crowd the rest are taken to stand still.
const MOST_PLAYED: usize = 10;
/// Past this many moves for one predator, trying every roll gives way to this many seeded turns.
const BUDGET: u32 = 3000;
const SAMPLES: u32 = 48;

/// All that one predator could do this turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Foreseen {
    /// As it is before the turn.
    pub predator: Predator,
    /// A flyer has none, since it could go anywhere.
    pub steps: BTreeSet<Step>,
}

/// One move that a predator on foot could make. If it could have to stay, that is a step to its own square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    /// The first round is 1, and a web's is 2.
    pub round: u32,
    /// Where it starts.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
    /// Whether it then eats Mosca.
    pub eats: bool,
}

impl Foreseen {
    /// How many squares it could go to first.
    pub fn choices(&self) -> usize {
        self.steps.iter().filter(|step| step.round == 1 && step.to != step.from).count()
    }
}

/// What the predators could do if Mosca went this way, the nearest first. If the move ends the game, that is nothing.
pub fn foresee(board: &Board, position: &Position, way: Direction) -> Vec<Foreseen> {
    if position.fate != Fate::Flying {
        return Vec::new();
    }
    let mut landed = position.clone();
    let turn = Account::begin(board, &mut landed, way.into());
    let mut nearest = if turn.is_over() { Vec::new() } else { turn.position().predators.clone() };
    nearest.retain(|predator| !predator.is_still());
    nearest.sort_by_key(|predator| predator.at.distance(turn.position().fly));
    let foreseen = |predator: Predator| {
        let steps = if predator.flies() { BTreeSet::new() } else { steps_of(predator, &turn) };
        Foreseen { predator, steps }
    };
    nearest.into_iter().take(MOST_FORESEEN).map(foreseen).collect()
}

/// Every step that a predator could make in a turn whose first round is about to begin.
fn steps_of(predator: Predator, turn: &Account) -> BTreeSet<Step> {
    let everyone = &turn.position().predators;
    let (ground, rounds) = (turn.ground(), turn.rounds());
    let is_near = |walker: Predator, tile| Zone { centre: walker.at, radius: rounds }.has(ground.board(), tile);
    let could_meet = |one: Predator, other: Predator| !other.is_still() && one.at.distance(other.at) <= 2 * rounds;
    // Those that it could meet, those that they could, and so on.
    let (mut met, mut played) = (vec![predator], 0);
    while played < met.len().min(MOST_PLAYED) {
        let from = met[played];
        let others: Vec<_> =
            everyone.iter().filter(|&&other| could_meet(from, other) && !met.contains(&other)).collect();
        met.extend(others);
        if is_near(from, Tile::Gate) {
            let could_press = |other: &&Predator| !other.is_still() && is_near(**other, Tile::Plate);
            let mut others: Vec<_> = everyone.iter().filter(could_press).collect();
            others.sort_by_key(|other| !ground.is_pressed(other.at));
            others.truncate(MOST_PLAYED);
            others.retain(|other| !met.contains(other));
            met.extend(others);
        }
        played += 1;
    }
    let cast: Vec<_> = everyone.iter().copied().filter(|other| met.contains(other)).collect();
    let mut trial = Trial {
        watched: cast.iter().take_while(|&&other| other != predator).count(),
        is_played: cast.iter().map(|other| met[..played].contains(other)).collect(),
        steps: BTreeSet::new(),
    };
    let opening = turn.position().with_predators(cast);
    let mut budget = BUDGET;
    if trial.try_every_roll(&mut turn.continued_on(&mut opening.clone()), &mut budget).is_none() {
        let mut dice = Dice::new(0, 0);
        (0..SAMPLES).for_each(|_| trial.roll(&mut turn.continued_on(&mut opening.clone()), &mut dice));
    }
    trial.steps
}

/// Plays turns, and notes the steps of one predator.
struct Trial {
    /// Its rank.
    watched: usize,
    /// By rank, whether each predator moves.
    is_played: Vec<bool>,
    steps: BTreeSet<Step>,
}

impl Trial {
    /// It is `None` once `budget` runs out.
    fn try_every_roll(&mut self, turn: &mut Account, budget: &mut u32) -> Option<()> {
        let Some(choices) = self.next_choices(turn) else { return Some(()) };
        *budget = budget.checked_sub(choices.len() as u32)?;
        let mut spare = turn.position().clone();
        choices.into_iter().try_for_each(|to| self.try_every_roll(&mut turn.fork_to(to, &mut spare), budget))
    }

    fn roll(&mut self, turn: &mut Account, dice: &mut Dice) {
        while let Some(to) = self.next_choices(turn).and_then(|choices| dice.pick(choices.iter().copied())) {
            turn.move_to(to);
        }
    }

    /// Brings the turn to the next predator that has somewhere to go, unless the watched one has had its last move.
    fn next_choices(&mut self, turn: &mut Account) -> Option<Vec<Square>> {
        loop {
            let (mover, predator) = (turn.mover()?, turn.moving()?);
            if predator.flies() {
                turn.remove_mover();
                continue;
            }
            let choices = if self.is_played[mover.first_rank] { turn.destinations().to_vec() } else { Vec::new() };
            if mover.first_rank == self.watched {
                let ends = if choices.is_empty() { &[predator.at][..] } else { &choices };
                let eats = |at| {
                    let ground = turn.ground();
                    ground.tile(at) != Tile::Flytrap && ground.lets_eat(predator.kind, at, turn.position().fly)
                };
                let step = |&to| Step { round: mover.round, from: predator.at, to, eats: eats(to) };
                self.steps.extend(ends.iter().map(step));
                if mover.round == turn.rounds() {
                    return None;
                }
            }
            if !choices.is_empty() {
                return Some(choices);
            }
            turn.stay();
        }
    }
}
