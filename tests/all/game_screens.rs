//! What the three games show.

use bevy::prelude::*;
use mosca::testing::*;

use crate::support::{headless::Player, *};

mod board;
mod cave;
mod layout;
mod space;

/// Gives the game a window of this size, and an interface scale in percent.
fn scale(player: &mut Player, window: Vec2, percent: u8) {
    player.app.world_mut().resource_mut::<Settings>().interface_scale = percent;
    player.resize(window.x, window.y, 1.0);
    player.frames(12);
}

/// Where each visible node with a component like this is, in logical pixels.
fn places<C: Component>(player: &mut Player, wanted: impl Fn(&C) -> bool) -> Vec<Rect> {
    let world = player.app.world_mut();
    let mut nodes = world.query::<(&C, &ComputedNode, &UiGlobalTransform, &InheritedVisibility)>();
    let shown = nodes.iter(world).filter(|(component, .., visibility)| wanted(component) && visibility.get());
    shown.map(|(_, node, at, _)| Rect::from_center_size(at.translation, (at.matrix2 * node.size()).abs())).collect()
}

/// The pixels of a drawing, 100 to a row, which makes one of each unit of a creature's art.
fn pixels(art: &str) -> Vec<Srgba> {
    let image = Svg(std::fs::read(project(&format!("assets/art/{art}.svg"))).unwrap()).print(100).unwrap();
    image.data.unwrap().as_chunks().0.iter().map(|&pixel| Srgba::from_u8_array(pixel)).collect()
}
