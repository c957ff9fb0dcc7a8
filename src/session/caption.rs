//! How a game is introduced, and where it leads. None of this is saved: it follows from the [`Source`].

use bevy::prelude::*;

use super::game::ScreenGame;
use crate::{platform::pasted_caption, playthrough::Source, ui::Screen};

/// The words round the game being played.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Caption {
    /// The small line above the title.
    pub eyebrow: String,
    /// After a win, the label of a button that triggers [`Onward`].
    pub onward: Option<String>,
    /// A line of its own for the card that follows a win.
    pub triumph: Option<String>,
}

impl Caption {
    /// For a game that leads to no other.
    pub fn plain(eyebrow: impl Into<String>) -> Self {
        Self { eyebrow: eyebrow.into(), ..default() }
    }

    /// What can be said with no help from whoever owns the source.
    pub(super) fn of(source: &Source) -> Self {
        match source {
            Source::File { name, .. } => Self::plain(name),
            Source::Clipboard => Self::plain(pasted_caption()),
            Source::Watched => Self::plain(say!(caption_replay)),
            Source::Practice => Self::plain(say!(caption_practice)),
            Source::Recalled => Self::plain(say!(caption_past_race)),
            _ => Self::default(),
        }
    }
}

/// A game from this source is about to be shown. Whoever owns the source now sets its [`Caption`].
#[derive(Event, Clone, Deref)]
pub struct Opened(pub(super) Source);

/// The player has won a game from this source, and asks its owner for whatever comes next.
#[derive(Event, Clone, Deref)]
pub struct Onward(pub(super) Source);

/// The screen that leaving the game being played goes to.
#[derive(Resource, Clone, Copy)]
pub struct WayBack(pub Screen);

impl WayBack {
    pub(super) fn of<G: ScreenGame>(source: &Source) -> Self {
        Self(match source {
            Source::ListedBoard { .. } => Screen::Boards,
            Source::ListedCave { .. } | Source::GeneratedCave { .. } => Screen::Caves,
            Source::Race | Source::PracticeRace | Source::DailyRace { .. } => Screen::Races,
            Source::VoyageBoard { .. } | Source::VoyageCave { .. } => Screen::Planet,
            Source::Daily { .. } => Screen::Daily,
            Source::Endless { .. } => Screen::Endless,
            Source::Editor => Screen::Editor,
            Source::Practice | Source::Recalled => Screen::Record,
            Source::SetBoard { .. } => Screen::Set,
            Source::Watched | Source::Rematch => Screen::Replay,
            Source::BuiltInSystem | Source::DrawnSystem | Source::File { .. } | Source::Clipboard => G::HOME_SCREEN,
        })
    }
}
