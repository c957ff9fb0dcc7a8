//! A first idea of each landing's worth, from solving the board with one predator at a time, and with two.

use std::sync::{Arc, atomic::AtomicBool};

use rayon::prelude::*;
use smallvec::SmallVec;

use super::MOST_PREDATORS;
use crate::meadow::{
    board::{Board, Species},
    rules::{Position, Predator},
    solve::{
        Budget,
        fast::{Discounted, Placements, Sweeper, TableLayout},
        go_on,
        routes::Routes,
    },
};

/// All the tables together have at most this many cells. Those that do not fit are left out.
pub(super) const MOST_CELLS: usize = 18_000_000;
/// So are those that cannot be laid out in this many steps. Their sweeps have the second.
const STEPS: (u64, u64) = (400_000_000, 800_000_000);
/// They are a guide and not an answer, so their sweeps stop once no value grows by this share of itself.
const CALM: f32 = 3e-3;
/// This share of what a pair would take is given back, since a third predator may get in their way.
const BENEFIT_OF_THE_DOUBT: f32 = 0.1;
/// For the same reason, no one walker leaves less than this share.
const FAINT_HOPE: f32 = 0.002;
/// A walker that makes a landing worth this many times as much is a help to her.
const HELP: f32 = 1.02;

/// See the module's docs. Flyers are left out: wherever they are, they are only a reason to hurry.
pub(super) struct Guide {
    /// By Mosca's state, with only the predators that never move.
    alone: Vec<f32>,
    herds: Vec<Herd>,
    tables: Vec<Table>,
    /// For each two herds that have one, their table, and whether it has them the other way round.
    pairs: Vec<Option<(usize, bool)>>,
}

/// The walkers of one kind and one territory, which all share their tables.
struct Herd {
    kind: Species,
    /// By the index of a square, its slot if it is in the territory.
    slots: Vec<Option<u32>>,
    chases: bool,
    table: Option<usize>,
}

/// A predator that walks, where it is now.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub predator: Predator,
    /// Whether it goes only toward Mosca, and so matters however far off it is.
    pub chases: bool,
    /// The index of its square.
    pub square: usize,
    herd: usize,
}

/// The board solved with one or two walkers.
struct Table {
    /// Their herds.
    of: SmallVec<[usize; 2]>,
    digits: Vec<Vec<Option<u32>>>,
    placements: usize,
    cells: Vec<f32>,
}

/// Where some walkers are in the tables, ready for any of Mosca's states to be looked up.
#[derive(Default)]
pub(super) struct Columns<'a> {
    singles: SmallVec<[Option<Column<'a>>; 12]>,
    /// Each with the places of its two in `singles`.
    pairs: SmallVec<[(Column<'a>, u8, u8); 15]>,
    /// A bit for each place that is in any of those.
    paired: u16,
}

/// One placement's cells in every sheet of a table.
#[derive(Clone, Copy)]
struct Column<'a> {
    cells: &'a [f32],
    placements: usize,
}

impl Guide {
    /// Solves as many tables as fit, unless cancelled. `discount` is what is left of a worth after each round.
    pub fn new(
        (board, opening): (&Board, &Position),
        routes: &Arc<Routes>,
        discount: f32,
        haste: u32,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let cleared = Placements::clearing(board, opening);
        let ground = cleared.ground(board).with_gates(true);
        let (movers, fixed): (Vec<_>, Vec<_>) =
            opening.predators.iter().partition(|predator| predator.can_ever_move(ground));
        let placements = |chosen: &[Predator]| Placements::new(ground, &[chosen, &fixed].concat(), usize::MAX);
        let (mut herds, mut on_foot) = (Vec::<Herd>::new(), Vec::new());
        for walker in movers.into_iter().filter(|predator| !predator.flies()) {
            let slots = placements(&[walker])?.digits(board).pop()?;
            let herd =
                herds.iter().position(|herd| herd.kind == walker.kind && herd.slots == slots).unwrap_or(herds.len());
            if herd == herds.len() {
                herds.push(Herd { kind: walker.kind, slots, chases: walker.chases(ground), table: None });
            }
            on_foot.push((herd, walker));
        }

        // The last to move are the spiders, which are far worse together than apart. So their pairs come first.
        let ones = on_foot.iter().map(|&one| vec![one]);
        let later_first =
            (0..on_foot.len()).rev().flat_map(|later| (0..later).rev().map(move |earlier| [earlier, later]));
        let twos = later_first.map(|both| both.map(|place| on_foot[place]).to_vec());
        let (mut wanted, mut cells) = (Vec::<(SmallVec<[usize; 2]>, Sweeper)>::new(), 0);
        let (endless, to_lay_out) = (Budget::endless(cancel), Budget::new(STEPS.0 / u64::from(haste), cancel));
        for group in [Vec::new()].into_iter().chain(ones).chain(twos) {
            let (of, walkers): (SmallVec<_>, Vec<_>) = group.into_iter().unzip();
            if wanted.iter().any(|(known, _)| *known == of || known.iter().rev().eq(&of)) {
                continue;
            }
            let predators = placements(&walkers)?;
            let (more, budget) = (
                predators.count.saturating_mul(routes.states.len()),
                if of.is_empty() { &endless } else { &to_lay_out },
            );
            if (of.is_empty() || more <= (MOST_CELLS / haste as usize).saturating_sub(cells))
                && let Some(layout) = TableLayout::new(board, opening, routes.clone(), predators, budget)
                && let Some(sweeper) = Sweeper::new(ground, layout, budget)
            {
                cells += more;
                wanted.push((of, sweeper));
            }
        }
        go_on(cancel)?;
        let all_prices: u64 = wanted.iter().map(|(_, sweeper)| sweeper.price_of_a_sweep() as u64).sum();
        let solve = |(of, sweeper): (_, Sweeper)| {
            let share = STEPS.1 / u64::from(haste) * sweeper.price_of_a_sweep() as u64 / all_prices.max(1);
            let cells = Discounted { kept: discount, calm: CALM }.table(&sweeper, &Budget::new(share, cancel));
            let predators = &sweeper.layout.predators;
            Table { of, digits: predators.digits(board), placements: predators.count, cells }
        };
        let mut tables: Vec<_> = wanted.into_par_iter().map(solve).collect();
        let alone = tables.remove(0).cells;

        let find = |of: &[usize]| tables.iter().position(|table| table.of[..] == *of);
        herds.iter_mut().enumerate().for_each(|(number, herd)| herd.table = find(&[number]));
        let pair = |one, other| {
            find(&[one, other]).map(|table| (table, false)).or(find(&[other, one]).map(|table| (table, true)))
        };
        let pairs = (0..herds.len() * herds.len()).map(|both| pair(both / herds.len(), both % herds.len())).collect();
        go_on(cancel).map(|()| Self { alone, herds, tables, pairs })
    }

    /// The walkers of a position, in moving order.
    pub fn walkers(&self, board: &Board, position: &Position) -> SmallVec<[Walker; 12]> {
        let mut walkers = SmallVec::new();
        for &predator in &position.predators {
            let square = board.index(predator.at);
            if let Some(herd) =
                self.herds.iter().position(|herd| herd.kind == predator.kind && herd.slots[square].is_some())
            {
                walkers.push(Walker { predator, chases: self.herds[herd].chases, square, herd });
            }
        }
        walkers
    }

    /// Finds each walker's column, and that of each two of those in `focus`.
    pub fn columns(&self, walkers: &[Walker], focus: &[usize]) -> Columns<'_> {
        let column = |table: usize, walkers: &[Walker]| {
            let Table { digits, placements, cells, .. } = &self.tables[table];
            let placement: Option<u32> = walkers.iter().zip(digits).map(|(walker, digits)| digits[walker.square]).sum();
            Some(Column { cells: &cells[placement? as usize..], placements: *placements })
        };
        let mut columns = Columns::default();
        columns.singles.extend(walkers.iter().map(|&walker| column(self.herds[walker.herd].table?, &[walker])));
        for (count, &later) in focus.iter().enumerate() {
            for &earlier in &focus[..count] {
                let (one, other) = (walkers[earlier], walkers[later]);
                let Some((table, is_reversed)) = self.pairs[one.herd * self.herds.len() + other.herd] else { continue };
                let both = if is_reversed { [other, one] } else { [one, other] };
                columns.pairs.extend(column(table, &both).map(|column| (column, earlier as u8, later as u8)));
                columns.paired |= 1 << earlier | 1 << later;
            }
        }
        columns
    }

    /// The worth of landing in `state`.
    ///
    /// Each walker takes its own share of it, and each pair takes what more the two can do together.
    pub fn worth(&self, columns: &Columns, state: usize) -> f32 {
        let (alone, mut singles) = (self.alone[state], [0.0; MOST_PREDATORS]);
        let (mut worth, mut worst, mut best) = (alone, alone, (alone * HELP, None));
        for (place, column) in columns.singles.iter().enumerate() {
            let single = column.and_then(|column| column.at(state)).unwrap_or(alone).max(alone * FAINT_HOPE);
            (singles[place], worth) = (single, worth * (single / alone));
            // It is no more than any pair leaves, or any walker that is in none.
            if columns.paired & 1 << place == 0 {
                worst = worst.min(single);
            }
            if single > best.0 {
                best = (single, Some(place));
            }
        }
        if let (_, Some(helper)) = best {
            return worth_with_help(columns, state, (alone, &singles[..columns.singles.len()]), helper);
        }
        if alone == 0.0 {
            return 0.0;
        }
        for &(column, one, other) in &columns.pairs {
            let (one, other) = (singles[usize::from(one)], singles[usize::from(other)]);
            let pair = column.at(state).unwrap_or(one.min(other));
            let pair = pair + (one.min(other) - pair).max(0.0) * BENEFIT_OF_THE_DOUBT;
            worth *= pair * alone / (one * other);
            worst = worst.min(pair);
        }
        worth.max(worst * BENEFIT_OF_THE_DOUBT).min(worst)
    }
}

/// The worth of a landing where a `helper` can open a gate, spring a flytrap or hide her.
///
/// Each other walker takes its share of what she has with that help. Only the best of any more help counts.
fn worth_with_help(columns: &Columns, state: usize, (alone, singles): (f32, &[f32]), helper: usize) -> f32 {
    let mut shares: SmallVec<[f32; 12]> =
        singles.iter().map(|&single| if single < alone { single / alone } else { 1.0 }).collect();
    for &(column, one, other) in &columns.pairs {
        let (one, other) = (usize::from(one), usize::from(other));
        if let Some(pair) = column.at(state).filter(|_| helper == one || helper == other) {
            shares[one + other - helper] = pair / singles[helper];
        }
    }
    let more_help = shares.iter().copied().fold(1.0, f32::max);
    shares.iter().fold(singles[helper] * more_help, |worth, share| worth * share.min(1.0))
}

impl Column<'_> {
    /// It has none where a walker is on a flytrap that the state does not know to be sprung.
    fn at(self, state: usize) -> Option<f32> {
        Some(self.cells[state * self.placements]).filter(|cell| cell.is_sign_positive())
    }
}
