//! Renames a file of My worlds: its title if it can have one, and its name with it.

use bevy::{prelude::*, text::EditableText};

use super::{
    browsing::{Chosen, Librarian},
    draft::DraftEditor,
    library::{Origin, stem},
};
use crate::{
    document::{printable, shorten},
    input::Intent,
    open::AnyFile,
    ui::{
        Controls, Menu, Selected, Shortcut, Toast, Tone, Type, button, button_row, dialog, goes_to, label, text_field,
        triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(rename).add_systems(OnEnter(Menu::Rename), spawn_rename);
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
            buttons.spawn((button("icon/cross", "Cancel", Tone::Sand), Shortcut(Intent::Back), goes_to(Menu::None)));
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
