//! Everything that stays on its square.

pub mod border;
pub mod ground;
pub mod props;
pub mod thumbnail;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((ground::plugin, border::plugin, props::plugin));
}
