//! Makes the pool and proves it. `scripts/race-pool` runs this, and a race never does.

mod gambles;
mod trial;

use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use self::trial::Trial;
use super::{
    Shelf,
    entry::{Entry, Prospect, Style},
};
use crate::{
    meadow::{
        board::Board,
        rules::{Gear, Kit},
        solve::{Outlook, Solution, Stakes, bots::Bot, generate::generate},
    },
    playthrough::Level,
    race::gear::FIREFLY_TURNS,
};

/// A puzzle whose par is more than this is too long for a day.
const LONGEST_PAR: u32 = 18;
/// The bots' rates come from this many games.
const GAMES: u32 = 400;
/// A style is listed if it adds this much to the chance of home, or takes it from that of being eaten.
const LEAST_GAIN: f64 = 0.005;
/// On a usual gamble the hoop beats the next best piece by no more than this.
const MOST_HOOP_LEAD: f64 = 0.1005;
/// What brings a board earlier on its shelf: a gamble's temptation, and each turn of a puzzle's daylight up to a point.
const TEMPTATION_WEIGHT: f64 = 0.7;
const LENGTH_WEIGHT: f64 = 0.1;
const LONG_ENOUGH: u32 = 13;
/// The stakes of [`Style::Wary`],
const WARY: Stakes = Stakes { home: 1.0, dusk: 0.8, eaten: 0.0 };
/// and those of [`Style::With`].
const USUAL: Stakes = Stakes { home: 1.0, dusk: 0.4, eaten: 0.0 };

/// The first `count` boards that seeds from 0 give for a shelf, from the easiest.
pub fn stock(shelf: Shelf, count: usize) -> Vec<Entry> {
    const BATCH: u64 = 64;
    let entry = |seed| prove(&candidate(shelf, seed)?, shelf);
    let batch =
        |number: u64| -> Vec<_> { (number * BATCH..(number + 1) * BATCH).into_par_iter().filter_map(entry).collect() };
    in_order((0..).flat_map(batch).take(count).collect(), shelf)
}

/// The easiest first, by how often best play and the thinking bot get home.
///
/// Tempting gambles and longer puzzles also come earlier, since those near Mosca's end are played most.
fn in_order(entries: Vec<Entry>, shelf: Shelf) -> Vec<Entry> {
    let merit = |entry: &Entry| {
        let trial = Trial::bare(&entry.board, entry.daylight)?;
        let interest = match shelf {
            Shelf::Gambles => trial.temptation(GAMES) * TEMPTATION_WEIGHT,
            Shelf::Puzzles => f64::from(entry.daylight.min(LONG_ENOUGH)) * LENGTH_WEIGHT,
            _ => 0.0,
        };
        Some(trial.outlook()?.home + trial.rate(Bot::Thinking, GAMES)? + interest)
    };
    let mut graded: Vec<_> = entries.into_par_iter().map(|entry| (merit(&entry).unwrap_or(0.0), entry)).collect();
    graded.sort_by(|one, other| other.0.total_cmp(&one.0).then_with(|| one.1.board.grid().cmp(&other.1.board.grid())));
    graded.into_iter().map(|(_, entry)| entry).collect()
}

fn candidate(shelf: Shelf, seed: u64) -> Option<Board> {
    if !shelf.is_fair() {
        return gambles::candidate(shelf, seed);
    }
    // Far from the seeds that anybody types into Endless.
    generate(if shelf.is_strange() { Level::Expert } else { Level::Hard }, (1 << 40) + seed, &AtomicBool::new(false))
}

/// A board's entry, if it is fit for the shelf.
pub fn prove(board: &Board, shelf: Shelf) -> Option<Entry> {
    let par = if shelf.is_fair() { Solution::of(board)?.par().filter(|&par| par <= LONGEST_PAR)? } else { 0 };
    let bare = Trial::bare(board, par)?;
    let Outlook { home, eaten } = bare.outlook()?;
    let mut prospects = vec![(Style::Bold, Prospect { home, eaten, spent: 0.0 })];
    let is_fit = if shelf.is_fair() { home == 1.0 } else { gambles::is_fit(&bare, shelf, GAMES) };
    if is_fit && !shelf.is_fair() {
        let wary = bare.played_for(WARY)?;
        prospects.extend((wary.eaten < eaten - LEAST_GAIN).then_some((Style::Wary, wary)));
        for gear in Gear::ALL.into_iter().filter(|&gear| gear != Gear::Thimble) {
            let daylight = bare.daylight + if gear == Gear::Firefly { FIREFLY_TURNS } else { 0 };
            let geared = Trial::new(board, Kit::of([gear]), daylight)?.played_for(USUAL)?;
            prospects.extend((geared.home > home + LEAST_GAIN).then_some((Style::With(gear), geared)));
        }
    }
    let best = |is_hoop: bool| {
        let styles = prospects.iter().filter(|(style, _)| (*style == Style::With(Gear::Hoop)) == is_hoop);
        styles.map(|(_, prospect)| prospect.home).fold(0.0, f64::max)
    };
    let is_fit = is_fit && (shelf != Shelf::Gambles || best(true) <= best(false) + MOST_HOOP_LEAD);
    is_fit.then(|| Entry { board: board.clone(), daylight: bare.daylight, prospects })
}
