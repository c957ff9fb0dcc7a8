//! What the window asks of the solver, as a background job. The solution stays with the worker.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{
    board::Direction,
    file::WorldFile,
    rules::Position,
    solve::{Solution, grade::target, hint, review::Judged},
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
    /// The best move.
    Hint {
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
    /// The board has too many positions to solve.
    TooLarge,
    /// It is solved.
    Solved {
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
    /// The best move, if any helps.
    Hint(Option<Direction>),
}

impl Request for Inquiry {
    type Answer = Finding;
    /// The last board that was asked about, and its solution if it has one.
    type Cache = Option<(WorldFile, Option<Solution>)>;

    fn work(self, cache: &mut Self::Cache, cancel: &AtomicBool) -> Finding {
        let Self { board, topic } = self;
        cache.take_if(|(cached, _)| *cached != board);
        let (_, solution) = cache.get_or_insert_with(|| (board.clone(), Solution::new(&board, cancel)));
        let solution = solution.as_ref();
        match topic {
            Topic::Board => solution.map_or(Finding::TooLarge, |solution| Finding::Solved {
                opening: solution.opening_chance(),
                target: target(&board, solution, cancel),
            }),
            Topic::Judge { from, moves } => {
                let moves = moves.iter().take_while(|_| !cancel.load(Ordering::Relaxed));
                let judge =
                    |played: &PlayedMove| Judged::new(&board, solution, &played.before, played.way, &played.after);
                Finding::Judged { from, moves: moves.map(judge).collect() }
            }
            Topic::Hint { position, turn } => Finding::Hint(hint(&board, &position, turn, solution)),
        }
    }
}
