//! The game that is being played.

use std::ops::Deref;

use bevy::prelude::*;

use crate::{
    coach::{Coached, Review},
    platform::files::LogFile,
    playthrough::{Command, Outcome, Playthrough, words},
    ui::Screen,
};

/// A game that has a screen.
pub trait ScreenGame: Coached {
    /// Where it is played.
    const SCREEN: Screen;
    /// Where leaving it goes, unless its source has a screen of its own.
    const HOME_SCREEN: Screen;
    /// Whether its cards lie under the game, and not beside it.
    const HAS_CARDS_BELOW: bool = false;
    /// Whether its result leads to a review.
    const HAS_REVIEW: bool = true;
    /// A graph has room for at least the first number of turns, and shows at most the second.
    const PLOTTED: (usize, usize) = (1, 200);

    /// What this game of it is called.
    fn title(setup: &Self::Setup) -> String;
    /// The height of a review's graph after this many of its `turns`, from 0 to 1.
    fn plotted(review: &Review<Self>, turns: usize) -> f64 {
        review.chance_after(turns)
    }
    /// What is written on that graph, if anything.
    fn graph_note(_review: &Review<Self>) -> Option<String> {
        None
    }
    /// Whether the present position is on show, so that a hint could be seen.
    fn is_ready_for_a_hint(_world: &World) -> bool {
        true
    }
}

/// The game being played. It exists, beside its [`Source`] and its caption, while its screen is showing.
#[derive(Resource)]
pub struct Session<G: ScreenGame> {
    play: Playthrough<G>,
    happenings: Vec<G::Happening>,
    /// The places in history, by [`Playthrough::steps_taken`], that undo and redo do not stop at.
    seams: Vec<usize>,
}

impl<G: ScreenGame> Session<G> {
    pub(super) fn new(play: Playthrough<G>) -> Self {
        Self { play, happenings: Vec::new(), seams: Vec::new() }
    }

    /// What led to the present position. It is empty if that was an undo, a restart or the opening.
    pub fn happenings(&self) -> &[G::Happening] {
        &self.happenings
    }

    /// Takes the next turn of a rerun.
    pub(super) fn run_on(&mut self) {
        self.happenings = self.play.run_on();
    }

    /// Takes that turn back.
    pub(super) fn run_back(&mut self) {
        self.play.run_back();
        self.happenings.clear();
    }

    pub(super) fn note_hint(&mut self) {
        self.play.note_hint();
    }

    /// Makes one step, for undo and redo, of all that has been done since `steps_taken` was this.
    pub(super) fn join_steps_since(&mut self, steps_taken: usize) {
        self.seams.extend(steps_taken + 1..self.steps_taken());
    }

    pub(super) fn apply(&mut self, command: Command<G::Action>) -> Outcome<G> {
        let before = self.steps_taken();
        let outcome = self.play.apply(command.clone());
        match command {
            _ if !outcome.changed_the_game() => {}
            Command::Undo | Command::Redo if self.seams.contains(&self.steps_taken()) => return self.apply(command),
            Command::Undo | Command::Redo => {}
            Command::Act(_) | Command::Restart => self.seams.retain(|&seam| seam < before),
        }
        match &outcome {
            Outcome::Played(happenings) => self.happenings.clone_from(happenings),
            Outcome::Undone | Outcome::Restarted => self.happenings.clear(),
            Outcome::Refused(_) | Outcome::Declined(_) => {}
        }
        outcome
    }
}

impl<G: ScreenGame> Deref for Session<G> {
    type Target = Playthrough<G>;

    fn deref(&self) -> &Playthrough<G> {
        &self.play
    }
}

/// A run condition: a game of `G` is on show, and has begun or changed since this was last asked.
pub fn moved<G: ScreenGame>(session: Option<Res<Session<G>>>) -> bool {
    session.is_some_and(|session| session.is_changed())
}

/// The file from `--log`: the lines of `text --json`, written as the window plays.
#[derive(Resource)]
pub struct Log(pub LogFile);

impl Log {
    pub(super) fn write<G: Coached>(&mut self, play: &Playthrough<G>, message: &str) {
        if let Err(error) = self.0.write_line(&words::json_line(play, message, ())) {
            warn_once!("cannot write the log: {error}");
        }
    }
}
