//! What all predators' systems share: moving one at a time, and eating.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{
    At, Happening, Meadow,
    current::CurrentGround,
    fly::Fly,
    flytrap, gate,
    habits::{Habits, Movement},
    plate::Plates,
    position::Fate,
    roster::Roster,
};
use crate::{
    meadow::board::{Square, Tile},
    playthrough::{Dice, Turn},
};

/// The predators that have the component `P`, and all that they act on.
#[derive(SystemParam)]
pub(super) struct Predators<'w, 's, P: Component> {
    commands: Commands<'w, 's>,
    members: Query<'w, 's, &'static mut At, (With<P>, Without<Fly>)>,
    fly: Single<'w, 's, &'static At, With<Fly>>,
    plates: Plates<'w, 's>,
    roster: ResMut<'w, Roster>,
    ground: ResMut<'w, CurrentGround>,
    dice: ResMut<'w, Dice>,
    fate: ResMut<'w, Fate>,
    turn: ResMut<'w, Turn<Meadow>>,
}

impl<P: Component> Predators<'_, '_, P> {
    /// Moves the members one at a time, stopping at the first that can then eat Mosca.
    pub fn prowl(&mut self, habits: &Habits) {
        let mut rank = 0;
        while rank < self.roster.predators.len() {
            match self.step(rank, habits) {
                Some(to) if flytrap::snaps_on(self.ground.view(), to) => self.feed_to_flytrap(rank, to),
                Some(to) if self.ground.view().lets_eat(self.roster.predators[rank].0, to, self.fly.0) => return,
                _ => rank += 1,
            }
        }
    }

    /// Moves the predator with this rank, if it is a member and has somewhere to go, and says where to.
    fn step(&mut self, rank: usize, habits: &Habits) -> Option<Square> {
        let mut at = self.members.get_mut(self.roster.predators[rank].1).ok()?;
        let (ground, from) = (self.ground.view(), at.0);
        let to = match habits.movement {
            // The same choice as from its destinations, without listing the whole board.
            Movement::Anywhere => self.ground.pick_vacant(&mut self.dice)?,
            _ => {
                let destinations = habits.destinations(ground, from, self.fly.0, |square| ground.has_predator(square));
                self.dice.pick(destinations.iter().copied())?
            }
        };
        at.0 = to;
        self.ground.mark(from, None);
        self.ground.mark(to, Some(self.roster.predators[rank].0));
        self.turn.tell(Happening::Prowled(rank, to));

        let touched_a_plate = [from, to].into_iter().any(|square| self.ground.board.tile(square) == Tile::Plate);
        let gates_moved = touched_a_plate && self.plates.weigh(&mut self.ground, &mut self.turn);
        if !gates_moved {
            gate::shut_behind(from, &self.ground, &mut self.turn);
        }
        Some(to)
    }

    /// It leaves the roster and its square at once, since the next predator may move there.
    fn feed_to_flytrap(&mut self, rank: usize, square: Square) {
        let (kind, entity) = self.roster.predators.remove(rank);
        self.commands.entity(entity).despawn();
        let ground = &mut *self.ground;
        flytrap::spring(&ground.board, &mut ground.changes, square);
        ground.mark(square, None);
        self.turn.tell(Happening::Sprung(rank, kind, square));
    }

    /// Lets the first member that can eat Mosca do so.
    pub fn eat(&mut self) {
        let ground = self.ground.view();
        let can_eat =
            |&(kind, entity): &_| self.members.get(entity).is_ok_and(|at| ground.lets_eat(kind, at.0, self.fly.0));
        if let Some(rank) = self.roster.predators.iter().position(can_eat) {
            *self.fate = Fate::Eaten(rank);
            self.turn.tell(Happening::Eaten(rank));
        }
    }
}
