//! Gear on a board: what each piece does, and that the systems, the account and the solvers agree on it.

use std::sync::atomic::AtomicBool;

use mosca::testing::*;
use proptest::prelude::*;

use crate::support::*;

fn carrying(board: &Board, pieces: &[Gear]) -> Position {
    Position { kit: Kit::of(pieces.iter().copied()), ..Position::opening(board) }
}

/// Plays one move through the systems.
fn played(board: &WorldFile, mut position: Position, chosen: Move, dice: Dice) -> Position {
    position.kit.in_hand = chosen.gear();
    let Ok((after, _)) = Nested::<Meadow>::new(board).play(position, dice, chosen.direction(), false);
    after
}

/// The board after one use of a piece, unless the piece has nowhere to land her.
fn after_using(rows: &str, gear: Gear, letter: char) -> Option<String> {
    let (board, chosen) = (world(rows), Move::Use(gear, way(letter)));
    let position = Some(carrying(&board, &[gear])).filter(|position| position.moves(&board).contains(&chosen))?;
    let after = played(&board, position, chosen, Dice::new(0, 0));
    assert!(after.kit.is_empty());
    Some(draw(&board, &after).replace('\n', " "))
}

#[test]
fn each_aimed_piece_lands_her_where_it_says_or_is_refused() {
    let cases = [
        ("s#..h", Gear::Sugar, 'r', Some(".#M.h")),
        ("s#>.h", Gear::Sugar, 'r', Some(".#>Mh")),
        ("s.#.h", Gear::Sugar, 'r', None),
        ("s#h #..", Gear::Clover, 'r', Some(".#h #M.")),
        ("s#h #..", Gear::Clover, 'u', None),
        ("s.h.#.", Gear::Skate, 'r', Some("..hM#.")),
        ("s#h", Gear::Skate, 'r', None),
        ("s#h.", Gear::Hoop, 'l', Some(".#hM")),
        (".sh.", Gear::Hoop, 'l', None),
        ("s.h#", Gear::Hoop, 'l', None),
        ("sw..ah", Gear::Bell, 'r', Some(".M..ah")),
        ("so.h", Gear::Bell, 'r', None),
    ];
    for (rows, gear, letter, expected) in cases {
        assert_eq!(after_using(rows, gear, letter).as_deref(), expected, "{gear:?} on {rows}");
    }
}

#[test]
fn the_bell_does_not_stop_a_bite_where_she_lands() {
    let board = world("s.fh");
    let after = played(&board, carrying(&board, &[Gear::Bell]), Move::Use(Gear::Bell, way('r')), Dice::new(0, 0));
    assert_eq!(after.fate, Fate::Eaten(0));
}

#[test]
fn oil_lasts_and_takes_the_second_round_out_of_a_web() {
    let board = world("sw.ah");
    let step = |pieces| played(&board, carrying(&board, pieces), way('r').into(), Dice::new(0, 0));
    assert_eq!(step(&[]).fate, Fate::Eaten(0));
    assert_eq!((step(&[Gear::Oil]).fate, step(&[Gear::Oil]).kit), (Fate::Flying, Kit::of([Gear::Oil])));
}

#[test]
fn reach_counts_crumbs_wind_and_gear() {
    let turns = |rows, pieces| Reach::default().turns(&world(rows), &carrying(&world(rows), pieces));
    assert_eq!([turns("s...h", &[]), turns("s>..h", &[]), turns("*s..h", &[])], [4, 3, 5]);
    assert_eq!([turns("s#.#h", &[Gear::Sugar]), turns("s#.#h", &[Gear::Sugar; 2])], [u32::MAX, 2]);
}

#[test]
fn gear_is_kept_unless_using_it_is_worth_its_price() {
    let board = world("s.... ..f.. ..... .#..h");
    let opening = carrying(&board, &[Gear::Sugar]);
    let solution = TimedSolution::new(&board, &opening, 9, &AtomicBool::new(false)).unwrap();
    let game = std::sync::Arc::new(TimedGame::new(&board, &opening, &AtomicBool::new(false)).unwrap());
    let forecast = |price| {
        let kept = move |kit: Kit| if kit.is_empty() { 0.0 } else { price };
        let stakes = |kit| Stakes { home: 1.0 + kept(kit), dusk: kept(kit), eaten: kept(kit) };
        Wager::new(game.clone(), 9, stakes).moves(&opening, 9)[0].1
    };
    let (free, dear) = (forecast(0.0), forecast(2.0));
    assert!((f64::from(free.home) - solution.outlook(&opening, 9).unwrap().home).abs() < 1e-4);
    assert!(free.spent > 0.0 && dear.spent == 0.0 && dear.home < free.home - 0.01);
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn the_systems_the_account_and_the_risks_agree_on_gear(seed: u64) {
        let mut dice = Dice::new(seed, 0);
        let mut tiles: Vec<_> = "shfa##ww>^~*ot_=c........".chars().map(|symbol| Tile::from_symbol(symbol).unwrap()).collect();
        dice.shuffle(&mut tiles);
        let board = WorldFile::parse(&Board::new(5, tiles).unwrap().to_string()).unwrap();
        let mut position = carrying(&board, &[Gear::ALL[dice.below(6)], Gear::ALL[dice.below(6)]]);
        for turn in 0..6 {
            let Some(chosen) = dice.pick(position.moves(&board).into_iter()) else { break };
            let mut eaten = 0.0;
            account::each_outcome(&board, &position, chosen, &mut |after, chance| eaten += chance * f64::from(after.fate.is_lost()));
            prop_assert!((Risk::of(&board, &position, chosen).chance - eaten).abs() < 1e-9);
            let by_systems = played(&board, position.clone(), chosen, Dice::new(seed, turn));
            account::roll(&board, &mut position, chosen, &mut Dice::new(seed, turn));
            prop_assert_eq!(&position, &by_systems);
        }
    }
}
