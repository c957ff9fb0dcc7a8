//! How far each of Mosca's moves leaves her from her next goal, with predators that move left out.
//!
//! Where pebbles are in the way, an A* search of a fixed number of steps looks for the pushes that open it.

use std::sync::atomic::AtomicBool;

use crate::meadow::{
    board::{Board, Direction, Species, Square, Tile},
    rules::{Flight, Ground, Position},
    solve::{
        Budget, NEVER,
        pushes::{self, Way, is_goal, least_distances},
        routes::distances_by,
    },
};

/// A push cannot be taken back, so one that is no part of the plan counts as this many turns lost.
const UNPLANNED_PUSH: u32 = 500;

/// See the module's docs.
pub(super) struct Bearings {
    /// From each square to the next goal.
    distances: Vec<u32>,
    /// That distance from where the hint was asked for.
    pub here: u32,
    /// How much nearer that is than the start, were nothing in the way.
    pub headway: u32,
    /// The move that is itself the next goal, if a crumb or home is not.
    lead: Option<Lead>,
}

impl Bearings {
    /// The most trustworthy that lead anywhere: a safe walk, or else one with pushes, or else one that needs a
    /// predator's help, or else as far as the search for pushes got.
    pub fn find(board: &Board, position: &Position) -> Option<Self> {
        let alone = position.with_predators(Vec::new());
        let ground = alone.ground(board).with_gates(alone.ground(board).is_any_plate_pressed());
        let hopeful = least_distances(ground)?;
        let [from_start, from_here] = [board.start(), position.fly].map(|square| hopeful[board.index(square)]);
        let bearings = |mut distances: Vec<u32>, lead: Option<Lead>| {
            let here = distances[board.index(position.fly)];
            if lead.is_none() {
                board.squares().filter(|&at| is_goal(ground, at)).for_each(|goal| distances[board.index(goal)] = 0);
            }
            (here != NEVER).then(|| Self { distances, here, headway: from_start.saturating_sub(from_here), lead })
        };
        if board.is_plain() || from_here == NEVER {
            return bearings(hopeful, None);
        }

        let is_deadly = deadly_squares(ground);
        let safely = |from, way| walk(ground, from, way).filter(|&to| is_safe(ground, &is_deadly, to));
        let to_goal = || bearings(distances(board, safely, |to| is_goal(ground, to))?, None);
        let following = |lead: Lead| {
            let mut distances = distances(board, safely, |to| to == lead.from)?;
            distances[board.index(lead.from)] = 0;
            distances.iter_mut().for_each(|distance| *distance = distance.saturating_add(1));
            bearings(distances, Some(lead))
        };
        let with_help = || {
            let through_gates = |from, way| walk(ground.with_gates(true), from, way);
            bearings(distances(board, through_gates, |to| is_goal(ground, to))?, None)
        };
        to_goal().or_else(|| match plan_pushes(board, &alone, &hopeful) {
            Some(lead) if lead.reaches_goal => following(lead).or_else(with_help),
            partial => with_help().or_else(|| following(partial?)),
        })
    }

    /// The turns to the next goal once a move has been made, or [`NEVER`].
    pub fn left_after(&self, board: &Board, position: &Position, way: Direction) -> u32 {
        let flight = position.flight(board, way);
        match self.lead {
            Some(lead) if (lead.from, lead.way) == (position.fly, way) && !flight.bumped => 0,
            _ if flight.pushes(position.ground(board)) => self.here + UNPLANNED_PUSH,
            _ => self.distances[board.index(flight.to)],
        }
    }
}

fn distances(
    board: &Board,
    landing: impl Fn(Square, Direction) -> Option<Square>,
    is_goal: impl Fn(Square) -> bool,
) -> Option<Vec<u32>> {
    distances_by(board, landing, is_goal, &AtomicBool::new(false))
}

/// Where a step lands, unless it would push a pebble.
fn walk(ground: Ground, from: Square, way: Direction) -> Option<Square> {
    let flight = Flight::over(ground, from, way.into());
    (!flight.pushes(ground)).then_some(flight.to)
}

/// For each square, whether a flytrap or a chameleon would eat her there.
fn deadly_squares(ground: Ground) -> Vec<bool> {
    let board = ground.board();
    let mut is_deadly = vec![false; board.tiles().len()];
    let watched = board.find(Tile::Lair(Species::Chameleon)).flat_map(|chameleon| ground.gaze(chameleon));
    watched.chain(ground.find(Tile::Flytrap)).for_each(|square| is_deadly[board.index(square)] = true);
    is_deadly
}

fn is_safe(ground: Ground, is_deadly: &[bool], square: Square) -> bool {
    !is_deadly[ground.board().index(square)] || ground.wins_on(square)
}

/// The search for pushes may meet 20,000 positions.
const STEPS: u64 = 20_000 * pushes::PRICE as u64;

/// The move to make for: a plan's first push or, if it has none, its last step.
#[derive(Clone, Copy)]
struct Lead {
    pub from: Square,
    pub way: Direction,
    /// Whether the plan goes all the way. If not, it ends as near to the goal as the search got.
    pub reaches_goal: bool,
}

/// The lead of the shortest plan from `start`, which has no predators. `least` never overstates a square's distance.
fn plan_pushes(board: &Board, start: &Position, least: &[u32]) -> Option<Lead> {
    let never = AtomicBool::new(false);
    let Way { steps, reaches_goal } =
        board.features().pebbles.then(|| Way::unaided(board, start, least, &Budget::new(STEPS, &never)))??;
    let lead = steps.iter().position(|(_, after)| after.changes != start.changes).unwrap_or(steps.len() - 1);
    let from = lead.checked_sub(1).map_or(start.fly, |before| steps[before].1.fly);
    Some(Lead { from, way: steps[lead].0, reaches_goal })
}
