//! The thinking bot's look ahead from every position at once. On a large board that is far quicker than one at a time.

use fearless_simd::prelude::*;

use super::{
    FastSolution,
    lanes::Lanes,
    measure::{Measure, least_of_the_best},
    measures::Chance,
    sweep::Source,
};
use crate::meadow::{
    rules::Position,
    solve::{
        NEVER,
        routes::HOME,
        thinker::{DEPTH, Forecast, NO_WAY_HOME},
    },
};

/// It is used on boards with this many positions. Past them, its four tables would take too much memory.
const POSITIONS: std::ops::Range<usize> = 1_000_000..7_000_000;

/// The least way home, among the moves with the best of these chances of being alive.
///
/// Each way is longer by the moves that home could save, so that none is below 0.
struct WayHome<'a>(&'a [f32]);

impl Measure for WayHome<'_> {
    const HOME: f32 = 0.0;
    const EATEN: f32 = 0.0;

    #[inline(always)]
    fn chances(&self) -> Option<&[f32]> {
        Some(self.0)
    }

    #[inline(always)]
    fn choose<S: Simd>(&self, ways: &[Lanes<S>], alive: &[Lanes<S>]) -> Lanes<S> {
        least_of_the_best(ways, alive)
    }
}

impl FastSolution {
    /// What comes of each step in any position, if the board is of a size for that.
    pub fn forecasts(&self) -> Option<impl Fn(&Position) -> [Forecast; 4]> {
        let (sweeper, layout) =
            Some((&self.sweeper, &self.sweeper.layout)).filter(|_| POSITIONS.contains(&self.chances.len()))?;
        let left =
            |state: usize| Some(layout.routes.distances[state]).filter(|&left| left != NEVER).unwrap_or(NO_WAY_HOME);
        let mut alive = sweeper.layer(&Chance, |_| Source::Stop(1.0));
        let mut ways = sweeper.layer(&WayHome(&[]), |state| Source::Stop((left(state) as usize + DEPTH - 1) as f32));
        for still_to_add in (1..DEPTH).rev() {
            ways[layout.cell(HOME, 0)..][..layout.predators.count].fill(still_to_add as f32);
            ways = sweeper.layer(&WayHome(&alive), |_| Source::Later(&ways));
            alive = sweeper.layer(&Chance, |_| Source::Later(&alive));
        }
        Some(move |position: &Position| {
            let moves = layout.moves(position);
            let forecast =
                |&(_, cell): &(_, usize)| Forecast { alive: alive[cell].into(), way_home: ways[cell].into() };
            std::array::from_fn(|way| moves.get(way).map(forecast).unwrap_or_default())
        })
    }
}
