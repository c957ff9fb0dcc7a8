//! How the player moves Mosca, and what help they want with that.

pub mod aids;
pub mod controls;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((aids::plugin, controls::plugin));
}
