//! The fewest turns in which Mosca could get home if nothing hindered her, counting crumbs, wind, pebbles and gear.

use bevy::platform::collections::HashMap;

use super::{NEVER, numbering::Numbering};
use crate::meadow::{
    board::{Board, Direction, Species},
    rules::{
        Fate, Move, Position, Predator, Spells,
        account::{Account, fly_unhindered},
    },
};

/// What is known of one small board. It learns as it is asked.
#[derive(Default)]
pub struct Reach(HashMap<Position, u32>);

impl Reach {
    /// The fewest turns from a position to home. With no way there, it is `u32::MAX`.
    pub fn turns(&mut self, board: &Board, position: &Position) -> u32 {
        let alone = alone(position);
        if !self.0.contains_key(&alone) {
            self.learn(board, &alone);
        }
        self.0[&alone]
    }

    /// Finds every position that can follow `start`, and shortens their ways home until none gets shorter.
    fn learn(&mut self, board: &Board, start: &Position) {
        let mut met = Numbering::default();
        met.number(start);
        let (mut turns, mut links) = (Vec::new(), Vec::new());
        while turns.len() < met.len() {
            let (from, position) = (turns.len(), met.get(turns.len() as u32).clone());
            let known = if position.fate == Fate::Home { Some(0) } else { self.0.get(&position).copied() };
            turns.push(known.unwrap_or(NEVER));
            if known.is_none() && position.fate == Fate::Flying {
                links.extend(sequels(board, &position).iter().map(|next| (from, met.number(next) as usize)));
            }
        }
        let mut has_shortened = true;
        while std::mem::take(&mut has_shortened) {
            for &(from, to) in links.iter().rev() {
                if turns[to].saturating_add(1) < turns[from] {
                    (turns[from], has_shortened) = (turns[to] + 1, true);
                }
            }
        }
        self.0.extend((0..).zip(turns).map(|(number, turns)| (met.get(number).clone(), turns)));
    }
}

/// A position without its predators, and without what only they feel.
fn alone(position: &Position) -> Position {
    let mut alone = position.with_predators(Vec::new());
    alone.twists.spells = Spells::NONE;
    alone
}

/// Where each move could leave her. A gate may be open or shut, since a shut one can stop a gust or a skate to her gain.
///
/// Gear that needs a creature to be aimed at may find one on any square.
fn sequels(board: &Board, position: &Position) -> Vec<Position> {
    let after = |play: &dyn Fn(&mut Position)| {
        let mut next = position.clone();
        play(&mut next);
        alone(&next)
    };
    let uses = position.kit.uses(position.ground(board).with_gates(true), position.fly);
    let moves = Direction::ALL.into_iter().map(Move::Step).chain(uses);
    let mut sequels: Vec<_> = moves.map(|chosen| after(&|next| _ = fly_unhindered(board, next, chosen))).collect();
    for (gear, way) in position.kit.aimed().flat_map(|gear| Direction::ALL.map(|way| (gear, way))) {
        for at in position.ground(board).with_gates(true).open_line(position.fly, way).take(gear.range()) {
            sequels.push(after(&|next| {
                next.predators.push(Predator { kind: Species::Spider, at });
                fly_unhindered(board, next, Move::Use(gear, way));
            }));
        }
    }
    if board.features().gates {
        let moves = position.moves(board).into_iter();
        sequels.extend(moves.map(|chosen| after(&|next| _ = Account::begin(board, next, chosen))));
    }
    sequels
}
