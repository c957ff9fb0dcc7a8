//! The shape of the source: which way imports point, who may touch the machine, and whether what it names exists.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use mosca::testing::EMBEDDED;

use crate::support::{source::*, *};

/// A room may import only from the floors below its own.
const FLOORS: &[&[&str]] = &[
    &["prose", "frame"],
    &["document"],
    &["playthrough"],
    &["platform"],
    &["coach"],
    &["save"],
    &["input"],
    &["ui"],
    &["session"],
    &["meadow", "space", "cave"],
    &["race"],
    &["open"],
    &["voyage", "workshop", "daily", "journal"],
    &["results"],
    &["shell"],
    &["cli"],
];

/// The same, inside each game.
const GAME_FLOORS: &[&[&str]] =
    &[&["board"], &["file"], &["rules"], &["solve"], &["wins", "records"], &["options"], &["text"], &["view"]];

/// Of a game, only its view may import these.
const FOR_VIEWS: &[&str] = &["frame", "input", "ui", "session"];

/// A path that has one of these in it reaches threads, files or the wall clock.
const MACHINE_PATHS: &[&str] = &[
    "std::thread",
    "std::fs",
    "std::env",
    "std::process",
    "std::net",
    "Instant",
    "SystemTime",
    "Zoned::now",
    "Timestamp::now",
    "RandomState",
    "IoTaskPool",
    "AsyncComputeTaskPool",
    "atomic_write_file",
    "notify",
    "rfd",
];
/// So do these methods of a `Path`.
const MACHINE_METHODS: &[&str] =
    &["exists", "try_exists", "is_file", "is_dir", "canonicalize", "metadata", "read_dir", "read_link"];

fn floor(floors: &[&[&str]], module: &str) -> usize {
    floors.iter().position(|floor| floor.contains(&module)).unwrap_or_else(|| panic!("{module} has no floor"))
}

#[test]
fn imports_point_down() {
    let imports = Crate::mosca().imports();
    assert!(imports.len() > 500);
    for (from, to) in imports {
        let is_in_game = floor(FLOORS, &from[0]) == floor(FLOORS, "meadow") && from.len() > 1;
        let is_downward = match to.get(1) {
            _ if to[0] != from[0] => floor(FLOORS, &to[0]) < floor(FLOORS, &from[0]),
            Some(part) if is_in_game => floor(GAME_FLOORS, part) <= floor(GAME_FLOORS, &from[1]),
            _ => true,
        };
        let is_kept_from_rules = is_in_game && from[1] != "view" && FOR_VIEWS.contains(&to[0].as_str());
        assert!(is_downward && !is_kept_from_rules, "{} must not import {}", from.join("::"), to.join("::"));
    }
}

/// The modules that can reach themselves through their siblings. Each counts with all that is inside it.
fn circles(source: &Crate) -> BTreeSet<String> {
    let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
    for (from, to) in source.imports() {
        if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
            uses.entry(from[..=fork].join("::")).or_default().insert(to[..=fork].join("::"));
        }
    }
    let reaches_itself = |start: &&String| {
        let (mut seen, mut unvisited) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = unvisited.pop() {
            unvisited.extend(uses.get(module).into_iter().flatten().filter(|&next| seen.insert(next)));
        }
        seen.contains(start)
    };
    uses.keys().filter(reaches_itself).cloned().collect()
}

/// Each use of the machine outside the two rooms that may have it.
fn trespasses(source: &Crate) -> Vec<String> {
    let mut found = Vec::new();
    for (name, module) in source.modules.iter().filter(|(name, _)| !["platform", "cli"].contains(&name[0].as_str())) {
        let paths = module.paths.iter().map(|path| format!("::{}::", path.join("::")));
        let paths = paths.filter(|path| MACHINE_PATHS.iter().any(|part| path.contains(&format!("::{part}::"))));
        let methods = module.methods.iter().filter(|method| MACHINE_METHODS.contains(&method.as_str())).cloned();
        found.extend(paths.chain(methods).map(|what| format!("{}: {}", name.join("::"), what.trim_matches(':'))));
    }
    found
}

#[test]
fn no_siblings_import_each_other_in_a_circle() {
    assert_eq!(circles(&Crate::mosca()), BTreeSet::new());
}

#[test]
fn threads_files_and_the_clock_stay_in_their_rooms() {
    assert_eq!(trespasses(&Crate::mosca()), [""; 0]);
}

#[test]
fn the_terminal_imports_from_no_view() {
    let paths = files_under("src/cli", ".rs");
    assert!(paths.len() > 10);
    for path in paths {
        let names_a_view = |word: &str| word.split("::").any(|part| part == "view");
        assert!(!fs::read_to_string(&path).unwrap().split([' ', '{']).any(names_a_view), "{path:?}");
    }
}

#[test]
fn rules_and_solvers_hold_no_sentence() {
    let mut paths = files_under("src", ".rs");
    paths.retain(|path| path.iter().any(|folder| folder == "rules" || folder == "solve"));
    assert!(paths.len() > 50);
    for path in paths {
        let ends_a_sentence = |line: &&str| line.contains(".\"") && !line.trim_start().starts_with("//");
        assert_eq!(fs::read_to_string(&path).unwrap().lines().find(ends_a_sentence), None, "{path:?}");
    }
}

#[test]
fn a_circle_is_seen_through_a_re_export_and_the_clock_inside_a_macro() {
    let source = Crate::of([
        ("ui", "mod a; mod b; mod c; pub use a::A;"),
        ("ui/a", "use super::b::{self, B}; pub struct A;"),
        ("ui/b", "fn f() { g(crate::ui::A) }"),
        ("ui/c", "use super::A; use std::{fs, path::Path}; fn f(p: &Path) { g!(Zoned::now()); p.exists(); }"),
        ("platform", "use std::fs;"),
    ]);
    assert_eq!(Vec::from_iter(circles(&source)), ["ui::a", "ui::b"]);
    assert_eq!(trespasses(&source), ["ui::c: std::fs", "ui::c: Zoned::now", "ui::c: exists"]);
}

#[test]
fn a_browsers_worker_knows_every_kind_of_request() {
    let requests = |path| fs::read_to_string(path).unwrap().matches(" Request for ").count();
    let names: BTreeSet<_> = mosca::testing::services().iter().map(|service| service.name.split('<').next()).collect();
    assert_eq!(names.len(), files_under("src", ".rs").into_iter().map(requests).sum::<usize>());
}

#[test]
fn every_picture_and_sound_that_is_named_exists() {
    let mut named = 0;
    for path in [files_under("src", ".rs"), files_under("assets/voyage", "campaign.toml")].concat() {
        let code = fs::read_to_string(&path).unwrap();
        let is_name = |text: &&str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-".contains(&byte));
        for name in code.split('"').filter(is_name).filter(|name| name.contains('/') && !name.ends_with('/')) {
            let folder = Path::new(name).parent().unwrap();
            let file = if EMBEDDED.contains(Path::new("art").join(folder)) {
                format!("art/{name}.svg")
            } else {
                format!("{name}.ogg")
            };
            assert!(EMBEDDED.contains(&file), "{} names {file}", path.display());
            named += 1;
        }
    }
    assert!(named > 200);
}

#[test]
fn every_picture_can_be_drawn() {
    for path in files_under("assets/art", ".svg") {
        let image = mosca::testing::Svg(fs::read(&path).unwrap()).print(32).unwrap();
        assert!(image.data.unwrap().chunks(4).any(|pixel| pixel[3] > 0), "{path:?} is blank");
    }
}

#[test]
fn no_test_reads_outside_the_project() {
    let (tests, outside) = (files_under("tests/all", ".rs"), ["project(\"..", "files_under(\"..", "\"../shared"]);
    for path in tests.iter().filter(|path| !path.ends_with("structure.rs")) {
        let code = fs::read_to_string(path).unwrap();
        assert!(!outside.iter().any(|way| code.contains(way)), "{path:?}");
    }
}
