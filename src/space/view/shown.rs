//! The game as the screen shows it: the present, or in a review the past.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    session::{Past, Session},
    space::rules::Space,
};

/// The session on show.
#[derive(SystemParam)]
pub(super) struct Shown<'w> {
    session: Res<'w, Session<Space>>,
    past: Option<Res<'w, Past<Space>>>,
}

impl Shown<'_> {
    pub fn is_past(&self) -> bool {
        self.past.is_some()
    }
}

impl Deref for Shown<'_> {
    type Target = Session<Space>;

    fn deref(&self) -> &Session<Space> {
        self.past.as_ref().map_or(&self.session, |past| past)
    }
}

/// A run condition: a space game is on show, and not as it was when this was last asked.
pub(super) fn shown_changed(shown: Option<Shown>, mut was_past: Local<bool>) -> bool {
    shown.is_some_and(|Shown { session, past }| {
        let has_switched = std::mem::replace(&mut *was_past, past.is_some()) != past.is_some();
        has_switched || session.is_changed() || past.is_some_and(|past| past.is_changed())
    })
}
