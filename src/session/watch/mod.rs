//! Watching a replay. Its whole game is the session, and the turn on show is the [`Past`].

mod card;
mod playback;

use bevy::prelude::*;

use super::game::ScreenGame;
use crate::{
    frame::Frame,
    playthrough::Source,
    ui::{Menu, scene_is_pending},
};

pub(super) fn plugin(app: &mut App) {
    let is_bare = resource_exists_and_equals(Source::Watched).and_then(in_state(Menu::None));
    app.add_plugins((playback::plugin, card::plugin))
        .add_systems(Update, open_card.run_if(is_bare.and_then(not(scene_is_pending))).in_set(Frame::Receive));
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_plugins((playback::game_plugin::<G>, card::game_plugin::<G>));
}

fn open_card(mut commands: Commands) {
    commands.set_state(Menu::Watch);
}
