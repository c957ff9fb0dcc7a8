//! Saves the editor's board into My worlds.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    draft::DraftEditor,
    library::{Library, Origin, Saving, Seen},
};
use crate::{
    document::shorten,
    prose::count,
    ui::{Notice, Question, Toast},
};

pub(super) fn save_draft(_: On<Activate>, mut commands: Commands) {
    commands.run_system_cached_with(save, None);
}

fn save(In(given_up): In<Option<Seen>>, mut commands: Commands, mut editor: DraftEditor, library: Res<Library>) {
    let old = editor.draft.origin();
    let failure = |title: &str, error: std::io::Error, comfort: &str| {
        Notice::new(title, vec![format!("{}: {error}", library.path("").display()), comfort.to_owned()])
    };
    match library.save(&editor.draft.board, old.as_ref(), given_up.as_ref()) {
        Ok(Saving::Done { origin, sets }) => {
            match sets {
                Ok(sets) => commands.trigger(Toast(news(&origin, sets))),
                Err(error) => commands.trigger(failure("A set was not changed", error, "The board itself is saved.")),
            }
            editor.set(origin.board.clone(), Some(origin), true);
        }
        Ok(Saving::InTheWay(there)) => commands.trigger(question(there, editor.draft.file.as_deref())),
        Err(error) => {
            let comfort = "The board is still in the editor, and can be copied.";
            commands.trigger(failure("The board was not saved", error, comfort));
        }
    }
}

fn news(saved: &Origin, sets: usize) -> String {
    let also = if sets == 0 { String::new() } else { format!(", and in {}", count(sets, "set")) };
    format!("Saved to My worlds as {}{also}", shorten(&saved.name, 60))
}

fn question(there: Seen, own_file: Option<&str>) -> Question {
    let name = shorten(&there.name, 60);
    let clash = match own_file == Some(&there.name) {
        true => format!("{name} has changed since this board was opened."),
        false => format!("My worlds already has {name}."),
    };
    Question {
        title: "Overwrite it?",
        detail: format!("{clash} It would go to the deleted folder. To keep both, give this board another title."),
        yes: "Overwrite",
        action: Arc::new(move |commands| commands.run_system_cached_with(save, Some(there.clone()))),
    }
}
