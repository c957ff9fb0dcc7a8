//! Puts a board of My worlds in a set, or starts a set with it. The board stays where it is too.

use std::io;

use bevy::prelude::*;

use super::{
    blurb::title_of,
    browsing::Librarian,
    library::{Library, stem},
};
use crate::{
    document::shorten,
    input::Intent,
    meadow::file::{MOST_BOARDS, WorldFile},
    open::AnyFile,
    prose::count,
    ui::{Menu, Shortcut, Tone, Type, button, button_row, column, dialog, goes_to, label, scrolling, text, triggers},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(join).add_systems(OnEnter(Menu::AddToSet), spawn_choices);
}

/// Puts the chosen board at the end of the set with this name, or at the head of a new set with the board that has it.
#[derive(Event, Clone)]
struct Join(String);

fn spawn_choices(mut librarian: Librarian) {
    let (chosen, library) = (librarian.chosen(), &librarian.library);
    let (mut sets, mut boards) = (Vec::new(), Vec::new());
    for name in library.names().into_iter().filter(|name| *name != chosen) {
        let Ok(file) = library.read(&name) else { continue };
        let title = shorten(&title_of(&name, &file), 28);
        match file {
            AnyFile::Set(set) => sets.push((format!("{title} ({})", count(set.0.len(), "board")), name)),
            AnyFile::World(_) => boards.push((format!("With {title}"), name)),
            _ => {}
        }
    }
    dialog(&mut librarian.commands, Menu::AddToSet, 560.0, |card| {
        card.spawn(label("Add to a set", Type::Title, Tone::Plum));
        if sets.is_empty() && boards.is_empty() {
            card.spawn(text("A set has two boards or more, so make another first.", Type::Body, Tone::Plum));
        }
        card.spawn(scrolling(column(8.0))).with_children(|list| {
            for (words, name) in sets {
                list.spawn((button("icon/set", words, Tone::Sand), triggers(Join(name))));
            }
            if !boards.is_empty() {
                list.spawn((
                    Node { flex_shrink: 0.0, ..default() },
                    label("Start a new set:", Type::Strong, Tone::Plum),
                ));
            }
            for (words, name) in boards {
                list.spawn((button("icon/plus", words, Tone::Sand), triggers(Join(name))));
            }
        });
        let cancel = (button("icon/cross", "Cancel", Tone::Sand), Shortcut(Intent::Back), goes_to(Menu::None));
        card.spawn(button_row()).with_child(cancel);
    });
}

fn join(wish: On<Join>, mut librarian: Librarian) {
    let chosen = librarian.chosen();
    let joined = join_files(&mut librarian.library, &chosen, &wish.0);
    let news = joined.as_ref().map(|(set, boards)| format!("{} now has {boards} boards.", shorten(stem(set), 40)));
    let news = news.unwrap_or_default();
    librarian.conclude(joined.map(|(set, _)| set), news);
}

/// Returns the set's name, and how many boards it has.
fn join_files(library: &mut Library, board: &str, other: &str) -> io::Result<(String, usize)> {
    let (name, boards): (_, Vec<WorldFile>) = match (library.read(board), library.read(other)) {
        (Ok(AnyFile::World(board)), Ok(AnyFile::Set(set))) => (other.to_owned(), [&set.0[..], &[board]].concat()),
        (Ok(AnyFile::World(board)), Ok(AnyFile::World(other))) => (library.free_name("My set.txt"), vec![board, other]),
        _ => return Err(io::Error::other("one of the two files has changed")),
    };
    if boards.len() > MOST_BOARDS {
        return Err(io::Error::other(format!("the limit for a set is {MOST_BOARDS} boards")));
    }
    let length = boards.len();
    library.write_set(&name, boards).map(|()| (name, length))
}
