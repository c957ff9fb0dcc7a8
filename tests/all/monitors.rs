//! The window and the screens that it is on, as Bevy is told of them.

use bevy::{
    math::uvec2,
    prelude::*,
    window::{Monitor, OnMonitor, WindowResized},
};
use mosca::testing::*;

use crate::support::{headless::Player, *};

fn full_hd(scale_factor: f64) -> Monitor {
    Monitor {
        name: None,
        physical_width: 1920,
        physical_height: 1080,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    }
}

#[test]
fn the_window_outlives_its_screen() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    let world = player.app.world_mut();
    let screen = world.spawn(full_hd(1.0)).id();
    world.entity_mut(player.window).insert(OnMonitor(screen));
    world.despawn(screen);
    player.frames(3);
    assert!(player.app.world().get::<Window>(player.window).is_some());
    assert_eq!(player.app.should_exit(), None);
}

fn left_at(size: [u32; 2], screen: [u32; 2]) -> Placement {
    Placement { size: size.into(), screen: screen.into(), maximised: false }
}

/// The size that the window settles at, and the size that is then saved, when the system gives it this scale.
fn open(left: Placement, screen_scales: &[f64], scale: f32) -> (UVec2, UVec2) {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    let world = player.app.world_mut();
    world.despawn(player.window);
    screen_scales.iter().for_each(|&scale| _ = world.spawn(full_hd(scale)));
    placement_plugin(&mut player.app);
    player.app.insert_resource(left);
    player.frames(1);

    let world = player.app.world_mut();
    let (entity, mut window) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
    let pixels = (window.size() * scale).round().as_uvec2();
    window.resolution.set_scale_factor(scale);
    window.resolution.set_physical_resolution(pixels.x, pixels.y);
    let size = |player: &Player| player.app.world().get::<Window>(entity).unwrap().size();
    // Once for the scale, and once for the game's answer to it.
    for _ in 0..2 {
        let Vec2 { x: width, y: height } = size(&player);
        player.app.world_mut().write_message(WindowResized { window: entity, width, height });
        player.frames(2);
    }
    (size(&player).round().as_uvec2(), player.app.world().resource::<Placement>().size)
}

/// Wayland gives a screen at 125% or 150% the scale 2.
#[test]
fn the_window_fits_by_its_own_scale() {
    assert_eq!(open(default(), &[2.0], 1.25), (uvec2(1280, 720), UVec2::ZERO));
    assert_eq!(open(default(), &[2.0], 1.5), (uvec2(1109, 624), UVec2::ZERO));
    assert_eq!(open(default(), &[2.0], 2.0), (uvec2(789, 444), UVec2::ZERO));
}

#[test]
fn the_window_keeps_its_size_at_a_scale_that_is_not_whole() {
    assert_eq!(open(left_at([1503, 811], [1536, 864]), &[2.0], 1.25), (uvec2(1503, 811), uvec2(1503, 811)));
    assert_eq!(open(left_at([1200, 680], [1280, 720]), &[2.0], 1.5), (uvec2(1200, 680), uvec2(1200, 680)));
    assert_eq!(open(left_at([1503, 811], [1536, 864]), &[2.0], 1.5).0, uvec2(1109, 624));
}

#[test]
fn a_window_that_is_moved_to_a_screen_of_another_scale_keeps_its_size() {
    assert_eq!(open(left_at([0, 0], [960, 540]), &[2.0, 1.5], 1.5).0, uvec2(789, 444));
}
