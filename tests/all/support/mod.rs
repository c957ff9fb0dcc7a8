//! What the tests share.

#[cfg(target_os = "linux")]
pub mod desktop;
pub mod headless;

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use mosca::testing::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in a folder of the checkout whose names start with `prefix`. There must be some.
pub fn files(folder: &str, prefix: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with(prefix)).collect();
    files.sort();
    assert!(!files.is_empty(), "no {prefix}* in {folder}");
    files
}

/// Seeded, quick property tests.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A world from its rows, with spaces between them.
pub fn world(rows: &str) -> WorldFile {
    let rows: Vec<_> = rows.split_whitespace().collect();
    WorldFile::parse(&format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))).unwrap()
}

/// The direction whose name starts with `letter`.
pub fn way(letter: char) -> Direction {
    Direction::ALL.into_iter().find(|way| way.name().starts_with(letter)).unwrap()
}

/// Fails unless `hits` out of `tries` is within four standard errors of `chance`, and its rounding.
#[track_caller]
pub fn assert_rate(hits: usize, tries: usize, chance: f64) {
    let (rate, error) = (hits as f64 / tries as f64, (chance * (1.0 - chance) / tries as f64).sqrt());
    assert!((rate - chance).abs() <= 4.0 * error + 0.0005, "{hits} of {tries} is too far from {chance}");
}

/// The lines of `known-odds.jsonl`.
pub fn known_odds() -> Vec<Value> {
    json_lines(&std::fs::read_to_string(project("tests/cases/known-odds.jsonl")).unwrap())
}

/// Parses a value a line.
pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Polls until `probe` has an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(3));
    }
}

/// A folder for one test's files and save.
pub struct Sandbox(TempDir);

/// What a run of `mosca` gave.
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("mosca é ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    /// `mosca` with these arguments, in this folder, with no display.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mosca"));
        command.args(args.split_whitespace()).current_dir(self.0.path()).env("MOSCA_DATA_DIR", self.path("data"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("DBUS_SESSION_BUS_ADDRESS");
        command
    }

    pub fn run(&self, args: &str, input: &str) -> Ran {
        let mut child =
            self.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A refused call exits without reading.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The JSON lines of a run that must succeed.
    pub fn json(&self, args: &str, input: &str) -> Vec<Value> {
        let ran = self.run(&format!("{args} --json"), input);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
        json_lines(&ran.out)
    }
}
