//! What the window asks of the solver, as a background job. The solution stays with the worker.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{
    board::Direction,
    file::WorldFile,
    rules::Position,
    solve::{Basis, Odds, grade::target, idea::Idea, review::Judged, trap::Trap},
};
use crate::platform::Request;

/// A question about one board.
#[derive(Serialize, Deserialize)]
pub struct Inquiry {
    /// The board.
    pub board: WorldFile,
    /// What is asked.
    pub topic: Topic,
}

/// What an [`Inquiry`] asks.
#[derive(Serialize, Deserialize)]
pub enum Topic {
    /// Whether the board can be solved, and its odds if so.
    Board,
    /// How good some moves were.
    Judge {
        /// How many moves came before them.
        from: usize,
        /// In the order played.
        moves: Vec<PlayedMove>,
    },
    /// The rolls that punish a move.
    Trap {
        /// Where it was made.
        from: Position,
        /// The move.
        way: Direction,
        /// How many moves came before it.
        turn: u32,
    },
    /// The best move.
    Hint {
        /// From here.
        position: Position,
        /// After this many turns.
        turn: u32,
    },
    /// The idea behind it.
    Idea {
        /// From here.
        position: Position,
        /// After this many turns.
        turn: u32,
    },
}

/// A move, between the positions before and after it.
#[derive(Serialize, Deserialize)]
pub struct PlayedMove {
    /// Where it was made.
    pub before: Position,
    /// The move.
    pub way: Direction,
    /// Where the rolls left things.
    pub after: Position,
}

/// The answer to an [`Inquiry`].
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// The board has too many positions even to estimate.
    TooLarge,
    /// It is solved, or estimated.
    Solved {
        /// Which.
        basis: Basis,
        /// The chance before the first move.
        opening: f64,
        /// On a fair board, the turns allowed for the third star.
        target: Option<u32>,
    },
    /// The moves that were asked about.
    Judged {
        /// How many moves came before them.
        from: usize,
        /// In the order played.
        moves: Vec<Judged>,
    },
    /// The rolls that punish the move that was asked about.
    Trap(Trap),
    /// The hint that was asked for, if any move helps.
    Hint(Option<Hint>),
}

/// As much of a hint as was asked for.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// How to go about it, and where.
    Idea(Idea),
    /// The best move.
    Move(Direction),
}

impl Request for Inquiry {
    type Answer = Finding;
    /// The last board that was asked about, and its odds.
    type Cache = Option<(WorldFile, Odds)>;

    fn work(self, cache: &mut Self::Cache, cancel: &AtomicBool) -> Finding {
        let Self { board, topic } = self;
        cache.take_if(|(cached, _)| *cached != board);
        let (_, odds) = cache.get_or_insert_with(|| (board.clone(), Odds::new(&board, cancel)));
        match topic {
            Topic::Board if odds.basis() == Basis::Risks => Finding::TooLarge,
            Topic::Board => Finding::Solved {
                basis: odds.basis(),
                opening: odds.chance(&board, &Position::opening(&board)),
                target: odds.solution().and_then(|solution| target(&board, solution, cancel)),
            },
            Topic::Trap { from, way, turn } => Finding::Trap(Trap::after(&board, odds, from, way, turn, cancel)),
            Topic::Judge { from, moves } => {
                let moves = (from as u32..).zip(&moves).take_while(|_| !cancel.load(Ordering::Relaxed));
                let judge = |(turn, played): (_, &PlayedMove)| {
                    Judged::new(&board, odds, turn, &played.before, played.way, &played.after)
                };
                Finding::Judged { from, moves: moves.map(judge).collect() }
            }
            Topic::Hint { position, turn } => Finding::Hint(odds.hint(&board, &position, turn).map(Hint::Move)),
            Topic::Idea { position, turn } => {
                Finding::Hint(Idea::of(&board, odds, &position, turn, cancel).map(Hint::Idea))
            }
        }
    }
}
