//! The rules and solvers of Fly Away Home, for tests and benchmarks.

pub use crate::meadow::{
    board::{Board, Direction, Species, Square, Tile},
    file::WorldFile,
    rules::{Fate, Flight, Meadow, Position},
    solve::{
        Risk, Routes, Solution,
        bots::Bot,
        generate::{generate, harden},
        grade::{Grade, SLOWEST_PACE, target},
        hint, step,
    },
    text::draw,
};
