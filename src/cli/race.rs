//! `mosca race`.

use std::cell::RefCell;

use super::{Failure, text::Terminal};
use crate::{
    platform::clock::fresh_seed,
    playthrough::{Outcome, Playthrough},
    race::{
        course::Course,
        rank::Rank,
        rules::{Departure, Happening, Race},
        solve::{Adviser, review::Review},
        text::advice::{hint, lesson},
    },
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Which race to run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard it is, from 1 to 6
    #[arg(long, value_name = "N", default_value = "2", value_parser = rank)]
    rank: Rank,
    /// Write a line of JSON at the start and after every command
    #[arg(long)]
    json: bool,
}

fn rank(text: &str) -> Result<Rank, String> {
    Rank::try_from(text.parse().unwrap_or(0))
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let course = Course::new(args.seed.unwrap_or_else(fresh_seed), args.rank);
    let adviser = RefCell::new(Adviser::new(&course));
    let advise =
        |play: &Playthrough<Race>| hint(&course, play.position(), &adviser.borrow_mut().appraise(play.position()));
    let debrief = |play: &Playthrough<Race>, outcome: Option<&Outcome<Race>>| match outcome {
        Some(Outcome::Played(happenings)) if happenings.iter().any(is_a_setback) => {
            lesson(&course, &Review::of_last_day(play, &mut adviser.borrow_mut()))
        }
        _ => String::new(),
    };
    let play = Playthrough::new(course.clone(), course.seed);
    Ok(Terminal { json: args.json }.play(play, advise, |_| None, debrief)?)
}

fn is_a_setback(happening: &Happening) -> bool {
    matches!(happening, Happening::Departed(Departure::Dusk | Departure::Spared | Departure::Eaten))
}
