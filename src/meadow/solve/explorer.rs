//! Finds which positions can come about, so that the solver sweeps no others.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    graph::{Axis, Graph, Node, count_ways},
    routes::HOME,
};
use crate::meadow::{
    board::{Board, Square},
    rules::{Predator, Range},
};

/// Finds the nodes, by playing forward from the opening.
pub(super) struct Explorer<'a> {
    graph: &'a Graph,
    board: &'a Board,
    /// By placement and axis: the predator's slot, and a bit for each way that no other predator blocks.
    seats: Vec<(u16, u8)>,
    /// By Mosca's square, axis and slot. A square that she cannot reach, or live on, has no axes.
    habits: Vec<Option<Vec<Vec<Habit>>>>,
}

/// What a predator does in one slot, with Mosca on one square. Ways are bits.
#[derive(Clone, Copy)]
struct Habit {
    allowed: u8,
    lethal: u8,
    eats_now: bool,
}

impl<'a> Explorer<'a> {
    pub fn new(graph: &'a Graph, board: &'a Board) -> Self {
        let (mut blocked, mut visited) = (vec![false; board.tiles().len()], vec![false; board.tiles().len()]);
        graph.fixed.iter().for_each(|fixed| blocked[board.index(fixed.at)] = true);
        graph.routes.spots.iter().for_each(|spot| visited[board.index(spot.square)] = true);
        let habit = |axis: &Axis, slot: usize, fly| {
            let (habits, from) = (axis.predator.kind.habits(), axis.squares[slot]);
            let allowed = match habits.range {
                Range::Beside(may_go) => ways(axis.targets[slot], |to| {
                    to != from && !blocked[board.index(to)] && may_go(board, from, to, fly)
                }),
                Range::Anywhere => 0,
            };
            Habit {
                allowed,
                lethal: ways(axis.targets[slot], |to| (habits.eats)(to, fly)),
                eats_now: (habits.eats)(from, fly),
            }
        };
        let table = |fly| {
            let slots = |axis: &Axis| (0..axis.squares.len()).map(|slot| habit(axis, slot, fly)).collect();
            let is_liveable = visited[board.index(fly)] && !graph.fixed.iter().any(|fixed| fixed.eats(fly));
            is_liveable.then(|| graph.axes.iter().map(slots).collect())
        };
        let mut seats = Vec::with_capacity(graph.placements * graph.axes.len());
        let mut taken = Vec::new();
        for placement in 0..graph.placements as u32 {
            taken.clear();
            taken.extend(graph.axes.iter().map(|axis| axis.squares[axis.slot(placement)]));
            let seat = |axis: &Axis| {
                (axis.slot(placement) as u16, ways(axis.targets[axis.slot(placement)], |to| !taken.contains(&to)))
            };
            seats.extend(graph.axes.iter().map(seat));
        }
        Self { graph, board, seats, habits: board.squares().map(table).collect() }
    }

    fn habits(&self, spot: usize) -> Option<&[Vec<Habit>]> {
        self.habits[self.board.index(self.graph.routes.spots[spot].square)].as_deref()
    }

    fn seats(&self, placement: u32) -> &[(u16, u8)] {
        &self.seats[placement as usize * self.graph.axes.len()..][..self.graph.axes.len()]
    }

    #[inline]
    fn node(&self, habits: &[Vec<Habit>], stage: usize, placement: u32) -> Node {
        let Some(&(slot, unblocked)) = self.seats(placement).get(stage) else {
            return Node { placement, ..Node::default() };
        };
        let habit = habits[stage][usize::from(slot)];
        let free = habit.allowed & unblocked;
        Node { placement, slot, harmless: free & !habit.lethal, options: count_ways(free) }
    }

    #[inline]
    fn is_safe(&self, spot: usize, placement: u32) -> bool {
        let eats = |(slots, seat): (&Vec<Habit>, &(u16, u8))| slots[usize::from(seat.0)].eats_now;
        self.habits(spot).is_some_and(|habits| !habits.iter().zip(self.seats(placement)).any(eats))
    }

    /// A bit for each node that comes about.
    pub fn explore(&self, opening: u32, cancel: &AtomicBool) -> Option<Vec<u64>> {
        let Graph { routes, axes, placements, .. } = self.graph;
        let bit = |spot: usize, stage: usize, placement: u32| {
            (spot * (axes.len() + 1) + stage) * placements.next_multiple_of(64) + placement as usize
        };
        let mut reached = vec![0_u64; bit(routes.spots.len(), 0, 0) / 64];
        let mut unexplored = vec![(0_u32, axes.len() as u32, opening)];
        // Two of a bird's perches lead, between them, to all of the others.
        let mut take_offs = std::collections::HashMap::<usize, u8>::new();
        while let Some((spot, stage, placement)) = unexplored.pop() {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            let (spot, stage) = (spot as usize, stage as usize);
            let mut reach = |spot: usize, stage: usize, placement: u32| {
                let bit = bit(spot, stage, placement);
                if reached[bit / 64] & 1 << (bit % 64) == 0 && (stage > 0 || self.is_safe(spot, placement)) {
                    reached[bit / 64] |= 1 << (bit % 64);
                    unexplored.push((spot as u32, stage as u32, placement));
                }
            };
            match axes.get(stage) {
                None => routes.spots[spot]
                    .next
                    .into_iter()
                    .filter(|&next| next != HOME)
                    .for_each(|next| reach(next as usize, 0, placement)),
                Some(axis) if axis.predator.flies() => {
                    let line = bit(spot, stage, placement - axis.slot(placement) as u32 * axis.stride);
                    let seen = take_offs.entry(line).or_default();
                    *seen = seen.saturating_add(1);
                    let harmless = |at| !Predator { at, ..axis.predator }.eats(routes.spots[spot].square);
                    let perches = (*seen <= 2).then(|| self.graph.perches(stage, placement)).into_iter().flatten();
                    perches
                        .filter(|&(at, to)| to != placement && harmless(at))
                        .for_each(|(_, to)| reach(spot, stage + 1, to));
                }
                Some(axis) => {
                    let node = self.node(self.habits(spot)?, stage, placement);
                    let steps = axis.steps[usize::from(node.slot)].into_iter().enumerate();
                    let steps = steps.filter(|(way, _)| node.harmless >> way & 1 == 1).map(|(_, step)| step);
                    steps
                        .chain((node.options == 0).then_some(0))
                        .for_each(|step| reach(spot, stage + 1, placement.wrapping_add(step)));
                }
            }
        }
        Some(reached)
    }

    /// The nodes that `reached` has bits for, and where each spot's each stage begins among them.
    pub fn list(&self, reached: &[u64]) -> (Vec<Node>, Vec<u32>) {
        let (stages, words) = (self.graph.axes.len() + 1, self.graph.placements.div_ceil(64));
        let mut nodes = Vec::with_capacity(reached.iter().map(|word| word.count_ones() as usize).sum());
        let mut starts = vec![0];
        for (list, bits) in reached.chunks(words).enumerate() {
            let habits = self.habits(list / stages).unwrap_or_default();
            for (first, mut word) in (0..).step_by(64).zip(bits.iter().copied()) {
                while word != 0 {
                    nodes.push(self.node(habits, list % stages, first + word.trailing_zeros()));
                    word &= word - 1;
                }
            }
            starts.push(nodes.len() as u32);
        }
        (nodes, starts)
    }
}

/// A bit for each of four squares that passes `test`.
fn ways(squares: [Square; 4], test: impl Fn(Square) -> bool) -> u8 {
    (0..4).map(|way| u8::from(test(squares[way])) << way).sum()
}
