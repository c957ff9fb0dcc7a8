//! The space game in the window.

mod bridge;
mod chart;
mod controls;
mod effects;
mod hangar;
mod panels;
mod result;

use super::{
    crew::Crew,
    file::{Ship, SolarSystem, SystemFile},
    rules::{Mission, Space},
    wins::Wins,
};
use crate::{
    document,
    kit::{prelude::*, session::game_plugin},
};
pub use hangar::Berth;

/// Adds the game's two screens.
pub fn plugin(app: &mut App) {
    app.load_section::<Wins>()
        .load_section::<Crew>()
        .add_plugins((document::plugin::<SolarSystem>, document::plugin::<Ship>, game_plugin::<Space>))
        .add_plugins((
            hangar::plugin,
            panels::plugin,
            bridge::plugin,
            chart::plugin,
            controls::plugin,
            effects::plugin,
            result::plugin,
        ))
        .add_systems(OnEnter(Screen::Space), (spawn_screen.after(take_seat::<Space>), play_tune("music/space")))
        .add_systems(Update, count_win.run_if(in_state(Screen::Space)).in_set(Frame::React));
}

impl Staged for Space {
    const SCREEN: Screen = Screen::Space;

    fn title(mission: &Mission) -> String {
        mission.system.title().unwrap_or("The space game").to_owned()
    }
}

/// The game that `crew` would play in `system`, which is called `name`.
pub fn launch(crew: &Crew, wins: &Wins, system: &SystemFile, name: &str) -> Begin<Space> {
    Begin { setup: crew.mission(system.clone(), wins), billing: Billing::new(name, Screen::Hangar) }
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Of(Intent::Left), "Move in"),
    (Cap::Of(Intent::Right), "Move out"),
    (Cap::Of(Intent::Next), "Pick a planet"),
    (Cap::Of(Intent::Confirm), "Fly there"),
    (Cap::Of(Intent::Act), "Search"),
    (Cap::Of(Intent::Restart), "Restart"),
    (Cap::Of(Intent::Back), "Menu"),
];

fn spawn_screen(mut commands: Commands, session: Res<Session<Space>>, billing: Res<Billing>) {
    commands.spawn((page(Screen::Space), OwnsArrows::Sideways)).with_children(|page| {
        panels::spawn(page, session.setup(), &billing);
        chart::spawn(page, &session);
        bridge::spawn(page, session.setup());
        page.spawn(Node { justify_content: JustifyContent::Center, flex_shrink: 0.0, ..default() })
            .with_child(key_bar(KEYS));
    });
}

fn count_win(session: Res<Session<Space>>, mut played: MessageReader<Played<Space>>, mut wins: Saved<Wins>) {
    for win in played.read().filter_map(|outcome| Wins::earned(&session, outcome)) {
        wins.edit(win);
    }
}
