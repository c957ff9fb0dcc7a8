//! Text on the system's clipboard.

#[cfg(target_os = "linux")]
mod wayland;

use bevy::{
    clipboard::{Clipboard, ClipboardError},
    ecs::system::SystemParam,
    prelude::*,
    text::{EditableText, TextEdit, apply_text_edits},
};

use crate::{
    frame::Frame,
    platform::events::{Paste, PasteFailed, Pasted},
};

pub(super) fn plugin(app: &mut App) {
    #[cfg(target_os = "linux")]
    app.add_plugins(wayland::plugin);
    app.add_observer(paste).add_systems(Update, serve_fields.in_set(Frame::Receive));
}

/// Puts text on the clipboard.
#[derive(SystemParam)]
pub struct ClipboardWriter<'w> {
    usual: ResMut<'w, Clipboard>,
    #[cfg(target_os = "linux")]
    wayland: Option<Res<'w, wayland::Clipboard>>,
}

impl ClipboardWriter<'_> {
    /// Replaces what is there, or says why it cannot.
    pub fn write(&mut self, text: String) -> Result<(), String> {
        #[cfg(target_os = "linux")]
        if let Some(wayland) = &self.wayland {
            return wayland.write(text).map_err(explain);
        }
        self.usual.set_text(text).map_err(explain)
    }

    fn read(&mut self) -> Result<String, ClipboardError> {
        #[cfg(target_os = "linux")]
        if let Some(wayland) = &self.wayland {
            return wayland.read();
        }
        // Only in a browser does the answer come later.
        self.usual.fetch_text().poll_result().unwrap_or(Err(ClipboardError::ClipboardOccupied))
    }
}

fn explain(error: ClipboardError) -> String {
    if let ClipboardError::ClipboardOccupied = error { say!(clipboard_busy) } else { say!(clipboard_unavailable) }
}

fn paste(_: On<Paste>, mut commands: Commands, mut clipboard: ClipboardWriter) {
    match clipboard.read() {
        Ok(text) => commands.trigger(Pasted(text)),
        Err(ClipboardError::ContentNotAvailable) => commands.trigger(Pasted(String::new())),
        Err(error) => commands.trigger(PasteFailed(explain(error))),
    }
}

/// Takes copying, cutting and pasting over from the text fields, which know only Bevy's clipboard.
fn serve_fields(world: &mut World, fields: &mut QueryState<(Entity, &mut EditableText)>) -> Result {
    let uses_clipboard = |edit: &TextEdit| matches!(edit, TextEdit::Copy | TextEdit::Cut | TextEdit::Paste);
    let waiting = fields.iter_mut(world).find(|(_, field)| field.pending_edits.iter().any(uses_clipboard));
    let Some((entity, mut field)) = waiting else { return Ok(()) };
    for edit in std::mem::take(&mut field.pending_edits) {
        world.run_system_cached_with(make_edit, (entity, edit))?;
        // The next edit must find selected what this one leaves so.
        world.run_system_cached(apply_text_edits)?;
    }
    Ok(())
}

fn make_edit(
    In((field, edit)): In<(Entity, TextEdit)>,
    mut commands: Commands,
    mut fields: Query<&mut EditableText>,
    mut clipboard: ClipboardWriter,
) {
    let Ok(mut field) = fields.get_mut(field) else { return };
    match edit {
        TextEdit::Paste => commands.trigger(Paste),
        TextEdit::Copy | TextEdit::Cut => {
            let is_copied = field.editor.selected_text().is_some_and(|text| clipboard.write(text.to_owned()).is_ok());
            if is_copied && matches!(edit, TextEdit::Cut) {
                field.queue_edit(TextEdit::Delete);
            }
        }
        edit => field.queue_edit(edit),
    }
}
