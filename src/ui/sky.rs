//! The camera, and the night sky behind every screen.

use std::borrow::Cow;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, window::WindowResized};

use super::{
    ambience::Ambience,
    art::Picture,
    scene::{Leaving, Screen, loaded},
    settings::Settings,
    theme::Tone,
};
use crate::{frame::Frame, playthrough::Dice};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Horizon>()
        .add_systems(Startup, spawn_camera)
        .add_systems(OnExit(Screen::Loading), start_camera)
        .add_systems(
            Update,
            (
                hang_sky.run_if(
                    on_message::<WindowResized>
                        .or_else(resource_changed::<Horizon>)
                        .or_else(resource_changed::<Settings>),
                ),
                twinkle,
            )
                .run_if(loaded)
                .in_set(Frame::Animate),
        )
        .add_systems(StateTransition, clear_horizon.in_set(Leaving));
}

/// In square pixels.
const SKY_PER_STAR: f32 = 14_000.0;

/// The art of the planet that looms in the bottom corner, if any. Each screen starts without one.
#[derive(Resource, Default)]
pub struct Horizon(pub Option<Cow<'static, str>>);

/// A system that hangs this art on the [`Horizon`].
pub fn hang_planet(art: &'static str) -> impl Fn(ResMut<Horizon>) {
    move |mut horizon| horizon.0 = Some(art.into())
}

#[derive(Component)]
struct Sky;

#[derive(Component)]
struct Star {
    phase: f32,
}

/// One world unit is one logical pixel, and the origin is the middle of the window.
fn spawn_camera(mut commands: Commands) {
    // Art is smoothed as it is drawn, and multisampling doubles the cost of a frame without a GPU.
    commands.spawn((Camera2d, Camera { is_active: false, ..default() }, Msaa::Off, Tonemapping::None));
}

/// There is nothing to see until then, and drawing empty frames would only put that off.
fn start_camera(mut camera: Single<&mut Camera>) {
    camera.is_active = true;
}

fn clear_horizon(mut horizon: ResMut<Horizon>) {
    horizon.0 = None;
}

fn hang_sky(
    mut commands: Commands,
    window: Single<&Window>,
    horizon: Res<Horizon>,
    settings: Res<Settings>,
    old: Query<Entity, With<Sky>>,
) {
    old.iter().for_each(|sky| commands.entity(sky).despawn());
    if settings.high_contrast {
        return;
    }
    let size = window.size();
    commands.spawn((Sky, Transform::from_xyz(0.0, 0.0, -100.0), Visibility::default())).with_children(|sky| {
        // A smooth gradient loses nothing by being stretched from a small print.
        sky.spawn((
            Sprite::default(),
            Picture::new("sky/dusk", 64.0),
            Transform::from_scale((size / 60.0).extend(1.0)),
        ));
        let mut dice = Dice::new(0, 0);
        let mut roll = || dice.fraction() as f32;
        for _ in 0..(size.element_product() / SKY_PER_STAR).min(200.0) as usize {
            // Among the heading or the keys, a star would pass for punctuation.
            let at = vec2(roll() - 0.5, roll() * 0.73 - 0.41) * size;
            let look = Picture::new("fx/dot", (2.0 + roll().powi(3) * 3.0).round());
            let sprite = Sprite { color: Color::WHITE.with_alpha(0.05 + 0.3 * roll().powi(2)), ..default() };
            sky.spawn((Star { phase: roll() }, sprite, look, Transform::from_translation(at.extend(1.0))));
        }
        if let Some(art) = &horizon.0 {
            let width = (size.y * 0.95 / 64.0).ceil() * 64.0;
            let at = vec3(size.x / 2.0 - width * 0.2, -size.y / 2.0 - width * 0.16, 2.0);
            // A planet from the star map is smaller in its picture, and too bright to lie behind text.
            let (width, color) = if art.starts_with("space/") {
                (width * 1.4, Tone::Haze.color(false).darker(0.08))
            } else {
                (width, Color::WHITE)
            };
            sky.spawn((
                Sprite { color, ..default() },
                Picture::new(art.clone(), width),
                Transform::from_translation(at),
            ));
        }
    });
}

fn twinkle(ambience: Res<Ambience>, stars: Query<(&Star, &mut Transform)>) {
    for (star, mut transform) in stars {
        transform.scale = Vec3::splat(1.0 + 0.35 * ambience.wave(2.0 + 3.0 * star.phase, star.phase * 7.0));
    }
}
