//! Gear on a board: what each piece does.

use mosca::testing::*;

use crate::support::*;

fn carrying(board: &Board, pieces: &[Gear]) -> Position {
    Position { kit: Kit::of(pieces.iter().copied()), ..Position::opening(board) }
}

/// Plays one move through the systems.
pub fn played(board: &WorldFile, mut position: Position, chosen: Move, dice: Dice) -> Position {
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
        ("s.a~.h", Gear::Jar, 'r', Some("..M~.h")),
        ("s..a.h", Gear::Jar, 'r', None),
        ("s#a..h", Gear::Jar, 'r', None),
        ("s~.a.h", Gear::Mirror, 'r', Some("a~.M.h")),
        ("s.a..~h", Gear::Fan, 'r', Some(".M..a~h")),
        ("s.a#h", Gear::Fan, 'r', None),
        ("s.a.h", Gear::Pepper, 'r', Some(".M.ah")),
        ("h#.a.s.", Gear::Decoy, 'r', Some("h#..a.M")),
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
