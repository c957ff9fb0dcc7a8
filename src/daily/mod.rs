//! The ways to play generated boards: today's, and Endless.
//!
//! Today's board is made ahead, while the game has nothing better to do.

mod calendar;
mod diary;
mod endless;
mod maker;

use bevy::prelude::*;
pub use calendar::pattern_of;
pub use diary::{Days, Diary};
pub use endless::{PlayEndless, Run};
pub use maker::{BoardMaker, Pattern};

use crate::{frame::Frame, platform::clock::Today, ui::Screen};

/// Adds both screens.
pub fn plugin(app: &mut App) {
    app.add_plugins((maker::plugin, calendar::plugin, endless::plugin));
    let is_due = resource_exists::<Settled>.and_then(in_state(SolversIdle));
    app.add_computed_state::<SolversIdle>().add_systems(Update, expect_today.run_if(is_due).in_set(Frame::React));
}

/// The first screen has the machine to itself for this many seconds.
const SETTLING_SECONDS: f32 = 1.0;

/// Lets a real window work ahead, once it has started up.
pub fn window_plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Loading), |mut commands: Commands| {
        commands.delayed().secs(SETTLING_SECONDS).insert_resource(Settled);
    });
}

/// The game has started up, so work that nobody has asked for delays nothing.
#[derive(Resource)]
pub struct Settled;

/// The screen has no solver at work, and expects no board of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct SolversIdle;

impl ComputedStates for SolversIdle {
    type SourceStates = Screen;

    /// It names every screen, so that a new one cannot be forgotten.
    fn compute(screen: Screen) -> Option<Self> {
        use Screen::*;
        match screen {
            Loading | Meadow | Space | Cave | Race | Editor | Daily | Endless => None,
            Title | Boards | Hangar | Caves | Worlds | Set | Replay | Races => Some(Self),
            Voyage | Planet | Story | Logbook | Record | Credits => Some(Self),
        }
    }
}

fn expect_today(today: Res<Today>, mut maker: ResMut<BoardMaker>) {
    maker.expect(Some(pattern_of(today.0)));
}
