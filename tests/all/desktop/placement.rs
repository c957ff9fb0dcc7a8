//! Where the window opens, under a window manager.

use bevy::math::{IRect, IVec2, UVec2, ivec2, uvec2, vec2};
use mosca::testing::*;

use crate::support::{desktop::Desktop, *};

/// Starts the game and leaves its window where it opens. Its scale is the desktop's own.
fn open(desktop: &mut Desktop) {
    desktop.game = None;
    let find = |desktop: &Desktop| desktop.tool("wmctrl", "-l").split_whitespace().next().map(str::to_owned);
    wait_for("the last window to go", || find(desktop).is_none().then_some(()));
    desktop.game = Some(Owned(desktop.command("").stderr(std::process::Stdio::null()).spawn().unwrap()));
    desktop.window = wait_for("the window", || find(desktop));
}

fn set_dpi(desktop: &Desktop, sandbox: &Sandbox, dpi: u32) {
    sandbox.write("resources", format!("Xft.dpi: {dpi}\n"));
    assert_eq!(sandbox.shell(&format!("DISPLAY={} xrdb -nocpp resources", desktop.display)).code, 0);
}

/// The window without its frame, in real pixels.
fn bounds(desktop: &Desktop) -> IRect {
    let facts = desktop.tool("xwininfo", &format!("-id {}", desktop.window));
    let fact = |name: &str| facts.split_once(name).unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
    let corner = ivec2(fact("Absolute upper-left X:"), fact("Absolute upper-left Y:"));
    IRect::from_corners(corner, corner + ivec2(fact("Width:"), fact("Height:")))
}

#[track_caller]
fn until_size(desktop: &Desktop, size: IVec2) {
    wait_for("the size", || (bounds(desktop).size() == size).then_some(()));
}

#[track_caller]
fn until_saved(sandbox: &Sandbox, size: UVec2, maximised: bool) {
    let saved = || Some(Save::peek::<Placement>(&sandbox.store()));
    wait_for("the save", || saved().filter(|saved| (saved.size, saved.maximised) == (size, maximised)));
}

fn maximise(desktop: &Desktop, change: &str) {
    desktop.tool("wmctrl", &format!("-i -r {} -b {change},maximized_vert,maximized_horz", desktop.window));
}

#[test]
fn the_window_opens_within_the_screen_and_clear_of_a_task_bar() {
    for (width, height, dpi) in
        [(1920, 1080, 96), (1920, 1080, 144), (1920, 1080, 192), (1366, 768, 96), (768, 1024, 96)]
    {
        let sandbox = Sandbox::new();
        let mut desktop = Desktop::managed(&sandbox, &format!("{width}x{height}"));
        set_dpi(&desktop, &sandbox, dpi);
        open(&mut desktop);
        let (window, task_bar) = (bounds(&desktop), 48 * dpi as i32 / 96);
        let room = IRect::new(0, 16, width, height - task_bar);
        assert_eq!(room.intersect(window), window, "on {width}×{height} at {dpi} dpi");
        if (width, dpi) == (1920, 96) {
            assert_eq!(window.size(), ivec2(1280, 720));
        } else {
            assert!(window.width() > width * 3 / 4, "{window:?} is needlessly small on {width}×{height} at {dpi} dpi");
        }
    }
}

#[test]
fn the_window_opens_as_it_was_left() {
    let sandbox = Sandbox::new();
    let mut desktop = Desktop::managed(&sandbox, "1366x768");
    set_dpi(&desktop, &sandbox, 144);
    open(&mut desktop);
    desktop.resize(vec2(900.0, 720.0));
    until_saved(&sandbox, uvec2(600, 480), false);
    open(&mut desktop);
    assert_eq!(bounds(&desktop).size(), ivec2(900, 720));

    maximise(&desktop, "add");
    until_saved(&sandbox, uvec2(600, 480), true);
    let maximised = bounds(&desktop).size();
    assert_eq!(maximised.x, 1366);
    open(&mut desktop);
    until_size(&desktop, maximised);
    maximise(&desktop, "remove");
    until_size(&desktop, ivec2(900, 720));
    until_saved(&sandbox, uvec2(600, 480), false);
}

#[test]
fn full_screen_does_not_replace_the_size_that_was_left() {
    let sandbox = Sandbox::new();
    let save = r#"{"version":2,"settings":{"full_screen":true},"window":{"size":[700,500]}}"#;
    sandbox.write("data/save.json", save);
    let mut desktop = Desktop::managed(&sandbox, "1024x768");
    open(&mut desktop);
    until_size(&desktop, ivec2(1024, 768));
    desktop.xdotool(&format!("windowactivate --sync {} key F11", desktop.window));
    until_size(&desktop, ivec2(700, 500));
    until_saved(&sandbox, uvec2(700, 500), false);
}

#[test]
fn a_size_that_no_longer_fits_is_not_used() {
    let sandbox = Sandbox::new();
    let mut desktop = Desktop::managed(&sandbox, "1366x768");
    open(&mut desktop);
    let usual = bounds(&desktop);
    for (size, screen) in [("1800,1000", "1920,1080"), ("1280,720", "1920,1080"), ("4294967295,1", "1366,768")] {
        desktop.game = None;
        sandbox.write("data/save.json", format!(r#"{{"version":2,"window":{{"size":[{size}],"screen":[{screen}]}}}}"#));
        open(&mut desktop);
        assert_eq!(bounds(&desktop), usual, "after {size}");
    }
}
