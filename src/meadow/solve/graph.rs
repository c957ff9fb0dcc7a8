//! Every position that can come about on a board, laid out for the solver's sweeps.
//!
//! A position is a spot (Mosca's half) and a placement (the predators' half, one digit for each).
//! A round is taken apart into one stage for each predator, so a node has at most four successors,
//! where a whole round of three frogs has sixty-four.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::{
    MOST_POSITIONS,
    routes::{HOME, Routes},
};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Position, Predator, Range},
};

/// One digit of a placement: the squares that one predator can ever be on.
pub(super) struct Axis {
    /// The predator's place in the moving order.
    rank: usize,
    pub predator: Predator,
    /// In reading order. A square's place here is its slot.
    pub squares: Vec<Square>,
    /// What one slot more adds to a placement.
    pub stride: u32,
    /// From each slot, what a step each way adds to a placement, wrapping.
    pub steps: Vec<[u32; 4]>,
    /// From each slot, the square that a step each way leads to, or its own.
    targets: Vec<[Square; 4]>,
}

/// A placement that comes about at one stage of a round.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub placement: u32,
    /// The slot of the predator that is to move.
    pub slot: u16,
    /// A bit for each way that it may step without then eating Mosca.
    pub harmless: u8,
    /// How many ways it may step, harmless or not.
    pub options: u8,
}

/// See the module's docs.
pub(super) struct Graph {
    pub routes: Routes,
    pub axes: Vec<Axis>,
    pub placements: usize,
    /// Predators that can never move, and so need no digit.
    fixed: Vec<Predator>,
    /// By spot, stage and placement.
    nodes: Vec<Node>,
    /// Where each spot's each stage begins in `nodes`.
    starts: Vec<u32>,
}

impl Axis {
    /// Floods outward from a predator, giving up once it has more than `most` squares.
    fn squares(board: &Board, predator: Predator, most: usize) -> Option<Vec<Square>> {
        let open = board.squares().filter(|&square| board.tile(square) != Tile::Rock);
        let Range::Beside(may_go) = predator.kind.habits().range else {
            return Some(open.collect::<Vec<_>>()).filter(|squares| squares.len() <= most);
        };
        let (mut found, mut unexplored) = (std::collections::BTreeSet::from([predator.at]), vec![predator.at]);
        while let Some(from) = unexplored.pop().filter(|_| found.len() <= most) {
            let ever = |to| [to].into_iter().chain(open.clone()).any(|fly| may_go(board, from, to, fly));
            let beside = board.neighbours(from).filter(|&to| board.tile(to) != Tile::Rock);
            unexplored.extend(beside.filter(|&to| !found.contains(&to) && ever(to) && found.insert(to)));
        }
        (found.len() <= most).then(|| found.into_iter().collect())
    }

    fn new(board: &Board, rank: usize, predator: Predator, squares: Vec<Square>, stride: u32) -> Self {
        let slot = |square| squares.binary_search(&square).ok();
        let target = |from, way| board.beside(from, way).filter(|&to| slot(to).is_some()).unwrap_or(from);
        let targets: Vec<_> = squares.iter().map(|&from| Direction::ALL.map(|way| target(from, way))).collect();
        let step = |from: usize, to| (slot(to).unwrap_or(from) as u32).wrapping_sub(from as u32).wrapping_mul(stride);
        let steps = targets.iter().enumerate().map(|(from, targets)| targets.map(|to| step(from, to))).collect();
        Self { rank, predator, squares, stride, steps, targets }
    }

    pub fn slot(&self, placement: u32) -> usize {
        (placement / self.stride % self.squares.len() as u32) as usize
    }

    pub fn flies(&self) -> bool {
        matches!(self.predator.kind.habits().range, Range::Anywhere)
    }
}

impl Graph {
    /// The graph of `board`, unless it has too many positions or the work is cancelled.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let opening = Position::opening(board);
        let open = board.tiles().iter().filter(|&&tile| tile != Tile::Rock).count();
        let (mut axes, mut fixed, mut placements) = (Vec::new(), Vec::new(), 1);
        for (rank, &predator) in opening.predators.iter().enumerate() {
            let squares = Axis::squares(board, predator, MOST_POSITIONS / open / placements)?;
            let stride = placements as u32;
            placements *= squares.len();
            match squares.len() {
                1 => fixed.push(predator),
                _ => axes.push(Axis::new(board, rank, predator, squares, stride)),
            }
        }
        let routes = Routes::new(board, MOST_POSITIONS / placements)?;
        let mut graph = Self { routes, axes, placements, fixed, nodes: Vec::new(), starts: Vec::new() };
        let explorer = Explorer::new(&graph, board);
        let reached = explorer.explore(graph.placement(&opening)?, cancel)?;
        (graph.nodes, graph.starts) = explorer.list(&reached);
        Some(graph)
    }

    /// The placement of a position on this board.
    pub fn placement(&self, position: &Position) -> Option<u32> {
        let slot = |axis: &Axis| axis.squares.binary_search(&position.predators.get(axis.rank)?.at).ok();
        self.axes.iter().map(|axis| Some(slot(axis)? as u32 * axis.stride)).sum()
    }

    /// The nodes in which Mosca is on `spot` and `stage` predators have had their move.
    pub fn nodes(&self, spot: usize, stage: usize) -> &[Node] {
        let list = spot * (self.axes.len() + 1) + stage;
        &self.nodes[self.starts[list] as usize..self.starts[list + 1] as usize]
    }

    /// Frees all that only sweeps need.
    pub fn without_nodes(self) -> Self {
        Self { nodes: Vec::new(), starts: Vec::new(), ..self }
    }

    /// How many nodes a whole sweep visits.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The slots that a flying predator may land on, or stay on, with each one's placement.
    pub fn perches(&self, stage: usize, placement: u32) -> impl Iterator<Item = (Square, u32)> {
        let axis = &self.axes[stage];
        let others = self.axes.iter().filter(|other| other.rank != axis.rank);
        let others = others.map(|other| other.squares[other.slot(placement)]);
        let taken: Vec<_> = others.chain(self.fixed.iter().map(|fixed| fixed.at)).collect();
        let line = (placement - axis.slot(placement) as u32 * axis.stride..).step_by(axis.stride as usize);
        axis.squares.iter().copied().zip(line).filter(move |(square, _)| !taken.contains(square))
    }
}

/// Finds the nodes, by playing forward from the opening.
struct Explorer<'a> {
    graph: &'a Graph,
    board: &'a Board,
    /// By Mosca's square, axis and slot: four bits for the steps allowed, and four for those that eat.
    habits: Vec<Vec<Vec<u8>>>,
    /// By Mosca's square: whether a fixed predator eats there.
    guarded: Vec<bool>,
}

impl<'a> Explorer<'a> {
    fn new(graph: &'a Graph, board: &'a Board) -> Self {
        let (mut blocked, mut visited) = (vec![false; board.tiles().len()], vec![false; board.tiles().len()]);
        graph.fixed.iter().for_each(|fixed| blocked[board.index(fixed.at)] = true);
        graph.routes.spots.iter().for_each(|spot| visited[board.index(spot.square)] = true);
        let bits = |axis: &Axis, slot: usize, fly| {
            let (habits, from) = (axis.predator.kind.habits(), axis.squares[slot]);
            let Range::Beside(may_go) = habits.range else { return 0 };
            let ways = axis.targets[slot].into_iter().enumerate();
            let allowed =
                ways.filter(|&(_, to)| to != from && !blocked[board.index(to)] && may_go(board, from, to, fly));
            allowed.map(|(way, to)| (1 | u8::from((habits.eats)(to, fly)) << 4) << way).sum()
        };
        let table = |fly| {
            let axes = graph.axes.iter().filter(|_| visited[board.index(fly)]);
            axes.map(|axis| (0..axis.squares.len()).map(|slot| bits(axis, slot, fly)).collect()).collect()
        };
        let guarded = |fly| visited[board.index(fly)] && graph.fixed.iter().any(|fixed| fixed.eats(fly));
        Self {
            graph,
            board,
            habits: board.squares().map(table).collect(),
            guarded: board.squares().map(guarded).collect(),
        }
    }

    fn node(&self, spot: usize, stage: usize, placement: u32) -> Node {
        let Some(axis) = self.graph.axes.get(stage) else { return Node { placement, ..Node::default() } };
        let slot = axis.slot(placement);
        let bits = self.habits[self.board.index(self.graph.routes.spots[spot].square)][stage][slot];
        let mut free = bits & 15;
        for other in self.graph.axes.iter().filter(|other| other.rank != axis.rank) {
            let taken = other.squares[other.slot(placement)];
            (0..4).for_each(|way| free &= !(u8::from(axis.targets[slot][way] == taken) << way));
        }
        Node { placement, slot: slot as u16, harmless: free & !(bits >> 4), options: free.count_ones() as u8 }
    }

    fn is_safe(&self, spot: usize, placement: u32) -> bool {
        let fly = self.graph.routes.spots[spot].square;
        let eats = |axis: &Axis| (axis.predator.kind.habits().eats)(axis.squares[axis.slot(placement)], fly);
        !self.guarded[self.board.index(fly)] && !self.graph.axes.iter().any(eats)
    }

    /// A bit for each node that comes about.
    fn explore(&self, opening: u32, cancel: &AtomicBool) -> Option<Vec<u64>> {
        let Graph { routes, axes, placements, .. } = self.graph;
        let bit = |spot: usize, stage: usize, placement: u32| {
            (spot * (axes.len() + 1) + stage) * placements + placement as usize
        };
        let mut reached = vec![0_u64; bit(routes.spots.len(), 0, 0).div_ceil(64)];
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
                Some(axis) if axis.flies() => {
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
                    let node = self.node(spot, stage, placement);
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

    fn list(&self, reached: &[u64]) -> (Vec<Node>, Vec<u32>) {
        let (stages, placements) = (self.graph.axes.len() + 1, self.graph.placements);
        let mut nodes = Vec::with_capacity(reached.iter().map(|word| word.count_ones() as usize).sum());
        let mut starts = vec![0];
        for (index, mut word) in reached.iter().copied().enumerate() {
            while word != 0 {
                let bit = index * 64 + word.trailing_zeros() as usize;
                while bit >= starts.len() * placements {
                    starts.push(nodes.len() as u32);
                }
                nodes.push(Node { placement: (bit - (starts.len() - 1) * placements) as u32, ..Node::default() });
                word &= word - 1;
            }
        }
        starts.resize(self.graph.routes.spots.len() * stages + 1, nodes.len() as u32);
        const CHUNK: usize = 1 << 15;
        nodes.par_chunks_mut(CHUNK).enumerate().for_each(|(chunk, nodes)| {
            let mut list = starts.partition_point(|&start| start as usize <= chunk * CHUNK) - 1;
            for (node, index) in nodes.iter_mut().zip(chunk * CHUNK..) {
                while starts[list + 1] as usize <= index {
                    list += 1;
                }
                *node = self.node(list / stages, list % stages, node.placement);
            }
        });
        (nodes, starts)
    }
}
