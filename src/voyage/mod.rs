//! The Voyage: one campaign that joins the three games. None of them knows it.

pub use self::{
    credits::thanks,
    destination::{Challenge, Destination},
    journey::{Journey, Winnings},
    news::{owes_farewell, take_news},
    sections::{Bookmark, Earned},
};
use bevy::prelude::*;

use crate::{
    save::{SaveApp, Saved},
    ui::Screen,
};
use progress::Progress;

pub mod campaign;
mod cards;
mod compass;
mod credits;
mod destination;
mod games;
mod journey;
mod lock;
mod logbook;
mod map;
mod news;
mod planet;
mod progress;
mod sections;
mod story;

/// Adds the campaign's screens.
pub fn plugin(app: &mut App) {
    app.load_progress::<Bookmark>()
        .load_progress::<Earned>()
        .add_plugins(crate::document::plugin::<campaign::Campaign>)
        .add_plugins((progress::plugin, games::plugin))
        .add_plugins((map::plugin, planet::plugin, cards::plugin, story::plugin, logbook::plugin, credits::plugin))
        .add_observer(embark);
}

/// Goes to the star map, by way of the opening story the first time.
#[derive(Event, Clone)]
pub struct Embark;

fn embark(_: On<Embark>, mut commands: Commands, progress: Progress, mut bookmark: Saved<Bookmark>) {
    match Bookmark::opening_is_due(&mut bookmark) {
        true => story::tell(&mut commands, progress.campaign().opening.clone(), Screen::Voyage),
        false => commands.set_state(Screen::Voyage),
    }
}
