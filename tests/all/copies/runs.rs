//! A run counts once, whichever copies of the game play it, and however they are stopped.

use std::fs;

use bevy::prelude::{KeyCode::*, default};
use mosca::testing::{
    race::{Race, Records},
    *,
};
use serde_json::{Value, json};

use crate::{
    race::players::rank,
    support::{
        headless::{Player, arrive},
        *,
    },
};

const TODAYS_RACE: [&str; 2] = ["today", "today's race"];
const FIRST_RANK: [&str; 2] = ["race", "1"];

/// The wins and losses at the first rank.
fn tally(sandbox: &Sandbox) -> (u32, u32) {
    let tally = Save::peek::<Records>(&sandbox.store()).at(rank(1));
    (tally.won, tally.lost)
}

fn give_up(player: &mut Player) {
    player.tap(&[Escape]);
    ["Give up this race", "Give up"].into_iter().for_each(|words| player.click(words));
}

#[test]
fn a_game_is_read_afresh_when_it_is_opened() {
    let sandbox = Sandbox::new();
    let (mut player, mut waiting) = (Player::start(&sandbox), Typist::start(&sandbox, &TODAYS_RACE));
    waiting.say("back");
    Typist::start(&sandbox, &[&TODAYS_RACE[..], &["moveout", "movein", "moveout"]].concat());
    ["Today", "Today's race"].into_iter().for_each(|words| player.click(words));
    assert_eq!(player.game::<Race>().position().day, 4);
    waiting.say("today's race");
    assert_eq!(waiting.line["turn"], 3);
}

#[test]
fn a_stale_window_takes_up_the_newer_race_and_cannot_end_it_again() {
    let sandbox = Sandbox::new();
    let mut other = Typist::start(&sandbox, &[&FIRST_RANK[..], &["moveout"]].concat());
    let mut player = arrive(&sandbox, &["Continue"]);
    player.flush();
    other.say("moveout");
    give_up(&mut player);
    player.until_shown("another copy");
    assert_eq!((player.game::<Race>().turn(), player.game::<Race>().status()), (2, Status::Playing));
    player.flush();
    assert_eq!((tally(&sandbox), player.app.world().resource::<Records>().is_empty()), ((0, 0), true));

    other.say("give up");
    player.app.world_mut().trigger(Order::<Race>::act(race::Action::MoveIn));
    player.until("the end", |player| player.game::<Race>().status() == Status::Lost);
    player.flush();
    assert_eq!(tally(&sandbox), (0, 1));
}

#[test]
fn a_stale_terminal_is_told_even_when_the_finished_race_has_made_way() {
    let sandbox = Sandbox::new();
    let mut stale = Typist::start(&sandbox, &[&FIRST_RANK[..], &["moveout"]].concat());
    let mut other = Typist::start(&sandbox, &[&FIRST_RANK[..], &["moveout"]].concat());
    assert!(stale.say("movein").contains("another copy") && stale.line["turn"] == 2);
    ["give up", "back", "1", "moveout"].into_iter().for_each(|line| _ = other.say(line));
    assert!(stale.say("give up").contains("to its end in another copy"));
    assert_eq!((tally(&sandbox), sandbox.games::<Race>().len()), ((0, 1), 1));
}

#[test]
fn a_stale_board_gives_way_too() {
    let sandbox = Sandbox::new();
    sandbox.write("data/worlds/lane.txt", "Lane\n1 6\ns....h");
    let mut stale = Typist::start(&sandbox, &["my worlds", "lane", "right"]);
    Typist::start(&sandbox, &["my worlds", "lane", "right", "right"]);
    assert!(stale.say("left").contains("another copy") && stale.line["turn"] == 3);
}

#[test]
fn a_race_from_a_chosen_seed_is_practice_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    Typist::start(&sandbox, &[&TODAYS_RACE[..], &["moveout", "moveout"]].concat());
    for door in [TODAYS_RACE, FIRST_RANK] {
        let mut seeded = Typist::of(&mut sandbox.command("text --json --seed 1"), &door);
        assert!(seeded.line["message"].as_str().unwrap().contains("Practice"));
        seeded.say("give up");
    }
    let mut player = Player::launch(&sandbox, Launch { seed: Some(1), ..default() });
    ["Today", "Today's race"].into_iter().for_each(|words| player.click(words));
    assert!(player.shows("PRACTICE"));
    give_up(&mut player);
    drop(player);
    assert!(Save::peek::<Records>(&sandbox.store()).is_empty());
    assert_eq!(Typist::start(&sandbox, &TODAYS_RACE).line["turn"], 2);
}

#[test]
fn one_seed_of_the_space_game_is_in_the_records_once() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.txt", "Easy 1 0");
    (0..3).for_each(|_| _ = sandbox.json("text easy.txt --solo --seed 1", &"search\n".repeat(5)));
    let save = sandbox.saved();
    let found: Vec<_> = save["records"].as_object().unwrap().values().map(|tally| &tally["found"]).collect();
    assert_eq!((json!(found), sandbox.json("text easy.txt", "")[0]["player"]["wins"].clone()), (json!([1]), json!(3)));
}

#[test]
fn a_counted_game_has_no_replay_and_no_seed_until_it_ends() {
    let sandbox = Sandbox::new();
    for door in [TODAYS_RACE, FIRST_RANK, ["space", "1"], ["today", "today's board"]] {
        let mut typist = Typist::of(&mut sandbox.command("text --json --record r.txt"), &door);
        assert!(!typist.line["message"].as_str().unwrap().contains("seed"), "{door:?}");
        assert!(typist.say("replay").contains("when it ends"), "{door:?}");
        typist.say("back");
        assert_eq!(fs::read_to_string(sandbox.path("r.txt")).unwrap(), "", "{door:?}");
    }
    let mut typist = Typist::start(&sandbox, &[&TODAYS_RACE[..], &["give up"]].concat());
    assert!(typist.say("replay").starts_with("mosca-replay-"));
}

#[test]
fn a_hint_on_the_first_turn_of_todays_race_is_not_forgotten_by_leaving() {
    let sandbox = Sandbox::new();
    Typist::start(&sandbox, &[&TODAYS_RACE[..], &["hint"]].concat());
    Typist::start(&sandbox, &[&TODAYS_RACE[..], &["give up"]].concat());
    let days: Vec<Value> = sandbox.saved()["races"]["days"].as_object().unwrap().values().cloned().collect();
    assert_eq!(days[0]["is_helped"], true);
}

/// A kill between the game's file and `save.json` leaves the first written and the second as it was.
fn undo_the_entry(sandbox: &Sandbox) {
    ["data/save.json", "data/save.last-good.json"]
        .into_iter()
        .for_each(|name| fs::remove_file(sandbox.path(name)).unwrap());
}

#[test]
fn a_finished_race_that_was_never_entered_is_entered_once_by_the_next_start() {
    let starts: [fn(&Sandbox); 2] = [|sandbox| drop(Player::start(sandbox)), |sandbox| drop(sandbox.run("text", ""))];
    for start in starts {
        let sandbox = Sandbox::new();
        Typist::start(&sandbox, &[&FIRST_RANK[..], &["give up"]].concat());
        assert_eq!(tally(&sandbox), (0, 1), "the terminal answered before the turn was stored");
        undo_the_entry(&sandbox);
        start(&sandbox);
        assert_eq!(tally(&sandbox), (0, 1));
        starts.iter().for_each(|start| start(&sandbox));
        assert_eq!(tally(&sandbox), (0, 1));
    }
}

#[test]
fn a_win_that_was_never_entered_gets_all_of_its_stars() {
    let sandbox = Sandbox::new();
    sandbox.write("data/worlds/lane.txt", "Lane\n1 3\ns.h");
    Typist::start(&sandbox, &["my worlds", "lane", "right", "right"]);
    let earned = sandbox.saved()["stars"].clone();
    let key = earned.as_object().unwrap().keys().next().unwrap();
    undo_the_entry(&sandbox);
    Player::start(&sandbox).until("three stars", |player| player.app.world().resource::<Stars>().under(key) == 3);
    assert_eq!(sandbox.saved()["stars"], earned);
}

#[test]
fn survey_kills_just_after_a_races_last_move_lose_no_record() {
    let (mut dice, kills, mut ended) = (Dice::new(0, 0), sample(8, 200), 0);
    for _ in 0..kills {
        let sandbox = Sandbox::new();
        let mut typist = Typist::start(&sandbox, &[&FIRST_RANK[..], &["moveout"]].concat());
        typist.send("give up");
        std::thread::sleep(std::time::Duration::from_micros(dice.below(12_000) as u64));
        drop(typist);
        let is_over = sandbox.games::<Race>()[0].game.is_over();
        sandbox.run("text", "");
        assert_eq!(tally(&sandbox), (0, is_over.into()));
        ended += usize::from(is_over);
    }
    println!("{kills} kills: {ended} races had ended and were entered once, and the others were still under way");
}

#[test]
fn a_second_try_at_todays_race_is_called_practice_and_has_its_replay() {
    let sandbox = Sandbox::new();
    let mut typist = Typist::start(&sandbox, &[&TODAYS_RACE[..], &["give up", "back"]].concat());
    assert!(typist.say("today's race").contains("Practice") && typist.say("replay").starts_with("mosca-replay-"));
}

#[test]
fn two_copies_are_dealt_one_race_even_before_its_first_move() {
    let sandbox = Sandbox::new();
    let [one, other] = [0; 2].map(|_| Typist::start(&sandbox, &FIRST_RANK));
    assert_eq!(one.line["sites"], other.line["sites"]);
}
