//! A small picture of a cave, for lists.

use bevy::prelude::*;

use super::{pictures::picture_of, scenery::Decor};
use crate::{
    cave::file::Cave,
    ui::{Ui, image, picture, when_narrow},
};

/// Adds the cave's first room, with its first few goals in it.
pub fn cave_thumbnail(ui: &mut Ui, cave: &Cave) {
    let window = Node {
        width: px(196),
        height: px(122),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        ..default()
    };
    let narrower = when_narrow(|window: &mut Node| (window.width, window.height) = (px(178), px(111)));
    ui.spawn((window, narrower, image(Decor::of(cave, cave.start).backdrop, 196.0))).with_children(|room| {
        for goal in cave.treasures.iter().filter(|item| item.is_goal).take(3) {
            let raised = Node { bottom: px(12), ..default() };
            room.spawn((raised, Pickable::IGNORE)).with_child(picture(picture_of(&goal.name), 58.0));
        }
    });
}
