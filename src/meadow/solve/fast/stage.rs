//! Takes back one predator's move, for every placement at once.
//!
//! The mover has the highest digit, so a sheet is a row for each of its slots. A row's new values are the mean
//! of the rows that it may step to. The result is written transposed, which gives the mover the lowest digit
//! and the predator before it the highest. After a whole round the digits are back in order.
//!
//! A placement with two predators on one square holds NaN, which is how one blocks another. So does a pebble.

use std::{array, sync::atomic::AtomicBool};

use fearless_simd::prelude::*;

use super::{
    Measure,
    lanes::{Lanes, WIDTH, all, load, load_mask, store, transpose},
    placements::{Mask, Territory, mask_over},
};
use crate::meadow::{
    board::{Direction, Square, Tile},
    rules::Ground,
    solve::go_on,
};

/// What the rules say of one predator, asked once.
pub(super) struct Stage {
    flies: bool,
    /// How many of its slots are not graves.
    living: usize,
    /// From each slot, the rung that a step each way leads to. One past the last slot stands for none.
    neighbours: Vec<[u32; 4]>,
    /// The same, while no pebble holds the gates open.
    gated_neighbours: Vec<[u32; 4]>,
    /// Their rungs come after the one for none.
    entrances: Vec<Entrance>,
    /// For each placement of the others, whether one is on a plate.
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
    Flytrap { slot: usize, grave: usize },
}

/// Where Mosca is, and what her pebbles do.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// The index of her square.
    pub fly: usize,
    pub are_gates_held: bool,
}

/// What a predator would do in one slot, with Mosca on one square and nobody in its way.
#[derive(Clone, Copy)]
struct Urge(u8);

impl Urge {
    /// The four bits below this one are the ways that it may step.
    const EATS: Self = Self(1 << 4);
    const STAYS: Self = Self(0);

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
    /// The stage of the `mover`th of `territories`. Mosca can be on the squares that `is_liveable` marks.
    pub fn new(
        ground: Ground,
        territories: &[Territory],
        mover: usize,
        is_liveable: &[bool],
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let territory = &territories[mover];
        let (board, habits, squares) = (ground.board(), territory.predator.kind.habits(), &territory.squares);
        let none = territory.slots() as u32;
        let slot_beside =
            |from, way| board.beside(from, way).and_then(|to| territory.slot(to)).map_or(none, |slot| slot as u32);
        let mut neighbours: Vec<_> =
            squares.iter().map(|&from| Direction::ALL.map(|way| slot_beside(from, way))).collect();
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
            let living = (0..squares.len()).map(|slot| urge(squares[slot], &neighbours[slot], fly));
            let eaten = territory.graves.iter().map(|_| Urge::STAYS);
            Some(if is_liveable[board.index(fly)] { living.chain(eaten).collect() } else { Vec::new() })
        };
        let urges = board.squares().map(with_mosca_on).collect::<Option<_>>()?;

        neighbours.resize(territory.slots(), [none; 4]);
        let (mut gated_neighbours, mut entrances) = (neighbours.clone(), Vec::new());
        for (slot, &square) in squares.iter().enumerate() {
            let rung = none + 1 + entrances.len() as u32;
            let reroute = |ways: &mut [u32; 4]| *ways = ways.map(|to| if to == slot as u32 { rung } else { to });
            if let Some(grave) = territory.grave_slot(square) {
                entrances.push(Entrance::Flytrap { slot, grave });
                neighbours.iter_mut().chain(&mut gated_neighbours).for_each(reroute);
            } else if board.tile(square) == Tile::Gate {
                entrances.push(Entrance::Gate { slot, square: board.index(square) });
                // One that is on a plate opens the gate for itself.
                let off_plates =
                    gated_neighbours.iter_mut().zip(squares).filter(|(_, at)| board.tile(**at) != Tile::Plate);
                off_plates.for_each(|(ways, _)| reroute(ways));
            }
        }
        let others = territories[mover + 1..].iter().chain(&territories[..mover]);
        let others_press = mask_over(others, |other| board.tile(other.at) == Tile::Plate);
        let (flies, living) = (habits.flies(), squares.len());
        Some(Self { flies, living, neighbours, gated_neighbours, entrances, others_press, urges })
    }

    /// From a sheet of values `after` the move, works out those `before` it.
    #[inline(always)]
    pub fn take_back<M: Measure, S: Simd>(
        &self,
        simd: S,
        Setting { fly, are_gates_held }: Setting,
        after: &[f32],
        before: &mut [f32],
        ladder: &mut Ladder,
    ) {
        let urges = &self.urges[fly][..];
        let (slots, row_length) = (urges.len(), (after.len() - WIDTH) / urges.len());
        ladder.rungs.resize(slots + 1 + self.entrances.len(), Rung::default());
        ladder.rungs[slots] = Rung::default();
        ladder.results.resize(slots.next_multiple_of(WIDTH), [0.0; WIDTH]);
        ladder.fatal.clear();
        ladder.fatal.extend((0..slots).filter(|&slot| urges[slot].eats()));
        let steps = |(urge, to): (&Urge, &[u32; 4])| {
            array::from_fn(|way| if urge.allows(way) { to[way] } else { slots as u32 })
        };
        ladder.steps.clear();
        let neighbours = if are_gates_held { &self.neighbours } else { &self.gated_neighbours };
        ladder.steps.extend(urges.iter().zip(neighbours).map(steps));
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
            for (place, &entrance) in self.entrances.iter().enumerate() {
                rungs[slots + 1 + place] = match entrance {
                    Entrance::Gate { slot, square } if square == fly => rungs[slot],
                    Entrance::Gate { slot, .. } => rungs[slot].only(load_mask(simd, &self.others_press, column)),
                    Entrance::Flytrap { slot, grave } => rungs[slot].or(simd, &rungs[grave]),
                };
            }
            if self.flies {
                fly_anywhere::<M, S>(simd, urges, self.living, rungs, results);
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
fn fly_anywhere<M: Measure, S: Simd>(
    simd: S,
    urges: &[Urge],
    living: usize,
    rungs: &[Rung],
    results: &mut [[f32; WIDTH]],
) {
    let (mut earlier, mut later, mut options) = (all(simd, 0.0), all(simd, 0.0), all(simd, -1.0));
    for slot in 0..urges.len() {
        results[slot] = earlier.to_array();
        earlier = M::pool(earlier, rungs[slot].value(simd));
        options += rungs[slot].is_free(simd);
    }
    for slot in (0..urges.len()).rev() {
        let pool = M::pool(Lanes::load_array(simd, results[slot]), later);
        let options = if urges[slot].eats() || slot >= living { all(simd, 0.0) } else { options };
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

    /// This rung where `is_open` is 1, and a blocked one where it is 0.
    #[inline(always)]
    fn only<S: Simd>(&self, is_open: Lanes<S>) -> Self {
        let simd = is_open.simd;
        let value = is_open.simd_gt(0.0).select(self.value(simd), all(simd, 0.0));
        Self { value: value.to_array(), is_free: (self.is_free(simd) * is_open).to_array() }
    }

    /// Whichever of two rungs is free. Both never are.
    #[inline(always)]
    fn or<S: Simd>(&self, simd: S, other: &Self) -> Self {
        let (value, is_free) = (self.value(simd) + other.value(simd), self.is_free(simd) + other.is_free(simd));
        Self { value: value.to_array(), is_free: is_free.to_array() }
    }

    /// The values with the mover here, and about to roll among `options`. With none, it stays.
    #[inline(always)]
    fn before_roll<M: Measure, S: Simd>(&self, pool: Lanes<S>, options: Lanes<S>) -> [f32; WIDTH] {
        let simd = pool.simd;
        let value = options.simd_gt(0.0).select(M::blend(pool, options), self.value(simd));
        self.is_free(simd).simd_gt(0.0).select(value, all(simd, f32::NAN)).to_array()
    }
}
