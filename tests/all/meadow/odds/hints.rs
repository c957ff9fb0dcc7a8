//! How well the hints of the search play, which are all that a board too large to estimate has.

use mosca::testing::*;

use super::solved;
use crate::support::*;

/// Small enough to solve, so that each hint can be priced. The careful bot trails best play by 0.08 in the mean.
const PRICED: [&str; 5] = [
    "s..... ...... ..f... ....f. .....h",
    "....h ..f.. ..... a.... ...s.",
    "h..f.. ...... .#..#. ....a. s.....",
    "s.w... ..#.f. ...... .~~..* a....h",
    ".....h .f.... ...#.. ...... s..b..",
];

/// The win rate of a way to play: the opening chance, less what its moves give away in the mean.
///
/// Counting wins would take hundreds of games to say as much, since it also counts the luck.
pub fn win_rate(
    board: &Board,
    games: u64,
    mut choose: impl FnMut(&Position, u32, &mut Dice) -> Option<Direction>,
) -> f64 {
    let solution = solved(board);
    let mut given_away = 0.0;
    for seed in 0..games {
        let (mut position, mut dice) = (Position::opening(board), Dice::new(seed, 0));
        for turn in 0.. {
            let before = solution.chance(&position);
            if position.fate != Fate::Flying || before == 0.0 {
                break;
            }
            let Some(way) = choose(&position, turn, &mut dice) else {
                given_away += before;
                break;
            };
            given_away += before - solution.chances(&position)[way as usize];
            account::roll(board, &mut position, way.into(), &mut dice);
        }
    }
    solution.opening_chance() - given_away / games as f64
}

#[test]
fn survey_hints_give_away_less_than_the_careful_bot() {
    let (mut hinted, mut best) = (0.0, 0.0);
    for board in PRICED.map(world) {
        let rate =
            win_rate(&board, sample(6, 100) as u64, |position, turn, _| Odds::Unknown.hint(&board, position, turn));
        let careful = Bot::Careful.win_rate(&board, &Routes::new(&board, usize::MAX).unwrap(), 2000);
        let chance = solved(&board).opening_chance();
        println!("best play wins {chance:.3}, hints {rate:.3}, and the careful bot {careful:.3}");
        assert!(rate >= careful, "hints win {rate} and the careful bot {careful} on\n{}", *board);
        hinted += rate;
        best += chance;
    }
    let gap = (best - hinted) / PRICED.len() as f64;
    assert!(gap < 0.025, "hints win {gap} less often than best play");
}

/// The pricing above must be able to tell good play from bad.
#[test]
fn a_reckless_player_is_priced_at_what_it_wins() {
    let board = world(PRICED[0]);
    let routes = Routes::new(&board, usize::MAX).unwrap();
    let priced =
        win_rate(&board, 2000, |position, _, dice| Some(Bot::Straight.choose(&board, &routes, position, dice)));
    let counted = Bot::Straight.win_rate(&board, &routes, 2000);
    assert!((priced - counted).abs() < 0.05, "{priced} against {counted}");
    assert!(priced < Bot::Careful.win_rate(&board, &routes, 2000));
}

/// A sample of this catches only hints that are lost on a large board. The priced games above catch a few points.
#[test]
fn survey_hints_do_as_well_as_the_careful_bot() {
    let (games, mut paths) = (sample(4, 100), files_under("tests/cases/worlds", ".txt"));
    paths.extend(["09-four-frogs", "10-open-season"].map(|name| project(&format!("assets/meadow/lessons/{name}.txt"))));
    let (mut hinted, mut careful, boards) = (0.0, 0.0, paths.len());
    for path in paths {
        let board = load::<Board>(&path);
        let odds = Solution::of(&board).map_or(Odds::Unknown, Odds::from);
        let won = (0..games as u64).filter(|&seed| {
            follow_hints(&board, seed, |position, turn| odds.hint(&board, position, turn)).status() == Status::Won
        });
        let rates = (
            won.count() as f64 / games as f64,
            Bot::Careful.win_rate(&board, &Routes::new(&board, usize::MAX).unwrap(), 1000),
        );
        println!(
            "{:<22} hints win {:.2}, the careful bot {:.2}",
            path.file_name().unwrap().display(),
            rates.0,
            rates.1
        );
        assert!(rates.0 >= rates.1 - 1.0 / (games as f64).sqrt(), "{path:?}");
        (hinted, careful) = (hinted + rates.0, careful + rates.1);
    }
    // The whole survey must come out ahead. A sample is too small for that, and may trail by its standard error.
    let allowance = sample(1, 0) as f64 * (boards as f64 / games as f64).sqrt() / 2.0;
    assert!(hinted >= careful - allowance, "{hinted} against {careful}");
}
