//! gRUe in the window.

use bevy::prelude::*;
pub use controls::exploring;
pub use fresh::{Dig, DigCave};
pub use guide::Suggest;
pub use page::{cave_page, cave_thumbnail};
pub use pictures::picture_of;
pub use scenery::{Decor, props_named_in};
pub use shown::{ActionButton, Answered, DrawCave, Explore, MapRoom, ShownCave, Swap};

use super::{
    file::{Cave, CaveFile},
    records::FewestTurns,
    rules::Grue,
};
use crate::{
    coach::Review,
    save::SaveApp,
    session::{ScreenGame, game_plugin},
    ui::Screen,
};

mod canvas;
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
mod pictures;
mod result;
mod room;
mod scenery;
mod screen;
mod shown;
mod swap;

/// Adds the game's screen, and the drawing of any [`ShownCave`].
pub fn plugin(app: &mut App) {
    app.load_progress::<FewestTurns>()
        .add_plugins((crate::document::plugin::<Cave>, game_plugin::<Grue>, shown::plugin))
        .add_plugins((room::plugin, floor::plugin, map::plugin, pack::plugin, guide::plugin))
        .add_plugins((controls::plugin, effects::plugin, swap::plugin))
        .add_plugins((screen::plugin, hints::plugin, ending::plugin, fresh::plugin));
}

impl ScreenGame for Grue {
    const SCREEN: Screen = Screen::Cave;
    const HOME_SCREEN: Screen = Screen::Caves;
    const HAS_REVIEW: bool = false;

    fn title(cave: &CaveFile) -> String {
        cave.shown_name()
    }

    /// A cave has no chances, so its graph shows how much of the way is behind her.
    fn plotted(review: &Review<Self>, turns: usize) -> f64 {
        let [par, left] = [0, turns].map(|turns| review.remaining_after(turns).turns().map(f64::from));
        par.zip(left).map_or(0.0, |(par, left)| (1.0 - left / par.max(1.0)).max(0.0))
    }
}
