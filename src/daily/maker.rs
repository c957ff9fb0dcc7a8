//! Makes generated boards in the background, so that the next is ready before it is asked for.

use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    frame::Frame,
    meadow::{file::WorldFile, rules::Meadow, solve::generate::generate},
    platform::{Job, Request, Waker},
    playthrough::{Difficulty, Source},
    session::Begin,
    ui::{Screen, Toast},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardMaker>()
        .add_systems(Update, (give_up.run_if(state_changed::<Screen>), deliver).chain().in_set(Frame::Receive));
}

/// Which board to make.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// How hard it is.
    pub difficulty: Difficulty,
    /// Which board of that difficulty.
    pub seed: u64,
}

impl Request for Pattern {
    type Answer = Option<WorldFile>;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Option<WorldFile> {
        WorldFile::parse(&generate(self.difficulty, self.seed, cancel)?.to_string()).ok()
    }
}

/// Works on one board at a time.
#[derive(Resource, Default)]
pub struct BoardMaker {
    pattern: Option<Pattern>,
    job: Option<Job<Pattern>>,
    board: Option<WorldFile>,
    /// Who wants the board played as soon as it is made.
    wanted: Option<Source>,
}

impl BoardMaker {
    /// Starts on a board, and gives up any other.
    pub fn prepare(&mut self, waker: &Waker, pattern: Pattern) {
        if self.pattern != Some(pattern) {
            *self = Self { pattern: Some(pattern), job: Some(Job::start(waker, pattern)), ..default() };
        }
    }

    /// Plays a board as soon as it is made.
    pub fn play(&mut self, commands: &mut Commands, waker: &Waker, pattern: Pattern, source: Source) {
        self.prepare(waker, pattern);
        self.wanted = Some(source);
        if self.board.is_none() {
            commands.trigger(Toast("Making a board, and proving it fair…".to_owned()));
        }
    }

    /// Whether a board is being made.
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the player is waiting to play the board.
    pub fn is_awaited(&self) -> bool {
        self.wanted.is_some()
    }

    /// Whether the board that was last asked for has been made.
    pub fn is_ready(&self) -> bool {
        self.board.is_some()
    }
}

/// A player who has gone elsewhere is no longer waiting for the board, and may have no use for it at all.
fn give_up(mut maker: ResMut<BoardMaker>, screen: Res<State<Screen>>, source: Option<Res<Source>>) {
    maker.wanted = None;
    let may_play_it = matches!(**screen, Screen::Daily | Screen::Endless)
        || matches!(source.as_deref(), Some(Source::Endless { .. }));
    if maker.is_working() && !may_play_it {
        *maker = BoardMaker::default();
    }
}

fn deliver(mut commands: Commands, mut maker: ResMut<BoardMaker>) {
    if let Some(board) = maker.job.as_ref().and_then(Job::take) {
        (maker.job, maker.board) = (None, board);
    }
    if let Some(setup) = maker.board.clone()
        && let Some(source) = maker.wanted.take()
    {
        commands.trigger(Begin::<Meadow> { setup, source });
    }
}
