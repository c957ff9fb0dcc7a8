//! How well a game went, in a form that two players can compare.

use std::cmp::Ordering;

use super::{Game, Help, Playthrough, Status, Unit};
use crate::prose::count;

/// A win beats anything else, and a shorter win beats a longer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// How it ended, if it did.
    pub status: Status,
    /// How long it took, in its `unit`.
    pub length: u32,
    /// What its length counts.
    pub unit: Unit,
    /// The help that was had. It is told, and counts for nothing.
    pub help: Help,
}

impl Unit {
    fn count(self, length: u32) -> String {
        count(length, if self == Self::Days { "day" } else { "turn" })
    }
}

impl Score {
    /// That of the attempt that `play` is in.
    pub fn of<G: Game>(play: &Playthrough<G>) -> Self {
        let (length, unit) = G::length(play.position(), play.turn());
        Self { status: play.status(), length, unit, help: play.help() }
    }

    /// As in "Won in 12 turns, after 1 hint".
    pub fn in_words(self) -> String {
        let length = self.unit.count(self.length);
        let help = match self.help.in_words() {
            _ if self.help.is_incomplete => String::new(),
            words if words.is_empty() => ", with no help".to_owned(),
            words => format!(", after {words}"),
        };
        match self.status {
            Status::Won => format!("Won in {length}{help}"),
            Status::Lost => format!("Lost in {length}"),
            Status::Playing => format!("Unfinished after {length}"),
        }
    }

    /// What it takes to beat it, as in "Win in under 12 turns, or match it". There may be no shorter way.
    pub fn to_beat(self) -> String {
        match self.status {
            Status::Won => format!("Win in under {}, or match it", self.unit.count(self.length)),
            Status::Lost | Status::Playing => "Any win will do".to_owned(),
        }
    }

    /// How this score fares against a replay's, in a sentence.
    pub fn against(self, theirs: Self) -> String {
        let gap = self.unit.count(self.length.abs_diff(theirs.length));
        match (self.status == Status::Won, theirs.status == Status::Won, self.length.cmp(&theirs.length)) {
            (true, true, Ordering::Less) => format!("You beat the replay by {gap}!"),
            (true, true, Ordering::Equal) => "You matched the replay.".to_owned(),
            (true, true, Ordering::Greater) => format!("The replay was {gap} quicker."),
            (true, false, _) => "You beat the replay, which did not win!".to_owned(),
            (false, true, _) => format!("The replay won in {}.", theirs.unit.count(theirs.length)),
            (false, false, _) => "The replay did not win either.".to_owned(),
        }
    }
}
