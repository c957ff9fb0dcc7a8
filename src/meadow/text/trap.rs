//! Tells a trap, a turn at a time, and why a board is not fair.

use super::place;
use crate::{
    meadow::{
        board::{Board, Direction, Square},
        rules::{Fate, Flight, Position, Predator},
        solve::{Basis, Risk, trap::Trap, unfair::Unfair},
    },
    prose::{self, capital, count},
};

/// Of a longer game, only this many of the last moves are named.
const LAST_MOVES: usize = 4;

impl Trap {
    /// The whole of it in a sentence. It began with the move with this `number`.
    pub fn summary(&self, number: usize) -> String {
        let turns = count(self.turns.len(), "turn");
        match (self.turns.last().map(|last| last.after.fate.is_lost()), self.needs_bad_rolls) {
            (None, _) => format!("Move {number} had a tick, and no short run of turns shows what it cost."),
            (Some(true), true) => format!("Move {number} had a tick, but with these rolls Mosca is eaten in {turns}."),
            (Some(true), false) => format!("Move {number} had a tick, but after it Mosca is eaten in {turns}."),
            (_, true) => format!("Move {number} had a tick, but with these rolls Mosca is in trouble in {turns}."),
            (_, false) => format!("Move {number} had a tick, but after it Mosca is in trouble in {turns}."),
        }
    }

    /// What is to be said once this many of its `turns` have been played.
    pub fn sentence(&self, board: &Board, basis: Basis, turns: usize) -> String {
        let Some(made) = turns.checked_sub(1) else {
            return "A tick covers only one turn. Watch what comes after it.".to_owned();
        };
        let (before, turn) = (self.position(made), &self.turns[made]);
        let flight = before.flight(board, turn.way);
        let deed = match flight {
            Flight { bumped: true, .. } => "waits".to_owned(),
            Flight { stuck: true, .. } => format!("goes {}, onto a web", turn.way.label()),
            _ if flight.pushes(before.ground(board)) => format!("pushes a pebble {}", turn.way.label()),
            _ => format!("goes {}", turn.way.label()),
        };
        let hers = match self.turns[..made].last() {
            None => format!("She {deed}."),
            Some(last) if last.chance == 0.0 => format!("With nothing to lose, she {deed}."),
            Some(_) => format!("Doing her best, she {deed}."),
        };
        if let Fate::Eaten(rank) = turn.after.fate {
            let eater = name(&turn.after, rank);
            return match flight.stuck && took_two_steps(before, &turn.after, rank) {
                true => format!("{hers} That gives {eater} a second move, and it eats her."),
                false => format!("{hers} {} eats her.", capital(&eater)),
            };
        }
        if turn.after.fate == Fate::Snapped {
            return format!("{hers} A flytrap eats her.");
        }
        let plight = match (basis, turn.chance) {
            _ if Risk::all(board, &turn.after).iter().all(|risk| !risk.is_none()) => {
                "Now no move has a tick.".to_owned()
            }
            (Basis::Exact, 0.0) => "Now there is no way home.".to_owned(),
            (_, chance) => format!("Her chance is {}.", basis.in_words(chance)),
        };
        prose::join(" ", [hers, prowls(before, &turn.after), plight])
    }
}

impl Unfair {
    /// In a sentence or two.
    pub fn words(&self) -> String {
        let words = match self {
            Self::CrumbCutOff(crumb) => &format!("She cannot land on the crumb at {}.", place(*crumb)),
            Self::NoRoundOfCrumbs => "No route takes every crumb and then reaches home.",
            Self::NoRouteThroughGates => "No route reaches home, even with every gate open.",
            Self::NoRouteUnharmed => "No route reaches home, even with nothing to eat her.",
            Self::HomeCutOff => "Rocks or wind cut her off from home.",
            Self::GatesStayShut => "Nothing that she can do gets her through the gates.",
            Self::WayStaysBlocked => "Nothing that she can do clears the way home.",
            Self::Stranding => "The rolls can leave her alive, with no way home.",
            Self::Eaten(trap) => &last_moves(trap),
        };
        words.to_owned()
    }
}

/// Tells a game that ends with her being eaten.
fn last_moves(trap: &Trap) -> String {
    let first = trap.turns.len().saturating_sub(LAST_MOVES);
    let moves = prose::join(", ", trap.turns[first..].iter().map(|turn| turn.way.label().to_owned()));
    let hers = match (trap.needs_bad_rolls, count(first, "turn")) {
        (true, _) if first == 0 => format!("Best play goes {moves}."),
        (false, _) if first == 0 => format!("No way is safe. The shortest goes {moves}."),
        (true, earlier) => format!("Best play goes on for {earlier}, and then {moves}."),
        (false, earlier) => format!("No way is safe. The shortest goes on for {earlier}, and then {moves}."),
    };
    format!("{hers} {}", eaters_moves(trap, first))
}

/// What her eater does once this many of the turns have been played.
fn eaters_moves(trap: &Trap, first: usize) -> String {
    let last = trap.position(trap.turns.len());
    let Fate::Eaten(rank) = last.fate else { return "The flytrap eats her.".to_owned() };
    let positions = (first..=trap.turns.len()).map(|turns| trap.position(turns));
    // Before another left, the rank may have been somebody else's.
    let since_any_left = positions.filter(|position| position.predators.len() == last.predators.len());
    let squares: Vec<_> = since_any_left.map(|position| position.predators[rank].at).collect();
    let eater = last.predators[rank].kind.name();
    match prose::join(", ", squares.windows(2).map(|pair| step_between(pair[0], pair[1]))) {
        moves if moves.is_empty() => format!("The {eater} eats her."),
        _ if last.predators[rank].flies() => format!("The {eater} can land on her."),
        moves => format!("The {eater} can go {moves}, and eat her."),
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
        return "A flytrap eats a predator.".to_owned();
    }
    let pairs = before.predators.iter().zip(&after.predators).enumerate();
    let mut movers: Vec<_> = pairs.filter(|(_, (was, is))| was != is).collect();
    movers.sort_by_key(|(_, (_, is))| is.at.distance(after.fly));
    let told = |(rank, (was, is)): (usize, (&Predator, &Predator)), opens: bool| {
        let name = if opens { capital(&name(after, rank)) } else { name(after, rank) };
        if was.flies() { format!("{name} swoops") } else { format!("{name} goes {}", step_between(was.at, is.at)) }
    };
    match movers[..] {
        [] => String::new(),
        [only] => format!("{}.", told(only, true)),
        [nearest, next, ..] => format!("{} and {}.", told(nearest, true), told(next, false)),
    }
}

/// "the frog", or "a frog" if there are several.
fn name(position: &Position, rank: usize) -> String {
    let kind = position.predators[rank].kind;
    let is_alone = position.predators.iter().filter(|predator| predator.kind == kind).count() == 1;
    format!("{} {}", if is_alone { "the" } else { "a" }, kind.name())
}

/// A predator's moves in one turn. A web gives it two.
fn step_between(from: Square, to: Square) -> String {
    let legs = [
        (from.row.saturating_sub(to.row), Direction::Up),
        (to.row.saturating_sub(from.row), Direction::Down),
        (from.col.saturating_sub(to.col), Direction::Left),
        (to.col.saturating_sub(from.col), Direction::Right),
    ];
    prose::join(", ", legs.into_iter().flat_map(|(count, way)| vec![way.label().to_owned(); count.into()]))
}
