//! The frame round a cave: its room, the guide's line, the map and the pockets.

use bevy::prelude::*;

use super::{guide, map, pack, room};
use crate::{
    cave::file::Cave,
    ui::{Ui, game_page, subtitle},
};

/// Fills a page with all that a shown cave is drawn in, under the heading `top` and a line that gives the `quest`.
///
/// `more` adds anything under the pockets.
pub fn cave_page(page: &mut Ui, cave: &Cave, top: impl Bundle, quest: String, more: impl FnOnce(&mut Ui)) {
    let main = |main: &mut Ui| {
        main.spawn(subtitle(quest));
        main.spawn(room::frame());
        main.spawn(guide::slot());
    };
    game_page(page, top, main, |side| {
        side.spawn(map::panel_for_map());
        pack::spawn(side, cave);
        more(side);
    });
}
