//! Saves the editor's board into My worlds.

use std::{io, sync::Arc};

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    draft::{Draft, DraftEditor},
    library::{Library, from_title},
};
use crate::{
    document::shorten,
    meadow::file::WorldFile,
    open::AnyFile,
    prose::count,
    ui::{Notice, Question, Toast},
};

/// The file that the draft came from, and what it holds, while that is still a board in My worlds.
fn origin(draft: &Draft, library: &Library) -> Option<(String, WorldFile)> {
    let name = draft.file.clone().filter(|file| !file.contains(['/', '\\', ':']))?;
    let Ok(AnyFile::World(board)) = library.read(&name) else { return None };
    Some((name, board))
}

/// A board keeps its file until it gets a new title. One with neither takes the first free number.
fn file_name(draft: &Draft, library: &Library) -> String {
    let titled = draft.board.title.as_deref().and_then(from_title).map(|stem| format!("{stem}.txt"));
    let numbered = || (1..).map(|number| format!("my-world-{number}.txt")).find(|name| !library.has(name));
    match origin(draft, library) {
        Some((name, saved)) if saved.title == draft.board.title || titled.is_none() => name,
        _ => titled.or_else(numbered).unwrap_or_default(),
    }
}

pub(super) fn save_draft(_: On<Activate>, mut commands: Commands, draft: Res<Draft>, library: Library) {
    let name = file_name(&draft, &library);
    if !library.has(&name) || origin(&draft, &library).is_some_and(|(own, _)| own == name) {
        return commands.run_system_cached_with(write_draft, name);
    }
    commands.trigger(Question {
        title: "Overwrite it?",
        detail: format!("My worlds already has {}. To keep both, give this board another title.", shorten(&name, 60)),
        yes: "Overwrite",
        action: Arc::new(move |commands| commands.run_system_cached_with(write_draft, name.clone())),
    });
}

fn write_draft(In(name): In<String>, mut commands: Commands, mut editor: DraftEditor, mut library: Library) {
    let board = editor.draft.board.clone();
    match write(&editor.draft, &name, &mut library) {
        Ok(sets) => {
            let also = if sets == 0 { String::new() } else { format!(", and in {}", count(sets, "set")) };
            commands.trigger(Toast(format!("Saved to My worlds as {}{also}", shorten(&name, 60))));
            editor.set(board, Some(name), true);
        }
        Err(error) => {
            let lines = vec![
                format!("{}: {error}", library.path("").display()),
                "The board is still in the editor, and can be copied.".to_owned(),
            ];
            commands.trigger(Notice::new("The board was not saved", lines));
        }
    }
}

/// The board's old file takes this `name`, and its sets follow it. Returns how many of those there are.
fn write(draft: &Draft, name: &str, library: &mut Library) -> io::Result<usize> {
    let text = (*draft.board).to_string();
    let Some((old_name, old_board)) = origin(draft, library) else { return library.write(name, &text).map(|()| 0) };
    library.rename(&old_name, name)?;
    library.write(name, &text)?;
    library.revise_sets(&old_board, &draft.board)
}
