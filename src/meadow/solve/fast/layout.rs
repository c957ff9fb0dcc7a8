//! Where each position is in a table, and where Mosca's moves lead from it.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{
    lanes::{BLOCKED, WIDTH},
    measure::Measure,
    placements::Placements,
    things::Things,
};
use crate::meadow::{
    board::{Board, Direction},
    rules::{Move, Position},
    solve::{
        Budget,
        routes::{NOWHERE, Routes},
    },
};

/// A table has a **sheet** for each of Mosca's states, one for home and one for nowhere. A sheet has a cell for each placement.
pub(in crate::meadow::solve) struct TableLayout {
    pub routes: Arc<Routes>,
    pub predators: Placements,
    /// There are none on a plain board with no gear.
    pub(super) things: Option<Things>,
    /// A sheet of 0, but for the placements that are blocked in every state.
    pub(super) blank: Vec<f32>,
    /// How many cells a band has. Failing any other, a whole sheet is one.
    pub(super) band: usize,
    /// If the table has only some of its bands.
    kept: Option<Kept>,
}

/// The bands that a table has. After them come one for home and one for nowhere, which stands for all that it lacks.
struct Kept {
    /// Each one's state, and its first placement.
    bands: Vec<(u32, usize)>,
    /// By state and then by band, its place among them.
    places: Vec<u32>,
}

impl TableLayout {
    /// That of a game from `opening`, with only these `predators`.
    pub fn new(
        board: &Board,
        opening: &Position,
        routes: Arc<Routes>,
        predators: Placements,
        budget: &Budget,
    ) -> Option<Self> {
        let is_plain = board.is_plain() && opening.kit.is_empty();
        let things = if is_plain { None } else { Some(Things::new(board, opening, &routes, &predators, budget)?) };
        let blank = predators.are_possible(budget)?.into_iter().map(|is| if is { 0.0 } else { BLOCKED });
        let blank = blank.chain([BLOCKED; WIDTH]).collect();
        Some(Self { routes, band: predators.band().unwrap_or(predators.count), predators, things, blank, kept: None })
    }

    /// This layout with only some `bands`, each given by its state and its number.
    pub fn keeping(self, bands: impl Iterator<Item = (u32, usize)>) -> Self {
        let bands: Vec<_> = bands.map(|(state, band)| (state, band * self.band)).collect();
        let mut places = vec![bands.len() as u32 + 1; self.routes.states.len() * self.bands()];
        for (place, &(state, first)) in (0..).zip(&bands) {
            places[state as usize * self.bands() + first / self.band] = place;
        }
        Self { kept: Some(Kept { bands, places }), ..self }
    }

    /// How many bands a sheet has.
    #[inline]
    pub(super) fn bands(&self) -> usize {
        self.predators.count / self.band
    }

    /// Whether the table has this band of a state's sheet.
    #[inline]
    pub(super) fn has(&self, state: usize, band: usize) -> bool {
        self.kept.as_ref().is_none_or(|kept| (kept.places[state * self.bands() + band] as usize) < kept.bands.len())
    }

    /// Whether `state` is a real one, and the table has its band with this `first` placement.
    #[inline]
    pub(super) fn has_cells(&self, state: u32, first: usize) -> bool {
        state < NOWHERE && self.has(state as usize, first / self.band)
    }

    /// The cell of a placement in a state.
    #[inline]
    pub(super) fn cell(&self, state: u32, placement: usize) -> usize {
        let end = |count: usize| count + usize::from(state == NOWHERE);
        let Some(Kept { bands, places }) = &self.kept else {
            let sheet = if state < NOWHERE { state as usize } else { end(self.routes.states.len()) };
            return sheet * self.predators.count + placement;
        };
        let place = (state < NOWHERE).then(|| places[state as usize * self.bands() + placement / self.band] as usize);
        place.unwrap_or(end(bands.len())) * self.band + placement % self.band
    }

    /// A table that has one of these `values` throughout each state.
    pub(super) fn table<M: Measure>(&self, values: &[f32]) -> Vec<f32> {
        let sheets = || (0..values.len() as u32).map(|state| (state, 0)).collect();
        let (parts, length) =
            self.kept.as_ref().map_or_else(|| (sheets(), self.predators.count), |kept| (kept.bands.clone(), self.band));
        let mut table = vec![BLOCKED; (parts.len() + 2) * length + WIDTH];
        let (states, ends) = table.split_at_mut(parts.len() * length);
        for (&(state, first), cells) in parts.iter().zip(states.chunks_mut(length)) {
            self.fill((state, first), values[state as usize], cells);
        }
        ends.chunks_mut(length).zip([M::HOME, M::EATEN]).for_each(|(cells, end)| cells.fill(end));
        table
    }

    /// Each of a position's moves with the cell that it leads to. A position with no place in the table has none.
    pub fn moves(&self, position: &Position) -> SmallVec<[(Move, usize); 4]> {
        let Some((state, placement)) = self.routes.number_of(position).zip(self.predators.of(position)) else {
            return SmallVec::new();
        };
        let cell = |(chosen, next)| (chosen, self.cell(next, placement));
        let steps = Direction::ALL.map(Move::Step).into_iter().zip(self.routes.states[state as usize].next);
        match self.things.as_ref().filter(|things| !things.surroundings[state as usize].is_unhindered) {
            None => steps.map(cell).collect(),
            Some(things) => things.moves(position, state as usize, placement).into_iter().flatten().map(cell).collect(),
        }
    }

    /// Shows `visit` every state that can come after one.
    #[inline]
    pub(super) fn each_next(&self, state: usize, mut visit: impl FnMut(usize)) {
        let mut visit = |next: u32| {
            if next < NOWHERE {
                visit(next as usize);
            }
        };
        self.routes.states[state].next.into_iter().for_each(&mut visit);
        for fork in self.things.iter().flat_map(|things| &things.surroundings[state].forks) {
            visit(fork.usual);
            fork.others.iter().for_each(|&(_, next)| visit(next));
        }
    }

    /// Copies the band of a state that has this `first` placement. One that the table lacks is blocked as any other is.
    #[inline(always)]
    pub(super) fn copy(&self, table: &[f32], (state, first): (u32, usize), to: &mut [f32]) {
        if self.has_cells(state, first) {
            to[..self.band].copy_from_slice(&table[self.cell(state, first)..][..self.band]);
        } else {
            self.fill((state, first), 0.0, &mut to[..self.band]);
        }
    }

    /// Gives a `value` to each of a state's `cells` that is not blocked. They are those from the `first` placement on.
    #[inline(always)]
    pub(super) fn fill(&self, (state, first): (u32, usize), value: f32, cells: &mut [f32]) {
        let cell = |blank: f32, is_barred: bool| if blank.is_sign_negative() | is_barred { BLOCKED } else { value };
        let with_blanks = cells.iter_mut().zip(&self.blank[first..]);
        match self.barred(state as usize) {
            Some(barred) => {
                with_blanks.zip(&barred[first..]).for_each(|((to, &blank), &is_barred)| *to = cell(blank, is_barred))
            }
            None => with_blanks.for_each(|(to, &blank)| *to = cell(blank, false)),
        }
    }

    /// The placements that are blocked in this state, but not in all.
    #[inline(always)]
    pub(super) fn barred(&self, state: usize) -> Option<&[bool]> {
        self.things.as_ref().map(|things| &things.mask(things.surroundings[state].barred)[..])
    }
}
