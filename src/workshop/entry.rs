//! The menu of one file in My worlds, and the dialog that renames it.

use bevy::{
    prelude::*,
    text::EditableText,
    ui_widgets::{Activate, observe},
};

use super::{
    blurb::title_of,
    browsing::{Browsing, Chosen, Librarian},
    clipboard::spawn_link_button,
    draft::DraftEditor,
    library::{Library, Origin, stem},
};
use crate::{
    document::{printable, shorten},
    input::Intent,
    open::AnyFile,
    session::Share,
    ui::{
        Adjust, Controls, Live, Menu, Selected, Toast, Tone, Type, button, button_grid, button_row, dialog, goes_to,
        label, stepper, text, text_field, triggers, way_out,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_entry).add_observer(undo_delete).add_systems(OnEnter(Menu::Entry), spawn_entry);
    app.add_observer(rename).add_systems(OnEnter(Menu::Rename), spawn_rename);
}

/// Opens the menu of the file with this name.
#[derive(Event, Clone)]
pub(super) struct OpenEntry(pub String);

/// Puts back the file that was deleted last.
#[derive(Event, Clone)]
pub(super) struct UndoDelete;

fn open_entry(wish: On<OpenEntry>, mut librarian: Librarian) {
    librarian.browsing.chosen = Some(wish.0.clone());
    librarian.commands.insert_resource(Chosen(librarian.library.look_at(&wish.0)));
    librarian.commands.set_state(Menu::Entry);
}

fn spawn_entry(mut commands: Commands, chosen: Res<Chosen>, library: Res<Library>) {
    let (name, file, files) = (&chosen.name, chosen.file.as_ref().ok(), library.names().len());
    let title = file.map_or_else(|| printable(name), |file| title_of(name, file));
    dialog(&mut commands, Menu::Entry, 540.0, |card| {
        card.spawn(text(shorten(&title, 40), Type::Title, Tone::Plum));
        card.spawn(button_grid()).with_children(|buttons| {
            if let Some(file) = file {
                buttons.spawn((button("icon/copy", "Copy as text", Tone::Amber), triggers(Share::file(file.text()))));
                spawn_link_button(buttons, file.text(), Tone::Sand);
                buttons.spawn((button("icon/pencil", "Rename", Tone::Sand), goes_to(Menu::Rename)));
                buttons.spawn((button("icon/plus", "Duplicate", Tone::Sand), observe(duplicate)));
            }
            if let Some(AnyFile::World(_)) = file {
                buttons.spawn((button("icon/set", "Add to a set", Tone::Sand), goes_to(Menu::AddToSet)));
            }
        });
        let place = Live::of(move |browsing: &Browsing| format!("{} of {files}", browsing.place + 1));
        stepper(card, "Place", place, observe(shift));
        card.spawn(button_grid()).with_children(|buttons| {
            buttons.spawn((button("icon/bin", "Delete", Tone::Sand), observe(delete)));
            buttons.spawn(way_out("icon/tick", "Done", Tone::Sand, Menu::None));
        });
    });
}

fn shift(adjust: On<Adjust>, mut librarian: Librarian, chosen: Res<Chosen>) {
    let places = Vec::from_iter(0..librarian.library.names().len());
    let Some(place) = librarian.library.place_of(&chosen.name) else { return };
    match librarian.library.move_to(&chosen.name, adjust.cycle(&places, &place)) {
        Ok(()) => librarian.browsing.set_changed(),
        Err(error) => librarian.complain(&error),
    }
}

fn duplicate(_: On<Activate>, mut librarian: Librarian, chosen: Res<Chosen>) {
    let copy = librarian.library.duplicate(&chosen);
    librarian.conclude(copy, "Duplicated.".to_owned());
}

fn delete(_: On<Activate>, mut librarian: Librarian, chosen: Res<Chosen>) {
    match librarian.library.delete(&chosen) {
        Ok(deleted) => {
            librarian.browsing.deleted.push(deleted);
            librarian.commands.set_state(Menu::None);
            librarian.commands.trigger(Toast(format!("Deleted {}", shorten(&printable(&chosen.name), 50))));
        }
        Err(error) => librarian.complain(&error),
    }
}

fn undo_delete(_: On<UndoDelete>, mut librarian: Librarian) {
    if let Some(deleted) = librarian.browsing.deleted.pop() {
        let restored = librarian.library.restore(&deleted);
        librarian.conclude(restored, format!("Put back {}", shorten(&printable(&deleted.name), 50)));
    }
}

#[derive(Component)]
struct NameField;

/// Takes the name that has been typed.
#[derive(Event, Clone)]
struct Rename;

fn spawn_rename(mut commands: Commands, chosen: Res<Chosen>) {
    let title = printable(chosen.file.as_ref().ok().and_then(AnyFile::title).unwrap_or(stem(&chosen.name)));
    dialog(&mut commands, Menu::Rename, 560.0, |card| {
        card.spawn(label("Rename", Type::Title, Tone::Plum));
        text_field(card, "Name", (&title, 40), (NameField, Controls::default().on(Intent::Confirm, Rename), Selected));
        card.spawn(button_row()).with_children(|buttons| {
            buttons.spawn(way_out("icon/cross", "Cancel", Tone::Sand, Menu::None));
            buttons.spawn((button("icon/tick", "Rename", Tone::Amber), triggers(Rename)));
        });
    });
}

fn rename(
    _: On<Rename>,
    field: Single<&EditableText, With<NameField>>,
    mut librarian: Librarian,
    mut editor: DraftEditor,
    chosen: Res<Chosen>,
) {
    let title = printable(field.value().to_string().trim());
    if chosen.titled(&title).is_none() {
        let why = "That will not do as a name. Give it a word or two.";
        return librarian.commands.trigger(Toast(why.to_owned()));
    }
    let renamed = librarian.library.rename(&chosen, &title);
    if let Some((old, new)) = Origin::of(chosen.0.clone()).zip(renamed.as_ref().ok().cloned().and_then(Origin::of)) {
        editor.follow_rename(old, new);
    }
    librarian.conclude(renamed.map(|file| file.name), format!("Renamed to {}", shorten(&title, 50)));
}
