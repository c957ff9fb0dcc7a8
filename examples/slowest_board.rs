//! Hunts by mutation for the board that takes longest to answer, or most memory. `scripts/survey slowest` runs it.
//!
//! It prints each board that it tries, and at the end the worst. It takes a seed and a number of boards.

use std::{sync::atomic::AtomicBool, time::Instant};

use mosca::testing::{Board, Coach, Dice, Meadow, Playthrough, Solvable, Tile, WorldFile};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The limits within which every board is answered.
const LONGEST_SIDE: usize = 20;
const MOST_PREDATORS: usize = 12;
/// The targets.
const SECONDS: f64 = 5.0;
const MEGABYTES: f64 = 300.0;
/// This many of the worst boards are bred from.
const BREEDERS: usize = 8;

struct Tried {
    board: Board,
    /// Its share of whichever target it comes nearer to.
    badness: f64,
    report: String,
}

fn main() {
    // On one thread of an idle machine, the time on the clock is the CPU time.
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().expect("nothing has used the pool");
    let number = |place, default| std::env::args().nth(place).map_or(default, |text| text.parse().expect("a number"));
    let (mut dice, boards, mut worst) = (Dice::new(number(1, 0), 0), number(2, 400), Vec::<Tried>::new());
    for tried in 0..boards {
        // Fresh boards become rarer, but keep the hunt from settling on one kind.
        let parent = worst.get(dice.below(BREEDERS)).filter(|_| dice.below(boards as usize) < tried as usize);
        let board = match parent {
            Some(parent) => mutated(&parent.board, &mut dice),
            None => fresh(&mut dice),
        };
        let tried = try_out(board);
        println!("{}", tried.report);
        worst.push(tried);
        worst.sort_by(|one, other| other.badness.total_cmp(&one.badness));
        worst.truncate(BREEDERS);
    }
    println!("\nThe worst:");
    worst.iter().for_each(|tried| println!("{}", tried.report));
    assert!(worst.iter().all(|tried| tried.badness <= 1.0), "a target is missed");
}

/// Does all that the window does for a board before its first move, and asks for a hint.
fn try_out(board: Board) -> Tried {
    let play = Playthrough::<Meadow>::new(WorldFile::parse(&board.to_string()).expect("a board can be written"), 0);
    HEAP.reset_peak_usage();
    let (began, mut coach) = (Instant::now(), Coach::default());
    let appraisal = coach.appraise(&play);
    Meadow::study(coach.solver(&play), &AtomicBool::new(false));
    Meadow::best(coach.solver(&play), &play, &appraisal);
    let (seconds, megabytes) = (began.elapsed().as_secs_f64(), HEAP.peak_usage() as f64 / 1e6);
    let (basis, chance) = (appraisal.basis, appraisal.chance);
    assert!(basis != mosca::testing::Basis::Risks, "there is no chance for\n{board}");
    let report = format!("{seconds:.2} s {megabytes:.0} MB {basis:?} {chance:.3} {}", board.grid().join("/"));
    Tried { board, badness: (seconds / SECONDS).max(megabytes / MEGABYTES), report }
}

/// A lawn of any size, with a few kinds of thing on it.
fn fresh(dice: &mut Dice) -> Board {
    let side = 4 + dice.below(LONGEST_SIDE - 3);
    let (rows, cols) = (side, if dice.below(3) == 0 { 3 + dice.below(LONGEST_SIDE - 2) } else { side });
    let mut tiles = vec![Tile::Blank; rows * cols];
    (tiles[0], tiles[rows * cols - 1]) = (Tile::Start, Tile::Home);
    let mut board = Board::new(cols, tiles).expect("it has a start and a home");
    let predators = [1 + dice.below(4), 1 + dice.below(MOST_PREDATORS)][dice.below(2)];
    while board.predators().len() < predators.min(rows * cols / 4) {
        board = painted(&board, any_tile(dice, |tile| matches!(tile, Tile::Lair(_))), 1, dice);
    }
    for _ in 0..dice.below(7) {
        let count = [1, 2, 4, rows * cols / 16, rows * cols / 5][dice.below(5)];
        board = painted(&board, any_tile(dice, |tile| !matches!(tile, Tile::Lair(_))), count, dice);
    }
    board
}

/// `board` with a few squares repainted, and now and then a predator taken off.
fn mutated(board: &Board, dice: &mut Dice) -> Board {
    let leaving = dice.pick(board.predators().into_iter()).filter(|_| dice.below(4) == 0);
    let board =
        leaving.and_then(|(_, at)| board.with(|tiles| tiles[board.index(at)] = Tile::Blank)).unwrap_or(board.clone());
    (0..1 + dice.below(3)).fold(board, |board, _| painted(&board, any_tile(dice, |_| true), 1 << dice.below(3), dice))
}

fn any_tile(dice: &mut Dice, is_wanted: fn(Tile) -> bool) -> Tile {
    let tiles = Tile::LEGEND.iter().map(|&(tile, ..)| tile).filter(|tile| !matches!(tile, Tile::Start | Tile::Home));
    dice.pick(tiles.filter(|&tile| is_wanted(tile))).unwrap_or(Tile::Blank)
}

/// `board` with `tile` on up to `count` squares, as far as the limits allow.
fn painted(board: &Board, tile: Tile, count: usize, dice: &mut Dice) -> Board {
    (0..count).fold(board.clone(), |board, _| {
        let square = dice.below(board.tiles().len());
        board.with(|tiles| tiles[square] = tile).filter(|new| new.predators().len() <= MOST_PREDATORS).unwrap_or(board)
    })
}
