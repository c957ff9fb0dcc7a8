//! Seeds, history, undo and the words for them, written once for every game.

pub mod as_text;
mod dice;
mod difficulty;
mod game;
mod help;
mod record;
pub mod replay;
mod score;
mod simulation;
mod source;
pub mod words;

pub use dice::{Dice, fingerprint, id_of};
pub use difficulty::{Difficulty, Level};
pub use game::{Data, Game, Setup, Status, Turn, Unit};
pub use help::Help;
use help::{Ledger, Passage};
pub use record::Record;
pub use replay::Replay;
pub use score::Score;
use serde::{Deserialize, Serialize};
pub use simulation::Nested;
use simulation::{Simulation, Snapshot};
pub use source::{Source, StarKey};

/// Undo replays fewer steps than this, however long the game is.
const SNAPSHOT_EVERY: usize = 64;

/// One game being played, with all of its history.
pub struct Playthrough<G: Game> {
    setup: G::Setup,
    seed: u64,
    simulation: Simulation<G>,
    steps: Vec<Step<G::Action>>,
    /// How many of `steps` are in force. The rest can be redone.
    cursor: usize,
    /// The state after 0, 64, 128… steps.
    snapshots: Vec<Snapshot<G>>,
    just_refused: Option<G::Action>,
    help: Ledger,
    is_sealed: bool,
}

/// What a player can ask of a playthrough.
#[derive(Clone, Debug, PartialEq)]
pub enum Command<A> {
    /// Take a turn.
    Act(A),
    /// Take back the last turn or restart. The rolls stay as they were.
    Undo,
    /// Do again what was undone.
    Redo,
    /// Start over with new rolls.
    Restart,
}

/// What came of a [`Command`].
#[derive(Clone, Debug)]
pub enum Outcome<G: Game> {
    /// A turn was taken or redone, and these things happened, in order.
    Played(Vec<G::Happening>),
    /// The last step was taken back.
    Undone,
    /// A new attempt began.
    Restarted,
    /// The rules refused the action, and nothing changed.
    Refused(G::Refusal),
    /// The command made no sense just now, and nothing changed.
    Declined(Declined),
}

/// Why a command never reached the rules.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Declined {
    /// The game has ended.
    #[error("{}", say!(play_over))]
    Over,
    /// History is at its start.
    #[error("{}", say!(play_nothing_to_undo))]
    NothingToUndo,
    /// History is at its end.
    #[error("{}", say!(play_nothing_to_redo))]
    NothingToRedo,
    /// The game is not [`Game::UNDOABLE`].
    #[error("{}", say!(play_no_undo))]
    NoUndo,
    /// The game is not [`Game::RESTARTABLE`].
    #[error("{}", say!(play_no_restart))]
    NoRestart,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step<A> {
    Restart,
    #[serde(untagged)]
    Act(A),
}

impl<G: Game> Playthrough<G> {
    /// A game at its opening position.
    pub fn new(setup: G::Setup, seed: u64) -> Self {
        let simulation = Simulation::new(&setup, seed);
        let snapshots = vec![simulation.now.clone()];
        let help = Ledger::default();
        Self {
            setup,
            seed,
            simulation,
            steps: Vec::new(),
            cursor: 0,
            snapshots,
            just_refused: None,
            help,
            is_sealed: false,
        }
    }

    /// Carries out a command at once.
    pub fn apply(&mut self, command: Command<G::Action>) -> Outcome<G> {
        let (is_redo, was) = (command == Command::Redo, (self.status(), self.turn()));
        let attempt = self.cursor - self.turn() as usize..self.cursor;
        let outcome = self.carry_out(command);
        let is = (self.status(), self.turn());
        if was.0 != Status::Playing && outcome.changed_the_game() {
            // They have had their review, and must not count in another.
            self.help.helped.extend(attempt);
        }
        match outcome {
            Outcome::Undone => _ = self.help.helped.insert(self.cursor),
            Outcome::Restarted if !is_redo => self.help.helped.retain(|&place| place < self.cursor),
            // A hint gives a puzzle's idea away, so it helps every turn after it.
            Outcome::Played(_) if G::UNDOABLE && self.help().hints > 0 => _ = self.help.helped.insert(self.cursor - 1),
            _ => {}
        }
        match outcome {
            Outcome::Undone => self.help.undo(Passage::between(is, was)),
            Outcome::Played(_) | Outcome::Restarted if is_redo => self.help.redo(Passage::between(was, is)),
            Outcome::Played(_) | Outcome::Restarted => self.help.branch(Passage::between(was, is)),
            Outcome::Refused(_) | Outcome::Declined(_) => {}
        }
        outcome
    }

    /// Takes a turn that is known to have been meant, so that no warning stops it.
    fn insist_on(&mut self, action: G::Action) -> Outcome<G> {
        self.just_refused = Some(action.clone());
        self.apply(Command::Act(action))
    }

    /// Counts a request for a hint, unless the game is over.
    pub fn note_hint(&mut self) {
        if self.status() == Status::Playing {
            self.help.add_hints(1);
            self.help.helped.insert(self.cursor);
        }
    }

    /// Whether this attempt's turn with a number from 1 followed a hint, was taken again, or has been reviewed before.
    pub fn was_helped(&self, number: u32) -> bool {
        self.help.helped.contains(&(self.cursor - self.turn() as usize + number as usize - 1))
    }

    /// Counts at least this many hints, which were asked for in another game of the same file.
    pub fn inherit_hints(&mut self, hints: u32) {
        self.help.add_hints(hints.saturating_sub(self.help().hints));
    }

    /// The help that the player has had, in all attempts since the game began or was last won.
    pub fn help(&self) -> Help {
        self.help.total()
    }

    fn carry_out(&mut self, command: Command<G::Action>) -> Outcome<G> {
        let just_refused = self.just_refused.take();
        match command {
            Command::Act(_) if self.status() != Status::Playing => Outcome::Declined(Declined::Over),
            Command::Act(action) => {
                match self.simulation.play(action.clone(), just_refused.as_ref() == Some(&action)) {
                    Ok(happenings) => {
                        self.branch(Step::Act(action));
                        Outcome::Played(happenings)
                    }
                    Err(refusal) => {
                        self.just_refused = Some(action);
                        Outcome::Refused(refusal)
                    }
                }
            }
            Command::Restart if !G::RESTARTABLE => Outcome::Declined(Declined::NoRestart),
            Command::Restart => {
                self.simulation.restart();
                self.branch(Step::Restart);
                Outcome::Restarted
            }
            Command::Undo | Command::Redo if !G::UNDOABLE => Outcome::Declined(Declined::NoUndo),
            Command::Undo if self.cursor == 0 => Outcome::Declined(Declined::NothingToUndo),
            Command::Undo => {
                self.rewind(self.cursor - 1);
                Outcome::Undone
            }
            Command::Redo => self.redo(),
        }
    }

    /// What the game was started with.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// Where all of the game's chance comes from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Keeps its rolls from the player until it ends, since a game that counts must not be rehearsed.
    pub fn seal(&mut self) {
        self.is_sealed = true;
    }

    /// Whether its seed and its replay must not be shown yet.
    pub fn is_sealed(&self) -> bool {
        self.is_sealed && self.status() == Status::Playing
    }

    /// How things stand.
    pub fn position(&self) -> &G::Position {
        &self.simulation.now.position
    }

    /// The turns taken in this attempt.
    pub fn turn(&self) -> u32 {
        self.simulation.now.turn
    }

    /// The turns and restarts that are in force, in all attempts.
    pub fn steps_taken(&self) -> usize {
        self.cursor
    }

    /// Whether the game is over.
    pub fn status(&self) -> Status {
        G::status(self.position())
    }

    /// Whether this attempt has begun and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.turn() > 0 && self.status() == Status::Playing
    }

    /// The action that the last command was, if it was refused. Asking for it again insists on it.
    pub fn just_refused(&self) -> Option<&G::Action> {
        self.just_refused.as_ref()
    }

    /// The action that a redo would take, unless it would restart.
    pub fn action_to_redo(&self) -> Option<&G::Action> {
        if let Step::Act(action) = self.steps.get(self.cursor)? { Some(action) } else { None }
    }

    /// The actions of this attempt, in order.
    pub fn actions(&self) -> impl DoubleEndedIterator<Item = &G::Action> {
        self.steps[self.cursor - self.turn() as usize..self.cursor].iter().filter_map(|step| match step {
            Step::Act(action) => Some(action),
            Step::Restart => None,
        })
    }

    /// This attempt by itself, at its opening position, with every turn of it waiting to be redone.
    pub fn rerun(&self) -> Self {
        let mut rerun = Self::new(self.setup.clone(), self.seed);
        rerun.simulation.begin(self.simulation.now.attempt);
        rerun.snapshots = vec![rerun.simulation.now.clone()];
        rerun.steps = self.actions().cloned().map(Step::Act).collect();
        rerun
    }

    /// A [`rerun`](Self::rerun) that has taken this many turns. A first attempt starts from its nearest snapshot.
    pub fn rerun_to(&self, turn: usize) -> Self {
        let (mut rerun, turn) = (self.rerun(), turn.min(self.turn() as usize));
        if self.cursor != self.turn() as usize {
            (0..turn).for_each(|_| _ = rerun.redo());
            return rerun;
        }
        rerun.snapshots = self.snapshots[..=turn / SNAPSHOT_EVERY].to_vec();
        if turn < self.cursor {
            rerun.rewind(turn);
        } else {
            rerun.simulation.restore(self.simulation.now.clone());
            rerun.cursor = turn;
        }
        rerun
    }

    /// Takes the next turn of a [`rerun`](Self::rerun), even in a game with no undo, and says what happened.
    pub fn run_on(&mut self) -> Vec<G::Happening> {
        if let Outcome::Played(happenings) = self.redo() { happenings } else { Vec::new() }
    }

    /// Takes back the last turn of a [`rerun`](Self::rerun), even in a game with no undo.
    pub fn run_back(&mut self) {
        self.rewind(self.cursor.saturating_sub(1));
    }

    /// Makes `step`, which the simulation has just taken, the end of history.
    fn branch(&mut self, step: Step<G::Action>) {
        self.steps.truncate(self.cursor);
        self.snapshots.truncate(self.cursor / SNAPSHOT_EVERY + 1);
        self.steps.push(step);
        self.advance();
    }

    fn advance(&mut self) {
        self.cursor += 1;
        if self.cursor == self.snapshots.len() * SNAPSHOT_EVERY {
            self.snapshots.push(self.simulation.now.clone());
        }
    }

    fn redo(&mut self) -> Outcome<G> {
        let outcome = match self.steps.get(self.cursor).cloned() {
            None => return Outcome::Declined(Declined::NothingToRedo),
            Some(Step::Restart) => {
                self.simulation.restart();
                Outcome::Restarted
            }
            // History holds only what was carried out, so any warning has been overridden.
            Some(Step::Act(action)) => {
                self.simulation.play(action, true).map_or_else(Outcome::Refused, Outcome::Played)
            }
        };
        self.advance();
        outcome
    }

    fn rewind(&mut self, cursor: usize) {
        let snapshot = cursor / SNAPSHOT_EVERY;
        self.simulation.restore(self.snapshots[snapshot].clone());
        self.cursor = snapshot * SNAPSHOT_EVERY;
        while self.cursor < cursor {
            self.redo();
        }
    }
}
