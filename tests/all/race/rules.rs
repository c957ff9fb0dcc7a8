//! The rules of a race.

use mosca::testing::{
    Coach, Command, Dice, Direction, Gear, Kit, Move, Outcome, Reach, Record, Risk, Source, Status,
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
        .chain((0..30).map(Action::Land))
        .chain((0..4).map(|place| Action::Take(place, None)))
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
    let (visited, is_home) = (before.present_visit().map(|visit| visit.site), departure == Some(Departure::Home));
    let pay = visited.filter(|_| departure.is_some()).map(|site| &course.sites[site].pay);
    let is_a_lost_duel = pay == Some(&Pay::Showdown) && !is_home;
    assert_eq!(is.mosca.artifacts, was.mosca.artifacts + u8::from(is_home && pay == Some(&Pay::Artifact)));
    assert_eq!(is.showdown.lost, was.showdown.lost + u8::from(is_a_lost_duel));
    assert!(departure.is_none() || is.prize.is_some() == (is_home && matches!(pay, Some(Pay::Rewards(..)))));
    let is_hurt = is_a_lost_duel || matches!(departure, Some(Departure::Eaten | Departure::Grue));
    assert_eq!(
        is.hearts + u8::from(is_hurt),
        was.hearts + u8::from(happenings.contains(&Happening::Took(Reward::Heart)))
    );
    assert!(weight_of(is.kit) <= is.build().weight_limit(course.weight_limit) && is.charms.iter().count() <= 3);
    assert!(ends_the_day || is.rival == was.rival);
    if before.board().is_some() && course.vault.is_some() {
        assert_eq!(is.build(), was.build());
    }

    let taken = happenings
        .iter()
        .find_map(|happening| if let &Happening::RivalTook(site) = happening { Some(site) } else { None });
    assert_eq!(is.rival.artifacts, was.rival.artifacts + u8::from(taken.is_some()));
    let is_done = is_home || matches!(pay, Some(Pay::Haul | Pay::Showdown));
    let is_stripped =
        |&site: &usize| course.lineup.rival == RivalKind::Filch && course.sites[site].pay != Pay::Artifact;
    let stripped = taken.into_iter().flat_map(|site| course.sites_on(course.sites[site].planet)).filter(is_stripped);
    let gone = taken.into_iter().chain(stripped).chain(visited.filter(|_| is_done));
    assert_eq!(is.open, gone.fold(was.open, |open, site| open.without(site)));
    if let (Some(site), None) = (taken, departure) {
        assert_eq!(was.rival_act(course), Some(RivalAct::Search(site)));
    }
    assert!(course.vault.is_none() || after.cave().is_none() || after.visit.as_ref().unwrap().turns < CAVE_TURNS);
    match (departure, after.board()) {
        (Some(Departure::GaveUp | Departure::Grue), _) => assert_eq!(is.kit, was.kit),
        (Some(Departure::Left), _) if happenings.len() <= 2 => assert_eq!(is.kit, before.cave().unwrap().carried()),
        // Far enough behind the wasp, she lands with too little daylight.
        (_, Some(_)) if is.showdown.is_begun && before.board().is_none() => {}
        (_, Some(here)) => assert!(Reach::default().turns(&here.board, &here.position) <= here.daylight),
        _ => {}
    }
    departure
}

#[test]
fn every_turn_keeps_to_the_rules_and_only_those_on_offer_are_turns() {
    let mut departures = Vec::new();
    for seed in 0..24 {
        let lineup = Lineup { ship: ShipKind::ALL[seed as usize % 4], rival: RivalKind::ALL[seed as usize % 3] };
        let mut run = if seed < 18 { start_with(seed, 1 + seed as u8 % 6, lineup) } else { start_released(seed, 2) };
        let (mut dice, mut adviser) = (Dice::new(seed, 0), Adviser::new(run.setup()));
        while run.status() == Status::Playing {
            let (before, offered) = (run.position().clone(), turns_on_offer(&run));
            // Moves at random would seldom come to a reward.
            let hinted = (seed < 5 && before.board().is_some()).then(|| adviser.appraise(&before).choices[0].action);
            // One in two is likely to be refused, and a refused step into the dark is then insisted on.
            let insisted = run.just_refused().copied().filter(|action| offered.contains(action));
            let wild = dice.pick(all_actions().into_iter()).filter(|_| dice.below(2) == 0);
            let action = insisted.or(hinted).or(wild).or_else(|| dice.pick(offered.iter().copied())).unwrap();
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
    for expected in [Departure::Home, Departure::Dusk, Departure::Eaten, Departure::Left, Departure::GaveUp] {
        assert!(departures.contains(&expected), "{expected:?}");
    }
}

#[test]
fn the_rival_finds_as_often_as_is_shown_and_with_four_draws_her_into_the_showdown() {
    let (mut finds, mut tries) = (0, 0);
    for seed in 0..16 {
        let mut run = start(seed, 2);
        while !run.position().standing.showdown.is_begun {
            let action = if run.position().standing.mosca.planet == 0 { Action::MoveOut } else { Action::MoveIn };
            for happening in act(&mut run, action) {
                finds += usize::from(matches!(happening, Happening::RivalTook(_)));
                tries += usize::from(matches!(happening, Happening::RivalTook(_) | Happening::RivalMissed(_)));
            }
        }
        let (course, standing) = (run.setup().clone(), run.position().standing);
        assert_eq!((Some(standing.mosca.planet), standing.rival.artifacts), (course.vault, 4));
        assert!(standing.lead(&course) <= -9 && refusal(&mut run, Action::MoveIn) == Some(Refusal::InShowdown));
    }
    assert_rate(finds, tries, start(0, 2).setup().rival_chance);
}

#[test]
fn a_reward_that_does_not_fit_says_what_must_go_for_it() {
    let (limit, bell) = (cave::Weight::of(10), Reward::Gear(Gear::Bell));
    let ways = |kit: &[Gear], item| {
        let build = Build { kit: Kit::of(kit.iter().copied()), ..Build::default() };
        Vec::from_iter(build.ways_to_take(item, limit).into_iter().map(|(_, after)| build.beyond(after)))
    };
    assert_eq!(ways(&[Gear::Sugar], bell), [[]]);
    assert_eq!(ways(&[Gear::Hoop], bell), [[Reward::Gear(Gear::Hoop)]]);
    assert_eq!(ways(&[Gear::Sugar, Gear::Fan], bell), [[Reward::Gear(Gear::Sugar)], [Reward::Gear(Gear::Fan)]]);
    assert_eq!(ways(&[Gear::Bell, Gear::Fan], Reward::Gear(Gear::Jar)), [[bell, Reward::Gear(Gear::Fan)]]);
}

#[test]
fn only_a_race_that_counts_unlocks_anything() {
    let won = Record::of(&first_run_with(|position| position.ending == Some(Ending::Won)));
    let opened = |source| {
        let mut records = Records::default();
        records.enter(&won, &source);
        [Entrant::Ship(ShipKind::Cricket), Entrant::Rival(RivalKind::Barb), Entrant::Rival(RivalKind::Filch)]
            .map(|it| records.has(it))
    };
    assert_eq!([Source::Race, Source::PracticeRace].map(opened), [[true, true, false], [false; 3]]);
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
    let run = start_altered(1, |chart| chart["outfit"][2] = "thimble".into()).unwrap();
    let mut run = hints_until(run, |position| fatal(position).is_some());
    let (before, way) = (run.position().standing, fatal(run.position()).unwrap());
    assert!(act(&mut run, Action::Fly(way.into())).contains(&Happening::Departed(Departure::Spared)));
    assert_eq!(
        (run.position().standing.hearts, run.position().standing.kit),
        (before.hearts, before.kit.without(Gear::Thimble))
    );

    let daylight = |build| Challenge::parse("s..h/.... 9").unwrap().daylight_on(Terms { build, duel: None });
    assert_eq!([Build::default(), Build::of(Reward::Gear(Gear::Firefly))].map(daylight), [9, 12]);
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
    assert_eq!(review.moments(), [blunder]);
}
