//! The frame round a cave: its room, the guide's line, the map and the pockets.

use bevy::prelude::*;

use super::{guide, map, pack, room};
use crate::{
    cave::file::Cave,
    ui::{StepsAside, Ui, column, game_page, growing, size, subtitle, when_compact, when_narrow},
};

/// Fills a page with all that a shown cave is drawn in, under the heading `top` and a line that gives the `quest`.
///
/// `more` adds anything under the pockets.
pub fn cave_page(page: &mut Ui, cave: &Cave, top: impl Bundle, quest: String, more: impl FnOnce(&mut Ui)) {
    let main = |main: &mut Ui| {
        main.spawn((subtitle(quest), StepsAside));
        main.spawn(room::frame());
        main.spawn(guide::slot());
    };
    game_page(page, top, main, |side| {
        let closer = || when_compact(|panels: &mut Node| panels.row_gap = px(8));
        let side_by_side =
            when_narrow(|both: &mut Node| *both = Node { column_gap: px(6), min_height: px(160), ..default() });
        side.spawn((growing(column(size::GAP)), closer(), side_by_side)).with_children(|both| {
            both.spawn(map::panel_for_map());
            let narrower = when_narrow(|things: &mut Node| things.width = px(208));
            both.spawn((Node { flex_shrink: 0.0, ..column(size::GAP) }, closer(), narrower)).with_children(|things| {
                pack::spawn(things, cave);
                more(things);
            });
        });
    });
}
