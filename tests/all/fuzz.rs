//! Seeded mutations of real files, fed to every parser and to the save reader.

use std::{
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    time::{Duration, Instant},
};

use mosca::testing::{
    cave::Grue,
    space::{Space, SpaceOptions},
    *,
};

use crate::support::*;

const SPLINTERS: &[&str] = &[
    "\n",
    "\r",
    "\t",
    " ",
    ",",
    ";",
    "\"",
    "%",
    ".",
    "-",
    "0",
    "1",
    "9",
    "255",
    "256",
    "1e308",
    "NaN",
    "18446744073709551616",
    "é",
    "\u{feff}",
    "\u{1b}[2J",
    "\u{202e}",
    "[",
    "]",
    "{",
    "}",
    "=",
    "null",
    "s",
    "h",
    "f",
    "b",
    "*",
    "lint",
    "[[room]]",
    "\\u001b",
    "a ",
];

fn mutate(bytes: &mut Vec<u8>, dice: &mut Dice) {
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() + 1);
        let span = at..bytes.len().min(at + (1 << dice.below(7)) / 2);
        let digit = (at..bytes.len()).find(|&at| bytes[at].is_ascii_digit());
        match (dice.below(6), digit) {
            (0, _) => _ = bytes.drain(span),
            (1, _) => _ = bytes.splice(at..at, bytes[span].to_vec()),
            (2, _) => bytes.insert(at, dice.below(256) as u8),
            (3, Some(digit)) => bytes[digit] = b'0' + dice.below(10) as u8,
            _ => {
                _ = bytes
                    .splice(at..bytes.len().min(at + dice.below(2)), SPLINTERS[dice.below(SPLINTERS.len())].bytes())
            }
        }
    }
}

/// Tries `quick` mutations, or under `scripts/survey` as many as fit in this many minutes.
fn feed(paths: &[PathBuf], quick: usize, minutes: usize, read: impl Fn(&PathBuf, &[u8])) {
    let (end, mut tried) = (Instant::now() + Duration::from_secs(60 * sample(0, minutes) as u64), 0);
    let originals: Vec<_> = paths.iter().map(|path| fs::read(path).unwrap()).collect();
    while tried < quick || Instant::now() < end {
        let (mut dice, which) = (Dice::new(tried as u64, 0), tried % paths.len());
        let mut bytes = originals[which].clone();
        mutate(&mut bytes, &mut dice);
        let survived = catch_unwind(AssertUnwindSafe(|| read(&paths[which], &bytes)));
        assert!(survived.is_ok(), "mutation {tried}: {}", bytes.escape_ascii());
        tried += 1;
    }
    println!("{tried} mutations of {} files", paths.len());
}

fn assert_printable(text: &str) {
    assert!(!text.chars().any(|c| c.is_control() && c != '\n'), "{text:?}");
}

fn try_out<G: words::Narrated>(setup: G::Setup, commands: &str) {
    let mut play = Playthrough::<G>::new(setup, 0);
    assert_printable(&G::opening(&play));
    commands.split(", ").for_each(|line| assert_printable(&say(&mut play, line)));
}

#[test]
fn survey_fuzz_the_parsers() {
    let folders = [
        ("tests/cases", ".txt"),
        ("assets/space", ".txt"),
        ("assets/voyage", ".toml"),
        ("assets/cave", ".toml"),
        ("assets/meadow", ".txt"),
    ];
    let paths: Vec<_> = folders.into_iter().flat_map(|(folder, ending)| files_under(folder, ending)).collect();
    feed(&paths, 3000, 10, |path, bytes| match decode(bytes).and_then(|text| AnyFile::parse(path, &text)) {
        Err(problems) => {
            assert!(!problems.shown().is_empty());
            assert_printable(&problems.report("file"));
        }
        Ok(AnyFile::World(world)) => try_out::<Meadow>(world, "up, right, undo"),
        Ok(AnyFile::System(system)) => try_out::<Space>(
            SpaceOptions::default().mission(system, &Default::default()),
            "search, moveout, repair, look",
        ),
        Ok(AnyFile::Ship(ship)) => assert_printable(&ship.name),
        Ok(AnyFile::Cave(cave)) => try_out::<Grue>(cave, "go north, grab small nugget, go west, inventory, drop left"),
        Ok(AnyFile::Set(set)) => set.0.iter().for_each(|world| try_out::<Meadow>(world.clone(), "up")),
        Ok(AnyFile::Replay(replay)) => assert_printable(&replay.title()),
    });
}

/// A line's checksum stops nearly every mutation, so what it holds is mutated too, and packed again.
#[test]
fn survey_fuzz_the_replay_reader() {
    let sandbox = Sandbox::new();
    let lines = files_under("tests/replays", ".txt");
    let read = |text: &str| match AnyFile::from_text(text) {
        Ok(file) => assert_printable(file.text()),
        Err(problems) => assert_printable(&problems.report("replay")),
    };
    feed(&lines, 1000, 1, |_, bytes| read(&String::from_utf8_lossy(bytes)));
    let unpack = |path: &PathBuf| {
        let contents = replay_line::unpack(&fs::read_to_string(path).unwrap()).unwrap();
        sandbox.write(path.file_name().unwrap().to_str().unwrap(), contents)
    };
    feed(&Vec::from_iter(lines.iter().map(unpack)), 1000, 4, |_, bytes| read(&replay_line::pack(bytes)));
}

#[test]
fn survey_fuzz_the_save_reader() {
    fn resume<G: ScreenGame>(save: &mut Save) {
        for play in save.games::<G>().iter().filter_map(|saved| saved.game.replay()) {
            G::situation(&play);
        }
    }
    let sandbox = Sandbox::new();
    feed(&files_under("tests/saves", ".json"), 600, 10, |_, bytes| {
        sandbox.write("data/save.json", bytes);
        let mut save = Save::open(&sandbox.store()).unwrap();
        [resume::<Meadow>, resume::<Space>, resume::<Grue>].into_iter().for_each(|resume| resume(&mut save));
        let _: (Draft, Bindings, Settings, SpaceOptions) =
            (save.section(), save.section(), save.section(), save.section());
        assert_eq!(
            save.is_damaged(),
            save.take_troubles().iter().any(|trouble| trouble.to_string().contains("damaged"))
        );
    });
}
