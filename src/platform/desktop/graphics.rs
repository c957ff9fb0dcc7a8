//! Which graphics device draws the game.

use bevy::{
    prelude::*,
    render::{
        renderer::RenderDevice,
        settings::{Backends, InstanceFlags, PowerPreference, WgpuSettings},
    },
    tasks::block_on,
    window::WindowResized,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, keep_window_drawable.run_if(on_message::<WindowResized>));
}

/// The device that spares a laptop's battery, unless `WGPU_POWER_PREF` or `WGPU_BACKEND` asks for another.
pub fn settings() -> WgpuSettings {
    WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        backends: Some(Backends::from_env().unwrap_or_else(|| backends_for(directx_devices()))),
        // Nothing here draws indirectly, and the check has shaders of its own to compile at the start.
        instance_flags: InstanceFlags::default().difference(InstanceFlags::VALIDATION_INDIRECT_CALL).with_env(),
        ..default()
    }
}

/// DirectX 12 alone if it drives a real card, since Windows' Vulkan drivers are less sound and wgpu would take them first.
pub fn backends_for(directx_devices: impl IntoIterator<Item = wgpu::DeviceType>) -> Backends {
    let has_card = directx_devices.into_iter().any(|device| device != wgpu::DeviceType::Cpu);
    if has_card { Backends::DX12 } else { Backends::all() }
}

/// There are none except on Windows.
fn directx_devices() -> impl Iterator<Item = wgpu::DeviceType> {
    let only_directx =
        wgpu::InstanceDescriptor { backends: Backends::DX12, ..wgpu::InstanceDescriptor::new_without_display_handle() };
    let adapters = block_on(wgpu::Instance::new(only_directx).enumerate_adapters(Backends::DX12));
    adapters.into_iter().map(|adapter| adapter.get_info().device_type)
}

/// A window is drawn as one texture, so it can be no larger than the largest.
fn keep_window_drawable(mut window: Single<&mut Window>, device: Res<RenderDevice>) {
    let drawable = window.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if drawable != window.physical_size() {
        window.resolution.set_physical_resolution(drawable.x, drawable.y);
    }
}
