//! What Bevy has no way to set or to ask about a window, which works only on the main thread, and one mend to Bevy.

use bevy::{
    prelude::*,
    window::{OnMonitor, WindowMode},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

/// The window that the game must use, if it has no say. Here it opens its own.
pub fn given() -> Option<Window> {
    None
}

/// Gives `window` this icon.
pub fn set_icon(window: Entity, image: Image) -> Result {
    let (width, height) = (image.width(), image.height());
    let icon = Icon::from_rgba(image.data.unwrap_or_default(), width, height)?;
    with_native(window, |window| window.set_window_icon(Some(icon)));
    Ok(())
}

/// Whether a window can fill the screen.
pub fn can_fill_screen() -> bool {
    true
}

/// Has `window` fill the screen, or not.
pub fn fill_screen(window: Mut<Window>, is_wanted: bool) {
    let mode =
        if is_wanted { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
    window.map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}

/// Whether `window` is maximised.
pub fn is_maximised(window: Entity) -> bool {
    with_native(window, winit::window::Window::is_maximized).unwrap_or(false)
}

/// The size of the screen that `window` is on, in the window's logical pixels.
pub fn screen_size(window: Entity) -> Option<Vec2> {
    let size = with_native(window, |window| Some(window.current_monitor()?.size().to_logical(window.scale_factor())))??;
    Some(vec2(size.width, size.height))
}

/// Bevy ties a window to its screen, and despawns it when that is unplugged or a lid is closed. This cuts the tie.
pub(super) fn outlive_screen(tied: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(tied.entity).try_remove::<OnMonitor>();
}

fn with_native<T>(window: Entity, act: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| act(window)))
}
