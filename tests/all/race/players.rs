//! Ways to play a whole race.

use mosca::testing::{
    Bot, Command, Dice, Gear, Outcome, Playthrough, Routes,
    cave::fetch,
    race::{Action, Adviser, Course, Happening, Position, Race, Rank, as_gear, turns_on_offer},
};

pub type Run = Playthrough<Race>;

pub fn rank(number: u8) -> Rank {
    Rank::try_from(number).unwrap()
}

pub fn start(seed: u64, rank_number: u8) -> Run {
    Run::new(Course::new(seed, rank(rank_number)), seed)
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

/// A race in which she has fetched this piece from a cave on the first planet.
pub fn carrying(gear: Gear) -> Run {
    let cave_with_it = |run: &Run| run.setup().sites_on(0).find(|&site| run.setup().sites[site].gear().contains(&gear));
    let (site, mut run) = (0..).map(|seed| start(seed, 2)).find_map(|run| Some((cave_with_it(&run)?, run))).unwrap();
    act(&mut run, Action::Land(site));
    let here = run.position().cave().unwrap();
    let piece = here.cave.treasures.iter().position(|item| as_gear(item) == Some(gear)).unwrap();
    let errand = fetch(&here.cave, &here.position, &[piece], 1_000_000).unwrap();
    errand.into_iter().map(Action::Explore).chain([Action::Leave]).for_each(|action| _ = act(&mut run, action));
    run
}

pub fn at_random(run: &Run, dice: &mut Dice) -> Option<Action> {
    dice.pick(turns_on_offer(run).into_iter())
}

/// Makes for the nearest board, and lets a bot play it.
pub fn by_bot(bot: Bot, run: &Run, dice: &mut Dice) -> Option<Action> {
    let (course, standing) = (run.setup(), run.position().standing);
    if let Some(here) = run.position().board() {
        let routes = Routes::new(&here.board, usize::MAX)?;
        return Some(Action::Fly(bot.choose(&here.board, &routes, &here.position, dice).into()));
    }
    let site =
        course.boards(standing.open).min_by_key(|&site| course.sites[site].planet.abs_diff(standing.mosca.planet))?;
    Some(match course.sites[site].planet.cmp(&standing.mosca.planet) {
        std::cmp::Ordering::Less => Action::MoveIn,
        std::cmp::Ordering::Equal => Action::Land(site),
        std::cmp::Ordering::Greater => Action::MoveOut,
    })
}
