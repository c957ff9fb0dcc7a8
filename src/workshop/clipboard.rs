//! Text on the clipboard, so that a board or any other file travels in a chat message.

use bevy::prelude::*;

use super::draft::DraftEditor;
use crate::{
    document::decode,
    input::{Intent, is_typing},
    meadow::view::ShownBoard,
    open::{
        AnyFile,
        window::{PlayFile, show_problems},
    },
    platform::{Paste, PasteFailed, Pasted},
    playthrough::Source,
    session::Share,
    ui::{Controls, Everywhere, Menu, Screen, Toast, Tone, Ui, button, triggers},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Everywhere, Controls::default().on(Intent::Copy, CopyBoard).on(Intent::Paste, PasteBoard)));
    let is_unhindered = |menu: Res<State<Menu>>| menu.allows_pasting();
    app.add_observer(copy)
        .add_observer(say_why_not)
        .add_observer(paste.run_if(is_unhindered))
        .add_observer(use_pasted.run_if(not(is_typing)));
}

/// Puts the board on show on the clipboard.
#[derive(Event, Clone)]
pub struct CopyBoard;

/// Asks the clipboard for a board, or any other kind of file.
#[derive(Event, Clone)]
pub(super) struct PasteBoard;

/// Adds a button that copies a link to this file, if the game has an address.
pub fn spawn_link_button(ui: &mut Ui, text: &str, tone: Tone) {
    if let Some(link) = Share::link(text) {
        ui.spawn((button("icon/copy", say!(workshop_copy_link), tone), triggers(link)));
    }
}

fn copy(_: On<CopyBoard>, mut commands: Commands, shown: If<Res<ShownBoard>>) {
    commands.trigger(Share::file(&(*shown.board).to_string()));
}

fn paste(_: On<PasteBoard>, mut commands: Commands) {
    commands.trigger(Paste);
}

fn say_why_not(failure: On<PasteFailed>, mut commands: Commands) {
    commands.trigger(Toast(say!(workshop_paste_failed, reason = failure.0)));
}

fn use_pasted(pasted: On<Pasted>, mut commands: Commands, screen: Res<State<Screen>>, mut editor: DraftEditor) {
    if pasted.0.trim().is_empty() {
        return commands.trigger(Toast(say!(workshop_clipboard_empty)));
    }
    match decode(pasted.0.as_bytes()).and_then(|text| AnyFile::skim_text(&text)) {
        Ok(AnyFile::World(board)) if *screen == Screen::Editor => {
            if editor.bring_in(board) {
                commands.trigger(Toast(say!(workshop_pasted_board)));
            }
        }
        Ok(file) => commands.trigger(PlayFile { file, source: Source::Clipboard }),
        Err(problems) => show_problems(&mut commands, &say!(workshop_pasted_text), &problems),
    }
}
