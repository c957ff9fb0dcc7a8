//! What the tests share.

#[cfg(target_os = "linux")]
pub mod desktop;
pub mod headless;
pub mod languages;
mod sandbox;
pub mod source;
mod typist;
#[cfg(target_os = "linux")]
pub mod weston;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use mosca::testing::*;
use proptest::test_runner::{Config, RngSeed};
pub use sandbox::{Owned, Ran, Sandbox};
use serde_json::{Value, json};
pub use typist::Typist;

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

/// How many to try: `quick` in an ordinary run, and `whole` under `scripts/survey`.
pub fn sample(quick: usize, whole: usize) -> usize {
    if std::env::var_os("MOSCA_SURVEY").is_some() { whole } else { quick }
}

/// Every file at any depth under a folder of the checkout whose name has this ending, in order.
pub fn files_under(folder: impl AsRef<Path>, ending: &str) -> Vec<PathBuf> {
    let inside = |path: PathBuf| if path.is_dir() { files_under(path, ending) } else { vec![path] };
    let mut paths: Vec<_> = files(folder.as_ref().to_str().unwrap(), "").into_iter().flat_map(inside).collect();
    paths.retain(|path| path.to_str().unwrap().ends_with(ending));
    paths
}

/// The files of gRUe's list, in its order.
pub fn built_in_caves() -> Vec<PathBuf> {
    let mut paths = [files_under("assets/voyage", ".toml"), files_under("assets/cave", ".toml")];
    paths[0].retain(|path| !path.ends_with("voyage.campaign.toml"));
    paths[0].sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    paths.concat()
}

/// The text of a file in `tests/cases/sharing`.
pub fn sent(name: &str) -> String {
    std::fs::read_to_string(project("tests/cases/sharing").join(name)).unwrap()
}

/// A good file.
pub fn load<T: Format>(path: impl AsRef<Path>) -> Document<T> {
    Document::parse(&std::fs::read_to_string(project("").join(path)).unwrap()).unwrap()
}

/// Fails unless `text` has these problems, each given by its beginning, and no others.
#[track_caller]
pub fn refused<T: Format>(text: &str, expected: &[&str]) {
    let Err(problems) = T::parse(text) else { panic!("{text:?} was accepted") };
    let problems: Vec<_> = problems.shown().iter().map(ToString::to_string).collect();
    assert_eq!(problems.len(), expected.len(), "{problems:#?}");
    for (problem, expected) in problems.iter().zip(expected) {
        assert!(problem.starts_with(expected), "{problem:?} should start with {expected:?}");
    }
}

/// Types one line into a game, and returns all that the player is told.
pub fn say<G: words::Narrated>(play: &mut Playthrough<G>, line: &str) -> String {
    match words::understand(play, line) {
        words::Request::Command(command) => {
            let outcome = play.apply(command);
            words::message(play, &outcome)
        }
        words::Request::Answer(answer) => answer,
        _ => panic!("only the terminal answers {line:?}"),
    }
}

/// Follows the hints through the real rules for as long as there are any.
pub fn follow_hints(
    board: &WorldFile,
    seed: u64,
    hint: impl Fn(&Position, u32) -> Option<Direction>,
) -> Playthrough<Meadow> {
    let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
    while let Some(way) = hint(play.position(), play.turn()) {
        play.apply(Command::Act(way));
        assert!(play.turn() < 20_000, "the hints pace for ever on\n{}", **board);
    }
    play
}

/// A world from its rows, with spaces between them.
pub fn world(rows: &str) -> WorldFile {
    let rows: Vec<_> = rows.split_whitespace().collect();
    WorldFile::parse(&format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))).unwrap()
}

/// The direction whose name starts with `letter`.
pub fn way(letter: char) -> Direction {
    Direction::ALL.into_iter().find(|way| way.id().starts_with(letter)).unwrap()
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

/// A square board with Mosca walled into a corner, so that a game never ends.
pub fn crowd(side: usize, predators: usize, kinds: &str) -> WorldFile {
    let mut cells = vec!['.'; side * side];
    for (index, symbol) in [(0, 's'), (1, '#'), (side, '#'), (side * side - 1, 'h')] {
        cells[index] = symbol;
    }
    let spacing = (side * side - 2 * side) / predators;
    for (index, kind) in kinds.chars().cycle().take(predators).enumerate() {
        cells[side + 2 + index * spacing] = kind;
    }
    world(&cells.chunks(side).map(String::from_iter).collect::<Vec<_>>().join(" "))
}

/// The names and contents of the files of a save that is full of games under way, each as large as a game can be.
pub fn largest_games() -> Vec<(String, String)> {
    let file = |number: usize| {
        let mut play = Playthrough::<Meadow>::new(crowd(256, 4096 - number, "fa"), 1);
        play.apply(Command::Act(Direction::Up));
        let saved = json!({"played": number, "source": Source::Clipboard, "game": Record::of(&play)});
        (format!("data/games/meadow-{number}.json"), json!({"version": 2, "meadow": saved}).to_string())
    };
    (0..MOST_KEPT).map(file).collect()
}

/// What is written about each built-in board, under its path in `assets/`.
pub fn written_ideas() -> toml::Table {
    let read = |file| std::fs::read_to_string(file).unwrap().parse::<toml::Table>().unwrap();
    files_under("assets/ideas/boards", ".toml").into_iter().flat_map(read).collect()
}
