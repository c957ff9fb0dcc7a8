//! Everywhere that Mosca can get to if no predator stops her, and how far each place is from home.

use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Flight, Position},
};

/// Stands for the end of the game in [`Spot::next`].
pub(super) const HOME: u32 = u32::MAX;
/// The distance of a place from which there is no way home.
pub(super) const NEVER: u32 = u32::MAX;

/// Mosca's half of a position: a square, the crumbs that are left, and whether a web holds her.
pub(super) struct Spot {
    pub square: Square,
    /// Whether the predators have a second round to come. All of `next` is then the same spot, set free.
    pub stuck: bool,
    /// Where each move leads.
    pub next: [u32; 4],
}

/// Every spot that can be reached from the start, which is the first.
pub struct Routes {
    pub(super) spots: Vec<Spot>,
    /// The fewest turns from each spot to home.
    pub(super) distances: Vec<u32>,
    crumbs: Vec<Square>,
    cols: usize,
    /// Each square's number among those that are not rock.
    clearings: Vec<u32>,
    /// One more than each spot's number, by [`Routes::key`].
    numbers: Vec<u32>,
}

impl Routes {
    /// The routes of `board`, unless its squares and crumbs could make more than `most` spots.
    pub fn new(board: &Board, most: usize) -> Option<Self> {
        let crumbs: Vec<_> = board.find(Tile::Crumb).collect();
        let mut open = 0;
        let number = |&tile: &Tile| (open, open += u32::from(tile != Tile::Rock)).0;
        let clearings = board.tiles().iter().map(number).collect();
        let sets = 1_usize.checked_shl(crumbs.len().try_into().ok()?)?;
        let numbers = vec![0; sets.checked_mul(open as usize).filter(|&spots| spots <= most)? * 2];
        let mut routes =
            Self { spots: Vec::new(), distances: Vec::new(), crumbs, cols: board.cols(), clearings, numbers };
        routes.explore(board, sets as u32 - 1);
        let turn =
            |spot: u32| routes.spots.get(spot as usize).filter(|spot| spot.stuck).map_or(spot, |stuck| stuck.next[0]);
        routes.distances = distances(routes.spots.len(), |spot| routes.spots[spot].next.map(turn));
        Some(routes)
    }

    /// The fewest turns from the start to home.
    pub fn shortest(&self) -> Option<u32> {
        Some(self.distances[0]).filter(|&distance| distance != NEVER)
    }

    /// The fewest turns to home that each move leaves. With no way home, it is `u32::MAX`.
    pub fn left_after(&self, position: &Position) -> [u32; 4] {
        let left = |next: u32| match self.spots.get(next as usize) {
            Some(spot) if spot.stuck => self.distances[spot.next[0] as usize],
            Some(_) => self.distances[next as usize],
            None => 0,
        };
        self.spot(position).map_or([NEVER; 4], |spot| spot.next.map(left))
    }

    /// Whether Mosca can get to every square of `board` that is neither rock, wind nor home.
    pub(super) fn covers(&self, board: &Board) -> bool {
        let passed_over = |square| matches!(board.tile(square), Tile::Rock | Tile::Wind(_) | Tile::Home);
        board.squares().all(|square| passed_over(square) || self.spots.iter().any(|spot| spot.square == square))
    }

    /// The spot that Mosca is on.
    pub(super) fn spot(&self, position: &Position) -> Option<&Spot> {
        let left = position.crumbs.iter().map(|&crumb| self.bit(crumb)).sum();
        self.spots.get(self.numbers.get(self.key(position.fly, left, false))?.checked_sub(1)? as usize)
    }

    fn explore(&mut self, board: &Board, every_crumb: u32) {
        let mut crumbs_left = Vec::new();
        self.number(board.start(), every_crumb, false, &mut crumbs_left);
        let mut done = 0;
        while let Some(&Spot { square, stuck, .. }) = self.spots.get(done) {
            let left = crumbs_left[done];
            self.spots[done].next = Direction::ALL.map(|way| {
                let flight = if stuck {
                    Flight { to: square, bumped: true, stuck: false }
                } else {
                    Flight::new(board, square, way)
                };
                let left = left & !self.bit(flight.to);
                if flight.wins(board, left.count_ones() as usize) {
                    return HOME;
                }
                self.number(flight.to, left, flight.stuck, &mut crumbs_left)
            });
            done += 1;
        }
    }

    /// A spot's number. A spot that has none is added.
    fn number(&mut self, square: Square, left: u32, stuck: bool, crumbs_left: &mut Vec<u32>) -> u32 {
        let key = self.key(square, left, stuck);
        if self.numbers[key] == 0 {
            self.spots.push(Spot { square, stuck, next: [HOME; 4] });
            crumbs_left.push(left);
            self.numbers[key] = self.spots.len() as u32;
        }
        self.numbers[key] - 1
    }

    fn key(&self, square: Square, left: u32, stuck: bool) -> usize {
        let clearing = self.clearings[usize::from(square.row) * self.cols + usize::from(square.col)] as usize;
        (clearing << self.crumbs.len() | left as usize) * 2 + usize::from(stuck)
    }

    fn bit(&self, square: Square) -> u32 {
        self.crumbs.binary_search(&square).map_or(0, |crumb| 1 << crumb)
    }
}

/// The fewest moves to [`HOME`] from each of `count` places, given where the moves of each lead.
pub(super) fn distances(count: usize, next: impl Fn(usize) -> [u32; 4]) -> Vec<u32> {
    // The moves into each place form a linked list, so that the search can run backward.
    let (mut first, mut following) = (vec![NEVER; count], vec![NEVER; count * 4]);
    let (mut distances, mut queue) = (vec![NEVER; count], std::collections::VecDeque::new());
    for place in 0..count {
        let next = next(place);
        if next.contains(&HOME) {
            distances[place] = 1;
            queue.push_back(place);
        }
        for (way, to) in next.into_iter().enumerate().filter(|&(_, to)| to != HOME) {
            following[place * 4 + way] = std::mem::replace(&mut first[to as usize], (place * 4 + way) as u32);
        }
    }
    while let Some(place) = queue.pop_front() {
        let mut link = first[place] as usize;
        while let Some(&after) = following.get(link) {
            if distances[link / 4] == NEVER {
                distances[link / 4] = distances[place] + 1;
                queue.push_back(link / 4);
            }
            link = after as usize;
        }
    }
    distances
}
