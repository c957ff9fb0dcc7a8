//! Lays out a new screen, or a resized window, before `Update` as well as after it.
//!
//! A board or a cave's room is drawn to fit the node that holds it. Bevy sizes nodes only in
//! `PostUpdate`, so without this they would be drawn, and become clickable, a frame late.

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*, window::WindowResized};

use super::{
    scene::{Screen, loaded},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(StateTransition, FirstLayout);
    let is_stale = state_changed::<Screen>.or_eager(on_message::<WindowResized>).or_eager(resource_changed::<UiScale>);
    app.add_systems(FirstLayout, (scale_interface, lay_out.run_if(is_stale).run_if(loaded)).chain());
}

/// Every screen is laid out to fit this many interface pixels.
const SMALLEST_CANVAS: Vec2 = Vec2::new(850.0, 480.0);
/// A window that is shorter than this many logical pixels, one way or the other, is a phone's.
const PHONE: f32 = 470.0;
/// On a phone, every screen fits this many, upright and on its side.
const PHONE_CANVASES: [Vec2; 2] = [Vec2::new(411.0, 731.0), Vec2::new(731.0, 388.0)];
/// At this scale the smallest type is 14 logical pixels, and a phone of 360×640 has those canvases.
const LEGIBLE: f32 = 0.875;
/// A phone's interface grows past that scale only while it keeps these.
const AMPLE_CANVASES: [Vec2; 2] = [Vec2::new(445.0, 750.0), Vec2::new(930.0, 445.0)];
/// At the usual size, the canvas is at least this wide.
const USUAL_WIDTH: f32 = 1000.0;
/// The canvas is this high when the interface is at its usual size.
const USUAL_HEIGHT: f32 = 720.0;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct FirstLayout;

fn scale_interface(settings: Res<Settings>, window: Single<&Window>, scale: ResMut<UiScale>) {
    let wanted = if is_a_phone(&window) { phone_scale(window.size()) } else { usual_scale(&settings, window.size()) };
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(wanted);
}

/// Whether a window is so small that its size alone sets the interface's scale.
pub(super) fn is_a_phone(window: &Window) -> bool {
    window.size().min_element() < PHONE
}

fn phone_scale(window: Vec2) -> f32 {
    let largest_for =
        |[upright, sideways]: [Vec2; 2]| (window / if window.x < window.y { upright } else { sideways }).min_element();
    in_steps(largest_for(PHONE_CANVASES).min(LEGIBLE).max(largest_for(AMPLE_CANVASES)), 40.0)
}

fn usual_scale(settings: &Settings, window: Vec2) -> f32 {
    let largest = (window / SMALLEST_CANVAS).min_element();
    let wish = f32::from(settings.interface_scale.clamp(Settings::SCALES.0, Settings::SCALES.1)) / 100.0;
    in_steps(((window / vec2(USUAL_WIDTH, USUAL_HEIGHT)).min_element() * wish).min(largest), 20.0)
}

/// Whole steps keep a dragged window from filling the font atlases with sizes.
fn in_steps(scale: f32, steps: f32) -> f32 {
    ((scale * steps + 0.001).floor() / steps).max(0.2)
}

/// Layout needs the camera, pictures and measured text, which between them are most of `PostUpdate`.
fn lay_out(world: &mut World) {
    world.run_schedule(PostUpdate);
}
