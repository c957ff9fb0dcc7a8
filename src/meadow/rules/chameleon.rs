//! Chameleons never move, and eat along their rows and columns.
//!
//! They come last in the moving order, so they strike after Mosca's move and after each whole round.

use std::iter::successors;

use bevy::ecs::prelude::*;

use super::{
    At, Happening, Meadow,
    current::CurrentGround,
    ground::Ground,
    habits::{Habits, Movement},
    position::Fate,
    roster::Roster,
};
use crate::{
    meadow::board::{Direction, Species, Square, Tile},
    playthrough::Turn,
};

pub(super) const HABITS: Habits = Habits {
    reach: 0,
    movement: Movement::Never,
    mark: |entity| _ = entity.insert(Chameleon),
    moving: None,
    eating: || chameleons_strike.into_configs(),
};

#[derive(Component)]
struct Chameleon;

impl<'a> Ground<'a> {
    /// The squares on which the chameleon on `from` would eat Mosca now.
    pub fn gaze(self, from: Square) -> impl Iterator<Item = Square> + use<'a> {
        Direction::ALL.into_iter().flat_map(move |way| self.gaze_along(from, way))
    }

    /// Those of them that lie one way, the nearest first.
    pub fn gaze_along(self, from: Square, way: Direction) -> impl Iterator<Item = Square> + use<'a> {
        self.open_line(from, way).take_while(move |&square| !self.has_predator(square))
    }

    /// The chameleons that only a predator could hide `square` from.
    pub fn chameleons_facing(self, square: Square) -> impl Iterator<Item = Square> + use<'a> {
        let end_of_line = move |way| self.board().beside(self.open_line(square, way).last().unwrap_or(square), way);
        let ways = Direction::ALL.into_iter().filter(move |&way| self.board().faces_a_chameleon(square, way));
        ways.filter_map(end_of_line).filter(move |&end| self.tile(end) == Tile::Lair(Species::Chameleon))
    }

    /// The first chameleon that would eat Mosca on `square` now.
    pub fn chameleon_watching(self, square: Square) -> Option<Square> {
        let is_unshielded = |&chameleon: &Square| !square.between(chameleon).any(|at| self.has_predator(at));
        self.chameleons_facing(square).filter(is_unshielded).min()
    }

    /// The squares after `from` in one direction, up to the first that is barred.
    pub fn open_line(self, from: Square, way: Direction) -> impl Iterator<Item = Square> + use<'a> {
        let next = move |&square: &Square| self.board().beside(square, way).filter(|&next| !self.is_barred(next));
        successors(next(&from), next)
    }
}

fn chameleons_strike(
    mut turn: ResMut<Turn<Meadow>>,
    mut fate: ResMut<Fate>,
    ground: Res<CurrentGround>,
    roster: Res<Roster>,
    chameleons: Query<&At, With<Chameleon>>,
) {
    let Some(square) = ground.view().chameleon_watching(ground.fly()) else { return };
    let is_there = |&(_, entity): &_| chameleons.get(entity).is_ok_and(|at| at.0 == square);
    if let Some(rank) = roster.predators.iter().position(is_there) {
        *fate = Fate::Eaten(rank);
        turn.tell(Happening::Struck(square));
        turn.tell(Happening::Eaten(rank));
    }
}
