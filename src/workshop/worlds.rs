//! My worlds: the folder of the player's own boards, its screen, and saving into it.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    clipboard::PasteBoard,
    draft::{Draft, DraftEditor, Edit, TakeUp},
};
use crate::{
    document::{printable, shorten},
    meadow::view::{Scenery, thumbnail},
    open::{AnyFile, window::OpenFile},
    platform::{AskForFile, Store},
    ui::{
        Notice, Preferred, Question, Screen, Toast, Tone, Type, Ui, button, card, card_grid, centred, column, goes_to,
        hang_planet, mosca, page, page_top, picture, play_tune, row, text, triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Worlds), (spawn_worlds, hang_planet("sky/planet"), play_tune("music/title")));
}

/// Only this many of the newest files get a card. Open takes any other.
const MOST_LISTED: usize = 120;
const THUMBNAIL: Vec2 = Vec2::new(196.0, 140.0);

/// Where the worlds are in the store.
const FOLDER: &str = "worlds";

fn stored_name(file: &str) -> String {
    format!("{FOLDER}/{file}")
}

/// The world files in the folder, newest first.
fn files(store: &Store) -> impl Iterator<Item = PathBuf> {
    let paths = store.list(FOLDER).into_iter().map(|file| store.path(&stored_name(&file)));
    paths.filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")))
}

fn spawn_worlds(mut commands: Commands, store: Res<Store>, draft: Res<Draft>) {
    let blank = Draft::default().board;
    commands.spawn(page(Screen::Worlds)).with_children(|page| {
        page_top(page, "My worlds", "Make a board", Screen::Title, |actions| {
            actions.spawn((button("icon/paste", "Paste", Tone::Cream), triggers(PasteBoard)));
            actions.spawn((button("icon/folder", "Open", Tone::Cream), triggers(AskForFile)));
        });
        page.spawn(card_grid()).with_children(|grid| {
            if !draft.is_saved {
                spawn_draft(grid, &draft, (Preferred, goes_to(Screen::Editor)));
            }
            for other in &draft.others {
                spawn_draft(grid, other, triggers(TakeUp(other.clone())));
            }
            grid.spawn((card(222.0), triggers(Edit { board: blank, file: None })))
                .insert_if(Preferred, || draft.is_saved)
                .with_children(|face| {
                    face.spawn((Node { height: px(THUMBNAIL.y), ..row(0.0) }, Pickable::IGNORE))
                        .with_child(picture("treasure/pen", 110.0));
                    face.spawn(centred("New board", Type::Heading, Tone::Plum));
                    face.spawn(centred("See if it is fair as you paint", Type::Small, Tone::Muted));
                });
            files(&store).take(MOST_LISTED).for_each(|path| spawn_world(grid, path));
        });
        page.spawn(Node { flex_shrink: 0.0, ..column(0.0) }).with_child(text(
            format!("Saved boards are ordinary text files in {}", printable(&store.path(FOLDER).to_string_lossy())),
            Type::Small,
            Tone::Lilac,
        ));
    });
}

fn spawn_draft(grid: &mut Ui, draft: &Draft, action: impl Bundle) {
    grid.spawn((card(222.0), action)).with_children(|face| {
        thumbnail(face, &draft.board, &Scenery::default(), THUMBNAIL);
        face.spawn(centred("Go on editing", Type::Heading, Tone::Plum));
        face.spawn(centred("Not saved yet", Type::Small, Tone::Muted));
    });
}

fn spawn_world(grid: &mut Ui, path: PathBuf) {
    let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let board = if let Ok(AnyFile::World(board)) = AnyFile::read(&path) { Some(board) } else { None };
    grid.spawn(column(8.0)).with_children(|entry| {
        entry.spawn((card(222.0), triggers(OpenFile(path)))).with_children(|face| {
            match &board {
                Some(board) => thumbnail(face, board, &Scenery::default(), THUMBNAIL),
                None => _ = face.spawn(mosca("mosca/fret", THUMBNAIL.y)),
            }
            face.spawn(centred(
                shorten(board.as_ref().and_then(|board| board.title.as_deref()).unwrap_or(&file), 30),
                Type::Heading,
                Tone::Plum,
            ));
        });
        if let Some(board) = board {
            entry.spawn((button("icon/pencil", "Edit", Tone::Lilac), triggers(Edit { board, file: Some(file) })));
        }
    });
}

/// A titled board is named after its title. Any other keeps its file, or takes the first free number.
fn file_name(draft: &Draft, store: &Store) -> String {
    let title = draft.board.title.as_deref().unwrap_or_default().to_lowercase();
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let numbered = || (1..).map(|number| format!("my-world-{number}.txt")).find(|name| !store.has(&stored_name(name)));
    match words.join("-").chars().take(50).collect::<String>() {
        stem if stem.is_empty() => {
            draft.file.clone().filter(|file| !file.contains(['/', '\\', ':'])).or_else(numbered).unwrap_or_default()
        }
        // Windows keeps a few short names, such as "con" and "aux", for devices.
        stem if stem.len() <= 4 => format!("{stem}-world.txt"),
        stem => format!("{stem}.txt"),
    }
}

pub(super) fn save_draft(_: On<Activate>, mut commands: Commands, draft: Res<Draft>, store: Res<Store>) {
    let name = file_name(&draft, &store);
    if !store.has(&stored_name(&name)) {
        return commands.run_system_cached_with(write_draft, name);
    }
    commands.trigger(Question {
        title: "Overwrite it?",
        detail: format!("My worlds already has {}. To keep both, give this board another title.", shorten(&name, 60)),
        yes: "Overwrite",
        action: Arc::new(move |commands| commands.run_system_cached_with(write_draft, name.clone())),
    });
}

fn write_draft(In(name): In<String>, mut commands: Commands, mut editor: DraftEditor, store: Res<Store>) {
    let board = editor.draft.board.clone();
    match store.write(&stored_name(&name), (*board).to_string().as_bytes()) {
        Ok(()) => {
            commands.trigger(Toast(format!("Saved to My worlds as {}", shorten(&name, 60))));
            editor.set(board, Some(name), true);
        }
        Err(error) => {
            let lines = vec![
                format!("{}: {error}", store.path(FOLDER).display()),
                "The board is still in the editor, and can be copied.".to_owned(),
            ];
            commands.trigger(Notice::new("The board was not saved", lines));
        }
    }
}
