//! Watching a replay. Its whole game is the session, and the turn on show is the [`Past`].

mod card;
mod playback;

use bevy::prelude::*;
pub use card::Commentary;

use super::{game::ScreenGame, past::Past};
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

/// A run condition: a replay of `G` is being watched, and its turn or the analysis `A` has changed.
pub fn needs_commentary<G: ScreenGame, A: Resource>(
    menu: Res<State<Menu>>,
    past: Option<Res<Past<G>>>,
    analysis: Option<Res<A>>,
) -> bool {
    let is_stale =
        |(past, analysis): (Res<Past<G>>, Res<A>)| past.is_changed() || analysis.is_changed() || menu.is_changed();
    *menu == Menu::Watch && past.zip(analysis).is_some_and(is_stale)
}

fn open_card(mut commands: Commands) {
    commands.set_state(Menu::Watch);
}
