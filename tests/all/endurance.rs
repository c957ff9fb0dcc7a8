//! Long use: a seeded monkey, and entities that do not pile up.

use std::collections::{BTreeSet, HashSet};

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
    ui_widgets::Button,
};
use mosca::testing::{prose::Language, *};

use crate::race::{
    players::{hints_until, start},
    screens::resume,
};
use crate::support::{
    headless::{ARROWS, Player},
    languages::{alone, untranslated},
    *,
};

const KEYS: &[KeyCode] =
    &[Enter, Enter, Space, Space, Tab, KeyQ, KeyZ, KeyY, KeyR, KeyH, KeyO, KeyT, KeyX, Backspace, F11, Digit1, Digit2];
const BUTTONS: &[GamepadButton] =
    &[GamepadButton::South, GamepadButton::DPadDown, GamepadButton::DPadRight, GamepadButton::North];

fn entities(player: &mut Player) -> usize {
    player.frames(120);
    // With no sound device, the last few sounds stay.
    player.app.world().entities().count_spawned() as usize - player.count::<AudioPlayer>()
}

/// Goes to the title screen with a pad, whose buttons the monkey cannot rebind.
fn leave(player: &mut Player) {
    let start = (player.screen(), player.menu());
    for _ in 0..12 {
        match (player.screen(), player.menu()) {
            (Screen::Title, Menu::None) => return,
            (_, Menu::Pause) => {
                player.frames(15);
                player.click("Title screen");
            }
            _ => player.pad(&[GamepadButton::East]),
        }
    }
    panic!("no way out of {start:?}");
}

fn act(player: &mut Player, sandbox: &Sandbox, dice: &mut Dice) {
    let size = player.app.world().get::<Window>(player.window).unwrap().size();
    let mut places = player.app.world_mut().query_filtered::<&UiGlobalTransform, With<Button>>();
    let places: Vec<_> = places.iter(player.app.world()).map(|place| place.translation).collect();
    let press = |player: &mut Player, keys: &[KeyCode], dice: &mut Dice| {
        let key = keys[dice.below(keys.len())];
        [ButtonState::Pressed, ButtonState::Released]
            .into_iter()
            .for_each(|state| player.send_key(key, Some("é"), state, false));
    };
    match dice.below(200) {
        0 => {
            let (width, height) = [(1280., 720.), (800., 600.), (1., 1.), (600., 1100.), (1280., 720.)][dice.below(5)];
            player.resize(width, height, 1.0);
        }
        1 => {
            let files = [
                ("w.txt", "2 4\ns.*b\nfw>h"),
                ("s.txt", "A 1 900"),
                ("ship.txt", "S\n1\n0"),
                ("bad.txt", "?"),
                ("set.txt", "1 2\nsh\n1 3\ns.h"),
                ("replay.txt", include_str!("../replays/v1-world.txt")),
            ];
            let (name, text) = files[dice.below(files.len())];
            player.drop_file(sandbox.write(name, text));
        }
        2..5 => player.frames(55),
        5..9 => press(player, &[Escape], dice),
        9..20 => player.pad(&[BUTTONS[dice.below(BUTTONS.len())]]),
        20..35 => player.send_click(size * vec2(dice.fraction() as f32, dice.fraction() as f32)),
        35..70 => player.send_click(dice.pick(places.into_iter()).unwrap_or_default()),
        70..130 => press(player, KEYS, dice),
        _ => press(player, &ARROWS, dice),
    }
    player.frames(1);
}

/// Words that are the same in every language: names, keys, and what is in the monkey's own files.
const UNTRANSLATED: &[&str] = &["Mosca", "English", "Deutsch", "Select", "set", "SET", "replay", "bad", "ship"];

/// Notes any word on show that has not come from a message, and any that is cut off.
fn proofread(player: &mut Player, round: usize, flaws: &mut BTreeSet<String>) {
    player.frames(20);
    let place = format!("round {round}, {:?}, {:?}", player.screen(), player.menu());
    let spoken = player
        .app
        .world_mut()
        .query::<&Named>()
        .iter(player.app.world())
        .map(|name| name.0.clone())
        .collect::<Vec<_>>();
    for text in player.texts().into_iter().map(|text| text.0).chain(spoken) {
        // These end in a folder's path and the system's own message.
        let ours = text.split(" /").next().unwrap().split(": no suitable clipboard").next().unwrap();
        let strays: Vec<_> = untranslated(ours).filter(|word| !UNTRANSLATED.contains(word)).collect();
        flaws.extend((!strays.is_empty()).then(|| format!("{place}: {strays:?} in {text:?}")));
    }
    let size = player.app.world().get::<Window>(player.window).unwrap().size();
    if size.x > 1.0 {
        flaws.extend(player.cut_off_texts().iter().map(|text| format!("{place} at {size}: {text:?} is cut off")));
    }
}

#[test]
fn survey_monkey_meets_no_panic_no_untranslated_word_and_no_screen_that_it_cannot_leave() {
    alone(|| {
        // Each round has its own dice, so that one can be played again alone.
        let only = std::env::var("MOSCA_ROUND").ok().map(|round| round.parse().unwrap());
        let rounds = only.map_or(0..sample(1, 50), |round| round..round + 1);
        let (mut seen, mut flaws) = (HashSet::new(), BTreeSet::new());
        for round in rounds.clone() {
            let (sandbox, mut dice) = (Sandbox::new(), Dice::new(1, round as u32));
            let mut player = Player::launch(&sandbox, Launch { seed: Some(1), ..default() });
            for action in 1..=2000 {
                // The monkey may have chosen another.
                player.app.insert_resource(FixedLanguage);
                Language::Pseudo.speak();
                let before = (player.screen(), player.menu());
                act(&mut player, &sandbox, &mut dice);
                seen.extend([format!("{:?}", player.screen()), format!("{:?}", player.menu())]);
                if (before != (player.screen(), player.menu()) || action % 25 == 0) && player.menu() != Menu::Language {
                    proofread(&mut player, round, &mut flaws);
                }
                if action % 100 == 0 {
                    player.settle();
                    player.resize(1280.0, 720.0, 1.0);
                    leave(&mut player);
                }
            }
        }
        println!("{} actions, through {} screens and menus: {seen:?}", rounds.len() * 2000, seen.len());
        assert!(flaws.is_empty(), "{flaws:#?}");
        assert!(seen.len() >= if rounds.len() == 1 { 10 } else { 24 });
    });
}

#[test]
fn survey_monkey_in_a_race() {
    alone(monkey_in_a_race);
}

/// It may choose another language.
fn monkey_in_a_race() {
    let (rounds, mut dice, mut seen) = (sample(6, 150), Dice::new(3, 0), HashSet::new());
    for seed in 0..rounds as u64 {
        let sandbox = Sandbox::new();
        // Hints carry her some way in first, since the monkey alone would seldom come by any gear.
        let is_far_enough = |position: &race::Position| match seed % 6 {
            0 => position.scene() == race::Scene::Reward,
            1 => position.standing.showdown.is_begun,
            _ => position.day > seed as u32 % 17,
        };
        let run = hints_until(start(seed, 1 + (seed / 6 % 6) as u8), is_far_enough);
        let mut player = resume(&sandbox, &run);
        for _ in 0..200 {
            act(&mut player, &sandbox, &mut dice);
            let session = player.app.world().get_resource::<Session<race::Race>>();
            seen.extend(session.map(|session| format!("{:?}", session.position().scene())));
            seen.insert(format!("{:?}", player.menu()));
        }
        player.settle();
        player.resize(1280.0, 720.0, 1.0);
        leave(&mut player);
    }
    println!("{} actions in races, through {seen:?}", rounds * 200);
    assert!(["Map", "Board", "Reward"].iter().all(|&scene| seen.contains(scene)) && seen.len() >= sample(4, 10));
}

#[test]
fn survey_entities_stay_flat_over_turns() {
    let (sandbox, turns) = (Sandbox::new(), sample(200, 10_000));
    let mut player = Player::open(&sandbox, "w.txt", crowd(10, 6, "ffa").text());
    player.until_shown("too large to solve");
    // The graph of the odds grows until it shows 36 moves.
    player.tap(&[ArrowUp; 40]);
    player.until_analysed();
    let before = entities(&mut player) - player.count_pictures("meadow/reach");
    player.tap(&vec![ArrowUp; turns]);
    player.until_analysed();
    let after = entities(&mut player) - player.count_pictures("meadow/reach");
    assert_eq!((player.game::<Meadow>().turn() as usize, after), (turns + 40, before));
    drop(player);
    let bytes = sandbox.save_size();
    println!("{after} entities before and after {turns} turns; the save is {bytes} bytes");
    assert!(bytes < 64 * turns);
}

#[test]
fn survey_entities_stay_flat_over_scene_changes() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    let round = |player: &mut Player| {
        for door in ["Race", "Fly Away Home", "Space game", "gRUe", "My worlds"] {
            player.click(door);
            player.tap(&[Enter]);
            leave(player);
        }
    };
    round(&mut player);
    let (before, rounds) = (entities(&mut player), sample(2, 63));
    (0..rounds).for_each(|_| round(&mut player));
    println!("{before} entities before and after {} scene changes", rounds * 16);
    assert_eq!(entities(&mut player), before);
}
