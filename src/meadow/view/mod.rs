//! Fly Away Home in the window. It plays any world for any caller: see [`Begin`].

pub use analysis::advice::Advice;
use bevy::prelude::*;

use super::{board::Board, file::WorldFile, rules::Meadow, solve::Basis};
use crate::{
    coach::Review,
    session::{ScreenGame, SessionStart, game_plugin},
    ui::{Screen, play_tune},
};

pub use animation::{effects::sound_of, figures::Mosca};
pub use board::{
    art::portrait,
    camera::{BoardArea, BoardCamera, Grid, board_area},
    directions::{STEERING, angle, point},
    shown::{Draw, ShownBoard},
    style::{BoardStyle, Scenery},
};
pub use hud::{board_controls, guide_slot};
pub use input::{aids::Aids, controls::TakeOff};
pub use overlay::choices::Compared;
pub use terrain::thumbnail::{thumbnail, thumbnail_with_wasp};

// What the folders below share only among themselves.
use animation::{
    flytraps::flytrap,
    gates::{gate, plate},
    pebbles::SINK_SECONDS,
    timeline::{Timeline, direct},
};
use board::{
    art::art_of,
    camera::{BORDER, FollowPointer, InView, Pointing},
    directions::heading_of,
    shown::{MOVE_SECONDS, is_steered},
};
use input::controls::{Warned, aim};

mod analysis;
mod animation;
mod board;
mod hud;
mod input;
mod overlay;
mod terrain;

/// Adds the game's screen, and the drawing of any [`ShownBoard`].
pub fn plugin(app: &mut App) {
    let tunes = (play_tune("music/meadow").run_if(not(is_finale)), play_tune("music/finale").run_if(is_finale));
    app.add_plugins((crate::document::plugin::<Board>, game_plugin::<Meadow>, board::plugin, terrain::plugin))
        .add_plugins((animation::plugin, hud::plugin, input::plugin, analysis::plugin, overlay::plugin))
        .add_systems(OnEnter(Screen::Meadow), tunes.after(SessionStart));
}

fn is_finale(style: Res<BoardStyle>) -> bool {
    style.is_finale
}

impl ScreenGame for Meadow {
    const SCREEN: Screen = Screen::Meadow;
    const HOME_SCREEN: Screen = Screen::Worlds;
    const PLOTTED: (usize, usize) = (8, 36);

    fn title(board: &WorldFile) -> String {
        board.shown_title().unwrap_or_else(|| say!(name_meadow))
    }

    fn graph_note(review: &Review<Self>) -> Option<String> {
        (review.basis() == Basis::Estimated).then(|| say!(board_graph_estimated))
    }
}

/// What lies over what.
pub mod depth {

    pub const BORDER: f32 = 0.0;
    pub const SQUARE: f32 = 1.0;
    pub const GILDING: f32 = 1.5;
    pub const POND: f32 = 2.0;
    pub const DECORATION: f32 = 3.0;
    pub const PLATE: f32 = 3.75;
    pub const REACH: f32 = 4.0;
    pub const GAZE: f32 = 4.5;
    pub const PROP: f32 = 5.0;
    pub const GHOST: f32 = 5.5;
    pub const SHADOW: f32 = 6.0;
    pub const PEBBLE: f32 = 6.5;
    pub const PREDATOR: f32 = 7.0;
    pub const TONGUE: f32 = 8.0;
    pub const MOSCA: f32 = 9.0;
    pub const JAWS: f32 = 9.25;
    pub const STEP: f32 = 9.5;
    pub const MARK: f32 = 10.0;
    pub const CUE: f32 = 12.0;
}
