//! The plain space game.

use mosca::testing::{space::*, *};
use serde_json::json;

use crate::support::*;

pub const SOL: &str = include_str!("../../../assets/space/1-sol.system.txt");

/// The plain game in a system, between the built-in ships.
pub fn mission(system: &str) -> Mission {
    let system = SystemFile::parse(system).unwrap();
    Mission { system, player: Ship::hawking(), enemy: Some(Ship::fenrir()), expedition: None }
}

pub fn solo(mission: Mission) -> Mission {
    Mission { enemy: None, ..mission }
}

/// Plays games to their ends, and returns the length of each that was won.
pub fn wins(mission: Mission, games: usize, policy: impl Fn(&Playthrough<Space>) -> Action) -> Vec<u32> {
    let mut play = Playthrough::<Space>::new(mission, 1);
    let game = |_| {
        play.apply(Command::Restart);
        while play.status() == Status::Playing {
            assert!(play.apply(Command::Act(policy(&play))).changed_the_game());
        }
        (play.status() == Status::Won).then_some(play.turn())
    };
    (0..games).filter_map(game).collect()
}

/// Flies to a planet, and searches it for ever.
pub fn camp(planet: usize) -> impl Fn(&Playthrough<Space>) -> Action {
    move |play| if play.position().player.planet == planet { Action::Search } else { Action::MoveTo(planet) }
}

/// Never searches.
pub fn idle(play: &Playthrough<Space>) -> Action {
    if play.position().player.planet == 0 { Action::MoveOut } else { Action::MoveIn }
}

#[test]
fn the_terminal_tours_sol() {
    let sandbox = Sandbox::new();
    sandbox.write("sol.txt", SOL);
    let lines = sandbox.json("text sol.txt --solo", "moveout\nMoveTo\nmars\nmovein\nexplode\n");
    let planets: Vec<_> = lines.iter().map(|line| line["player"]["planet"].as_str().unwrap()).collect();
    assert_eq!(planets, ["Mercury", "Venus", "Mars", "Earth", "Earth"]);
    assert_eq!((&lines[4]["message"], &lines[4]["enemy"]), (&json!("Command not recognized: explode"), &json!(null)));
    let opening = lines[0]["message"].as_str().unwrap();
    for part in ["Name: Venus Artifact Chance: 60.0% Possible Damage: 200.0", "FES Hawking moved to Mercury", "Find 5"]
    {
        assert!(opening.contains(part), "{opening}");
    }
}

#[test]
fn seeded_games_match_the_known_win_rates() {
    const GAMES: usize = 4000;
    assert_rate(wins(solo(mission(SOL)), GAMES, camp(7)).len(), GAMES, 0.543);
    assert_rate(wins(solo(mission(SOL)), GAMES, camp(6)).len(), GAMES, 0.169);
    assert_rate(wins(mission(SOL), GAMES, idle).len(), GAMES, 0.727);
}

#[test]
fn a_seeded_game_is_pinned() {
    let mut play = Playthrough::<Space>::new(mission(SOL), 2026);
    let told = ["moveto neptune", "search", "search", "search", "search"].map(|line| say(&mut play, line));
    let ships = "FES Hawking is at Neptune. Health: 195 of 500. Artifacts: 1. Wins: 0.\nPSS Fenrir is at Pluto.";
    assert!(told[4].contains(ships), "{}", told[4]);
}

#[test]
fn refusals_cost_no_turn() {
    let mut play = Playthrough::<Space>::new(mission("Ember 0.07 1"), 0);
    let told =
        ["movein", "moveout", "moveto Krypton", "moveto EMBER", "undo", "repair"].map(|line| say(&mut play, line));
    let expected = [
        "FES Hawking couldn't move in. No planet is closer in.",
        "FES Hawking couldn't move out. No planet is farther out.",
        "FES Hawking tried to move to Krypton, but that planet isn't in this solar system!",
        "FES Hawking is already there.",
        "Command not recognized: undo",
        "Command not recognized: repair",
    ];
    assert_eq!((told, play.turn()), (expected.map(str::to_owned), 0));
    assert!(say(&mut play, "look").starts_with("Name: Ember Artifact Chance: 7.0% Possible Damage: 1.0"));
}

#[test]
fn a_wreck_loses_even_with_the_fifth_artifact() {
    let mut play = Playthrough::<Space>::new(solo(mission("Safe 1 0\nFatal 1 1e300")), 0);
    let told = ["search", "search", "search", "search", "moveout", "search"].map(|line| say(&mut play, line));
    assert_eq!((play.position().player.artifacts, play.status()), (5, Status::Lost));
    assert!(told[5].contains("FES Hawking was destroyed!"));
}

#[test]
fn the_enemy_can_find_enough_or_be_wrecked() {
    for (system, ending) in
        [("A 1 0\nB 1 0", Ending::Found(Side::Enemy)), ("A 0 1e9\nB 0 1e9", Ending::Destroyed(Side::Enemy))]
    {
        let mut play = Playthrough::<Space>::new(mission(system), 0);
        while play.status() == Status::Playing {
            play.apply(Command::Act(idle(&play)));
        }
        assert_eq!(play.position().ending, Some(ending));
        assert_eq!(play.position().ship(ending.winner()).unwrap().wins, 1);
    }
}

#[test]
fn the_chance_of_a_wreck_is_exact() {
    let doom = Planet { chance: 1.0, damage: 2000.0 }.doom(500.0);
    let wrecked = |&seed: &u64| {
        say(&mut Playthrough::<Space>::new(solo(mission("A 1 2000")), seed), "search").contains("You lose")
    };
    assert_eq!(doom, 0.75);
    assert_rate((0..400).filter(wrecked).count(), 400, doom);
}

#[test]
fn wins_are_kept_by_name_on_top_of_the_files() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.txt", "Easy 1 0");
    let ship = sandbox.write("ship.txt", "Comet\n10\n7\n");
    for wins in [8, 9] {
        let lines = sandbox.json("text easy.txt --solo --player ship.txt", &"search\n".repeat(6));
        assert_eq!(lines[6]["player"]["wins"], wins);
    }
    assert_eq!(std::fs::read_to_string(ship).unwrap(), "Comet\n10\n7\n");
    assert_eq!(sandbox.run("text ship.txt", "").code, 2);
}
