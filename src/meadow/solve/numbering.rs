//! Small numbers for large things.

use std::hash::Hash;

use bevy::platform::collections::HashMap;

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
