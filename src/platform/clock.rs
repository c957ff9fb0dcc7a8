//! The date, the time, and seeds that nobody chose.

use std::hash::{BuildHasher, RandomState};

use jiff::{Timestamp, Zoned, civil::Date};

/// The date where the player is.
pub fn today() -> Date {
    Zoned::now().date()
}

/// Milliseconds since the start of 1970.
pub fn now_in_milliseconds() -> u64 {
    Timestamp::now().as_millisecond().try_into().unwrap_or(0)
}

/// A seed that nobody chose. It is short, so that a player can copy it by hand.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
