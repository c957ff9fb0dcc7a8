//! Renames a file of My worlds: its title if it can have one, and its name with it.

use std::io;

use bevy::{prelude::*, text::EditableText};

use super::{
    browsing::Librarian,
    draft::DraftEditor,
    library::{Library, as_typed, ending, from_title, stem},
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

/// The name and the contents that `file`, which is now called `name`, would have under this `title`.
pub(super) fn named(file: &AnyFile, name: &str, title: &str) -> Option<(String, AnyFile)> {
    let (stem, file) = match file {
        AnyFile::Set(_) | AnyFile::Ship(_) | AnyFile::Replay(_) => (as_typed(title)?, file.clone()),
        _ => (from_title(title)?, file.retitled(title)?),
    };
    Some((format!("{stem}.{}", ending(name)), file))
}

fn spawn_rename(mut librarian: Librarian) {
    let name = librarian.chosen();
    let file = librarian.library.read(&name).ok();
    let title = printable(file.as_ref().and_then(AnyFile::title).unwrap_or(stem(&name)));
    dialog(&mut librarian.commands, Menu::Rename, 560.0, |card| {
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
) {
    let (name, title) = (librarian.chosen(), printable(field.value().to_string().trim()));
    let Some((wanted, file)) = librarian.library.read(&name).ok().and_then(|file| named(&file, &name, &title)) else {
        let why = "That will not do as a name. Give it a word or two.";
        return librarian.commands.trigger(Toast(why.to_owned()));
    };
    let renamed = replace(&mut librarian.library, &name, &wanted, &file);
    renamed.iter().for_each(|new_name| editor.follow_rename(&name, new_name));
    librarian.conclude(renamed, format!("Renamed to {}", shorten(&title, 50)));
}

/// Puts `file` in the place of the one called `name`, and returns its name.
fn replace(library: &mut Library, name: &str, wanted: &str, file: &AnyFile) -> io::Result<String> {
    // Where letter case does not count, a file would be in its own way.
    let is_own = wanted.to_lowercase() == name.to_lowercase() && (wanted == name || library.place_of(wanted).is_none());
    let new_name = if is_own { wanted.to_owned() } else { library.free_name(wanted) };
    library.rename(name, &new_name)?;
    if file.title().is_some() {
        library.write(&new_name, file.text())?;
    }
    Ok(new_name)
}
