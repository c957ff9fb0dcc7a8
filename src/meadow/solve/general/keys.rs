//! Short names for positions, so that millions can be hashed and kept.

use std::hash::Hash;

use bevy::platform::collections::HashMap;

use crate::meadow::rules::{Position, Predator};

/// A position in eight bytes: a number for its list of predators, and one for all the rest.
///
/// Either half has far fewer values than there are positions. Neither is taken apart, so a predator may
/// leave and a position may gain a field with no change here.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PositionKey {
    predators: u32,
    rest: u32,
}

/// Hands out [`PositionKey`]s, and turns them back into positions.
#[derive(Default)]
pub(super) struct Keys {
    predators: Numbering<Vec<Predator>>,
    /// Positions without their predators.
    rests: Numbering<Position>,
}

impl Keys {
    /// The key of a position, which is made if need be.
    pub fn make(&mut self, position: &Position) -> PositionKey {
        PositionKey {
            predators: self.predators.number(&position.predators),
            rest: self.rests.number(&position.with_predators(Vec::new())),
        }
    }

    /// The key of a position, if both of its halves have been met.
    pub fn find(&self, position: &Position) -> Option<PositionKey> {
        Some(PositionKey {
            predators: self.predators.find(&position.predators)?,
            rest: self.rests.find(&position.with_predators(Vec::new()))?,
        })
    }

    pub fn position(&self, key: PositionKey) -> Position {
        self.rests.get(key.rest).with_predators(self.predators.get(key.predators).clone())
    }

    /// How many lists of predators have been met.
    pub fn predator_lists(&self) -> usize {
        self.predators.len()
    }
}

/// Numbers things from 0, in the order that they are first met.
pub(super) struct Numbering<T> {
    numbers: HashMap<T, u32>,
    things: Vec<T>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { numbers: HashMap::default(), things: Vec::new() }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    /// A thing's number. One that has none gets the next.
    pub fn number(&mut self, thing: &T) -> u32 {
        if let Some(number) = self.find(thing) {
            return number;
        }
        let number = self.things.len() as u32;
        self.numbers.insert(thing.clone(), number);
        self.things.push(thing.clone());
        number
    }

    pub fn find(&self, thing: &T) -> Option<u32> {
        self.numbers.get(thing).copied()
    }

    pub fn get(&self, number: u32) -> &T {
        &self.things[number as usize]
    }

    pub fn len(&self) -> usize {
        self.things.len()
    }
}
