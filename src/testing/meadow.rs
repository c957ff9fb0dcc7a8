//! The rules and solvers of Fly Away Home, for tests and benchmarks.

pub use crate::meadow::{
    board::{Board, Direction, Species, Square, Tile},
    file::WorldFile,
    rules::{
        Fate, Flight, Gear, Happening, Kit, Meadow, Move, Position, Predator,
        account::{self, Account, Mover},
    },
    solve::{
        Basis, Estimate, Odds, Outlook, Reach, Risk, Routes, Solution, Stakes, TimedSolution, Wager,
        bots::Bot,
        foresight::{Foreseen, Step, foresee},
        generate::{every_predator_can_move, generate, harden},
        grade::{Grade, SLOWEST_PACE, target},
        idea::{Idea, Place},
        trap::Trap,
        unfair::why_not_fair,
    },
    text::draw,
};
