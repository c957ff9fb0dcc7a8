//! Everywhere that Mosca can get to if no predator stops her, and how far each place is from home.

use std::{
    collections::VecDeque,
    sync::{Arc, atomic::AtomicBool},
};

use super::{NEVER, go_on};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Fate, Flight, Ground, Position, account::Account},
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
    crumbs: Crumbs,
    cols: usize,
    /// How many squares are open.
    open: usize,
    /// For each square, how many open squares come before it.
    open_before: Vec<u32>,
    /// By [`Routes::key`]: one more than each state's number, or 0 if there is no such state.
    numbers: Vec<u32>,
}

/// How the crumbs that are left are numbered.
enum Crumbs {
    /// Those there at the opening, in reading order. A set of them has a bit for each.
    AnyOrder(Vec<Square>),
    /// The order that they are taken in. A set is known by its first, as if none were ever taken out of turn.
    Tour(Vec<Square>),
}

impl Crumbs {
    fn sets(&self) -> Option<usize> {
        match self {
            Self::AnyOrder(crumbs) => 1_u32.checked_shl(crumbs.len() as u32).map(|sets| sets as usize),
            Self::Tour(crumbs) => Some(crumbs.len() + 1),
        }
    }

    fn set_in(&self, position: &Position) -> u32 {
        match self {
            Self::AnyOrder(crumbs) => position
                .crumbs
                .iter()
                .filter_map(|crumb| crumbs.binary_search(crumb).ok())
                .map(|place| 1 << place)
                .sum(),
            Self::Tour(crumbs) => {
                crumbs.iter().take_while(|crumb| position.crumbs.binary_search(crumb).is_err()).count() as u32
            }
        }
    }

    /// `position` with just the crumbs that its set stands for.
    fn standing_for(&self, position: &Position) -> Position {
        let Self::Tour(crumbs) = self else { return position.clone() };
        let mut left = crumbs[self.set_in(position) as usize..].to_vec();
        left.sort();
        Position { crumbs: Arc::new(left), ..position.clone() }
    }
}

impl Routes {
    /// The routes of `board`, unless its squares and crumbs could make more than `most` states.
    pub fn new(board: &Board, most: usize) -> Option<Self> {
        Self::starting_at(board, &Position::opening(board), most, &AtomicBool::new(false))
    }

    /// The same, from any position on it, unless the work is cancelled.
    pub(super) fn starting_at(board: &Board, opening: &Position, most: usize, cancel: &AtomicBool) -> Option<Self> {
        Self::numbered_by(Crumbs::AnyOrder(opening.crumbs.to_vec()), board, opening, most, cancel)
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
        Self::numbered_by(Crumbs::Tour(tour), board, &opening, usize::MAX, cancel)
    }

    fn numbered_by(
        crumbs: Crumbs,
        board: &Board,
        opening: &Position,
        most: usize,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let ground = opening.ground(board);
        let (mut open_before, mut open) = (Vec::with_capacity(board.tiles().len()), 0);
        for square in board.squares() {
            open_before.push(open);
            open += u32::from(!ground.is_barred(square));
        }
        let free_states = crumbs.sets()?.checked_mul(open as usize).filter(|&states| states <= most)?;
        let mut routes = Self {
            states: Vec::new(),
            distances: Vec::new(),
            crumbs,
            open: open as usize,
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

    /// Whether Mosca can get to every square of `board` that is neither rock, wind nor home.
    pub(super) fn covers(&self, board: &Board) -> bool {
        let passed_over = |square| matches!(board.tile(square), Tile::Rock | Tile::Wind(_) | Tile::Home);
        board.squares().all(|square| passed_over(square) || self.states.iter().any(|state| state.square == square))
    }

    /// The state that Mosca is in.
    pub(super) fn state(&self, position: &Position) -> Option<&FlyState> {
        let key = self.key(position.fly, self.crumbs.set_in(position), false);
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
        self.number(&opening, self.crumbs.set_in(&opening), false, &mut waiting);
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
                    let crumbs = if took_none { crumbs } else { self.crumbs.set_in(&after) };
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
            waiting.push_back((self.crumbs.standing_for(position), crumbs));
            self.numbers[key] = self.states.len() as u32;
        }
        self.numbers[key] - 1
    }

    /// A state's place in `numbers`: its set of crumbs, then its open square, then a bit for the web.
    fn key(&self, square: Square, crumbs: u32, stuck: bool) -> usize {
        let open_square = self.open_before[usize::from(square.row) * self.cols + usize::from(square.col)] as usize;
        (crumbs as usize * self.open + open_square) * 2 + usize::from(stuck)
    }
}

/// From each square, the fewest of Mosca's steps that land her on a goal, or [`NEVER`].
pub(super) fn distances_over(
    ground: Ground,
    is_goal: impl Fn(Square) -> bool,
    cancel: &AtomicBool,
) -> Option<Vec<u32>> {
    let board = ground.board();
    let leads_to = |from, way: Direction| match Flight::over(ground, from, way.into()).to {
        to if is_goal(to) => HOME,
        to => board.index(to) as u32,
    };
    distances(board.tiles().len(), |index| Direction::ALL.map(|way| leads_to(board.square(index), way)), cancel)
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
