//! The scripts, run with stand-ins for all that would install or build, and what goes into the downloads.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use mosca::testing::file_filters;
use serde_json::Value;

use super::stand_in;
use crate::support::*;

/// A copy of the scripts, whose `PATH` has only harmless programs and stand-ins.
fn checkout() -> Sandbox {
    let sandbox = Sandbox::new();
    let copy = format!(
        "mkdir bin assets && root='{}' && cp -R \"$root/scripts\" \"$root/Cargo.toml\" \"$root\"/LICENSE-* . &&
         cp -R \"$root/assets/fonts\" assets &&
         for tool in cp dirname env find grep head ls mkdir rm sed uname; do ln -s \"$(command -v $tool)\" bin; done",
        env!("CARGO_MANIFEST_DIR")
    );
    assert_eq!(sandbox.shell(&copy).code, 0);
    stand_in(&sandbox, "cargo", r#"echo "${MACOSX_DEPLOYMENT_TARGET:-} cargo $*""#);
    sandbox
}

fn run(sandbox: &Sandbox, script: &str) -> Ran {
    sandbox.shell(&format!("PATH=$PWD/bin CARGO_TARGET_DIR=$PWD/built scripts/{script}"))
}

#[test]
fn play_names_what_it_cannot_install_and_tries_anyway() {
    let (not_root, root) = (("id", "echo 1000"), ("id", "echo 0"));
    let cases = [
        (vec![not_root, ("apt-get", "exit 100")], true),
        (vec![not_root, ("apt-get", "exit 0"), ("sudo", "exit 1")], true),
        (vec![root, ("apt-get", "exit 100")], true),
        (vec![root, ("apt-get", r#"[ "$1" = install ]"#)], false),
    ];
    for (programs, is_still_missing) in cases {
        let sandbox = checkout();
        stand_in(&sandbox, "dpkg-query", r#"[ "$4" = libxi6 ] || echo 'install ok installed'"#);
        programs.iter().for_each(|(name, script)| stand_in(&sandbox, name, script));
        let ran = run(&sandbox, "play w.txt");
        assert!(ran.code == 0 && ran.out.contains("cargo run") && ran.out.ends_with("w.txt\n"), "{programs:?}");
        assert!(ran.err.starts_with("Installing: libxi6\n"), "{}", ran.err);
        assert_eq!(ran.err.ends_with("as root: apt-get install libxi6\n"), is_still_missing, "{programs:?}");
    }
}

#[test]
fn the_mac_download_serves_both_processors_and_says_what_it_needs() {
    let sandbox = checkout();
    for program in ["rustup", "lipo", "sips", "codesign", "ditto"] {
        stand_in(&sandbox, program, &format!(r#"echo "{program} $*""#));
    }
    let ran = run(&sandbox, "package macos");
    assert_eq!(ran.code, 0, "{}", ran.err);
    let call = |start: &str| ran.out.lines().find(|line| line.starts_with(start)).unwrap();
    for call in ["14.2 cargo build", " cargo about", "lipo -create"].map(call) {
        assert!(call.contains("aarch64-apple-darwin") && call.contains("x86_64-apple-darwin"), "{call}");
    }
    assert!(call("ditto").contains("/target/stage/Mosca "));
    let zipped = |name: &str| fs::read_to_string(sandbox.path("target/stage/Mosca").join(name)).unwrap();
    assert!(zipped("README.txt").contains("macOS 14.2 or later") && zipped("README.txt").contains("Open Anyway"));
    assert!(zipped("Mosca.app/Contents/Info.plist").contains("LSMinimumSystemVersion</key><string>14.2<"));
    assert!(zipped("Mosca.app/Contents/Info.plist").contains(concat!(
        "CFBundleVersion</key><string>",
        env!("CARGO_PKG_VERSION"),
        "<"
    )));
    assert!(zipped("licences/sctk-adwaita.txt").contains("Cantarell"));
}

#[test]
fn every_file_can_be_picked_on_every_system() {
    assert!(file_filters("macos").is_empty());
    for system in ["linux", "windows"] {
        assert!(file_filters(system).iter().any(|(_, endings)| *endings == ["*"]));
    }
}

#[test]
fn the_release_names_no_runner_that_will_retire_and_builds_for_linux_in_an_old_image() {
    let workflow = fs::read_to_string(project(".github/workflows/release.yml")).unwrap();
    let values = workflow.lines().filter_map(|line| line.split_once("runner: ").or(line.split_once("runs-on: ")));
    let runners: Vec<_> = values.map(|(_, value)| value).filter(|value| !value.starts_with('$')).collect();
    assert!(runners.len() == 5 && runners.iter().all(|runner| runner.contains("-latest")), "{runners:?}");
    assert!(workflow.lines().any(|line| line.contains("platform: linux") && line.contains("ubuntu:22.04")));
}

#[test]
fn one_systems_failure_does_not_cost_the_others_their_downloads() {
    let workflow = fs::read_to_string(project(".github/workflows/release.yml")).unwrap();
    let (package, publish) = workflow.split_once("\n  publish:").unwrap();
    assert!(package.contains("fail-fast: false") && publish.contains("if: ${{ !cancelled() }}"));
}

/// Whether a crate has a font, or a licence of someone else's, below its top folder.
fn holds_others_work(folder: &Path, depth: usize) -> bool {
    fs::read_dir(folder).unwrap().map(Result::unwrap).any(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            let is_compiled = !["tests", "examples", "benches", "assets"].contains(&name.as_str());
            return is_compiled && holds_others_work(&entry.path(), depth + 1);
        }
        let is_licence = depth > 0 && (name.starts_with("LICENSE") || name.starts_with("COPYING"));
        is_licence || name.ends_with(".ttf") || name.ends_with(".otf")
    })
}

#[test]
fn all_that_a_crate_embeds_has_its_licence_in_the_download() {
    let cargo = |args: &str| {
        let ran = Ran::of(Command::new(env!("CARGO")).args(args.split(' ')).current_dir(project("")), "");
        assert_eq!(ran.code, 0, "{}", ran.err);
        ran.out
    };
    let tree = cargo("tree --frozen --edges normal --prefix none --format {p}:{f}");
    let metadata = cargo("metadata --frozen --format-version 1 --filter-platform host-tuple");
    let metadata: Value = serde_json::from_str(&metadata).unwrap();
    let mut holders = BTreeSet::new();
    for package in metadata["packages"].as_array().unwrap() {
        let [name, version, manifest] = ["name", "version", "manifest_path"].map(|key| package[key].as_str().unwrap());
        let is_linked = tree.lines().any(|line| line.starts_with(&format!("{name} v{version}:")));
        if is_linked && holds_others_work(Path::new(manifest).parent().unwrap(), 0) {
            holders.insert(name);
        }
    }
    // Its font is embedded only with this feature.
    assert!(holders.remove("bevy_text") && !tree.contains("default_font"));
    assert!(holders.contains("sctk-adwaita"));
    holders.retain(|name| !project(&format!("scripts/packaging/embedded/{name}.txt")).exists());
    assert_eq!(holders, BTreeSet::new());
}
