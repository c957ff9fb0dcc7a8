//! Keeps frames coming for exactly as long as something is moving, so that a game left alone costs nothing.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, time::DelayedCommandQueue, window::RequestRedraw};

use super::{
    scene::{loaded, scene_is_pending},
    settings::Settings,
};
use crate::input::Queue;

pub(super) fn plugin(app: &mut App) {
    let is_unfinished = not(loaded)
        .or_eager(scene_is_pending)
        .or_eager(input_is_waiting)
        .or_eager(layout_has_changed)
        .or_eager(any_with_component::<DelayedCommandQueue>);
    // The first frame after a sleep must not skip a whole animation.
    app.insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(50)))
        .add_systems(Last, ask_for_a_frame.run_if(is_unfinished));
}

/// The clock of anything that moves in answer to the player. Reading it asks for the next frame.
#[derive(SystemParam)]
pub struct Animation<'w> {
    time: Res<'w, Time>,
    settings: Res<'w, Settings>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Animation<'_> {
    /// The seconds since the last frame. Call it only while there is something left to do.
    pub fn step(&mut self) -> f32 {
        self.redraw.write(RequestRedraw);
        self.time.delta_secs()
    }

    /// Whether the player wants things to arrive without travelling.
    pub fn is_reduced(&self) -> bool {
        self.settings.reduced_motion
    }

    /// `from`, some of the way to `to`, and exactly there once it is within `near`.
    pub fn ease(&mut self, from: f32, to: f32, rate: f32, near: f32) -> f32 {
        if (to - from).abs() <= near || self.is_reduced() {
            return to;
        }
        from.lerp(to, 1.0 - (-rate * self.step()).exp())
    }
}

fn input_is_waiting(queue: Res<Queue>) -> bool {
    !queue.is_empty()
}

/// Some things are placed by where a node is, so they move in the frame after it does.
fn layout_has_changed(moved: Query<(), Changed<UiGlobalTransform>>) -> bool {
    !moved.is_empty()
}

pub(super) fn ask_for_a_frame(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}
