//! Files in `assets/` that should not be there.

use std::path::Path;

use bevy::prelude::*;
use mosca::testing::*;

use crate::support::*;

/// Loads the game with more files in `assets/`, and returns why it halted, if it did.
fn load_with(files: &[&str]) -> Option<String> {
    let sandbox = Sandbox::new();
    let mut app = headless(Launch { store: sandbox.store(), ..default() });
    files.iter().for_each(|file| app.world().resource::<AssetFolder>().add(Path::new(file), b"\0\0\0\x01Bud1"));
    wait_for("loading to end", || {
        app.update();
        let is_loaded = *app.world().resource::<State<Screen>>() == Screen::Title;
        (is_loaded || app.should_exit().is_some()).then_some(())
    });
    app.world().resource::<HaltReason>().get().map(str::to_owned)
}

#[test]
fn what_file_managers_and_editors_leave_in_assets_is_ignored() {
    let strays = [
        "meadow/.DS_Store",
        "meadow/._01-frog.txt",
        "meadow/01-frog.txt~",
        "voyage/mars/#3-sheepdog.txt#",
        "voyage/.Trash/old.txt",
        "space/.1-sol.system.txt.swp",
        "art/icon/tick.svg.bak",
        "art/Thumbs.db",
        "sound/desktop.ini",
        "music/README",
    ];
    assert_eq!(load_with(&strays), None);
}

#[test]
fn a_built_in_file_that_cannot_be_loaded_is_named() {
    for file in ["meadow/11-broken.txt", "voyage/mars/9-broken.toml", "sound/notes.txt"] {
        let reason = load_with(&[file]).unwrap();
        assert!(reason.starts_with("Mosca cannot start") && reason.contains(file), "{reason}");
    }
}
