//! `mosca generate`.

use std::{
    io::{self, Write},
    sync::atomic::AtomicBool,
};

use jiff::civil::Date;

use super::Failure;
use crate::{
    daily::{Pattern, pattern_of},
    meadow::solve::generate::generate,
    platform::clock::fresh_seed,
    playthrough::Level,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// How hard the board is
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    difficulty: Level,
    /// Which board to make
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make the board of this day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["difficulty", "seed"])]
    day: Option<Date>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let chosen = || Pattern { level: args.difficulty, seed: args.seed.unwrap_or_else(fresh_seed) };
    let Pattern { level, seed } = args.day.map_or_else(chosen, pattern_of);
    let board = generate(level, seed, &AtomicBool::new(false));
    Ok(board.map_or(Ok(()), |board| write!(io::stdout(), "{board}"))?)
}
