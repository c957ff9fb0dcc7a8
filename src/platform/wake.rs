//! The window sleeps between frames. These are the things that wake it, other than the player's keys and mouse.

use std::time::Duration;

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor},
    },
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let waker = Waker(app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(waker.clone()).add_systems(Render, wake_for_pipelines.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep }).insert_resource(waker);
}

/// Lets another thread ask for a frame.
#[derive(Resource, Clone, Default)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    /// Wakes the game if it is asleep.
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

/// Whatever needs a pipeline that is still compiling is left out of the frame, so another must follow.
fn wake_for_pipelines(pipelines: Res<PipelineCache>, waker: Res<Waker>, mut was_waiting: Local<bool>) {
    // On WebGL, Bevy queues a compute pipeline that has no shader, and so waits for ever. The game needs none.
    let draws =
        |pipeline: &CachedPipeline| matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_));
    let is_waiting = pipelines.waiting_pipelines().filter_map(|id| pipelines.pipelines().nth(id)).any(draws);
    if is_waiting || *was_waiting {
        waker.wake();
    }
    *was_waiting = is_waiting;
}
