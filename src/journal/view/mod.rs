//! The record in the window.

mod keeping;
mod page;
mod practice;

use bevy::prelude::*;

use super::section::Journal;
use crate::{open::replay::each_game, save::SaveApp};

/// Keeps the record, and adds its page and Practice.
pub fn plugin(app: &mut App) {
    app.load_progress::<Journal>().add_plugins((page::plugin, practice::plugin));
    each_game!(|G| app.add_plugins((keeping::game_plugin::<G>, practice::game_plugin::<G>)));
}
