//! How long a player of the Race waits, over whole runs by hints. `docs/performance.md` has the figures.

#[allow(dead_code, reason = "benchmarks use only some of what the tests share")]
#[path = "../tests/all/race/players.rs"]
mod players;

use std::{collections::BTreeMap, time::Instant};

use mosca::testing::{Coach, race::Adviser};
use rayon::prelude::*;

/// No tuning has used these seeds.
const SEEDS: std::ops::Range<u64> = 5000..5040;

/// The seconds that each kind of wait has taken.
#[derive(Default)]
struct Waits(BTreeMap<&'static str, Vec<f64>>);

impl Waits {
    fn time<T>(&mut self, name: &'static str, work: impl FnOnce() -> T) -> T {
        let (start, result) = (Instant::now(), work());
        self.0.entry(name).or_default().push(start.elapsed().as_secs_f64());
        result
    }
}

fn main() {
    let (mut waits, two) = (Waits::default(), rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap());
    for seed in SEEDS {
        let run = waits.time("starting a run", || players::start(seed, 2));
        let (mut adviser, mut scouted) = (Adviser::new(run.setup()), None);
        let run = players::play(run, |run| {
            let (course, standing) = (run.setup(), run.position().standing);
            if scouted.replace(standing.build()) != Some(standing.build()) {
                let chip =
                    |site: usize| course.sites[site].board()?.outlook(standing.terms(course, site), &false.into());
                // The window has two workers.
                let sites = Vec::from_iter(standing.open.iter()).into_iter().par_bridge();
                waits.time("every chip, for a new build", || two.install(|| sites.map(chip).collect::<Vec<_>>()));
            }
            Some(waits.time("a hint", || adviser.appraise(run.position())).choices[0].action)
        });
        waits.time("a whole review, from nothing", || Coach::default().review(&run));
    }
    for (name, mut seconds) in waits.0 {
        seconds.sort_by(f64::total_cmp);
        let [median, most, worst] = [50, 95, 100].map(|share| seconds[(seconds.len() - 1) * share / 100]);
        println!(
            "{name}: a median of {median:.3} s, 95% within {most:.3}, and {worst:.3} at worst, of {}",
            seconds.len()
        );
    }
}
