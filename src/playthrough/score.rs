//! How well a game went, in a form that two players can compare.

use std::cmp::Ordering;

use super::{Game, Help, Playthrough, Status, Unit};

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
    /// What a message selects on.
    fn id(self) -> &'static str {
        if self == Self::Days { "days" } else { "turns" }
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
        let (length, unit) = (self.length, self.unit.id());
        match self.status {
            Status::Won if self.help.is_incomplete => say!(play_won, length, unit),
            Status::Won if self.help.is_none() => say!(play_won_unhelped, length, unit),
            Status::Won => say!(play_won_helped, length, unit, help = self.help.in_words()),
            Status::Lost => say!(play_lost, length, unit),
            Status::Playing => say!(play_unfinished, length, unit),
        }
    }

    /// What it takes to beat it, as in "Win in under 12 turns, or match it". There may be no shorter way.
    pub fn to_beat(self) -> String {
        match self.status {
            Status::Won => say!(play_to_beat, length = self.length, unit = self.unit.id()),
            Status::Lost | Status::Playing => say!(play_any_win),
        }
    }

    /// How this score fares against a replay's, in a sentence.
    pub fn against(self, theirs: Self) -> String {
        let (gap, unit) = (self.length.abs_diff(theirs.length), self.unit.id());
        match (self.status == Status::Won, theirs.status == Status::Won, self.length.cmp(&theirs.length)) {
            (true, true, Ordering::Less) => say!(play_beat_replay, length = gap, unit),
            (true, true, Ordering::Equal) => say!(play_matched_replay),
            (true, true, Ordering::Greater) => say!(play_replay_quicker, length = gap, unit),
            (true, false, _) => say!(play_beat_losing_replay),
            (false, true, _) => say!(play_replay_won, length = theirs.length, unit = theirs.unit.id()),
            (false, false, _) => say!(play_neither_won),
        }
    }
}
