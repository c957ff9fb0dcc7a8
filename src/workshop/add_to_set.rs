//! Puts a board of My worlds in a set, or starts a set with it. The board stays where it is too.

use bevy::prelude::*;

use super::{
    blurb::title_of,
    browsing::{Chosen, Librarian},
    library::{Library, Seen, stem},
};
use crate::{
    document::shorten,
    open::AnyFile,
    prose::count,
    ui::{Menu, Tone, Type, button, button_row, column, dialog, label, scrolling, text, triggers, way_out},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(join).add_systems(OnEnter(Menu::AddToSet), spawn_choices);
}

/// Puts the chosen board at the end of this set, or at the head of a new set with this board.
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
                list.spawn((
                    Node { flex_shrink: 0.0, ..default() },
                    label("Start a new set:", Type::Strong, Tone::Plum),
                ));
            }
            for (words, other) in boards {
                list.spawn((button("icon/plus", words, Tone::Sand), triggers(Join(other))));
            }
        });
        let cancel = way_out("icon/cross", "Cancel", Tone::Sand, Menu::None);
        card.spawn(button_row()).with_child(cancel);
    });
}

fn join(wish: On<Join>, mut librarian: Librarian, chosen: Res<Chosen>) {
    let joined = librarian.library.join(&chosen, &wish.0);
    let news = joined.as_ref().map(|(set, boards)| format!("{} now has {boards} boards.", shorten(stem(set), 40)));
    let news = news.unwrap_or_default();
    librarian.conclude(joined.map(|(set, _)| set), news);
}
