//! Which race a player enters: a new one, the one under way, or one for practice.

use jiff::civil::Date;

use super::{course::Course, fleet::Lineup, rank::Rank, records::Records, rules::Race};
use crate::{platform::fresh_seed, playthrough::Source, save::SavedGames, session::Begin};

/// The unfinished race of a rank. A new one cannot be begun beside it, so no loss is dodged by leaving.
pub fn under_way(saved: &SavedGames<Race>, rank: Rank) -> Option<&Course> {
    let unfinished = saved.iter().filter(|saved| saved.source == Source::Race && !saved.game.is_over());
    unfinished.map(|saved| &saved.game.setup).find(|course| course.rank == rank)
}

/// The race to run at a rank. One from a chosen `seed` is practice.
pub fn ranked(saved: &SavedGames<Race>, rank: Rank, lineup: Lineup, seed: Option<u64>) -> Begin<Race> {
    let counted = || {
        let setup = under_way(saved, rank).cloned().unwrap_or_else(|| Course::new(fresh_seed(), rank, lineup));
        Begin { setup, source: Source::Race }
    };
    seed.map_or_else(counted, |seed| practice(seed, rank, lineup))
}

/// The race of a day, which is practice once it is in the `records`. A chosen `seed` gives its own race, for practice,
/// since the day's must not be rehearsed.
pub fn of_day(day: Date, records: &Records, seed: Option<u64>) -> Begin<Race> {
    let source = if records.on(day).is_some() { Source::PracticeRace } else { Source::DailyRace { day } };
    seed.map_or(Begin { setup: Course::of_day(day), source }, |seed| practice(seed, Rank::USUAL, Lineup::default()))
}

fn practice(seed: u64, rank: Rank, lineup: Lineup) -> Begin<Race> {
    Begin { setup: Course::new(seed, rank, lineup), source: Source::PracticeRace }
}
