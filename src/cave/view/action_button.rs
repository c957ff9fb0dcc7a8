//! Exits, treasures and pockets are buttons.

use bevy::prelude::*;

use crate::{
    cave::rules::Action,
    ui::{Clickable, Focusable},
};

/// An exit, a treasure or a pocket: a button for the action that it stands for.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Clickable, Focusable)]
pub struct ActionButton(pub Action);
