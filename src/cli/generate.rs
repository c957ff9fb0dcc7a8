//! `mosca generate`.

use std::{
    io::{self, Write},
    sync::atomic::AtomicBool,
};

use jiff::civil::Date;

use super::Failure;
use crate::{
    cave,
    daily::{Pattern, pattern_of},
    meadow::solve::generate::generate,
    platform::fresh_seed,
    playthrough::Level,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// How hard the board or cave is
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    difficulty: Level,
    /// Which one to make
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make the board of this day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["difficulty", "seed"])]
    day: Option<Date>,
    /// Make a cave for gRUe, which can be easy, medium or hard
    #[arg(long, conflicts_with = "day")]
    cave: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let chosen = || Pattern { level: args.difficulty, seed: args.seed.unwrap_or_else(fresh_seed) };
    let Pattern { level, seed } = args.day.map_or_else(chosen, pattern_of);
    if args.cave && level == Level::Expert {
        return Err(Failure::WrongCall("a cave is easy, medium or hard".to_owned()));
    }
    if args.cave {
        return Ok(write!(io::stdout(), "{}", cave::solve::generate::generate(level.difficulty(), seed))?);
    }
    let board = generate(level, seed, &AtomicBool::new(false));
    Ok(board.map_or(Ok(()), |board| write!(io::stdout(), "{board}"))?)
}
