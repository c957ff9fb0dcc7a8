//! The odds, hints and review of a game, all from imagined games, and new solar systems.

mod adviser;
mod draw;
mod errand;
mod moment;
mod pilot;
pub mod review;
pub mod study;
mod trials;

pub use adviser::{Adviser, Outlook};
pub use draw::draw_system;
pub use errand::Errand;
pub use moment::Moment;
