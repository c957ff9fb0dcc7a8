//! The bounds on gRUe's list.

use mosca::testing::{
    cave::{Position, *},
    *,
};

use super::bot;
use crate::support::*;

/// A kind of obstacle, and how to clear a cave of it.
type Obstacle = (&'static str, fn(&mut Cave));

const OBSTACLES: [Obstacle; 4] = [
    ("lock", |cave| exits(cave).for_each(|exit| exit.locked = None)),
    ("frail", |cave| exits(cave).for_each(|exit| exit.frail = None)),
    ("plate", |cave| exits(cave).for_each(|exit| exit.plate = None)),
    ("dark", |cave| cave.rooms.iter_mut().for_each(|room| room.dark = false)),
];

fn exits(cave: &mut Cave) -> impl Iterator<Item = &mut Exit> {
    cave.rooms.iter_mut().flat_map(|room| &mut room.exits)
}

fn fewest_turns(cave: &Cave) -> u32 {
    let Solvability::Solved(actions) = solve(cave, &Position::opening(cave)) else {
        panic!("{} is unsolved", cave.name)
    };
    actions.len() as u32
}

/// The obstacles without which the cave would be shorter.
fn obstacles_that_matter(cave: &CaveFile, par: u32) -> Vec<&'static str> {
    let matters = |(name, clear): Obstacle| {
        let mut cleared = Cave::parse(cave.text()).unwrap();
        clear(&mut cleared);
        (fewest_turns(&cleared) < par).then_some(name)
    };
    OBSTACLES.into_iter().filter_map(matters).collect()
}

#[test]
fn survey_caves() {
    let (paths, mut puzzles, mut won_by_the_bot) = (built_in_caves(), 0, Vec::new());
    for path in &paths {
        let cave = load::<Cave>(path);
        let par = fewest_turns(&cave);
        let (obstacles, bot_wins) = (obstacles_that_matter(&cave, par), bot::wins(&cave));
        let fate = if bot_wins { "wins" } else { "loses" };
        println!("{:<22} par {par:>2}   the bot {fate:<5}   {}", cave.name, obstacles.join(", "));
        assert_eq!(Par::of(&cave), Some(Par(par)), "{path:?}");
        assert!(cave.treasures.iter().all(|item| !picture_of(&item.name).contains("bundle")), "{path:?}");
        puzzles += usize::from(obstacles.len() >= 2 && !bot_wins);
        won_by_the_bot.extend(bot_wins.then(|| cave.name.clone()));
    }
    println!("{puzzles} of {} caves combine obstacles and defeat the bot", paths.len());
    assert!(paths.len() >= 16 && puzzles >= 10);
    assert_eq!(won_by_the_bot, ["The pantry", "The doorman"]);
    assert!(files_under("assets/cave", ".toml").iter().map(|path| Par::of(&load::<Cave>(path)).unwrap().0).is_sorted());
}

#[test]
fn the_bot_uses_keys_lights_and_plates_where_no_planning_is_needed() {
    let cave = r#"
        name = "Errands"
        weight_limit = 9
        start = "Porch"
        goal = ["bell"]
        room = [
          { name = "Porch", exits = { north = "Hall" }, treasure = [{ name = "lamp", weight = 1, light = true }] },
          { name = "Hall", dark = true, exits = { south = "Porch", west = "Shed", east = "Scales" } },
          { name = "Shed", exits = { east = "Hall" }, treasure = [{ name = "brick", weight = 5 }] },
          { name = "Scales", plate = 5, exits = { west = "Hall", north = { to = "Lobby", plate = "Scales" } } },
          { name = "Lobby", exits = { south = "Scales", north = { to = "Vault", locked = "key" } }, treasure = [{ name = "key", weight = 1 }] },
          { name = "Vault", exits = { south = "Lobby" }, treasure = [{ name = "bell", weight = 8 }] },
        ]"#;
    assert!(bot::wins(&Cave::parse(cave).unwrap()));
}
