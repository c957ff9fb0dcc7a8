//! Fly Away Home in the window. It plays any world for any caller: see [`Begin`].

pub use advice::{Advice, AskForHint};
pub use aids::Aids;
pub use analysis::Analysis;
use bevy::prelude::*;
pub use camera::{BoardArea, BoardCamera, Grid, board_area};
pub use choices::Compared;
pub use controls::TakeOff;
pub use costume::portrait;
pub use directions::{STEERING, angle, point};
pub use effects::sound_of;
pub use figures::Mosca;
pub use hud::{board_controls, guide_slot};
pub use shown::{Draw, ShownBoard};
pub use style::{BoardStyle, Scenery};
pub use thumbnail::thumbnail;

use super::{board::Board, file::WorldFile, rules::Meadow};
use crate::{
    session::{ScreenGame, SessionStart, game_plugin},
    ui::{Screen, play_tune},
};

mod actors;
mod advice;
mod aids;
mod analysis;
mod aside;
mod border;
mod camera;
mod casting;
mod chameleons;
mod choices;
mod choreography;
pub mod commentary;
mod controls;
mod costume;
mod directions;
mod effects;
mod figures;
mod flytraps;
mod gates;
mod gaze;
mod ground;
mod guide;
mod hud;
mod marks;
mod odds;
mod pebbles;
mod plates;
mod pointing;
mod preview;
mod props;
mod reenact;
mod result;
mod review;
mod seen;
mod shown;
mod stranded;
mod style;
mod thumbnail;
mod tips;
mod trap;

/// Adds the game's screen, and the drawing of any [`ShownBoard`].
pub fn plugin(app: &mut App) {
    let tunes = (play_tune("music/meadow").run_if(not(is_finale)), play_tune("music/finale").run_if(is_finale));
    app.add_plugins((crate::document::plugin::<Board>, game_plugin::<Meadow>, shown::plugin, aids::plugin))
        .add_plugins((camera::plugin, ground::plugin, props::plugin, actors::plugin, choreography::plugin))
        .add_plugins((hud::plugin, guide::plugin, controls::plugin, marks::plugin, effects::plugin, result::plugin))
        .add_plugins((analysis::plugin, advice::plugin, odds::plugin, review::plugin, trap::plugin))
        .add_plugins((border::plugin, pointing::plugin, preview::plugin, casting::plugin, seen::plugin))
        .add_plugins((
            flytraps::plugin,
            chameleons::plugin,
            gaze::plugin,
            pebbles::plugin,
            plates::plugin,
            gates::plugin,
        ))
        .add_plugins((choices::plugin, tips::plugin, commentary::plugin))
        .add_systems(OnEnter(Screen::Meadow), tunes.after(SessionStart));
}

fn is_finale(style: Res<BoardStyle>) -> bool {
    style.is_finale
}

impl ScreenGame for Meadow {
    const SCREEN: Screen = Screen::Meadow;
    const HOME_SCREEN: Screen = Screen::Worlds;

    fn title(board: &WorldFile) -> String {
        board.title.clone().unwrap_or_else(|| "Fly Away Home".to_owned())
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
