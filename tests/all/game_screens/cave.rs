//! gRUe.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::{cave::*, *};

use super::{pixels, places, scale};
use crate::support::{headless::Player, *};

pub const SIX: &str = include_str!("../../cases/faults/six-treasures.toml");
pub const PANTRY: &str = include_str!("../../../assets/voyage/mercury/1-pantry.toml");

/// Where the button for an action is, if it can be seen.
fn button(player: &mut Player, action: Action) -> Option<Rect> {
    places(player, |button: &ActionButton| button.0 == action).pop()
}

fn click(player: &mut Player, action: Action) {
    let place = button(player, action).unwrap().center();
    player.click_at(place);
    player.frames(30);
}

fn explorer(player: &Player) -> (usize, [Option<usize>; 2]) {
    let explorer = player.game::<Grue>().position().explorer;
    (explorer.room, Pocket::BOTH.map(|pocket| explorer.pockets.get(pocket)))
}

#[test]
fn space_on_an_exit_grabs_or_drops_and_enter_takes_it() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", PANTRY);
    player.tap(&[Space]);
    assert_eq!(explorer(&player), (0, [None, None]));
    player.tap(&[Enter, Tab, Tab]);
    assert!(player.shows("The way "));
    player.tap(&[Space]);
    assert_eq!(explorer(&player), (1, [Some(0), None]));
    player.tap(&[ArrowDown, Space]);
    assert_eq!((explorer(&player), player.game::<Grue>().position().treasures[0].room), ((0, [None, None]), Some(0)));
}

#[test]
fn treasures_stay_where_they_lie() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", SIX);
    player.tap(&[ArrowUp]);
    let floor = |player: &mut Player| [0, 1, 2, 3, 4, 5].map(|index| button(player, Action::Grab(index)));
    let before = floor(&mut player);
    for index in [0, 1] {
        player.click_at(before[index].unwrap().center());
    }
    assert_eq!(explorer(&player).1, [Some(0), Some(1)]);
    assert_eq!(floor(&mut player)[2..], before[2..]);
    player.tap(&[ArrowDown, KeyZ, KeyZ, KeyZ]);
    assert_eq!(floor(&mut player), before);
}

#[test]
fn every_treasure_shows_or_the_room_says_how_many_more() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", SIX);
    player.tap(&[ArrowUp]);
    let shown = |player: &mut Player| (0..6).filter(|&index| button(player, Action::Grab(index)).is_some()).collect();
    for percent in [100, 120, 150] {
        scale(&mut player, vec2(1280.0, 720.0), percent);
        let mut seen: Vec<_> = shown(&mut player);
        if seen.len() < 6 {
            player.click(&format!("{} more", 6 - seen.len()));
            seen.extend(shown(&mut player));
        }
        seen.sort_unstable();
        assert_eq!(seen, [0, 1, 2, 3, 4, 5], "at {percent}%");
    }
    player.tap(&[ArrowDown, ArrowUp]);
    for index in 0..6 {
        assert!(button(&mut player, Action::Grab(index)).is_some(), "focus does not bring {index} into view");
        player.tap(&[Tab]);
    }
}

#[test]
fn her_helmet_has_no_lamp() {
    for art in ["cave/miner", "cave/miner-fret", "cave/miner-strain", "cave/miner-cheer"] {
        let front = pixels(art)[20 * 100 + 50];
        assert!(front.alpha == 1.0 && front.blue < 0.4, "{art} has {front:?} there");
    }
}

#[test]
fn only_a_one_way_exit_has_an_arrow_and_it_points_the_way() {
    let arrows = |text: &str| {
        let sandbox = Sandbox::new();
        let mut player = Player::open(&sandbox, "c.toml", text);
        player.tap(&[ArrowUp]);
        let world = player.app.world_mut();
        let mut pictures = world.query::<(&Picture, &UiGlobalTransform)>();
        let arrows = pictures.iter(world).filter(|picture| picture.0.art == "cave/one-way");
        Vec::from_iter(arrows.map(|(_, at)| at.matrix2.x_axis.round()))
    };
    assert_eq!(arrows(PANTRY), []);
    assert_eq!(arrows(&PANTRY.replace("south = \"Porch\", ", "")), [Vec2::NEG_Y]);
}

#[test]
fn weights_lie_on_their_plate() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", &SIX.replace("description = \"Big.\"", "plate = 56"));
    player.tap(&[ArrowUp]);
    let plate = places(&mut player, |picture: &Picture| picture.art == "cave/slab-down")[0];
    assert!((0..6).all(|index| plate.contains(button(&mut player, Action::Grab(index)).unwrap().center())));
    click(&mut player, Action::Grab(0));
    assert_eq!(player.count_pictures("cave/slab-up"), 1);
}

#[test]
fn a_pocket_gives_the_whole_of_a_name() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", PANTRY);
    player.tap(&[ArrowUp]);
    click(&mut player, Action::Grab(1));
    assert!(player.texts().iter().any(|text| text.0 == "multi-colored pen"));
}

#[test]
fn a_treasure_with_nothing_to_add_says_its_name_once() {
    let sandbox = Sandbox::new();
    let text = SIX.replace("name=\"anvil\"", "name=\"anvil\", description=\"An anvil.\"");
    let mut player = Player::open(&sandbox, "c.toml", &text);
    player.tap(&[ArrowUp]);
    for name in ["torch", "anvil"] {
        player.tap(&[Tab]);
        assert_eq!(player.texts().iter().map(|text| text.0.matches(name).count()).sum::<usize>(), 1, "{name}");
    }
}

#[test]
fn a_cave_that_was_never_winnable_does_not_suggest_undo() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", &PANTRY.replace("south = \"Porch\", ", ""));
    player.until_shown("This cave cannot be won");
    assert!(!player.shows("undo or restart"));
}
