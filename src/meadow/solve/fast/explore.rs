//! Finds which positions can come about, so that the sweeps visit no others.

use std::{collections::HashMap, sync::atomic::AtomicBool};

use super::{
    graph::{Graph, StageEntry, Ways},
    layout::{TableLayout, Territory},
};
use crate::meadow::{
    board::{Board, Square},
    rules::{Position, Predator},
    solve::{go_on, routes::HOME, threatened_squares},
};

/// The graph of all that can follow `opening`, unless the work is cancelled.
pub(super) fn explore(board: &Board, layout: TableLayout, opening: &Position, cancel: &AtomicBool) -> Option<Graph> {
    let (urges, surroundings) = (urges(board, &layout, opening, cancel)?, surroundings(&layout, cancel)?);
    let steps = StepTables { board, layout: &layout, urges, surroundings };
    let reached = steps.play_forward(layout.placement(opening)?, cancel)?;
    let (entries, starts) = steps.list(&reached, cancel)?;
    Some(Graph { layout, entries, starts })
}

/// Where predators may step, asked of the rules once and split in two: what depends on where Mosca is, and
/// what depends on the other predators.
struct StepTables<'a> {
    board: &'a Board,
    layout: &'a TableLayout,
    /// By Mosca's square, territory and slot. A square that she cannot reach, or live on, has none.
    urges: Vec<Option<Vec<Vec<Urge>>>>,
    /// By placement and territory.
    surroundings: Vec<Surroundings>,
}

/// What a predator would do in one slot, with Mosca on one square and no other that moves in its way.
#[derive(Clone, Copy)]
struct Urge {
    allowed: Ways,
    lethal: Ways,
    eats_now: bool,
}

/// Where one predator is in a placement, and which ways the others leave clear.
#[derive(Clone, Copy)]
struct Surroundings {
    slot: u16,
    clear: Ways,
}

/// A bit for each state, stage and placement. Each state's each stage has whole words to itself.
struct ReachedSet {
    words: Vec<u64>,
    words_per_stage: usize,
    stages: usize,
}

impl StepTables<'_> {
    fn urges(&self, state: usize) -> Option<&[Vec<Urge>]> {
        self.urges[self.board.index(self.layout.routes.states[state].square)].as_deref()
    }

    fn surroundings(&self, placement: u32) -> &[Surroundings] {
        let movers = self.layout.territories.len();
        &self.surroundings[placement as usize * movers..][..movers]
    }

    #[inline]
    fn entry(&self, urges: &[Vec<Urge>], stage: usize, placement: u32) -> StageEntry {
        let Some(&Surroundings { slot, clear }) = self.surroundings(placement).get(stage) else {
            return StageEntry { placement, ..StageEntry::default() };
        };
        let urge = urges[stage][usize::from(slot)];
        let free = urge.allowed.and(clear);
        StageEntry { placement, slot, harmless: free.except(urge.lethal), options: free.len() }
    }

    /// Whether Mosca can land in a state without being eaten at once.
    #[inline]
    fn is_safe(&self, state: usize, placement: u32) -> bool {
        let eats = |(slots, around): (&Vec<Urge>, &Surroundings)| slots[usize::from(around.slot)].eats_now;
        self.urges(state).is_some_and(|urges| !urges.iter().zip(self.surroundings(placement)).any(eats))
    }

    fn play_forward(&self, opening: u32, cancel: &AtomicBool) -> Option<ReachedSet> {
        let TableLayout { routes, territories, .. } = self.layout;
        let mut reached = ReachedSet::new(self.layout);
        // The game opens at the last stage of Mosca's first state, where it is her move.
        let mut unexplored = vec![(0_u32, territories.len() as u32, opening)];
        // How often a flyer has taken off with everyone else in the same places.
        let mut take_offs = HashMap::<usize, u8>::new();
        while let Some((state, stage, placement)) = unexplored.pop() {
            go_on(cancel)?;
            let (state, stage) = (state as usize, stage as usize);
            let visit = |reached: &mut ReachedSet, unexplored: &mut Vec<_>, state, stage, placement| {
                let bit = reached.bit(state, stage, placement);
                if !reached.has(bit) && (stage > 0 || self.is_safe(state, placement)) {
                    reached.insert(bit);
                    unexplored.push((state as u32, stage as u32, placement));
                }
            };
            let Some(territory) = territories.get(stage) else {
                for next in routes.states[state].next {
                    if next != HOME {
                        visit(&mut reached, &mut unexplored, next as usize, 0, placement);
                    }
                }
                continue;
            };
            if territory.predator.flies() {
                let count = take_offs.entry(reached.bit(state, stage, territory.in_first_slot(placement))).or_default();
                // A perch leads to all but itself, so two lead to them all between them.
                if *count == 2 {
                    continue;
                }
                *count += 1;
                for (at, to) in self.layout.perches(stage, placement) {
                    let eats = Predator { at, ..territory.predator }.eats(routes.states[state].square);
                    if to != placement && !eats {
                        visit(&mut reached, &mut unexplored, state, stage + 1, to);
                    }
                }
                continue;
            }
            let StageEntry { slot, mut harmless, options, .. } = self.entry(self.urges(state)?, stage, placement);
            if options == 0 {
                visit(&mut reached, &mut unexplored, state, stage + 1, placement);
            }
            while let Some(way) = harmless.pop() {
                let to = placement.wrapping_add_signed(territory.steps[usize::from(slot)][way]);
                visit(&mut reached, &mut unexplored, state, stage + 1, to);
            }
        }
        Some(reached)
    }

    /// An entry for all that was reached, and where each state's each stage begins among them.
    fn list(&self, reached: &ReachedSet, cancel: &AtomicBool) -> Option<(Vec<StageEntry>, Vec<u32>)> {
        let mut entries = Vec::with_capacity(reached.words.iter().map(|word| word.count_ones() as usize).sum());
        let mut starts = vec![0];
        for (list, words) in reached.words.chunks(reached.words_per_stage).enumerate() {
            go_on(cancel)?;
            let (state, stage) = (list / reached.stages, list % reached.stages);
            let urges = self.urges(state).unwrap_or_default();
            for (first, mut word) in (0..).step_by(64).zip(words.iter().copied()) {
                while word != 0 {
                    entries.push(self.entry(urges, stage, first + word.trailing_zeros()));
                    // This clears the lowest set bit, which is the one just listed.
                    word &= word - 1;
                }
            }
            starts.push(entries.len() as u32);
        }
        Some((entries, starts))
    }
}

fn urges(
    board: &Board,
    layout: &TableLayout,
    opening: &Position,
    cancel: &AtomicBool,
) -> Option<Vec<Option<Vec<Vec<Urge>>>>> {
    let ground = opening.ground(board);
    let mut has_fixed = vec![false; board.tiles().len()];
    layout.fixed.iter().for_each(|fixed| has_fixed[board.index(fixed.at)] = true);
    let is_threatened = threatened_squares(board, &layout.fixed);
    let mut is_visited = vec![false; board.tiles().len()];
    layout.routes.states.iter().for_each(|state| is_visited[board.index(state.square)] = true);

    let urge = |territory: &Territory, slot: usize, fly: Square| {
        let (habits, from, targets) =
            (territory.predator.kind.habits(), territory.squares[slot], territory.targets[slot]);
        let may_step = |to| to != from && habits.may_move(ground, from, to, fly, |at| has_fixed[board.index(at)]);
        Urge {
            allowed: if habits.flies() { Ways::default() } else { Ways::leading_to(targets, may_step) },
            lethal: Ways::leading_to(targets, |to| habits.eats(to, fly)),
            eats_now: habits.eats(from, fly),
        }
    };
    let with_mosca_on = |fly| {
        let slots =
            |territory: &Territory| (0..territory.squares.len()).map(|slot| urge(territory, slot, fly)).collect();
        let is_liveable = is_visited[board.index(fly)] && !is_threatened[board.index(fly)];
        is_liveable.then(|| layout.territories.iter().map(slots).collect())
    };
    board.squares().map(|fly| go_on(cancel).map(|()| with_mosca_on(fly))).collect()
}

fn surroundings(layout: &TableLayout, cancel: &AtomicBool) -> Option<Vec<Surroundings>> {
    let mut surroundings = Vec::with_capacity(layout.placements * layout.territories.len());
    let mut taken = Vec::new();
    for placement in 0..layout.placements as u32 {
        go_on(cancel)?;
        taken.clear();
        taken.extend(layout.territories.iter().map(|territory| territory.squares[territory.slot(placement)]));
        for territory in &layout.territories {
            let slot = territory.slot(placement);
            let clear = Ways::leading_to(territory.targets[slot], |to| !taken.contains(&to));
            surroundings.push(Surroundings { slot: slot as u16, clear });
        }
    }
    Some(surroundings)
}

impl ReachedSet {
    fn new(layout: &TableLayout) -> Self {
        let (words_per_stage, stages) = (layout.placements.div_ceil(64), layout.stages());
        Self { words: vec![0; layout.routes.states.len() * stages * words_per_stage], words_per_stage, stages }
    }

    #[inline]
    fn bit(&self, state: usize, stage: usize, placement: u32) -> usize {
        (state * self.stages + stage) * self.words_per_stage * 64 + placement as usize
    }

    #[inline]
    fn has(&self, bit: usize) -> bool {
        self.words[bit / 64] & (1 << (bit % 64)) != 0
    }

    #[inline]
    fn insert(&mut self, bit: usize) {
        self.words[bit / 64] |= 1 << (bit % 64);
    }
}
