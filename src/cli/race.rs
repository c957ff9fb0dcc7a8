//! `mosca race`.

use std::path::PathBuf;

use super::{
    Failure,
    table::Table,
    terminal::{Terminal, Terms},
};
use crate::{
    platform::fresh_seed,
    playthrough::{Playthrough, Source},
    race::{
        course::Course,
        fleet::{Lineup, RivalKind, ShipKind},
        rank::Rank,
        rules::Race,
    },
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "N", value_parser = super::usage::seed, help = say!(cli_help_race_seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value = "2", value_parser = rank, help = say!(cli_help_rank))]
    rank: Rank,
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value_t, help = say!(cli_help_ship))]
    ship: ShipKind,
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value_t, help = say!(cli_help_rival))]
    rival: RivalKind,
    #[arg(long, value_name = "FILE", help = say!(cli_help_record_race))]
    record: Option<PathBuf>,
    #[command(flatten)]
    terminal: Terminal,
}

fn rank(text: &str) -> Result<Rank, String> {
    Rank::try_from(text.parse().unwrap_or(0))
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let play =
        Playthrough::<Race>::new(Course::new(seed, args.rank, Lineup { ship: args.ship, rival: args.rival }), seed);
    Table::new(args.terminal, args.seed, args.record.as_deref())?
        .sit(play, Source::PracticeRace, Terms::default())
        .map(drop)
}
