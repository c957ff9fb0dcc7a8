//! Makes generated boards in the background, so that each is ready before it is asked for.

use std::{collections::VecDeque, sync::atomic::AtomicBool};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    frame::Frame,
    meadow::{file::WorldFile, rules::Meadow, solve::generate::generate},
    platform::{Job, Request, Waker},
    playthrough::{Level, Source},
    session::Begin,
    ui::{Screen, Toast},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardMaker>()
        .add_systems(Update, (forget_plans.run_if(state_changed::<Screen>), deliver).chain().in_set(Frame::Receive))
        .add_systems(Update, assign_work.after(Frame::React));
}

/// This many finished boards are kept.
const SHELF_ROOM: usize = 16;

/// Which board to make.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// How hard it is.
    pub level: Level,
    /// Which board of that level.
    pub seed: u64,
}

impl Pattern {
    /// Its source, as a board of Endless.
    pub fn endless(self) -> Source {
        Source::Endless { difficulty: self.level, seed: self.seed }
    }

    /// Makes the board, unless that is cancelled.
    pub fn make(self, cancel: &AtomicBool) -> Option<WorldFile> {
        WorldFile::parse(&generate(self.level, self.seed, cancel)?.to_string()).ok()
    }
}

impl Request for Pattern {
    type Answer = Option<WorldFile>;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Option<WorldFile> {
        self.make(cancel)
    }
}

/// Works on one board at a time: the one that the player is waiting for, or else the one that the screen expects.
#[derive(Resource, Default)]
pub struct BoardMaker {
    /// The board to play as soon as it is made, and for whom.
    awaited: Option<(Pattern, Source)>,
    expected: Option<Pattern>,
    making: Option<(Pattern, Job<Pattern>)>,
    /// The newest first.
    shelf: VecDeque<(Pattern, WorldFile)>,
}

impl BoardMaker {
    /// Says which board the player is likely to ask for, if any. It holds until the screen changes.
    pub fn expect(&mut self, pattern: Option<Pattern>) {
        self.expected = pattern;
    }

    /// Plays a board as soon as it is made.
    pub fn play(&mut self, commands: &mut Commands, pattern: Pattern, source: Source) {
        self.awaited = Some((pattern, source));
        if !self.has(pattern) {
            commands.trigger(Toast(say!(daily_making_board)));
        }
    }

    /// Stops waiting for any board but the expected one, since the player has chosen again.
    pub fn await_no_other(&mut self) {
        self.awaited.take_if(|(pattern, _)| Some(*pattern) != self.expected);
    }

    /// Whether a board is being made.
    pub fn is_working(&self) -> bool {
        self.making.is_some()
    }

    /// Whether the expected board has been made.
    pub fn is_ready(&self) -> bool {
        self.expected.is_some_and(|pattern| self.has(pattern))
    }

    /// Whether a board can be played with no wait.
    pub fn has(&self, pattern: Pattern) -> bool {
        self.board(pattern).is_some()
    }

    fn board(&self, pattern: Pattern) -> Option<&WorldFile> {
        self.shelf.iter().find(|(made, _)| *made == pattern).map(|(_, board)| board)
    }
}

/// A player who has gone elsewhere is no longer waiting for the board, and may have no use for it at all.
fn forget_plans(mut maker: ResMut<BoardMaker>) {
    (maker.awaited, maker.expected) = (None, None);
}

fn deliver(mut commands: Commands, mut maker: ResMut<BoardMaker>) {
    if let Some((pattern, job)) = &maker.making
        && let Some(Some(board)) = job.take()
    {
        let made = (*pattern, board);
        maker.shelf.push_front(made);
        maker.shelf.truncate(SHELF_ROOM);
        maker.making = None;
    }
    if let Some((pattern, source)) = &maker.awaited
        && let Some(board) = maker.board(*pattern)
    {
        commands.trigger(Begin::<Meadow> { setup: board.clone(), source: source.clone() });
        maker.awaited = None;
    }
}

/// Starts on the board that is most needed, and gives up any other.
fn assign_work(mut maker: ResMut<BoardMaker>, waker: Res<Waker>) {
    let awaited = maker.awaited.as_ref().map(|(pattern, _)| *pattern);
    let needed = awaited.or(maker.expected).filter(|&pattern| !maker.has(pattern));
    if needed != maker.making.as_ref().map(|(pattern, _)| *pattern) {
        maker.making = needed.map(|pattern| (pattern, Job::start(&waker, pattern)));
    }
}
