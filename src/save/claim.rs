//! One copy's hold on a game's file. It ends when another copy of Mosca plays on in the same game.

use std::{
    collections::HashSet,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::ecs::resource::Resource;
use jiff::civil::Date;

use super::{finished::Finished, opened::Save, saved_game::SavedGame};
use crate::{
    platform::Waker,
    playthrough::{Game, Playthrough, Source},
};

/// See the module's docs. Its clones are the same claim.
#[derive(Resource, Clone)]
pub struct Claim {
    pub(super) slot: String,
    source: Source,
    begun: Option<Date>,
    state: Arc<Mutex<State>>,
    waker: Waker,
}

struct State {
    /// Each history that this copy has read from the file, or has meant to write there.
    known: HashSet<String>,
    /// Whether the game had an end in the save before its first turn, as one from a chosen seed can. The first
    /// write finds out.
    is_repeat: Option<bool>,
    is_overtaken: bool,
}

impl Claim {
    /// A claim for `play` on `slot`, where `found` has just been seen. Losing it wakes the game.
    pub(super) fn new<G: Game>(slot: String, play: SavedGame<G>, found: Option<&SavedGame<G>>, waker: Waker) -> Self {
        let resumed = found.filter(|found| found.game == play.game);
        let known = found.iter().map(|found| found.game.history_id()).collect();
        let state = State { known, is_repeat: resumed.map(|_| false), is_overtaken: false };
        let begun = resumed.unwrap_or(&play).begun;
        Self { slot, source: play.source, begun, state: Arc::new(Mutex::new(state)), waker }
    }

    /// Whether another copy has played on, so that this copy's turns are refused.
    pub fn is_overtaken(&self) -> bool {
        self.state().is_overtaken
    }

    /// `play`, as the save would hold it.
    pub fn saved<G: Game>(&self, play: &Playthrough<G>) -> SavedGame<G> {
        SavedGame { slot: self.slot.clone(), ..SavedGame::of(play, &self.source, self.begun) }
    }

    /// The change that stores `game`, unless its file by then holds play that this copy has not seen.
    pub(super) fn storing<G: Game>(&self, game: SavedGame<G>) -> impl Fn(&mut Save) -> io::Result<()> + use<G> {
        self.state().known.insert(game.game.history_id());
        let claim = self.clone();
        move |save| if claim.holds(save, &game) { save.put_game(&game) } else { Ok(()) }
    }

    fn holds<G: Game>(&self, save: &mut Save, game: &SavedGame<G>) -> bool {
        let stored = save.game::<G>(self.slot.clone()).map(|stored| (stored.game.history_id(), stored.game));
        let has_ended = !G::UNDOABLE && save.section::<Finished>().has_ended(game);
        let mut state = self.state();
        let is_repeat = *state.is_repeat.get_or_insert(has_ended);
        state.is_overtaken |= match stored {
            Some((history, _)) if state.known.contains(&history) => false,
            Some((_, stored)) if stored.is_begun() => true,
            _ => has_ended && !is_repeat,
        };
        if state.is_overtaken {
            self.waker.wake();
        }
        !state.is_overtaken
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
