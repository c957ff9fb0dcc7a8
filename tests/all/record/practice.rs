//! The record and Practice, in the window and the terminal.

use bevy::prelude::KeyCode::*;
use mosca::testing::*;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    race::{
        players::{act, first_run_with},
        screens::{fatal_way, resume},
    },
    support::{headless::Player, *},
};

/// A chameleon watches the square to her right. The way round begins with a step down.
const LOOKOUT: &str = "Lookout\n3 4\ns.c#\n.###\n...h\n";

fn record(sandbox: &Sandbox) -> Value {
    sandbox.json("record", "").remove(0)
}

/// A save with one mistake, on a board that has then been won or not.
pub fn with_a_mistake(sandbox: &Sandbox, is_won: bool) {
    sandbox.write("data/worlds/lookout.txt", LOOKOUT);
    let mut typist = Typist::start(sandbox, &["my worlds", "lookout", "right"]);
    assert_eq!(typist.line["status"], "lost");
    if is_won {
        ["restart", "down", "down", "right", "right", "right"].into_iter().for_each(|line| _ = typist.say(line));
    }
    typist.say("look");
}

/// Moves every date in the record a year back, so that today is another day.
fn sleep_on_it(sandbox: &Sandbox) {
    let (mut save, year) = (sandbox.saved(), jiff::Zoned::now().year());
    let earlier = (year - 3..=year).fold(save["record"].to_string(), |record, year| {
        record.replace(&format!("\"{year}-"), &format!("\"{}-", year - 1))
    });
    save["record"] = serde_json::from_str(&earlier.replace("-02-29\"", "-02-28\"")).unwrap();
    sandbox.write("data/save.json", save.to_string());
}

#[test]
fn a_new_record_is_empty_and_says_how_to_fill_it() {
    let sandbox = Sandbox::new();
    assert_eq!(record(&sandbox), json!({"weeks": [], "commonest": null, "mistakes": [], "races": []}));
    let mut player = Player::start(&sandbox);
    ["Record", "Practice"].into_iter().for_each(|words| player.click(words));
    assert!(player.screen() == Screen::Record && player.shows("Finish a game") && player.shows("Nothing is due"));
}

#[test]
fn a_mistake_on_an_unsolved_board_is_counted_and_not_explained() {
    let sandbox = Sandbox::new();
    with_a_mistake(&sandbox, false);
    let (record, words) = (record(&sandbox), sandbox.run("record", "").out);
    assert_eq!(record["weeks"][0]["given_away"], 1.0);
    let mistake = &record["mistakes"][0];
    assert_eq!(
        [&mistake["command"], &mistake["best"], &mistake["practice"]],
        [&json!("right"), &json!(null), &json!("unsolved")]
    );
    assert!(words.contains("Lookout") && !words.contains("down"), "{words}");
    assert!(Typist::start(&sandbox, &[]).say("practice").contains("Nothing is due"));
}

#[test]
fn a_mistake_is_set_in_two_mirrors_and_retired_after_two_right_days() {
    let sandbox = Sandbox::new();
    with_a_mistake(&sandbox, true);
    let stars = sandbox.saved()["stars"].clone();
    for (top_row, answer, is_right, standing) in
        [("...h", "right", false, "tomorrow"), ("...h", "up", true, "tomorrow"), ("#c.M", "down", true, "retired")]
    {
        assert_eq!(record(&sandbox)["mistakes"][0]["practice"], "due");
        let mut typist = Typist::start(&sandbox, &["practice"]);
        assert_eq!(typist.line["grid"][0].as_str().unwrap().replace(' ', ""), top_row);
        assert!(!typist.say("hint").contains("Hint"));
        typist.say(answer);
        assert_eq!(
            (&typist.line["right"], &record(&sandbox)["mistakes"][0]["practice"]),
            (&json!(is_right), &json!(standing))
        );
        sleep_on_it(&sandbox);
    }
    assert_eq!(sandbox.saved()["stars"], stars);
}

#[test]
fn the_window_shows_the_terminals_mistake_and_takes_an_answer_in_the_mirror() {
    let sandbox = Sandbox::new();
    with_a_mistake(&sandbox, true);
    let mut player = Player::start(&sandbox);
    player.click("Record");
    assert!(player.shows("Taking a risk") && player.shows("“down” was better"));
    player.click("Practice (1)");
    player.tap(&[KeyH]);
    assert!(player.shows("Practice has no hints"));
    player.tap(&[ArrowUp]);
    player.until_shown("Right!");
    player.take_a_look();
    player.click("Done");
    assert!(player.screen() == Screen::Record && !player.shows("Practice (1)"));
    drop(player);
    assert_eq!(record(&sandbox)["mistakes"][0]["practice"], "tomorrow");
    assert!(sandbox.games::<Meadow>().iter().all(|saved| saved.source.is_saved()));
}

#[test]
fn a_race_enters_the_record_only_as_it_ends_and_its_review_opens_from_there() {
    let mut run = first_run_with(|position| fatal_way(position).is_some() && position.standing.hearts > 1);
    let way = fatal_way(run.position()).unwrap();
    act(&mut run, race::Action::Fly(way.into()));
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &run);
    assert_eq!(record(&sandbox)["mistakes"], json!([]));
    player.tap(&[Escape]);
    ["Give up this race", "Give up"].into_iter().for_each(|words| player.click(words));
    player.until("the entry", |player| !player.app.world().resource::<Journal>().races().is_empty());
    drop(player);
    let record = record(&sandbox);
    assert!(
        record["races"][0]["won"] == false
            && record["mistakes"].as_array().unwrap().iter().any(|it| it["turn"] == run.turn())
    );

    let mut player = Player::start(&sandbox);
    ["Record", "Lost"].into_iter().for_each(|words| player.click(words));
    player.until_menu(Menu::Review);
    player.until_shown("took your chance");
    assert_eq!(player.app.world().resource::<race::Records>().at(run.setup().rank).lost, 1);
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn a_move_in_a_mirror_lands_on_the_image_of_its_square(flip in 0..4usize, gear in 0..Gear::ALL.len(), way in 0..4usize) {
        let (board, flip, gear) = (world(".>..h ..#v. a.s.o ^.w.. ..<.f"), Flip::all()[flip], Gear::ALL[gear]);
        let mut position = Position::opening(&board);
        position.kit = Kit::of([gear]);
        let (image, mirrored) = (flip.board(&board), flip.position(&board, &position));
        for chosen in [Move::Step(Direction::ALL[way]), Move::Use(gear, Direction::ALL[way])] {
            let landing = Account::begin(&board, &mut position.clone(), chosen).flight().to;
            let in_the_mirror = Account::begin(&image, &mut mirrored.clone(), flip.chosen(chosen)).flight().to;
            prop_assert_eq!(in_the_mirror, flip.square(&board, landing));
            prop_assert_eq!(flip.chosen(flip.chosen(chosen)), chosen);
        }
    }
}
