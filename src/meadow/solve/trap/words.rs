//! Tells a trap, a turn at a time.

use super::search::Trap;
use crate::{
    meadow::{
        board::{Board, Direction, Square},
        rules::{Fate, Flight, Position, Predator},
        solve::{Basis, Risk},
    },
    prose::{self, capital, count},
};

/// Only so many predators' moves are named in a turn, nearest first.
const MOST_NAMED: usize = 2;

impl Trap {
    /// The whole of it in a sentence. It began with the move with this `number`.
    pub fn summary(&self, number: usize) -> String {
        let turns = count(self.turns.len(), "turn");
        let given = if self.needs_bad_rolls { "with these rolls" } else { "after it" };
        let sequel = match self.turns.last().map(|last| last.after.fate) {
            None => "and no short run of turns shows what it cost".to_owned(),
            Some(fate) if fate.is_lost() => format!("but {given} Mosca is eaten in {turns}"),
            Some(_) => format!("but {given} Mosca is in trouble in {turns}"),
        };
        format!("Move {number} had a tick, {sequel}.")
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

/// Whether the predator with this `rank` in `after` is further from where it was than one step could take it.
fn took_two_steps(before: &Position, after: &Position, rank: usize) -> bool {
    let eater = after.predators[rank];
    // Its rank has fallen by one for each predator before it that a flytrap took.
    let departures = before.predators.len() - after.predators.len();
    let mut candidates = before.predators[rank..=rank + departures].iter().filter(|was| was.kind == eater.kind);
    !eater.flies() && candidates.all(|was| was.at.distance(eater.at) > 1)
}

/// What the predators nearest to Mosca did in a turn.
fn prowls(before: &Position, after: &Position) -> String {
    if after.predators.len() < before.predators.len() {
        return "A flytrap eats a predator.".to_owned();
    }
    let pairs = before.predators.iter().zip(&after.predators).enumerate();
    let mut movers: Vec<_> = pairs.filter(|(_, (was, is))| was != is).collect();
    movers.sort_by_key(|(_, (_, is))| is.at.distance(after.fly));
    let told = movers.into_iter().take(MOST_NAMED).map(|(rank, (was, is)): (_, (&Predator, _))| match was.flies() {
        true => format!("{} swoops", name(after, rank)),
        false => format!("{} goes {}", name(after, rank), step_between(was.at, is.at)),
    });
    match prose::list(told) {
        told if told.is_empty() => told,
        told => capital(&told) + ".",
    }
}

/// "the frog", or "a frog" if there are several.
fn name(position: &Position, rank: usize) -> String {
    let kind = position.predators[rank].kind;
    let is_alone = position.predators.iter().filter(|predator| predator.kind == kind).count() == 1;
    format!("{} {}", if is_alone { "the" } else { "a" }, kind.name())
}

/// A predator's moves in one turn. A web gives it two.
pub(super) fn step_between(from: Square, to: Square) -> String {
    let legs = [
        (from.row.saturating_sub(to.row), Direction::Up),
        (to.row.saturating_sub(from.row), Direction::Down),
        (from.col.saturating_sub(to.col), Direction::Left),
        (to.col.saturating_sub(from.col), Direction::Right),
    ];
    prose::join(", ", legs.into_iter().flat_map(|(count, way)| vec![way.label().to_owned(); count.into()]))
}
