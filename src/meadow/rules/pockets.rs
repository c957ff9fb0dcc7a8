//! The systems for Mosca's gear, and the moves that it gives her.

use bevy::ecs::prelude::*;

use super::{
    Happening, Meadow,
    flight::Move,
    gear::{Gear, Kit},
    ground::Ground,
};
use crate::{
    meadow::board::{Direction, Square},
    playthrough::Turn,
};

/// This turn's move, with any gear that it uses.
#[derive(Resource)]
pub(super) struct Chosen(pub Move);

impl Kit {
    /// The move that `chosen` comes to: a step uses the piece in hand.
    #[inline]
    pub fn equip(self, chosen: Move) -> Move {
        self.in_hand.map_or(chosen, |gear| Move::Use(gear, chosen.direction()))
    }

    /// What is left after a move.
    #[inline]
    pub fn after(self, chosen: Move) -> Self {
        chosen.gear().map_or(self, |gear| self.without(gear))
    }

    /// Whether a web would fail to hold her at the end of this move.
    #[inline]
    pub(super) fn slips_webs(self, chosen: Move) -> bool {
        self.has(Gear::Oil) || chosen.stills_predators()
    }

    /// Each different piece that is used with a direction.
    pub fn aimed(self) -> impl Iterator<Item = Gear> {
        let [left, right] = self.pockets;
        left.into_iter().chain(right.filter(|_| right != left)).filter(|gear| gear.is_aimed())
    }

    /// Each use of a piece that has somewhere to put her down.
    pub fn uses(self, ground: Ground, from: Square) -> impl Iterator<Item = Move> {
        self.aimed().flat_map(move |gear| {
            let lands = move |&way: &Direction| gear.landing(ground, from, way).is_some();
            Direction::ALL.into_iter().filter(lands).map(move |way| Move::Use(gear, way))
        })
    }
}

pub(super) fn use_gear(mut turn: ResMut<Turn<Meadow>>, mut chosen: ResMut<Chosen>, mut kit: Single<&mut Kit>) {
    chosen.0 = kit.equip(turn.action.into());
    if let Some(gear) = chosen.0.gear() {
        **kit = kit.without(gear);
        turn.tell(Happening::Used(gear));
    }
}

/// A run condition.
pub(super) fn uses_no_gear(chosen: Res<Chosen>) -> bool {
    chosen.0.gear().is_none()
}

/// A run condition: no bell has rung this turn.
pub(super) fn predators_may_move(chosen: Res<Chosen>) -> bool {
    !chosen.0.stills_predators()
}
