//! What the search needs of the rules: the moves from a state, and how far it is from a win.

use crate::cave::{
    file::{Cave, Item, Way, Weight},
    rules::{Pocket, Pockets, Position, Treasure, obstacle::Arrangement},
};

/// In a state, stands for a pocket where the other values stand for rooms.
const CARRIED: u8 = u8::MAX;
/// The distance between rooms that no exits join.
pub(super) const FAR: u32 = 1 << 20;

/// An action that does not care which pocket is which.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Go(Way),
    Grab(u16),
    Drop(u16),
}

/// What a search must do with the goals.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quest {
    /// Get them all into the start room, which wins the cave.
    Gather,
    /// Stand in the start room with them in her pockets.
    Carry,
}

/// The moves of a cave. A state is the place of each movable treasure, and then the explorer's room.
pub(super) struct Moves<'a> {
    cave: &'a Cave,
    quest: Quest,
    /// The treasures that it could ever pay to move.
    movable: Vec<usize>,
    /// The fewest exits from one room to another, were there no obstacles.
    distances: Vec<Vec<u32>>,
}

impl<'a> Moves<'a> {
    pub fn new(cave: &'a Cave, position: &Position, quest: Quest) -> Self {
        let exits = || cave.rooms.iter().flat_map(|room| &room.exits);
        let (has_plates, has_dark) =
            (exits().any(|exit| exit.plate.is_some()), cave.rooms.iter().any(|room| room.dark));
        let is_useful = |item: &Item| {
            let is_key = exits().any(|exit| exit.locked.as_ref() == Some(&item.name));
            item.is_goal || is_key || item.light && has_dark || has_plates && item.weight > Weight::ZERO
        };
        let matters = |&index: &usize| is_useful(&cave.treasures[index]) || position.treasures[index].room.is_none();
        let distances_from = |from: usize| {
            let (mut distances, mut queue) =
                (vec![FAR; cave.rooms.len()], std::collections::VecDeque::from([(from, 0)]));
            while let Some((room, distance)) = queue.pop_front() {
                if distances[room] == FAR {
                    distances[room] = distance;
                    queue.extend(cave.rooms[room].exits.iter().map(|exit| (exit.to, distance + 1)));
                }
            }
            distances
        };
        let distances = (0..cave.rooms.len()).map(distances_from).collect();
        Self { cave, quest, movable: (0..cave.treasures.len()).filter(matters).collect(), distances }
    }

    /// The state that `position` is in.
    pub fn state_of(&self, position: &Position) -> Vec<u8> {
        let places =
            self.movable.iter().map(|&index| position.treasures[index].room.map_or(CARRIED, |room| room as u8));
        places.chain([position.explorer.room as u8]).collect()
    }

    /// The treasures that are in the start room in `state`, carried or dropped.
    pub fn at_home(&self, state: &[u8]) -> impl Iterator<Item = usize> {
        let here = state[self.movable.len()];
        let is_home = move |place: u8| usize::from(if place == CARRIED { here } else { place }) == self.cave.start;
        self.movable.iter().zip(state).filter(move |(_, place)| is_home(**place)).map(|(&index, _)| index)
    }

    /// No solution from `state` is shorter than this, which is 0 only if it is won.
    pub fn least_turns(&self, state: &[u8]) -> u32 {
        let (here, start) = (usize::from(state[self.movable.len()]), self.cave.start);
        let mut longest_trip = if self.quest == Quest::Carry { self.distances[here][start] } else { 0 };
        let (mut grabs, mut carried) = (0, 0);
        for (&index, &place) in self.movable.iter().zip(state).filter(|(index, _)| self.cave.treasures[**index].is_goal)
        {
            let trip = match usize::from(place) {
                _ if place == CARRIED => {
                    carried += 1;
                    self.distances[here][start]
                }
                room if room == start && self.quest == Quest::Gather => 0,
                _ if Pockets::default().admit(self.cave, index).is_err() => FAR,
                room => {
                    grabs += 1;
                    self.distances[here][room] + self.distances[room][start]
                }
            };
            longest_trip = longest_trip.max(trip);
        }
        let drops = u32::saturating_sub(grabs + carried, 2);
        longest_trip + grabs + drops
    }

    /// Shows `visit` each move that can be lived through, with the state after it. `treasures` is scratch space.
    pub fn each_move(&self, state: &[u8], treasures: &mut [Treasure], mut visit: impl FnMut(Step, &[u8])) {
        let (cave, last) = (self.cave, self.movable.len());
        let (mut pockets, mut free) = (Pockets::default(), Pocket::BOTH.into_iter());
        for (&index, &place) in self.movable.iter().zip(state) {
            treasures[index].room = (place != CARRIED).then_some(place.into());
            if let Some(pocket) = (place == CARRIED).then(|| free.next()).flatten() {
                pockets.set(pocket, Some(index));
            }
        }
        let mut next = state.to_vec();
        let mut try_with = |slot: usize, place: u8, step| {
            next[slot] = place;
            visit(step, &next);
            next[slot] = state[slot];
        };
        let things = Arrangement { cave, pockets, treasures };
        for exit in cave.rooms[usize::from(state[last])].exits.iter().filter(|exit| things.is_passable(exit)) {
            try_with(last, exit.to as u8, Step::Go(exit.way));
        }
        for (slot, &index) in self.movable.iter().enumerate() {
            // Of twins that lie together, only the first need be tried. It is the one that `grab` takes.
            let is_twin = |other: usize| {
                state[other] == state[slot] && cave.treasures[self.movable[other]].is_twin_of(&cave.treasures[index])
            };
            if state[slot] == CARRIED {
                try_with(slot, state[last], Step::Drop(index as u16));
            } else if state[slot] == state[last] && pockets.admit(cave, index).is_ok() && !(0..slot).any(is_twin) {
                try_with(slot, CARRIED, Step::Grab(index as u16));
            }
        }
    }
}
