//! Carries progress between a desktop and a browser, or any two copies of the game.

use std::{io, path::Path, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    document::shorten,
    frame::Frame,
    input::Intent,
    open::window::ProgressChosen,
    platform::{AskForFile, Store, files::read_start, hand_over, tab::StoreAtRisk},
    prose,
    save::{
        SaveApp, SaveWriter, Saved, Section, read_again,
        transfer::{Export, Luggage, MOST_BYTES},
    },
    session::LatestGames,
    ui::{
        Menu, Notice, Question, Screen, Toast, Tone, Type, button, dialog, goes_to, in_front, keyed_button, label,
        scene_is_pending, text, triggers,
    },
    workshop::library::travel,
};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists::<AtRisk>.and_then(in_front(Screen::Title)).and_then(not(scene_is_pending));
    app.load_section::<Warned>()
        .add_observer(export)
        .add_observer(import)
        .add_observer(|_: On<StoreAtRisk>, mut commands: Commands| commands.insert_resource(AtRisk))
        .add_systems(OnEnter(Menu::Transfer), spawn_dialog)
        .add_systems(Update, warn_once.run_if(is_due).in_set(Frame::Receive));
}

#[derive(Event, Clone)]
struct ExportProgress;

/// The browser may delete the store.
#[derive(Resource)]
struct AtRisk;

/// Whether the player has been told so.
#[derive(Resource, Default, Serialize, Deserialize)]
struct Warned(bool);

impl Section for Warned {
    const NAME: &'static str = "storage_warning";
}

const FILE_NAME: &str = "mosca-progress.json";

fn spawn_dialog(mut commands: Commands) {
    dialog(&mut commands, Menu::Transfer, 480.0, |card| {
        card.spawn(label(say!(transfer_title), Type::Title, Tone::Plum));
        card.spawn(text(say!(transfer_about), Type::Body, Tone::Plum));
        card.spawn((button("icon/save", say!(transfer_export), Tone::Sand), triggers(ExportProgress)));
        card.spawn((button("icon/folder", say!(transfer_import), Tone::Sand), triggers(AskForFile)));
        keyed_button(card, ("icon/back", say!(button_back), Tone::Lilac), Intent::Back, goes_to(Menu::More));
    });
}

/// It waits until there is something to lose.
fn warn_once(mut commands: Commands, games: Res<LatestGames>, mut warned: Saved<Warned>) {
    if games.has_played() && !warned.0 {
        warned.edit(|warned| warned.0 = true);
        commands.trigger(Question {
            title: say!(transfer_keep_copy),
            detail: say!(transfer_risk),
            yes: say!(transfer_export),
            action: Arc::new(|commands| commands.trigger(ExportProgress)),
        });
    }
}

fn export(
    _: On<ExportProgress>,
    mut commands: Commands,
    store: Res<Store>,
    writer: Res<SaveWriter>,
    luggage: Res<Luggage>,
) {
    let exported = pack(&store, &writer, &luggage)
        .and_then(|(text, gaps)| Ok((hand_over(&mut commands, &store, FILE_NAME, &text)?, gaps)));
    commands.trigger(match exported {
        Ok((place, gaps)) => {
            let title = if gaps.is_empty() { say!(transfer_exported) } else { say!(transfer_exported_part) };
            Notice::new(title, [place].into_iter().chain(gaps).collect())
        }
        Err(error) => Notice::new(say!(transfer_export_failed), vec![prose::capital(&prose::cause(&error))]),
    });
}

/// The text of an export, and a sentence for each kind of thing that it lacks.
fn pack(store: &Store, writer: &SaveWriter, luggage: &Luggage) -> io::Result<(String, Vec<String>)> {
    let mut save = writer.read()?;
    let mut export = Export::of(&mut save, luggage);
    let unreadable = travel::pack(&mut export, &mut save, store);
    let (text, too_large) = export.into_text()?;
    let unreadable = listed(&unreadable).map(|names| say!(transfer_unreadable, names));
    let too_large = listed(&too_large).map(|names| say!(transfer_too_large, names));
    Ok((text, unreadable.into_iter().chain(too_large).collect()))
}

/// These names as a list, if there are any.
fn listed(names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| prose::list(names.iter().map(|name| shorten(name, 120))))
}

fn import(
    chosen: On<ProgressChosen>,
    mut commands: Commands,
    store: Res<Store>,
    writer: Res<SaveWriter>,
    luggage: Res<Luggage>,
) {
    match unpack(&chosen.0, &store, &writer, &luggage) {
        Ok(damaged) => {
            commands.queue(read_again);
            commands.set_state(Screen::Title);
            match listed(&damaged).map(|names| say!(transfer_damaged, names)) {
                Some(gap) => commands.trigger(Notice::new(say!(transfer_imported_part), vec![gap])),
                None => commands.trigger(Toast(say!(transfer_imported))),
            }
        }
        Err(error) => {
            let lines = vec![prose::capital(&prose::cause(&error)), say!(transfer_unchanged)];
            commands.trigger(Notice::new(say!(transfer_import_failed), lines));
        }
    }
}

/// Adds the export at `path` to the save, and names whatever was too damaged to come.
fn unpack(path: &Path, store: &Store, writer: &SaveWriter, luggage: &Luggage) -> io::Result<Vec<String>> {
    let export = Export::parse(&read_start(path, MOST_BYTES + 1)?).map_err(io::Error::other)?;
    writer.change_now(|save| {
        travel::unpack(&export, save, store);
        export.add_to(save, luggage)
    })
}
