//! Makes generated boards in the background, so that the next is ready before it is asked for.

use crate::{
    kit::prelude::*,
    meadow::{file::WorldFile, rules::Meadow, solve::generate::generate},
    playthrough::Difficulty,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Forge>().add_systems(Update, deliver.in_set(Frame::Rules));
}

/// Which board to make.
pub(super) type Pattern = (Difficulty, u64);

/// Works on one board at a time.
#[derive(Resource, Default)]
pub(super) struct Forge {
    pattern: Option<Pattern>,
    job: Option<Job<Option<WorldFile>>>,
    board: Option<WorldFile>,
    /// How to present the board as soon as it is made.
    wanted: Option<Billing>,
}

impl Forge {
    /// Starts on a board, and gives up any other.
    pub fn prepare(&mut self, waker: &Waker, pattern: Pattern) {
        if self.pattern != Some(pattern) {
            let make = move |cancel: &_| WorldFile::parse(&generate(pattern.0, pattern.1, cancel)?.to_string()).ok();
            *self = Self { pattern: Some(pattern), job: Some(Job::start(waker, make)), ..default() };
        }
    }

    /// Plays a board as soon as it is made.
    pub fn play(&mut self, commands: &mut Commands, waker: &Waker, pattern: Pattern, billing: Billing) {
        self.prepare(waker, pattern);
        self.wanted = Some(billing);
        if self.board.is_none() {
            commands.trigger(Toast("Making a board, and proving it fair…".to_owned()));
        }
    }

    /// Whether the board that was last asked for has been made.
    pub fn is_ready(&self) -> bool {
        self.board.is_some()
    }
}

fn deliver(mut commands: Commands, mut forge: ResMut<Forge>, screen: Res<State<Screen>>) {
    if let Some(board) = forge.job.as_ref().and_then(Job::take) {
        (forge.job, forge.board) = (None, board);
    }
    // A player who has gone elsewhere no longer wants it.
    if screen.is_changed() {
        forge.wanted = None;
    }
    if let Some(setup) = forge.board.clone()
        && let Some(billing) = forge.wanted.take()
    {
        commands.trigger(Begin::<Meadow> { setup, billing });
    }
}
