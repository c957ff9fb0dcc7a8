//! The chance of winning, hints and the review.

use mosca::testing::{space::*, *};
use proptest::prelude::*;
use rayon::prelude::*;
use serde_json::json;

use super::{
    expedition::{expedition, thoughtful},
    rules::{SOL, mission, solo, wins},
};
use crate::support::*;

/// Each search finds an artifact, and Rough all but certainly wrecks the ship.
pub const CALM_AND_ROUGH: &str = "Calm 1 0\nRough 1 1e9";

fn adviser(play: &Playthrough<Space>) -> Adviser {
    Adviser::new(&Moment::opening(play))
}

fn chance(play: &Playthrough<Space>) -> f64 {
    adviser(play).outlook(&Moment::of(play)).chance
}

/// The policy that does as hints say.
fn hints(mission: &Mission) -> impl Fn(&Playthrough<Space>) -> Action + use<> {
    let adviser = adviser(&Playthrough::new(mission.clone(), 0));
    move |play| {
        assert!(play.turn() < 2000, "the hints go round in circles");
        adviser.hint(&Moment::of(play)).unwrap().action(play.position().player.planet)
    }
}

fn any_mission() -> impl Strategy<Value = Mission> {
    let planet = (0..=4_u8, prop_oneof![Just(0), 1..900_u32]);
    let mode = prop::option::of(prop::sample::select(vec![Temper::Gentle, Temper::Usual, Temper::Fierce]));
    (prop::collection::vec(planet, 1..7), mode, any::<bool>()).prop_map(|(planets, expedition, is_solo)| {
        let line = |(at, (quarters, damage)): (usize, (u8, u32))| format!("P{at}x {}% {damage}\n", quarters * 25);
        let mission = Mission { expedition, ..mission(&String::from_iter(planets.into_iter().enumerate().map(line))) };
        if is_solo { solo(mission) } else { mission }
    })
}

fn any_action() -> impl Strategy<Value = Action> {
    let plain = vec![Action::MoveIn, Action::MoveOut, Action::Search, Action::Search, Action::Repair];
    prop_oneof![3 => prop::sample::select(plain), 1 => (0..8usize).prop_map(Action::MoveTo)]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn an_imagined_turn_is_a_real_one(
        mission in any_mission(),
        seed: u64,
        actions in prop::collection::vec(any_action(), 60),
    ) {
        let mut play = Playthrough::<Space>::new(mission.clone(), seed);
        let (mut imagined, mut dice, mut moment) = (play.position().clone(), Dice::new(seed, 0), Moment::opening(&play));
        let gist = |position: &space::Position| {
            let ship = |ship: Spaceship| Spaceship { wins: 0, ..ship };
            (ship(position.player), position.enemy.map(ship), position.planets.clone(), position.ending)
        };
        for action in actions {
            let (turns, acted) = (play.turn(), imagined.act(action, mission.expedition, &mut dice));
            match play.apply(Command::Act(action)) {
                Outcome::Declined(_) => break,
                Outcome::Refused(refusal) => prop_assert_eq!(acted, Err(refusal)),
                _ => {
                    prop_assert_eq!(acted, Ok(()));
                    imagined.answer(turns, mission.expedition, &mut dice);
                    match moment.destination(action) {
                        Some(_) => (moment.position, moment.turn) = (play.position().clone(), moment.turn + 1),
                        None => moment = Moment::at_rest(&play, play.position().clone(), moment.turn + 1),
                    }
                }
            }
            prop_assert_eq!(gist(&imagined), gist(play.position()));
            prop_assert_eq!(&moment, &Moment::of(&play));
        }
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_hint_is_never_refused_and_a_chance_is_a_chance(
        mission in any_mission(),
        actions in prop::collection::vec(any_action(), 0..6),
    ) {
        let mut play = Playthrough::<Space>::new(mission, 1);
        actions.into_iter().for_each(|action| _ = play.apply(Command::Act(action)));
        let outlook = adviser(&play).outlook(&Moment::of(&play));
        prop_assert!((0.0..=1.0).contains(&outlook.chance));
        if let Some(errand) = outlook.hint {
            prop_assert!(play.apply(Command::Act(errand.action(play.position().player.planet))).changed_the_game());
        }
    }
}

#[test]
fn the_chance_is_near_the_truth_where_that_is_known() {
    let chance = |mission| chance(&Playthrough::new(mission, 0));
    // Five draws from 0 to 200 come to less than 500 half of the time.
    assert!((chance(solo(mission("A 1 200"))) - 0.5).abs() < 0.03);
    assert_eq!(chance(solo(mission("Slow 0.0001 0\nQuick 0.9 400"))), 1.0);
    assert_eq!(chance(mission("Bare 0 50\nCalm 0 0")), 1.0);
    assert_eq!(chance(solo(mission("A 1 1e300"))), 0.0);
}

#[test]
fn the_outlook_is_pinned_and_knows_nothing_of_the_dice() {
    for seed in [1, 2] {
        let play = Playthrough::<Space>::new(expedition(SOL, Temper::Usual), seed);
        let outlook = adviser(&play).outlook(&Moment::of(&play));
        assert_eq!((outlook.hint, outlook.chance), (Some(Errand::Search(1)), 0.8189134808853119));
    }
}

#[test]
fn with_no_rival_and_a_harbour_hints_win_without_a_risk() {
    let mission = solo(expedition("Near 1 300\nCalm 0 0\nRich 1 900\nFar 0.9 300", Temper::Usual));
    let hint = hints(&mission);
    let safely = |play: &Playthrough<Space>| {
        let (action, position) = (hint(play), play.position());
        assert!(action != Action::Search || position.here().doom(position.player.health) == 0.0);
        action
    };
    assert_eq!(wins(mission, 1, safely).len(), 1);
}

#[test]
fn a_hint_finds_the_one_good_planet_of_200() {
    let planet = |at| format!("P{at}x {}\n", if at == 150 { "0.9 10" } else { "0.1 300" });
    let play = Playthrough::<Space>::new(mission(&String::from_iter((0..200).map(planet))), 0);
    assert_eq!(Space::hint(&mut Coach::default(), &play).command.unwrap(), "moveto P150x");
}

#[test]
fn the_review_splits_a_blunder_from_the_rolls_and_adds_up() {
    let mut play = Playthrough::<Space>::new(solo(mission(CALM_AND_ROUGH)), 0);
    ["search", "moveout", "search"].into_iter().for_each(|line| _ = say(&mut play, line));
    let review = Coach::default().review(&play);
    assert_eq!(Vec::from_iter(review.mistakes().map(|judged| judged.number)), [3]);
    assert_eq!((review.opening(), review.given_away(), review.luck()), (1.0, 1.0, 0.0));
    assert_eq!(review.as_played(), 0.0);

    let mut play = Playthrough::<Space>::new(solo(mission("A 1 200")), 0);
    while play.apply(Command::Act(Action::Search)).changed_the_game() {}
    let (review, result) = (Coach::default().review(&play), f64::from(play.status() == Status::Won));
    assert_eq!(review.given_away(), 0.0);
    assert!((review.opening() + review.luck() - result).abs() < 1e-9 && review.luck().abs() > 0.45);
}

#[test]
fn the_terminal_gives_odds_hints_and_a_review() {
    let sandbox = Sandbox::new();
    sandbox.write("s.txt", CALM_AND_ROUGH);
    let lines = sandbox.json("text s.txt --solo --seed 1", "odds\nreview\nmoveout\nhint\nsearch\nreview\nhint\nodds\n");
    let says = |line: usize, words: &str| {
        assert!(lines[line]["message"].as_str().unwrap().contains(words), "{}", lines[line]);
    };
    assert_eq!((lines[1].get("chance"), &lines[1]["estimate"]), (Some(&json!(null)), &json!(1.0)));
    says(1, "The chance of winning is ~");
    says(2, "when the game is over");
    assert_eq!((&lines[4]["hint"], &lines[4]["turn"]), (&json!("moveto Calm"), &json!(1)));
    assert_eq!((lines[4].get("ending"), &lines[5]["ending"]), (None, &json!({"destroyed": "player"})));
    says(6, "Mostly your choices: 1 mistake. Turn 2: Searching Rough cut your chance");
    let blunder = &lines[6]["review"]["turns"][1];
    assert_eq!((&blunder["best"], &blunder["given_away"]), (&json!("moveto Calm"), &json!(1.0)));
    assert_eq!((lines[7].get("hint"), &lines[8]["chance"]), (Some(&json!(null)), &json!(0.0)));

    sandbox.write("bare.txt", "Bare 0 0");
    assert!(sandbox.run("text bare.txt", "hint\n").out.contains("There is nothing to find here."));
}

#[test]
fn records_are_kept_by_system_mode_and_enemy() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.txt", "Easy 1 0");
    sandbox.write("renamed.txt", "A title\nEasy 100% 0");
    sandbox.write("trap.txt", "Calm 0 0\nRough 0 1e9");
    let searches = "search\n".repeat(200);
    for (args, first) in [
        ("easy.txt --solo --seed 1", ""),
        ("renamed.txt --solo --seed 2", "hint\n"),
        ("easy.txt --solo --expedition --seed 1", ""),
        ("trap.txt --seed 1", ""),
        ("trap.txt --seed 2", "moveout\n"),
    ] {
        sandbox.run(&format!("text {args}"), &format!("{first}{searches}"));
    }
    let save: serde_json::Value =
        serde_json::from_slice(&std::fs::read(sandbox.path("data/save.json")).unwrap()).unwrap();
    let records = save["records"].as_object().unwrap();
    let tally = |ending: &str| {
        let tally = records.iter().find(|record| record.0.ends_with(ending)).unwrap().1;
        ["found", "outlasted", "lost", "unaided"].map(|kind| tally[kind].as_u64().unwrap())
    };
    assert_eq!(records.len(), 3);
    assert_eq!(tally("/plain/solo"), [2, 0, 0, 1]);
    assert_eq!(tally("/expedition/solo"), [1, 0, 0, 1]);
    assert_eq!(tally("/plain/wandering/620/PSS Fenrir"), [0, 1, 1, 1]);
    assert_eq!(save["wins"], json!({"FES Hawking": 4, "PSS Fenrir": 1}));
}

/// A small sample is given three standard errors of grace. The whole one has none.
#[test]
fn survey_space_hints_beat_thought_and_fare_as_shown() {
    let (mission, games) = (expedition(SOL, Temper::Usual), sample(16, 1500));
    let rate = |games, policy: &dyn Fn(&_) -> _| wins(mission.clone(), games, policy).len() as f64 / games as f64;
    let (hinted, thought) = (rate(games, &hints(&mission)), rate(sample(1000, 10_000), &thoughtful));
    let shown = chance(&Playthrough::new(mission.clone(), 0));
    println!(
        "hints win {:.1}% of {games}, and thought {:.1}%; {:.1}% is shown",
        hinted * 1e2,
        thought * 1e2,
        shown * 1e2
    );
    let grace = sample(3, 0) as f64 * (shown * (1.0 - shown) / games as f64).sqrt();
    assert!(hinted + grace >= thought + 0.05 && shown >= thought + 0.05);
    assert!((hinted - shown).abs() <= 0.05 + grace);
}

/// None of these systems is one that the edge was fitted on.
#[test]
fn survey_space_hints_fare_as_shown_in_other_systems() {
    let built_in = ["2-orchard", "3-kettle"].map(|name| load(format!("assets/space/{name}.system.txt")));
    let systems = built_in.into_iter().chain((1..=3).map(draw_system));
    let in_both_modes = |system: SystemFile| {
        [None, Some(Temper::Usual)].map(|expedition| Mission { system: system.clone(), expedition, ..mission(SOL) })
    };
    let missions: Vec<_> = systems.flat_map(in_both_modes).take(sample(1, 10)).collect();
    missions.into_par_iter().enumerate().for_each(|(number, mission)| {
        let (games, shown) = (sample(30, 600), chance(&Playthrough::new(mission.clone(), 0)));
        let hinted = wins(mission.clone(), games, hints(&mission)).len() as f64 / games as f64;
        println!(
            "system {}, {:?}: hints win {hinted:.3} of {games}, and {shown:.3} is shown",
            number / 2,
            mission.expedition
        );
        let grace = sample(3, 0) as f64 * (shown * (1.0 - shown) / games as f64).sqrt();
        assert!((hinted - shown).abs() <= 0.05 + grace);
    });
}
