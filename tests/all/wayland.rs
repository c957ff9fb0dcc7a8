//! The real window under Weston, which like GNOME has no data-control protocol.

use std::{fs, io::Write};

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};
use mosca::testing::*;

use crate::support::{
    desktop::{is_second_run, this_test_again},
    headless::Player,
    weston::Weston,
    *,
};

const LANE: &str = "2 4\ns..h\n.#..\n";
const TEXT: &str = "text/plain;charset=utf-8";

fn play_lane(sandbox: &Sandbox, screens: usize) -> Weston<'_> {
    sandbox.write("w.txt", LANE);
    let mut weston = Weston::new(sandbox, screens);
    // Tests that are run in the background ignore Ctrl+C, and so would the game.
    let mut game = sandbox.program("env");
    game.args(["--default-signal=INT", env!("CARGO_BIN_EXE_mosca")]).args("w.txt --seed 1 --log log".split(' '));
    weston.launch(game);
    weston.log(1);
    weston
}

#[test]
fn a_board_is_played_copied_and_pasted() {
    let sandbox = Sandbox::new();
    let mut weston = play_lane(&sandbox, 1);
    weston.xdotool("key Down Up Right");
    assert_eq!(weston.log(4), sandbox.json("text w.txt --seed 1", "down\nup\nright\n"));

    weston.xdotool("key ctrl+c");
    let copied = weston.copied();
    assert!(copied.contains("s..h\n.#.."), "{copied}");
    weston.xdotool("key ctrl+v");
    assert_eq!(weston.log(5)[4], weston.log(1)[0]);

    let _friend = weston.copy(TEXT, "Café\n1 2\nsh\n");
    weston.xdotool("key ctrl+v");
    weston.log(6);
    weston.xdotool("key Right");
    assert_eq!(weston.log(7)[6]["status"], "won");

    // The clipboard's thread shares the window's connection, and must let go of it first.
    let mut game = weston.game.take().unwrap();
    sandbox.shell(&format!("kill -INT {}", game.0.id()));
    let status = wait_for("the game to end", || {
        weston.xdotool("key shift");
        game.0.try_wait().unwrap()
    });
    assert_eq!(status.code(), Some(130));
}

#[test]
fn the_game_carries_on_when_its_screen_is_unplugged() {
    let sandbox = Sandbox::new();
    let mut weston = play_lane(&sandbox, 2);
    // Bevy looks which screen the window is on when the window changes, as it does under the pointer.
    let screen = weston.screens().remove(0);
    wait_for("the window to be on a screen", || weston.messages("wl_surface", "enter").pop());
    weston.xdotool(&format!("mousemove --window {screen} 480 300 key Down"));
    weston.log(2);
    weston.tool("wmctrl", &format!("-i -c {screen}"));
    wait_for("the screen to go", || weston.messages("wl_registry", "global_remove").pop());
    let other = wait_for("its window to go", || <[String; 1]>::try_from(weston.screens()).ok());
    // Weston has no keyboard for a moment, while X passes the focus from one of its screens to the other.
    let log = wait_for("a key to arrive", || {
        weston.xdotool(&format!("windowactivate --sync {} key Up sleep 0.2", other[0]));
        Some(weston.log(2)).filter(|log| log.len() > 2)
    });
    assert_eq!(log[..3], sandbox.json("text w.txt --seed 1", "down\nup\n"));
}

/// Runs the game with this menu over its title, and reports each toast and what the field in focus holds.
fn run_and_report(menu: Menu) {
    fn report(line: &str) {
        let mut file = fs::File::options().create(true).append(true).open("report").unwrap();
        file.write_all(format!("{line}\n").as_bytes()).unwrap();
    }
    let report_field = |focus: Res<InputFocus>, fields: Query<&EditableText>, mut last: Local<Option<String>>| {
        let words = focus.get().and_then(|field| fields.get(field).ok()).map(|field| field.value().to_string());
        if *last != words {
            words.iter().for_each(|words| report(&format!("field: {words}")));
            *last = words;
        }
    };
    let open_menu = move |mut next: ResMut<NextState<Menu>>| NextState::set_if_neq(&mut next, menu);
    let mut app = windowed(Launch { store: Store::usual(), ..default() });
    app.add_observer(|toast: On<Toast>| report(&toast.0))
        .add_systems(Update, open_menu.run_if(in_state(Screen::Title).and_then(run_once)))
        .add_systems(
            Last,
            (|| report("ready")).run_if(in_state(Screen::Title).and_then(in_state(menu)).and_then(run_once)),
        )
        .add_systems(Last, report_field)
        .run();
}

/// The line of the report that has this number, counted from 0.
fn report_line(sandbox: &Sandbox, number: usize) -> Option<String> {
    let report = fs::read_to_string(sandbox.path("report")).ok()?;
    Some(report.split_inclusive('\n').nth(number)?.strip_suffix('\n')?.to_owned())
}

#[track_caller]
fn reported(sandbox: &Sandbox, number: usize) -> String {
    wait_for(&format!("line {number} of the report"), || report_line(sandbox, number))
}

fn launch_to_report(sandbox: &Sandbox) -> Weston<'_> {
    let mut weston = Weston::new(sandbox, 1);
    weston.launch(this_test_again(sandbox));
    assert_eq!(reported(sandbox, 0), "ready");
    weston
}

#[test]
fn a_text_field_cuts_and_pastes() {
    if is_second_run() {
        return run_and_report(Menu::Seed);
    }
    let sandbox = Sandbox::new();
    let weston = launch_to_report(&sandbox);
    weston.xdotool("key Tab");
    let seed = reported(&sandbox, 1);
    // A field misses Ctrl if that is let go within the frame, or if the window has only just got the keyboard back.
    let replace_all = |key: &str, line: usize| {
        wait_for("the field to change", || {
            weston.xdotool(&format!("keyup ctrl keydown ctrl key a {key} sleep 0.3"));
            report_line(&sandbox, line)
        })
    };
    assert_eq!(replace_all("x", 2), "field: ");
    weston.xdotool("keyup ctrl");
    assert_eq!(format!("field: {}", weston.copied()), seed);

    let _friend = weston.copy(TEXT, "12345\n");
    assert_eq!(replace_all("v", 3), "field: 12345");
}

#[test]
fn a_clipboard_without_text_is_told_from_one_that_does_not_answer() {
    if is_second_run() {
        return run_and_report(Menu::None);
    }
    let sandbox = Sandbox::new();
    let weston = launch_to_report(&sandbox);
    weston.xdotool("key ctrl+v");
    assert_eq!(reported(&sandbox, 1), "There is no text on the clipboard.");

    let _painter = weston.copy("image/png", "picture");
    weston.xdotool("key ctrl+v");
    assert_eq!(reported(&sandbox, 2), "There is no text on the clipboard.");

    let hung = weston.copy(TEXT, LANE);
    sandbox.shell(&format!("kill -STOP {}", hung.0.id()));
    weston.xdotool("key ctrl+v");
    let told = reported(&sandbox, 3);
    assert!(told.starts_with("It could not be pasted"), "{told}");
}

#[test]
fn a_clipboard_that_cannot_be_reached_is_not_called_empty() {
    let sandbox = Sandbox::new();
    if !is_second_run() {
        let ran = Ran::of(this_test_again(&sandbox).env_remove("DISPLAY"), "");
        return assert_eq!(ran.code, 0, "{}", ran.err);
    }
    let mut player = Player::start(&sandbox);
    player.chord(KeyCode::KeyV);
    player.until("a word on the paste", |player| player.shows("clipboard"));
    assert!(player.shows("It could not be pasted") && !player.shows("no text"));
}
