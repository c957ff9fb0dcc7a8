//! Takes back one predator's move, for every placement of the others at once.
//!
//! The mover has the highest digit, so its cells are a **row** for each of its slots. A row's new values are the mean
//! of the rows that it may step to, less those that are blocked, which is how a predator or a pebble gets in its way.
//! The result is then transposed, which gives the mover the lowest digit and the predator before it the highest.

use fearless_simd::prelude::*;

use super::{
    lanes::{BLOCKED, Chunk, WIDTH, all, change_each, chunks, lanes, load, load_mask, transpose},
    measure::Measure,
    placements::{Mask, Territory, mask_over},
    roll::{Roll, pool},
};
use crate::meadow::{
    board::{Direction, Square, Tile},
    rules::{Changes, Ground},
    solve::Budget,
};

/// The price of asking the rules what a predator would do.
const PRICE_OF_AN_URGE: usize = 40;
/// The price of starting on a row.
const PRICE_OF_A_ROW: usize = 10;

/// The price of going once over this many `cells` of a `buffer`. A large one is further from the processor.
pub(super) fn price_of_a_pass(cells: usize, buffer: usize) -> usize {
    let per_chunk = match buffer {
        ..8192 => 3,
        8192..32_768 => 5,
        _ => 6,
    };
    cells.div_ceil(WIDTH) * per_chunk
}

/// What the rules say of one predator, asked once.
///
/// It works in a buffer that has its rows, a gap, a row that is all blocked, and a row for each of its entrances.
pub(super) struct Stage {
    flies: bool,
    /// The length of a row.
    pub width: usize,
    /// Where the blocked row begins.
    blocked: usize,
    /// From each slot, the slot that lies each way.
    beside: Vec<[Option<u32>; 4]>,
    /// And the row that a step there leads to.
    rows_beside: Vec<[usize; 4]>,
    /// For each slot but the graves, the row that stands for it to one who would come from elsewhere.
    ///
    /// One on a plate opens the gates for itself, so if there are any it has a second list.
    ways_in: Vec<Vec<usize>>,
    /// Each with its row.
    entrances: Vec<(Entrance, usize)>,
    /// For each slot, whether it is on a plate.
    pub presses: Vec<bool>,
    /// For each placement of the others, whether one is.
    others_press: Mask,
    /// By Mosca's square and then by slot. A square that she cannot be on has none.
    urges: Vec<Vec<Urge>>,
}

/// A square that is not the same to one who would step onto it as to one who is there.
#[derive(Clone, Copy)]
enum Entrance {
    /// Unless Mosca is on the square with this index, it needs another predator on a plate.
    Gate { slot: usize, square: usize },
    /// The step ends in whichever of the two is possible, which depends on whether it has eaten.
    Flytrap { slot: usize, grave: usize, square: Square },
}

/// Where Mosca is, and what she has done.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    /// The index of her square.
    pub fly: usize,
    pub changes: &'a Changes,
    pub are_gates_held: bool,
    /// Whether a bell has rung.
    pub is_still: bool,
}

/// What a predator would do in one slot, with Mosca on one square and nobody in its way.
#[derive(Clone, Copy, PartialEq)]
struct Urge(u8);

impl Urge {
    /// The four bits below this one are the ways that it may step.
    const EATS: Self = Self(1 << 4);
    const STAYS: Self = Self(0);

    fn allows(self, way: usize) -> bool {
        self.0 & 1 << way != 0
    }
}

/// What a walker does in one [`Setting`].
#[derive(Clone, Default)]
pub(super) struct Steps {
    /// From each slot, where the rows that it may step to begin. The blocked row fills up the list.
    rows: Vec<[usize; 4]>,
    /// The most that any slot has.
    most: usize,
}

impl Stage {
    /// The stage of the `mover`th of `territories`, in a buffer of `cells` whose longest row is `widest`.
    ///
    /// Mosca can be on the squares that `is_liveable` marks.
    pub fn new(
        ground: Ground,
        (territories, mover): (&[Territory], usize),
        (cells, widest): (usize, usize),
        is_liveable: &[bool],
        budget: &Budget,
    ) -> Option<Self> {
        let territory = &territories[mover];
        let (board, habits, squares) = (ground.board(), territory.predator.kind.habits(), &territory.squares);
        let slot_beside = |from, way| Some(territory.slot(board.beside(from, way)?)? as u32);
        let mut beside: Vec<_> = squares.iter().map(|&from| Direction::ALL.map(|way| slot_beside(from, way))).collect();
        let urge = |slot: usize, fly: Square| {
            let may_step = |to: u32| habits.may_move(ground, squares[slot], squares[to as usize], fly, |_| false);
            let ways = (0..4).map(|way| u8::from(beside[slot][way].is_some_and(may_step)) << way);
            if habits.eats(squares[slot], fly) { Urge::EATS } else { Urge(ways.sum()) }
        };
        let with_mosca_on = |fly| {
            let urges =
                (0..squares.len()).map(|slot| urge(slot, fly)).chain(territory.graves.iter().map(|_| Urge::STAYS));
            let urges: Vec<_> = if is_liveable[board.index(fly)] { urges.collect() } else { Vec::new() };
            budget.spend(urges.len() * PRICE_OF_AN_URGE).map(|()| urges)
        };
        let urges = board.squares().map(with_mosca_on).collect::<Option<_>>()?;
        beside.resize(territory.slots(), [None; 4]);

        let (width, blocked, mut entrances) = (cells / territory.slots(), cells + WIDTH, Vec::new());
        let way_in = |(slot, &square): (usize, &Square)| {
            let entrance = match territory.grave_slot(square) {
                Some(grave) => Entrance::Flytrap { slot, grave, square },
                None if board.tile(square) == Tile::Gate => Entrance::Gate { slot, square: board.index(square) },
                None => return slot * width,
            };
            let row = blocked + widest + WIDTH + entrances.len() * (width + WIDTH);
            entrances.push((entrance, row));
            row
        };
        let usual: Vec<_> = squares.iter().enumerate().map(way_in).collect();
        let past_gates = |slot: usize| if board.tile(squares[slot]) == Tile::Gate { slot * width } else { usual[slot] };
        let from_a_plate = Some((0..squares.len()).map(past_gates).collect()).filter(|ways| *ways != usual);
        let ways_in: Vec<_> = [usual].into_iter().chain(from_a_plate).collect();
        let is_a_plate = |square| board.tile(square) == Tile::Plate;
        let presses: Vec<_> =
            (0..territory.slots()).map(|slot| squares.get(slot).is_some_and(|&at| is_a_plate(at))).collect();
        let others = territories[mover + 1..].iter().chain(&territories[..mover]);
        let others_press = mask_over(others, |other| is_a_plate(other.at));
        let rows_from = |(ways, &presses): (&[Option<u32>; 4], &bool)| {
            let ways_in = &ways_in[usize::from(presses).min(ways_in.len() - 1)];
            ways.map(|to| to.map_or(blocked, |to| ways_in[to as usize]))
        };
        let (flies, rows_beside) = (habits.flies(), beside.iter().zip(&presses).map(rows_from).collect());
        Some(Self { flies, width, blocked, beside, rows_beside, ways_in, entrances, presses, others_press, urges })
    }

    pub fn slots(&self) -> usize {
        self.beside.len()
    }

    /// How many cells its buffer needs. They must begin as [`BLOCKED`].
    pub fn room(&self) -> usize {
        self.entrances.last().map_or(self.blocked, |&(_, row)| row) + self.width + WIDTH
    }

    /// The price of taking back the move once.
    pub fn price(&self) -> usize {
        let passes = if self.flies { 1 + self.ways_in.len() } else { 1 };
        (self.slots() * passes + self.entrances.len()) * (PRICE_OF_A_ROW + price_of_a_pass(self.width, self.blocked))
    }

    /// The slots whose rows a walker's `slot` is worked out from, with Mosca on the square with the index `fly`.
    #[inline]
    pub fn each_source(&self, fly: usize, slot: usize, mut visit: impl FnMut(usize)) {
        visit(slot);
        for way in (0..4).filter(|&way| self.urges[fly][slot].allows(way)) {
            self.beside[slot][way].into_iter().for_each(|to| visit(to as usize));
            let row = self.rows_beside[slot][way];
            if row > self.blocked
                && let Some((Entrance::Flytrap { grave, .. }, _)) =
                    self.entrances.iter().find(|entrance| entrance.1 == row)
            {
                visit(*grave);
            }
        }
    }

    /// Lists a walker's steps.
    pub fn plan(&self, setting: Setting, steps: &mut Steps) {
        steps.rows.clear();
        steps.rows.resize(self.slots(), [self.blocked; 4]);
        steps.most = 0;
        let urges = if setting.is_still { &[][..] } else { &self.urges[setting.fly] };
        for ((rows, all), urge) in steps.rows.iter_mut().zip(&self.rows_beside).zip(urges) {
            let mut count = 0;
            for (way, &row) in all.iter().enumerate() {
                rows[count % 4] = if urge.allows(way) { row } else { self.blocked };
                count += usize::from(urge.allows(way));
            }
            steps.most = steps.most.max(count);
        }
    }

    /// Makes the values `after` the move ready to be taken back: she is eaten where she would be, and entrances have rows.
    #[inline(always)]
    pub fn prepare<M: Measure, S: Simd>(&self, simd: S, setting: Setting, after: &mut [f32]) {
        for (slot, _) in self.urges[setting.fly].iter().enumerate().filter(|&(_, &urge)| urge == Urge::EATS) {
            change_each(&mut after[slot * self.width..][..self.width], |_| M::EATEN);
        }
        for &(entrance, row) in &self.entrances {
            let (Entrance::Gate { slot, .. } | Entrance::Flytrap { slot, .. }) = entrance;
            let is_plain = match entrance {
                Entrance::Gate { square, .. } => setting.are_gates_held || square == setting.fly,
                Entrance::Flytrap { square, .. } => setting.changes.squares().any(|changed| changed == square),
            };
            for column in (0..self.width).step_by(WIDTH) {
                let there = load(simd, after, slot * self.width + column);
                let entered = match entrance {
                    _ if is_plain => there,
                    Entrance::Gate { .. } => {
                        load_mask(simd, &self.others_press, column).select(there, all(simd, BLOCKED))
                    }
                    Entrance::Flytrap { grave, .. } => there + load(simd, after, grave * self.width + column),
                };
                entered.store_slice(&mut after[row + column..][..WIDTH]);
            }
        }
    }

    /// Takes back a walker's move from one slot. Each chunk of the row goes to the next place in `before`.
    #[inline(always)]
    pub fn take_back_row<'a, M: Measure, S: Simd>(
        &self,
        simd: S,
        (steps, slot): (&Steps, usize),
        after: &[f32],
        before: impl Iterator<Item = &'a mut Chunk>,
    ) {
        let (count, [a, b, c, d]) = (self.width.div_ceil(WIDTH), steps.rows[slot]);
        let (own, a, b) = (chunks(after, slot * self.width, count), chunks(after, a, count), chunks(after, b, count));
        if steps.most <= 2 {
            for (((before, own), a), b) in before.zip(own).zip(a).zip(b) {
                let roll = Roll::among(lanes(simd, a)).and::<M>(Roll::among(lanes(simd, b)));
                *before = roll.value_of_two::<M>(lanes(simd, own)).to_array();
            }
        } else {
            let (c, d) = (chunks(after, c, count), chunks(after, d, count));
            for (((((before, own), a), b), c), d) in before.zip(own).zip(a).zip(b).zip(c).zip(d) {
                let one = Roll::among(lanes(simd, a)).and::<M>(Roll::among(lanes(simd, b)));
                let other = Roll::among(lanes(simd, c)).and::<M>(Roll::among(lanes(simd, d)));
                *before = one.and::<M>(other).value::<M>(lanes(simd, own)).to_array();
            }
        }
    }

    /// Takes back the move in all of `cells`, and leaves them transposed.
    #[inline(always)]
    pub fn take_back<M: Measure, S: Simd>(
        &self,
        simd: S,
        (setting, steps): (Setting, &Steps),
        cells: &mut [f32],
        spare: &mut Vec<Chunk>,
    ) {
        self.prepare::<M, S>(simd, setting, cells);
        // `spare` has each column of chunks in one piece.
        let (slots, height) = (self.slots(), self.slots().next_multiple_of(WIDTH));
        let room = height * self.width.div_ceil(WIDTH);
        spare.resize(room.max(spare.len()), Chunk::default());
        let columns = &mut spare[..room];
        if self.flies && !setting.is_still {
            for (column, before) in columns.chunks_exact_mut(height).enumerate() {
                self.fly_anywhere::<M, S>(simd, setting, &cells[column * WIDTH..], before);
            }
        } else {
            for slot in 0..slots {
                self.take_back_row::<M, S>(simd, (steps, slot), cells, columns[slot..].iter_mut().step_by(height));
            }
        }
        for (column, before) in columns.chunks_exact(height).enumerate() {
            let (first, count) = (column * WIDTH * slots, WIDTH.min(self.width - column * WIDTH));
            // The last eight slots may spill into the next placement's first, so they go before those.
            for (block, tile) in before.as_chunks::<WIDTH>().0.iter().enumerate().rev() {
                let (turned, cells) = (transpose(simd, tile), &mut cells[first + block * WIDTH..]);
                for line in 0..WIDTH {
                    if line < count {
                        turned[line].store_slice(&mut cells[line * slots..][..WIDTH]);
                    }
                }
            }
        }
    }

    /// One column of a flyer's move. Its options are every slot but its own: those before it, and those after.
    #[inline(always)]
    fn fly_anywhere<M: Measure, S: Simd>(&self, simd: S, setting: Setting, after: &[f32], before: &mut [Chunk]) {
        for (slot, before) in before[..self.slots()].iter_mut().enumerate() {
            *before = load(simd, after, slot * self.width).to_array();
        }
        let urges = &self.urges[setting.fly];
        for (on_a_plate, ways_in) in [false, true].into_iter().zip(&self.ways_in) {
            let is_due = |slot: usize| {
                urges[slot] != Urge::EATS && (self.ways_in.len() == 1 || self.presses[slot] == on_a_plate)
            };
            let (mut earlier, mut later) = (Roll::among(all(simd, BLOCKED)), Roll::among(all(simd, BLOCKED)));
            for (slot, (before, &way_in)) in before.iter_mut().zip(ways_in).enumerate() {
                if is_due(slot) {
                    *before = earlier.pool.to_array();
                }
                earlier = earlier.and::<M>(Roll::among(load(simd, after, way_in)));
            }
            for (slot, (before, &way_in)) in before.iter_mut().zip(ways_in).enumerate().rev() {
                let own_way_in = Roll::among(load(simd, after, way_in));
                if is_due(slot) {
                    let pool = pool::<M, S>(lanes(simd, before), later.pool);
                    let roll = Roll { pool, options: earlier.options - own_way_in.options };
                    *before = roll.value::<M>(load(simd, after, slot * self.width)).to_array();
                }
                later = later.and::<M>(own_way_in);
            }
        }
    }
}
