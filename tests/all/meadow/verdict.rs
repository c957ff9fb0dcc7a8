//! What is said of a finished game: on each kind of odds, and with each kind of help.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::{Help, *};

use crate::support::{headless::Player, *};

/// A game from each move's risk, and its chance before, once chosen and after the rolls.
fn review(basis: Basis, moves: &[[f64; 4]]) -> Review<Meadow> {
    let judged = |(number, &[risk, before, chosen, after]): (u32, &[f64; 4])| Judged {
        number,
        action: Direction::Up,
        best: Some(Direction::Left),
        before,
        chosen,
        after,
        detail: MoveDetail { basis, is_a_wait: false, risk },
    };
    let start = Appraisal { basis, chance: moves[0][1], target: None };
    Review { skipped: 0, start, turns: (1..).zip(moves).map(judged).collect() }
}

fn summary(basis: Basis, moves: &[[f64; 4]]) -> String {
    review(basis, moves).summary(Help::default(), Who::You)
}

#[test]
fn a_move_with_a_tick_is_never_called_a_gamble() {
    assert_eq!(
        summary(Basis::Exact, &[[0.0, 1.0, 0.99, 1.0], [0.0, 1.0, 1.0, 1.0]]),
        "Move 1 (up) had a tick, but a 1% chance of a trap later; going left was safe. You got away with it."
    );
}

#[test]
fn a_loss_too_small_to_show_is_no_mistake() {
    let game = review(Basis::Exact, &[[0.0, 0.852, 0.849, 0.849], [0.151, 0.849, 0.849, 0.0]]);
    assert_eq!(game.turns[0].sentence(), "Move 1 (up) was as good as any, with a chance of 85%.");
    assert!(game.summary(Help::default(), Who::You).starts_with("Just bad luck: every move was as good as any"));
}

#[test]
fn a_loss_is_not_blamed_on_a_mistake_that_was_made_good() {
    let moves = [[0.3, 0.8, 0.5, 0.9], [0.1, 0.9, 0.9, 0.0]];
    assert!(summary(Basis::Exact, &moves).starts_with("Just bad luck: no mistake was to blame"));
}

#[test]
fn the_account_is_in_plain_words() {
    let lines =
        review(Basis::Exact, &[[0.02, 0.85, 0.83, 1.0]]).account().map(|(name, words)| format!("{name} {words}"));
    assert_eq!(lines, ["Chance at the start 85%", "Your moves cost 2%", "The rolls added 17%"]);
}

#[test]
fn an_estimates_noise_is_not_blamed_on_the_player() {
    let game = review(Basis::Estimated, &[[0.0, 0.85, 0.81, 0.8], [0.0, 0.8, 0.76, 0.7], [0.25, 0.7, 0.69, 0.0]]);
    assert_eq!(game.account().map(|line| line.1), ["about 85%", "no clear mistake", "cost about 85%"]);
    assert_eq!(
        game.summary(Help::default(), Who::You),
        "It looks like bad luck: no clear mistake, but a risk of about 25% went wrong. Good play wins about 85% here."
    );
    assert_eq!(
        summary(Basis::Estimated, &[[0.33, 0.85, 0.55, 0.0]]),
        "Move 1 (up) ran a risk of about 33%, and cut the chance from about 85% to about 55%; going left looked better."
    );
}

#[test]
fn an_estimate_marks_every_figure_and_swears_to_nothing() {
    let chances = [0.0_f64, 0.003, 0.5, 0.96, 0.999];
    for (before, chosen) in chances.iter().flat_map(|&one| chances.map(|other| (one, other.min(one)))) {
        for (risk, after) in [0.0, 0.25, 1.0].iter().flat_map(|&risk| [0.0, 0.4, 0.999].map(|after| (risk, after))) {
            for end in [0.0, 1.0] {
                let game = review(Basis::Estimated, &[[risk, before, chosen, after], [0.25, after, after, end]]);
                let mut said =
                    vec![game.summary(Help::default(), Who::You), game.turns[0].sentence(), game.turns[0].sequel()];
                said.extend(game.account().map(|line| line.1));
                let said = said.join(" ");
                assert_eq!(said.matches('%').count(), said.matches("about ").count(), "{said}");
                for oath in ["certain", "fair", "safe", "no way", "Nobody", "All skill", "was best", "100.0"] {
                    assert!(!said.contains(oath), "{said}");
                }
            }
        }
    }
}

#[test]
fn a_result_owns_up_to_its_help_even_after_continue() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "1 4\nhs.a\n");
    for _ in 0..3 {
        player.tap(&[ArrowRight, ArrowRight]);
        player.until_menu(Menu::Result);
        player.tap(&[KeyR]);
    }
    player.hint_until("1 of 3");
    drop(player);

    let mut player = Player::start(&sandbox);
    player.click("Continue");
    player.win_board();
    assert!(player.shows("Mosca made it in 1 turn. That was after 1 hint and 3 deaths."));
    assert!(!player.shows("All skill") && !player.shows("No hints"));
    player.tap(&[KeyR]);
    player.win_board();
    assert!(player.shows("All skill") && player.shows("No hints"));
}

fn open_first_board(sandbox: &Sandbox) -> Player {
    let mut player = Player::start(sandbox);
    player.click("Fly Away Home");
    player.click("The frog next door");
    player
}

fn marks(player: &mut Player) -> usize {
    player.count_pictures("icon/no-hints")
}

#[test]
fn leaving_a_board_does_not_forget_its_hint_but_winning_it_does() {
    let sandbox = Sandbox::new();
    open_first_board(&sandbox).hint_until("1 of 3");

    let mut player = open_first_board(&sandbox);
    player.win_board();
    assert!(player.shows("after 1 hint."));
    player.click("Leave");
    assert_eq!(marks(&mut player), 0);
    player.click("The frog next door");
    player.win_board();
    assert_eq!(marks(&mut player), 1);
    drop(player);

    let mut player = Player::start(&sandbox);
    player.click("Fly Away Home");
    assert_eq!(marks(&mut player), 1);
}

#[test]
fn a_cave_won_without_hints_is_marked_on_its_card() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("gRUe");
    player.tap(&[Enter]);
    player.win_cave();
    assert!(player.shows(" hints.") && marks(&mut player) == 0);
    let actions: Vec<_> = player.game::<cave::Grue>().actions().copied().collect();
    player.tap(&[KeyR]);
    for action in actions {
        player.app.world_mut().trigger(Order::<cave::Grue>::act(action));
        player.settle();
    }
    player.until_menu(Menu::Result);
    assert!(player.shows("No hints"));
    player.click("Leave");
    assert_eq!(marks(&mut player), 1);
}

#[test]
fn the_logbook_and_the_planet_show_the_marks() {
    let sandbox = Sandbox::new();
    let mut save: serde_json::Value =
        serde_json::from_str(&std::fs::read_to_string(project("tests/saves/v1-voyage-finished.json")).unwrap())
            .unwrap();
    let won = save["stars"].as_object().unwrap().keys().filter(|key| key.starts_with("voyage/mars/")).take(2);
    save["hint-free"] = won.map(|key| (key.clone(), true)).collect();
    sandbox.write("data/save.json", save.to_string());
    let mut player = Player::start(&sandbox);
    player.click("Voyage");
    player.click("Logbook");
    // One more stands beside the count.
    assert!(player.shows("2 of ") && marks(&mut player) == 3);
    player.tap(&[Escape]);
    let mars = player.globe(3);
    player.click_at(mars);
    if player.screen() == Screen::Voyage {
        player.tap(&[Enter]);
    }
    assert_eq!((player.screen(), marks(&mut player)), (Screen::Planet, 2));
}

#[test]
fn the_account_adds_up_in_the_figures_that_it_shows() {
    let account = review(Basis::Exact, &[[0.02, 0.854, 0.828, 1.0]]).account();
    assert_eq!(account.map(|line| line.1), ["85%", "cost 3%", "added 18%"]);
}
