//! Plays a race by hints, or by hints with one habit of its own, and notes all that the survey asks about.

use std::collections::BTreeSet;

use mosca::testing::{
    Dice, Risk, Status,
    race::{
        Action, Adviser, Appraisal, Build, Challenge, Happening, Lineup, Pay, Position, Reward, Scene, Terms, Thinker,
        rate, turns_on_offer,
    },
};
use rayon::prelude::*;

use super::players::*;

/// How a player departs from the hints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    None,
    NearestArtifact,
    RandomRewards,
    NoBuild,
    ArtifactsLast,
    ThinkingBot,
}

/// What was seen in one race.
#[derive(Default)]
pub struct Seen {
    pub is_won: bool,
    /// The estimate at the start.
    pub shown: f64,
    pub commands: u32,
    pub cave_commands: u32,
    pub gear_used: u32,
    pub lost_a_heart: bool,
    /// Her artifacts less the rival's, as the showdown began.
    pub gap: Option<i8>,
    pub build: Build,
    pub boards: Vec<Visited>,
}

/// One visit to a board.
#[derive(Default)]
pub struct Visited {
    /// The same for each mirror image.
    pub line: String,
    pub predators: String,
    pub turns: u32,
    /// Whether even best play had to trust to a roll.
    pub was_a_gamble: bool,
    /// Whether some move that was not certain death got home less often than the best, by the point that a review marks.
    pub had_a_choice: bool,
    /// Whether any move that is not certain death does nine tenths as well as best play, over many rolls.
    pub is_only_dice: bool,
}

/// Her next action, by the appraisal of the position.
fn choose(habit: Habit, run: &Run, appraisal: &Appraisal, dice: &mut Dice, thinker: &mut Thinker) -> Action {
    let (course, position) = (run.setup(), run.position());
    let pay_of = |action| if let Action::Land(site) = action { Some(&course.sites[site].pay) } else { None };
    let is_other_site = |site: usize| !matches!(course.sites[site].pay, Pay::Artifact | Pay::Showdown);
    let mut hinted = appraisal.choices.iter().map(|choice| choice.action);
    let own = match (habit, position.scene()) {
        (Habit::NearestArtifact, Scene::Map) => to_nearest_artifact(run),
        (Habit::RandomRewards, Scene::Reward) => {
            dice.pick(turns_on_offer(run).into_iter().filter(|&action| action != Action::Leave))
        }
        (Habit::NoBuild, Scene::Reward) => {
            let hearts = position.standing.offers(course).into_iter().filter(|offer| offer.1 == Reward::Heart);
            hearts
                .map(|offer| Action::Take(offer.0, None))
                .chain([Action::Leave])
                .find(|action| turns_on_offer(run).contains(action))
        }
        (Habit::ArtifactsLast, Scene::Map) if position.standing.open.iter().any(is_other_site) => {
            hinted.clone().find(|&action| pay_of(action) != Some(&Pay::Artifact))
        }
        (Habit::ThinkingBot, Scene::Board) => position
            .board()
            .and_then(|here| thinker.choose(&here.board, &here.position, here.daylight))
            .map(Action::Fly),
        _ => None,
    };
    own.or(hinted.next()).unwrap()
}

/// The position as hints are shown it. One who takes no gear or charm sees no site that pays them, and the bot none
/// that has `beaten` it, since it would only play there as it did.
fn as_shown(habit: Habit, run: &Run, beaten: &[usize]) -> Position {
    let mut position = run.position().clone();
    let counts = |site: &usize| match (habit, &run.setup().sites[*site].pay) {
        (_, Pay::Showdown) => true,
        (Habit::NoBuild, pay) => *pay == Pay::Artifact,
        (Habit::ThinkingBot, _) => !beaten.contains(site),
        _ => true,
    };
    position.standing.open = position.standing.open.iter().filter(counts).collect();
    position
}

/// How often she gets home by any move that is not certain death.
fn heedless_rate(challenge: &Challenge, terms: Terms) -> f64 {
    let (board, mut dice) = (&challenge.board, Dice::new(0, 9));
    rate(challenge, terms, |position, _| {
        dice.pick(position.moves(board).into_iter().filter(|&chosen| !Risk::of(board, position, chosen).is_certain()))
    })
}

pub fn watch(habit: Habit, mut run: Run) -> Seen {
    let (course, mut dice, mut thinker) = (run.setup().clone(), Dice::new(run.seed(), 9), Thinker::default());
    let (mut adviser, mut seen, mut landed_on) = (Adviser::new(&course), Seen::default(), Vec::new());
    while run.status() == Status::Playing {
        let before = run.position().clone();
        let needs_no_hint = habit == Habit::ThinkingBot && before.board().is_some();
        let appraisal =
            if needs_no_hint { Appraisal::default() } else { adviser.appraise(&as_shown(habit, &run, &landed_on)) };
        let action = choose(habit, &run, &appraisal, &mut dice, &mut thinker);
        seen.shown = if run.turn() == 0 { appraisal.chance } else { seen.shown };
        seen.cave_commands += u32::from(before.cave().is_some());
        if let (Some(here), Action::Fly(chosen), Some(visited)) = (before.board(), action, seen.boards.last_mut()) {
            let best = appraisal.outlook.map_or(0.0, |outlook| outlook.home);
            let worse =
                appraisal.choices.iter().filter(|choice| choice.outlook.is_some_and(|own| own.home <= best - 0.01));
            let is_tempting = |action| matches!(action, Action::Fly(other) if !Risk::of(&here.board, &here.position, other).is_certain());
            visited.had_a_choice = visited.had_a_choice || worse.map(|choice| choice.action).any(is_tempting);
            visited.was_a_gamble |= best > 0.0 && best < 0.999;
            visited.turns += 1;
            seen.gear_used += u32::from(chosen.gear().is_some());
        }
        if let [Happening::Landed(site)] = act(&mut run, action)[..]
            && let Some(board) = course.sites[site].board()
        {
            let line = board.mirror_images().iter().map(ToString::to_string).min().unwrap();
            let predators =
                run.position().board().unwrap().position.predators.iter().map(|predator| predator.kind.id());
            let terms = before.standing.terms(&course, site);
            let best = || course.sites[site].outlook(terms, &false.into()).unwrap().home;
            let is_only_dice = habit == Habit::None && best() > 0.0 && heedless_rate(board, terms) >= best() * 0.9;
            seen.boards.push(Visited {
                line,
                predators: Vec::from_iter(predators).join(" "),
                is_only_dice,
                ..Visited::default()
            });
            thinker = Thinker::default();
            landed_on.push(site);
        }
        seen.lost_a_heart |= run.position().standing.hearts < before.standing.hearts;
    }
    let standing = run.position().standing;
    let gap = standing.showdown.is_begun.then_some(standing.mosca.artifacts as i8 - standing.rival.artifacts as i8);
    Seen { is_won: run.status() == Status::Won, commands: run.turn(), gap, build: standing.build().sorted(), ..seen }
}

pub fn watch_many(habit: Habit, runs: u64, rank: u8, lineup: Lineup) -> Vec<Seen> {
    (0..runs).into_par_iter().map(|seed| watch(habit, start_with(seed, rank, lineup))).collect()
}

pub fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|&item| test(item)).count() as f64 / items.len() as f64
}

pub fn mean(seen: &[Seen], figure: impl Fn(&Seen) -> f64) -> f64 {
    seen.iter().map(figure).sum::<f64>() / seen.len() as f64
}

pub fn wins(seen: &[Seen]) -> f64 {
    share(seen, |run| run.is_won)
}

/// Of the boards in the last five of some runs, the share that an earlier one of those runs had.
pub fn repeats(seen: &[Seen]) -> f64 {
    let (mut met, mut late) = (BTreeSet::new(), Vec::new());
    for (place, run) in seen.iter().enumerate() {
        let lines: BTreeSet<_> = run.boards.iter().map(|visited| &visited.line).collect();
        let are_old: Vec<_> = lines.into_iter().map(|line| !met.insert(line)).collect();
        late.extend(are_old.into_iter().filter(|_| place + 5 >= seen.len()));
    }
    share(&late, |&is_old| is_old)
}
