//! The clipboard under Wayland, by way of the window's own connection.
//!
//! Bevy's needs a data-control protocol, which GNOME and Weston lack.

use std::{
    io,
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use bevy::{clipboard::ClipboardError, prelude::*, winit::DisplayHandleWrapper};
use winit::{
    event_loop::OwnedDisplayHandle,
    raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
};

pub(super) fn plugin(app: &mut App) {
    let display = app.world().get_resource::<DisplayHandleWrapper>();
    if let Some(connection) = display.and_then(|display| Connection::to(display.0.clone())) {
        app.insert_resource(Clipboard(Arc::new(Mutex::new(connection))));
    }
}

/// How long the program that owns the text has to hand it over. Bevy's clipboard gives it as long under X11.
const PATIENCE: Duration = Duration::from_secs(4);

struct Connection {
    // Fields are dropped in this order, which `Connection::to` relies on.
    clipboard: smithay_clipboard::Clipboard,
    _display: OwnedDisplayHandle,
}

impl Connection {
    /// There is none unless the display is Wayland's.
    fn to(display: OwnedDisplayHandle) -> Option<Self> {
        let RawDisplayHandle::Wayland(handle) = display.display_handle().ok()?.as_raw() else { return None };
        // SAFETY: The pointer is to winit's `wl_display`, which stays open while any `OwnedDisplayHandle` lives, even
        // after the event loop has gone. One is kept beside the clipboard and dropped after it, and dropping the
        // clipboard joins the only thread that it has given the pointer to.
        #[allow(unsafe_code)]
        let clipboard = unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
        Some(Self { clipboard, _display: display })
    }
}

/// It stays locked for as long as another program keeps a reading waiting.
#[derive(Resource)]
pub(super) struct Clipboard(Arc<Mutex<Connection>>);

impl Clipboard {
    pub(super) fn write(&self, text: String) -> Result<(), ClipboardError> {
        self.0.try_lock().map_err(|_| ClipboardError::ClipboardOccupied)?.clipboard.store(text);
        Ok(())
    }

    /// Reads on another thread, or a program that has hung would hang the game too.
    pub(super) fn read(&self) -> Result<String, ClipboardError> {
        let (connection, (reply, answer)) = (self.0.clone(), mpsc::channel());
        std::thread::spawn(move || {
            let loaded = connection.try_lock().map(|connection| connection.clipboard.load()).ok();
            _ = reply.send(loaded);
        });
        answer.recv_timeout(PATIENCE).ok().flatten().ok_or(ClipboardError::ClipboardOccupied)?.map_err(in_bevys_terms)
    }
}

fn in_bevys_terms(error: io::Error) -> ClipboardError {
    let description = error.to_string();
    // Only its words tell an empty clipboard from a fault.
    if error.kind() == io::ErrorKind::NotFound || description == "selection is empty" {
        ClipboardError::ContentNotAvailable
    } else {
        ClipboardError::Unknown { description }
    }
}
