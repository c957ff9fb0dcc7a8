//! What the menus and lists show.

mod days;
pub mod scale;
mod toasts;

use bevy::prelude::{KeyCode::ArrowRight, KeyCode::Space, *};
use mosca::testing::*;

use crate::support::{
    headless::{Player, arrive},
    *,
};

/// The nodes that show art whose name passes `is_wanted`.
fn pictures(player: &mut Player, is_wanted: impl Fn(&str) -> bool) -> Vec<Entity> {
    let mut all = player.app.world_mut().query_filtered::<(Entity, &Picture), With<Node>>();
    all.iter(player.app.world()).filter(|(_, picture)| is_wanted(&picture.art)).map(|(node, _)| node).collect()
}

#[test]
fn a_board_says_saved_only_once_it_has_a_file() {
    let sandbox = Sandbox::new();
    let mut player = arrive(&sandbox, &["My worlds", "New board"]);
    assert!(player.shows("EDITOR · NEW BOARD"));
    player.tap(&[ArrowRight, Space]);
    assert!(player.shows("EDITOR · NOT SAVED YET"));
    player.click("Save");
    assert!(player.shows("EDITOR · SAVED"));
    ["Back", "New board"].into_iter().for_each(|words| player.click(words));
    assert!(player.shows("EDITOR · NEW BOARD"));
}

#[test]
fn mosca_has_wings_in_the_credits_in_a_notice_and_on_a_broken_world() {
    let is_wingless = |art: &str| art.starts_with("mosca/") && art != "mosca/portrait" && !art.contains("wings");
    for clicks in [&["Voyage", "Skip", "Logbook", "Credits"][..], &["My worlds"], &["My worlds", "broken.txt"]] {
        let sandbox = Sandbox::new();
        sandbox.write("data/worlds/broken.txt", "1 2\ns?\n");
        let mut player = arrive(&sandbox, clicks);
        let wings = pictures(&mut player, |art| art.starts_with("mosca/wings"));
        let bodies = pictures(&mut player, is_wingless);
        assert!(!bodies.is_empty(), "{clicks:?}");
        for body in bodies {
            assert!(wings.iter().any(|&wings| player.place(wings) == player.place(body)), "{clicks:?}");
        }
    }
}

#[test]
fn a_player_whose_games_are_all_finished_is_not_new() {
    let sandbox = Sandbox::new();
    assert!(Player::start(&sandbox).shows("Start here"));
    Player::open(&sandbox, "w.txt", "1 2\nsh\n").tap(&[ArrowRight]);
    let mut player = Player::start(&sandbox);
    assert!(!player.shows("Continue") && !player.shows("Start here") && player.focused().starts_with("Voyage"));
}
