//! A first idea of each landing's worth, from solving the board with one predator at a time, and with two.

use std::sync::{Arc, atomic::AtomicBool};

use smallvec::SmallVec;

use crate::meadow::{
    board::Board,
    rules::{Position, Predator},
    solve::{
        fast::{Discounted, Placements, Sweeper, TableLayout},
        routes::Routes,
    },
};

/// All the tables together have at most this many cells. Pairs that do not fit are left out.
const MOST_CELLS: usize = 18_000_000;
/// And all their sweeps visit about this many.
const MOST_WORK: u64 = 400_000_000;
/// This share of what a pair would take is given back, since a third predator may get in their way.
const BENEFIT_OF_THE_DOUBT: f32 = 0.05;

/// See the module's docs. Flyers are left out: wherever they are, they are only a reason to hurry.
pub(super) struct Guide {
    /// By Mosca's state, with only the predators that never move.
    alone: Vec<f32>,
    /// Those that walk, in moving order.
    pub walkers: Vec<Walker>,
    tables: Vec<Table>,
    /// For each two walkers that have one, their table, and whether it has them the other way round.
    pairs: Vec<Option<(usize, bool)>>,
}

/// A predator that walks.
pub(super) struct Walker {
    pub rank: usize,
    /// Whether it goes only toward Mosca, and so matters however far off it is.
    pub chases: bool,
    /// The first walker of the same kind and territory. All of those share their tables.
    likeness: usize,
    table: Option<usize>,
}

/// The board solved with one or two walkers.
struct Table {
    /// Their likenesses.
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
}

/// One placement's cells in every sheet of a table.
#[derive(Clone, Copy)]
struct Column<'a> {
    cells: &'a [f32],
    placements: usize,
}

impl Guide {
    /// Solves as many tables as fit, unless cancelled. `discount` is what is left of a worth after each round.
    pub fn new(board: &Board, routes: &Arc<Routes>, discount: f32, cancel: &AtomicBool) -> Option<Self> {
        let opening = Position::opening(board);
        let ground = opening.ground(board);
        let (movers, fixed): (Vec<_>, Vec<_>) =
            opening.predators.iter().partition(|predator| predator.can_ever_move(ground));
        let placements = |chosen: &[Predator]| Placements::new(ground, &[chosen, &fixed].concat(), usize::MAX);
        let on_foot: Vec<Predator> = movers.into_iter().filter(|predator| !predator.flies()).collect();
        let territories: Vec<_> =
            on_foot.iter().map(|&one| Some((one.kind, placements(&[one])?.digits(board)))).collect();
        let likeness =
            |walker: usize| territories.iter().position(|other| *other == territories[walker]).unwrap_or(walker);

        // The last to move are the spiders, which are far worse together than apart. So their pairs come first.
        let ones = (0..on_foot.len()).map(|one| SmallVec::<[usize; 2]>::from_slice(&[one]));
        let twos = (0..on_foot.len())
            .rev()
            .flat_map(|later| (0..later).rev().map(move |earlier| SmallVec::from([earlier, later])));
        let (mut wanted, mut cells) = (Vec::<(SmallVec<[usize; 2]>, Placements)>::new(), 0);
        for group in [SmallVec::new()].into_iter().chain(ones).chain(twos) {
            let of: SmallVec<_> = group.iter().map(|&walker| likeness(walker)).collect();
            if wanted.iter().any(|(known, _)| *known == of || known.iter().rev().eq(&of)) {
                continue;
            }
            let placements = placements(&Vec::from_iter(group.iter().map(|&walker| on_foot[walker])))?;
            if cells + placements.count * routes.states.len() <= MOST_CELLS {
                cells += placements.count * routes.states.len();
                wanted.push((of, placements));
            }
        }
        let solve = |(of, predators): (_, Placements)| {
            let (digits, placements) = (predators.digits(board), predators.count);
            let share = MOST_WORK * (placements * routes.states.len()) as u64 / cells as u64;
            let sweeper = Sweeper::new(ground, TableLayout::plain(routes.clone(), predators), cancel)?;
            Some(Table { of, digits, placements, cells: Discounted(discount).table(&sweeper, share, cancel)? })
        };
        let mut tables = wanted.into_iter().map(solve).collect::<Option<Vec<_>>>()?;
        let alone = tables.remove(0).cells;

        let find = |of: &[usize]| tables.iter().position(|table| table.of[..] == *of);
        let walker = |(place, predator): (usize, &Predator)| {
            let rank = opening.predators.iter().position(|other| other == predator)?;
            Some(Walker {
                rank,
                chases: predator.chases(ground),
                likeness: likeness(place),
                table: find(&[likeness(place)]),
            })
        };
        let walkers: Vec<_> = on_foot.iter().enumerate().map(walker).collect::<Option<_>>()?;
        let pair = |one: &Walker, other: &Walker| {
            let as_they_are = find(&[one.likeness, other.likeness]).map(|table| (table, false));
            as_they_are.or(find(&[other.likeness, one.likeness]).map(|table| (table, true)))
        };
        let pairs = walkers.iter().flat_map(|one| walkers.iter().map(|other| pair(one, other))).collect();
        Some(Self { alone, walkers, tables, pairs })
    }

    /// Finds each walker's column, and that of each two of those in `focus`. `squares` has the index of each walker's.
    pub fn columns(&self, squares: &[usize], focus: &[usize]) -> Columns<'_> {
        let column = |table: usize, walkers: &[usize]| {
            let Table { digits, placements, cells, .. } = &self.tables[table];
            let placement: Option<u32> =
                walkers.iter().zip(digits).map(|(&walker, digits)| digits[squares[walker]]).sum();
            Some(Column { cells: &cells[placement? as usize..], placements: *placements })
        };
        let mut columns = Columns::default();
        columns.singles.extend(self.walkers.iter().enumerate().map(|(place, walker)| column(walker.table?, &[place])));
        for (count, &later) in focus.iter().enumerate() {
            for &earlier in &focus[..count] {
                let Some((table, is_reversed)) = self.pairs[earlier * self.walkers.len() + later] else { continue };
                let both = if is_reversed { [later, earlier] } else { [earlier, later] };
                columns.pairs.extend(column(table, &both).map(|column| (column, earlier as u8, later as u8)));
            }
        }
        columns
    }

    /// The worth of landing in `state`.
    ///
    /// Each walker takes its own share of it, and each pair takes what more the two can do together.
    pub fn worth(&self, columns: &Columns, state: usize) -> f32 {
        let alone = self.alone[state];
        let look_up = |column: Column| column.cells[state * column.placements];
        let singles: SmallVec<[f32; 12]> = columns.singles.iter().map(|column| column.map_or(alone, look_up)).collect();
        let mut worst = singles.iter().copied().fold(alone, f32::min);
        if worst == 0.0 {
            return 0.0;
        }
        let mut worth = singles.iter().fold(alone, |worth, single| worth * (single / alone));
        for &(column, one, other) in &columns.pairs {
            let (one, other, pair) = (singles[usize::from(one)], singles[usize::from(other)], look_up(column));
            let pair = pair + (one.min(other) - pair) * BENEFIT_OF_THE_DOUBT;
            worth *= pair * alone / (one * other);
            worst = worst.min(pair);
        }
        worth.clamp(worst * BENEFIT_OF_THE_DOUBT, worst)
    }
}
