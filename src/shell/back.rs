//! A browser's Back goes back one step, and leaves the game only from its title screen.

use bevy::prelude::*;

use crate::{
    input::{Intent, KeyPress},
    platform::tab::{AtTitle, GoBack},
    session::WayBack,
    ui::{Menu, Screen, loaded},
};

pub(super) fn plugin(app: &mut App) {
    let has_moved = state_changed::<Screen>.or_eager(state_changed::<Menu>);
    app.add_observer(go_back).add_systems(Update, tell_tab.run_if(has_moved.and_then(loaded)));
}

/// In a game, Esc would only open and close its menu for ever. The game is saved, so this leaves it.
fn go_back(_: On<GoBack>, mut commands: Commands, menu: Res<State<Menu>>, way_back: Option<Res<WayBack>>) {
    match way_back.filter(|_| *menu == Menu::None) {
        Some(way_back) => commands.set_state(way_back.0),
        None => commands.trigger(KeyPress::of(Intent::Back)),
    }
}

fn tell_tab(mut commands: Commands, screen: Res<State<Screen>>, menu: Res<State<Menu>>) {
    commands.trigger(AtTitle(*screen == Screen::Title && *menu == Menu::None));
}
