//! The games of one kind that can be taken up again.

use bevy::prelude::*;

use super::{saved_game::SavedGame, writer::SaveWriter};
use crate::playthrough::{Game, Playthrough, Record, Source, fingerprint};

/// How many unfinished games of each kind are kept.
pub const MOST_KEPT: usize = 24;

/// The unfinished games of one kind, and the last one played, newest first.
#[derive(Resource)]
pub struct SavedGames<G: Game>(pub(super) Vec<SavedGame<G>>);

impl<G: Game> SavedGames<G> {
    /// From the newest.
    pub fn iter(&self) -> impl Iterator<Item = &SavedGame<G>> {
        self.0.iter()
    }

    /// The unfinished game of `setup` from such a source, if there is one.
    pub fn under_way(&self, setup: &G::Setup, source: &Source) -> Option<&Record<G>> {
        self.iter().find(|saved| saved.is(setup, source) && saved.game.is_under_way()).map(|saved| &saved.game)
    }

    /// Saves `play` as the newest game. It returns any unfinished games that had to make way for it.
    pub fn put(&mut self, writer: &SaveWriter, play: &Playthrough<G>, source: &Source, now: u64) -> Vec<SavedGame<G>> {
        let setup = play.setup();
        let slot = match self.0.iter().position(|saved| saved.is(setup, source)) {
            Some(place) => self.0.remove(place).slot,
            None => new_slot::<G>(setup, source),
        };
        let newest = SavedGame { slot, played: now, source: source.clone(), game: Record::of(play) };
        writer.put_game(newest.clone());

        let is_spent = |saved: &mut SavedGame<G>| !saved.game.is_under_way() || saved.is_outdated_by(setup, source);
        let mut dropped: Vec<_> = self.0.extract_if(.., is_spent).collect();
        let room = MOST_KEPT - usize::from(newest.game.is_under_way());
        dropped.extend(self.0.drain(room.min(self.0.len())..));
        self.0.insert(0, newest);
        dropped.iter().for_each(|saved| writer.remove_game(saved));
        dropped.retain(|saved| saved.game.is_under_way());
        dropped
    }
}

/// Two copies of Mosca give the same game the same slot.
fn new_slot<G: Game>(setup: &G::Setup, source: &Source) -> String {
    let identity = serde_json::to_string(&(setup, source)).expect("setups and sources are plain data");
    format!("{}-{:016x}", G::NAME, fingerprint(&identity))
}
