//! Whether the Race is a good game: who wins how often, and whether its choices matter.

use std::collections::BTreeMap;

use mosca::testing::{
    Bot, Dice, Gear, Kit, Risk, Status,
    race::{Action, Adviser, Departure, Happening, Planner, Position, RivalAct, Standing},
};
use rayon::prelude::*;

use super::players::*;
use crate::support::sample;

fn runs(quick: usize, whole: usize) -> u64 {
    sample(quick, whole) as u64
}

fn is_whole() -> bool {
    sample(0, 1) == 1
}

fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|&item| test(item)).count() as f64 / items.len() as f64
}

fn win_rate(runs: u64, play_one: impl Fn(u64) -> Run + Send + Sync) -> f64 {
    (0..runs).into_par_iter().filter(|&seed| play_one(seed).status() == Status::Won).count() as f64 / runs as f64
}

#[test]
fn survey_race_players_without_hints() {
    let rate = |choose: &(dyn Fn(&Run, &mut Dice) -> Option<Action> + Sync)| {
        win_rate(runs(12, 500), |seed| {
            let mut dice = Dice::new(seed, 9);
            play(start(seed, 2), |run| choose(run, &mut dice))
        })
    };
    let random = rate(&at_random);
    let [careful, thinking] = [Bot::Careful, Bot::Thinking].map(|bot| rate(&|run, dice| by_bot(bot, run, dice)));
    println!("random commands win {random:.3}, the careful bot {careful:.3} and the thinking bot {thinking:.3}");
    assert!(random <= 0.01 && careful < thinking);
    assert!(!is_whole() || careful <= 0.3 && (0.4..=0.7).contains(&thinking));
}

/// What was seen in one race by hints.
#[derive(Default)]
struct Seen {
    is_won: bool,
    shown: f64,
    commands: u32,
    days: u32,
    caves_entered: u32,
    hearts_lost: u8,
    dusks: u32,
    cave_turns: u32,
    took_a_needless_risk: bool,
    ships_competed: bool,
    /// For each cave that she came to: its gear, and the piece that would help most.
    caves: BTreeMap<usize, (Vec<Gear>, Gear)>,
}

fn watch_hints(seed: u64, rank: u8) -> Seen {
    let mut run = start(seed, rank);
    let course = run.setup().clone();
    let (mut adviser, mut planner) = (Adviser::new(&course), Planner::new(&course));
    let mut seen = Seen { shown: adviser.appraise(run.position()).chance, ..Seen::default() };
    let (mut her_planets, planet_of) = (Vec::new(), |site: usize| course.sites[site].planet);
    while run.status() == Status::Playing {
        let (before, appraisal) = (run.position().clone(), adviser.appraise(run.position()));
        let (action, standing) = (appraisal.choices[0].action, before.standing);
        if let (Some(here), Action::Fly(chosen)) = (before.board(), action) {
            let is_any_safe = here
                .position
                .moves(&here.board)
                .into_iter()
                .any(|other| Risk::of(&here.board, &here.position, other).is_none());
            seen.took_a_needless_risk |= is_any_safe && !Risk::of(&here.board, &here.position, chosen).is_none();
        }
        let is_a_cave_here = |&site: &usize| planet_of(site) == standing.mosca.planet && !course.sites[site].is_board();
        for site in standing.open.iter().filter(is_a_cave_here).filter(|_| rank == 2) {
            seen.caves.entry(site).or_insert_with(|| {
                let gear = course.sites[site].gear();
                let valued = gear.iter().map(|&piece| (planner.leaving_cave(standing, site, Kit::of([piece])), piece));
                (gear.clone(), valued.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap().1)
            });
        }
        seen.cave_turns += u32::from(before.cave().is_some());
        let heading = appraisal.target.map(planet_of);
        let rivals_planet = course.rival_act(standing.rival.planet, standing.open).map(|act| match act {
            RivalAct::Search(site) => planet_of(site),
            RivalAct::Fly(planet) => planet,
        });
        for happening in act(&mut run, action) {
            match happening {
                Happening::Landed(site) => her_planets.push(planet_of(site)),
                Happening::Departed(Departure::Dusk) => seen.dusks += 1,
                Happening::Departed(Departure::Eaten) => seen.hearts_lost += 1,
                Happening::Departed(Departure::Left) => seen.caves_entered += 1,
                Happening::Departed(Departure::Home) => {
                    seen.ships_competed |= rivals_planet == Some(standing.mosca.planet)
                }
                Happening::RivalTook(site) => {
                    seen.ships_competed |= her_planets.contains(&planet_of(site)) || heading == Some(planet_of(site));
                }
                _ => {}
            }
        }
    }
    Seen { is_won: run.status() == Status::Won, commands: run.turn(), days: run.position().day, ..seen }
}

fn watch_many(runs: u64, rank: u8) -> Vec<Seen> {
    (0..runs).into_par_iter().map(|seed| watch_hints(seed, rank)).collect()
}

fn mean(seen: &[Seen], figure: impl Fn(&Seen) -> f64) -> f64 {
    seen.iter().map(figure).sum::<f64>() / seen.len() as f64
}

/// The same race as if it had no caves.
fn without_caves(run: &Run) -> Position {
    let standing =
        Standing { open: run.setup().boards(run.position().standing.open).collect(), ..run.position().standing };
    Position { standing, ..run.position().clone() }
}

#[test]
fn survey_race_hints() {
    let seen = watch_many(runs(6, 500), 2);
    let caveless = win_rate(runs(3, 500), |seed| {
        let run = start(seed, 2);
        let mut adviser = Adviser::new(run.setup());
        play(run, |run| Some(adviser.appraise(&without_caves(run)).choices[0].action))
    });
    let (won, risked, competed) = (
        share(&seen, |run| run.is_won),
        share(&seen, |run| run.took_a_needless_risk),
        share(&seen, |run| run.ships_competed),
    );
    let mut lengths: Vec<_> = seen.iter().filter(|run| run.is_won).map(|run| run.commands).collect();
    lengths.sort_unstable();
    let (median, shown) = (lengths[lengths.len() / 2], mean(&seen, |run| run.shown));
    println!(
        "hints win {won:.3} where {shown:.3} is shown, and {caveless:.3} with no cave; the median win takes {median} commands"
    );
    println!(
        "a fifth of wins take at most {} commands, and a fifth at least {}",
        lengths[lengths.len() / 5],
        lengths[lengths.len() * 4 / 5]
    );
    let figures: [fn(&Seen) -> u32; 5] =
        [|run| run.days, |run| run.caves_entered, |run| run.cave_turns, |run| run.dusks, |run| run.hearts_lost.into()];
    println!(
        "the mean days, caves, turns in caves, dusks and bites of a run: {:.2?}",
        figures.map(|figure| mean(&seen, |run| figure(run).into()))
    );
    println!("a needless risk is taken in {risked:.3}, and the ships compete in {competed:.3}");

    let caves: Vec<_> = seen.iter().flat_map(|run| run.caves.values()).collect();
    let best_shares = Gear::ALL.map(|gear| {
        let offering: Vec<_> = caves.iter().filter(|cave| cave.0.contains(&gear)).collect();
        (gear, share(&offering, |cave| cave.1 == gear))
    });
    println!("of the caves that offer it, each piece is the best in: {best_shares:.2?}");
    assert!(won >= 0.5 && risked > 0.0 && competed > 0.0);
    if is_whole() {
        assert!(
            won >= 0.8 && caveless <= won - 0.05 && risked >= 0.5 && competed > 0.5 && (80..=200).contains(&median)
        );
        assert!(best_shares.iter().all(|&(_, share)| share > 0.0 && share <= 0.5));
    }
}

#[test]
fn survey_race_ranks_get_harder() {
    let rates = [1, 2, 3, 4, 5, 6].map(|rank| {
        let seen = watch_many(runs(2, 200), rank);
        (share(&seen, |run| run.is_won), mean(&seen, |run| run.shown))
    });
    println!("at each rank hints win, and are shown: {rates:.3?}");
    assert!(rates[0].1 > rates[5].1);
    assert!(!is_whole() || rates.windows(2).all(|pair| pair[0].0 > pair[1].0) && rates[5].0 >= 0.5);
}

#[test]
fn the_best_move_can_depend_on_the_hearts_and_on_the_rivals_lead() {
    let changes: [fn(&mut Standing); 2] = [|standing| standing.hearts = 1, |standing| standing.rival.artifacts = 4];
    for change in changes {
        let depends = |seed| {
            let run = start(seed, 2);
            let (mut adviser, mut other, mut depends) = (Adviser::new(run.setup()), Adviser::new(run.setup()), false);
            play(run, |run| {
                let (best, mut changed) = (adviser.appraise(run.position()).choices[0], run.position().clone());
                change(&mut changed.standing);
                if changed.board().is_some() {
                    let choices = other.appraise(&changed).choices;
                    depends |= choices
                        .iter()
                        .any(|same| same.action == best.action && same.chance < choices[0].chance - 0.005);
                }
                (!depends).then_some(best.action)
            });
            depends
        };
        assert!((0..20).any(depends));
    }
}
