//! One attempt at a game, to be passed on as a line of text. It is believed only once the rules have played it.

pub mod line;
mod proof;

pub use proof::Proof;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{Game, Help, Outcome, Playthrough, Score, Setup, Status, Unit, dice::seed_of_attempt};
use crate::document::MAX_BYTES;

/// The most turns in any replay.
const MOST_TURNS: usize = 20_000;
/// A turn on a large board is slow to check, so a replay's turns times its file's bytes may not pass this.
const MOST_WORK: usize = 100_000_000;

/// What a line holds: the game's name, its setup, the seed, how it ended, the help that was had, and the actions.
type Contents<S, A> = (String, S, u64, Status, Option<[u32; 4]>, A);

/// Why a replay cannot be read, or made.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// Some of the line is missing.
    #[error("{}", say!(play_fault_cut_short))]
    CutShort,
    /// It does not match its checksum, or holds no game.
    #[error("{}", say!(play_fault_altered))]
    Altered,
    /// Its moves are not those of a real game.
    #[error("{}", say!(play_fault_unplayable))]
    Unplayable,
    /// It is past a limit.
    #[error("{}", say!(play_fault_too_large))]
    TooLarge,
    /// Its version, or its game, is not known yet.
    #[error("{}", say!(play_fault_newer))]
    Newer,
    /// The text holds more than one.
    #[error("{}", say!(play_fault_several))]
    Several,
}

/// What is said, by itself, of a replay that cannot have a [`Replay::line`].
pub fn too_large() -> String {
    say!(play_replay_too_large)
}

/// And of one that fails its [`Proof`].
pub fn unplayable() -> String {
    say!(play_replay_unplayable)
}

/// A line that has been unpacked, and has yet to be checked by its game's rules.
pub struct Unchecked {
    /// The [`Game::NAME`] that it gives.
    pub game: String,
    json: Vec<u8>,
}

impl Unchecked {
    /// Finds the line in `message`.
    pub fn read(message: &str) -> Result<Self, Fault> {
        let json = line::unpack(message)?;
        let (game, ..) = parse::<IgnoredAny, IgnoredAny>(&json)?;
        Ok(Self { game, json })
    }

    /// What it says that it is, as a game of `G`. That is believed only after a [`Proof`].
    pub fn claim<G: Game>(&self) -> Result<Replay<G>, Fault> {
        let (_, setup, seed, status, counts, actions) = parse::<G::Setup, Vec<G::Action>>(&self.json)?;
        check_size(&setup, actions.len())?;
        if !setup.is_sound() {
            return Err(Fault::Altered);
        }
        let score = Score { status, length: actions.len() as u32, unit: Unit::Turns, help: Help::from_counts(counts) };
        Ok(Replay { setup, score, seed, actions })
    }
}

fn parse<S: DeserializeOwned, A: DeserializeOwned>(json: &[u8]) -> Result<Contents<S, A>, Fault> {
    serde_json::from_slice(json).map_err(|_| Fault::Altered)
}

fn check_size(setup: &impl Setup, turns: usize) -> Result<(), Fault> {
    let bytes = setup.file().len();
    let fits = turns <= MOST_TURNS && bytes as u64 <= MAX_BYTES && turns.saturating_mul(bytes) <= MOST_WORK;
    if fits { Ok(()) } else { Err(Fault::TooLarge) }
}

/// One attempt, from its first turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay<G: Game> {
    /// What it was started with.
    pub setup: G::Setup,
    /// How it went.
    pub score: Score,
    /// The first attempt with this seed has the rolls that it had.
    seed: u64,
    actions: Vec<G::Action>,
}

impl<G: Game> Replay<G> {
    /// The attempt that `play` is in, without whatever was undone.
    pub fn of(play: &Playthrough<G>) -> Self {
        let seed = seed_of_attempt(play.seed, play.simulation.now.attempt);
        Self { setup: play.setup.clone(), score: Score::of(play), seed, actions: play.actions().cloned().collect() }
    }

    /// Its line, unless that would be refused as too large.
    pub fn line(&self) -> Result<String, Fault> {
        check_size(&self.setup, self.actions.len())?;
        let Score { status, help, .. } = self.score;
        let contents: Contents<_, _> = (G::NAME.into(), &self.setup, self.seed, status, help.counts(), &self.actions);
        let json = serde_json::to_vec(&contents).expect("setups and actions are plain data");
        Some(line::pack(&json)).filter(|line| (line.len() as u64) < MAX_BYTES).ok_or(Fault::TooLarge)
    }

    /// A new game with the same setup and the same rolls.
    pub fn rematch(&self) -> Playthrough<G> {
        Playthrough::new(self.setup.clone(), self.seed)
    }

    /// How many turns it has.
    pub fn turns(&self) -> usize {
        self.actions.len()
    }

    /// Plays it from the start, and shows `visit` the game after each turn, until that fails.
    pub fn retell<E>(&self, mut visit: impl FnMut(&Playthrough<G>, &Outcome<G>) -> Result<(), E>) -> Result<(), E> {
        let mut play = self.rematch();
        self.actions.iter().try_for_each(|action| {
            let outcome = play.insist_on(action.clone());
            visit(&play, &outcome)
        })
    }
}
