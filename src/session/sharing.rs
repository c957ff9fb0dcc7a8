//! Puts things on the clipboard, to be passed on.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::game::{ScreenGame, Session};
use crate::{
    document::in_fence,
    platform::{CAN, ClipboardWriter, link_to},
    playthrough::{Replay, Source, replay::too_large},
    ui::Toast,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_observer(copy_replay::<G>);
}

/// Copies text, and tells the player.
#[derive(Event, Clone)]
pub struct Share {
    /// What is copied.
    pub text: String,
    /// What the player is told.
    pub note: String,
}

impl Share {
    /// For the text of any file.
    pub fn file(text: &str) -> Self {
        Self { text: in_fence(text), note: say!(share_file) }
    }

    /// For a link that opens that text, on a page. Where its address is of no use to a friend, it is for the text.
    pub fn link(text: &str) -> Option<Self> {
        // A link that has lost the end of its fence is known to be cut short. A replay's line shows that by itself.
        let whole = if text.contains('\n') { in_fence(text) } else { text.to_owned() };
        match link_to(&whole) {
            Some(text) => Some(Self { text, note: say!(share_link) }),
            None => CAN.follow_links.then(|| Self::file(text)),
        }
    }

    /// For how a day went.
    pub fn result(text: String) -> Self {
        Self { text, note: say!(share_result) }
    }
}

/// Asks whoever owns this source to copy its result, in words that spoil nothing.
#[derive(Event, Clone, Deref)]
pub struct CopyResult(pub Source);

/// Copies the attempt on show as a replay.
#[derive(Event, Clone)]
pub(super) struct CopyReplay<G: ScreenGame>(pub PhantomData<G>);

fn share(wish: On<Share>, mut commands: Commands, mut clipboard: ClipboardWriter) {
    commands.trigger(Toast(match clipboard.write(wish.text.clone()) {
        Ok(()) => wish.note.clone(),
        Err(error) => say!(share_failed, error),
    }));
}

fn copy_replay<G: ScreenGame>(_: On<CopyReplay<G>>, mut commands: Commands, session: Res<Session<G>>) {
    let note = say!(share_replay);
    match Replay::of(&session).line() {
        // A link holds the line as it is, so a desktop can paste that too.
        Ok(text) => commands.trigger(Share::link(&text).unwrap_or(Share { text, note })),
        Err(_) => commands.trigger(Toast(too_large())),
    }
}
