//! Which finished games have been entered, so that none counts twice.

use std::collections::BTreeSet;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{Section, progress::Progress, saved_game::SavedGame};
use crate::playthrough::Game;

/// So many boards and caves are remembered. Only the last of each stays in `games/` to be asked about.
const MOST_LATEST: usize = 32;

/// See the module's docs.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Finished {
    /// Games with no undo. They are counted, so each is remembered for good.
    runs: BTreeSet<String>,
    /// The other games, oldest first. They only ever raise a best, so entering one again would do no harm.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    latest: Vec<String>,
}

impl Section for Finished {
    const NAME: &'static str = "finished";
}

impl Progress for Finished {
    fn merge(&mut self, theirs: Self) {
        self.runs.extend(theirs.runs);
    }
}

impl Finished {
    /// Whether `game` has ended, and has yet to be entered.
    pub fn owes<G: Game>(&self, game: &SavedGame<G>) -> bool {
        game.result.as_ref().is_some_and(|result| !self.runs.contains(result) && !self.latest.contains(result))
    }

    /// Whether `game` has no undo, and has been played to its end in some copy of Mosca.
    pub(super) fn has_ended<G: Game>(&self, game: &SavedGame<G>) -> bool {
        !G::UNDOABLE && self.runs.contains(&game.result_id())
    }

    /// Notes that `game` has been entered.
    pub fn note<G: Game>(&mut self, game: &SavedGame<G>) {
        if G::UNDOABLE {
            self.latest.push(game.result_id());
            self.latest.drain(..self.latest.len().saturating_sub(MOST_LATEST));
        } else {
            self.runs.insert(game.result_id());
        }
    }

    /// Notes anything else that must count once, and says whether this is its first time.
    pub fn note_first(&mut self, id: String) -> bool {
        self.runs.insert(id)
    }
}
