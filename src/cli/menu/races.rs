//! The Race's ranks in the terminal.

use super::{
    choose::{Choice, Exit, Menu},
    goes_on, terms,
};
use crate::{
    cli::table::Table,
    race::{
        entering::{self, under_way},
        rank::Rank,
        records::Records,
    },
};

/// Offers the ranks that are open until the player goes back.
pub(super) fn choose_rank(table: &mut Table) -> Result<(), Exit> {
    loop {
        let (games, records) = (table.save.games(), table.save.get::<Records>());
        let choice = |rank: Rank| {
            let tally = records.at(rank);
            let waiting = if under_way(&games, rank).is_some() { " One is under way." } else { "" };
            Choice::new(rank.name(), format!("{} {} won, {} lost.{waiting}", rank.twist(), tally.won, tally.lost), rank)
        };
        let choices: Vec<_> = Rank::all().filter(|&rank| rank <= records.highest_open()).map(choice).collect();
        let heading = "The Race. A win at one rank opens the next.".to_owned();
        let menu = Menu { heading, suggested: choices.len().checked_sub(1), choices };
        let Some(rank) = menu.choose(table.terminal)? else { return Ok(()) };
        let race = entering::ranked(&table.save.games(), rank, table.seed);
        goes_on(table.begin(race, terms(String::new(), false))?)?;
    }
}
