//! Makes boards: swaps squares and keeps the better board, until one is proved good.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::{
    Routes, Solution,
    bots::Bot,
    grade::{Grade, LEAST_DETOUR, LONGEST_PAR, SLOWEST_PACE, difficulty_of},
    solution::Survey,
};
use crate::{
    meadow::board::{Board, Direction, Species, Tile},
    playthrough::{Dice, Difficulty},
};

/// Each recipe's name for a board, its predators and its terrain. `?` is wind, blowing any way.
const RECIPES: &[(&str, &str, &str)] = &[
    ("Stones", "fa", "######"),
    ("Pond", "aa", "~~~~~##"),
    ("Thicket", "ff", "%%%%%##"),
    ("Breeze", "fa", "???###"),
    ("Cobwebs", "aa", "www####"),
    ("Picnic", "fa", "*####"),
    ("Marsh", "fa", "~~~%%##"),
    ("Gale", "aa", "????###"),
    ("Hedgerow", "fa", "%%%ww##"),
    ("Shore", "aa", "*~~~###"),
    ("Hollow", "faa", "~w#######"),
    ("Bramble Patch", "ff", "??%%%##"),
];
const MOODS: &[&str] =
    &["Quiet", "Crooked", "Misty", "Sleepy", "Hidden", "Moonlit", "Tangled", "Golden", "Lonely", "Whispering"];
const SIZES: &[(usize, usize)] = &[(5, 5), (4, 6), (4, 7), (5, 6), (5, 7), (6, 6)];
/// Frogs make many more positions, so their boards take only the first few sizes.
const SMALL_SIZES: usize = 3;
/// How many changes are tried side by side. It is fixed, so that every machine makes the same board.
const LITTER: usize = 4;
/// After this many litters with nothing better, a board is given up for a new one.
const PATIENCE: usize = 40;
/// Each board that is given up adds a rock to the next, up to this many.
const MOST_EXTRA_ROCKS: usize = 3;
/// Win rates are sampled, so a board must clear each bound by this much.
const MARGIN: f64 = 0.06;
/// The straight bot loses at least this share of its games.
const LEAST_DANGER: f64 = 0.2;

/// A fair board of this difficulty. The same seed gives the same board. It is `None` only if cancelled.
pub fn generate(difficulty: Difficulty, seed: u64, cancel: &AtomicBool) -> Option<Board> {
    let mut dice = Dice::new(seed, difficulty as u32);
    // Seeds in a row take the recipes in turn, so that they never feel alike.
    let (name, predators, terrain) = RECIPES[(seed % RECIPES.len() as u64) as usize];
    let title = format!("{} {name}", MOODS[dice.below(MOODS.len())]);
    for failures in (0..).take_while(|_| !cancel.load(Ordering::Relaxed)) {
        // Walls make a board both quicker to solve and likelier to be good.
        let board = scatter(predators, &(terrain.to_owned() + &"#".repeat(failures.min(MOST_EXTRA_ROCKS))), &mut dice);
        if let Some(mut board) = board.and_then(|board| climb(board, difficulty, &mut dice, cancel)) {
            board.title = Some(title);
            return Some(board);
        }
    }
    None
}

/// The board with the one change of a square that makes it hardest and keeps it fair, if any is harder.
pub fn harden(board: &Board, seed: u64, cancel: &AtomicBool) -> Option<Board> {
    /// Stop looking once this many positions' worth of boards have been solved and one is harder.
    const EFFORT: f64 = 4e7;
    let hardness = |board: &Board| {
        let solution = Solution::new(board, cancel)?;
        let pace = solution.pace()?;
        let careful = Bot::Careful.win_rate(board, solution.routes(), 200);
        let detour = pace - f64::from(solution.routes().shortest()?);
        Some((detour.min(12.0) + (1.0 - careful) * 8.0, pace))
    };
    let (now, pace) = hardness(board)?;
    let tiles = [
        Tile::Rock,
        Tile::Blank,
        Tile::Web,
        Tile::Water,
        Tile::Bramble,
        Tile::Lair(Species::Spider),
        Tile::Lair(Species::Frog),
    ];
    let changeable = (0..board.tiles().len()).filter(|&at| !matches!(board.tiles()[at], Tile::Start | Tile::Home));
    let mut changes: Vec<_> = changeable.flat_map(|at| tiles.map(|tile| (at, tile))).collect();
    let predators = board.predators().len();
    changes.retain(|&(at, tile)| board.tiles()[at] != tile && (predators < 2 || !matches!(tile, Tile::Lair(_))));
    Dice::new(seed, 0).shuffle(&mut changes);
    let positions = (board.tiles().len() as f64).powi(predators.max(1) as i32 + 1);
    changes
        .chunks(((EFFORT / positions) as usize).max(LITTER))
        .take_while(|_| !cancel.load(Ordering::Relaxed))
        .find_map(|batch| {
            let tried = batch.par_iter().filter_map(|&(at, tile)| {
                let changed = board.with(|tiles| tiles[at] = tile)?;
                let (harder, _) =
                    hardness(&changed).filter(|new| new.0 > now + 0.4 && new.1 <= pace.max(SLOWEST_PACE))?;
                Some((harder, changed))
            });
            tried
                .collect::<Vec<_>>()
                .into_iter()
                .max_by(|one, other| one.0.total_cmp(&other.0))
                .map(|hardest| hardest.1)
        })
}

fn scatter(predators: &str, terrain: &str, dice: &mut Dice) -> Option<Board> {
    let has_frog = predators.chars().any(|symbol| Tile::from_symbol(symbol) == Some(Tile::Lair(Species::Frog)));
    let (rows, cols) = SIZES[dice.below(if has_frog { SMALL_SIZES } else { SIZES.len() })];
    let symbols = "sh".chars().chain(predators.chars()).chain(terrain.chars());
    let mut tiles: Vec<_> = symbols.map(|symbol| Tile::from_symbol(symbol).unwrap_or_else(|| any_wind(dice))).collect();
    tiles.resize(rows * cols, Tile::Blank);
    dice.shuffle(&mut tiles);
    Board::new(cols, tiles)
}

fn any_wind(dice: &mut Dice) -> Tile {
    Tile::Wind(Direction::ALL[dice.below(4)])
}

fn swap_squares(board: &Board, dice: &mut Dice) -> Option<Board> {
    let one = dice.pick((0..board.tiles().len()).filter(|&at| board.tiles()[at] != Tile::Blank))?;
    let (other, wind) = (dice.below(board.tiles().len()), any_wind(dice));
    board.with(|tiles| {
        tiles.swap(one, other);
        if let Tile::Wind(_) = tiles[other] {
            tiles[other] = wind;
        }
    })
}

fn climb(mut board: Board, difficulty: Difficulty, dice: &mut Dice, cancel: &AtomicBool) -> Option<Board> {
    let (mut best, mut barren) = (f64::MIN, 0);
    while barren < PATIENCE && !cancel.load(Ordering::Relaxed) {
        let litter: Vec<_> = (0..LITTER).filter_map(|_| swap_squares(&board, dice)).collect();
        let merits: Vec<_> = litter.par_iter().map(|board| merit(board, difficulty, cancel)).collect();
        barren += 1;
        for (child, merit) in litter.into_iter().zip(merits).filter_map(|(child, merit)| Some((child, merit?))) {
            if merit >= 0.0 && is_good(&child, difficulty, cancel) {
                return Some(child);
            }
            if merit >= best && merit < 0.0 {
                barren = if merit > best { 0 } else { barren };
                (board, best) = (child, merit);
            }
        }
    }
    None
}

/// A quick guess at how near a board is to being good: 0 if it may be, and less the further off.
fn merit(board: &Board, difficulty: Difficulty, cancel: &AtomicBool) -> Option<f64> {
    let is_tidy = |routes: &Routes| routes.shortest().is_some_and(|shortest| shortest >= 4) && routes.covers(board);
    let crowded = board.predators().iter().any(|predator| predator.1.distance(board.start()) < 2);
    let shortest = Routes::new(board, usize::MAX).filter(is_tidy).filter(|_| !crowded)?.shortest()?;
    let survey = Survey::new(board, cancel)?;
    // A par proves a board fair, and bounds its pace.
    let Some(par) = survey.par(cancel).filter(|&par| par <= LONGEST_PAR) else { return Some(-100.0) };
    let short_of = |value: f64, bound: f64| (value - bound).min(0.0);
    let wanted_detour = [1, 2, LEAST_DETOUR][difficulty as usize];
    let detour = short_of(f64::from(par - shortest), f64::from(wanted_detour));
    if detour < 0.0 {
        return Some(detour * 5.0 - 10.0);
    }
    let [straight, careful] = [Bot::Straight, Bot::Careful].map(|bot| bot.win_rate(board, survey.routes(), 60));
    let fit = match difficulty {
        Difficulty::Easy => short_of(careful, 0.8 + MARGIN),
        Difficulty::Medium if par < shortest + LEAST_DETOUR => short_of(0.8 - MARGIN, careful),
        Difficulty::Medium => short_of(0.8 - MARGIN, careful) + short_of(careful, 0.5 + MARGIN),
        Difficulty::Hard => short_of(0.5 - MARGIN, careful),
    };
    Some(fit + short_of(1.0 - straight, LEAST_DANGER + MARGIN))
}

fn is_good(board: &Board, difficulty: Difficulty, cancel: &AtomicBool) -> bool {
    let Some(solution) = Solution::new(board, cancel) else { return false };
    let Grade { shortest: Some(shortest), pace: Some(pace), straight_bot, careful_bot, .. } =
        Grade::new(board, &solution)
    else {
        return false;
    };
    let surely = [-MARGIN, MARGIN]
        .iter()
        .all(|error| difficulty_of(solution.par(), shortest, careful_bot + error) == difficulty);
    surely && pace <= SLOWEST_PACE && 1.0 - straight_bot >= LEAST_DANGER + MARGIN
}
