//! Draws the window's icon.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};

use crate::{platform::window::set_icon, ui::Svg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_icon.run_if(on_message::<WindowCreated>));
}

const SIDE: u32 = 64;

fn draw_icon(window: Single<Entity, With<Window>>, _: NonSendMarker) -> Result {
    let drawing = Svg(include_bytes!("../../assets/art/mosca/icon.svg").to_vec());
    set_icon(*window, drawing.print(SIDE)?)
}
