//! A maker and a friend, each with a data folder, who have only text between them.

use bevy::prelude::KeyCode::*;
use mosca::testing::{cave::Grue, *};

use crate::support::{
    headless::{ARROWS, Player},
    *,
};

const CAVE: &str = "name = 'Hole'\nweight_limit = 2\nstart = 'A'\ngoal = ['gem']\n[[room]]\nname = 'A'\n\
    exits = { north = 'B' }\n[[room]]\nname = 'B'\nexits = { south = 'A' }\ntreasure = [{ name = 'gem', weight = 2 }]\n";

/// What a player uses for all but pasting.
#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Keys,
    Mouse,
}

impl Hand {
    fn press(self, player: &mut Player, buttons: &[&str]) {
        for words in buttons {
            if self == Self::Keys {
                player.choose(words)
            } else {
                player.click(words)
            }
            player.frames(15);
        }
    }

    /// Opens the menu of the card with this title.
    fn more(self, player: &mut Player, title: &str) {
        if self == Self::Keys {
            (0..60).find(|_| player.focused().starts_with(title) || (player.tap(&[Tab]), false).1).unwrap();
            return self.press(player, &["More"]);
        }
        let card = player.place_of(title);
        let buttons = player.texts().into_iter().filter(|text| text.0 == "More").map(|text| text.1.center());
        player.click_at(buttons.min_by_key(|button| button.distance(card) as u32).unwrap());
        player.frames(15);
    }

    fn fly(self, player: &mut Player, moves: &str) {
        for way in moves.chars().map(way) {
            let at = serde_json::to_value(player.game::<Meadow>().position()).unwrap()["fly"].clone();
            let [row, col] = [0, 1].map(|axis| at[axis].as_u64().unwrap() as u8);
            let (row, col) =
                [(row - 1, col), (row + 1, col), (row, col.saturating_sub(1)), (row, col + 1)][way as usize];
            let square = player.square(row, col);
            if self == Self::Keys { player.tap(&[ARROWS[way as usize]]) } else { player.click_at(square) }
        }
        assert_eq!(player.game::<Meadow>().status(), Status::Won);
        player.until_analysed();
        player.until_menu(Menu::Result);
    }

    /// Paints a rock in the row above Mosca's, in this column, and saves the board.
    fn make_board(self, player: &mut Player, col: u8) {
        self.press(player, &["New board"]);
        if self == Self::Keys {
            player.tap(&[&[ArrowUp][..], &vec![ArrowRight; col.into()], &[Space]].concat());
            player.chord(KeyS);
            player.tap(&[Escape]);
        } else {
            let square = player.square(1, col);
            player.click_at(square);
            self.press(player, &["Save", "Back"]);
        }
    }

    fn win_cave(self, player: &mut Player) {
        if self == Self::Keys {
            player.tap(&[ArrowUp, Space, ArrowDown]);
        } else {
            for action in
                [cave::Action::Go(cave::Way::North), cave::Action::Grab(0), cave::Action::Go(cave::Way::South)]
            {
                player.frames(40);
                let button = player.middle_of(|button: &cave::ActionButton| button.0 == action);
                player.click_at(button);
            }
        }
        assert_eq!(player.game::<Grue>().status(), Status::Won);
    }
}

fn exchange(hand: Hand) {
    let (makers, friends) = (Sandbox::new(), Sandbox::new());
    makers.write("data/worlds/hole.toml", CAVE);
    let (mut maker, mut friend) = (Player::start(&makers), Player::start(&friends));

    hand.press(&mut maker, &["More", "My worlds"]);
    (1..=3).for_each(|col| hand.make_board(&mut maker, col));
    maker.scale_to(bevy::math::vec2(1600.0, 1400.0), 80);
    for (board, set) in [("my-world-1.txt", "With my-world-2.txt"), ("my-world-3.txt", "My set (2 boards)")] {
        hand.more(&mut maker, board);
        hand.press(&mut maker, &["Add to a set", set]);
    }
    let [set, cave] = ["My set", "Hole"].map(|title| {
        hand.more(&mut maker, title);
        hand.press(&mut maker, &["Copy as text", "Done"]);
        maker.copied()
    });

    friend.paste(&format!("Made these for you!\n{set}"));
    for col in 1..=3 {
        assert_eq!(friend.game::<Meadow>().setup().grid()[1].find('#'), Some(col));
        hand.fly(&mut friend, "drrrrrru");
        hand.press(&mut friend, &["Copy replay", if col < 3 { "Next board" } else { "The whole set" }]);
    }
    assert!(friend.shows("3 of 3 won"));
    let replay = friend.copied();
    friend.paste(&cave);
    hand.win_cave(&mut friend);

    maker.paste(&format!("Eight turns. {replay} Your go"));
    assert!(maker.shows("Won in 8 turns"));
    hand.press(&mut maker, &["Watch"]);
    maker.until_shown("8 of 8");
    hand.press(&mut maker, &["Beat it"]);
    hand.fly(&mut maker, "rrrrrr");
    assert!(maker.shows("You beat the replay by 2 turns!"));
    assert_eq!(serde_json::to_string(maker.app.world().resource::<Stars>()).unwrap(), "{}");
}

#[test]
fn a_set_and_a_cave_go_out_and_a_replay_comes_back_by_keyboard() {
    exchange(Hand::Keys);
}

#[test]
fn a_set_and_a_cave_go_out_and_a_replay_comes_back_by_mouse() {
    exchange(Hand::Mouse);
}
