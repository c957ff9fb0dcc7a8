//! Everywhere that Mosca can get to if no predator stops her, and how far each place is from home.

use std::{collections::VecDeque, sync::atomic::AtomicBool};

use super::{NEVER, go_on};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Fate, Position, account::Account},
};

/// Stands for the end of the game in [`FlyState::next`].
pub(super) const HOME: u32 = u32::MAX;

/// Mosca's half of a position: a square, the crumbs that are left, and whether a web holds her.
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
    /// Those there at the opening. A set of crumbs has a bit for each.
    crumbs: Vec<Square>,
    cols: usize,
    /// For each square, how many open squares come before it.
    open_before: Vec<u32>,
    /// By [`Routes::key`]: one more than each state's number, or 0 if there is no such state.
    numbers: Vec<u32>,
}

impl Routes {
    /// The routes of `board`, unless its squares and crumbs could make more than `most` states.
    pub fn new(board: &Board, most: usize) -> Option<Self> {
        Self::starting_at(board, &Position::opening(board), most, &AtomicBool::new(false))
    }

    /// The same, from any position on it, unless the work is cancelled.
    pub(super) fn starting_at(board: &Board, opening: &Position, most: usize, cancel: &AtomicBool) -> Option<Self> {
        let ground = opening.ground(board);
        let (mut open_before, mut open) = (Vec::with_capacity(board.tiles().len()), 0);
        for square in board.squares() {
            open_before.push(open);
            open += u32::from(!ground.is_barred(square));
        }
        let crumb_sets = 1_u32.checked_shl(opening.crumbs.len() as u32)?;
        let free_states = (crumb_sets as usize).checked_mul(open as usize).filter(|&states| states <= most)?;
        let mut routes = Self {
            states: Vec::new(),
            distances: Vec::new(),
            crumbs: opening.crumbs.to_vec(),
            cols: board.cols(),
            open_before,
            numbers: vec![0; free_states.checked_mul(2)?],
        };
        routes.explore(board, opening.with_predators(Vec::new()), cancel)?;
        let after_turn = |state: usize| routes.states[state].next.map(|next| routes.set_free(next));
        routes.distances = distances(routes.states.len(), after_turn, cancel)?;
        Some(routes)
    }

    /// The fewest turns from the start to home.
    pub fn shortest(&self) -> Option<u32> {
        Some(self.distances[0]).filter(|&distance| distance != NEVER)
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

    /// Whether Mosca can get to every square of `board` that is neither rock, wind nor home.
    pub(super) fn covers(&self, board: &Board) -> bool {
        let passed_over = |square| matches!(board.tile(square), Tile::Rock | Tile::Wind(_) | Tile::Home);
        board.squares().all(|square| passed_over(square) || self.states.iter().any(|state| state.square == square))
    }

    /// The state that Mosca is in.
    pub(super) fn state(&self, position: &Position) -> Option<&FlyState> {
        let key = self.key(position.fly, self.crumb_set(position), false);
        let number = self.numbers.get(key)?.checked_sub(1)?;
        self.states.get(number as usize)
    }

    /// The state in which a turn ends, if it lands her in this one.
    pub(super) fn set_free(&self, number: u32) -> u32 {
        match self.states.get(number as usize) {
            Some(state) if state.stuck => state.next[0],
            _ => number,
        }
    }

    /// Plays every step from every state, with no predators on the board.
    fn explore(&mut self, board: &Board, opening: Position, cancel: &AtomicBool) -> Option<()> {
        // The position and crumb set of each state that has a number but no `next` yet, in order.
        let mut waiting = VecDeque::new();
        self.number(&opening, self.crumb_set(&opening), false, &mut waiting);
        let (mut after, mut done) = (opening, 0);
        while let Some((before, crumbs)) = waiting.pop_front() {
            go_on(cancel)?;
            self.states[done].next = if self.states[done].stuck {
                [self.number(&before, crumbs, false, &mut waiting); 4]
            } else {
                Direction::ALL.map(|way| {
                    after.clone_from(&before);
                    let stuck = Account::begin(board, &mut after, way.into()).flight().stuck;
                    if after.fate == Fate::Home {
                        return HOME;
                    }
                    let took_none = after.crumbs.len() == before.crumbs.len();
                    let crumbs = if took_none { crumbs } else { self.crumb_set(&after) };
                    self.number(&after, crumbs, stuck, &mut waiting)
                })
            };
            done += 1;
        }
        Some(())
    }

    /// A state's number. A state that has none is given one, and joins those `waiting`.
    fn number(
        &mut self,
        position: &Position,
        crumbs: u32,
        stuck: bool,
        waiting: &mut VecDeque<(Position, u32)>,
    ) -> u32 {
        let key = self.key(position.fly, crumbs, stuck);
        if self.numbers[key] == 0 {
            self.states.push(FlyState { square: position.fly, stuck, next: [HOME; 4] });
            waiting.push_back((position.clone(), crumbs));
            self.numbers[key] = self.states.len() as u32;
        }
        self.numbers[key] - 1
    }

    /// A state's place in `numbers`: its open square, then a bit for each crumb, then a bit for the web.
    fn key(&self, square: Square, crumbs: u32, stuck: bool) -> usize {
        let open_square = self.open_before[usize::from(square.row) * self.cols + usize::from(square.col)] as usize;
        (open_square << self.crumbs.len() | crumbs as usize) * 2 + usize::from(stuck)
    }

    fn crumb_set(&self, position: &Position) -> u32 {
        position.crumbs.iter().filter_map(|crumb| self.crumbs.binary_search(crumb).ok()).map(|place| 1 << place).sum()
    }
}

/// The fewest steps to [`HOME`] from each of `count` places, given where the four steps of each lead.
pub(super) fn distances(count: usize, next: impl Fn(usize) -> [u32; 4], cancel: &AtomicBool) -> Option<Vec<u32>> {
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
