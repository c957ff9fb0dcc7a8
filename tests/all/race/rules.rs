//! The rules of a race.

use mosca::testing::{
    Coach, Command, Dice, Direction, Gear, Kit, Move, Outcome, Reach, Record, Risk, Status,
    cave::{self, Pocket},
    race::*,
};

use super::players::*;
use crate::support::assert_rate;

fn refusal(run: &mut Run, action: Action) -> Option<Refusal> {
    if let Outcome::Refused(refusal) = run.apply(Command::Act(action)) { Some(refusal) } else { None }
}

/// Every action that could be asked for.
fn all_actions() -> Vec<Action> {
    let uses = Gear::ALL.into_iter().flat_map(|gear| Direction::ALL.map(|way| Move::Use(gear, way)));
    let moves = Direction::ALL.map(Move::Step).into_iter().chain(uses).map(Action::Fly);
    let deeds = cave::Way::ALL.map(cave::Action::Go).into_iter().chain((0..9).map(cave::Action::Grab));
    let deeds = deeds.chain(Pocket::BOTH.map(cave::Action::Drop)).map(Action::Explore);
    [Action::MoveIn, Action::MoveOut, Action::Leave]
        .into_iter()
        .chain((0..17).map(Action::Land))
        .chain(moves)
        .chain(deeds)
        .collect()
}

/// Checks one turn against the table of the rules, and gives how it ended a visit.
fn check_turn(course: &Course, before: &Position, after: &Position, happenings: &[Happening]) -> Option<Departure> {
    let (was, is) = (before.standing, after.standing);
    let departure = happenings
        .iter()
        .find_map(|happening| if let &Happening::Departed(how) = happening { Some(how) } else { None });
    let ends_the_day = departure.is_some() || matches!(happenings, [Happening::Flew(_), ..]);
    assert_eq!(after.day, before.day + u32::from(ends_the_day && after.ending.is_none()));
    assert_eq!(is.mosca.artifacts, was.mosca.artifacts + u8::from(departure == Some(Departure::Home)));
    assert_eq!(is.hearts, was.hearts - u8::from(matches!(departure, Some(Departure::Eaten | Departure::Grue))));
    assert!(weight_of(is.kit) <= WEIGHT_LIMIT && (ends_the_day || is.rival == was.rival));

    let taken = happenings
        .iter()
        .find_map(|happening| if let &Happening::RivalTook(site) = happening { Some(site) } else { None });
    assert_eq!(is.rival.artifacts, was.rival.artifacts + u8::from(taken.is_some()));
    let is_done = departure.is_some_and(|how| !matches!(how, Departure::Dusk | Departure::Spared | Departure::Eaten));
    let gone = taken.into_iter().chain(before.visit.as_ref().filter(|_| is_done).map(|visit| visit.site));
    assert_eq!(is.open, gone.fold(was.open, |open, site| open.without(site)));
    if let (Some(site), None) = (taken, departure) {
        assert_eq!(course.rival_act(was.rival.planet, was.open), Some(RivalAct::Search(site)));
    }
    match (departure, after.board()) {
        (Some(Departure::GaveUp | Departure::Grue), _) => assert_eq!(is.kit, was.kit),
        (Some(Departure::Left), _) => assert_eq!(is.kit, before.cave().unwrap().carried()),
        (_, Some(here)) => assert!(Reach::default().turns(&here.board, &here.position) <= here.daylight),
        _ => {}
    }
    departure
}

#[test]
fn every_turn_keeps_to_the_rules_and_only_those_on_offer_are_turns() {
    let mut departures = Vec::new();
    for seed in 0..24 {
        let (mut run, mut dice) = (start(seed, 1 + seed as u8 % 6), Dice::new(seed, 0));
        while run.status() == Status::Playing {
            let (before, offered) = (run.position().clone(), turns_on_offer(&run));
            // One in two is likely to be refused, and a refused step into the dark is then insisted on.
            let insisted = run.just_refused().copied().filter(|action| offered.contains(action));
            let wild = dice.pick(all_actions().into_iter()).filter(|_| dice.below(2) == 0);
            let action = insisted.or(wild).or_else(|| dice.pick(offered.iter().copied())).unwrap();
            match run.apply(Command::Act(action)) {
                Outcome::Played(happenings) => {
                    departures.extend(check_turn(run.setup(), &before, run.position(), &happenings))
                }
                _ => assert!(*run.position() == before && !offered.contains(&action), "{action:?}"),
            }
            assert!(*run.position() == before || offered.contains(&action), "{action:?}");
        }
        assert!(turns_on_offer(&run).is_empty());
    }
    for expected in [Departure::Dusk, Departure::Eaten, Departure::Left, Departure::GaveUp] {
        assert!(departures.contains(&expected), "{expected:?}");
    }
}

#[test]
fn the_rival_finds_as_often_as_is_shown_and_wins_with_five() {
    let (mut finds, mut tries) = (0, 0);
    for seed in 0..16 {
        let mut run = start(seed, 2);
        while run.status() == Status::Playing {
            let action = if run.position().standing.mosca.planet == 0 { Action::MoveOut } else { Action::MoveIn };
            for happening in act(&mut run, action) {
                finds += usize::from(matches!(happening, Happening::RivalTook(_)));
                tries += usize::from(matches!(happening, Happening::RivalTook(_) | Happening::RivalMissed(_)));
            }
        }
        assert_eq!((run.position().ending, run.position().standing.rival.artifacts), (Some(Ending::Outrun), 5));
    }
    assert_rate(finds, tries, rank(2).rival_chance());
}

#[test]
fn there_is_no_undo_and_no_restart_and_a_record_resumes_exactly() {
    let mut run =
        first_run_with(|position| position.board().is_some() && position.day > 3 && !position.standing.kit.is_empty());
    assert!(
        [Command::Undo, Command::Redo, Command::Restart].map(|command| run.apply(command).changed_the_game())
            == [false; 3]
    );
    let saved: Record<Race> = serde_json::from_str(&serde_json::to_string(&Record::of(&run)).unwrap()).unwrap();
    let [resumed, unbroken] = [saved.replay().unwrap(), run].map(|run| hints_until(run, |_| false));
    assert_eq!(resumed.position(), unbroken.position());
}

#[test]
fn a_barred_landing_is_refused_and_spends_nothing() {
    let barred = |position: &Position| {
        let here = position.board()?;
        let uses = here
            .position
            .kit
            .pieces()
            .filter(|gear| gear.is_aimed())
            .flat_map(|gear| Direction::ALL.map(|way| Move::Use(gear, way)));
        uses.into_iter().find(|chosen| !here.position.moves(&here.board).contains(chosen))
    };
    let mut run = first_run_with(|position| barred(position).is_some());
    let (before, chosen) = (run.position().clone(), barred(run.position()).unwrap());
    assert_eq!(refusal(&mut run, Action::Fly(chosen)), Some(Refusal::Barred(chosen.gear().unwrap())));
    assert_eq!(*run.position(), before);
}

#[test]
fn the_thimble_turns_a_bite_into_dusk_and_the_firefly_adds_daylight() {
    let fatal = |position: &Position| {
        let here = position.board().filter(|_| position.standing.kit.has(Gear::Thimble))?;
        Direction::ALL.into_iter().find(|&way| Risk::of(&here.board, &here.position, way).is_certain())
    };
    let mut run = hints_until(carrying(Gear::Thimble), |position| fatal(position).is_some());
    let (before, way) = (run.position().standing, fatal(run.position()).unwrap());
    assert!(act(&mut run, Action::Fly(way.into())).contains(&Happening::Departed(Departure::Spared)));
    assert_eq!(
        (run.position().standing.hearts, run.position().standing.kit),
        (before.hearts, before.kit.without(Gear::Thimble))
    );

    let board = crate::support::world("s..h");
    assert_eq!(
        [Kit::default(), Kit::of([Gear::Firefly])].map(|kit| BoardVisit::opening(&board, 9, kit).daylight),
        [9, 12]
    );
}

#[test]
fn the_grue_warns_once_and_then_costs_a_heart_and_the_cave() {
    let dark_way = |position: &Position| {
        let here = position.cave()?;
        let things = here.position.arrangement(&here.cave);
        here.cave.rooms[here.position.explorer.room]
            .exits
            .iter()
            .find(|exit| things.is_open(exit) && things.is_dark(exit.to))
            .map(|exit| exit.way)
    };
    let mut run = first_run_with(|position| dark_way(position).is_some());
    let (before, step) = (run.position().clone(), Action::Explore(cave::Action::Go(dark_way(run.position()).unwrap())));
    assert!(refusal(&mut run, step).is_some());
    let happenings = act(&mut run, step);
    assert_eq!(check_turn(run.setup(), &before, run.position(), &happenings), Some(Departure::Grue));
}

#[test]
fn a_second_visit_has_the_same_board_and_new_rolls() {
    let differs = |seed| {
        let mut run = first_board(seed);
        let site = run.position().visit.as_ref().unwrap().site;
        let wait_for_dusk = |run: &mut Run| {
            let mut seen = vec![run.position().board().unwrap().clone()];
            while let Some(here) = run.position().board() {
                let safest = Direction::ALL
                    .into_iter()
                    .min_by_key(|&way| (Risk::of(&here.board, &here.position, way).chance * 1e6) as u32);
                seen.push(here.clone());
                act(run, Action::Fly(safest.unwrap().into()));
            }
            seen
        };
        let first = wait_for_dusk(&mut run);
        if refusal(&mut run, Action::Land(site)).is_some() {
            return false;
        }
        let second = wait_for_dusk(&mut run);
        assert_eq!(first[0], second[0]);
        first != second
    };
    assert!((0..10).any(differs));
}

fn first_board(seed: u64) -> Run {
    hints_until(start(seed, 2), |position| position.board().is_some())
}

#[test]
fn the_review_adds_up_and_blames_a_blunder() {
    let fatal = |position: &Position| {
        let here = position.board().filter(|_| !position.standing.kit.has(Gear::Thimble))?;
        Direction::ALL.into_iter().find(|&way| Risk::of(&here.board, &here.position, way).is_certain())
    };
    let mut run = first_run_with(|position| fatal(position).is_some());
    assert!(Coach::default().review(&run).given_away() < 1e-3);
    let (blunder, way) = (run.turn() as usize, fatal(run.position()).unwrap());
    act(&mut run, Action::Fly(way.into()));
    let review = Coach::default().review(&run);
    assert_eq!(review.worst_of_last_visit(), Some(blunder));
    assert!(lesson(run.setup(), &review).contains("100% eaten.\nIt was better to "));

    let review = Coach::default().review(&hints_until(run, |_| false));
    let rolled: f64 = review.turns.iter().map(|judged| judged.luck()).sum();
    assert!(
        (rolled - review.luck()).abs() < 0.01
            && (review.given_away() - review.turns[blunder].given_away()).abs() < 0.01
    );
    assert_eq!(review.moments().len(), 3);
}
