//! The systems for Mosca's gear, and the moves that it gives her.

use bevy::ecs::prelude::*;

use super::{
    At, Happening, Meadow,
    charm::Charm,
    current::CurrentGround,
    flight::{Flight, Move},
    fly::{Chosen, Fly},
    gear::{Gear, Handling, Kit},
    ground::Ground,
    roster::Roster,
    twists::Twists,
};
use crate::{
    meadow::board::{Direction, Square},
    playthrough::Turn,
};

/// For how many rounds the pepper and the decoy work.
const PEPPER_ROUNDS: u8 = 2;
const DECOY_ROUNDS: u8 = 3;

impl Twists {
    /// Sets going whatever a piece does to the predators. She used it on the square `from`.
    pub(super) fn cast(&mut self, gear: Gear, from: Square) {
        let longer = u8::from(self.has(Charm::Echo));
        match gear {
            Gear::Bell => self.spells.still(1 + longer),
            Gear::Pepper => self.spells.peppered = PEPPER_ROUNDS + longer,
            Gear::Decoy => self.spells.decoy = Some((from, DECOY_ROUNDS + longer)),
            _ => {}
        }
    }
}

impl Kit {
    /// The move that `chosen` comes to: a step uses the piece in hand.
    #[inline]
    pub fn equip(self, chosen: Move) -> Move {
        self.in_hand.map_or(chosen, |gear| Move::Use(gear, chosen.direction()))
    }

    /// Uses a piece up, or else the twin charm that keeps it for her.
    pub(super) fn spend(&mut self, gear: Gear, twists: &mut Twists) {
        if twists.has(Charm::Twin) && gear.is_light() {
            (self.in_hand, twists.charms) = (None, twists.charms.without(Charm::Twin));
        } else {
            *self = self.without(gear);
        }
    }

    /// Whether a web would fail to hold her at the end of this move.
    #[inline]
    pub(super) fn slips_webs(self, chosen: Move) -> bool {
        self.has(Gear::Oil) || chosen.gear() == Some(Gear::Bell)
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

/// The charm that makes the predators miss their round after this flight, if any does.
#[inline]
pub(super) fn stilling_charm(ground: Ground, chosen: Move, flight: Flight) -> Option<Charm> {
    ground.twists().charms.iter().find(|charm| match charm {
        Charm::Slippers => !flight.bumped && ground.is_sticky(flight.to),
        Charm::Kite => flight.was_carried,
        Charm::Cotton => chosen.gear().is_some_and(Gear::is_a_light_leap),
        _ => false,
    })
}

pub(super) fn use_gear(
    mut turn: ResMut<Turn<Meadow>>,
    mut chosen: ResMut<Chosen>,
    mut ground: ResMut<CurrentGround>,
    mut kit: Single<&mut Kit>,
) {
    chosen.0 = kit.equip(turn.action.into());
    if let Some(gear) = chosen.0.gear() {
        kit.spend(gear, &mut ground.twists);
        turn.tell(Happening::Used(gear));
    }
}

/// The mirror and the fan move a creature, and the jar takes it off the board.
pub(super) fn handle_creature(
    mut commands: Commands,
    mut turn: ResMut<Turn<Meadow>>,
    mut ground: ResMut<CurrentGround>,
    mut roster: ResMut<Roster>,
    chosen: Res<Chosen>,
    fly: Single<&Fly>,
    mut squares: Query<&mut At>,
) {
    let Some((target, handling)) = chosen.0.handling(ground.view(), fly.flight.from) else { return };
    let is_there = |&(_, entity): &_| squares.get(entity).is_ok_and(|at| at.0 == target);
    let Some(rank) = roster.predators.iter().position(is_there) else { return };
    let (kind, entity) = roster.predators[rank];
    ground.mark(target, None);
    match handling {
        Handling::Put(to) => {
            squares.get_mut(entity).into_iter().for_each(|mut at| at.0 = to);
            ground.mark(to, Some(kind));
            turn.tell(Happening::Displaced(rank, to));
        }
        Handling::Caught => {
            roster.predators.remove(rank);
            commands.entity(entity).despawn();
            turn.tell(Happening::Caught(rank, kind, target));
        }
    }
}

pub(super) fn cast_spells(
    mut turn: ResMut<Turn<Meadow>>,
    mut ground: ResMut<CurrentGround>,
    chosen: Res<Chosen>,
    fly: Single<&Fly>,
) {
    if let Some(charm) = stilling_charm(ground.view(), chosen.0, fly.flight) {
        ground.twists.spells.still(1);
        turn.tell(Happening::Charmed(charm));
    }
    chosen.0.gear().into_iter().for_each(|gear| ground.twists.cast(gear, fly.flight.from));
}

pub(super) fn wane_spells(mut ground: ResMut<CurrentGround>) {
    ground.twists.spells.wane();
}

/// A run condition.
pub(super) fn uses_no_gear(chosen: Res<Chosen>) -> bool {
    chosen.0.gear().is_none()
}

/// A run condition: nothing has stilled them.
pub(super) fn predators_may_move(ground: Res<CurrentGround>) -> bool {
    ground.twists.spells.stilled == 0
}
