//! The space game in the window.

use bevy::prelude::*;
pub use hangar::SystemList;

use super::{
    file::{Ship, SolarSystem},
    options::SpaceOptions,
    records::{Records, Wins},
    rules::{Mission, Space},
};
use crate::{
    input::Intent,
    save::SaveApp,
    session::{Caption, Opened, ScreenGame, Session, SessionStart, game_controls, game_plugin, review_plugin},
    ui::{Cap, Screen, game_foot, game_keys, page, play_tune, tighten_page},
};

mod bridge;
mod cards;
mod chart;
mod controls;
mod effects;
mod hangar;
mod hint;
mod holding;
mod odds;
mod panels;

/// Adds the game's two screens.
pub fn plugin(app: &mut App) {
    app.load_progress::<Wins>()
        .load_progress::<Records>()
        .load_section::<SpaceOptions>()
        .add_plugins((crate::document::plugin::<SolarSystem>, crate::document::plugin::<Ship>, game_plugin::<Space>))
        .add_plugins((hangar::plugin, panels::plugin, bridge::plugin, chart::plugin, controls::plugin, effects::plugin))
        .add_plugins((odds::plugin, hint::plugin, holding::plugin, review_plugin::<Space>))
        .add_observer(caption_game)
        .add_systems(OnEnter(Screen::Space), (spawn_screen.after(SessionStart), play_tune("music/space")));
}

impl ScreenGame for Space {
    const SCREEN: Screen = Screen::Space;
    const HOME_SCREEN: Screen = Screen::Hangar;
    const HAS_CARDS_BELOW: bool = true;

    fn title(mission: &Mission) -> String {
        mission.system.shown_title().unwrap_or_else(|| say!(space_title))
    }
}

/// A game is called after its system, or failing that after its file.
fn caption_game(opened: On<Opened>, mut commands: Commands, session: If<Res<Session<Space>>>) {
    if opened.is_saved() {
        commands.insert_resource(Caption::plain(hangar::name_of(&session.setup().system, &opened)));
    }
}

fn keys() -> [(Cap, String); 8] {
    [
        (Cap::Of(Intent::Left), say!(space_key_in)),
        (Cap::Of(Intent::Right), say!(space_key_out)),
        (Cap::Of(Intent::Next), say!(space_key_pick)),
        (Cap::Of(Intent::Confirm), say!(space_key_fly)),
        (Cap::Of(Intent::Act), say!(space_search)),
        (Cap::Of(Intent::Hint), say!(button_hint)),
        (Cap::Of(Intent::Restart), say!(button_restart)),
        (Cap::Of(Intent::Back), say!(button_menu)),
    ]
}

fn spawn_screen(mut commands: Commands, session: Res<Session<Space>>, caption: Res<Caption>) {
    let controls =
        holding::searching(controls::flying(game_controls::<Space>()), Intent::Act).on(Intent::Odds, odds::ToggleOdds);
    commands.spawn((page(Screen::Space), controls)).with_children(|page| {
        panels::spawn(page, session.setup(), &caption);
        tighten_page(page);
        chart::spawn(page, &session);
        page.spawn(game_foot()).with_children(|foot| {
            bridge::spawn(foot, session.setup());
            foot.spawn(game_keys(keys()));
        });
    });
}
