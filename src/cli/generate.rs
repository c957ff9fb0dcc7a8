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
    prose::Language,
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = say!(cli_help_difficulty))]
    difficulty: Level,
    #[arg(long, value_name = "N", value_parser = super::usage::seed, help = say!(cli_help_generate_seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day, help = say!(cli_help_day))]
    #[arg(conflicts_with_all = ["difficulty", "seed"])]
    day: Option<Date>,
    #[arg(long, conflicts_with = "day", help = say!(cli_help_cave))]
    cave: bool,
}

fn day(text: &str) -> Result<Date, String> {
    text.parse().map_err(|_| say!(cli_bad_day))
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let chosen = || Pattern { level: args.difficulty, seed: args.seed.unwrap_or_else(fresh_seed) };
    let Pattern { level, seed } = args.day.map_or_else(chosen, pattern_of);
    if args.cave && level == Level::Expert {
        return Err(Failure::WrongCall(say!(cli_no_expert_cave)));
    }
    // A file is the same in every language.
    Language::English.speak();
    if args.cave {
        return Ok(write!(io::stdout(), "{}", cave::solve::generate::generate(level.difficulty(), seed))?);
    }
    let board = generate(level, seed, &AtomicBool::new(false));
    Ok(board.map_or(Ok(()), |board| write!(io::stdout(), "{board}"))?)
}
