//! The order of a frame.
//!
//! One press is taken in `PreUpdate`, and whatever it means is done at once. States change after
//! that, and then these steps run.

use bevy::prelude::*;

/// Orders `Update`.
pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::Receive, Frame::Analyse, Frame::React, Frame::Animate).chain());
}

/// The steps of one update, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// All that comes without a press: a job's answer, a dropped file, the next hop of a course.
    Receive,
    /// The solver is told what has happened, and its answers are taken in.
    Analyse,
    /// Views catch up with what happened.
    React,
    /// Everything that moves, moves.
    Animate,
}
