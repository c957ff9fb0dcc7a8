//! The speed targets. `docs/performance.md` has the figures.

use divan::Bencher;
use mosca::testing::*;

fn main() {
    divan::main();
}

/// A square board with Mosca walled into a corner, so that a game never ends.
fn crowd(side: usize, predators: usize, kinds: &str) -> WorldFile {
    let mut cells = vec!['.'; side * side];
    for (index, symbol) in [(0, 's'), (1, '#'), (side, '#'), (side * side - 1, 'h')] {
        cells[index] = symbol;
    }
    let spacing = (side * side - 2 * side) / predators;
    for (index, kind) in kinds.chars().cycle().take(predators).enumerate() {
        cells[side + 2 + index * spacing] = kind;
    }
    let rows: Vec<_> = cells.chunks(side).map(String::from_iter).collect();
    WorldFile::parse(&format!("{side} {side}\n{}", rows.join("\n"))).unwrap()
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
