//! The general solver. It knows nothing of the rules but their account, so it solves whatever they allow.
//!
//! It plays every move and every roll from an opening position, and numbers what it meets by hashing.
//! All of its answers then come from that graph alone.

mod certainty;
mod explore;
mod graph;
mod keys;
mod spread;
mod timed;
mod untimed;
mod wager;

pub(super) use certainty::{Certainty, certainty};
pub use timed::{Outlook, TimedSolution};
pub(super) use untimed::GeneralSolution;
pub use wager::{Stakes, Wager};
