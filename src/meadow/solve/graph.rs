//! Every position that can come about on a board, laid out for the solver's sweeps.
//!
//! A position is a spot (Mosca's half) and a placement (the predators' half, one digit for each).
//! A round is taken apart into one stage for each predator, so a node has at most four successors,
//! where a whole round of three frogs has sixty-four.

use std::sync::atomic::AtomicBool;

use super::{MOST_POSITIONS, explorer::Explorer, routes::Routes};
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
    pub targets: Vec<[Square; 4]>,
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
    pub fixed: Vec<Predator>,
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

/// How many of the four bits of `ways` are set. Without a special instruction, this is the quickest way.
#[inline]
pub(super) fn count_ways(ways: u8) -> u8 {
    (0x4332_3221_3221_2110_u64 >> (ways * 4)) as u8 & 15
}
