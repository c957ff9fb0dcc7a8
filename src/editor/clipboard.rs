//! Boards as text on the clipboard, so that they travel in a chat message.

use bevy::clipboard::{Clipboard, ClipboardRead};

use super::draft::Desk;
use crate::{
    document::decode,
    kit::prelude::*,
    meadow::{file::WorldFile, rules::Meadow, view::Diorama},
    open::window::show_problems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(paste).add_observer(use_pasted).add_systems(
        Update,
        (
            obey_keys.run_if(in_state(Menu::None).or_else(in_state(Menu::Result))),
            await_text.run_if(resource_exists::<Reading>),
        )
            .in_set(Frame::Input),
    );
}

/// Puts the board on show on the clipboard.
#[derive(Event, Clone)]
pub struct CopyBoard;

/// Asks the clipboard for a board.
#[derive(Event, Clone)]
pub(super) struct PasteBoard;

/// The clipboard's text, to be edited in the editor and played anywhere else.
#[derive(Event, Clone)]
pub struct Pasted(pub String);

#[derive(Resource)]
struct Reading(ClipboardRead);

fn obey_keys(mut commands: Commands, tap: Res<Tap>) {
    match tap.fresh() {
        Some(Intent::Copy) => commands.trigger(CopyBoard),
        Some(Intent::Paste) => commands.trigger(PasteBoard),
        _ => {}
    }
}

fn copy(_: On<CopyBoard>, mut commands: Commands, diorama: If<Res<Diorama>>, mut clipboard: ResMut<Clipboard>) {
    commands.trigger(Toast(match clipboard.set_text((*diorama.board).to_string()) {
        Ok(()) => "Copied. Paste it in a message, and a friend can paste it into Mosca.".to_owned(),
        Err(error) => format!("The board could not be copied: {error}"),
    }));
}

fn paste(_: On<PasteBoard>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    commands.insert_resource(Reading(clipboard.fetch_text()));
}

fn await_text(mut commands: Commands, mut reading: ResMut<Reading>, mut pulse: ResMut<Pulse>) {
    pulse.stir();
    let Some(text) = reading.0.poll_result() else { return };
    commands.remove_resource::<Reading>();
    match text {
        Ok(text) => commands.trigger(Pasted(text)),
        Err(_) => commands.trigger(Toast("There is no text on the clipboard.".to_owned())),
    }
}

fn use_pasted(pasted: On<Pasted>, mut commands: Commands, screen: Res<State<Screen>>, mut desk: Desk) {
    // Chat programs keep a grid in shape between two fences, and people copy those too.
    let fenced = pasted.0.split("```").nth(1).map(|inside| inside.strip_prefix("text\n").unwrap_or(inside));
    match decode(fenced.unwrap_or(&pasted.0).as_bytes()).and_then(|text| WorldFile::parse(&text)) {
        Ok(board) if *screen == Screen::Editor => _ = desk.change(&board, false),
        Ok(setup) => {
            commands.trigger(Begin::<Meadow> { setup, billing: Billing::new("From the clipboard", Screen::Worlds) })
        }
        Err(problems) => show_problems(&mut commands, "The pasted text", &problems),
    }
}
