//! Why a cave cannot be won. Most reasons show on its map, with no search.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::cave::{
    file::{Cave, Exit, Way, Weight},
    rules::{Pockets, Position},
};

/// Why there is no solution. A `goal` is a treasure's place in the file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeadEnd {
    /// The grue has eaten her.
    Eaten,
    /// A goal weighs more than she can carry.
    TooHeavy {
        /// Which.
        goal: usize,
    },
    /// She cannot get to the room where a goal lies.
    OutOfReach {
        /// Which.
        goal: usize,
        /// Where it lies.
        room: usize,
        /// What is in the way, unless no exits lead there at all.
        barrier: Option<Barrier>,
    },
    /// A goal cannot be carried from its room to the start.
    NoWayBack {
        /// Which.
        goal: usize,
        /// Where it is, or where she is shut in.
        room: usize,
        /// What is in the way, unless no exits lead back at all.
        barrier: Option<Barrier>,
    },
    /// Every order of moves has been tried, and none brings this goal back.
    Stranded {
        /// Which.
        goal: usize,
    },
    /// Each goal can be brought back, but not all of them.
    NotAllAtOnce,
}

/// An exit that will never let her through.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Barrier {
    /// The room that it leads from.
    pub room: usize,
    /// Its direction.
    pub way: Way,
    /// What shuts it.
    pub lack: Lack,
}

/// What an exit needs, and cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lack {
    /// Its key.
    Key,
    /// Enough weight on its plate.
    Weight,
    /// A light for the room beyond.
    Light,
    /// The strength to bear the goal.
    Strength,
}

impl DeadEnd {
    /// A reason that holds even if she could use at once all that she can ever reach.
    pub(super) fn on_the_map(cave: &Cave, position: &Position) -> Option<Self> {
        let (reach, here) = (Reach::new(cave, position), position.explorer.room);
        let is_shut_in = !reach.rooms[cave.start];
        let mut goals = (0..cave.treasures.len()).filter(|&index| cave.treasures[index].is_goal);
        goals.find_map(|goal| {
            let (lies_in, weight) = (position.treasures[goal].room, cave.treasures[goal].weight);
            let room = lies_in.unwrap_or(here);
            if room == cave.start {
                None
            } else if !can_be_lifted(cave, goal) {
                Some(Self::TooHeavy { goal })
            } else if is_shut_in {
                Some(Self::NoWayBack { goal, room: here, barrier: reach.barrier(here, cave.start, Weight::ZERO) })
            } else if !reach.rooms[room] {
                Some(Self::OutOfReach { goal, room, barrier: reach.barrier(here, room, Weight::ZERO) })
            } else if !reach.flood(room, weight)[cave.start] {
                Some(Self::NoWayBack { goal, room, barrier: reach.barrier(room, cave.start, weight) })
            } else {
                None
            }
        })
    }
}

/// All that the explorer could ever get to, and perhaps more.
struct Reach<'a> {
    cave: &'a Cave,
    rooms: Vec<bool>,
    /// For each exit of each room, what it lacks though she brings all that she can.
    lacks: Vec<Vec<Option<Lack>>>,
}

impl<'a> Reach<'a> {
    fn new(cave: &'a Cave, position: &Position) -> Self {
        let mut reach = Self { cave, rooms: vec![false; cave.rooms.len()], lacks: Vec::new() };
        // What new rooms hold may open more exits.
        loop {
            let means = Means::new(cave, position, &reach.rooms);
            reach.lacks =
                cave.rooms.iter().map(|room| room.exits.iter().map(|exit| means.lack(exit)).collect()).collect();
            let rooms = reach.flood(position.explorer.room, Weight::ZERO);
            if rooms == reach.rooms {
                return reach;
            }
            reach.rooms = rooms;
        }
    }

    /// The exits of `room`, and what each lacks for whoever carries `load`.
    fn exits(&self, room: usize, load: Weight) -> impl Iterator<Item = (&Exit, Option<Lack>)> {
        let exits = self.cave.rooms[room].exits.iter().zip(&self.lacks[room]);
        exits.map(move |(exit, lack)| (exit, lack.or(exit.frail.filter(|&most| load > most).map(|_| Lack::Strength))))
    }

    /// The rooms that `load` can be carried to.
    fn flood(&self, from: usize, load: Weight) -> Vec<bool> {
        let (mut reached, mut waiting) = (vec![false; self.rooms.len()], vec![from]);
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut reached[room], true) {
                waiting.extend(self.exits(room, load).filter(|(_, lack)| lack.is_none()).map(|(exit, _)| exit.to));
            }
        }
        reached
    }

    /// The first exit that is shut on a way between two rooms, if any way joins them.
    fn barrier(&self, from: usize, to: usize, load: Weight) -> Option<Barrier> {
        let mut is_seen = self.flood(from, load);
        let shut_exits = |room| {
            self.exits(room, load)
                .filter_map(move |(exit, lack)| Some((exit.to, Barrier { room, way: exit.way, lack: lack? })))
        };
        let mut waiting: Vec<_> = (0..is_seen.len()).filter(|&room| is_seen[room]).flat_map(shut_exits).collect();
        while let Some((room, barrier)) = waiting.pop() {
            if room == to {
                return Some(barrier);
            }
            if !std::mem::replace(&mut is_seen[room], true) {
                waiting.extend(self.cave.rooms[room].exits.iter().map(|exit| (exit.to, barrier)));
            }
        }
        None
    }
}

/// What she has to open exits with, once she has been through some rooms.
struct Means<'a> {
    cave: &'a Cave,
    keys: BTreeSet<&'a str>,
    /// For each room, whether a light is there or can be brought.
    is_lit: Vec<bool>,
    /// For each room, the most that can lie there.
    weights: Vec<Weight>,
}

impl<'a> Means<'a> {
    fn new(cave: &'a Cave, position: &Position, reached: &[bool]) -> Self {
        let (mut is_lit, mut weights) = (vec![false; reached.len()], vec![Weight::ZERO; reached.len()]);
        let (mut keys, mut has_a_light, mut portable) = (BTreeSet::new(), false, Weight::ZERO);
        for (index, item) in cave.treasures.iter().enumerate() {
            match position.treasures[index].room {
                Some(room) if !(reached[room] && can_be_lifted(cave, index)) => {
                    is_lit[room] |= item.light;
                    weights[room] = weights[room] + item.weight;
                }
                _ => {
                    keys.insert(item.name.key());
                    has_a_light |= item.light;
                    portable = portable + item.weight;
                }
            }
        }
        for room in 0..reached.len() {
            is_lit[room] |= has_a_light;
            weights[room] = weights[room] + if reached[room] { portable } else { Weight::ZERO };
        }
        Self { cave, keys, is_lit, weights }
    }

    fn lack(&self, exit: &Exit) -> Option<Lack> {
        if exit.locked.as_ref().is_some_and(|key| !self.keys.contains(key.key())) {
            Some(Lack::Key)
        } else if exit.plate.is_some_and(|room| Some(self.weights[room]) < self.cave.rooms[room].plate) {
            Some(Lack::Weight)
        } else {
            (self.cave.rooms[exit.to].dark && !self.is_lit[exit.to]).then_some(Lack::Light)
        }
    }
}

fn can_be_lifted(cave: &Cave, treasure: usize) -> bool {
    Pockets::default().admit(cave, treasure).is_ok()
}
