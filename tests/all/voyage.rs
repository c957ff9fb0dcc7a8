//! The Voyage: its boards, its locks and screens, and the whole of it played through.

mod boards;
mod endings;
mod lessons;
mod migration;
mod opening;
mod progress;
mod screens;
pub mod traveller;
mod whole;
