//! Eight values at a time. Each lane's arithmetic is plain IEEE, so every processor gets the same answer.

use fearless_simd::{f32x8, prelude::*};

/// Eight cells side by side.
pub(super) type Lanes<S> = f32x8<S>;

/// How many that is. Every buffer has this many spare cells at its end, so that a last few need no care.
pub(super) const WIDTH: usize = 8;

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, cells: &[f32], first: usize) -> Lanes<S> {
    Lanes::from_slice(simd, &cells[first..first + WIDTH])
}

#[inline(always)]
pub(super) fn store<S: Simd>(lanes: Lanes<S>, cells: &mut [f32], first: usize) {
    lanes.store_slice(&mut cells[first..first + WIDTH]);
}

#[inline(always)]
pub(super) fn all<S: Simd>(simd: S, value: f32) -> Lanes<S> {
    Lanes::splat(simd, value)
}

/// Turns eight rows into eight columns. Three perfect shuffles of the rows do that.
#[inline(always)]
pub(super) fn transpose<S: Simd>(rows: [Lanes<S>; WIDTH]) -> [Lanes<S>; WIDTH] {
    shuffle(shuffle(shuffle(rows)))
}

#[inline(always)]
fn shuffle<S: Simd>([a, b, c, d, e, f, g, h]: [Lanes<S>; WIDTH]) -> [Lanes<S>; WIDTH] {
    let (first, second, third, fourth) = (a.interleave(e), b.interleave(f), c.interleave(g), d.interleave(h));
    [first.0, first.1, second.0, second.1, third.0, third.1, fourth.0, fourth.1]
}

/// Eight places of a mask, as 1 where it is set and 0 where it is not.
#[inline(always)]
pub(super) fn load_mask<S: Simd>(simd: S, mask: &[bool], first: usize) -> Lanes<S> {
    let (places, mut lanes) = (&mask[first..first + WIDTH], [0.0; WIDTH]);
    for lane in 0..WIDTH {
        lanes[lane] = f32::from(u8::from(places[lane]));
    }
    Lanes::load_array(simd, lanes)
}
