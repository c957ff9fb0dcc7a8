//! A move's chance of being eaten within this turn, on a board of any size.
//!
//! The turn is played through the rules' account, with only the moves that can matter. Every roll is
//! counted if that is affordable, and otherwise the turn is sampled.

mod threats;

use smallvec::{SmallVec, smallvec};

use crate::{
    meadow::{
        board::{Board, Direction, Species, Square, Tile},
        rules::{Move, Position, account::Account},
        solve::danger_radius,
    },
    playthrough::Dice,
};
use threats::{Followed, Threats};

/// Past this many predators' steps, counting gives way to sampling.
const BUDGET: u32 = 200_000;
/// Where flyers meet squares that open and close, a turn is counted whole if it has at most this many predators.
const MOST_COUNTED_WHOLE: usize = 12;
/// How many turns an estimate is taken from.
const SAMPLES: u32 = 400;
/// An estimate keeps this far from 0 and from 1, since it can prove neither.
const LEAST_DOUBT: f64 = 0.001;

/// A move's chance of being eaten within this turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    /// From 0 to 1. An estimate is never quite either.
    pub chance: f64,
    /// Whether every roll was counted.
    pub exact: bool,
    /// What is most to be feared, if anything is known to be: a flytrap, or a predator's [`Tile::Lair`].
    pub culprit: Option<Tile>,
}

impl Risk {
    /// The risks of the four steps.
    pub fn all(board: &Board, position: &Position) -> [Self; 4] {
        Direction::ALL.map(|way| Self::of(board, position, way))
    }

    /// The risk of one move.
    pub fn of(board: &Board, position: &Position, chosen: impl Into<Move>) -> Self {
        let mut landed = position.clone();
        let turn = Account::begin(board, &mut landed, chosen.into());
        if turn.is_over() {
            return Split::at_the_end(&turn).into();
        }
        if is_counted_whole(board, turn.position())
            && let Some(split) = count_whole(&mut turn.fork(&mut position.clone()), &mut { BUDGET })
        {
            return split.into();
        }
        let (threats, mut nearby) = Threats::find(&turn);
        let mut spare = nearby.clone();
        let turn = turn.continued_on(&mut nearby);
        let mut budget = BUDGET;
        if threats.complete
            && let Some(split) = count(&threats, &threats.moves, &mut turn.fork(&mut spare), &mut budget)
        {
            return split.into();
        }
        let mut dice = Dice::new(0, 0);
        let mut total = Split::default();
        (0..SAMPLES).for_each(|_| total.add(sample(&threats, &mut turn.fork(&mut spare), &mut dice), 1.0));
        let chance = (total.eaten / f64::from(SAMPLES)).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT);
        Self { chance, exact: false, culprit: total.culprit }
    }

    /// Whether the move cannot be fatal this turn.
    pub fn is_none(self) -> bool {
        self.chance == 0.0
    }

    /// Whether the move is certain death.
    pub fn is_certain(self) -> bool {
        self.chance == 1.0
    }
}

/// The chances of the two ways that a turn can go. Both are kept, so that each is 0 only if it cannot happen.
#[derive(Default)]
struct Split {
    eaten: f64,
    lived: f64,
    /// What eats her in the likeliest of the fatal cases, and that case's chance.
    culprit: Option<Tile>,
    blame: f64,
}

impl Split {
    fn fatal_by(culprit: Option<Tile>, eaten: f64, lived: f64) -> Self {
        Self { eaten, lived, culprit, blame: eaten }
    }

    /// Of a turn in which nothing more can happen.
    #[inline]
    fn at_the_end(turn: &Account) -> Self {
        let eater = turn.position().eater();
        Self::fatal_by(eater, f64::from(eater.is_some()), f64::from(eater.is_none()))
    }

    /// Of a turn in which no move that is followed can still eat her. Chameleons and other flyers may.
    #[inline]
    fn after_those_followed(threats: &Threats, turn: &mut Account) -> Self {
        while threats.is_watched && !turn.is_over() {
            turn.stay();
        }
        if is_eaten(turn) {
            return Self::at_the_end(turn);
        }
        Self::fatal_by(
            (threats.spared < 1.0).then_some(Tile::Lair(Species::Bird)),
            1.0 - threats.spared,
            threats.spared,
        )
    }

    /// Takes in a case that has this chance.
    #[inline]
    fn add(&mut self, case: Self, chance: f64) {
        self.eaten += case.eaten * chance;
        self.lived += case.lived * chance;
        if case.blame * chance > self.blame {
            (self.culprit, self.blame) = (case.culprit, case.blame * chance);
        }
    }
}

impl From<Split> for Risk {
    fn from(split: Split) -> Self {
        Self { chance: split.eaten / (split.eaten + split.lived), exact: true, culprit: split.culprit }
    }
}

/// Whether [`Threats`] would be rough or wrong where every roll may well be affordable. It knows only the usual rules.
fn is_counted_whole(board: &Board, Position { predators, twists, .. }: &Position) -> bool {
    let is_rough = || !board.is_plain() && predators.iter().any(|predator| predator.flies());
    predators.len() <= MOST_COUNTED_WHOLE && (!twists.is_none() || is_rough())
}

/// Counts every roll of every predator. It is `None` once `budget` runs out.
fn count_whole(turn: &mut Account, budget: &mut u32) -> Option<Split> {
    let Some(destinations) = turn.play_to_next_roll() else { return Some(Split::at_the_end(turn)) };
    *budget = budget.checked_sub(destinations.len() as u32)?;
    let (mut total, mut spare) = (Split::default(), turn.position().clone());
    for &to in &destinations {
        total.add(count_whole(&mut turn.fork_to(to, &mut spare), budget)?, 1.0 / destinations.len() as f64);
    }
    Some(total)
}

/// Counts every roll of `moves`, which are the rest of those followed. It is `None` once `budget` runs out.
fn count(threats: &Threats, moves: &[Followed], turn: &mut Account, budget: &mut u32) -> Option<Split> {
    if is_eaten(turn) {
        return Some(Split::at_the_end(turn));
    }
    if !moves.iter().any(|followed| threats.is_watched || could_eat(followed, turn)) {
        return Some(Split::after_those_followed(threats, turn));
    }
    let (next, later) = (&moves[0], &moves[1..]);
    let landings = landings(threats, next, turn);
    *budget = budget.checked_sub(landings.len().max(1) as u32)?;
    let Some((&last, others)) = landings.split_last() else { return count(threats, later, turn, budget) };

    let mut total = Split::default();
    let mut follow = |turn: &mut Account, (to, chance): (Square, f64)| {
        turn.move_to(to);
        total.add(count(threats, later, turn, budget)?, chance);
        Some(())
    };
    // The last landing needs no copy of the position, and often it is the only one.
    if !others.is_empty() {
        let mut spare = turn.position().clone();
        for &landing in others {
            follow(&mut turn.fork(&mut spare), landing)?;
        }
    }
    follow(turn, last)?;
    Some(total)
}

/// Rolls the moves that are followed once, and gives the chances that are then left.
fn sample(threats: &Threats, turn: &mut Account, dice: &mut Dice) -> Split {
    for followed in &threats.moves {
        let mut roll = dice.fraction();
        for (to, chance) in landings(threats, followed, turn) {
            roll -= chance;
            if roll < 0.0 {
                turn.move_to(to);
                break;
            }
        }
        if is_eaten(turn) {
            break;
        }
    }
    Split::after_those_followed(threats, turn)
}

/// Brings the turn to a move, leaving everyone before it in place. Gives where it may land, with each chance.
fn landings(threats: &Threats, followed: &Followed, turn: &mut Account) -> SmallVec<[(Square, f64); 4]> {
    while turn.mover().is_some_and(|mover| mover < followed.mover) {
        turn.stay();
    }
    if turn.mover() != Some(followed.mover) {
        // It has left the board.
        return smallvec![];
    }
    if followed.flies {
        return threats.sites.landings(turn);
    }
    let destinations = turn.destinations();
    let chance = 1.0 / destinations.len() as f64;
    destinations.iter().map(|&to| (to, chance)).collect()
}

/// Whether a predator is near enough to eat Mosca with this move and those that it has after it.
#[inline]
fn could_eat(followed: &Followed, turn: &Account) -> bool {
    let Some(predator) = turn.predator(followed.mover.first_rank) else { return false };
    followed.flies || predator.at.distance(turn.position().fly) <= danger_radius(predator, followed.moves_left)
}

#[inline]
fn is_eaten(turn: &Account) -> bool {
    turn.position().fate.is_lost()
}
