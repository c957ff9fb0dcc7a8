//! The one source of chance.

use bevy::ecs::resource::Resource;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A portable generator. It is part of a game's state, so undo brings its rolls back.
///
/// Seeded games must never change, so every roll is made here from `next_u64` alone.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The dice for one attempt at the game with this seed. The first attempt is 0.
    pub fn new(seed: u64, attempt: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed_of_attempt(seed, attempt)))
    }

    /// A whole number below `bound`, each equally likely to within `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.roll()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.roll() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// One of `choices`, each equally likely. With none, nothing is rolled.
    pub fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        match choices.clone().count() {
            0 => None,
            count => choices.nth(self.below(count)),
        }
    }

    /// Puts `items` in any order, each equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// The seed whose first attempt has the rolls of this one.
pub(super) fn seed_of_attempt(seed: u64, attempt: u32) -> u64 {
    // Any large odd number keeps one seed's attempts away from its neighbours' first ones.
    const STRIDE: u64 = 0xD1B5_4A32_D192_ED03;
    seed.wrapping_add(STRIDE.wrapping_mul(attempt.into()))
}

/// A number that depends on `text` alone, the same on every machine (FNV-1a).
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// Sixteen hex digits that stand for some plain data.
pub fn id_of(data: &impl serde::Serialize) -> String {
    format!("{:016x}", fingerprint(&serde_json::to_string(data).expect("it is plain data")))
}
