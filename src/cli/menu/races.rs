//! The Race's ranks in the terminal.

use super::{
    choose::{Choice, Exit, Menu},
    goes_on, terms,
};
use crate::{
    cli::table::Table,
    platform::fresh_seed,
    playthrough::Source,
    race::{course::Course, rank::Rank, records::Records, rules::Race, view::under_way},
    session::Begin,
};

/// Offers the ranks that are open until the player goes back.
pub(super) fn choose_rank(table: &mut Table) -> Result<(), Exit> {
    loop {
        let highest = table.save.get::<Records>().highest_open();
        let choice = |rank: Rank| {
            let tally = table.save.get::<Records>().at(rank);
            let waiting = if under_way(table.save.games(), rank).is_some() { " One is under way." } else { "" };
            Choice::new(rank.name(), format!("{} {} won, {} lost.{waiting}", rank.twist(), tally.won, tally.lost), rank)
        };
        let choices: Vec<_> = Rank::all().filter(|&rank| rank <= highest).map(choice).collect();
        let heading = "The Race. A win at one rank opens the next.".to_owned();
        let menu = Menu { heading, suggested: choices.len().checked_sub(1), choices };
        let Some(rank) = menu.choose(table.terminal)? else { return Ok(()) };
        let setup = match table.seed {
            Some(seed) => Course::new(seed, rank),
            None => under_way(table.save.games(), rank).cloned().unwrap_or_else(|| Course::new(fresh_seed(), rank)),
        };
        goes_on(table.begin(Begin::<Race> { setup, source: Source::Race }, terms(String::new(), false))?)?;
    }
}
