//! Where toasts lie, and when they go.

use bevy::{
    prelude::{KeyCode::*, *},
    ui_widgets::Button,
};
use mosca::testing::*;

use super::arrive;
use crate::support::{headless::Player, *};

const NEWS: &str = "No one change makes this board harder and keeps it fair.";

#[test]
fn a_toast_covers_no_key_and_no_button() {
    for clicks in [
        &["Fly Away Home", "The frog next door"][..],
        &["gRUe", "The pantry"],
        &["Space game", "Launch"],
        &["My worlds"],
        &["My worlds", "New board"],
        &["Voyage", "Skip"],
        &["Today"],
        &[],
    ] {
        let sandbox = Sandbox::new();
        let mut player = arrive(&sandbox, clicks);
        for (size, percent) in [(vec2(1280., 720.), 100), (vec2(1280., 720.), 150), (vec2(800., 600.), 100)] {
            player.scale_to(size, percent);
            player.app.world_mut().trigger(Toast(NEWS.to_owned()));
            player.frames(15);
            let (words, _) = player.text_nodes().find(|text| text.1 == NEWS).unwrap();
            let toast = player.place(player.holders(words).next().unwrap());
            assert!(!player.cut_off_texts().contains(&NEWS.to_owned()));
            let mut buttons = player.app.world_mut().query_filtered::<Entity, With<Button>>();
            let mut places = buttons.iter(player.app.world()).map(|button| player.place(button));
            assert_eq!(places.find(|place| !place.intersect(toast).is_empty()), None, "{clicks:?} at {percent}%");
        }
    }
}

#[test]
fn a_toast_goes_with_its_screen() {
    let sandbox = Sandbox::new();
    let mut player = arrive(&sandbox, &["My worlds", "New board", "Save"]);
    assert!(player.shows("Saved to My worlds"));
    player.tap(&[Escape]);
    assert!(player.screen() == Screen::Worlds && !player.shows("Saved to My worlds"));
}

#[test]
fn a_toast_about_the_screen_that_is_opening_is_seen_there() {
    let (sandbox, lane) = (Sandbox::new(), "1 5\ns...h\n");
    let mut player = Player::start(&sandbox);
    player.drop_file(sandbox.write("w.txt", lane));
    player.tap(&[ArrowRight, Escape]);
    player.click("Title screen");
    player.drop_file(sandbox.path("w.txt"));
    assert!(player.screen() == Screen::Meadow && player.shows("Picked up where you left off."));
    player.tap(&[Escape]);
    player.click("Leave");
    assert!(!player.shows("Picked up"));
}

#[test]
fn news_of_the_save_outlasts_its_screen_and_other_toasts() {
    let sandbox = Sandbox::new();
    let mut player = arrive(&sandbox, &["My worlds"]);
    player.app.world_mut().trigger(Bulletin("The oldest has gone.".to_owned()));
    player.frames(2);
    player.app.world_mut().trigger(Toast(NEWS.to_owned()));
    player.frames(2);
    player.tap(&[Escape]);
    assert!(player.shows("The oldest has gone.") && !player.shows(NEWS));
    player.until("it to go", |player| !player.shows("The oldest has gone."));
}
