//! Where on the board the pointer is.

use bevy::prelude::*;

use crate::{
    input::Hover,
    meadow::view::board::{camera::BoardCamera, shown::Draw},
    ui::Menu,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_systems(Update, follow_pointer.in_set(FollowPointer).in_set(Draw::Frame));
}

/// The point of the board under the pointer, until a key is pressed.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing(pub Option<Vec2>);

/// Brings [`Pointing`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FollowPointer;

fn follow_pointer(
    mut pointing: ResMut<Pointing>,
    hover: Res<Hover>,
    menu: Res<State<Menu>>,
    camera: Single<Ref<BoardCamera>>,
    ui_scale: Res<UiScale>,
) {
    if *menu != Menu::None || camera.is_added() {
        pointing.set_if_neq(Pointing(None));
    } else if hover.is_changed() {
        pointing.set_if_neq(Pointing(hover.0.and_then(|pointer| camera.under(pointer, &ui_scale))));
    }
}
