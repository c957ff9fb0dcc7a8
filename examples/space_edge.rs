//! Fits how far hints outplay their pilot, and writes that to `src/space/solve/edge.rs`. `scripts/space-edge` runs it.
//!
//! Hints play Expeditions in drawn systems. The edge is that with which the chances shown add up to the games won.

use mosca::testing::{Command, Playthrough, Status, space::*};
use rayon::prelude::*;

/// The seeds of the systems. The survey that checks the fit has none of these.
const SYSTEMS: std::ops::Range<u64> = 1000..1150;
const TEMPERS: [Temper; 3] = [Temper::Gentle, Temper::Usual, Temper::Fierce];
const GAMES: u32 = 10;
const FILE: &str = "src/space/solve/edge.rs";

fn main() -> std::io::Result<()> {
    let edges = TEMPERS.map(fit);
    let old = std::fs::read_to_string(FILE)?;
    let (lead, _) = old.rsplit_once('=').unwrap_or_default();
    std::fs::write(FILE, format!("{lead}= {edges:?};\n"))
}

/// The edge against an enemy of this temper, who has every third system.
fn fit(temper: Temper) -> f64 {
    let seeds = SYSTEMS.into_par_iter().filter(|&seed| TEMPERS[seed as usize % TEMPERS.len()] == temper);
    let trials: Vec<_> = seeds.map(|seed| play(seed, temper)).collect();
    let (games, won) = (trials.len() as u32 * GAMES, trials.iter().map(|(.., won)| won).sum::<u32>());
    let shown =
        |edge| trials.iter().map(|(opening, share, _)| opening.lifted(*share, edge)).sum::<f64>() * f64::from(GAMES);
    let miss = |edge: &f64| (shown(*edge) - f64::from(won)).abs();
    let edges = (0..200).map(|hundredths| f64::from(hundredths) / 100.0);
    let edge = edges.min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or_default();
    println!(
        "{temper:?}: hints won {won} of {games}, and their pilots would win {:.0}. The edge is {edge}.",
        shown(0.0)
    );
    edge
}

/// A system's opening, the share of games that its pilot wins from there, and how many games hints win.
fn play(seed: u64, temper: Temper) -> (Moment, f64, u32) {
    let expedition = Some(temper);
    let mission =
        Mission { system: draw_system(seed), player: Ship::hawking(), enemy: Some(Ship::fenrir()), expedition };
    let mut game = Playthrough::<Space>::new(mission, seed);
    let opening = Moment::opening(&game);
    let adviser = Adviser::new(&opening);
    let is_won = |_: &u32| {
        game.apply(Command::Restart);
        while let Some(errand) = adviser.hint(&Moment::of(&game)) {
            game.apply(Command::Act(errand.action(game.position().player.planet)));
        }
        game.status() == Status::Won
    };
    let won = (0..GAMES).filter(is_won).count() as u32;
    let share = adviser.hint(&opening).map_or(0.0, |errand| adviser.share_won(&opening, errand));
    (opening, share, won)
}
