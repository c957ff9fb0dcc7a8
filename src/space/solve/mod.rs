//! The odds, hints and review of a game, all from imagined games, and new solar systems.

mod adviser;
mod draw;
mod edge;
mod moment;
mod pilot;
mod review;
mod trials;

pub use adviser::{Adviser, Outlook};
pub use draw::{draw_system, seed_of, syllables};
pub use moment::Moment;
pub use pilot::Errand;
