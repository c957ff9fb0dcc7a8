//! Draws the window's icon.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};

use crate::{document::built_in_text, platform::window::set_icon, ui::Svg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_icon.run_if(on_message::<WindowCreated>));
}

const SIDE: u32 = 64;

fn draw_icon(window: Single<Entity, With<Window>>, _: NonSendMarker) -> Result {
    let drawing = Svg(built_in_text("art/mosca/icon.svg").unwrap_or_default().into());
    set_icon(*window, drawing.print(SIDE)?)
}
