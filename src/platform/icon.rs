//! The window's icon, which Bevy has no way to set.

use bevy::{prelude::*, winit::WINIT_WINDOWS};
use winit::window::Icon;

/// Gives `window` this icon. It does nothing off the main thread.
pub fn set_window_icon(window: Entity, image: Image) -> Result {
    let (width, height) = (image.width(), image.height());
    let icon = Icon::from_rgba(image.data.unwrap_or_default(), width, height)?;
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| window.set_window_icon(Some(icon))));
    Ok(())
}
