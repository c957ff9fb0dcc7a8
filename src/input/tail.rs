//! Tells the tail of a double click, or of a key that is drummed on, from a press that is meant for a new scene.

use bevy::prelude::*;

use super::intent::Intent;

/// A double press has at most this many seconds between its halves.
const DOUBLE: f32 = 0.4;
/// A player who is still pressing as a scene comes by itself leaves at most this many.
const DRUMMING: f32 = 0.7;
/// Nobody answers a scene in its first frames, however slow they are.
const UNSEEN_FRAMES: u8 = 3;
/// Two clicks within this many logical pixels are on one spot, even by a finger.
const SPOT: f32 = 20.0;

/// How a scene came.
#[derive(Clone, Copy)]
pub enum Arrival {
    /// A press opened it.
    Asked,
    /// It came by itself, as a result does.
    Unasked,
}

/// A press, as far as it takes to know it again.
#[derive(Clone, Copy)]
pub(super) enum Stroke {
    /// A key, a pad's button or a swipe.
    Key(Option<Intent>),
    /// A click or a tap.
    Click(Vec2),
}

/// The last press, and any scene that has come since it was first made.
#[derive(Resource, Default)]
pub struct Tail {
    last: Option<(Stroke, f32)>,
    arrival: Option<Arrival>,
    unseen_frames: u8,
}

impl Stroke {
    /// Only a press that chooses does something else in each scene. Undo, Back and the rest may be hurried.
    fn echoes(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Key(one), Self::Key(other)) => one == other && matches!(one, Some(Intent::Confirm | Intent::Act)),
            (Self::Click(one), Self::Click(other)) => one.distance(other) <= SPOT,
            _ => false,
        }
    }
}

impl Tail {
    /// Another screen, page or menu is in front.
    pub fn note_scene(&mut self, arrival: Arrival) {
        (self.arrival, self.unseen_frames) = (Some(arrival), UNSEEN_FRAMES);
    }

    /// The scene in front has had another frame.
    pub fn note_frame(&mut self) {
        self.unseen_frames = self.unseen_frames.saturating_sub(1);
    }

    /// Whether the scene in front is too new to have been seen.
    pub fn is_scene_unseen(&self) -> bool {
        self.unseen_frames > 0
    }

    /// Notes a press, and says whether it only carries on those that an earlier scene took.
    pub(super) fn swallows(&mut self, stroke: Stroke, now: f32) -> bool {
        let gap = match self.arrival {
            Some(Arrival::Unasked) => DRUMMING,
            Some(Arrival::Asked) | None => DOUBLE,
        };
        let last = self.last.replace((stroke, now));
        let carries_on =
            last.is_some_and(|(last, then)| stroke.echoes(last) && (now - then <= gap || self.is_scene_unseen()));
        self.arrival = self.arrival.filter(|_| carries_on);
        self.arrival.is_some()
    }
}
