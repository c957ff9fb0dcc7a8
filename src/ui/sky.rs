//! The camera, and the sky behind every screen: a starry dusk, or that of a place.

use std::borrow::Cow;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, window::WindowResized};

use super::{
    ambience::Ambience,
    art::{Picture, place_art},
    scene::{Leaving, Screen, loaded},
    settings::Settings,
    theme::{Tone, size},
    widgets::{Ui, absolute, despawn_all, growing, image, refill},
};
use crate::{frame::Frame, playthrough::Dice};

pub(super) fn plugin(app: &mut App) {
    let is_stale = on_message::<WindowResized>
        .or_eager(resource_changed::<Sky>)
        .or_eager(resource_changed::<Horizon>)
        .or_eager(resource_changed::<Settings>);
    let hang_all = (hang_backdrop, hang_lights, hang_landmark).run_if(is_stale);
    app.init_resource::<Sky>()
        .init_resource::<Horizon>()
        .add_systems(Startup, (spawn_camera, spawn_backdrop))
        .add_systems(OnExit(Screen::Loading), start_camera)
        .add_systems(Update, (hang_all, twinkle).run_if(loaded).in_set(Frame::Animate))
        .add_systems(StateTransition, clear_sky.in_set(Leaving));
}

/// In square pixels.
const SKY_PER_STAR: f32 = 14_000.0;
/// How many lanterns rise on a festive night.
const LANTERNS: usize = 26;
/// The width of a place's sky for each unit of its height.
const SKY_ASPECT: f32 = 64.0 / 27.0;
/// The same for its landmark.
const LANDMARK_ASPECT: f32 = 4.0 / 3.0;
/// The light that is left at dusk.
const DUSK: Color = Color::srgb(0.42, 0.3, 0.5);
/// The depth of the backdrop. Everything else in the sky is just in front of it.
const FAR: f32 = -100.0;

/// Whose sky a screen lies under. Each screen starts under the plain dusk, and inserts this to change that.
#[derive(Resource, Default)]
pub struct Sky {
    place: Option<String>,
    is_festive: bool,
    /// How far its day has gone: from 0, as it is drawn, to 1 at dusk.
    pub lateness: f32,
}

impl Sky {
    /// The light that a place has on a festive night.
    pub const NIGHTFALL: Color = Color::srgb(0.56, 0.54, 0.8);

    /// The sky of the place with this name, and its landmark.
    pub fn over(place: &str) -> Self {
        Self { place: Some(place.to_owned()), ..default() }
    }

    /// The same after dark, with an aurora and lanterns.
    pub fn on_a_festive_night(self) -> Self {
        Self { is_festive: true, ..self }
    }
}

/// The art of the planet that looms in the plain dusk, if any. Each screen starts without one.
#[derive(Resource, Default)]
pub struct Horizon(pub Option<Cow<'static, str>>);

/// A system that hangs this art on the [`Horizon`].
pub fn hang_planet(art: &'static str) -> impl Fn(ResMut<Horizon>) {
    move |mut horizon| horizon.0 = Some(art.into())
}

#[derive(Component)]
struct LandmarkRoom;

/// What is left above a column of panels. The sky's landmark or planet shrinks to fit it, and so is never hidden.
pub fn landmark_room() -> impl Bundle {
    let room = Node { width: percent(100), max_height: px(size::SIDE / LANDMARK_ASPECT), ..default() };
    // It is part of the sky, so it stays when the panels give way.
    let room = (LandmarkRoom, room, Visibility::Visible, GlobalZIndex(-1), Pickable::IGNORE);
    // A full column has no gap to spare for it.
    (Node { margin: UiRect::bottom(px(-8)), ..growing(default()) }, Pickable::IGNORE, children![room])
}

/// The picture that fills the window. It outlives screens, so that one sky is not drawn twice running.
#[derive(Component)]
struct Backdrop;

/// The parent of the stars and lanterns.
#[derive(Component)]
struct Lights;

/// A landmark or planet on a screen that keeps no room for it.
#[derive(Component)]
struct Looming;

#[derive(Component)]
struct Twinkle {
    phase: f32,
    /// How much of its size it gains and loses.
    swell: f32,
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

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn((Backdrop, Sprite::default(), gradient("sky/dusk", Vec2::ONE, FAR)));
}

fn clear_sky(mut sky: ResMut<Sky>, mut horizon: ResMut<Horizon>) {
    (*sky, *horizon) = default();
}

/// Square art that fills a window of this size. A smooth gradient loses nothing by being stretched from a small print.
fn gradient(art: &'static str, size: Vec2, depth: f32) -> (Picture, Transform) {
    (Picture::new(art, 64.0), Transform::from_xyz(0.0, 0.0, depth).with_scale((size / 60.0).extend(1.0)))
}

/// Art that is as high as a window of this size and meets its right side. A narrow window cuts off its left.
fn panorama(art: String, size: Vec2, print_width: f32, depth: f32) -> (Picture, Transform) {
    let shown = vec2(size.x.max(size.y * SKY_ASPECT), size.y) + 2.0;
    let scale = shown / vec2(print_width, print_width / SKY_ASPECT);
    let place = Transform::from_xyz((size.x - shown.x) / 2.0 + 1.0, 0.0, depth).with_scale(scale.extend(1.0));
    (Picture::new(art, print_width), place)
}

fn hang_backdrop(
    window: Single<&Window>,
    sky: Res<Sky>,
    settings: Res<Settings>,
    backdrop: Single<(&mut Picture, &mut Transform, &mut Sprite, &mut Visibility), With<Backdrop>>,
) {
    let (mut picture, mut transform, mut sprite, mut visibility) = backdrop.into_inner();
    // In steps, so that it is seldom drawn again while the window is dragged to a new size.
    let print_width = (window.height() * SKY_ASPECT / 256.0).ceil().max(1.0) * 256.0;
    let (wanted, place) = match &sky.place {
        Some(place) => panorama(place_art(place, "sky"), window.size(), print_width, FAR),
        None => gradient("sky/dusk", window.size(), FAR),
    };
    picture.set_if_neq(wanted);
    *transform = place;
    sprite.color = if sky.is_festive { Sky::NIGHTFALL } else { Color::WHITE.mix(&DUSK, sky.lateness) };
    *visibility = if settings.high_contrast { Visibility::Hidden } else { Visibility::Inherited };
}

fn hang_lights(mut commands: Commands, window: Single<&Window>, sky: Res<Sky>, settings: Res<Settings>) {
    despawn_all::<Lights>(&mut commands);
    if settings.high_contrast {
        return;
    }
    commands.spawn((Lights, Transform::from_xyz(0.0, 0.0, FAR), Visibility::default())).with_children(|lights| {
        // By day, a place has only the stars that are in its picture.
        if sky.place.is_none() {
            scatter_stars(lights, window.size());
        }
        if sky.is_festive {
            lights.spawn((Sprite::default(), panorama("finale/aurora".to_owned(), window.size(), 768.0, 0.5)));
            float_lanterns(lights, window.size());
        }
    });
}

fn scatter_stars(lights: &mut Ui, size: Vec2) {
    let mut dice = Dice::new(0, 0);
    let mut roll = || dice.fraction() as f32;
    for _ in 0..(size.element_product() / SKY_PER_STAR).min(200.0) as usize {
        // Among the heading or the keys, a star would pass for punctuation.
        let at = vec2(roll() - 0.5, roll() * 0.73 - 0.41) * size;
        let look = Picture::new("fx/dot", (2.0 + roll().powi(3) * 3.0).round());
        let sprite = Sprite { color: Color::WHITE.with_alpha(0.05 + 0.3 * roll().powi(2)), ..default() };
        let twinkle = Twinkle { phase: roll(), swell: 0.35 };
        lights.spawn((twinkle, sprite, look, Transform::from_translation(at.extend(1.0))));
    }
}

/// Spreads them evenly across the window, clear of the heading and the keys.
fn float_lanterns(lights: &mut Ui, size: Vec2) {
    let mut dice = Dice::new(1, 0);
    let mut roll = || dice.fraction() as f32;
    for lantern in 0..LANTERNS {
        let at = vec2((lantern as f32 + 0.5) / LANTERNS as f32 - 0.5, roll() * 0.5 - 0.28) * size;
        let look = Picture::new("finale/lantern", (size.y * [0.05, 0.085, 0.065][lantern % 3]).round());
        let twinkle = Twinkle { phase: roll(), swell: 0.05 };
        lights.spawn((twinkle, Sprite::default(), look, Transform::from_translation(at.extend(3.0))));
    }
}

fn hang_landmark(
    mut commands: Commands,
    window: Single<&Window>,
    sky: Res<Sky>,
    horizon: Res<Horizon>,
    settings: Res<Settings>,
    room: Option<Single<Entity, With<LandmarkRoom>>>,
) {
    despawn_all::<Looming>(&mut commands);
    let own = sky.place.as_ref().map(|place| (place_art(place, "landmark").into(), LANDMARK_ASPECT));
    let landmark = own.or_else(|| Some((horizon.0.clone()?, 1.0))).filter(|_| !settings.high_contrast);
    match (room, landmark) {
        (Some(room), landmark) => refill(&mut commands, *room, |room| {
            if let Some((art, aspect)) = landmark {
                room.spawn(filling_its_room(art, aspect));
            }
        }),
        (None, Some((art, _))) if sky.place.is_some() => _ = commands.spawn(under_the_heading(art, window.size())),
        (None, Some((art, _))) => _ = commands.spawn(in_the_bottom_corner(art, window.size())),
        (None, None) => {}
    }
}

fn filling_its_room(art: Cow<'static, str>, aspect: f32) -> impl Bundle {
    let (height, aspect_ratio) = (percent(100), Some(aspect));
    let node = Node { right: px(0), height, aspect_ratio, ..absolute() };
    (node, image(art, size::SIDE / LANDMARK_ASPECT * aspect))
}

fn under_the_heading(art: Cow<'static, str>, size: Vec2) -> impl Bundle {
    let width = (size.y * 0.4 / 32.0).ceil() * 32.0;
    let at = vec3(size.x / 2.0 - width * 0.53, size.y * 0.2, FAR + 2.0);
    (Looming, Sprite::default(), Picture::new(art, width), Transform::from_translation(at))
}

fn in_the_bottom_corner(art: Cow<'static, str>, size: Vec2) -> impl Bundle {
    let width = (size.y * 0.95 / 64.0).ceil() * 64.0;
    let at = vec3(size.x / 2.0 - width * 0.2, -size.y / 2.0 - width * 0.16, FAR + 2.0);
    // A planet from the star map is smaller in its picture, and too bright to lie behind text.
    let (width, color) = match art.starts_with("space/") {
        true => (width * 1.4, Tone::Haze.color(false).darker(0.08)),
        false => (width, Color::WHITE),
    };
    (Looming, Sprite { color, ..default() }, Picture::new(art, width), Transform::from_translation(at))
}

fn twinkle(ambience: Res<Ambience>, lights: Query<(&Twinkle, &mut Transform)>) {
    for (light, mut transform) in lights {
        transform.scale = Vec3::splat(1.0 + light.swell * ambience.wave(2.0 + 3.0 * light.phase, light.phase * 7.0));
    }
}
