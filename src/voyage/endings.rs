//! Going home, and the second ending, for winning everything.

use bevy::prelude::*;

use super::{
    progress::{Earn, Progress},
    sections::{Bookmark, Earned},
    story::tell,
};
use crate::{save::Saved, ui::Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_home);
}

/// Plays the ending, and then the credits.
#[derive(Event, Clone)]
pub(super) struct GoHome;

fn go_home(_: On<GoHome>, mut commands: Commands, progress: Progress) {
    commands.trigger(Earn(Earned { home: true, ..default() }));
    tell(&mut commands, progress.campaign().ending.clone(), Screen::Credits);
}

/// Plays the second ending if it has been earned and never seen, and says whether it did.
pub(super) fn tell_second_ending(commands: &mut Commands, progress: &Progress, bookmark: &mut Saved<Bookmark>) -> bool {
    let is_due = Bookmark::second_ending_is_due(bookmark, progress.earned());
    if is_due {
        tell(commands, progress.campaign().second_ending.clone(), Screen::Voyage);
    }
    is_due
}
