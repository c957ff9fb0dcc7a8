//! The boards that races are drawn from, in `assets/race/`. A seed picks by line, so no line may change.

mod entry;
pub mod make;
mod mirror;
mod shelf;

pub use entry::{Entry, Prospect, Style};
pub use shelf::Shelf;
