//! The real window, under Xvfb.

use crate::support::{desktop::Desktop, *};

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
