//! The four obstacles. Each is a question that the solver asks too, and a system that acts on it.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Action, CaveEntities, Explorer, GameStatus, Grue, Happening, Pockets, Refusal, Treasure};
use crate::{
    cave::file::{Cave, Exit, Way, Weight},
    playthrough::{Status, Turn},
};

/// Where every treasure is, as far as an obstacle cares.
#[derive(Clone, Copy)]
pub struct Arrangement<'a> {
    /// The cave.
    pub cave: &'a Cave,
    /// What is carried.
    pub pockets: Pockets,
    /// Where the rest lies, in the order of the file.
    pub treasures: &'a [Treasure],
}

impl Arrangement<'_> {
    /// Whether the exit needs a treasure that is not carried.
    pub fn is_locked(self, exit: &Exit) -> bool {
        exit.locked.as_ref().is_some_and(|key| self.pockets.items(self.cave).all(|item| item.name != *key))
    }

    /// Whether the exit cannot bear what is carried.
    pub fn is_overloaded(self, exit: &Exit) -> bool {
        exit.frail.is_some_and(|most| self.pockets.weight(self.cave) > most)
    }

    /// Whether the exit waits on a plate with too little on it.
    pub fn is_unpressed(self, exit: &Exit) -> bool {
        exit.plate.is_some_and(|room| Some(self.weight_in(room)) < self.cave.rooms[room].plate)
    }

    /// Whether the grue would eat whoever entered the room.
    pub fn is_dark(self, room: usize) -> bool {
        self.cave.rooms[room].dark && !self.pockets.items(self.cave).chain(self.lying_in(room)).any(|item| item.light)
    }

    /// Whether an exit can be taken, whatever waits beyond it.
    pub fn is_open(self, exit: &Exit) -> bool {
        !(self.is_locked(exit) || self.is_unpressed(exit) || self.is_overloaded(exit))
    }

    /// Whether an exit can be taken, and lived through.
    pub fn is_passable(self, exit: &Exit) -> bool {
        self.is_open(exit) && !self.is_dark(exit.to)
    }

    /// All that lies in a room. What is carried does not count.
    pub fn weight_in(self, room: usize) -> Weight {
        self.lying_in(room).map(|item| item.weight).sum()
    }

    fn lying_in(&self, room: usize) -> impl Iterator<Item = &crate::cave::file::Item> {
        self.cave
            .treasures
            .iter()
            .zip(self.treasures)
            .filter(move |(_, treasure)| treasure.room == Some(room))
            .map(|(item, _)| item)
    }
}

impl super::Position {
    /// This position, for asking about obstacles.
    pub fn arrangement<'a>(&'a self, cave: &'a Cave) -> Arrangement<'a> {
        Arrangement { cave, pockets: self.explorer.pockets, treasures: &self.treasures }
    }
}

/// The explorer at an exit.
#[derive(SystemParam)]
pub(super) struct AtExit<'w, 's> {
    turn: ResMut<'w, Turn<Grue>>,
    entities: Res<'w, CaveEntities>,
    explorer: Single<'w, 's, &'static Explorer>,
    treasures: Query<'w, 's, &'static Treasure>,
}

impl AtExit<'_, '_> {
    fn ask(&self, question: impl FnOnce(Arrangement) -> bool) -> bool {
        let treasures: Vec<_> = self.treasures.iter_many(&self.entities.treasures).copied().collect();
        question(Arrangement { cave: &self.entities.cave, pockets: self.explorer.pockets, treasures: &treasures })
    }

    /// Refuses this turn's `go` if its exit is `barred`.
    fn bar(&mut self, barred: impl FnOnce(Arrangement, &Exit) -> bool, refusal: fn(Way) -> Refusal) {
        let Action::Go(way) = self.turn.action else { return };
        if self.entities.cave.rooms[self.explorer.room]
            .exit(way)
            .is_some_and(|exit| self.ask(|things| barred(things, exit)))
        {
            self.turn.refuse(refusal(way));
        }
    }
}

pub(super) fn bar_locked_exit(mut at_exit: AtExit) {
    at_exit.bar(|things, exit| things.is_locked(exit), Refusal::Locked);
}

pub(super) fn bar_unpressed_exit(mut at_exit: AtExit) {
    at_exit.bar(|things, exit| things.is_unpressed(exit), Refusal::Unpressed);
}

pub(super) fn bar_frail_exit(mut at_exit: AtExit) {
    at_exit.bar(|things, exit| things.is_overloaded(exit), Refusal::Frail);
}

pub(super) fn warn_of_the_dark(mut at_exit: AtExit) {
    if !at_exit.turn.insisting {
        at_exit.bar(|things, exit| things.is_dark(exit.to), Refusal::Dark);
    }
}

pub(super) fn grue_eats(mut at_exit: AtExit, mut status: ResMut<GameStatus>) {
    if at_exit.ask(|things| things.is_dark(at_exit.explorer.room)) {
        status.0 = Status::Lost;
        at_exit.turn.tell(Happening::Eaten);
    }
}
