//! The picture of any file, for its card.

use bevy::prelude::*;

use crate::{
    cave::view::cave_thumbnail,
    meadow::view::{Scenery, thumbnail},
    open::AnyFile,
    space::file::SolarSystem,
    ui::{Fill, Tone, Ui, icon, mosca, picture, row, star_map::Look},
};

/// The room that a picture has.
pub(super) const COVER: Vec2 = Vec2::new(182.0, 140.0);

/// A frame of that size, with its children in the middle.
pub(super) fn frame() -> impl Bundle {
    let (width, height, border_radius) = (px(COVER.x), px(COVER.y), BorderRadius::all(px(9)));
    let node = Node { width, height, border_radius, justify_content: JustifyContent::Center, ..row(0.0) };
    (node, Pickable::IGNORE)
}

/// Adds the picture of `file`, or of one that will not open.
pub(super) fn spawn_cover(ui: &mut Ui, file: Option<&AnyFile>) {
    let lawn = Scenery::default();
    ui.spawn(frame()).with_children(|frame| match file {
        Some(AnyFile::World(board)) => thumbnail(frame, board, &lawn, COVER),
        Some(AnyFile::Set(set)) => {
            // The first board lies on top, and the next two peep out behind it.
            for (depth, board) in set.0.iter().take(3).enumerate().rev() {
                let (left, top) = (px(22 * depth), px(32 - 16 * depth));
                let leaf = Node { position_type: PositionType::Absolute, left, top, ..default() };
                frame.spawn((leaf, Pickable::IGNORE)).with_children(|leaf| {
                    thumbnail(leaf, board, &lawn, COVER - vec2(44.0, 32.0));
                });
            }
        }
        Some(AnyFile::Cave(cave)) => cave_thumbnail(frame, cave),
        Some(AnyFile::System(system)) => spawn_planets(frame, system),
        Some(AnyFile::Ship(_)) => _ = frame.spawn(picture("space/ship", 120.0)),
        Some(AnyFile::Replay(_)) => _ = frame.spawn(icon("icon/film", 96.0, Tone::Plum)),
        None => _ = frame.spawn(mosca("mosca/fret", COVER.y)),
    });
}

fn spawn_planets(ui: &mut Ui, system: &SolarSystem) {
    ui.spawn((frame(), Fill(Tone::Night))).with_children(|sky| {
        system.planets.iter().take(3).for_each(|planet| _ = sky.spawn(picture(Look::of(&planet.name).art, 60.0)));
    });
}
