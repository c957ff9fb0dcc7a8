//! The two ways to show a cave: a whole page, with its room, guide, map and pockets, and a small picture for lists.

use bevy::prelude::*;

use super::{guide, map, pack, pictures::picture_of, room, scenery::Decor};
use crate::{
    cave::file::Cave,
    ui::{
        StepsAside, Ui, column, game_page, gap_down, growing, image, picture, rigid, size, sized, subtitle,
        when_compact, when_narrow, wide,
    },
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
        let closer = || when_compact(gap_down(8.0));
        let side_by_side =
            when_narrow(|both: &mut Node| *both = Node { column_gap: px(6), min_height: px(160), ..default() });
        side.spawn((growing(column(size::GAP)), closer(), side_by_side)).with_children(|both| {
            both.spawn(map::panel_for_map());
            both.spawn((rigid(column(size::GAP)), closer(), when_narrow(wide(208.0)))).with_children(|things| {
                pack::spawn(things, cave);
                more(things);
            });
        });
    });
}

/// Adds the cave's first room, with its first few goals in it.
pub fn cave_thumbnail(ui: &mut Ui, cave: &Cave) {
    let window = Node {
        width: px(196),
        height: px(122),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        ..default()
    };
    let narrower = when_narrow(sized(178.0, 111.0));
    ui.spawn((window, narrower, image(Decor::of(cave, cave.start).backdrop, 196.0))).with_children(|room| {
        for goal in cave.treasures.iter().filter(|item| item.is_goal).take(3) {
            let raised = Node { bottom: px(12), ..default() };
            room.spawn((raised, Pickable::IGNORE)).with_child(picture(picture_of(&goal.name), 58.0));
        }
    });
}
