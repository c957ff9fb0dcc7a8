//! What every view shares. Nothing here knows the rules of any game.

pub mod art;
pub mod audio;
pub mod catalog;
pub mod dialog;
pub mod focus;
pub mod input;
pub mod job;
pub mod motion;
pub mod pulse;
pub mod saved;
pub mod scene;
pub mod session;
pub mod settings;
pub mod sky;
pub mod star_map;
pub mod theme;
pub mod widgets;

use bevy::prelude::*;

/// Adds the whole kit, and orders the frame.
pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::Input, Frame::Rules, Frame::React, Frame::Animate).chain());
    app.add_plugins((pulse::plugin, scene::plugin, dialog::plugin, saved::plugin, settings::plugin));
    app.add_plugins((art::plugin, audio::plugin, catalog::plugin, theme::plugin, sky::plugin, star_map::plugin));
    app.add_plugins((input::plugin, focus::plugin, motion::plugin, widgets::plugin, session::plugin));
}

/// The steps of one update, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// The frame's one key, click or pad press becomes an order.
    Input,
    /// The order is carried out.
    Rules,
    /// Views catch up with what happened.
    React,
    /// Everything that moves, moves.
    Animate,
}

/// All that a view usually needs.
pub mod prelude {
    pub use bevy::{
        prelude::*,
        ui_widgets::{Activate, observe},
    };

    pub use super::{
        Frame,
        art::Picture,
        audio::{Sound, play_tune},
        dialog::{AskForFile, Notice, Question, Toast},
        focus::{Focusable, OwnsArrows, Preferred, Shortcut},
        input::{Intent, Tap, pressed},
        job::Job,
        motion::{Burst, Drift, Nudge},
        pulse::{Pulse, Waker},
        saved::{SaveApp, Saved},
        scene::{Menu, Screen, in_front},
        session::{Begin, Billing, Onward, Order, Played, Session, Staged, Trophies, moved, take_seat},
        settings::Settings,
        sky::hang_planet,
        theme::{Edge, Fill, Ink, Tone, Type, size},
        widgets::*,
    };
}
