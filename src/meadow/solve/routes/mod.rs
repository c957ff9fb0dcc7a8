//! Everywhere that Mosca can get to if no predator stops her, and how far each place is from home, by breadth-first search.
//!
//! Her way counts real pushes, gates as open, flytraps as ground that she may cross, and chameleons as rock.

mod layouts;
mod upsets;

use std::{collections::VecDeque, sync::atomic::AtomicBool};

pub(super) use self::layouts::Layouts;
use self::upsets::Upsets;
use super::{Budget, NEVER, go_on};
use crate::meadow::{
    board::{Board, Direction, Species, Square, Tile},
    rules::{Fate, Position, account::Account},
};

/// Stands for winning, among the numbers of states.
pub(super) const HOME: u32 = u32::MAX;
/// Stands for a move that cannot be made, is certain death, or leaves a tour.
pub(super) const NOWHERE: u32 = HOME - 1;

/// The price of exploring a state: on a plain board, on any other, and for each crumb or change that it has to copy.
const PLAIN_PRICE: usize = 450;
const PRICE: usize = 900;
const PRICE_OF_A_DETAIL: usize = 12;

/// Mosca's half of a position, as she lands: a square, the layout of the ground, and the rounds that are to come.
pub(super) struct FlyState {
    pub square: Square,
    /// A bell leaves the predators none, and a web gives them two.
    pub rounds: u8,
    /// The number of the state that each step leads to. In a web, all are the same state, set free.
    pub next: [u32; 4],
}

impl FlyState {
    /// Whether a web holds her.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        self.rounds == 2
    }
}

/// How many values [`FlyState::rounds`] can have.
const ROUNDS: usize = 3;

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
        Self::starting_at(board, &Position::opening(board), most, &Budget::endless(&AtomicBool::new(false)))
    }

    /// The same, from any position on it, within a budget.
    pub(super) fn starting_at(board: &Board, opening: &Position, most: usize, budget: &Budget) -> Option<Self> {
        Self::numbered_by(Layouts::after(board, opening), board, opening, most, budget)
    }

    /// The same, with only these `layouts`.
    pub(super) fn numbered_by(
        layouts: Layouts,
        board: &Board,
        opening: &Position,
        most: usize,
        budget: &Budget,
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
        routes.explore(board, opening, budget)?;
        let after_turn = |state: usize| routes.states[state].next.map(|next| routes.set_free(next));
        routes.distances = distances(routes.states.len(), after_turn, budget.cancel)?;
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
        match next {
            HOME => 0,
            NOWHERE => NEVER,
            _ => self.distances[self.set_free(next) as usize],
        }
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
        self.landing(position, 1)
    }

    /// The number of the state in which she has just landed, with this many `rounds` to come.
    #[inline]
    pub(super) fn landing(&self, position: &Position, rounds: u32) -> Option<u32> {
        self.numbers.get(self.key(position.fly, self.layouts.find(position)?, rounds))?.checked_sub(1)
    }

    /// Each state's number, and its position without predators, in a game that began at `opening`.
    pub(super) fn positions(&self, opening: &Position) -> impl Iterator<Item = (usize, Position)> {
        self.numbers.iter().enumerate().filter_map(move |(key, number)| {
            let (state, layout) = (number.checked_sub(1)? as usize, (key / ROUNDS / self.open) as u32);
            Some((state, Position { fly: self.states[state].square, ..self.layouts.position(layout, opening) }))
        })
    }

    /// Where each step that leaves a tour would land her, in a game that began at `opening`.
    pub(super) fn detours(&self, board: &Board, opening: &Position) -> impl Iterator<Item = Position> {
        self.positions(opening).flat_map(move |(state, position)| {
            let leaving =
                Direction::ALL.into_iter().filter(move |&way| self.states[state].next[way as usize] == NOWHERE);
            leaving.map(move |way| {
                let mut after = position.clone();
                Account::fly(board, &mut after, way.into(), true);
                after
            })
        })
    }

    /// How many layouts they have, and how many squares each of those has.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.layouts.count().unwrap_or(usize::MAX), self.open)
    }

    /// The state in which a turn ends, if it lands her in this one.
    pub(super) fn set_free(&self, number: u32) -> u32 {
        match self.states.get(number as usize) {
            Some(state) if state.is_stuck() => state.next[0],
            _ => number,
        }
    }

    /// Plays every step from every state, with no predators on the board.
    fn explore(&mut self, board: &Board, opening: &Position, budget: &Budget) -> Option<()> {
        let upsets = Upsets::new(board, opening, matches!(self.layouts, Layouts::Met(_)));
        let is_plain = board.is_plain() && opening.kit.is_empty();
        // The position and layout of each state that has a number but no `next` yet, in order.
        let mut waiting = VecDeque::new();
        let (mut after, mut done) = (opening.with_predators(Vec::new()), 0);
        self.meet(&after, 1, None, &mut waiting)?;
        while let Some((before, layout)) = waiting.pop_front() {
            let details = before.crumbs.len() + before.changes.squares().count();
            let (price, known) =
                (if is_plain { PLAIN_PRICE } else { PRICE + details * PRICE_OF_A_DETAIL }, self.states.len());
            let mut meet = |after: &Position, rounds| {
                let is_alike = (after.crumbs.len(), &after.changes, after.kit)
                    == (before.crumbs.len(), &before.changes, before.kit);
                self.meet(after, rounds, is_alike.then_some(layout), &mut waiting)
            };
            let mut next = [HOME; 4];
            for way in Direction::ALL {
                after.clone_from(&before);
                let rounds = Account::fly(board, &mut after, way.into(), true).rounds();
                if after.fate != Fate::Home {
                    next[way as usize] = meet(&after, rounds)?;
                }
            }
            for (after, rounds) in if is_plain { Vec::new() } else { upsets.after(&before) } {
                budget.spend(PRICE / 4)?;
                meet(&after, rounds)?;
            }
            let set_free = meet(&before, 1)?;
            self.states[done].next = if self.states[done].is_stuck() { [set_free; 4] } else { next };
            // Those that wait take memory, so a state is paid for as soon as it is met.
            budget.spend((self.states.len() - known) * price)?;
            done += 1;
        }
        Some(())
    }

    /// The number of a landing, whose `layout` may be known. A new one joins those `waiting`, unless that makes too many.
    #[inline]
    fn meet(&mut self, position: &Position, rounds: u32, layout: Option<u32>, waiting: &mut Waiting) -> Option<u32> {
        let Some(layout) = layout.or_else(|| self.layouts.number(position)) else { return Some(NOWHERE) };
        let free_states = self.layouts.count()?.checked_mul(self.open).filter(|&states| states <= self.most)?;
        match free_states.checked_mul(ROUNDS)? {
            // Zeros that are asked for all at once cost nothing until they are touched.
            room if self.numbers.is_empty() => self.numbers = vec![0; room],
            room => self.numbers.resize(room, 0),
        }
        let key = self.key(position.fly, layout, rounds);
        if self.numbers[key] == 0 {
            self.states.push(FlyState { square: position.fly, rounds: rounds as u8, next: [HOME; 4] });
            let is_a_tour = matches!(self.layouts, Layouts::Tour(_));
            waiting.push_back((
                if is_a_tour { self.layouts.position(layout, position) } else { position.clone() },
                layout,
            ));
            self.numbers[key] = self.states.len() as u32;
        }
        Some(self.numbers[key] - 1)
    }

    /// A state's place in `numbers`: its layout, then its open square, then its rounds.
    #[inline]
    fn key(&self, square: Square, layout: u32, rounds: u32) -> usize {
        let open_square = self.open_before[usize::from(square.row) * self.cols + usize::from(square.col)] as usize;
        (layout as usize * self.open + open_square) * ROUNDS + rounds as usize
    }
}

/// Positions, each with the number of its layout.
type Waiting = VecDeque<(Position, u32)>;

/// Whether Mosca can never be on a tile.
fn is_solid(tile: Tile) -> bool {
    matches!(tile, Tile::Rock | Tile::Lair(Species::Chameleon))
}

/// From each square, the fewest of Mosca's steps that land her on a goal, or [`NEVER`], given the `landing` of each.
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
        for (way, to) in next.into_iter().enumerate().filter(|&(_, to)| to < NOWHERE) {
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
