//! The board on show: where it is, and how it looks.

pub mod art;
pub mod aside;
pub mod camera;
pub mod directions;
pub mod shown;
pub mod style;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((shown::plugin, camera::plugin));
}
