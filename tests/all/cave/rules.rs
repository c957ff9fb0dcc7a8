//! The rules of gRUe, as typed, and its solver.

use mosca::testing::{
    cave::{Position, *},
    *,
};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

/// Two rooms. The porch has these treasures, and an exit north with these keys, to a vault with those.
fn cave(limit: f64, treasures: &[(&str, f64)], exit: &str, vault: &str) -> CaveFile {
    let item = |&(name, weight): &(&str, f64)| {
        format!("{{ name = '{name}', weight = {weight}, light = {} }},", name == "lamp")
    };
    let treasures: String = treasures.iter().map(item).collect();
    let text = format!(
        "name = 'Test'\nweight_limit = {limit}\nstart = 'Porch'\ngoal = ['prize']\n\
         [[room]]\nname = 'Porch'\nplate = 5\nexits.north = {{ to = 'Vault', {exit} }}\ntreasure = [{treasures}]\n\
         [[room]]\nname = 'Vault'\nexits.south = 'Porch'\ntreasure = [{{ name = 'prize', weight = 0.1 }}]\n{vault}"
    );
    CaveFile::parse(&text).unwrap()
}

fn porch(limit: f64, treasures: &[(&str, f64)]) -> Playthrough<Grue> {
    Playthrough::new(cave(limit, treasures, "", ""), 0)
}

/// Types each command, and returns the last answer.
fn after(play: &mut Playthrough<Grue>, commands: &str) -> String {
    commands.split(", ").fold(String::new(), |_, line| say(play, line))
}

fn pockets(play: &Playthrough<Grue>) -> [&str; 2] {
    let held = |pocket| play.position().explorer.pockets.get(pocket);
    Pocket::BOTH.map(|pocket| held(pocket).map_or("lint", |at| play.setup().treasures[at].name.written()))
}

#[test]
fn both_pockets_start_with_lint() {
    let inventory = after(&mut porch(1.0, &[]), "INVENTORY");
    assert!(inventory.starts_with("Mosca"));
    assert!(inventory.contains("Left pocket: lint (0 lb)") && inventory.contains("Right pocket: lint (0 lb)"));
}

#[test]
fn left_is_filled_before_right() {
    let mut play = porch(9.0, &[("pen", 1.0), ("egg", 1.0), ("cup", 1.0)]);
    assert_eq!(after(&mut play, "grab pen"), "You drop a lint. You pick up a pen.");
    assert_eq!(after(&mut play, "grab egg, drop left"), "You drop a pen.");
    after(&mut play, "grab cup");
    assert_eq!(pockets(&play), ["cup", "egg"]);
}

#[test]
fn full_pockets_are_followed_by_the_inventory_even_if_they_hold_dirt() {
    let mut play = porch(9.0, &[("dirt", 0.0), ("pen", 1.0), ("anvil", 99.0)]);
    let told = after(&mut play, "grab dirt, grab pen, grab anvil");
    assert_eq!(
        told,
        format!("Your pockets are full; you might want to drop something.\n{}", after(&mut play, "inventory"))
    );
    assert_eq!((pockets(&play), play.turn()), (["dirt", "pen"], 2));
}

#[test]
fn exactly_the_limit_is_allowed() {
    let mut play = porch(35.0, &[("chocolate egg", 35.0), ("pen", 0.001)]);
    assert_eq!(after(&mut play, "grab pen, grab chocolate egg"), "The chocolate egg is too heavy to pick up.");
    assert_eq!(after(&mut play, "drop pen, grab chocolate egg"), "You drop a lint. You pick up a chocolate egg.");
}

#[test]
fn a_tenth_and_two_tenths_make_three() {
    let mut play = porch(0.3, &[("one", 0.1), ("two", 0.2)]);
    after(&mut play, "grab one, grab two");
    assert_eq!(pockets(&play), ["one", "two"]);
}

#[test]
fn dropping_from_an_empty_pocket_is_no_turn_and_leaves_no_lint() {
    let mut play = porch(1.0, &[]);
    assert!(!after(&mut play, "drop left, drop lint, look").contains("lint"));
    assert_eq!(play.turn(), 0);
}

#[test]
fn articles_make_good_english_and_are_optional() {
    let mut play = porch(1.0, &[("a small nugget", 0.0), ("egg", 0.0), ("The Anvil", 9.0)]);
    assert_eq!(after(&mut play, "grab small nugget"), "You drop a lint. You pick up a small nugget.");
    assert_eq!(after(&mut play, "grab anvil"), "The Anvil is too heavy to pick up.");
    assert_eq!(after(&mut play, "grab the EGG, drop an egg"), "You drop an egg.");
}

#[test]
fn two_treasures_can_share_a_name_and_a_goal_needs_both() {
    let mut play = porch(1.0, &[("prize", 0.1)]);
    after(&mut play, "grab prize, go north, grab prize");
    assert_eq!(pockets(&play), ["prize", "prize"]);
    after(&mut play, "drop prize, go south");
    assert_eq!(play.status(), Status::Playing);
    assert!(after(&mut play, "go north, grab prize, go south").contains("You win"));
}

#[test]
fn a_locked_exit_opens_to_whoever_carries_its_key() {
    let mut play = Playthrough::new(cave(9.0, &[("key", 1.0)], "locked = 'key'", ""), 0);
    assert_eq!(after(&mut play, "go north"), "You can't go north: it opens only to whoever carries the key.");
    assert!(after(&mut play, "grab key, go north").starts_with("You go north."));
}

#[test]
fn a_frail_exit_bears_exactly_its_weight() {
    let mut play = Playthrough::new(cave(9.0, &[("brick", 2.0), ("pin", 0.001)], "frail = 2", ""), 0);
    assert!(after(&mut play, "grab brick, grab pin, go north").contains("it bears only 2 lb"));
    assert!(after(&mut play, "drop pin, go north").starts_with("You go north."));
}

#[test]
fn a_plate_counts_what_lies_on_it_and_not_what_is_carried() {
    let mut play = Playthrough::new(cave(9.0, &[("brick", 5.0)], "plate = 'Porch'", ""), 0);
    assert!(after(&mut play, "grab brick, go north").contains("open only while 5 lb lies in Porch"));
    assert!(after(&mut play, "drop brick, go north").starts_with("You go north."));
}

#[test]
fn the_grue_eats_whoever_insists_and_a_light_keeps_it_away() {
    let mut play = Playthrough::new(cave(9.0, &[("lamp", 1.0)], "", "dark = true"), 0);
    assert!(after(&mut play, "go north").starts_with("It is dark"));
    assert_eq!(play.turn(), 0);
    after(&mut play, "go north");
    assert_eq!(play.status(), Status::Lost);
    after(&mut play, "undo, grab lamp, go north, drop lamp, go south, go north");
    assert_eq!((play.status(), play.turn()), (Status::Playing, 5));
}

#[test]
fn the_solvers_answer_wins_every_built_in_cave() {
    let paths = built_in_caves();
    assert_eq!(paths.len(), 17);
    for (index, path) in paths.iter().enumerate() {
        let mut play = Playthrough::<Grue>::new(load(path), 0);
        let Solvability::Solved(actions) = solve(play.setup(), play.position()) else { panic!("{path:?} is unsolved") };
        for &action in &actions {
            let typed = command(play.setup(), action);
            say(&mut play, &typed);
        }
        assert_eq!((play.status(), play.turn() as usize), (Status::Won, actions.len()), "{path:?}");
        if !path.starts_with(project("assets/voyage")) {
            continue;
        }
        assert!((3..=12).contains(&play.setup().rooms.len()));
        let fetched_again =
            |(at, action): (usize, &Action)| matches!(action, Action::Grab(_)) && actions[..at].contains(action);
        let is_long = (20..=45).contains(&actions.len()) && actions.iter().enumerate().any(fetched_again);
        assert!(index < 3 || is_long, "{path:?}: {actions:?}");
    }
}

#[test]
fn the_terminal_solves_hints_and_says_when_all_is_lost() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.toml", cave(1.0, &[], "", "").text());
    sandbox.write("heavy.toml", cave(0.0, &[], "", "").text());
    sandbox.write("pit.toml", cave(1.0, &[], "", "exits.down = 'Pit'\n[[room]]\nname = 'Pit'").text());
    let solution = json!({"solvable": true, "turns": 3, "solution": ["go north", "grab prize", "go south"]});
    assert_eq!(sandbox.json("solve easy.toml", ""), [solution]);
    assert_eq!(sandbox.json("solve heavy.toml", ""), [json!({"solvable": false, "turns": null, "solution": null})]);
    let lines = sandbox.json("text pit.toml", "go north\nhint\ngo down\nhint\n");
    assert_eq!([&lines[2]["hint"], &lines[4]["hint"]], [&json!("grab prize"), &json!(null)]);
    assert!(lines[3]["message"].as_str().unwrap().contains("can no longer be won"));
}

/// The fewest turns that win, by trying everything through the real rules.
fn fewest_turns(cave: &CaveFile) -> Option<usize> {
    let mut play = Playthrough::<Grue>::new(cave.clone(), 0);
    let (mut seen, mut frontier) = (Vec::new(), std::collections::VecDeque::from([Vec::new()]));
    while let Some(way) = frontier.pop_front() {
        play.apply(Command::Restart);
        way.iter().for_each(|&action| _ = play.apply(Command::Act(action)));
        if play.status() == Status::Won {
            return Some(way.len());
        }
        for action in every_action(cave) {
            if play.apply(Command::Act(action)).changed_the_game() {
                let state = (play.position().explorer.room, play.position().treasures.clone());
                if !seen.contains(&state) {
                    seen.push(state);
                    frontier.push_back([&way[..], &[action]].concat());
                }
                play.apply(Command::Undo);
            }
        }
    }
    None
}

fn every_action(cave: &Cave) -> Vec<Action> {
    let grabs = (0..cave.treasures.len()).map(Action::Grab);
    grabs.chain(Pocket::BOTH.map(Action::Drop)).chain([Way::North, Way::South].map(Action::Go)).collect()
}

fn any_cave() -> impl Strategy<Value = CaveFile> {
    let exits =
        prop::sample::select(&["", "locked = 'key'", "frail = 2", "plate = 'Porch'", "locked = 'key', frail = 3"][..]);
    (0..8_u8, [0..5_u8, 0..5, 0..5], exits, any::<bool>()).prop_map(|(limit, [key, lamp, prize], exit, dark)| {
        let treasures = [("key", key.into()), ("lamp", lamp.into()), ("prize", prize.into()), ("dirt", 0.0)];
        cave(limit.into(), &treasures, exit, &format!("dark = {dark}"))
    })
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn no_treasure_is_made_or_lost_and_the_limit_holds(cave in any_cave(), choices in prop::collection::vec(0..9_usize, 60)) {
        let mut play = Playthrough::<Grue>::new(cave.clone(), 0);
        for choice in choices {
            play.apply(if play.status() == Status::Playing { Command::Act(every_action(&cave)[choice]) } else { Command::Undo });
            let position = play.position();
            let carried = Pocket::BOTH.into_iter().filter_map(|pocket| position.explorer.pockets.get(pocket));
            let mut found: Vec<_> = carried.chain(position.lying_in(0)).chain(position.lying_in(1)).collect();
            found.sort_unstable();
            prop_assert_eq!(found, [0, 1, 2, 3, 4]);
            prop_assert!(position.explorer.pockets.weight(&cave) <= cave.weight_limit);
        }
    }

    #[test]
    fn the_solver_agrees_with_trying_everything(cave in any_cave()) {
        let turns = match solve(&cave, &Position::opening(&cave)) {
            Solvability::Solved(actions) => Some(actions.len()),
            Solvability::Impossible(_) => None,
            Solvability::Unknown => panic!("a small cave is within the budget"),
        };
        prop_assert_eq!(turns, fewest_turns(&cave));
    }
}
