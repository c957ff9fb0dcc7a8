//! No press does harm by accident, and every key does what its cap says.

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        mouse::MouseButtonInput,
    },
    prelude::{KeyCode::*, *},
    window::WindowFocused,
};
use mosca::testing::*;

use crate::{
    space::rules::SOL,
    support::{headless::Player, *},
};

const LAWN: &str = "4 6\ns.....\n......\n......\n.....h\n";

#[rustfmt::skip]
const LETTER_KEYS: [KeyCode; 33] = [
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
];
// What those keys type.
const QWERTY: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";
const AZERTY: &str = "azertyuiop^$qsdfghjklmùwxcvbn,;:!";
const DVORAK: &str = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
const COLEMAK: &str = "qwfpgjluy;[]arstdhneio'zxcvbkm,./";
const BEPO: &str = "bépoè^vdljzwauie,ctsrnmàyx.k'qghf";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю.";

/// Every meaning that a press has had.
#[derive(Resource, Default)]
struct Heard(Vec<Option<Intent>>);

/// A game on a keyboard that types these characters.
struct Typist {
    player: Player,
    layout: &'static str,
}

impl Typist {
    fn new(sandbox: &Sandbox, layout: &'static str) -> Self {
        let mut player = Player::open(sandbox, "w.txt", LAWN);
        player.app.init_resource::<Heard>();
        player.app.add_observer(|press: On<KeyPress>, mut heard: ResMut<Heard>| heard.0.push(press.intent));
        Self { player, layout }
    }

    /// Presses the key that types `letter` while `held` are down, and returns what that meant.
    fn press(&mut self, held: &[KeyCode], letter: &str) -> Option<Intent> {
        let letter = letter.to_lowercase();
        let place = self.layout.chars().position(|typed| typed.to_string() == letter);
        chord(&mut self.player, held, LETTER_KEYS[place.expect("the layout has that letter")], Some(&letter));
        self.player.app.world_mut().resource_mut::<Heard>().0.pop().unwrap()
    }

    fn cap(&mut self, intent: Intent) -> String {
        self.player
            .app
            .world_mut()
            .run_system_cached_with(|In(intent): In<Intent>, labels: KeyLabels| labels.first(intent), intent)
            .unwrap()
    }
}

fn chord(player: &mut Player, held: &[KeyCode], key: KeyCode, types: Option<&str>) {
    held.iter().for_each(|&modifier| player.send_key(modifier, None, Pressed, false));
    [Pressed, Released].into_iter().for_each(|state| player.send_key(key, types, state, false));
    held.iter().for_each(|&modifier| player.send_key(modifier, None, Released, false));
    player.settle();
}

fn space_options() -> Option<space::SpaceOptions> {
    Some(space::SpaceOptions { solo: true, expedition: false, ..default() })
}

fn in_space(sandbox: &Sandbox) -> Player {
    Player::launch(sandbox, Launch { file: Some(sandbox.write("sol.txt", SOL)), options: space_options(), ..default() })
}

fn set_focus(player: &mut Player, focused: bool) {
    player.app.world_mut().get_mut::<Window>(player.window).unwrap().focused = focused;
    player.send(WindowFocused { window: player.window, focused });
}

fn point_at(player: &mut Player, position: Vec2) {
    let moved = CursorMoved { window: player.window, position, delta: None };
    player.app.world_mut().write_message(moved.clone());
    player.send(moved);
}

#[test]
fn a_click_that_gives_focus_does_nothing_else_whichever_is_reported_first() {
    for focus_comes_first in [true, false] {
        let sandbox = Sandbox::new();
        let mut player = in_space(&sandbox);
        let jupiter = player.globe(4);
        set_focus(&mut player, false);
        point_at(&mut player, jupiter);
        player.frames(60);
        if focus_comes_first {
            set_focus(&mut player, true);
        }
        player.send_click(jupiter);
        player.frames(2);
        if !focus_comes_first {
            set_focus(&mut player, true);
        }
        player.settle();
        assert_eq!(player.game::<space::Space>().turn(), 0);
        player.click_at(jupiter);
        assert_eq!(player.game::<space::Space>().turn(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_window_manager_the_click_that_gives_focus_flies_nowhere() {
    use crate::support::{Owned, desktop::Desktop};
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    sandbox.write("sol.txt", SOL);
    let mut twin = in_space(&elsewhere);
    let mut desktop = Desktop::managed(&sandbox, "2000x1000");
    desktop.play("sol.txt --solo", 1.0);
    let mut other = std::process::Command::new("xmessage");
    let _other =
        Owned(other.args(["-geometry", "+1700+100", "Elsewhere"]).env("DISPLAY", &desktop.display).spawn().unwrap());
    wait_for("the other window", || desktop.xdotool("getwindowfocus getwindowname").contains("xmessage").then_some(()));

    for planet in [4, 3] {
        let at = twin.globe(planet).round();
        desktop.xdotool(&format!("mousemove --sync --window {} {} {} click 1", desktop.window, at.x, at.y));
        wait_for("focus", || (desktop.xdotool("getwindowfocus").trim() == desktop.window).then_some(()));
    }
    assert_eq!(desktop.log(2)[1]["player"]["planet"], "Mars");
}

#[test]
fn a_key_with_alt_ctrl_or_cmd_is_never_the_plain_key() {
    let sandbox = Sandbox::new();
    let mut player = in_space(&sandbox);
    chord(&mut player, &[AltLeft], Enter, None);
    assert!(player.app.world().resource::<Settings>().full_screen);
    for modifier in [AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight] {
        [Space, ArrowRight, KeyD, KeyR, Tab, Escape]
            .into_iter()
            .for_each(|key| chord(&mut player, &[modifier], key, None));
    }
    assert_eq!((player.game::<space::Space>().turn(), player.menu()), (0, Menu::None));
}

#[test]
fn an_alt_that_goes_up_in_another_window_is_not_held() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LAWN);
    player.send_key(AltLeft, None, Pressed, false);
    [false, true].into_iter().for_each(|focused| set_focus(&mut player, focused));
    player.tap(&[ArrowRight]);
    assert_eq!(player.game::<Meadow>().turn(), 1);
}

#[test]
fn a_pad_counts_only_with_focus() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LAWN);
    for (focused, turn) in [(true, 1), (false, 1), (true, 2)] {
        set_focus(&mut player, focused);
        player.pad(&[GamepadButton::DPadRight]);
        assert_eq!(player.game::<Meadow>().turn(), turn);
    }
}

#[test]
fn a_held_undo_or_redo_stays_within_the_attempt() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LAWN);
    let hold = |player: &mut Player, key| {
        for repeat in [false, true, true, true, true, true] {
            player.send_key(key, None, Pressed, repeat);
            player.settle();
        }
        player.send_key(key, None, Released, false);
        player.game::<Meadow>().position().fly
    };
    player.tap(&[ArrowRight, ArrowRight, ArrowRight, KeyR, ArrowDown, ArrowDown]);
    assert_eq!(hold(&mut player, KeyZ), Square { row: 0, col: 0 });
    player.tap(&[KeyZ, KeyZ, KeyZ]);
    assert_eq!(hold(&mut player, KeyY), Square { row: 0, col: 3 });
}

#[test]
fn on_every_layout_each_action_has_a_key_and_its_cap_is_true() {
    use Intent::{Hint, Next, Odds, Previous, Redo, Restart, Try, Undo};
    for layout in [QWERTY, AZERTY, DVORAK, COLEMAK, BEPO, RUSSIAN] {
        let sandbox = Sandbox::new();
        let mut typist = Typist::new(&sandbox, layout);
        let meanings: Vec<_> = layout.chars().map(|letter| typist.press(&[], &letter.to_string())).collect();
        let moves = [1, 12, 13, 14].map(|place| meanings[place]);
        assert_eq!(moves, [Intent::Up, Intent::Left, Intent::Down, Intent::Right].map(Some), "{layout}");
        for intent in [Undo, Redo, Restart, Hint, Odds, Previous, Next, Try] {
            let cap = typist.cap(intent);
            assert_eq!(typist.press(&[], &cap), Some(intent), "{cap} on {layout}");
        }
        let z = if layout == RUSSIAN { "я" } else { "z" };
        assert_eq!(typist.press(&[ControlLeft], z), Some(Undo), "{layout}");
    }
}

#[test]
fn caps_follow_the_layout_there_and_back() {
    let sandbox = Sandbox::new();
    let mut typist = Typist::new(&sandbox, RUSSIAN);
    typist.press(&[], "в");
    assert!(typist.player.shows("Я"));
    typist.layout = QWERTY;
    typist.press(&[], "s");
    assert!(!typist.player.shows("Я") && typist.cap(Intent::Restart) == "R");
}

#[cfg(target_os = "linux")]
#[test]
fn the_real_window_knows_the_layout_before_any_key_is_pressed() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", LAWN);
    let mut desktop = crate::support::desktop::Desktop::new(&sandbox);
    desktop.tool("setxkbmap", "us -variant dvorak");
    desktop.play("w.txt --seed 1", 1.0);
    let saved = || std::fs::read_to_string(sandbox.path("data/save.json")).unwrap_or_default();
    wait_for("the layout", || saved().contains(r#""Slash":"Z""#).then_some(()));
    desktop.xdotool("key Right Right ctrl+z z KP_Down KP_6 r");
    assert_eq!(desktop.log(8), sandbox.json("text w.txt --seed 1", "right\nright\nundo\nundo\ndown\nright\nrestart\n"));
}

#[test]
fn the_number_pad_moves_with_num_lock_or_without() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LAWN);
    for (key, types) in [(Numpad6, Some("6")), (Numpad2, None), (Numpad4, None), (Numpad8, Some("8"))] {
        chord(&mut player, &[], key, types);
    }
    assert_eq!(Vec::from_iter(player.game::<Meadow>().actions().copied()), "rdlu".chars().map(way).collect::<Vec<_>>());
}

#[test]
fn a_fast_drag_paints_every_square_that_it_crosses() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    ["My worlds", "New board"].into_iter().for_each(|words| player.click(words));
    let [first, middle, last] = [0, 3, 6].map(|col| player.square(0, col));
    point_at(&mut player, first);
    player.send(MouseButtonInput { button: MouseButton::Left, state: Pressed, window: player.window });
    for place in [first, middle, last] {
        point_at(&mut player, place);
        player.settle();
    }
    player.send(MouseButtonInput { button: MouseButton::Left, state: Released, window: player.window });
    let top_row = |player: &Player| player.app.world().resource::<Draft>().board.grid()[0].clone();
    assert_eq!(top_row(&player), "#######");
    player.tap(&[KeyZ]);
    assert_eq!(top_row(&player), ".......");
}

#[test]
fn a_mac_has_its_own_habits() {
    let sandbox = Sandbox::new();
    let mut typist = Typist::new(&sandbox, QWERTY);
    typist.player.app.insert_resource(KeyStyle::Mac);
    assert_eq!([Intent::Copy, Intent::FullScreen].map(|intent| typist.cap(intent)), ["Cmd+C", "Ctrl+Cmd+F"]);
    assert_eq!(typist.press(&[SuperLeft], "z"), Some(Intent::Undo));
    assert_eq!(typist.press(&[SuperLeft, ShiftLeft], "z"), Some(Intent::Redo));
    assert_eq!(typist.press(&[ControlLeft, SuperLeft], "f"), Some(Intent::FullScreen));
}
