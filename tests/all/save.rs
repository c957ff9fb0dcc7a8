//! The save: continuing, its format, and all that can go wrong with it.

use std::fs;

use bevy::prelude::KeyCode::{ArrowDown, ArrowRight, ArrowUp, Enter, Escape, KeyI, KeyR, KeyZ};
use mosca::testing::{
    save::{Save, Section, Trouble},
    *,
};
use serde::{Deserialize, Serialize};

use crate::support::{headless::Player, *};

const PEN: &str = "3 6\ns.#...\n..#.f.\nh.#...\n";

#[derive(Default, Serialize, Deserialize)]
struct Tally(u32);

impl Section for Tally {
    const NAME: &'static str = "tally";
}

/// Adds one to the tally, and returns it with any trouble.
fn count(sandbox: &Sandbox) -> (u32, Vec<Trouble>) {
    let mut save = Save::open(&sandbox.path("data")).unwrap();
    save.edit(|tally: &mut Tally| tally.0 += 1);
    let found = (save.section::<Tally>().0, save.take_troubles());
    save.commit().unwrap();
    found
}

#[test]
fn continue_brings_back_the_game_and_its_history_without_its_file() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", PEN);
    player.tap(&[ArrowRight, KeyR, ArrowRight, ArrowDown, ArrowDown, KeyZ]);
    let before = Record::of(player.game::<Meadow>());
    drop(player);
    fs::remove_file(sandbox.path("w.txt")).unwrap();

    let mut player = Player::start(&sandbox);
    assert!(player.focused().starts_with("Continue"));
    player.tap(&[Enter]);
    assert_eq!(Record::of(player.game::<Meadow>()), before);
}

/// `tests/saves/` keeps a save of every released format, and each must open whole for ever.
#[test]
fn a_version_1_save_opens_whole() {
    let (sandbox, fixture) = (Sandbox::new(), fs::read_to_string(project("tests/saves/v1.json")).unwrap());
    sandbox.write("data/save.json", &fixture);
    let mut player = Player::start(&sandbox);
    assert_eq!(player.menu(), Menu::None);
    let world = player.app.world();
    assert_eq!((world.resource::<Settings>().music_volume, world.resource::<Settings>().high_contrast), (50, true));
    assert_eq!(world.resource::<Bindings>().intent(KeyI), Some(Intent::Up));
    assert_eq!(world.resource::<Trophies>().stars("meadow/frog"), 3);
    assert_eq!(world.resource::<Draft>().board.grid()[0], "#......");
    assert_eq!(world.resource::<space::Crew>().player.name, "Comet");

    let mut resume = |game: &str| {
        player.app.world_mut().trigger(Resume(game.to_owned()));
        player.frames(4);
        (player.screen(), player.shows(if game == "meadow" { "Turn 1" } else { "Turn 2" }))
    };
    assert_eq!(
        ["space", "cave", "meadow"].map(&mut resume),
        [Screen::Space, Screen::Cave, Screen::Meadow].map(|screen| (screen, true))
    );
    drop(player);

    let [old, new] = [fixture, fs::read_to_string(sandbox.path("data/save.json")).unwrap()]
        .map(|text| serde_json::from_str::<serde_json::Value>(&text).unwrap());
    for section in ["wins", "voyage", "endless", "stars", "space", "cave"] {
        assert!(old[section] == new[section] && !old[section].is_null(), "{section}");
    }
}

#[test]
fn survey_a_save_cut_short_never_loses_the_last_good_copy() {
    let whole = fs::read_to_string(project("tests/saves/v1.json")).unwrap().replacen('{', "{\"tally\": 7,", 1);
    let lengths: Vec<_> = (0..whole.trim_end().len()).step_by(sample(199, 1)).collect();
    for &length in &lengths {
        let sandbox = Sandbox::new();
        sandbox.write("data/save.last-good.json", &whole);
        sandbox.write("data/save.json", &whole.as_bytes()[..length]);
        let (tally, troubles) = count(&sandbox);
        let [Trouble::Recovered(kept)] = &troubles[..] else { panic!("at {length}: {troubles:?}") };
        assert_eq!((tally, fs::read(kept).unwrap().len()), (8, length));
        assert_eq!(fs::read_to_string(sandbox.path("data/save.last-good.json")).unwrap(), whole);
    }
    println!("{} lengths, all recovered", lengths.len());
}

#[test]
fn the_player_is_told_what_was_recovered() {
    let sandbox = Sandbox::new();
    Player::open(&sandbox, "w.txt", PEN).tap(&[ArrowRight]);
    count(&sandbox);
    sandbox.write("data/save.json", "{\"version\": 1, \"mea");
    let mut player = Player::start(&sandbox);
    player.until_shown("went back to the last good copy");
    player.tap(&[Escape, Enter]);
    assert_eq!(player.game::<Meadow>().turn(), 1);
}

#[test]
fn one_damaged_section_spares_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", r#"{"version": 1, "tally": "many", "unknown": [1]}"#);
    let (tally, troubles) = count(&sandbox);
    assert!(tally == 1 && troubles[0].to_string().contains("its \"tally\" section could not be recovered"));
    assert!(fs::read_to_string(sandbox.path("data/save.json")).unwrap().contains("\"unknown\": [1]"));
}

#[test]
fn a_newer_save_is_never_touched() {
    let (sandbox, newer) = (Sandbox::new(), r#"{"version": 2, "tally": 40}"#);
    let path = sandbox.write("data/save.json", newer);
    count(&sandbox);
    assert!(matches!(count(&sandbox), (2, troubles) if matches!(troubles[..], [Trouble::Newer(_)])));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn copies_running_at_once_lose_no_wins() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.txt", "Easy 1 0");
    let ten_wins = ("search\n".repeat(5) + "restart\n").repeat(10);
    std::thread::scope(|scope| {
        (0..4).for_each(|_| _ = scope.spawn(|| sandbox.json("text easy.txt --solo", &ten_wins)))
    });
    assert_eq!(sandbox.json("text easy.txt", "")[0]["player"]["wins"], 40);
}

#[test]
fn two_windows_keep_each_others_stars() {
    let sandbox = Sandbox::new();
    for (mut player, keys) in [(Player::start(&sandbox), &[Enter][..]), (Player::start(&sandbox), &[ArrowRight, Enter])]
    {
        player.click("Fly Away Home");
        player.tap(keys);
        player.win_board();
    }
    let trophies: Trophies = Save::peek(&sandbox.path("data"));
    assert_eq!(["meadow/frog", "meadow/spider"].map(|key| trophies.stars(key) > 0), [true, true]);
}

/// A folder in the way stops even the superuser, whom a read-only folder does not.
#[test]
fn an_unwritable_folder_gives_one_warning_and_play_goes_on() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/save.lock")).unwrap();
    let mut player = Player::open(&sandbox, "w.txt", PEN);
    player.until_shown("Mosca cannot save");
    player.tap(&[Escape, ArrowUp, ArrowUp]);
    player.frames(30);
    assert_eq!(player.menu(), Menu::None);

    fs::remove_dir(sandbox.path("data/save.lock")).unwrap();
    drop(player);
    let mut player = Player::start(&sandbox);
    player.tap(&[Enter]);
    assert_eq!(player.game::<Meadow>().turn(), 2);
}

/// A limit of no bytes on the size of a file fails each write as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_save_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.txt", "Easy 1 0");
    sandbox.json("text easy.txt --solo", &"search\n".repeat(5));
    let ran = sandbox.shell("trap '' XFSZ; ulimit -f 0; yes search | head -5 | \"$MOSCA\" text easy.txt --solo");
    assert!(ran.code == 0 && ran.out.contains("You win"));
    assert_eq!(ran.err.matches("Mosca cannot save").count(), 1, "{}", ran.err);
    assert_eq!(sandbox.json("text easy.txt", "")[0]["player"]["wins"], 1);
}
