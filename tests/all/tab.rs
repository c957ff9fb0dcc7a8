//! The game's side of living in a browser's tab. `tests/browser/` has the page's.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::{tab::*, *};

use crate::{
    sharing::replays::released,
    support::{
        headless::{Player, arrive},
        *,
    },
};

/// The last event of one kind, and how many there have been.
#[derive(Resource)]
struct Heard<E>(Option<E>, usize);

fn listen_for<E: Event + Clone>(player: &mut Player) {
    player.app.insert_resource(Heard::<E>(None, 0)).add_observer(|event: On<E>, mut heard: ResMut<Heard<E>>| {
        *heard = Heard(Some(event.event().clone()), heard.1 + 1);
    });
}

fn heard<E: Event>(player: &Player) -> &Heard<E> {
    player.app.world().resource()
}

fn tell(player: &mut Player, event: impl for<'a> Event<Trigger<'a>: Default>) {
    player.app.world_mut().trigger(event);
    player.frames(4);
}

#[test]
fn back_goes_one_step_at_a_time_to_the_title() {
    let sandbox = Sandbox::new();
    let mut player = arrive(&sandbox, &["Fly Away Home", "The back yard"]);
    listen_for::<AtTitle>(&mut player);
    player.tap(&[Escape]);
    for (screen, is_at_title) in [(Screen::Meadow, false), (Screen::Boards, false), (Screen::Title, true)] {
        tell(&mut player, GoBack);
        assert_eq!((player.screen(), player.menu()), (screen, Menu::None));
        assert_eq!(heard::<AtTitle>(&player).0.as_ref().map(|at| at.0), Some(is_at_title));
    }
}

#[test]
fn focus_runs_out_only_past_the_last_button() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    listen_for::<FocusRanOut>(&mut player);
    player.tap(&[Tab; 9]);
    assert!(player.focused().contains("Quit") && heard::<FocusRanOut>(&player).1 == 0);
    player.tap(&[Tab]);
    assert_eq!(heard::<FocusRanOut>(&player).1, 1);
}

#[test]
fn an_attempt_to_beat_a_replay_comes_back_after_a_reload_with_its_replay() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    listen_for::<HoldThroughReload>(&mut player);
    player.paste(&released("world"));
    player.click("Beat it");
    player.tap(&[ArrowUp]);
    let (attempt, held) = (Record::of(player.game::<Meadow>()), heard::<HoldThroughReload>(&player).0.clone().unwrap());
    assert_eq!(attempt.turn(), 1);

    let mut player = Player::start(&sandbox);
    listen_for::<HoldThroughReload>(&mut player);
    tell(&mut player, Reloaded(held.0.unwrap()));
    assert!(Record::of(player.game::<Meadow>()) == attempt && player.shows("BEAT IT"));
    tell(&mut player, GoBack);
    assert!(player.shows("Watch"));
    tell(&mut player, GoBack);
    assert!(heard::<HoldThroughReload>(&player).0.as_ref().is_some_and(|held| held.0.is_none()));
}

#[test]
fn a_store_at_risk_is_told_once_when_there_is_something_to_lose() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    tell(&mut player, StoreAtRisk);
    ["Fly Away Home", "The back yard"].into_iter().for_each(|words| player.click(words));
    (0..2).for_each(|_| tell(&mut player, GoBack));
    player.until_shown("Keep a copy");
    player.click("Export");
    assert!(player.shows("Exported") && sandbox.path("data/mosca-progress.json").exists());
    drop(player);
    let mut player = Player::start(&sandbox);
    tell(&mut player, StoreAtRisk);
    assert_eq!(player.menu(), Menu::None);
}

#[test]
fn words_that_are_too_long_for_a_field_are_cut_to_fit() {
    let sandbox = Sandbox::new();
    let mut player = arrive(&sandbox, &["My worlds", "New board", "Title and size"]);
    player.paste(&"a".repeat(41));
    player.tap(&[Escape]);
    assert_eq!(player.app.world().resource::<Draft>().board.title, Some("a".repeat(40)));
}
