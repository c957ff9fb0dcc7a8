//! The player's preferences, and the window's obedience to them.

use bevy::{prelude::*, window::WindowMode};
use serde::{Deserialize, Serialize};

use super::{
    Frame,
    input::{Intent, pressed},
    saved::{SaveApp, Saved},
};
use crate::playthrough::save::Section;

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Settings>().add_systems(
        Update,
        (
            toggle_full_screen.run_if(pressed(Intent::FullScreen)).in_set(Frame::Input),
            (set_window_mode.run_if(resource_changed::<Settings>), scale_interface).in_set(Frame::React),
        ),
    );
}

/// Every screen is laid out to fit this many interface pixels.
const SMALLEST_CANVAS: Vec2 = Vec2::new(1000.0, 600.0);
/// The canvas is this high when the interface is at its usual size.
const USUAL_HEIGHT: f32 = 720.0;

/// What the settings screen sets.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 100.
    pub music_volume: u8,
    /// From 0 to 100.
    pub effects_volume: u8,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// In percent of the usual size.
    pub interface_scale: u8,
    /// No ambient motion, shaking or particles.
    pub reduced_motion: bool,
    /// Stronger colours for text, panels and the board.
    pub high_contrast: bool,
    /// Whether a move that is certain death takes a second press.
    pub guard: bool,
    /// Whether the odds panel shows.
    pub odds: bool,
    /// The same for the Voyage, whose puzzles it would give away.
    pub odds_in_voyage: bool,
}

impl Settings {
    /// The least and the greatest interface scale.
    pub const SCALES: (u8, u8) = (80, 120);
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 60,
            effects_volume: 80,
            full_screen: false,
            interface_scale: 100,
            reduced_motion: false,
            high_contrast: false,
            guard: true,
            odds: true,
            odds_in_voyage: false,
        }
    }
}

impl Section for Settings {
    const NAME: &'static str = "settings";
}

fn toggle_full_screen(mut settings: Saved<Settings>) {
    let full_screen = !settings.full_screen;
    settings.edit(move |settings| settings.full_screen = full_screen);
}

fn set_window_mode(settings: Res<Settings>, window: Single<&mut Window>) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full_screen } else { WindowMode::Windowed };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}

fn scale_interface(settings: Res<Settings>, window: Single<&Window>, scale: ResMut<UiScale>) {
    let largest = (window.size() / SMALLEST_CANVAS).min_element();
    let wish = f32::from(settings.interface_scale.clamp(Settings::SCALES.0, Settings::SCALES.1)) / 100.0;
    let wanted = (largest.min(window.height() / USUAL_HEIGHT) * wish).min(largest);
    // Whole steps keep a dragged window from filling the font atlases with sizes.
    let stepped = ((wanted * 20.0 + 0.001).floor() / 20.0).max(0.2);
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(stepped);
}
