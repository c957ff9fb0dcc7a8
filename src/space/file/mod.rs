//! Reads solar system files and ship files.

mod cells;
mod heading;
mod number;
mod planets;
mod row;
pub mod ship;
pub mod system;

pub use ship::{Ship, ShipFile};
pub use system::{SolarSystem, SystemFile};
