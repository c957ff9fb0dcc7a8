//! The parts of the map that others look for.

use bevy::prelude::*;

/// The button for the planet with this place from the sun.
#[derive(Component)]
pub struct Port(pub usize);

/// The disc of the planet with this place from the sun.
#[derive(Component)]
pub struct Globe(pub usize);

/// The node under a planet's name, for the caller to fill.
#[derive(Component)]
pub struct PlanetNote(pub usize);

/// The player has chosen the planet with this place from the sun.
#[derive(Event, Clone)]
pub struct Picked(pub usize);

/// All that scrolls: the sun, the planets and the ships.
#[derive(Component)]
pub(super) struct Chart;
