//! `mosca generate`.

use std::{
    io::{self, Write},
    sync::atomic::AtomicBool,
};

use super::Failure;
use crate::{meadow::solve::generate::generate, platform::clock::fresh_seed, playthrough::Difficulty};

#[derive(clap::Args)]
pub(super) struct Args {
    /// How hard the board is
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    difficulty: Difficulty,
    /// Which board to make
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let board = generate(args.difficulty, args.seed.unwrap_or_else(fresh_seed), &AtomicBool::new(false));
    Ok(board.map_or(Ok(()), |board| write!(io::stdout(), "{board}"))?)
}
