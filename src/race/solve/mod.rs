//! The chance of winning a race, its hints, and its review.
//!
//! The planner values the map, by estimates of its boards. Those values are the stakes for which the board that she is
//! on is then solved exactly. So a board's chances are exact, and the race's are an estimate.

mod adviser;
mod itinerary;
mod planner;
mod review;
mod scout;

pub use adviser::{Adviser, Appraisal, Choice};
pub use planner::duel;
pub use scout::Scout;
