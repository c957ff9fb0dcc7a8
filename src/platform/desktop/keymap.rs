//! Asks the window system what each key types. Only X11 can be asked without unsafe code.

use bevy::ecs::resource::Resource;

/// The keyboard's layout, as the window system has it.
#[derive(Resource)]
pub struct Keymap(#[cfg(target_os = "linux")] x11rb::rust_connection::RustConnection);

#[cfg(target_os = "linux")]
impl Keymap {
    /// X's numbers for the keys of the three rows of letters, from Q, from A and from Z.
    const ROWS: [std::ops::Range<u8>; 3] = [24..36, 38..49, 52..62];

    /// Connects, if the game's window will be an X one.
    pub fn connect() -> Option<Self> {
        use x11rb::protocol::xkb::ConnectionExt;
        if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|display| !display.is_empty()) {
            return None;
        }
        let (connection, _) = x11rb::connect(None).ok()?;
        connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        Some(Self(connection))
    }

    /// What the 33 keys of the three rows of letters type now, in reading order. A dead key types `?`.
    pub fn read(&self) -> Option<String> {
        use x11rb::protocol::{xkb, xkb::ConnectionExt as _, xproto::ConnectionExt as _};
        let (first, end) = (Self::ROWS[0].start, Self::ROWS[2].end);
        let state = self.0.xkb_get_state(xkb::ID::USE_CORE_KBD.into()).ok()?;
        let mapping = self.0.get_keyboard_mapping(first, end - first).ok()?.reply().ok()?;
        // Each key lists its plain and shifted symbols for the first layout, and then for the second.
        let layout = Some(u8::from(state.reply().ok()?.group)).filter(|&layout| layout < 2)?;
        let typed = |key: u8| {
            let place = usize::from(key - first) * usize::from(mapping.keysyms_per_keycode) + usize::from(layout) * 2;
            Some(xkeysym::Keysym::new(*mapping.keysyms.get(place)?).key_char().unwrap_or('?'))
        };
        Self::ROWS.into_iter().flatten().map(typed).collect()
    }
}

#[cfg(not(target_os = "linux"))]
impl Keymap {
    /// There is nobody to ask here.
    pub fn connect() -> Option<Self> {
        None
    }

    /// There is nobody to ask here.
    pub fn read(&self) -> Option<String> {
        None
    }
}
