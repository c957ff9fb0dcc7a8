//! The menu of one file in My worlds, and the dialogs that rename it and add it to a set.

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
    library::{Library, Origin, Seen, stem},
};
use crate::{
    document::{printable, shorten},
    input::Intent,
    open::AnyFile,
    prose::count,
    session::Share,
    ui::{
        Adjust, Controls, Live, Menu, Selected, Toast, Tone, Type, button, button_grid, button_row, column, dialog,
        goes_to, label, rigid, scrolling, stepper, text, text_field, triggers, way_out,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_entry).add_observer(undo_delete).add_systems(OnEnter(Menu::Entry), spawn_entry);
    app.add_observer(rename).add_systems(OnEnter(Menu::Rename), spawn_rename);
    app.add_observer(join).add_systems(OnEnter(Menu::AddToSet), spawn_choices);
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

/// Renames the chosen file: its title if it can have one, and its name with it.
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

/// Puts the chosen board at the end of this set, or at the head of a new set with this board.
///
/// The board stays where it is too.
#[derive(Event, Clone)]
struct Join(Seen);

fn spawn_choices(mut commands: Commands, chosen: Res<Chosen>, library: Res<Library>) {
    let (mut sets, mut boards) = (Vec::new(), Vec::new());
    for other in library.names().iter().filter(|&name| *name != chosen.name).map(|name| library.look_at(name)) {
        let Ok(file) = &other.file else { continue };
        let title = shorten(&title_of(&other.name, file), 28);
        match file {
            AnyFile::Set(set) => sets.push((format!("{title} ({})", count(set.0.len(), "board")), other)),
            AnyFile::World(_) => boards.push((format!("With {title}"), other)),
            _ => {}
        }
    }
    dialog(&mut commands, Menu::AddToSet, 560.0, |card| {
        card.spawn(label("Add to a set", Type::Title, Tone::Plum));
        if sets.is_empty() && boards.is_empty() {
            card.spawn(text("A set has two boards or more, so make another first.", Type::Body, Tone::Plum));
        }
        card.spawn(scrolling(column(8.0))).with_children(|list| {
            for (words, other) in sets {
                list.spawn((button("icon/set", words, Tone::Sand), triggers(Join(other))));
            }
            if !boards.is_empty() {
                list.spawn((rigid(default()), label("Start a new set:", Type::Strong, Tone::Plum)));
            }
            for (words, other) in boards {
                list.spawn((button("icon/plus", words, Tone::Sand), triggers(Join(other))));
            }
        });
        card.spawn(button_row()).with_child(way_out("icon/cross", "Cancel", Tone::Sand, Menu::None));
    });
}

fn join(wish: On<Join>, mut librarian: Librarian, chosen: Res<Chosen>) {
    let joined = librarian.library.join(&chosen, &wish.0);
    let news = joined.as_ref().map(|(set, boards)| format!("{} now has {boards} boards.", shorten(stem(set), 40)));
    let news = news.unwrap_or_default();
    librarian.conclude(joined.map(|(set, _)| set), news);
}
