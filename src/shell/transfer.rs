//! Carries progress between a desktop and a browser, or any two copies of the game.

use std::{io, path::Path};

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    input::Intent,
    open::window::ProgressChosen,
    platform::{AskForFile, Store, files::read_start, hand_over},
    save::{
        read_again,
        transfer::{MOST_BYTES, Progress},
    },
    ui::{Menu, Notice, Screen, Toast, Tone, Type, button, dialog, goes_to, keyed_button, label, text, triggers},
    workshop::library::Library,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import).add_systems(OnEnter(Menu::Transfer), spawn_dialog);
}

const FILE_NAME: &str = "mosca-progress.json";
const ABOUT: &str = "One file carries your stars, records, games and worlds between a desktop and a browser. \
    Importing it adds to what is here, and keeps the better of any two scores.";

fn spawn_dialog(mut commands: Commands) {
    dialog(&mut commands, Menu::Transfer, 480.0, |card| {
        card.spawn(label("Move progress", Type::Title, Tone::Plum));
        card.spawn(text(ABOUT, Type::Body, Tone::Plum));
        card.spawn((button("icon/save", "Export", Tone::Sand), observe(export)));
        card.spawn((button("icon/folder", "Import", Tone::Sand), triggers(AskForFile)));
        keyed_button(card, ("icon/back", "Back", Tone::Lilac), Intent::Back, goes_to(Menu::More));
    });
}

fn export(_: On<Activate>, mut commands: Commands, store: Res<Store>, library: Res<Library>) {
    let text = Progress::of(&store, library.texts()).and_then(|progress| Ok(serde_json::to_string(&progress)?));
    match text.and_then(|text| hand_over(&mut commands, &store, FILE_NAME, &text)) {
        Ok(place) => commands.trigger(Notice::new("Exported", vec![format!("Your progress is in {place}")])),
        Err(error) => commands.trigger(Notice::new("It could not be exported", vec![error.to_string()])),
    }
}

fn import(chosen: On<ProgressChosen>, mut commands: Commands, store: Res<Store>, library: Res<Library>) {
    match add_file(&chosen.0, &store, &library) {
        Ok(()) => {
            commands.queue(read_again);
            commands.set_state(Screen::Title);
            commands.trigger(Toast("That progress has been added to yours.".to_owned()));
        }
        Err(error) => commands.trigger(Notice::new("It could not be imported", vec![error.to_string()])),
    }
}

fn add_file(path: &Path, store: &Store, library: &Library) -> io::Result<()> {
    let progress = Progress::parse(&read_start(path, MOST_BYTES + 1)?).map_err(io::Error::other)?;
    progress.add_to(store)?;
    progress.worlds.iter().try_for_each(|(name, text)| library.take_in(name, text))
}
