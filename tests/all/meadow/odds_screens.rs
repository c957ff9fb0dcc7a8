//! The odds in the window: marks, the panel, hints, stars, the review, Endless and today's board.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::{Command, *};

use crate::support::{headless::Player, *};

const GAMBLE: &str = "5 5\nh...s\n.....\n.....\n....f\n.....\n";

#[test]
fn marks_panel_and_hint_tell_the_odds() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", GAMBLE);
    let marks: Vec<_> =
        player.app.world_mut().query::<&Text2d>().iter(player.app.world()).map(|text| text.0.clone()).collect();
    assert_eq!(marks, ["33%"]);
    player.until_shown("100%");
    ["1 of 3", "2 of 3", "Best to go left"].into_iter().for_each(|words| player.hint_until(words));
    player.tap(&[KeyO]);
    assert!(!player.shows("100%"));
}

#[test]
fn the_guard_covers_a_move_that_only_the_predators_round_makes_fatal() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "1 4\nhs.a\n");
    player.tap(&[ArrowRight]);
    assert!(player.shows("Press again") && player.game::<Meadow>().turn() == 0);
}

#[test]
fn the_game_says_when_home_is_out_of_reach() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "1 4\nhs>.\n");
    player.tap(&[ArrowRight]);
    player.until_shown("Home can no longer be reached");
}

#[test]
fn the_review_steps_through_a_loss_and_goes_back_to_safety() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "1 7\nhs....a\n");
    player.until_shown("100%");
    player.tap(&[ArrowRight, ArrowRight, ArrowRight, ArrowRight]);
    player.until_analysed();
    player.until_menu(Menu::Result);
    assert!(player.shows("Move 3 (right) was certain death; going left was safe."));
    player.tap(&[KeyO, ArrowLeft]);
    assert!(player.shows("Move 2 (right) was safe."));
    player.click("Back to safety");
    assert_eq!((player.menu(), player.game::<Meadow>().turn()), (Menu::None, 2));
}

#[test]
fn stars_go_for_home_no_risk_and_speed_and_undo_is_free() {
    let sandbox = Sandbox::new();
    let mut player = Player::launch(&sandbox, Launch { seed: Some(1), ..default() });
    let stars = |player: &Player| player.app.world().resource::<Stars>().under("meadow/rock");
    player.click("Fly Away Home");
    player.click("Stuck behind a rock");
    player.tap(&[ArrowLeft; 3]);
    player.win_board();
    assert_eq!(stars(&player), 2);
    player.tap(&[KeyR, ArrowLeft, KeyZ]);
    player.win_board();
    assert_eq!(stars(&player), 3);
}

#[test]
fn endless_shows_its_seed_and_goes_on_to_the_next() {
    let sandbox = Sandbox::new();
    let mut player = Player::launch(&sandbox, Launch { seed: Some(u64::MAX), ..default() });
    player.click("Endless");
    player.until_shown("EASY · SEED 18446744073709551615");
    player.win_board();
    player.tap(&[Enter]);
    player.until_shown("EASY · SEED 0");
}

#[test]
fn a_past_days_board_stays_playable_and_keeps_its_stars() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    ["Today", "Earlier", "1"].into_iter().for_each(|words| player.click(words));
    player.until("the board", |player| player.screen() == Screen::Meadow);
    player.win_board();
    let day = jiff::Zoned::now().date().first_of_month().yesterday().unwrap().first_of_month();
    assert!(player.app.world().resource::<Stars>().under(&format!("daily/{day}")) >= 2);
}

#[test]
fn a_worker_that_shares_no_memory_gives_the_same_answers() {
    fn by_post<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }
    let board = WorldFile::parse(GAMBLE).unwrap();
    let mut play = Playthrough::<Meadow>::new(board, 1);
    let now = Coach::default().appraise(&play);
    play.apply(Command::Act(Direction::Down));
    let (mut cache, never) = (None, std::sync::atomic::AtomicBool::new(false));
    for question in [
        Question::Appraise,
        Question::Trap,
        Question::Judge(1, default()),
        Question::Hint(HintStep::Idea, now),
        Question::Hint(HintStep::Move, now),
    ] {
        let inquiry = Inquiry { game: Record::of(&play), turn: 0, question };
        let from_afar = by_post(&by_post(&inquiry).work(&mut None, &never));
        assert_eq!(from_afar, inquiry.work(&mut cache, &never));
    }
}

#[test]
fn the_tip_about_bumping_needs_a_tick_and_stops_after_a_bump() {
    const TIP: &str = "Bump into an edge";
    const LANE: &str = "1 9\nh.s.....a\n";
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "1 6\nh.s..a\n");
    player.tap(&[ArrowRight]);
    assert!(player.game::<Meadow>().turn() == 1 && !player.shows(TIP));
    drop(player);

    let mut player = Player::open(&sandbox, "lane.txt", LANE);
    player.tap(&[ArrowLeft]);
    assert!(player.shows(TIP));
    player.tap(&[ArrowUp]);
    assert!(!player.shows(TIP));
    drop(player);

    let mut player = Player::open(&sandbox, "other.txt", LANE);
    player.tap(&[ArrowRight]);
    assert!(player.game::<Meadow>().turn() == 1 && !player.shows(TIP));
}

#[test]
fn marks_leave_mosca_in_sight_and_one_of_them_is_for_waiting() {
    let lawn = |first: &str| format!("12 12\n{first}\n{}b..........h\n", "............\n".repeat(10));
    for (text, col) in [(lawn("s#.........."), 0), (lawn("....s......."), 4), ("3 3\ns#b\n...\n..h\n".to_owned(), 0)] {
        let sandbox = Sandbox::new();
        let mut player = Player::open(&sandbox, "w.txt", &text);
        player.frames(30);
        let side = player.square(0, 1).x - player.square(0, 0).x;
        let mosca = Rect::from_center_size(player.square(0, col), Vec2::splat(side * 0.76));
        let (figures, waits) = (player.sprites("fx/odds"), player.sprites("fx/wait"));
        assert_eq!((figures.len(), waits.len()), (if col == 0 { 2 } else { 4 }, 1), "{text}");
        assert!(
            figures.iter().chain(&waits).all(|mark| mark.intersect(mosca).is_empty()),
            "{figures:?} {waits:?} {mosca:?}"
        );
    }
}
