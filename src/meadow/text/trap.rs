//! Tells a trap, a turn at a time, and why a board is not fair.

use super::place;
use crate::{
    meadow::{
        board::{Board, Direction, Square},
        rules::{Fate, Flight, Position, Predator},
        solve::{Basis, Risk, trap::Trap, unfair::Unfair},
    },
    prose::{self, Noun},
};

/// Of a longer game, only this many of the last moves are named.
const LAST_MOVES: usize = 4;

impl Trap {
    /// The whole of it in a sentence. It began with the move with this `number`.
    pub fn summary(&self, number: usize) -> String {
        let turns = self.turns.len();
        match (self.turns.last().map(|last| last.after.fate.is_lost()), self.needs_bad_rolls) {
            (None, _) => say!(meadow_trap_unseen, number),
            (Some(true), true) => say!(meadow_trap_eaten_by_rolls, number, turns),
            (Some(true), false) => say!(meadow_trap_eaten, number, turns),
            (_, true) => say!(meadow_trap_trouble_by_rolls, number, turns),
            (_, false) => say!(meadow_trap_trouble, number, turns),
        }
    }

    /// What is to be said once this many of its `turns` have been played.
    pub fn sentence(&self, board: &Board, basis: Basis, turns: usize) -> String {
        let Some(made) = turns.checked_sub(1) else {
            return say!(meadow_trap_opening);
        };
        let (before, turn) = (self.position(made), &self.turns[made]);
        let flight = before.flight(board, turn.way);
        let stage = match self.turns[..made].last() {
            None => "first",
            Some(last) if last.chance == 0.0 => "doomed",
            Some(_) => "best",
        };
        let way = turn.way.label();
        let hers = match flight {
            Flight { bumped: true, .. } => say!(meadow_trap_waits, stage),
            Flight { stuck: true, .. } => say!(meadow_trap_goes_onto_web, stage, way),
            _ if flight.pushes(before.ground(board)) => say!(meadow_trap_pushes, stage, way),
            _ => say!(meadow_trap_goes, stage, way),
        };
        if let Fate::Eaten(rank) = turn.after.fate {
            let (predator, is_alone) = name(&turn.after, rank);
            let end = match flight.stuck && took_two_steps(before, &turn.after, rank) {
                true => say!(meadow_trap_second_move, predator, is_alone),
                false => say!(meadow_trap_eats, predator, is_alone),
            };
            return prose::sentences([hers, end]);
        }
        if turn.after.fate == Fate::Snapped {
            return prose::sentences([hers, say!(meadow_trap_flytrap_eats_her)]);
        }
        let plight = match (basis, turn.chance) {
            _ if Risk::all(board, &turn.after).iter().all(|risk| !risk.is_none()) => {
                say!(meadow_trap_no_tick)
            }
            (Basis::Exact, 0.0) => say!(meadow_trap_no_way_home),
            (_, chance) => say!(meadow_trap_chance, chance = basis.in_words(chance)),
        };
        prose::sentences([hers, prowls(before, &turn.after), plight])
    }
}

impl Unfair {
    /// In a sentence or two.
    pub fn words(&self) -> String {
        match self {
            Self::CrumbCutOff(crumb) => say!(meadow_unfair_crumb, place = place(*crumb)),
            Self::NoRoundOfCrumbs => say!(meadow_unfair_crumbs),
            Self::NoRouteThroughGates => say!(meadow_unfair_with_gates_open),
            Self::NoRouteUnharmed => say!(meadow_unfair_unharmed),
            Self::HomeCutOff => say!(meadow_unfair_cut_off),
            Self::GatesStayShut => say!(meadow_unfair_gates_shut),
            Self::WayStaysBlocked => say!(meadow_unfair_blocked),
            Self::Stranding => say!(meadow_unfair_stranding),
            Self::Eaten(trap) => last_moves(trap),
        }
    }
}

/// Tells a game that ends with her being eaten.
fn last_moves(trap: &Trap) -> String {
    let first = trap.turns.len().saturating_sub(LAST_MOVES);
    let ways = prose::commas(trap.turns[first..].iter().map(|turn| turn.way.label().to_string()));
    let hers = match trap.needs_bad_rolls {
        true => say!(meadow_unfair_best_play, turns = first, ways),
        false => say!(meadow_unfair_shortest, turns = first, ways),
    };
    prose::sentences([hers, eaters_moves(trap, first)])
}

/// What her eater does once this many of the turns have been played.
fn eaters_moves(trap: &Trap, first: usize) -> String {
    let last = trap.position(trap.turns.len());
    let Fate::Eaten(rank) = last.fate else { return say!(meadow_unfair_flytrap) };
    let positions = (first..=trap.turns.len()).map(|turns| trap.position(turns));
    // Before another left, the rank may have been somebody else's.
    let since_any_left = positions.filter(|position| position.predators.len() == last.predators.len());
    let squares: Vec<_> = since_any_left.map(|position| position.predators[rank].at).collect();
    let predator = last.predators[rank].kind.label();
    match prose::commas(squares.windows(2).map(|pair| step_between(pair[0], pair[1]))) {
        ways if ways.is_empty() => say!(meadow_unfair_eats, predator),
        _ if last.predators[rank].flies() => say!(meadow_unfair_lands, predator),
        ways => say!(meadow_unfair_goes, predator, ways),
    }
}

/// Whether the predator with this `rank` in `after` is further from where it was than one step could take it.
fn took_two_steps(before: &Position, after: &Position, rank: usize) -> bool {
    let eater = after.predators[rank];
    // Its rank has fallen by one for each predator before it that a flytrap took.
    let departures = before.predators.len() - after.predators.len();
    let mut candidates = before.predators[rank..=rank + departures].iter().filter(|was| was.kind == eater.kind);
    !eater.flies() && candidates.all(|was| was.at.distance(eater.at) > 1)
}

/// What the two predators nearest to Mosca did in a turn.
fn prowls(before: &Position, after: &Position) -> String {
    if after.predators.len() < before.predators.len() {
        return say!(meadow_trap_flytrap_eats_predator);
    }
    let pairs = before.predators.iter().zip(&after.predators).enumerate();
    let mut movers: Vec<_> = pairs.filter(|(_, (was, is))| was != is).collect();
    movers.sort_by_key(|(_, (_, is))| is.at.distance(after.fly));
    let told = |(rank, (was, is)): (usize, (&Predator, &Predator))| {
        let (predator, is_alone) = name(after, rank);
        match was.flies() {
            true => say!(meadow_trap_predator_swoops, predator, is_alone),
            false => say!(meadow_trap_predator_goes, predator, is_alone, ways = step_between(was.at, is.at)),
        }
    };
    match movers[..] {
        [] => String::new(),
        [only] => say!(meadow_trap_one_prowl, clause = told(only)),
        [nearest, next, ..] => say!(meadow_trap_two_prowls, first = told(nearest), second = told(next)),
    }
}

/// What a predator is called, and whether it is the only one of its kind: "the frog", and not "a frog".
fn name(position: &Position, rank: usize) -> (Noun, bool) {
    let kind = position.predators[rank].kind;
    (kind.label(), position.predators.iter().filter(|predator| predator.kind == kind).count() == 1)
}

/// A predator's moves in one turn. A web gives it two.
fn step_between(from: Square, to: Square) -> String {
    let legs = [
        (from.row.saturating_sub(to.row), Direction::Up),
        (to.row.saturating_sub(from.row), Direction::Down),
        (from.col.saturating_sub(to.col), Direction::Left),
        (to.col.saturating_sub(from.col), Direction::Right),
    ];
    prose::commas(legs.into_iter().flat_map(|(count, way)| vec![way.label().to_string(); count.into()]))
}
