//! Boards as text on the clipboard, so that they travel in a chat message.

use bevy::prelude::*;

use super::draft::DraftEditor;
use crate::{
    document::decode,
    input::Intent,
    meadow::{file::WorldFile, rules::Meadow, view::ShownBoard},
    open::window::show_problems,
    platform::{ClipboardWriter, Paste, Pasted},
    playthrough::Source,
    session::Begin,
    ui::{Controls, Everywhere, Menu, Screen, Toast},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Everywhere, Controls::default().on(Intent::Copy, CopyBoard).on(Intent::Paste, PasteBoard)));
    let is_unhindered = in_state(Menu::None).or_else(in_state(Menu::Result));
    app.add_observer(copy).add_observer(paste.run_if(is_unhindered)).add_observer(use_pasted);
}

/// Puts the board on show on the clipboard.
#[derive(Event, Clone)]
pub struct CopyBoard;

/// Asks the clipboard for a board.
#[derive(Event, Clone)]
pub(super) struct PasteBoard;

fn copy(_: On<CopyBoard>, mut commands: Commands, shown: If<Res<ShownBoard>>, mut clipboard: ClipboardWriter) {
    commands.trigger(Toast(match clipboard.write((*shown.board).to_string()) {
        Ok(()) => "Copied. Paste it in a message, and a friend can paste it into Mosca.".to_owned(),
        Err(error) => format!("The board could not be copied: {error}"),
    }));
}

fn paste(_: On<PasteBoard>, mut commands: Commands) {
    commands.trigger(Paste);
}

fn use_pasted(pasted: On<Pasted>, mut commands: Commands, screen: Res<State<Screen>>, mut editor: DraftEditor) {
    if pasted.0.is_empty() {
        return commands.trigger(Toast("There is no text on the clipboard.".to_owned()));
    }
    // Chat programs keep a grid in shape between two fences, and people copy those too.
    let fenced = pasted.0.split("```").nth(1).map(|inside| inside.strip_prefix("text\n").unwrap_or(inside));
    match decode(fenced.unwrap_or(&pasted.0).as_bytes()).and_then(|text| WorldFile::parse(&text)) {
        Ok(board) if *screen == Screen::Editor => _ = editor.change(&board, false),
        Ok(setup) => commands.trigger(Begin::<Meadow> { setup, source: Source::Clipboard }),
        Err(problems) => show_problems(&mut commands, "The pasted text", &problems),
    }
}
