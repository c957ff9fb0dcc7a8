//! Counts hints, for every game, and keeps the mark of a win without any.
//!
//! Leaving a board or a cave does not forget what a hint told of it, so its hints count until it is won.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::game::{ScreenGame, Session, moved};
use crate::{
    frame::Frame,
    playthrough::{Source, Status},
    save::{SaveApp, Saved, Section},
};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<OpenHints>().load_section::<HintFree>().add_message::<Hinted>();
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_observer(count_hint::<G>).add_systems(Update, settle::<G>.run_if(moved::<G>).in_set(Frame::React));
}

/// A hint has been counted.
#[derive(Message)]
pub(super) struct Hinted;

/// The hints shown under each [`Source::star_key`] since it was last won.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(super) struct OpenHints(BTreeMap<String, u32>);

impl Section for OpenHints {
    const NAME: &'static str = "hints";
}

impl OpenHints {
    /// Those that any game from `source` starts with.
    pub fn of(&self, source: &Source) -> u32 {
        source.star_key().and_then(|key| self.0.get(&key).copied()).unwrap_or(0)
    }
}

/// Each [`Source::star_key`] that has been won without a hint.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct HintFree(BTreeMap<String, bool>);

impl Section for HintFree {
    const NAME: &'static str = "hint-free";
}

impl HintFree {
    /// Whether the game from `source` has its mark.
    pub fn has(&self, source: &Source) -> bool {
        source.star_key().is_some_and(|key| self.0.get(&key) == Some(&true))
    }
}

/// The player has been shown a hint, or a step of one, that was not on show already. Asking alone counts for nothing.
#[derive(Event)]
pub struct HintShown;

fn count_hint<G: ScreenGame>(
    _: On<HintShown>,
    If(mut session): If<ResMut<Session<G>>>,
    If(source): If<Res<Source>>,
    mut open: Saved<OpenHints>,
    mut hinted: MessageWriter<Hinted>,
) {
    if session.status() != Status::Playing {
        return;
    }
    // A hint is not a move, so nothing that waits for one may wake.
    session.bypass_change_detection().note_hint();
    hinted.write(Hinted);
    if let Some(key) = source.star_key() {
        let hints = session.help().hints;
        open.edit(move |open| _ = open.0.insert(key.clone(), hints));
    }
}

fn settle<G: ScreenGame>(
    session: Res<Session<G>>,
    source: Res<Source>,
    mut open: Saved<OpenHints>,
    mut marks: Saved<HintFree>,
) {
    let Some(key) = source.star_key().filter(|_| session.status() == Status::Won) else { return };
    if session.help().is_hint_free() && !marks.has(&source) {
        let key = key.clone();
        marks.edit(move |marks| _ = marks.0.insert(key.clone(), true));
    }
    if open.0.contains_key(&key) {
        open.edit(move |open| _ = open.0.remove(&key));
    }
}
