//! The cave on show, and what passes between it and whichever game it belongs to.

use bevy::prelude::*;

use crate::{
    cave::{
        file::CaveFile,
        rules::{Action, Grue, Position},
    },
    frame::Frame,
    playthrough::Outcome,
    ui::{Clickable, Focusable},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Answered>()
        .configure_sets(Update, DrawCave.run_if(resource_exists::<ShownCave>).in_set(Frame::React));
}

/// The cave and position on show. Whoever sets this before [`DrawCave`], and spawns a cave's page, gets them drawn.
#[derive(Resource, Clone)]
pub struct ShownCave {
    /// The cave.
    pub cave: CaveFile,
    /// Where everything is.
    pub position: Position,
    /// Whether no turn has been taken in it.
    pub is_opening: bool,
}

/// Draws the [`ShownCave`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawCave;

/// The player wants to do this in the cave on show.
#[derive(Event, Clone)]
pub struct Explore(pub Action);

/// On the map, the room with this place in the cave.
#[derive(Component)]
pub struct MapRoom(pub usize);

/// The player wants to drop one thing and grab another.
#[derive(Event, Clone)]
pub struct Swap(pub [Action; 2]);

/// What came of the player's wish, for the view to act out.
#[derive(Message, Deref)]
pub struct Answered(pub Outcome<Grue>);

/// An exit, a treasure or a pocket: a button for the action that it stands for.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Clickable, Focusable)]
pub struct ActionButton(pub Action);
