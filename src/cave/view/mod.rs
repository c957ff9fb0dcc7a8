//! gRUe in the window.

pub use action_button::ActionButton;
use bevy::prelude::*;
pub use pictures::picture_of;
pub use scenery::{Decor, props_named_in};

use super::{
    file::{Cave, CaveFile},
    rules::Grue,
    solve::Par,
    text::quest,
};
use crate::{
    document::shorten,
    frame::Frame,
    input::Intent,
    session::{Caption, ScreenGame, Session, SessionStart, game_controls, game_plugin, moved},
    ui::{
        Cap, Screen, Tone, Type, Ui, around, game_heading, game_keys, game_page, image, label, page, picture,
        play_tune, refill, row, subtitle, when_compact,
    },
};

mod action_button;
mod canvas;
mod controls;
mod effects;
mod ending;
mod floor;
mod guide;
mod map;
mod pack;
mod pictures;
mod result;
mod room;
mod scenery;
mod swap;

/// Adds the game's screen.
pub fn plugin(app: &mut App) {
    app.add_plugins((crate::document::plugin::<Cave>, game_plugin::<Grue>))
        .add_plugins((
            room::plugin,
            floor::plugin,
            map::plugin,
            pack::plugin,
            guide::plugin,
            controls::plugin,
            effects::plugin,
            result::plugin,
            swap::plugin,
            ending::plugin,
        ))
        .add_systems(OnEnter(Screen::Cave), (spawn_screen.after(SessionStart), play_tune("music/cave")))
        .add_systems(Update, show_tally.run_if(moved::<Grue>).in_set(Frame::React));
}

impl ScreenGame for Grue {
    const SCREEN: Screen = Screen::Cave;
    const HOME_SCREEN: Screen = Screen::Caves;

    fn title(cave: &CaveFile) -> String {
        cave.name.clone()
    }
}

const KEYS: &[(Cap, &str)] = &[
    (Cap::Moves, "Go"),
    (Cap::Of(Intent::Next), "Pick"),
    (Cap::Of(Intent::Act), "Grab"),
    (Cap::Pair(Intent::LeftPocket, Intent::RightPocket), "Drop"),
    (Cap::Of(Intent::Undo), "Undo"),
    (Cap::Of(Intent::Redo), "Redo"),
    (Cap::Of(Intent::Restart), "Restart"),
    (Cap::Of(Intent::Hint), "Hint"),
    (Cap::Of(Intent::Back), "Menu"),
];

#[derive(Component)]
struct Tally;

fn spawn_screen(mut commands: Commands, session: Res<Session<Grue>>, caption: Res<Caption>) {
    let cave = session.setup();
    commands
        .spawn((page(Screen::Cave), controls::exploring(game_controls::<Grue>()).on(Intent::Hint, guide::AskForHint)))
        .with_children(|page| {
            let top =
                children![game_heading(&caption.eyebrow, &cave.name), (Tally, Node { flex_shrink: 0.0, ..row(6.0) })];
            let main = |main: &mut Ui| {
                main.spawn(subtitle(shorten(&quest(cave), 150)));
                main.spawn(room::frame());
                main.spawn(guide::slot());
            };
            game_page(page, top, main, |side| {
                side.spawn(map::panel_for_map());
                pack::spawn(side, cave);
            });
            page.spawn(game_keys(KEYS));
        });
}

/// Shows the first few goals, each with a tick while it is in the start room, and the turn beside the par.
fn show_tally(mut commands: Commands, session: Res<Session<Grue>>, tally: Single<Entity, With<Tally>>) {
    let cave = session.setup();
    refill(&mut commands, *tally, |tally| {
        for (index, item) in cave.treasures.iter().enumerate().filter(|(_, item)| item.is_goal).take(5) {
            let smaller = when_compact(|goal: &mut Node| (goal.width, goal.height) = (px(28), px(28)));
            let mut goal = tally.spawn((picture(picture_of(&item.name), 40.0), smaller));
            if session.position().is_home(cave, index) {
                let corner = Node { left: percent(52), top: percent(52), ..around(Vec2::ZERO, Vec2::splat(20.0)) };
                goal.with_child((corner, image("fx/safe", 20.0)));
            }
        }
        tally.spawn((
            label(format!("Turn {}", session.turn()), Type::Heading, Tone::Lilac),
            Node { margin: UiRect::left(px(10)), ..default() },
        ));
        if let Some(Par(par)) = Par::of(cave) {
            tally.spawn(label(format!("Par {par}"), Type::Label, Tone::Amber));
        }
    });
}
