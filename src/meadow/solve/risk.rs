//! A move's chance of being eaten within this turn, on a board of any size.

use super::step;
use crate::{
    meadow::{
        board::{Board, Direction, Square, Tile},
        rules::{Fate, Position, Predator, Range},
    },
    playthrough::Dice,
};

/// Past this many predators' steps, counting gives way to sampling.
const BUDGET: usize = 200_000;
/// How many turns an estimate is taken from.
const SAMPLES: u32 = 400;
/// In a crowd, only this many predators' moves are followed. The others stand still.
const MOST_MOVES: usize = 48;

/// A move's chance of being eaten within this turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    /// From 0 to 1. An estimate is never quite either.
    pub chance: f64,
    /// Whether every roll was counted.
    pub exact: bool,
}

impl Risk {
    /// The risks of the four moves.
    pub fn all(board: &Board, position: &Position) -> [Self; 4] {
        Direction::ALL.map(|way| Self::of(board, position, way))
    }

    /// The risk of one move.
    pub fn of(board: &Board, position: &Position, way: Direction) -> Self {
        let mut landed = position.clone();
        let rounds = step::fly(board, &mut landed, way);
        if rounds == 0 {
            return Self { chance: f64::from(landed.fate != Fate::Home), exact: true };
        }
        let (mut scene, whole) = Scene::new(board, &landed, rounds);
        let mut budget = BUDGET;
        if let Some((eaten, lived)) = whole.then(|| scene.clone().count(0, &mut budget)).flatten() {
            return Self { chance: eaten / (eaten + lived), exact: true };
        }
        let mut dice = Dice::new(0, 0);
        let eaten: f64 = (0..SAMPLES).map(|_| scene.sample(&mut dice)).sum();
        Self { chance: (eaten / f64::from(SAMPLES)).clamp(0.001, 0.999), exact: false }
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

/// The predators that can bear on Mosca's fate, and those of their moves that can.
#[derive(Clone)]
struct Scene<'a> {
    board: &'a Board,
    fly: Square,
    cast: Vec<Predator>,
    /// Whether each of the cast has flown out of the way.
    away: Vec<bool>,
    /// Places in the cast, in the order that they move.
    moves: Vec<usize>,
    /// Where a bird that lands between two rounds could be in somebody's way.
    watched: Vec<Square>,
    /// How many squares a bird chooses among.
    perches: f64,
    /// The chance of living through the birds' last flights, which nothing else affects.
    spared: f64,
}

impl<'a> Scene<'a> {
    /// Also says whether every move that matters has been kept.
    fn new(board: &'a Board, position: &Position, rounds: usize) -> (Self, bool) {
        let Position { fly, predators, .. } = position;
        // Working backward, a move matters if it could eat, or come within a later move's sight.
        let mut sights: Vec<(usize, u32)> = Vec::new();
        let mut whole = true;
        for reach in (1..=rounds as u32).rev() {
            for (rank, predator) in predators.iter().enumerate().rev() {
                let near = |&(other, sight): &(usize, u32)| predators[other].at.distance(predator.at) <= reach + sight;
                let lethal = predator.at.distance(*fly) <= reach + 1;
                if predator.flies() && reach == rounds as u32
                    || !(predator.flies() || lethal || sights.iter().any(near))
                {
                    continue;
                }
                whole &= sights.len() < MOST_MOVES;
                sights.extend((whole || lethal).then_some((rank, reach)));
            }
        }
        let in_sight = |at: Square| sights.iter().any(|&(rank, sight)| predators[rank].at.distance(at) <= sight);
        let ranks: Vec<_> = (0..predators.len()).filter(|&rank| in_sight(predators[rank].at)).collect();
        let moves: Vec<_> = sights.iter().rev().map(|(rank, _)| ranks.partition_point(|other| other < rank)).collect();

        let birds = predators.iter().filter(|predator| predator.flies()).count();
        let open = || board.squares().filter(|&at| board.tile(at) != Tile::Rock);
        let perches = if birds > 0 { (open().count() - predators.len()) as f64 } else { 1.0 };
        let flights = sights.iter().filter(|(rank, _)| predators[*rank].flies()).count();
        let seen_later =
            |at: Square| sights.iter().any(|&(rank, sight)| sight == 2 && predators[rank].at.distance(at) <= 2);
        let watched =
            if flights > 0 { open().filter(|&at| at == *fly || seen_later(at)).collect() } else { Vec::new() };
        let spared = (1.0 - 1.0 / perches).powi((birds * rounds - flights) as i32);
        let cast = ranks.iter().map(|&rank| predators[rank]).collect();
        (Self { board, fly: *fly, cast, away: vec![false; ranks.len()], moves, watched, perches, spared }, whole)
    }

    fn is_free(&self, square: Square) -> bool {
        self.cast.iter().zip(&self.away).all(|(other, &away)| away || other.at != square)
    }

    /// Where one of the cast may go, with each chance. `None` is out of everybody's way.
    fn choices(&self, who: usize) -> Vec<(Option<Square>, f64)> {
        let Predator { kind, at } = self.cast[who];
        let Range::Beside(may_go) = kind.habits().range else {
            let near = self.watched.iter().filter(|&&to| self.is_free(to));
            let mut choices: Vec<_> = near.map(|&to| (Some(to), 1.0 / self.perches)).collect();
            choices.push((None, (self.perches - choices.len() as f64) / self.perches));
            return choices;
        };
        let open = |&to: &Square| {
            self.board.tile(to) != Tile::Rock && may_go(self.board, at, to, self.fly) && self.is_free(to)
        };
        let mut choices: Vec<_> = self.board.neighbours(at).filter(open).map(|to| (Some(to), 0.0)).collect();
        choices.extend(choices.is_empty().then_some((Some(at), 0.0)));
        let share = 1.0 / choices.len() as f64;
        choices.iter_mut().for_each(|choice| choice.1 = share);
        choices
    }

    /// Whether one of the cast is near enough to eat Mosca with those of its moves that are still to come.
    fn could_eat(&self, who: usize, next: usize) -> bool {
        let (predator, steps) = (self.cast[who], self.moves[next..].iter().filter(|&&mover| mover == who).count());
        predator.at.distance(self.fly) <= steps as u32 + 1 || predator.flies()
    }

    /// Moves one of the cast, and says whether it eats.
    fn place(&mut self, who: usize, to: Option<Square>) -> bool {
        self.away[who] = to.is_none();
        self.cast[who].at = to.unwrap_or(self.cast[who].at);
        to.is_some() && self.cast[who].eats(self.fly)
    }

    /// The chances of being eaten and of living, from move `next` on. Each is 0 only if it cannot happen.
    fn count(&mut self, next: usize, budget: &mut usize) -> Option<(f64, f64)> {
        let Some(&who) =
            self.moves.get(next).filter(|_| self.moves[next..].iter().any(|&who| self.could_eat(who, next)))
        else {
            return Some((1.0 - self.spared, self.spared));
        };
        let (from, mut sums) = (self.cast[who].at, (0.0, 0.0));
        for (to, chance) in self.choices(who) {
            *budget = budget.checked_sub(1)?;
            let (eaten, lived) = if self.place(who, to) { (1.0, 0.0) } else { self.count(next + 1, budget)? };
            sums = (sums.0 + eaten * chance, sums.1 + lived * chance);
        }
        self.place(who, Some(from));
        Some(sums)
    }

    fn sample(&mut self, dice: &mut Dice) -> f64 {
        let cast = self.cast.clone();
        let eaten = self.moves.clone().into_iter().any(|who| {
            let mut roll = dice.fraction();
            let choice = self.choices(who).into_iter().find(|choice| (roll -= choice.1, roll < 0.0).1);
            choice.is_some_and(|(to, _)| self.place(who, to))
        });
        self.cast = cast;
        self.away.fill(false);
        if eaten { 1.0 } else { 1.0 - self.spared }
    }
}
