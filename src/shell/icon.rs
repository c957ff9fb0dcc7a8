//! The window's icon, which Bevy has no way to set.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::kit::art::Svg;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

const SIDE: u32 = 64;

fn set_icon(window: Single<Entity, With<Window>>, _: NonSendMarker) -> Result {
    let drawing = Svg(include_bytes!("../../assets/art/mosca/icon.svg").to_vec());
    let icon = Icon::from_rgba(drawing.print(SIDE)?.data.unwrap_or_default(), SIDE, SIDE)?;
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window).map(|window| window.set_window_icon(Some(icon))));
    Ok(())
}
