//! Counts hints, for every game, and keeps the mark of a win without any.
//!
//! Leaving a board or a cave does not forget what a hint told of it, so its hints count until it is won.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::game::{ScreenGame, Session};
use crate::{
    playthrough::StarKey,
    save::{Progress, SaveApp, Saved, Section, merge_entries},
};

pub(super) fn plugin(app: &mut App) {
    app.load_progress::<OpenHints>().load_progress::<HintFree>().add_message::<Hinted>();
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_observer(count_hint::<G>);
}

/// A hint has been counted.
#[derive(Message)]
pub(super) struct Hinted;

/// The hints shown under each [`StarKey`] since it was last won.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct OpenHints(BTreeMap<String, u32>);

impl Section for OpenHints {
    const NAME: &'static str = "hints";
}

impl Progress for OpenHints {
    /// A count that a win has closed is not opened again by an export from before it.
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.0, theirs.0, |own, theirs| if own == 0 { 0 } else { own.max(theirs) });
    }
}

impl OpenHints {
    /// Those that any game under `key` starts with.
    pub fn of(&self, key: &StarKey) -> u32 {
        key.0.as_ref().and_then(|key| self.0.get(key).copied()).unwrap_or(0)
    }

    /// Keeps count of the `hints` that a game has had so far.
    pub fn note(open: &mut Saved<Self>, key: &StarKey, hints: u32) {
        if let Some(key) = key.0.clone() {
            open.edit(move |open| {
                _ = open.0.insert(key.clone(), open.0.get(&key).map_or(hints, |&had| had.max(hints)))
            });
        }
    }

    /// Starts the count afresh, after a win.
    pub fn close(&mut self, key: &str) {
        if let Some(hints) = self.0.get_mut(key) {
            *hints = 0;
        }
    }
}

/// Each [`StarKey`] that has been won without a hint.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct HintFree(BTreeMap<String, bool>);

impl Section for HintFree {
    const NAME: &'static str = "hint-free";
}

impl Progress for HintFree {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.0, theirs.0, bool::max);
    }
}

impl HintFree {
    /// Whether a game has its mark.
    pub fn has(&self, key: impl Into<StarKey>) -> bool {
        key.into().0.is_some_and(|key| self.0.get(&key) == Some(&true))
    }

    /// Marks a win that had no hint.
    pub fn award(&mut self, key: &str) {
        self.0.insert(key.to_owned(), true);
    }
}

/// The player wants a hint, or its next step.
#[derive(Event, Clone)]
pub struct AskForHint;

/// The player has been shown a hint, or a step of one, that was not on show already. Asking alone counts for nothing.
#[derive(Event)]
pub(super) struct HintShown;

fn count_hint<G: ScreenGame>(
    _: On<HintShown>,
    If(mut session): If<ResMut<Session<G>>>,
    If(key): If<Res<StarKey>>,
    mut open: Saved<OpenHints>,
    mut hinted: MessageWriter<Hinted>,
) {
    // A hint is not a move, so nothing that waits for one may wake.
    session.bypass_change_detection().note_hint();
    hinted.write(Hinted);
    OpenHints::note(&mut open, &key, session.help().hints);
}
