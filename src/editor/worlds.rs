//! My worlds: the folder of the player's own boards, its screen, and saving into it.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    clipboard::PasteBoard,
    draft::{Desk, Draft, Edit},
};
use crate::{
    document::{Document, printable, read_text, shorten},
    kit::{prelude::*, saved::DataFolder, theme::Lawn},
    meadow::{file::WorldFile, view::thumbnail},
    open::window::OpenFile,
    playthrough::save::write_atomically,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Worlds), (spawn_worlds, hang_planet("sky/planet"), play_tune("music/title")));
}

/// Only this many of the newest files get a card. Open takes any other.
const MOST_LISTED: usize = 120;
const THUMBNAIL: Vec2 = Vec2::new(196.0, 140.0);

fn folder(data: &Path) -> PathBuf {
    data.join("worlds")
}

/// The world files in the folder, newest first.
fn files(data: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder(data)).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = entries
        .filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")))
        .collect();
    files.sort_by_cached_key(|path| {
        (std::cmp::Reverse(fs::metadata(path).and_then(|facts| facts.modified()).ok()), path.clone())
    });
    files
}

fn spawn_worlds(mut commands: Commands, data: Res<DataFolder>, draft: Res<Draft>) {
    let blank = Draft::default().board;
    commands.spawn(page(Screen::Worlds)).with_children(|page| {
        page_top(page, "My worlds", "Make a board", Screen::Title, |actions| {
            actions.spawn((button("icon/paste", "Paste", Tone::Cream), triggers(PasteBoard)));
            actions.spawn((button("icon/folder", "Open", Tone::Cream), triggers(AskForFile)));
        });
        page.spawn(card_grid()).with_children(|grid| {
            if !draft.is_saved {
                grid.spawn((card(222.0), Preferred, goes_to(Screen::Editor))).with_children(|face| {
                    thumbnail(face, &draft.board, Lawn::GRASS, THUMBNAIL);
                    face.spawn(centred("Go on editing", Type::Heading, Tone::Plum));
                    face.spawn(centred("Not saved yet", Type::Small, Tone::Muted));
                });
            }
            grid.spawn((card(222.0), triggers(Edit { board: blank, file: None })))
                .insert_if(Preferred, || draft.is_saved)
                .with_children(|face| {
                    face.spawn((Node { height: px(THUMBNAIL.y), ..row(0.0) }, Pickable::IGNORE))
                        .with_child(picture("treasure/pen", 110.0));
                    face.spawn(centred("New board", Type::Heading, Tone::Plum));
                    face.spawn(centred("See if it is fair as you paint", Type::Small, Tone::Muted));
                });
            files(&data).into_iter().take(MOST_LISTED).for_each(|path| spawn_world(grid, path));
        });
        page.spawn(text(
            format!("Saved boards are ordinary text files in {}", printable(&folder(&data).to_string_lossy())),
            Type::Small,
            Tone::Lilac,
        ));
    });
}

fn spawn_world(grid: &mut Ui, path: PathBuf) {
    let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let board: Option<WorldFile> = read_text(&path).ok().and_then(|text| Document::parse(&text).ok());
    grid.spawn(column(8.0)).with_children(|entry| {
        entry.spawn((card(222.0), triggers(OpenFile(path)))).with_children(|face| {
            match &board {
                Some(board) => thumbnail(face, board, Lawn::GRASS, THUMBNAIL),
                None => _ = face.spawn(picture("mosca/fret", THUMBNAIL.y)),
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
fn file_name(draft: &Draft, folder: &Path) -> String {
    let title = draft.board.title.as_deref().unwrap_or_default().to_lowercase();
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let numbered = || (1..).map(|number| format!("my-world-{number}.txt")).find(|name| !folder.join(name).exists());
    match words.join("-").chars().take(50).collect::<String>() {
        stem if stem.is_empty() => draft.file.clone().or_else(numbered).unwrap_or_default(),
        // Windows keeps a few short names, such as "con" and "aux", for devices.
        stem if stem.len() <= 4 => format!("{stem}-world.txt"),
        stem => format!("{stem}.txt"),
    }
}

pub(super) fn save_draft(_: On<Activate>, mut commands: Commands, (draft, data): (Res<Draft>, Res<DataFolder>)) {
    let name = file_name(&draft, &folder(&data));
    if !folder(&data).join(&name).exists() {
        return commands.run_system_cached_with(write_draft, name);
    }
    commands.trigger(Question {
        title: "Overwrite it?",
        detail: format!("My worlds already has {}. To keep both, give this board another title.", shorten(&name, 60)),
        yes: "Overwrite",
        action: Arc::new(move |commands| commands.run_system_cached_with(write_draft, name.clone())),
    });
}

fn write_draft(In(name): In<String>, mut commands: Commands, mut desk: Desk, data: Res<DataFolder>) {
    let (folder, board) = (folder(&data), desk.draft.board.clone());
    match fs::create_dir_all(&folder)
        .and_then(|()| write_atomically(&folder.join(&name), (*board).to_string().as_bytes()))
    {
        Ok(()) => {
            commands.trigger(Toast(format!("Saved to My worlds as {}", shorten(&name, 60))));
            desk.set(Draft { board, file: Some(name), is_saved: true });
        }
        Err(error) => {
            let lines = vec![
                format!("{}: {error}", folder.display()),
                "The board is still in the editor, and can be copied.".to_owned(),
            ];
            commands.trigger(Notice::new("The board was not saved", lines));
        }
    }
}
