//! What flytraps, chameleons, pebbles, plates and gates do to each of Mosca's states, as masks over its sheet.
//!
//! A pebble moves only when she does, so it belongs to her state, and is a square that no predator can be on. The rest
//! depend on where the predators are. The rules are asked which placements matter, and none is written again here.

use std::sync::atomic::AtomicBool;

use bevy::platform::collections::HashMap;

use super::placements::{Mask, Placements};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Changes, Flight, Position, Predator},
    solve::{go_on, numbering::Numbering, routes::Routes},
};

/// The things of one board.
pub(super) struct Things {
    masks: Numbering<Mask>,
    /// By the number of Mosca's state.
    pub surroundings: Vec<Surroundings>,
}

/// How the things stand in one of her states. Each mask is given by its number.
#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings {
    /// The placements that cannot be, since one is on a pebble or a spider is in water.
    pub barred: u32,
    /// Those in which a chameleon or a flytrap eats her, if any.
    pub perilous: Option<u32>,
    /// Whether a pebble holds the gates open.
    pub are_gates_held: bool,
    /// Where each step leads.
    pub forks: [Fork; 4],
}

/// A step that a predator can hinder, by standing behind a pebble, or allow, by opening a gate.
#[derive(Clone, Copy, Default)]
pub(super) struct Fork {
    /// The state that it leads to if no predator has a say.
    pub usual: u32,
    /// The placements in which one has.
    pub swayed: u32,
    /// The state that it leads to in those.
    pub otherwise: u32,
}

impl Things {
    /// Asks the rules about every state of `routes`, unless cancelled.
    pub fn new(board: &Board, routes: &Routes, predators: &Placements, cancel: &AtomicBool) -> Option<Self> {
        let plates = board.find(Tile::Plate).collect();
        let (masks, barred, perilous, swayed) = Default::default();
        let mut survey = Survey { board, routes, predators, plates, masks, barred, perilous, swayed };
        let mut surroundings = vec![Surroundings::default(); routes.states.len()];
        for (state, position) in routes.positions(&Position::opening(board)) {
            go_on(cancel)?;
            surroundings[state] = survey.surroundings(state, position.with_predators(predators.fixed.clone()))?;
        }
        Some(Self { masks: survey.masks, surroundings })
    }

    #[inline(always)]
    pub fn mask(&self, number: u32) -> &Mask {
        self.masks.get(number)
    }
}

/// The work of [`Things::new`]. Many states share a mask, so each is kept under all that it depends on.
struct Survey<'a> {
    board: &'a Board,
    routes: &'a Routes,
    predators: &'a Placements,
    plates: Vec<Square>,
    masks: Numbering<Mask>,
    barred: HashMap<Changes, u32>,
    perilous: HashMap<(Square, Changes), u32>,
    swayed: HashMap<Vec<Square>, u32>,
}

impl Survey<'_> {
    /// `position` is the state's, with only the predators that never move.
    fn surroundings(&mut self, state: usize, position: Position) -> Option<Surroundings> {
        let (ground, predators) = (position.ground(self.board), self.predators);
        let barred = *self.barred.entry(position.changes.clone()).or_insert_with(|| {
            self.masks.number(&predators.mask(|predator| !predator.could_stand_on(ground.with_gates(true))))
        });
        let mut forks = [Fork::default(); 4];
        for way in Direction::ALL {
            forks[way as usize] = self.fork(state, &position, way)?;
        }
        let are_gates_held = ground.is_any_plate_pressed();
        Some(Surroundings { barred, perilous: self.perilous(&position), are_gates_held, forks })
    }

    fn perilous(&mut self, position: &Position) -> Option<u32> {
        let (board, fly, ground) = (self.board, position.fly, position.ground(self.board).with_gates(true));
        if ground.tile(fly) != Tile::Flytrap && ground.chameleons_facing(fly).next().is_none() {
            return None;
        }
        let is_eaten = |placed: &Position| {
            let ground = placed.ground(board);
            ground.tile(fly) == Tile::Flytrap || ground.chameleon_watching(fly).is_some()
        };
        let mask = || self.masks.number(&self.predators.mask_of_positions(board, position, is_eaten));
        Some(*self.perilous.entry((fly, position.changes.clone())).or_insert_with(mask))
    }

    fn fork(&mut self, state: usize, position: &Position, way: Direction) -> Option<Fork> {
        let (board, state) = (self.board, &self.routes.states[state]);
        let empty = position.with_predators(Vec::new());
        let unhindered = Flight::over(empty.ground(board).with_gates(true), position.fly, way.into());
        let leads_to = |flight: Flight| match flight == unhindered || state.stuck {
            true => Some(state.next[way as usize]),
            false => self.routes.number_of(&Position { fly: flight.to, ..empty.clone() }),
        };
        let usual = position.flight(board, way);
        let (mut swaying, mut otherwise) = (Vec::new(), usual);
        let is_in_doubt = matches!(empty.ground(board).tile(unhindered.to), Tile::Pebble | Tile::Gate);
        if let Some(kind) = self.predators.any_mover().filter(|_| is_in_doubt) {
            let ahead = [unhindered.to].into_iter().chain(board.beside(unhindered.to, way));
            for at in ahead.chain(self.plates.iter().copied()) {
                let mut probe = position.clone();
                probe.predators.push(Predator { kind, at });
                if probe.flight(board, way) != usual {
                    otherwise = probe.flight(board, way);
                    swaying.push(at);
                }
            }
        }
        let (usual, otherwise) = (leads_to(usual)?, leads_to(otherwise)?);
        let mask = |squares: &Vec<_>| self.masks.number(&self.predators.mask(|one| squares.contains(&one.at)));
        Some(Fork { usual, swayed: *self.swayed.entry(swaying).or_insert_with_key(mask), otherwise })
    }
}
