//! The space game in the window.

use bevy::prelude::*;
pub use hangar::SystemList;

use super::{
    file::{Ship, SolarSystem},
    options::SpaceOptions,
    rules::{Mission, Space},
    wins::Wins,
};
use crate::{
    frame::Frame,
    input::Intent,
    save::{SaveApp, Saved},
    session::{Caption, Opened, Played, ScreenGame, Session, SessionStart, game_controls, game_plugin},
    ui::{Cap, Screen, game_foot, game_keys, page, play_tune},
};

mod bridge;
mod chart;
mod controls;
mod effects;
mod hangar;
mod panels;
mod result;

/// Adds the game's two screens.
pub fn plugin(app: &mut App) {
    app.load_section::<Wins>()
        .load_section::<SpaceOptions>()
        .add_plugins((crate::document::plugin::<SolarSystem>, crate::document::plugin::<Ship>, game_plugin::<Space>))
        .add_plugins((
            hangar::plugin,
            panels::plugin,
            bridge::plugin,
            chart::plugin,
            controls::plugin,
            effects::plugin,
            result::plugin,
        ))
        .add_observer(caption_game)
        .add_systems(OnEnter(Screen::Space), (spawn_screen.after(SessionStart), play_tune("music/space")))
        .add_systems(Update, count_win.run_if(in_state(Screen::Space)).in_set(Frame::React));
}

impl ScreenGame for Space {
    const SCREEN: Screen = Screen::Space;
    const HOME_SCREEN: Screen = Screen::Hangar;

    fn title(mission: &Mission) -> String {
        mission.system.title().unwrap_or("The space game").to_owned()
    }
}

/// A game is called after its system, or failing that after its file.
fn caption_game(opened: On<Opened>, mut commands: Commands, session: If<Res<Session<Space>>>) {
    commands.insert_resource(Caption::plain(hangar::name_of(&session.setup().system, &opened)));
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Of(Intent::Left), "Move in"),
    (Cap::Of(Intent::Right), "Move out"),
    (Cap::Of(Intent::Next), "Pick"),
    (Cap::Of(Intent::Confirm), "Fly there"),
    (Cap::Of(Intent::Act), "Search"),
    (Cap::Of(Intent::Restart), "Restart"),
    (Cap::Of(Intent::Back), "Menu"),
];

fn spawn_screen(mut commands: Commands, session: Res<Session<Space>>, caption: Res<Caption>) {
    commands.spawn((page(Screen::Space), controls::flying(game_controls::<Space>()))).with_children(|page| {
        panels::spawn(page, session.setup(), &caption);
        chart::spawn(page, &session);
        page.spawn(game_foot()).with_children(|foot| {
            bridge::spawn(foot, session.setup());
            foot.spawn(game_keys(KEYS));
        });
    });
}

fn count_win(session: Res<Session<Space>>, mut played: MessageReader<Played<Space>>, mut wins: Saved<Wins>) {
    for win in played.read().filter_map(|outcome| Wins::earned(&session, outcome)) {
        wins.edit(win);
    }
}
