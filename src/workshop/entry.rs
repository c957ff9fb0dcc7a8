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
                buttons.spawn((
                    button("icon/copy", say!(workshop_copy_text), Tone::Amber),
                    triggers(Share::file(file.text())),
                ));
                spawn_link_button(buttons, file.text(), Tone::Sand);
                buttons.spawn((button("icon/pencil", say!(workshop_rename), Tone::Sand), goes_to(Menu::Rename)));
                buttons.spawn((button("icon/plus", say!(workshop_duplicate), Tone::Sand), observe(duplicate)));
            }
            if let Some(AnyFile::World(_)) = file {
                buttons.spawn((button("icon/set", say!(workshop_add_to_set), Tone::Sand), goes_to(Menu::AddToSet)));
            }
        });
        let place =
            Live::of(move |browsing: &Browsing| say!(workshop_out_of, number = browsing.place + 1, all = files));
        stepper(card, say!(workshop_place), place, observe(shift));
        card.spawn(button_grid()).with_children(|buttons| {
            buttons.spawn((button("icon/bin", say!(workshop_delete), Tone::Sand), observe(delete)));
            buttons.spawn(way_out("icon/tick", say!(button_done), Tone::Sand, Menu::None));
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
    librarian.conclude(copy, say!(workshop_duplicated));
}

fn delete(_: On<Activate>, mut librarian: Librarian, chosen: Res<Chosen>) {
    match librarian.library.delete(&chosen) {
        Ok(deleted) => {
            librarian.browsing.deleted.push(deleted);
            librarian.commands.set_state(Menu::None);
            librarian.commands.trigger(Toast(say!(workshop_deleted, name = shorten(&printable(&chosen.name), 50))));
        }
        Err(error) => librarian.complain(&error),
    }
}

fn undo_delete(_: On<UndoDelete>, mut librarian: Librarian) {
    if let Some(deleted) = librarian.browsing.deleted.pop() {
        let restored = librarian.library.restore(&deleted);
        librarian.conclude(restored, say!(workshop_put_back, name = shorten(&printable(&deleted.name), 50)));
    }
}

#[derive(Component)]
struct NameField;

/// Renames the chosen file: its title if it can have one, and its name with it.
#[derive(Event, Clone)]
struct Rename;

fn spawn_rename(mut commands: Commands, chosen: Res<Chosen>) {
    let title = chosen.file.as_ref().ok().and_then(AnyFile::shown_title);
    let title = printable(title.as_deref().unwrap_or(stem(&chosen.name)));
    dialog(&mut commands, Menu::Rename, 560.0, |card| {
        card.spawn(label(say!(workshop_rename), Type::Title, Tone::Plum));
        text_field(
            card,
            say!(workshop_name),
            (&title, 40),
            (NameField, Controls::default().on(Intent::Confirm, Rename), Selected),
        );
        card.spawn(button_row()).with_children(|buttons| {
            buttons.spawn(way_out("icon/cross", say!(button_cancel), Tone::Sand, Menu::None));
            buttons.spawn((button("icon/tick", say!(workshop_rename), Tone::Amber), triggers(Rename)));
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
        return librarian.commands.trigger(Toast(say!(workshop_bad_name)));
    }
    let renamed = librarian.library.rename(&chosen, &title);
    if let Some((old, new)) = Origin::of(chosen.0.clone()).zip(renamed.as_ref().ok().cloned().and_then(Origin::of)) {
        editor.follow_rename(old, new);
    }
    librarian.conclude(renamed.map(|file| file.name), say!(workshop_renamed, title = shorten(&title, 50)));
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
            AnyFile::Set(set) => sets.push((say!(workshop_set_choice, title, boards = set.0.len()), other)),
            AnyFile::World(_) => boards.push((say!(workshop_start_set_with, title), other)),
            _ => {}
        }
    }
    dialog(&mut commands, Menu::AddToSet, 560.0, |card| {
        card.spawn(label(say!(workshop_add_to_set), Type::Title, Tone::Plum));
        if sets.is_empty() && boards.is_empty() {
            card.spawn(text(say!(workshop_too_few_for_a_set), Type::Body, Tone::Plum));
        }
        card.spawn(scrolling(column(8.0))).with_children(|list| {
            for (words, other) in sets {
                list.spawn((button("icon/set", words, Tone::Sand), triggers(Join(other))));
            }
            if !boards.is_empty() {
                list.spawn((rigid(default()), label(say!(workshop_start_set), Type::Strong, Tone::Plum)));
            }
            for (words, other) in boards {
                list.spawn((button("icon/plus", words, Tone::Sand), triggers(Join(other))));
            }
        });
        card.spawn(button_row()).with_child(way_out("icon/cross", say!(button_cancel), Tone::Sand, Menu::None));
    });
}

fn join(wish: On<Join>, mut librarian: Librarian, chosen: Res<Chosen>) {
    let joined = librarian.library.join(&chosen, &wish.0);
    let news = joined.as_ref().map(|(set, boards)| say!(workshop_joined, name = shorten(stem(set), 40), boards));
    let news = news.unwrap_or_default();
    librarian.conclude(joined.map(|(set, _)| set), news);
}
