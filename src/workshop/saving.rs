//! Saves the editor's board into My worlds.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    draft::{Draft, DraftEditor},
    library::{Library, from_title},
};
use crate::{
    document::shorten,
    open::AnyFile,
    ui::{Notice, Question, Toast},
};

/// The file that the draft came from, and its title, while that is still a board in My worlds.
fn origin(draft: &Draft, library: &Library) -> Option<(String, Option<String>)> {
    let name = draft.file.clone().filter(|file| !file.contains(['/', '\\', ':']))?;
    let Ok(AnyFile::World(board)) = library.read(&name) else { return None };
    Some((name, board.title.clone()))
}

/// A board keeps its file until it gets a new title. One with neither takes the first free number.
fn file_name(draft: &Draft, library: &Library) -> String {
    let titled = draft.board.title.as_deref().and_then(from_title).map(|stem| format!("{stem}.txt"));
    let numbered = || (1..).map(|number| format!("my-world-{number}.txt")).find(|name| !library.has(name));
    match origin(draft, library) {
        Some((name, title)) if title == draft.board.title || titled.is_none() => name,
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
    let renamed = origin(&editor.draft, &library).map_or(Ok(()), |(old, _)| library.rename(&old, &name));
    match renamed.and_then(|()| library.write(&name, &(*board).to_string())) {
        Ok(()) => {
            commands.trigger(Toast(format!("Saved to My worlds as {}", shorten(&name, 60))));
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
