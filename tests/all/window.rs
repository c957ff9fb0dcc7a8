//! The real window, under Xvfb.

use bevy::{math::vec2, prelude::default};
use mosca::testing::{cave::*, *};

use crate::{
    space::rules::SOL,
    support::{desktop::Desktop, headless::Player, *},
};

const PANTRY: &str = include_str!("../../assets/voyage/mercury/1-pantry.toml");

const MEADOW: &str = "6 9\ns....#...\n.....#.f.\n.....#...\n.....#.a.\n.....#..f\n....h#...\n";

#[test]
fn twenty_keys_with_no_gap_play_the_terminals_game() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", MEADOW);
    let mut desktop = Desktop::new(&sandbox);
    desktop.play("w.txt --seed 18446744073709551615", 1.0);
    desktop.xdotool("key --delay 0 Right Down d s z z y Left Up w r Down Down Right a Right Right Down z Up");
    let typed = "right down right down undo undo redo left up up restart down down right left right right down undo up";
    assert_eq!(desktop.log(21), sandbox.json("text w.txt --seed 18446744073709551615", &typed.replace(' ', "\n")));
}

/// `--log` switches the guard off, so this game is followed through its save.
#[test]
fn certain_death_takes_a_second_press_in_the_real_window() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "2 5\ns.f.h\n.####\n");
    let mut desktop = Desktop::new(&sandbox);
    desktop.start("w.txt --seed 1", 1.0);
    let saved_after = |keys: &str, is_done: fn(&Playthrough<Meadow>) -> bool| {
        desktop.xdotool(&format!("key {keys}"));
        wait_for("the save", || sandbox.games::<Meadow>().first()?.game.replay().filter(is_done))
    };
    // Unguarded, the first key would end the game, and the second would do nothing.
    let spared = saved_after("Right Down", |play| play.turn() > 0);
    assert_eq!(Vec::from_iter(spared.actions()), [&Direction::Down]);
    let eaten = saved_after("z Right Right", |play| play.status() == Status::Lost);
    assert_eq!(Vec::from_iter(eaten.actions()), [&Direction::Right]);
}

#[test]
fn taps_during_a_stalled_frame_all_count() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", MEADOW);
    let mut desktop = Desktop::new(&sandbox);
    desktop.play("w.txt --seed 1", 1.0);
    let game = desktop.game.as_ref().unwrap().0.id();
    sandbox.shell(&format!("kill -STOP {game}"));
    desktop.xdotool("key Right Right Down");
    sandbox.shell(&format!("kill -CONT {game}"));
    assert_eq!(desktop.log(4), sandbox.json("text w.txt --seed 1", "right\nright\ndown\n"));
}

#[test]
fn movement_goes_by_position_on_other_keyboards() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", MEADOW);
    let mut desktop = Desktop::new(&sandbox);
    // X key codes of the keys at QWERTY's D, S, A and W, and then of each layout's undo key.
    for (layout, undo) in [("fr", 52), ("de", 29), ("ru", 52)] {
        desktop.tool("setxkbmap", layout);
        desktop.play("w.txt --seed 1", 1.0);
        desktop.xdotool(&format!("key 40 39 38 25 {undo}"));
        assert_eq!(desktop.log(6), sandbox.json("text w.txt --seed 1", "right\ndown\nleft\nup\nundo\n"), "{layout}");
    }
}

/// A game without a window is laid out as the real one is, and so says where to click.
#[test]
fn every_planet_is_hit_at_every_scale_and_after_a_resize() {
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    let options = Some(space::SpaceOptions { solo: true, expedition: false, ..default() });
    let mut twin =
        Player::launch(&elsewhere, Launch { file: Some(sandbox.write("sol.txt", SOL)), options, ..default() });
    let planets = space::SystemFile::parse(SOL).unwrap();
    let mut desktop = Desktop::new(&sandbox);
    for scale in [1.0, 1.25, 2.0] {
        desktop.play("sol.txt --solo", scale);
        for size in [vec2(1280.0, 720.0), vec2(800.0, 600.0)] {
            twin.resize(size.x, size.y, scale);
            desktop.resize(size * scale);
            let before = desktop.log(1).len();
            (0..9).rev().for_each(|planet| desktop.click(twin.globe(planet) * scale));
            for (line, planet) in desktop.log(before + 9)[before..].iter().zip(planets.planets.iter().rev()) {
                assert_eq!(line["player"]["planet"], planet.name, "at {size} and scale {scale}");
            }
        }
    }
}

#[test]
fn the_first_cave_is_won_by_mouse_alone() {
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    sandbox.write("c.toml", PANTRY);
    let (mut twin, mut desktop) = (Player::open(&elsewhere, "c.toml", PANTRY), Desktop::new(&sandbox));
    desktop.play("c.toml", 1.0);
    let play = twin.game::<Grue>();
    let Solvability::Solved(actions) = solve(play.setup(), play.position()) else {
        panic!("the pantry has a solution")
    };
    for (done, &action) in actions.iter().enumerate() {
        let place = twin.middle_of(|control: &ActionButton| control.0 == action);
        twin.click_at(place);
        twin.frames(40);
        desktop.click(place);
        desktop.log(done + 2);
    }
    assert_eq!(desktop.log(1)[actions.len()]["status"], "won");
}

#[test]
fn the_first_cave_is_won_by_keys_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("c.toml", PANTRY);
    let mut desktop = Desktop::new(&sandbox);
    desktop.play("c.toml", 1.0);
    desktop.xdotool("key Up space space Down Tab space q space Up Right space Left Down");
    assert_eq!(desktop.log(12)[11]["status"], "won");
}

#[test]
fn a_board_is_drawn_played_saved_copied_and_opened_again() {
    let sandbox = Sandbox::new();
    let mut desktop = Desktop::new(&sandbox);
    desktop.start("--log log", 1.0);
    // To My worlds and a new board; a rock beside the start; try it; and back to Save.
    desktop.xdotool(
        "key Tab Tab Tab Tab Tab Tab Return Tab Return space Right space t Up Right Right Right Right Right Right Down",
    );
    assert_eq!(desktop.log(9)[8]["status"], "won");
    desktop.xdotool("key t ctrl+c q q q q q q q q Return Escape Right Return Right");
    assert_eq!(desktop.log(11)[10]["fly"], serde_json::json!([2, 0]));
    assert_eq!(load::<Board>(sandbox.path("data/worlds/my-world-1.txt")).grid()[2], "s#....h");
    desktop.xdotool("key ctrl+v");
    assert_eq!(desktop.log(12)[11], desktop.log(1)[0]);
}

#[test]
fn no_vulkan_driver_gives_a_plain_message() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::new(&sandbox);
    // With no programs on its path, the game has no dialog to wait in.
    let ran =
        Ran::of(desktop.command("").env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none").env("PATH", ""), "");
    assert!(ran.code == 1 && ran.err.contains("mesa-vulkan-drivers") && !ran.err.contains("panick"), "{}", ran.err);
}

#[test]
fn survey_kills_never_lose_more_than_the_last_turn() {
    let (sandbox, kills, mut dice) = (Sandbox::new(), sample(3, 200), Dice::new(0, 0));
    sandbox.write("w.txt", crowd(10, 6, "ffa").text());
    let largest_games = largest_games();
    let (mut desktop, mut behind) = (Desktop::new(&sandbox), 0);
    for _ in 0..kills {
        _ = std::fs::remove_dir_all(sandbox.path("data"));
        largest_games.iter().for_each(|(name, contents)| _ = sandbox.write(name, contents));
        desktop.play("w.txt", 1.0);
        let _typist = desktop.keep_pressing("Up");
        desktop.log(3 + dice.below(8));
        std::thread::sleep(std::time::Duration::from_micros(dice.below(40_000) as u64));
        desktop.game = None;
        let played = std::fs::read_to_string(sandbox.path("log")).unwrap().lines().count() - 1;
        let saved = sandbox.games::<Meadow>()[0].game.replay().unwrap();
        assert!(saved.turn() as usize + 1 >= played, "turn {played} was played, but only {} saved", saved.turn());
        behind += played - saved.turn() as usize;
    }
    println!("{kills} kills: {behind} lost the last turn, and the others nothing");
}

#[test]
fn survey_kills_in_a_race_lose_at_most_the_last_turn_and_change_no_roll() {
    let (sandbox, kills, mut dice) = (Sandbox::new(), sample(2, 60), Dice::new(0, 0));
    let (mut desktop, mut behind) = (Desktop::new(&sandbox), 0);
    for seed in 0..kills {
        desktop.game = None;
        _ = std::fs::remove_dir_all(sandbox.path("data"));
        _ = std::fs::remove_file(sandbox.path("log"));
        desktop.start(&format!("--seed {seed} --log log"), 1.0);
        desktop.xdotool("key Tab Return");
        desktop.log(1);
        // Two flights, of which the first is at a fork, a landing, and then moves on a board.
        let _typist = desktop.keep_typing(&["Right", "Right", "Left", "Return", "Up", "Down"]);
        desktop.log(3 + dice.below(3));
        std::thread::sleep(std::time::Duration::from_micros(dice.below(40_000) as u64));
        desktop.game = None;
        let log = std::fs::read_to_string(sandbox.path("log")).unwrap();
        let lines: Vec<serde_json::Value> = log.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let (played, saved) =
            (lines.last().unwrap()["turn"].as_u64().unwrap(), sandbox.games::<race::Race>()[0].game.replay().unwrap());
        assert!(u64::from(saved.turn()) + 1 >= played, "turn {played} was played, but only {} saved", saved.turn());
        behind += usize::from(u64::from(saved.turn()) < played);
        if let Some(logged) = lines.iter().find(|line| line["turn"] == saved.turn()) {
            let resumed = words::json_line(&saved, logged["message"].as_str().unwrap(), ());
            assert_eq!(*logged, json_lines(&resumed)[0]);
        }
    }
    println!("{kills} kills in a race: {behind} lost the last turn, and the others nothing");
}

#[test]
fn survey_monkey_in_the_real_window() {
    let (sandbox, mut dice, actions) = (Sandbox::new(), Dice::new(2, 0), sample(100, 2000));
    let keys =
        ["Up", "Down", "Left", "Right", "Return", "space", "Tab", "z", "y", "r", "h", "o", "t", "ctrl+c", "Escape"];
    let mut desktop = Desktop::new(&sandbox);
    desktop.start("--seed 1", 1.0);
    for _ in 0..actions {
        let (x, y) = (dice.below(1280), dice.below(720));
        match dice.below(40) {
            0 => desktop.resize(vec2(1.0 + x as f32, 1.0 + y as f32)),
            1..3 => desktop.resize(vec2(1280.0, 720.0)),
            3 => _ = desktop.xdotool(&format!("windowunmap {0} windowmap {0} windowfocus {0}", desktop.window)),
            4..14 => desktop.click(vec2(x as f32, y as f32)),
            _ => _ = desktop.xdotool(&format!("key {}", keys[dice.below(keys.len())])),
        }
        if let Some(status) = desktop.game.as_mut().unwrap().0.try_wait().unwrap() {
            assert!(status.success(), "only Quit may end the game");
            desktop.start("--seed 1", 1.0);
        }
    }
    // The game still answers, wherever the monkey has left it, and whether or not it chose full screen.
    let full_screen = || Save::peek::<Settings>(&sandbox.store()).full_screen;
    let before = full_screen();
    wait_for("the setting to change", || {
        desktop.xdotool("key --delay 200 Escape F11");
        let quit = desktop.game.as_mut().unwrap().0.try_wait().unwrap().map(|status| assert!(status.success()));
        quit.or((full_screen() != before).then_some(()))
    });
    println!("{actions} actions");
}
