//! Eight values at a time. Each lane's arithmetic is plain IEEE, so every processor gets the same answer.
//!
//! No value is below 0. A cell whose placement cannot be holds [`BLOCKED`], which adds nothing to a sum and is told by its sign.

use fearless_simd::{f32x8, i32x8, mask32x8, prelude::*};

/// Eight cells side by side.
pub(super) type Lanes<S> = f32x8<S>;

/// How many that is. Every buffer has this many spare cells at its end, so that a last few need no care.
pub(super) const WIDTH: usize = 8;

/// Eight cells as they are kept.
pub(super) type Chunk = [f32; WIDTH];

/// See the module's docs.
pub(super) const BLOCKED: f32 = -0.0;

/// This many chunks of `cells`, from the `first` cell on.
#[inline(always)]
pub(super) fn chunks(cells: &[f32], first: usize, count: usize) -> &[Chunk] {
    &cells[first..].as_chunks().0[..count]
}

#[inline(always)]
pub(super) fn chunks_mut(cells: &mut [f32], first: usize, count: usize) -> &mut [Chunk] {
    &mut cells[first..].as_chunks_mut().0[..count]
}

#[inline(always)]
pub(super) fn lanes<S: Simd>(simd: S, chunk: &Chunk) -> Lanes<S> {
    Lanes::load_array_ref(simd, chunk)
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, cells: &[f32], first: usize) -> Lanes<S> {
    Lanes::from_slice(simd, &cells[first..first + WIDTH])
}

#[inline(always)]
pub(super) fn all<S: Simd>(simd: S, value: f32) -> Lanes<S> {
    Lanes::splat(simd, value)
}

/// −1 in each lane that is blocked, and 0 in the others.
#[inline(always)]
pub(super) fn blockage<S: Simd>(lanes: Lanes<S>) -> i32x8<S> {
    lanes.bitcast::<i32x8<S>>() >> 31
}

#[inline(always)]
pub(super) fn is_blocked<S: Simd>(lanes: Lanes<S>) -> mask32x8<S> {
    lanes.bitcast::<i32x8<S>>().simd_lt(0)
}

/// Changes each cell that is not blocked.
#[inline(always)]
pub(super) fn change_each(cells: &mut [f32], change: impl Fn(f32) -> f32) {
    cells.iter_mut().for_each(|cell| *cell = if cell.is_sign_negative() { BLOCKED } else { change(*cell) });
}

/// Eight places of a mask.
#[inline(always)]
pub(super) fn load_mask<S: Simd>(simd: S, mask: &[bool], first: usize) -> mask32x8<S> {
    let (places, mut lanes) = (&mask[first..first + WIDTH], [0; WIDTH]);
    for lane in 0..WIDTH {
        lanes[lane] = i32::from(places[lane]);
    }
    i32x8::load_array(simd, lanes).simd_gt(0)
}

/// Turns eight rows into eight columns. Three perfect shuffles of the rows do that.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, [a, b, c, d, e, f, g, h]: &[Chunk; WIDTH]) -> [Lanes<S>; WIDTH] {
    let (a, b, c, d) = (lanes(simd, a), lanes(simd, b), lanes(simd, c), lanes(simd, d));
    shuffle(shuffle(shuffle([a, b, c, d, lanes(simd, e), lanes(simd, f), lanes(simd, g), lanes(simd, h)])))
}

#[inline(always)]
fn shuffle<S: Simd>([a, b, c, d, e, f, g, h]: [Lanes<S>; WIDTH]) -> [Lanes<S>; WIDTH] {
    let (first, second, third, fourth) = (a.interleave(e), b.interleave(f), c.interleave(g), d.interleave(h));
    [first.0, first.1, second.0, second.1, third.0, third.1, fourth.0, fourth.1]
}
