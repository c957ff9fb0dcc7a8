//! `mosca record`.

use super::{Failure, print_json, print_line, progress::waiting, table::Table, terminal::Terminal};
use crate::{
    coach::Report,
    journal::{self, Journal},
    platform::clock::today,
    session::Stars,
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, help = say!(cli_help_record_json))]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let mut table = Table::new(Terminal { json: args.json, brief: false }, None, None)?;
    waiting(|| table.enter_owed());
    let Report { message, fields } = report(&mut table);
    if args.json { print_json(&fields) } else { print_line(&message) }
}

/// The record, as the save has it.
pub(super) fn report(table: &mut Table) -> Report {
    let stars = table.save.get::<Stars>().clone();
    journal::report(&table.save.get::<Journal>(), &stars, today())
}
