//! Finds a shortest solution to a cave by A* search, or proves that there is none.

use std::{cmp::Reverse, collections::BinaryHeap, rc::Rc, sync::atomic::AtomicBool};

use bevy::platform::collections::HashMap;
use serde::{Deserialize, Serialize};

use super::{
    file::{Cave, CaveFile, Item, Way, Weight},
    rules::{Action, Pocket, Pockets, Position, Treasure, obstacle::Arrangement},
};
use crate::{platform::Request, playthrough::Status};

/// The most steps that a search may take. A step is one position reached, or more in a cave of many treasures.
pub const BUDGET: usize = 3_000_000;
/// In a state, stands for a pocket where the other values stand for rooms.
const CARRIED: u8 = u8::MAX;
/// The distance between rooms that no exits join.
const FAR: u32 = 1 << 20;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Solvability {
    /// No solution is shorter than this one.
    Solved(Vec<Action>),
    /// There is no solution.
    Impossible,
    /// The budget ran out first.
    Unknown,
}

/// [`solve`], as a background job.
#[derive(Serialize, Deserialize)]
pub struct SolveCave {
    /// The cave.
    pub cave: CaveFile,
    /// Where to start.
    pub position: Position,
}

impl Request for SolveCave {
    type Answer = Solvability;
    type Cache = ();

    fn work(self, (): &mut (), _: &AtomicBool) -> Solvability {
        solve(&self.cave, &self.position)
    }
}

/// Solves `cave` from `position`.
pub fn solve(cave: &Cave, position: &Position) -> Solvability {
    if position.status == Status::Lost {
        return Solvability::Impossible;
    }
    let search = Search::new(cave, position);
    let places = search.movable.iter().map(|&index| position.treasures[index].room.map_or(CARRIED, |room| room as u8));
    let first: Rc<[u8]> = places.chain([position.explorer.room as u8]).collect();
    let mut frontier = BinaryHeap::from([(Reverse(search.least_turns(&first)), 0_u32, 0_usize)]);
    let mut fewest = HashMap::<Rc<[u8]>, u32>::from([(first.clone(), 0)]);
    let mut nodes = vec![Node { state: first, came_by: None }];
    let (mut treasures, mut spent) = (position.treasures.clone(), 0);

    // Of equally promising nodes, the one with most turns behind it goes first.
    while let Some((Reverse(estimate), turns, node)) = frontier.pop().filter(|best| best.0.0 < FAR) {
        if estimate == turns {
            return Solvability::Solved(actions(cave, position.explorer.pockets, &nodes, node));
        }
        let state = nodes[node].state.clone();
        search.each_move(&state, &mut treasures, |step, next| {
            spent += 1 + cave.treasures.len() / 16;
            if fewest.get(next).is_none_or(|&known| known > turns + 1) {
                let state: Rc<[u8]> = next.into();
                fewest.insert(state.clone(), turns + 1);
                frontier.push((Reverse(turns + 1 + search.least_turns(next)), turns + 1, nodes.len()));
                nodes.push(Node { state, came_by: Some((node as u32, step)) });
            }
        });
        if spent > BUDGET {
            return Solvability::Unknown;
        }
    }
    Solvability::Impossible
}

/// A state is the place of each movable treasure, and then the explorer's room.
struct Node {
    state: Rc<[u8]>,
    came_by: Option<(u32, Step)>,
}

/// An action that does not care which pocket is which.
#[derive(Clone, Copy)]
enum Step {
    Go(Way),
    Grab(u16),
    Drop(u16),
}

struct Search<'a> {
    cave: &'a Cave,
    /// The treasures that it could ever pay to move.
    movable: Vec<usize>,
    /// The fewest exits from one room to another, were there no obstacles.
    distances: Vec<Vec<u32>>,
}

impl<'a> Search<'a> {
    fn new(cave: &'a Cave, position: &Position) -> Self {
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
        Self { cave, movable: (0..cave.treasures.len()).filter(matters).collect(), distances }
    }

    /// No solution from `state` is shorter than this, which is 0 only if it is won.
    fn least_turns(&self, state: &[u8]) -> u32 {
        let (here, start) = (usize::from(state[self.movable.len()]), self.cave.start);
        let (mut longest_trip, mut grabs, mut carried) = (0, 0, 0);
        for (&index, &place) in self.movable.iter().zip(state).filter(|(index, _)| self.cave.treasures[**index].is_goal)
        {
            let trip = match usize::from(place) {
                _ if place == CARRIED => {
                    carried += 1;
                    self.distances[here][start]
                }
                room if room == start => 0,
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
    fn each_move(&self, state: &[u8], treasures: &mut [Treasure], mut visit: impl FnMut(Step, &[u8])) {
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

/// The way to `goal`, with each treasure in the pocket that the rules would give it.
fn actions(cave: &Cave, mut pockets: Pockets, nodes: &[Node], goal: usize) -> Vec<Action> {
    let trail = std::iter::successors(nodes[goal].came_by, |&(parent, _)| nodes[parent as usize].came_by);
    let steps: Vec<_> = trail.map(|(_, step)| step).collect();
    let act = |step| match step {
        Step::Go(way) => Some(Action::Go(way)),
        Step::Grab(index) => {
            pockets.set(pockets.admit(cave, index.into()).ok()?, Some(index.into()));
            Some(Action::Grab(index.into()))
        }
        Step::Drop(index) => {
            let pocket = Pocket::BOTH.into_iter().find(|&pocket| pockets.get(pocket) == Some(index.into()))?;
            pockets.set(pocket, None);
            Some(Action::Drop(pocket))
        }
    };
    steps.into_iter().rev().filter_map(act).collect()
}
