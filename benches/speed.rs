//! The speed targets. `docs/performance.md` has the figures.

#[allow(dead_code, unused_imports, reason = "benchmarks use only some of what the tests share")]
#[path = "../tests/all/support/mod.rs"]
mod support;

use std::{
    fs,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::{input::ButtonState, prelude::KeyCode};
use divan::Bencher;
use mosca::testing::*;
use support::{headless::Player, *};

fn main() {
    divan::main();
}

fn take_turns(bencher: Bencher, board: WorldFile) {
    let mut play = Playthrough::<Meadow>::new(board, 1);
    bencher.bench_local(|| {
        let playing = play.status() == Status::Playing;
        play.apply(if playing { Command::Act(Direction::Up) } else { Command::Restart })
    });
}

#[divan::bench(sample_count = 2000)]
fn turn_on_10_by_10(bencher: Bencher) {
    take_turns(bencher, crowd(10, 6, "ffa"));
}

#[divan::bench(args = [16, 64, 256, 1024, 4096])]
fn turn_with_frogs_and_spiders(bencher: Bencher, predators: usize) {
    take_turns(bencher, crowd(256, predators, "fa"));
}

#[divan::bench(args = [16, 64, 256, 1024, 4096])]
fn turn_with_birds(bencher: Bencher, predators: usize) {
    take_turns(bencher, crowd(256, predators, "b"));
}

/// Undo replays from the last snapshot, so 63 is its worst case and 10,047 the same one much later.
#[divan::bench(args = [10, 63, 10_000, 10_047])]
fn undo_and_redo_on_turn(bencher: Bencher, turn: usize) {
    let mut play = Playthrough::<Meadow>::new(crowd(10, 6, "ffa"), 1);
    (0..turn).for_each(|_| _ = play.apply(Command::Act(Direction::Up)));
    bencher.bench_local(|| (play.apply(Command::Undo), play.apply(Command::Redo)));
}

/// Six predators, all near enough to matter, and a web that gives them a second round.
#[divan::bench]
fn four_risks(bencher: Bencher) {
    let board = world(
        ".......... ....f..... ...a...... ......f... ....sw.... ..f....... .....f.a.. .......... .......... .........h",
    );
    bencher.with_inputs(|| Position::opening(&board)).bench_refs(|position| Risk::all(&board, position));
}

#[divan::bench(args = ["one-frog-two-spiders", "two-frogs-one-spider"], sample_count = 3)]
fn solve_bench(bencher: Bencher, name: &str) {
    let board = load::<Board>(format!("tests/cases/bench/{name}.txt"));
    bencher.bench(|| Solution::of(&board));
}

/// The chance and the best move, as the terminal's `hint` gives them.
#[divan::bench(args = ["one-frog-two-spiders", "two-frogs-one-spider"], sample_count = 3)]
fn first_hint(bencher: Bencher, name: &str) {
    let play = Playthrough::<Meadow>::new(load(format!("tests/cases/bench/{name}.txt")), 1);
    bencher.bench_local(|| Meadow::hint(&mut Coach::default(), &play));
}

/// All that `mosca solve` works out.
#[divan::bench(args = ["one-frog-two-spiders", "two-frogs-one-spider"], sample_count = 3)]
fn solve_and_grade(bencher: Bencher, name: &str) {
    let board = load::<Board>(format!("tests/cases/bench/{name}.txt"));
    bencher.bench(|| Grade::new(&board, Odds::of(&board).solution().unwrap()));
}

fn slowest_boards() -> Vec<String> {
    files("tests/cases/slowest", "").iter().map(|path| path.file_name().unwrap().display().to_string()).collect()
}

/// The worst that `scripts/survey slowest` has found.
#[divan::bench(args = slowest_boards(), sample_count = 1)]
fn slowest_board(bencher: Bencher, name: &str) {
    let board = load::<Board>(format!("tests/cases/slowest/{name}"));
    bencher.bench(|| Odds::of(&board));
}

#[divan::bench(args = ["one-pebble-two-frogs", "two-pebbles-two-frogs", "one-pebble-three-frogs"], sample_count = 3)]
fn solve_pebbles(bencher: Bencher, name: &str) {
    solve_bench(bencher, name);
}

#[divan::bench(args = ["bramble", "crumb", "rocks", "water", "webs", "wind"], sample_count = 10)]
fn solve_puzzle(bencher: Bencher, name: &str) {
    let board = load::<Board>(format!("tests/cases/puzzles/{name}.txt"));
    bencher.bench(|| Solution::of(&board));
}

/// Each sample is another of the Voyage's boards, so the slowest sample is the slowest board.
#[divan::bench(sample_count = files_under("assets/voyage", ".txt").len() as u32, sample_size = 1)]
fn solve_voyage_board(bencher: Bencher) {
    let mut boards = files_under("assets/voyage", ".txt").into_iter().cycle().map(load::<Board>);
    bencher.with_inputs(|| boards.next().unwrap()).bench_local_refs(|board| Solution::of(board));
}

#[divan::bench(sample_count = 3)]
fn solve_eight_by_eight(bencher: Bencher) {
    let board = load::<Board>("tests/cases/bench-large/eight-by-eight.txt");
    bencher.bench(|| Solution::of(&board));
}

fn large_board(name: &str) -> WorldFile {
    match name {
        "four frogs" => load("assets/meadow/lessons/09-four-frogs.txt"),
        "open season" => load("assets/meadow/lessons/10-open-season.txt"),
        "16 by 16" => load("tests/cases/bench-large/sixteen-by-sixteen.txt"),
        _ => WorldFile::parse(&crowd(256, 4096, "fa").text().replace('#', ".")).unwrap(),
    }
}

#[divan::bench(args = ["four frogs", "open season", "16 by 16"], sample_count = 3)]
fn estimate(bencher: Bencher, name: &str) {
    let board = large_board(name);
    bencher.bench(|| Odds::of(&board));
}

/// Each sample is the next hint of a game that follows them.
#[divan::bench(args = ["four frogs", "open season", "16 by 16", "4,096 predators"], sample_count = 100, sample_size = 1)]
fn hint_on_a_large_board(bencher: Bencher, name: &str) {
    let board = large_board(name);
    let (odds, mut play) = (Odds::of(&board), Playthrough::<Meadow>::new(board.clone(), 1));
    bencher.bench_local(|| {
        play.apply(odds.hint(&board, play.position(), play.turn()).map_or(Command::Restart, Command::Act))
    });
}

/// Each sample is the next hint of a game that follows them, with its chance and all that the terminal does for it.
#[divan::bench(args = ["Sol", "Sol, plain", "200 planets", "200 poor planets"], sample_count = 60, sample_size = 1)]
fn hint_in_space(bencher: Bencher, name: &str) {
    let planets = |chance: fn(usize) -> f64| (0..200).map(move |at| format!("P{at}x {} {}\n", chance(at), at % 9 * 40));
    let system = match name {
        "200 planets" => planets(|at| (at * 7 % 13) as f64 / 20.0).collect(),
        "200 poor planets" => planets(|_| 0.001).collect(),
        _ => include_str!("../assets/space/1-sol.system.txt").to_owned(),
    };
    let options =
        space::SpaceOptions { expedition: name != "Sol, plain", temper: space::Temper::Usual, ..Default::default() };
    let mission = options.mission(space::SystemFile::parse(&system).unwrap(), &Default::default());
    let mut play = Playthrough::<space::Space>::new(mission, 1);
    bencher.bench_local(|| {
        let command = space::Space::hint(&mut Coach::default(), &play).command.unwrap_or("restart".to_owned());
        say(&mut play, &command)
    });
}

#[divan::bench(args = Level::ALL, sample_count = 24, sample_size = 1)]
fn generate_board(bencher: Bencher, level: Level) {
    let mut seeds = 0..;
    bencher.bench_local(|| generate(level, seeds.next()?, &AtomicBool::new(false)));
}

fn cave_names() -> Vec<String> {
    built_in_caves().iter().map(|path| load::<cave::Cave>(path).name.clone()).collect()
}

#[divan::bench(args = cave_names(), sample_count = 10)]
fn solve_cave(bencher: Bencher, name: &str) {
    let cave = built_in_caves().into_iter().map(load::<cave::Cave>).find(|cave| cave.name == name).unwrap();
    bencher.bench(|| cave::solve(&cave, &cave::Position::opening(&cave)));
}

/// The whole game's update with no renderer. One frame in eight has a move, which is as fast as they animate.
#[divan::bench(args = [10, 256], sample_count = 800, sample_size = 1)]
fn frame_on_a_board_of_side(bencher: Bencher, side: usize) {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", crowd(side, if side == 10 { 6 } else { 4096 }, "ffa").text());
    player.until_shown("too large to solve");
    let mut frames = 0..;
    bencher.bench_local(|| {
        if frames.next().is_some_and(|frame| frame % 8 == 0) {
            player.send_key(KeyCode::ArrowUp, None, ButtonState::Pressed, false);
        }
        player.frames(1);
    });
}

/// From the key to the turn being on the disk, beside this many of the largest games.
#[divan::bench(args = [0, MOST_KEPT], sample_count = 200, sample_size = 1)]
fn turn_saved_beside(bencher: Bencher, games: usize) {
    let sandbox = Sandbox::new();
    largest_games().iter().take(games).for_each(|(name, contents)| _ = sandbox.write(name, contents));
    let mut player = Player::open(&sandbox, "w.txt", crowd(6, 1, "f").text());
    let is_its_file = |path: &PathBuf| {
        !path.to_string_lossy().ends_with("last-good.json") && fs::read(path).is_ok_and(|bytes| bytes.len() < 10_000)
    };
    wait_for("the save", || sandbox.games::<Meadow>().first().filter(|saved| saved.game.setup.rows() == 6).map(|_| ()));
    let file = files_under(sandbox.path("data/games"), ".json").into_iter().find(is_its_file).unwrap();
    bencher.bench_local(|| {
        let before = fs::read(&file).unwrap();
        player.tap(&[KeyCode::ArrowUp]);
        while fs::read(&file).unwrap() == before {}
    });
}

/// All that `mosca solve` does, on 64×64 with predators that cannot move.
#[divan::bench(sample_count = 10)]
fn solve_islands(bencher: Bencher) {
    let board = load::<Board>("tests/cases/faults/islands.txt");
    bencher.bench(|| Grade::new(&board, &Solution::of(&board).unwrap()));
}

/// From cancelling a solve to its thread having ended. Each sample cancels a tenth of a second later than the last.
#[divan::bench(args = ["faults/crumbs17", "bench/two-frogs-one-spider"], sample_count = 20, sample_size = 1)]
fn stop_solving(bencher: Bencher, name: &str) {
    let (board, mut delays) = (load::<Board>(format!("tests/cases/{name}.txt")), (50..).step_by(100));
    let start = || {
        let (board, cancel) = (board.clone(), Arc::new(AtomicBool::new(false)));
        let flag = cancel.clone();
        let worker =
            thread::spawn(move || Solution::new(&board, &flag).map(|solution| Grade::unless(&board, &solution, &flag)));
        thread::sleep(Duration::from_millis(delays.next().unwrap()));
        (cancel, worker)
    };
    bencher.with_inputs(start).bench_local_values(|(cancel, worker)| {
        cancel.store(true, Ordering::Relaxed);
        worker.join()
    });
}
