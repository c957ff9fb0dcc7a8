//! The shape of the source: which way imports point, and whether what it names exists.

use std::{fs, path::Path};

use mosca::testing::EMBEDDED;

use crate::support::*;

/// A module may import only from the layers below its own.
const LAYERS: &[&[&str]] = &[
    &["prose"],
    &["document"],
    &["playthrough"],
    &["kit"],
    &["meadow", "space", "cave"],
    &["open"],
    &["voyage", "editor"],
    &["shell"],
    &["cli"],
];

/// The same, inside each game.
const GAME_LAYERS: &[&[&str]] =
    &[&["board"], &["file"], &["rules"], &["solve"], &["wins"], &["crew"], &["text"], &["view"]];

fn layer(layers: &[&[&str]], module: &str) -> Option<usize> {
    layers.iter().position(|layer| layer.contains(&module))
}

/// Every path that `code` names from the crate's root, with braces multiplied out.
fn imports(code: &str) -> Vec<String> {
    let code: String =
        code.lines().filter(|line| !line.trim().starts_with("//")).flat_map(str::split_whitespace).collect();
    let mut paths = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let (mut path, mut groups) = (String::new(), Vec::new());
        for c in rest.chars() {
            match c {
                '{' if path.is_empty() || path.ends_with("::") => groups.push(path.len()),
                c if c.is_alphanumeric() || "_:*".contains(c) => path.push(c),
                _ => {
                    paths.push(path.clone());
                    groups.pop_if(|_| c == '}');
                    let Some(&start) = groups.last() else { break };
                    path.truncate(start);
                }
            }
        }
    }
    paths
}

#[test]
fn imports_point_one_way() {
    let mut checked = 0;
    for path in files_under("src", ".rs") {
        let module = path.strip_prefix(project("src")).unwrap().with_extension("");
        let from: Vec<_> = module.iter().map(|part| part.to_str().unwrap()).collect();
        if ["lib", "main", "bin", "testing"].contains(&from[0]) {
            continue;
        }
        let code = fs::read_to_string(&path).unwrap().replace("super::super::", &format!("crate::{}::", from[0]));
        let is_in_game = layer(LAYERS, from[0]) == layer(LAYERS, "meadow");
        let code = if is_in_game && (from.len() == 2 || from[2] == "mod") {
            code.replace("super::", &format!("crate::{}::", from[0]))
        } else {
            code
        };
        for import in imports(&code).iter().filter(|import| !import.is_empty()) {
            let to: Vec<_> = import.split("::").collect();
            let is_downward = match (to[0] == from[0], to.get(1)) {
                (false, _) => layer(LAYERS, to[0]).unwrap() < layer(LAYERS, from[0]).unwrap(),
                (true, Some(part)) if is_in_game => layer(GAME_LAYERS, part) <= layer(GAME_LAYERS, from[1]),
                (true, _) => true,
            };
            let is_view = !is_in_game || from[1] == "view";
            assert!(is_downward && (to[0] != "kit" || is_view), "{} must not import {import}", module.display());
            checked += 1;
        }
    }
    assert!(checked > 500);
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
