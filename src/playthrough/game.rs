//! What a game must provide to be played, undone and saved.

use std::fmt::Debug;

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::document::{Document, Format};

/// Plain data that can cross threads and be saved.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// All that is fixed before a game's first turn.
pub trait Setup: Data {
    /// The text of the file that is played.
    fn file(&self) -> &str;
    /// Whether all that it holds beside its file is what a player could have chosen.
    fn is_sound(&self) -> bool {
        true
    }
}

impl<T: Format + Debug + 'static> Setup for Document<T> {
    fn file(&self) -> &str {
        self.text()
    }
}

/// The rules of one turn-based game, as systems over a world of its own.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in the save.
    const NAME: &'static str;
    /// Whether turns can be taken back.
    const UNDOABLE: bool = true;
    /// Whether it can be started over, with new rolls.
    const RESTARTABLE: bool = true;

    /// All that is fixed before the first turn: the file, and any options.
    type Setup: Setup;
    /// What a player does on a turn.
    type Action: Data;
    /// All that turns change.
    type Position: Data;
    /// One thing that happened during a turn.
    type Happening: Clone + Debug + Send + Sync;
    /// Why an action was not a turn.
    type Refusal: Clone + Debug + Send + Sync;

    /// The systems of one turn, in order. They read and fill the [`Turn`].
    fn rules() -> ScheduleConfigs<ScheduleSystem>;
    /// Fills an empty world with the opening position.
    fn spawn(setup: &Self::Setup, world: &mut World);
    /// Reads the position off the world.
    fn position(world: &World) -> Self::Position;
    /// Puts the world in a position that it was in before.
    fn restore(world: &mut World, position: &Self::Position);
    /// Whether the game is over in this position.
    fn status(position: &Self::Position) -> Status;
    /// Copies whatever outlasts a restart from the abandoned position to the new one.
    fn carry_over(_abandoned: &Self::Position, _opening: &mut Self::Position) {}
    /// How long a game has taken to reach `position` in this many `turns`, and in what unit.
    fn length(_position: &Self::Position, turns: u32) -> (u32, Unit) {
        (turns, Unit::Turns)
    }
    /// In a game that has stars, the puzzle without any of its words. A player's own file keeps its stars under this.
    fn essence(_setup: &Self::Setup) -> Option<String> {
        None
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Not over.
    #[default]
    Playing,
    /// Over, and the player won.
    Won,
    /// Over, and the player lost.
    Lost,
}

/// The turn being played: what the player asked for, and what has come of it so far.
#[derive(Resource)]
pub struct Turn<G: Game> {
    /// What the player asked for.
    pub action: G::Action,
    /// How many turns of this attempt came before.
    pub number: u32,
    /// Whether the player repeats an action that has just been refused.
    pub insisting: bool,
    pub(super) happenings: Vec<G::Happening>,
    pub(super) refusal: Option<G::Refusal>,
}

impl<G: Game> Turn<G> {
    /// Notes something that happened.
    pub fn tell(&mut self, happening: G::Happening) {
        self.happenings.push(happening);
    }

    /// Refuses the action. No rule may have changed the world, and none may after this.
    pub fn refuse(&mut self, refusal: G::Refusal) {
        self.refusal.get_or_insert(refusal);
    }

    /// A run condition: no rule has refused the action.
    pub fn allowed(turn: Res<Self>) -> bool {
        turn.refusal.is_none()
    }
}

/// What a game's length counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Turns,
    Days,
}
