//! Fits how far hints outplay their pilot, and writes that to `src/space/solve/edge.rs`. `scripts/space-edge` runs it.
//!
//! Hints play Expeditions in drawn systems. The edge is that with which the chances shown add up to the games won.

use mosca::testing::{Command, Playthrough, Status, space::*};
use rayon::prelude::*;

/// The seeds of the systems. The survey that checks the fit has none of these.
const SYSTEMS: std::ops::Range<u64> = 1000..1150;
const GAMES: u32 = 10;
const FILE: &str = "src/space/solve/edge.rs";

fn main() -> std::io::Result<()> {
    let trials: Vec<_> = SYSTEMS.into_par_iter().map(play).collect();
    let won: u32 = trials.iter().map(|(.., won)| won).sum();
    let shown =
        |edge| trials.iter().map(|(opening, share, _)| opening.lifted(*share, edge) * f64::from(GAMES)).sum::<f64>();
    let miss = |edge: &f64| (shown(*edge) - f64::from(won)).abs();
    let edge =
        (0..200).map(|hundredths| f64::from(hundredths) / 100.0).min_by(|one, other| miss(one).total_cmp(&miss(other)));
    let edge = edge.unwrap_or_default();
    println!(
        "Hints won {won} of {}, and their pilots would win {:.0}. The edge is {edge}.",
        trials.len() as u32 * GAMES,
        shown(0.0)
    );

    let old = std::fs::read_to_string(FILE)?;
    let (lead, _) = old.rsplit_once('=').unwrap_or_default();
    std::fs::write(FILE, format!("{lead}= {edge:?};\n"))
}

/// A system's opening, the share of games that its pilot wins from there, and how many games hints win.
fn play(seed: u64) -> (Moment, f64, u32) {
    let expedition = Some([Temper::Gentle, Temper::Usual, Temper::Fierce][seed as usize % 3]);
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
