//! What a player has had besides their own moves: hints, and second chances.

use std::{
    collections::BTreeSet,
    mem::{replace, take},
};

use serde::{Deserialize, Serialize};

use super::Status;
use crate::prose;

/// The help that a game has had. Undo and restart take none of it back, but playing again after a win starts afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    /// Hints that were given, however little each gave away.
    pub hints: u32,
    /// Turns taken back, and not redone.
    pub undos: u32,
    /// Attempts that were lost.
    pub deaths: u32,
    /// Attempts that were given up before they ended.
    pub restarts: u32,
    /// Whether there may have been more, because the game comes from a save that kept no count.
    pub is_incomplete: bool,
}

impl Help {
    const UNRECORDED: Self = Self { hints: 0, undos: 0, deaths: 0, restarts: 0, is_incomplete: true };

    /// Whether it is known that no hint was given.
    pub fn is_hint_free(self) -> bool {
        self.hints == 0 && !self.is_incomplete
    }

    /// Whether it is known that there was none of any kind.
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// As in "1 hint, 2 undos and 3 deaths". It is empty if none has been counted.
    pub fn in_words(self) -> String {
        let kinds = [
            (self.hints, say!(play_hint_count, count = self.hints)),
            (self.undos, say!(play_undo_count, count = self.undos)),
            (self.deaths, say!(play_death_count, count = self.deaths)),
            (self.restarts, say!(play_restart_count, count = self.restarts)),
        ];
        prose::list(kinds.into_iter().filter(|kind| kind.0 > 0).map(|kind| kind.1))
    }

    /// Its hints, undos, deaths and restarts, if all were counted.
    pub(super) fn counts(self) -> Option<[u32; 4]> {
        (!self.is_incomplete).then_some([self.hints, self.undos, self.deaths, self.restarts])
    }

    pub(super) fn from_counts(counts: Option<[u32; 4]>) -> Self {
        let counted =
            |[hints, undos, deaths, restarts]: [u32; 4]| Self { hints, undos, deaths, restarts, ..Self::default() };
        counts.map_or(Self::UNRECORDED, counted)
    }

    fn plus(self, more: Self) -> Self {
        Self {
            hints: self.hints.saturating_add(more.hints),
            undos: self.undos.saturating_add(more.undos),
            deaths: self.deaths.saturating_add(more.deaths),
            restarts: self.restarts.saturating_add(more.restarts),
            is_incomplete: self.is_incomplete || more.is_incomplete,
        }
    }
}

/// A playthrough's help, with a page for each time that it was played again after a win.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ledger {
    #[serde(flatten)]
    page: Help,
    /// The pages that led to earlier wins.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Help>,
    /// The pages that undo has turned back from, last first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    later: Vec<Help>,
    /// The places in history of the turns that were not the player's own first choice.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<usize>,
}

impl Ledger {
    pub fn of(page: Help) -> Self {
        Self { page, ..Self::default() }
    }

    /// For a game that was saved without one.
    pub fn unrecorded() -> Self {
        Self::of(Help::UNRECORDED)
    }

    pub fn is_unrecorded(&self) -> bool {
        *self == Self::unrecorded()
    }

    /// All that may have helped toward the present position.
    pub fn total(&self) -> Help {
        self.later.iter().copied().fold(self.page, Help::plus)
    }

    pub fn add_hints(&mut self, hints: u32) {
        self.page.hints = self.page.hints.saturating_add(hints);
    }

    /// Enters a new step of history, which ends any redoing.
    pub fn branch(&mut self, passage: Passage) {
        self.page = self.total();
        self.later.clear();
        match passage {
            Passage::Turn { is_fatal } => self.page.deaths = self.page.deaths.saturating_add(is_fatal.into()),
            Passage::GivingUp => self.page.restarts = self.page.restarts.saturating_add(1),
            Passage::Encore => self.earlier.push(take(&mut self.page)),
            Passage::Retry => {}
        }
    }

    pub fn undo(&mut self, passage: Passage) {
        match passage {
            Passage::Turn { .. } => self.page.undos = self.page.undos.saturating_add(1),
            Passage::Encore => self.later.push(replace(&mut self.page, self.earlier.pop().unwrap_or(Help::UNRECORDED))),
            Passage::GivingUp | Passage::Retry => {}
        }
    }

    pub fn redo(&mut self, passage: Passage) {
        match passage {
            Passage::Turn { .. } => self.page.undos = self.page.undos.saturating_sub(1),
            Passage::Encore => self.earlier.push(replace(&mut self.page, self.later.pop().unwrap_or(Help::UNRECORDED))),
            Passage::GivingUp | Passage::Retry => {}
        }
    }
}

/// A step of history, as it bears on help.
#[derive(Clone, Copy)]
pub(super) enum Passage {
    Turn {
        is_fatal: bool,
    },
    /// A restart of an attempt that was under way.
    GivingUp,
    /// A restart after a loss, or before the first turn.
    Retry,
    /// A restart after a win.
    Encore,
}

impl Passage {
    /// The step between two moments, each given by its status and its turn.
    pub fn between(before: (Status, u32), after: (Status, u32)) -> Self {
        match (before, after) {
            (_, (status, 1..)) => Self::Turn { is_fatal: status == Status::Lost },
            ((Status::Won, _), _) => Self::Encore,
            ((Status::Playing, 1..), _) => Self::GivingUp,
            _ => Self::Retry,
        }
    }
}
