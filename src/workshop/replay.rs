//! The page of a replay that has been pasted or opened.

use bevy::prelude::*;

use super::{cover::spawn_cover, keep::keep_button};
use crate::{
    document::shorten,
    open::{AnyFile, replay::AnyReplay, window::Received},
    playthrough::Replay,
    session::{Rematch, ScreenGame, Watch},
    ui::{
        Preferred, Screen, Tone, Type, Ui, button, button_row, centre_area, column, growing, hang_planet, page,
        page_top, panel, play_tune, row, size, text, triggers, when_narrow, widen, wrap,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replay), (spawn_page, hang_planet("sky/planet"), play_tune("music/title")));
}

fn spawn_page(mut commands: Commands, replay: Option<Res<Received>>) {
    let Some(replay) = replay else { return commands.set_state(Screen::Worlds) };
    let (game, file) = match &replay.game {
        AnyReplay::World(replay) => ("Fly Away Home", AnyFile::World(replay.setup.clone())),
        AnyReplay::Cave(replay) => ("gRUe", AnyFile::Cave(replay.setup.clone())),
        AnyReplay::System(replay) => ("The space game", AnyFile::System(replay.setup.system.clone())),
        AnyReplay::Race(_) => ("The Race", AnyFile::Replay(Box::new((**replay).clone()))),
    };
    let challenge = format!(
        "To beat it, you get the same start and the same luck. {}. Your stars and your own games stay as they are.",
        replay.score.to_beat()
    );
    commands.spawn(page(Screen::Replay)).with_children(|page| {
        page_top(page, game, "A replay", Screen::Worlds, |actions| _ = actions.spawn(keep_button("Keep", Tone::Cream)));
        let face = Node { width: px(700), padding: UiRect::all(px(18)), ..column(size::GAP) };
        page.spawn(centre_area()).with_children(|stage| {
            stage.spawn((panel(face, Tone::Cream), when_narrow(widen))).with_children(|card| {
                card.spawn((row(size::GAP * 1.5), when_narrow(wrap))).with_children(|top| {
                    spawn_cover(top, Some(&file));
                    top.spawn((growing(column(6.0)), when_narrow(|lines: &mut Node| lines.flex_basis = percent(100))))
                        .with_children(|lines| {
                            lines.spawn(text(shorten(&replay.title, 40), Type::Title, Tone::Plum));
                            lines.spawn(text(format!("{}.", replay.score.in_words()), Type::Heading, Tone::Plum));
                            lines.spawn(text(challenge, Type::Small, Tone::Muted));
                        });
                });
                card.spawn(button_row()).with_children(|buttons| match &replay.game {
                    AnyReplay::World(replay) => spawn_choices(buttons, replay),
                    AnyReplay::Cave(replay) => spawn_choices(buttons, replay),
                    AnyReplay::System(replay) => spawn_choices(buttons, replay),
                    AnyReplay::Race(replay) => spawn_choices(buttons, replay),
                });
            });
        });
    });
}

fn spawn_choices<G: ScreenGame>(buttons: &mut Ui, replay: &Replay<G>) {
    buttons.spawn((button("icon/play", "Watch", Tone::Amber), Preferred, triggers(Watch(replay.clone()))));
    buttons.spawn((button("icon/flag", "Beat it", Tone::Amber), triggers(Rematch(replay.clone()))));
}
