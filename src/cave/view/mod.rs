//! gRUe in the window.

use bevy::prelude::*;
pub use controls::exploring;
pub use ending::ENDING;
pub use fresh::{Dig, DigCave};
pub use guide::Suggest;
pub use page::{cave_page, cave_thumbnail};
pub use par::KnownPar;
pub use pictures::picture_of;
pub use scenery::{Decor, props_named_in};
pub use shown::{ActionButton, Answered, DrawCave, Explore, ShownCave, Swap};

use super::{
    file::{Cave, CaveFile},
    rules::Grue,
};
use crate::{
    session::{ScreenGame, game_plugin},
    ui::Screen,
};

mod canvas;
mod commentary;
mod controls;
mod effects;
mod ending;
mod floor;
mod fresh;
mod guide;
mod hints;
mod map;
mod pack;
mod page;
mod par;
mod pictures;
mod result;
mod room;
mod scenery;
mod screen;
mod shown;
mod swap;

/// Adds the game's screen, and the drawing of any [`ShownCave`].
pub fn plugin(app: &mut App) {
    app.add_plugins((crate::document::plugin::<Cave>, game_plugin::<Grue>, shown::plugin))
        .add_plugins((room::plugin, floor::plugin, map::plugin, pack::plugin, guide::plugin))
        .add_plugins((controls::plugin, effects::plugin, swap::plugin, par::plugin, commentary::plugin))
        .add_plugins((screen::plugin, hints::plugin, result::plugin, ending::plugin, fresh::plugin));
}

impl ScreenGame for Grue {
    const SCREEN: Screen = Screen::Cave;
    const HOME_SCREEN: Screen = Screen::Caves;

    fn title(cave: &CaveFile) -> String {
        cave.name.clone()
    }
}
