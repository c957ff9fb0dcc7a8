//! The part of Bevy's `CorePipelinePlugin` that a 2D game uses.
//!
//! The rest prepares 3D passes, and dozens of shaders for making mipmaps, before the first frame.

use std::path::{Path, PathBuf};

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

/// Where [`FullscreenShader`] looks for its source.
const FULLSCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub(super) fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(PathBuf::new(), Path::new(FULLSCREEN_SHADER), include_bytes!("fullscreen.wgsl"));
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let systems = (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit));
        renderer.init_resource::<FullscreenShader>().add_systems(RenderGraph, systems);
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
