//! Everywhere that Mosca can get to if no predator stops her, and how far each place is from home, by breadth-first search.
//!
//! Her way counts real pushes, gates as open, flytraps as ground that she may cross, and chameleons as rock.

mod layouts;
mod upsets;

use std::{collections::VecDeque, sync::atomic::AtomicBool};

use self::{layouts::Layouts, upsets::Upsets};
use super::{NEVER, go_on};
use crate::meadow::{
    board::{Board, Direction, Species, Square, Tile},
    rules::{Fate, Flight, Ground, Position, account::fly_unhindered},
};

/// Stands for the end of the game in [`FlyState::next`].
pub(super) const HOME: u32 = u32::MAX;

/// Mosca's half of a position: a square, the layout of the ground, and whether a web holds her.
pub(super) struct FlyState {
    pub square: Square,
    /// Whether the predators have a second round to come. All of `next` is then the same state, set free.
    pub stuck: bool,
    /// The number of the state that each step leads to.
    pub next: [u32; 4],
}

/// Every state that Mosca can reach from her opening one, which is the first.
pub struct Routes {
    pub(super) states: Vec<FlyState>,
    /// The fewest turns from each state to home.
    pub(super) distances: Vec<u32>,
    layouts: Layouts,
    /// The most layouts times open squares that there may be.
    most: usize,
    cols: usize,
    /// How many squares are open, or can come to be.
    open: usize,
    /// For each square, how many open squares come before it.
    open_before: Vec<u32>,
    /// By [`Routes::key`]: one more than each state's number, or 0 if there is no such state.
    numbers: Vec<u32>,
}

impl Routes {
    /// The routes of `board`, unless its squares, crumbs and pebbles could make more than `most` states.
    pub fn new(board: &Board, most: usize) -> Option<Self> {
        Self::starting_at(board, &Position::opening(board), most, &AtomicBool::new(false))
    }

    /// The same, from any position on it, unless the work is cancelled.
    pub(super) fn starting_at(board: &Board, opening: &Position, most: usize, cancel: &AtomicBool) -> Option<Self> {
        Self::numbered_by(Layouts::after(board, opening), board, opening, most, cancel)
    }

    /// Routes that take the crumbs in one order, however many there are: back from home, the nearest each time.
    pub(super) fn touring(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let (opening, mut tour, mut goal) = (Position::opening(board), Vec::new(), board.home());
        let mut left = opening.crumbs.to_vec();
        while !left.is_empty() {
            let distances = distances_over(Ground::bare(board), |square| square == goal, cancel)?;
            goal = left.remove((0..left.len()).min_by_key(|&place| distances[board.index(left[place])])?);
            tour.insert(0, goal);
        }
        Self::numbered_by(Layouts::Tour(tour), board, &opening, usize::MAX, cancel)
    }

    fn numbered_by(
        layouts: Layouts,
        board: &Board,
        opening: &Position,
        most: usize,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let (mut open_before, mut open) = (Vec::with_capacity(board.tiles().len()), 0);
        for square in board.squares() {
            open_before.push(open);
            open += u32::from(!is_solid(board.tile(square)));
        }
        let mut routes = Self {
            states: Vec::new(),
            distances: Vec::new(),
            layouts,
            most,
            open: open as usize,
            cols: board.cols(),
            open_before,
            numbers: Vec::new(),
        };
        routes.explore(board, opening, cancel)?;
        let after_turn = |state: usize| routes.states[state].next.map(|next| routes.set_free(next));
        routes.distances = distances(routes.states.len(), after_turn, cancel)?;
        Some(routes)
    }

    /// The fewest turns from the start to home.
    pub fn shortest(&self) -> Option<u32> {
        Some(self.distances[0]).filter(|&distance| distance != NEVER)
    }

    /// The fewest turns from a position to home.
    pub fn left(&self, position: &Position) -> Option<u32> {
        self.left_after(position).into_iter().min().and_then(|left| left.checked_add(1))
    }

    /// The fewest turns to home that each step leaves. With no way home, it is `u32::MAX`.
    pub fn left_after(&self, position: &Position) -> [u32; 4] {
        self.state(position).map_or([NEVER; 4], |state| state.next.map(|next| self.left_from(next)))
    }

    /// Every state, from the nearest to home. A counting sort, because there can be millions and few distances.
    pub(super) fn nearest_first(&self) -> Vec<u32> {
        let farthest = self.distances.iter().copied().filter(|&distance| distance != NEVER).max().unwrap_or(0);
        let mut by_distance = vec![Vec::new(); farthest as usize + 2];
        for (state, &distance) in (0..).zip(&self.distances) {
            by_distance[distance.min(farthest + 1) as usize].push(state);
        }
        by_distance.concat()
    }

    /// The fewest turns to home once a step has led to the state with this number.
    pub(super) fn left_from(&self, next: u32) -> u32 {
        if next == HOME { 0 } else { self.distances[self.set_free(next) as usize] }
    }

    /// Whether Mosca can get to every square of `board` that is neither solid, a pebble, wind nor home.
    pub(super) fn covers(&self, board: &Board) -> bool {
        let passed_over = |tile| is_solid(tile) || matches!(tile, Tile::Pebble | Tile::Wind(_) | Tile::Home);
        board
            .squares()
            .all(|square| passed_over(board.tile(square)) || self.states.iter().any(|state| state.square == square))
    }

    /// The state that Mosca is in.
    pub(super) fn state(&self, position: &Position) -> Option<&FlyState> {
        self.states.get(self.number_of(position)? as usize)
    }

    /// That state's number.
    #[inline]
    pub(super) fn number_of(&self, position: &Position) -> Option<u32> {
        self.numbers.get(self.key(position.fly, self.layouts.find(position)?, false))?.checked_sub(1)
    }

    /// Each state's number, and its position without predators, in a game that began at `opening`.
    pub(super) fn positions(&self, opening: &Position) -> impl Iterator<Item = (usize, Position)> {
        self.numbers.iter().enumerate().filter_map(move |(key, number)| {
            let (state, layout) = (number.checked_sub(1)? as usize, (key / 2 / self.open) as u32);
            Some((state, Position { fly: self.states[state].square, ..self.layouts.position(layout, opening) }))
        })
    }

    /// The state in which a turn ends, if it lands her in this one.
    pub(super) fn set_free(&self, number: u32) -> u32 {
        match self.states.get(number as usize) {
            Some(state) if state.stuck => state.next[0],
            _ => number,
        }
    }

    /// Plays every step from every state, with no predators on the board.
    fn explore(&mut self, board: &Board, opening: &Position, cancel: &AtomicBool) -> Option<()> {
        let upsets = Upsets::new(board, opening);
        // The position and layout of each state that has a number but no `next` yet, in order.
        let mut waiting = VecDeque::new();
        let (mut after, mut done) = (opening.with_predators(Vec::new()), 0);
        let layout = self.layout_of(&after)?;
        self.number(&after, layout, false, &mut waiting);
        while let Some((before, layout)) = waiting.pop_front() {
            go_on(cancel)?;
            if self.states[done].stuck {
                self.states[done].next = [self.number(&before, layout, false, &mut waiting); 4];
            } else {
                for way in Direction::ALL {
                    after.clone_from(&before);
                    let stuck = fly_unhindered(board, &mut after, way.into()).stuck;
                    if after.fate != Fate::Home {
                        let is_alike = after.crumbs.len() == before.crumbs.len() && after.changes == before.changes;
                        let layout = if is_alike { layout } else { self.layout_of(&after)? };
                        self.states[done].next[way as usize] = self.number(&after, layout, stuck, &mut waiting);
                    }
                }
                if !board.is_plain() {
                    self.number_upsets(&upsets, &before, layout, &mut waiting)?;
                }
            }
            done += 1;
        }
        Some(())
    }

    /// Numbers the states that only a shut gate or a predator could lead to from one.
    fn number_upsets(
        &mut self,
        upsets: &Upsets,
        position: &Position,
        layout: u32,
        waiting: &mut Waiting,
    ) -> Option<()> {
        for fly in upsets.stops_at_gates(position) {
            self.number(&Position { fly, ..position.clone() }, layout, false, waiting);
        }
        for sprung in upsets.with_a_flytrap_sprung(position) {
            let layout = self.layout_of(&sprung)?;
            self.number(&sprung, layout, false, waiting);
        }
        Some(())
    }

    /// The number of a position's layout, with room made for its states, unless that makes too many.
    fn layout_of(&mut self, position: &Position) -> Option<u32> {
        let layout = self.layouts.number(position)?;
        let free_states = self.layouts.count()?.checked_mul(self.open).filter(|&states| states <= self.most)?;
        match free_states.checked_mul(2)? {
            // Zeros that are asked for all at once cost nothing until they are touched.
            room if self.numbers.is_empty() => self.numbers = vec![0; room],
            room => self.numbers.resize(room, 0),
        }
        Some(layout)
    }

    /// A state's number. A state that has none is given one, and joins those `waiting`.
    fn number(&mut self, position: &Position, layout: u32, stuck: bool, waiting: &mut Waiting) -> u32 {
        let key = self.key(position.fly, layout, stuck);
        if self.numbers[key] == 0 {
            self.states.push(FlyState { square: position.fly, stuck, next: [HOME; 4] });
            waiting.push_back((self.layouts.standing_for(position), layout));
            self.numbers[key] = self.states.len() as u32;
        }
        self.numbers[key] - 1
    }

    /// A state's place in `numbers`: its layout, then its open square, then a bit for the web.
    fn key(&self, square: Square, layout: u32, stuck: bool) -> usize {
        let open_square = self.open_before[usize::from(square.row) * self.cols + usize::from(square.col)] as usize;
        (layout as usize * self.open + open_square) * 2 + usize::from(stuck)
    }
}

/// Positions, each with the number of its layout.
type Waiting = VecDeque<(Position, u32)>;

/// Whether Mosca can never be on a tile.
fn is_solid(tile: Tile) -> bool {
    matches!(tile, Tile::Rock | Tile::Lair(Species::Chameleon))
}

/// From each square, the fewest of Mosca's steps that land her on a goal, or [`NEVER`].
fn distances_over(ground: Ground, is_goal: impl Fn(Square) -> bool, cancel: &AtomicBool) -> Option<Vec<u32>> {
    distances_by(ground.board(), |from, way| Some(Flight::over(ground, from, way.into()).to), is_goal, cancel)
}

/// The same, given the `landing` of each step that she may take.
pub(super) fn distances_by(
    board: &Board,
    landing: impl Fn(Square, Direction) -> Option<Square>,
    is_goal: impl Fn(Square) -> bool,
    cancel: &AtomicBool,
) -> Option<Vec<u32>> {
    let leads_to = |index: usize, way| match landing(board.square(index), way) {
        Some(to) if is_goal(to) => HOME,
        Some(to) => board.index(to) as u32,
        None => index as u32,
    };
    distances(board.tiles().len(), |index| Direction::ALL.map(|way| leads_to(index, way)), cancel)
}

/// The fewest steps to [`HOME`] from each of `count` places, given where the four steps of each lead.
fn distances(count: usize, next: impl Fn(usize) -> [u32; 4], cancel: &AtomicBool) -> Option<Vec<u32>> {
    const END: u32 = u32::MAX;
    // The search runs backward, so the steps into each place are chained in a list. Step `place * 4 + way` is
    // the one that leaves `place` by `way`.
    let mut first_step_into = vec![END; count];
    let mut step_after = vec![END; count * 4];
    let mut distances = vec![NEVER; count];
    let mut queue = VecDeque::new();
    for (place, distance) in distances.iter_mut().enumerate() {
        go_on(cancel)?;
        let next = next(place);
        if next.contains(&HOME) {
            *distance = 1;
            queue.push_back(place);
        }
        for (way, to) in next.into_iter().enumerate().filter(|&(_, to)| to != HOME) {
            let step = place * 4 + way;
            step_after[step] = first_step_into[to as usize];
            first_step_into[to as usize] = step as u32;
        }
    }
    while let Some(place) = queue.pop_front() {
        go_on(cancel)?;
        let mut step = first_step_into[place];
        while step != END {
            let from = step as usize / 4;
            if distances[from] == NEVER {
                distances[from] = distances[place] + 1;
                queue.push_back(from);
            }
            step = step_after[step as usize];
        }
    }
    Some(distances)
}
