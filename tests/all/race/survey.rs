//! Whether the Race is a good game: who wins how often, and whether its choices matter.

use std::collections::{BTreeMap, HashSet};

use mosca::testing::{
    Charm, Dice, Status,
    race::{Lineup, OFFERED_GEAR, Reward, RivalKind, ShipKind},
};

use super::{players::*, watching::*};
use crate::support::sample;

fn runs(quick: usize) -> u64 {
    sample(quick, 300) as u64
}

fn is_whole() -> bool {
    sample(0, 1) == 1
}

/// Prints each finding, and says whether all hold.
fn tell(findings: Vec<(String, bool)>) -> bool {
    findings.iter().for_each(|(words, holds)| println!("{}{words}", if *holds { "" } else { "MISSED: " }));
    findings.iter().all(|finding| finding.1)
}

fn about_players(hints: f64) -> Vec<(String, bool)> {
    let rate = |habit| wins(&watch_many(habit, runs(2), 2, Lineup::default()));
    let is_won_at_random = |seed: &u64| {
        let mut dice = Dice::new(*seed, 9);
        play(start(*seed, 2), |run| at_random(run, &mut dice)).status() == Status::Won
    };
    let random = share(&Vec::from_iter(0..runs(12)), is_won_at_random);
    let bounds = [
        (Habit::NearestArtifact, 0.0..=hints - 0.15),
        (Habit::RandomRewards, 0.0..=hints - 0.1),
        (Habit::NoBuild, 0.0..=0.25),
        (Habit::ArtifactsLast, 0.0..=0.25),
        (Habit::ThinkingBot, 0.3..=0.6),
    ];
    let rates = bounds.into_iter().map(|(habit, bounds)| (habit, rate(habit), bounds));
    let findings = rates.map(|(habit, rate, bounds)| (format!("{habit:?} wins {rate:.3}"), bounds.contains(&rate)));
    findings.chain([(format!("random commands win {random:.3}"), random <= 0.01)]).collect()
}

fn about_builds(seen: &[Seen]) -> Vec<(String, bool)> {
    let (used, hundred) = (mean(seen, |run| run.gear_used.into()), &seen[..seen.len().min(100)]);
    let builds = hundred.iter().map(|run| run.build).collect::<HashSet<_>>().len();
    let items = OFFERED_GEAR.map(Reward::Gear).into_iter().chain(Charm::ALL.map(Reward::Charm));
    let shares: Vec<_> =
        items.map(|item| (item.id(), share(seen, |run| run.build.items().any(|own| own == item)))).collect();
    vec![
        (format!("gear is used {used:.1} times a run"), used >= 8.0),
        (format!("{} runs end with {builds} builds", hundred.len()), builds >= 70),
        (format!("each thing is in {shares:.2?}"), shares.iter().all(|(_, share)| (0.04..=0.4).contains(share))),
    ]
}

fn about_boards(seen: &[Seen]) -> Vec<(String, bool)> {
    let boards: Vec<_> = seen.iter().flat_map(|run| &run.boards).collect();
    let mut mixes = BTreeMap::<_, f64>::new();
    boards.iter().for_each(|board| *mixes.entry(&board.predators).or_default() += 1.0 / boards.len() as f64);
    let commonest = mixes.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
    let forties: Vec<_> = seen.chunks_exact(40.min(seen.len())).map(repeats).collect();
    let repeated = forties.iter().sum::<f64>() / forties.len() as f64;
    let dice = boards.iter().filter(|board| board.is_only_dice).count();
    let (idle, short) = (
        boards.iter().filter(|board| board.was_a_gamble && !board.had_a_choice).count(),
        share(&boards, |board| board.turns < 5),
    );
    vec![
        (
            format!(
                "a run has {:.1} boards; the commonest mix is {commonest:.2?}",
                boards.len() as f64 / seen.len() as f64
            ),
            commonest.1 <= 0.3,
        ),
        (format!("in runs 36 to 40, {repeated:.3} have been seen before"), repeated <= 0.1),
        (
            format!("{dice} of {} are left to the dice, and in {idle} gambles no one move mattered", boards.len()),
            dice == 0,
        ),
        (format!("{short:.3} are over in under five turns"), short <= 0.1),
    ]
}

fn about_pace(seen: &[Seen]) -> Vec<(String, bool)> {
    let mut lengths: Vec<_> = seen.iter().filter(|run| run.is_won).map(|run| run.commands).collect();
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    let in_caves = mean(seen, |run| run.cave_commands.into()) / mean(seen, |run| run.commands.into());
    let (hurt, close) =
        (share(seen, |run| run.lost_a_heart), share(seen, |run| run.gap.is_some_and(|gap| gap.abs() <= 1)));
    let (won, shown) = (wins(seen), mean(seen, |run| run.shown));
    vec![
        (
            format!("hints win {won:.3}, where {shown:.3} is shown"),
            (0.8..=0.95).contains(&won) && (won - shown).abs() <= 0.07,
        ),
        (format!("the median win takes {median} commands"), (130..=260).contains(&median)),
        (format!("{in_caves:.3} of commands are in caves"), in_caves <= 0.12),
        (format!("{hurt:.3} of runs lose a heart"), hurt >= 1.0 / 3.0),
        (format!("{close:.3} reach the vault within one artifact"), close >= 0.5),
    ]
}

fn about_balance(usual: f64) -> Vec<(String, bool)> {
    let rate = |rank, lineup| match (rank, lineup == Lineup::default()) {
        (2, true) => usual,
        _ => wins(&watch_many(Habit::None, runs(1), rank, lineup)),
    };
    let ranks = [1, 2, 3, 4, 5, 6].map(|rank| rate(rank, Lineup::default()));
    let ships = ShipKind::ALL.map(|ship| rate(2, Lineup { ship, ..Lineup::default() }));
    let rivals = RivalKind::ALL.map(|rival| rate(2, Lineup { rival, ..Lineup::default() }));
    let are_close = |rates: &[f64]| rates.iter().all(|one| rates.iter().all(|other| one - other <= 0.12));
    vec![
        (
            format!("hints win at each rank {ranks:.3?}"),
            ranks.is_sorted_by(|one, other| one > other) && ranks[5] >= 0.4,
        ),
        (format!("in each ship {ships:.3?}"), are_close(&ships)),
        (format!("against each rival {rivals:.3?}"), are_close(&rivals)),
    ]
}

#[test]
fn survey_race() {
    let seen = watch_many(Habit::None, runs(6), 2, Lineup::default());
    let won = wins(&seen);
    let of_hints = [about_pace, about_builds, about_boards].map(|about| tell(about(&seen)));
    let of_others = [about_players, about_balance].map(|about| tell(about(won)));
    // A sample is too small to be held to the bounds.
    assert!(won >= 0.5 && mean(&seen, |run| run.gear_used.into()) >= 4.0);
    assert!(!is_whole() || (of_hints, of_others) == ([true; 3], [true; 2]));
}
