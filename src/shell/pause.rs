//! The menu over a paused game.

use bevy::prelude::*;

use crate::{
    input::Intent,
    meadow::rules::Meadow,
    playthrough::Source,
    race::view::AskToConcede,
    session::{Session, WayBack},
    ui::{
        Menu, Screen, Tone, Type, button, button_list, dialog, goes_to, keyed_button, label, row, shrinking_picture,
        text, triggers,
    },
    workshop::{CopyBoard, Edit, keep_button, library::Library, spawn_link_button},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), spawn_pause);
}

fn spawn_pause(
    mut commands: Commands,
    way_back: Res<WayBack>,
    screen: Res<State<Screen>>,
    source: Res<Source>,
    library: Res<Library>,
    meadow: Option<Res<Session<Meadow>>>,
) {
    dialog(&mut commands, Menu::Pause, 380.0, |card| {
        let portrait = shrinking_picture("mosca/portrait", 64.0, 44.0);
        card.spawn((row(12.0), children![portrait, label(say!(pause_title), Type::Title, Tone::Plum)]));
        card.spawn(button_list()).with_children(|card| {
            keyed_button(card, ("icon/play", say!(pause_resume), Tone::Amber), Intent::Back, goes_to(Menu::None));
            card.spawn((button("icon/back", say!(pause_leave), Tone::Sand), goes_to(way_back.0)));
            card.spawn((button("icon/gear", say!(button_settings), Tone::Sand), goes_to(Menu::Settings)));
            if source.is_own() {
                card.spawn(keep_button(say!(pause_keep), Tone::Sand));
            }
            if let Some(session) = meadow {
                card.spawn((button("icon/copy", say!(pause_copy), Tone::Sand), triggers(CopyBoard)));
                spawn_link_button(card, session.setup().text(), Tone::Sand);
                let edit = Edit { board: session.setup().clone(), file: library.name_of(&source) };
                card.spawn((button("icon/pencil", say!(pause_edit), Tone::Sand), triggers(edit)));
            }
            if *screen == Screen::Race && *source != Source::Practice {
                card.spawn((button("icon/flag", say!(pause_give_up), Tone::Sand), triggers(AskToConcede)));
            }
            card.spawn((button("icon/menu", say!(pause_to_title), Tone::Sand), goes_to(Screen::Title)));
        });
        let saving = if source.is_saved() { say!(pause_saved) } else { say!(pause_not_saved) };
        card.spawn(text(saving, Type::Small, Tone::Muted));
    });
}
