//! Ways to play a whole race.

use mosca::testing::{
    Command, Dice, Outcome, Playthrough,
    race::{Action, Adviser, Course, Happening, Lineup, Pay, Position, Race, Rank, turns_on_offer},
};

pub type Run = Playthrough<Race>;

pub fn rank(number: u8) -> Rank {
    Rank::try_from(number).unwrap()
}

pub fn start(seed: u64, rank_number: u8) -> Run {
    start_with(seed, rank_number, Lineup::default())
}

/// The start of a race as it was saved before courses were: a line of planets, with gear that is spent for good.
pub fn start_released(seed: u64, rank_number: u8) -> Run {
    Run::new(serde_json::from_str(&format!(r#"{{"seed": "{seed}", "rank": {rank_number}}}"#)).unwrap(), seed)
}

/// The start of a race whose course has been changed, as JSON.
pub fn start_altered(seed: u64, alter: impl FnOnce(&mut serde_json::Value)) -> serde_json::Result<Run> {
    let mut course = serde_json::to_value(start(seed, 2).setup())?;
    alter(&mut course["chart"]);
    Ok(Run::new(serde_json::from_value(course)?, seed))
}

pub fn start_with(seed: u64, rank_number: u8, lineup: Lineup) -> Run {
    Run::new(Course::new(seed, rank(rank_number), lineup), seed)
}

/// Takes a turn that the rules must allow.
#[track_caller]
pub fn act(run: &mut Run, action: Action) -> Vec<Happening> {
    match run.apply(Command::Act(action)) {
        Outcome::Played(happenings) => happenings,
        other => panic!("{action:?} gave {other:?}"),
    }
}

/// Plays until `choose` has nothing more to do, or the race is over.
pub fn play(mut run: Run, mut choose: impl FnMut(&Run) -> Option<Action>) -> Run {
    while run.position().ending.is_none()
        && let Some(action) = choose(&run)
    {
        act(&mut run, action);
        assert!(run.turn() < 20_000, "race {} never ends", run.seed());
    }
    run
}

/// Follows hints until `is_there` holds.
pub fn hints_until(run: Run, is_there: impl Fn(&Position) -> bool) -> Run {
    let mut adviser = Adviser::new(run.setup());
    play(run, |run| (!is_there(run.position())).then(|| adviser.appraise(run.position()).choices[0].action))
}

/// The first race at rank 2 in which hints come to a position like this, stopped there.
pub fn first_run_with(is_there: impl Fn(&Position) -> bool) -> Run {
    (0..60).map(|seed| hints_until(start(seed, 2), &is_there)).find(|run| is_there(run.position())).unwrap()
}

pub fn at_random(run: &Run, dice: &mut Dice) -> Option<Action> {
    dice.pick(turns_on_offer(run).into_iter())
}

/// Makes for the nearest artifact, and with four of them for the vault.
pub fn to_nearest_artifact(run: &Run) -> Option<Action> {
    let (course, standing) = (run.setup(), run.position().standing);
    let nearest = |pay| {
        let sites = standing.open.iter().filter(|&site| course.sites[site].pay == pay);
        sites.min_by_key(|&site| course.distance(standing.mosca.planet, course.sites[site].planet))
    };
    let has_time = standing.mosca.artifacts < 4 && !standing.showdown.is_begun;
    let site = nearest(Pay::Artifact).filter(|_| has_time).or(nearest(Pay::Showdown))?;
    Some(course.toward(standing.mosca.planet, course.sites[site].planet).map_or(Action::Land(site), Action::MoveTo))
}
