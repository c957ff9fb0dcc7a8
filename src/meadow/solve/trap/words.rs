//! Tells a trap, a turn at a time.

use super::search::Trap;
use crate::{
    meadow::{
        board::{Board, Direction, Square},
        rules::{Fate, Position, Predator},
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
        let sequel = match self.turns.last().map(|last| last.after.fate) {
            None => "and no short run of rolls shows what it cost".to_owned(),
            Some(fate) if fate.is_lost() => format!("but with these rolls Mosca is eaten in {turns}"),
            Some(_) => format!("but with these rolls Mosca is in trouble in {turns}"),
        };
        format!("Move {number} had a tick, {sequel}.")
    }

    /// What is to be said once this many of its `turns` have been played.
    pub fn sentence(&self, board: &Board, basis: Basis, turns: usize) -> String {
        let Some(made) = turns.checked_sub(1) else {
            return "A tick covers only one turn. Watch what can come after it.".to_owned();
        };
        let (before, turn) = (self.position(made), &self.turns[made]);
        let deed = match before.flight(board, turn.way) {
            flight if flight.bumped => "waits".to_owned(),
            flight if flight.pushes(before.ground(board)) => format!("pushes a pebble {}", turn.way.name()),
            _ => format!("goes {}", turn.way.name()),
        };
        let hers = match self.turns[..made].last() {
            None => format!("She {deed}."),
            Some(last) if last.chance == 0.0 => format!("With nothing to lose, she {deed}."),
            Some(_) => format!("Doing her best, she {deed}."),
        };
        if let Fate::Eaten(rank) = turn.after.fate {
            return format!("{hers} {} eats her.", capital(&name(&turn.after, rank)));
        }
        if turn.after.fate == Fate::Snapped {
            return format!("{hers} A flytrap eats her.");
        }
        let plight = match (basis, turn.chance) {
            _ if Risk::all(board, &turn.after).iter().all(|risk| !risk.is_none()) => {
                "Now no move has a tick.".to_owned()
            }
            (Basis::Exact, 0.0) => "Now there is no way home.".to_owned(),
            (_, chance) => format!("Her chance is {}.", basis.percent(chance)),
        };
        prose::join(" ", [hers, prowls(before, &turn.after), plight])
    }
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
    prose::join(", ", legs.into_iter().flat_map(|(count, way)| vec![way.name().to_owned(); count.into()]))
}
