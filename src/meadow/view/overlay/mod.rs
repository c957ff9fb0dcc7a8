//! What lies over the board to explain it.

pub mod choices;
pub mod guide;
pub mod marks;
pub mod preview;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((preview::plugin, marks::plugin, choices::plugin, guide::plugin));
}
