//! The pockets' own keys, and the swap.

use bevy::prelude::{GamepadButton::*, KeyCode::*};
use mosca::testing::{cave::*, *};

use crate::support::{headless::Player, *};

const SHED: &str = r#"
name = "Shed"
weight_limit = 10
start = "Porch"
goal = ["bell"]

[[room]]
name = "Porch"
exits = { north = "Shed" }

[[room]]
name = "Shed"
exits = { south = "Porch" }
treasure = [
  { name = "key", weight = 1 },
  { name = "brick", weight = 5 },
  { name = "bell", weight = 2 },
  { name = "anvil", weight = 9 },
  { name = "statue", weight = 10 },
]
"#;
const KEY: usize = 0;
const BRICK: usize = 1;
const BELL: usize = 2;
const ANVIL: usize = 3;
const STATUE: usize = 4;
/// What she holds, and the turn, when each test begins.
const FULL: ([Option<usize>; 2], u32) = ([Some(KEY), Some(BRICK)], 3);

type Press = fn(&mut Player);

fn with_full_pockets(sandbox: &Sandbox) -> Player {
    let mut player = Player::open(sandbox, "c.toml", SHED);
    player.tap(&[ArrowUp]);
    [KEY, BRICK].into_iter().for_each(|treasure| click(&mut player, Action::Grab(treasure)));
    assert_eq!(held(&player), FULL);
    player
}

fn click(player: &mut Player, action: Action) {
    let place = player.middle_of(|button: &ActionButton| button.0 == action);
    player.click_at(place);
}

fn held(player: &Player) -> ([Option<usize>; 2], u32) {
    let game = player.game::<Grue>();
    (Pocket::BOTH.map(|pocket| game.position().explorer.pockets.get(pocket)), game.turn())
}

fn count(player: &mut Player, words: &str) -> usize {
    player.texts().iter().filter(|text| text.0 == words).count()
}

#[test]
fn each_pocket_has_a_key_and_a_pad_button_that_are_shown() {
    let sandbox = Sandbox::new();
    let mut player = with_full_pockets(&sandbox);
    assert_eq!(["1", "2", "1 2"].map(|cap| count(&mut player, cap)), [1; 3]);
    player.tap(&[KeyF, Digit1]);
    assert_eq!(held(&player), ([None, Some(BRICK)], 4));
    player.tap(&[KeyZ, Digit2]);
    assert_eq!(held(&player), ([Some(KEY), None], 4));
    player.pad(&[West, LeftThumb]);
    assert_eq!(held(&player), ([None, Some(BRICK)], 4));
    player.pad(&[RightThumb]);
    assert_eq!(held(&player), ([None, None], 5));
    assert_eq!(["LS", "RS", "LS RS"].map(|cap| count(&mut player, cap)), [1; 3]);
}

#[test]
fn a_pocket_can_be_rebound() {
    let sandbox = Sandbox::new();
    let mut player = with_full_pockets(&sandbox);
    player.tap(&[Escape]);
    ["Settings", "Keys", "1"].into_iter().for_each(|words| player.click(words));
    player.tap(&[KeyJ, Escape, Escape, Escape, Digit1]);
    assert_eq!((held(&player), count(&mut player, "J 2")), (FULL, 1));
    player.tap(&[KeyJ]);
    assert_eq!(held(&player).0, [None, Some(BRICK)]);
}

#[test]
fn the_pockets_give_way_to_the_keys_of_an_old_save() {
    let digits = r#"{"undo": ["Digit1", "Digit2"], "redo": ["Digit3", "Digit4"], "hint": ["Digit5", "Digit6"],
        "odds": ["Digit7", "Digit8"], "restart": ["KeyF", "KeyG"], "try": ["KeyX", "KeyC"]}"#;
    for (old, undo) in [(r#"{"undo": ["Digit1"], "repair": ["Digit2"]}"#, &[Digit1][..]), (digits, &[Digit1, Digit2])] {
        let bindings: Bindings = serde_json::from_str(old).unwrap();
        assert_eq!(bindings.keys(Intent::Undo), undo);
        for &(intent, ..) in Intent::TABLE {
            let keys = bindings.keys(intent);
            assert!(!keys.is_empty() && keys.iter().all(|&key| bindings.intent(key) == Some(intent)), "{intent:?}");
        }
    }
}

#[test]
fn a_swap_takes_one_more_press_by_key_pad_or_mouse() {
    let sandbox = Sandbox::new();
    let mut player = with_full_pockets(&sandbox);
    let (left, right) = ([Some(BELL), Some(BRICK)], [Some(KEY), Some(BELL)]);
    let presses: [(Press, _); 5] = [
        (|player| player.tap(&[Space]), left),
        (|player| player.tap(&[Digit2]), right),
        (|player| player.pad(&[South]), left),
        (|player| player.pad(&[RightThumb]), right),
        (|player| click(player, Action::Drop(Pocket::Right)), right),
    ];
    for (press, swapped) in presses {
        click(&mut player, Action::Grab(BELL));
        assert!(player.shows("swap for the bell") && count(&mut player, "Swap") == 2 && held(&player) == FULL);
        press(&mut player);
        assert_eq!((held(&player), count(&mut player, "Swap")), ((swapped, 5), 0));
        assert!(player.shows("You swap the"));
        player.tap(&[KeyZ]);
        assert_eq!(held(&player), FULL);
    }
}

#[test]
fn a_swap_is_redone_whole_but_a_drop_and_a_grab_stay_two_steps() {
    let sandbox = Sandbox::new();
    let mut player = with_full_pockets(&sandbox);
    click(&mut player, Action::Grab(BELL));
    player.tap(&[Digit1, KeyR, KeyZ, KeyZ, KeyY]);
    assert_eq!(held(&player), ([Some(BELL), Some(BRICK)], 5));
    player.tap(&[KeyZ, Digit1]);
    click(&mut player, Action::Grab(BELL));
    player.tap(&[KeyZ]);
    assert_eq!(held(&player), ([None, Some(BRICK)], 4));
}

#[test]
fn a_swap_is_offered_only_within_the_weight_limit() {
    let sandbox = Sandbox::new();
    let mut player = with_full_pockets(&sandbox);
    click(&mut player, Action::Grab(STATUE));
    assert!(player.shows("Your pockets are full;") && count(&mut player, "Swap") == 0);
    click(&mut player, Action::Grab(ANVIL));
    assert_eq!(count(&mut player, "Swap"), 1);
    player.tap(&[Enter]);
    assert_eq!(held(&player).0, [Some(KEY), Some(ANVIL)]);
}

#[test]
fn a_swap_gives_up_a_tool_sooner_than_a_goal() {
    let sandbox = Sandbox::new();
    let mut player = with_full_pockets(&sandbox);
    click(&mut player, Action::Grab(BELL));
    player.tap(&[Digit1]);
    click(&mut player, Action::Grab(KEY));
    player.tap(&[Space]);
    assert_eq!(held(&player).0, [Some(BELL), Some(KEY)]);
}

#[test]
fn a_swap_can_be_declined() {
    let sandbox = Sandbox::new();
    let mut player = with_full_pockets(&sandbox);
    let refusals: [Press; 4] = [
        |player| player.tap(&[Escape]),
        |player| click(player, Action::Grab(BELL)),
        |player| player.tap(&[ArrowLeft]),
        |player| player.tap(&[KeyH]),
    ];
    for decline in refusals {
        click(&mut player, Action::Grab(BELL));
        assert_eq!(count(&mut player, "Swap"), 2);
        decline(&mut player);
        assert!(!player.shows("swap for") && count(&mut player, "Swap") == 0 && player.menu() == Menu::None);
        player.tap(&[Digit1]);
        assert_eq!(held(&player), ([None, Some(BRICK)], 4));
        player.tap(&[KeyZ]);
    }
}
