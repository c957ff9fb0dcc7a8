//! The player's preferences, and the window's obedience to them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::controls::{Controls, Everywhere};
use crate::{
    frame::Frame,
    input::Intent,
    platform::{tab::ScreenFilled, window::fill_screen},
    prose::Language,
    save::{SaveApp, Saved, Section},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Everywhere, Controls::default().on(Intent::FullScreen, ToggleFullScreen)));
    app.load_section::<Settings>()
        .add_observer(toggle_full_screen)
        .add_observer(follow_browser)
        .add_systems(Update, set_window_mode.in_set(Frame::React));
}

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
    /// Until one is chosen, the game speaks the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl Settings {
    /// The least and the greatest interface scale.
    pub const SCALES: (u8, u8) = (80, 150);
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
            language: None,
        }
    }
}

impl Section for Settings {
    const NAME: &'static str = "settings";
}

#[derive(Event, Clone)]
struct ToggleFullScreen;

fn toggle_full_screen(_: On<ToggleFullScreen>, mut settings: Saved<Settings>) {
    let full_screen = !settings.full_screen;
    settings.edit(move |settings| settings.full_screen = full_screen);
}

fn follow_browser(filled: On<ScreenFilled>, mut settings: Saved<Settings>) {
    let full_screen = filled.0;
    if settings.full_screen != full_screen {
        settings.edit(move |settings| settings.full_screen = full_screen);
    }
}

fn set_window_mode(settings: Res<Settings>, window: Single<&mut Window>) {
    fill_screen(window.into_inner(), settings.full_screen);
}
