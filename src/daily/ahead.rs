//! Makes today's board while the game has nothing better to do.

use bevy::prelude::*;

use super::{calendar::pattern_of, maker::BoardMaker};
use crate::{frame::Frame, platform::clock::Today, ui::Screen};

/// The first screen has the machine to itself for this many seconds.
const SETTLING_SECONDS: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        expect_today.run_if(resource_exists::<Settled>.and_then(is_at_leisure)).in_set(Frame::React),
    );
}

/// Lets a real window work ahead, once it has started up.
pub fn window_plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Loading), |mut commands: Commands| {
        commands.delayed().secs(SETTLING_SECONDS).insert_resource(Settled);
    });
}

/// The game has started up, so work that nobody has asked for delays nothing.
#[derive(Resource)]
pub struct Settled;

/// A run condition: the screen has no solver at work, and expects no board of its own.
fn is_at_leisure(screen: Res<State<Screen>>) -> bool {
    use Screen::{Cave, Daily, Editor, Endless, Meadow, Space};
    !matches!(**screen, Meadow | Space | Cave | Editor | Daily | Endless)
}

fn expect_today(today: Res<Today>, mut maker: ResMut<BoardMaker>) {
    maker.expect(Some(pattern_of(today.0)));
}
