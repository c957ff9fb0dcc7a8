//! The board being edited and its history. The save holds the board, so unsaved work survives a crash.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::library::Origin;
use crate::{
    input::Intent,
    meadow::{board::Board, file::WorldFile},
    open::AnyFile,
    platform::fresh_seed,
    playthrough::fingerprint,
    save::{Progress, SaveApp, Saved, Section},
    ui::{Controls, Question, Screen, Sound},
};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Draft>()
        .export_section::<Draft>()
        .init_resource::<History>()
        .add_observer(edit)
        .add_observer(take_up)
        .add_observer(travel);
}

/// How many changes can be undone.
const MOST_UNDONE: usize = 500;

/// The board in the editor.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Draft {
    /// As it stands.
    pub board: WorldFile,
    /// The name of the file in My worlds that it came from, or was last saved to.
    pub file: Option<String>,
    /// What that file held then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    as_read: Option<WorldFile>,
    /// Whether replacing it would lose nothing.
    pub is_saved: bool,
    /// Tells it from the drafts of other copies of the game.
    #[serde(default)]
    id: u64,
    /// Unsaved drafts that a paste has set aside, or that other copies of the game have left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Draft>,
}

impl Draft {
    /// Its file, as it last read or wrote that. With no record of it, the file is its own only if they are alike.
    pub fn origin(&self) -> Option<Origin> {
        Some(Origin { name: self.file.clone()?, board: self.as_read.as_ref().unwrap_or(&self.board).clone() })
    }

    /// Goes with its file, if that was `old` and has been renamed. So do the others.
    fn follow(&mut self, old: &Origin, new: &Origin) {
        if self.origin().as_ref() == Some(old) {
            self.board = following(&self.board, old, new);
            (self.file, self.as_read) = (Some(new.name.clone()), Some(new.board.clone()));
        }
        self.others.iter_mut().for_each(|other| other.follow(old, new));
    }

    /// Puts `new` in the editor. Any other unsaved draft that was there joins the others.
    fn replace_with(&mut self, new: &Self) {
        let mut old = std::mem::replace(self, new.clone());
        self.others = std::mem::take(&mut old.others);
        self.others.push(old);
        self.others.retain(|other| other.id != new.id && !other.is_saved);
    }

    /// Lets go of `draft`, unless another copy of the game has changed it since.
    fn give_up(&mut self, draft: &Self) {
        let is_it = |other: &Self| other.id == draft.id && other.board == draft.board;
        self.others.retain(|other| !is_it(other));
        self.is_saved |= is_it(self);
    }
}

/// `board` with its file's new title, unless it has been given one of its own.
fn following(board: &WorldFile, old: &Origin, new: &Origin) -> WorldFile {
    let title = new.board.title.as_deref().filter(|_| board.title == old.board.title);
    match title.and_then(|title| AnyFile::World(board.clone()).retitled(title)) {
        Some(AnyFile::World(retitled)) => retitled,
        _ => board.clone(),
    }
}

impl Default for Draft {
    fn default() -> Self {
        let board =
            WorldFile::parse("5 7\n.......\n.......\ns.....h\n.......\n.......\n").expect("the blank board is a world");
        Self { board, file: None, as_read: None, is_saved: true, id: 0, others: Vec::new() }
    }
}

impl Section for Draft {
    const NAME: &'static str = "draft";
}

impl Progress for Draft {
    /// Each of their unsaved boards that is not here comes in: to the editor if that is free, or else to the others.
    fn merge(&mut self, mut theirs: Self) {
        let others = std::mem::take(&mut theirs.others);
        for draft in [theirs].into_iter().chain(others).filter(|draft| !draft.is_saved) {
            let is_it = |own: &Self| !own.is_saved && own.board == draft.board;
            if !is_it(self) && !self.others.iter().any(is_it) {
                // Its old id may be that of a draft which has been painted on since.
                let draft = Self { id: fingerprint(draft.board.text()) >> 12, others: Vec::new(), ..draft };
                if self.is_saved { self.replace_with(&draft) } else { self.others.push(draft) }
            }
        }
    }
}

/// Opens a board in the editor, asking first if that would lose unsaved work.
#[derive(Event, Clone)]
pub struct Edit {
    /// The board.
    pub board: WorldFile,
    /// The name of its file in My worlds, if it has one.
    pub file: Option<String>,
}

/// Goes on with one of [`Draft::others`].
#[derive(Event, Clone)]
pub(super) struct TakeUp(pub Draft);

#[derive(Resource, Default)]
struct History {
    past: Vec<WorldFile>,
    future: Vec<WorldFile>,
    /// The id of the draft, once this copy of the game has made it its own.
    own_id: Option<u64>,
}

/// The draft, and the ways to change it.
#[derive(SystemParam)]
pub(super) struct DraftEditor<'w> {
    pub draft: Saved<'w, Draft>,
    history: ResMut<'w, History>,
}

impl DraftEditor<'_> {
    /// Changes the draft in a step that can be undone, or as `more` of the last such step. It says whether anything changed.
    pub fn change(&mut self, board: &Board, more: bool) -> bool {
        let Some(board) = WorldFile::parse(&board.to_string()).ok().filter(|board| **board != *self.draft.board) else {
            return false;
        };
        if !more {
            let forgotten = (self.history.past.len() + 1).saturating_sub(MOST_UNDONE);
            self.history.past.drain(..forgotten);
            self.history.past.push(self.draft.board.clone());
        }
        self.history.future.clear();
        self.show(board);
        true
    }

    /// Starts on a board from elsewhere, which has no file. Unsaved work joins the others, and it says if there was any.
    pub fn bring_in(&mut self, board: WorldFile) -> bool {
        let board = translated(board);
        if *board == *self.draft.board {
            return false;
        }
        let was_unsaved = !self.draft.is_saved;
        // An undo would bring the other board under this one's file.
        *self.history = History::default();
        self.put_beside(board, None);
        was_unsaved
    }

    /// Replaces the whole draft, leaving its history alone.
    pub fn set(&mut self, board: WorldFile, origin: Option<Origin>, is_saved: bool) {
        // Another copy of the game may have started from the same draft, so the first change gives this one a new id.
        let id = self.history.own_id.filter(|&id| id == self.draft.id).unwrap_or_else(|| {
            let inherited = self.draft.clone();
            self.draft.edit(move |draft| draft.give_up(&inherited));
            fresh_seed() + 1
        });
        self.put(id, board, origin, is_saved);
    }

    /// Has every draft of a file go on belonging to it, once it has been renamed.
    pub fn follow_rename(&mut self, old: Origin, new: Origin) {
        if self.draft.origin().as_ref() == Some(&old) {
            let History { past, future, .. } = &mut *self.history;
            past.iter_mut().chain(future).for_each(|board| *board = following(board, &old, &new));
        }
        self.draft.edit(move |draft| draft.follow(&old, &new));
    }

    fn show(&mut self, board: WorldFile) {
        self.set(board, self.draft.origin(), false);
    }

    /// Starts an unsaved draft with an id of its own, so that it replaces none.
    fn put_beside(&mut self, board: WorldFile, origin: Option<Origin>) {
        self.put(fresh_seed() + 1, board, origin, false);
    }

    fn put(&mut self, id: u64, board: WorldFile, origin: Option<Origin>, is_saved: bool) {
        self.history.own_id = Some(id);
        let (file, as_read) = origin.map(|origin| (origin.name, origin.board)).unzip();
        let new = Draft { board, file, as_read, is_saved, id, others: Vec::new() };
        self.draft.replace(&id.to_string(), move |draft| draft.replace_with(&new));
    }
}

fn take_up(chosen: On<TakeUp>, mut editor: DraftEditor, mut screen: ResMut<NextState<Screen>>) {
    let chosen = chosen.0.clone();
    *editor.history = History::default();
    editor.put_beside(chosen.board.clone(), chosen.origin());
    editor.draft.edit(move |draft| draft.give_up(&chosen));
    screen.set(Screen::Editor);
}

fn edit(edit: On<Edit>, mut commands: Commands, draft: Res<Draft>) {
    let Edit { board, file } = edit.event().clone();
    let new = Edit { board: if file.is_some() { board } else { translated(board) }, file };
    let is_open = draft.board == new.board && (draft.file == new.file || !draft.is_saved);
    let open = move |commands: &mut Commands| commands.run_system_cached_with(start_on, new.clone());
    match (is_open, draft.is_saved) {
        (true, _) => commands.set_state(Screen::Editor),
        (false, true) => open(&mut commands),
        (false, false) => commands.trigger(Question {
            title: say!(editor_replace_question),
            detail: say!(editor_replace_detail),
            yes: say!(editor_replace),
            action: Arc::new(open),
        }),
    }
}

fn start_on(In(new): In<Edit>, mut editor: DraftEditor, mut screen: ResMut<NextState<Screen>>) {
    *editor.history = History::default();
    let origin = new.file.map(|name| Origin { name, board: new.board.clone() });
    editor.set(new.board, origin, true);
    screen.set(Screen::Editor);
}

/// A built-in board with its words as they are shown, since nothing would translate them once it is painted on.
fn translated(board: WorldFile) -> WorldFile {
    let shown = Some(board.as_shown()).filter(|shown| *shown != *board);
    shown.and_then(|shown| WorldFile::parse(&shown.to_string()).ok()).unwrap_or(board)
}

/// A step through the draft's history.
#[derive(Event, Clone, Copy)]
enum Travel {
    Back,
    Forward,
}

/// The controls for undo and redo.
pub(super) fn history_controls() -> Controls {
    Controls::default().on_each(Intent::Undo, Travel::Back).on_each(Intent::Redo, Travel::Forward)
}

fn travel(step: On<Travel>, mut commands: Commands, mut editor: DraftEditor) {
    let (now, History { past, future, .. }) = (editor.draft.board.clone(), &mut *editor.history);
    let (from, to, sound) = match *step {
        Travel::Back => (past, future, "sound/undo"),
        Travel::Forward => (future, past, "sound/redo"),
    };
    let Some(board) = from.pop() else { return commands.trigger(Sound("sound/refuse")) };
    to.push(now);
    editor.show(board);
    commands.trigger(Sound(sound));
}
