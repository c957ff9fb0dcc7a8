//! Takes back one predator's move, for every placement at once.
//!
//! The mover has the highest digit, so a sheet is a row for each of its slots. A row's new values are the mean
//! of the rows that it may step to. The result is written transposed, which gives the mover the lowest digit
//! and the predator before it the highest. After a whole round the digits are back in order.
//!
//! A placement with two predators on one square holds NaN, which is how one blocks another.

use std::{array, sync::atomic::AtomicBool};

use fearless_simd::prelude::*;

use super::{
    Measure,
    lanes::{Lanes, WIDTH, all, load, store, transpose},
    layout::Territory,
};
use crate::meadow::{
    board::{Direction, Square},
    rules::Ground,
    solve::go_on,
};

/// What the rules say of one predator, asked once.
pub(super) struct Stage {
    flies: bool,
    /// From each slot, the slot that a step each way leads to. One past the last stands for none.
    neighbours: Vec<[u32; 4]>,
    /// By Mosca's square and then by slot. A square that she cannot be on has none.
    urges: Vec<Vec<Urge>>,
}

/// What a predator would do in one slot, with Mosca on one square and nobody in its way.
#[derive(Clone, Copy)]
struct Urge(u8);

impl Urge {
    /// The four bits below this one are the ways that it may step.
    const EATS: Self = Self(1 << 4);

    #[inline(always)]
    fn eats(self) -> bool {
        self.0 == Self::EATS.0
    }

    #[inline(always)]
    fn allows(self, way: usize) -> bool {
        self.0 & 1 << way != 0
    }
}

/// Eight placements of the others, with the mover in one slot.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Rung {
    /// Their values after the move, or 0 where another predator is in the slot.
    value: [f32; WIDTH],
    /// 1 where none is, and 0 where one is.
    is_free: [f32; WIDTH],
}

/// Room for a stage to work in: a rung and a result for each slot, and a few spare.
#[derive(Clone, Default)]
pub(super) struct Ladder {
    rungs: Vec<Rung>,
    results: Vec<[f32; WIDTH]>,
    /// The slots from which the mover eats Mosca.
    fatal: Vec<usize>,
    /// From each slot, those that it may step to. The empty rung past the last stands for a step that it may not take.
    steps: Vec<[u32; 4]>,
}

impl Stage {
    /// The stage of the predator that has `territory`. Mosca can be on the squares that `is_liveable` marks.
    pub fn new(ground: Ground, territory: &Territory, is_liveable: &[bool], cancel: &AtomicBool) -> Option<Self> {
        let (board, habits, squares) = (ground.board(), territory.predator.kind.habits(), &territory.squares);
        let slot_beside =
            |from, way| board.beside(from, way).and_then(|to| territory.slot(to)).unwrap_or(squares.len());
        let neighbours: Vec<_> =
            squares.iter().map(|&from| Direction::ALL.map(|way| slot_beside(from, way) as u32)).collect();
        let urge = |from: Square, neighbours: &[u32; 4], fly: Square| {
            if habits.eats(from, fly) {
                return Urge::EATS;
            }
            let may_step = |slot: u32| {
                squares.get(slot as usize).is_some_and(|&to| habits.may_move(ground, from, to, fly, |_| false))
            };
            Urge((0..4).map(|way| u8::from(may_step(neighbours[way])) << way).sum())
        };
        let with_mosca_on = |fly| {
            go_on(cancel)?;
            let slots = if is_liveable[board.index(fly)] { squares.len() } else { 0 };
            Some((0..slots).map(|slot| urge(squares[slot], &neighbours[slot], fly)).collect())
        };
        let urges = board.squares().map(with_mosca_on).collect::<Option<_>>()?;
        Some(Self { flies: habits.flies(), neighbours, urges })
    }

    /// From a sheet of values `after` the move, works out those `before` it. `fly` is the index of Mosca's square.
    #[inline(always)]
    pub fn take_back<M: Measure, S: Simd>(
        &self,
        simd: S,
        fly: usize,
        after: &[f32],
        before: &mut [f32],
        ladder: &mut Ladder,
    ) {
        let urges = &self.urges[fly][..];
        let (slots, row_length) = (urges.len(), (after.len() - WIDTH) / urges.len());
        ladder.rungs.resize(slots + 1, Rung::default());
        ladder.rungs[slots] = Rung::default();
        ladder.results.resize(slots.next_multiple_of(WIDTH), [0.0; WIDTH]);
        ladder.fatal.clear();
        ladder.fatal.extend((0..slots).filter(|&slot| urges[slot].eats()));
        let steps = |(urge, to): (&Urge, &[u32; 4])| {
            array::from_fn(|way| if urge.allows(way) { to[way] } else { slots as u32 })
        };
        ladder.steps.clear();
        ladder.steps.extend(urges.iter().zip(&self.neighbours).map(steps));
        let (rungs, results) = (&mut ladder.rungs[..], &mut ladder.results[..]);

        for column in (0..row_length).step_by(WIDTH) {
            for (slot, rung) in rungs[..slots].iter_mut().enumerate() {
                let cells = load(simd, after, slot * row_length + column);
                let (is_taken, zero) = (cells.is_nan(), all(simd, 0.0));
                rung.value = is_taken.select(zero, cells).to_array();
                rung.is_free = is_taken.select(zero, all(simd, 1.0)).to_array();
            }
            for &slot in &ladder.fatal {
                rungs[slot].value =
                    rungs[slot].is_free(simd).simd_gt(0.0).select(all(simd, M::EATEN), all(simd, 0.0)).to_array();
            }
            if self.flies {
                fly_anywhere::<M, S>(simd, urges, rungs, results);
            } else {
                step::<M, S>(simd, &ladder.steps, rungs, results);
            }
            // The last eight slots may spill into the next placement's first, so they go before those.
            let columns = WIDTH.min(row_length - column);
            for (block, rows) in results.as_chunks::<WIDTH>().0.iter().enumerate().rev() {
                let mut lanes = [all(simd, 0.0); WIDTH];
                for row in 0..WIDTH {
                    lanes[row] = Lanes::load_array_ref(simd, &rows[row]);
                }
                let lanes = transpose(lanes);
                for (offset, &lanes) in lanes[..columns].iter().enumerate() {
                    store(lanes, before, (column + offset) * slots + block * WIDTH);
                }
            }
        }
    }
}

/// A walker's options are the free slots among those that it may step to.
#[inline(always)]
fn step<M: Measure, S: Simd>(simd: S, steps: &[[u32; 4]], rungs: &[Rung], results: &mut [[f32; WIDTH]]) {
    for ((to, rung), result) in steps.iter().zip(rungs).zip(results) {
        let [up, down, left, right] =
            [&rungs[to[0] as usize], &rungs[to[1] as usize], &rungs[to[2] as usize], &rungs[to[3] as usize]];
        let pool = M::pool(M::pool(up.value(simd), down.value(simd)), M::pool(left.value(simd), right.value(simd)));
        let options = up.is_free(simd) + down.is_free(simd) + (left.is_free(simd) + right.is_free(simd));
        *result = rung.before_roll::<M, S>(pool, options);
    }
}

/// A flyer's options are every slot but its own: a pool of those before it, and one of those after.
#[inline(always)]
fn fly_anywhere<M: Measure, S: Simd>(simd: S, urges: &[Urge], rungs: &[Rung], results: &mut [[f32; WIDTH]]) {
    let (mut earlier, mut later, mut options) = (all(simd, 0.0), all(simd, 0.0), all(simd, -1.0));
    for slot in 0..urges.len() {
        results[slot] = earlier.to_array();
        earlier = M::pool(earlier, rungs[slot].value(simd));
        options += rungs[slot].is_free(simd);
    }
    for slot in (0..urges.len()).rev() {
        let pool = M::pool(Lanes::load_array(simd, results[slot]), later);
        let options = if urges[slot].eats() { all(simd, 0.0) } else { options };
        results[slot] = rungs[slot].before_roll::<M, S>(pool, options);
        later = M::pool(later, rungs[slot].value(simd));
    }
}

impl Rung {
    #[inline(always)]
    fn value<S: Simd>(&self, simd: S) -> Lanes<S> {
        Lanes::load_array_ref(simd, &self.value)
    }

    #[inline(always)]
    fn is_free<S: Simd>(&self, simd: S) -> Lanes<S> {
        Lanes::load_array_ref(simd, &self.is_free)
    }

    /// The values with the mover here, and about to roll among `options`. With none, it stays.
    #[inline(always)]
    fn before_roll<M: Measure, S: Simd>(&self, pool: Lanes<S>, options: Lanes<S>) -> [f32; WIDTH] {
        let simd = pool.simd;
        let value = options.simd_gt(0.0).select(M::blend(pool, options), self.value(simd));
        self.is_free(simd).simd_gt(0.0).select(value, all(simd, f32::NAN)).to_array()
    }
}
