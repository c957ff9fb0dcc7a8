//! The games of one kind that can be taken up again.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    claim::Claim,
    saved_game::{SavedGame, slot_for},
    writer::SaveWriter,
};
use crate::{
    platform::Waker,
    playthrough::{Game, Playthrough, Source},
};

/// How many unfinished games of each kind are kept.
pub const MOST_KEPT: usize = 24;

/// The unfinished games of one kind, and the last one played, newest first. Another copy may have changed them since
/// they were read.
#[derive(Resource)]
pub struct SavedGames<G: Game>(pub(super) Vec<SavedGame<G>>);

impl<G: Game> SavedGames<G> {
    /// From the newest.
    pub fn iter(&self) -> impl Iterator<Item = &SavedGame<G>> {
        self.0.iter()
    }

    /// Takes up the unfinished game of `setup` from such a source, if there is one.
    ///
    /// Whoever `wants_first_turn` gets none, unless it is a race that counts, which must not be dodged.
    pub fn resume(&self, setup: &G::Setup, source: &Source, wants_first_turn: bool) -> Option<Playthrough<G>> {
        let unfinished = self.iter().find(|saved| saved.is(setup, source) && saved.game.is_under_way());
        unfinished.filter(|_| !wants_first_turn || source.is_a_counted_race())?.game.replay()
    }

    /// The days whose own game was left unfinished.
    pub fn unfinished_days(&self) -> impl Iterator<Item = Date> {
        self.iter().filter(|saved| saved.game.is_under_way()).filter_map(|saved| match saved.source {
            Source::Daily { day } | Source::DailyRace { day } => Some(day),
            _ => None,
        })
    }

    /// What is in the file that `claim` is on.
    pub fn under(&self, claim: &Claim) -> Option<&SavedGame<G>> {
        self.iter().find(|saved| saved.slot == claim.slot)
    }

    /// Claims a file for `play`, which is being opened `today`. It is that of any game of the same setup.
    pub fn claim(&self, play: &Playthrough<G>, source: &Source, today: Date, waker: Waker) -> Claim {
        let found = self.iter().find(|saved| saved.is(play.setup(), source));
        let slot = found.map_or_else(|| slot_for::<G>(play.setup(), source), |found| found.slot.clone());
        Claim::new(slot, SavedGame::of(play, source, Some(today)), found, waker)
    }

    /// Saves `play` as the newest game. It returns any unfinished games that had to make way for it.
    pub fn put(&mut self, writer: &SaveWriter, claim: &Claim, play: &Playthrough<G>, now: u64) -> Vec<SavedGame<G>> {
        // A clock that has been set back must not make this game look older than the last.
        let played = now.max(self.0.first().map_or(0, |last| last.played.saturating_add(1)));
        let newest = SavedGame { played, ..claim.saved(play) };
        self.0.retain(|saved| saved.slot != newest.slot);
        writer.change(Some(newest.slot.clone()), claim.storing(newest.clone()));

        let is_spent =
            |saved: &mut SavedGame<G>| !saved.game.is_under_way() || saved.is_outdated_by(play.setup(), &newest.source);
        let mut dropped: Vec<_> = self.0.extract_if(.., is_spent).collect();
        let room = MOST_KEPT - usize::from(newest.game.is_under_way());
        dropped.extend(self.0.drain(room.min(self.0.len())..));
        self.0.insert(0, newest);
        for (slot, played) in dropped.iter().map(|saved| (saved.slot.clone(), saved.played)) {
            writer.change(None, move |save| save.drop_game::<G>(&slot, played));
        }
        dropped.retain(|saved| saved.game.is_under_way());
        dropped
    }
}
