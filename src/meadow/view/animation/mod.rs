//! Everything that moves in a turn, and when.

pub mod actors;
pub mod chameleons;
pub mod effects;
pub mod figures;
pub mod flytraps;
pub mod gates;
pub mod pebbles;
pub mod seen;
pub mod spawning;
pub mod timeline;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((timeline::plugin, seen::plugin, actors::plugin, spawning::plugin, chameleons::plugin))
        .add_plugins((flytraps::plugin, pebbles::plugin, gates::plugin, effects::plugin));
}
