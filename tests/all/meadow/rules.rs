//! Each rule of Fly Away Home as a little picture: a board, some moves, and the board after.

mod things;
mod turn;

use std::collections::{BTreeMap, HashSet};

use mosca::testing::{Status::*, *};
use proptest::prelude::*;

use crate::support::*;

fn played(board: &WorldFile, moves: &str, seed: u64) -> Playthrough<Meadow> {
    let mut play = Playthrough::new(board.clone(), seed);
    moves.chars().for_each(|letter| _ = play.apply(Command::Act(way(letter))));
    play
}

/// Over many seeds, `moves` must give exactly these pictures, at these rates. `M` is Mosca.
#[track_caller]
fn sometimes(before: &str, moves: &str, after: &[(&str, Status, f64)]) {
    let (board, tries) = (world(before), if after.len() == 1 { 20 } else { 600 });
    let mut seen = BTreeMap::new();
    for play in (0..tries).map(|seed| played(&board, moves, seed)) {
        seen.entry(draw(&board, play.position()).replace('\n', " ")).or_insert((play.status(), 0)).1 += 1;
    }
    assert_eq!(seen.len(), after.len(), "saw {seen:?}");
    for &(picture, status, chance) in after {
        let &(seen_status, hits) = seen.get(picture).unwrap_or_else(|| panic!("no {picture:?} in {seen:?}"));
        assert_eq!(seen_status, status);
        assert_rate(hits, tries as usize, chance);
    }
}

#[track_caller]
fn always(before: &str, moves: &str, after: &str, status: Status) {
    sometimes(before, moves, &[(after, status, 1.0)]);
}

#[test]
fn mosca_moves_one_square() {
    always("... .s. ..h", "u", ".M. ... ..h", Playing);
    always("... .s. ..h", "d", "... ... .Mh", Playing);
    always("... .s. ..h", "l", "... M.. ..h", Playing);
    always("... .s. ..h", "r", "... ..M ..h", Playing);
}

#[test]
fn a_bump_spends_the_turn() {
    always("s..ah", "l", "M.a.h", Playing);
    always("#s..ah", "l", "#M.a.h", Playing);
}

#[test]
fn home_wins_even_beside_or_under_a_predator() {
    always("shf", "r", ".Mf", Won);
    always("s.ha", "rr", "..a.", Won);
}

#[test]
fn flying_into_reach_is_fatal_before_anyone_moves() {
    always("s.f.h", "r", ".Mf.h", Lost);
    always("sa..h", "r", ".a..h", Lost);
    always("sb..h", "r", ".b..h", Lost);
}

#[test]
fn nothing_is_eaten_before_the_first_move() {
    always("hsf", "", "hMf", Playing);
}

#[test]
fn a_frog_hops_to_each_free_neighbour_alike() {
    let third = 1.0 / 3.0;
    let after = [("M#... h#f..", Playing, third), ("M#.f. h#...", Playing, third), ("M#... h#..f", Playing, third)];
    sometimes("s#... h#.f.", "u", &after);
}

#[test]
fn a_frog_with_nowhere_to_go_stays() {
    always("sh#f%", "u", "Mh#f%", Playing);
}

#[test]
fn a_frog_eats_beside_itself_but_not_diagonally() {
    always("s.f#h", "u", "Mf.#h", Lost);
    always("s#h #f#", "u", "M#h #f#", Playing);
}

#[test]
fn a_frog_eats_into_a_bramble_that_it_cannot_enter() {
    always("s%f#h", "r", ".Mf#h", Lost);
    always("s.%f#h", "r", ".M%f#h", Playing);
}

#[test]
fn a_frog_swims() {
    always("sh.~f", "u", "Mh.f.", Playing);
}

#[test]
fn a_spider_takes_either_closer_square() {
    sometimes("s.h ..a", "u", &[("M.a ...", Playing, 0.5), ("M.h .a.", Playing, 0.5)]);
}

#[test]
fn a_spider_eats_only_on_its_own_square() {
    always("s.ah", "u", "Ma.h", Playing);
    always("s.ah", "uu", "a..h", Lost);
}

#[test]
fn a_spider_never_walks_round_rock_or_water() {
    always("s#a ..h", "uuu", "M#a ..h", Playing);
    always("s~a ..h", "uuu", "M~a ..h", Playing);
    always("s%a ..h", "u", "Ma. ..h", Playing);
}

#[test]
fn a_bird_lands_on_any_other_free_square() {
    let third = 1.0 / 3.0;
    sometimes("s#b~h", "u", &[("b#.~h", Lost, third), ("M#.bh", Playing, third), ("M#.~b", Playing, third)]);
}

#[test]
fn predators_move_one_at_a_time_in_reading_order() {
    always("s..aah", "u", "M.aa.h", Playing);
    always("haa..s", "u", "ha.a.M", Playing);
}

#[test]
fn frogs_move_before_spiders() {
    always("sh..af", "u", "Mh.a.f", Playing);
}

#[test]
fn the_round_stops_at_the_first_that_can_eat() {
    always("f.s..ah", "u", ".fM..ah", Lost);
    always("as..ah", "u", ".a..ah", Lost);
}

#[test]
fn a_web_gives_a_second_round_but_a_bump_on_it_does_not() {
    always("sw....ah", "r", ".M..a..h", Playing);
    always("sw....ah", "ru", ".M.a...h", Playing);
}

#[test]
fn being_blown_back_onto_a_web_sticks_again() {
    always("sw<.....ah", "rr", ".M<.a....h", Playing);
}

#[test]
fn wind_carries_one_square_and_does_not_chain() {
    always("s>..h", "r", ".>M.h", Playing);
    always("s>>.h", "r", ".>M.h", Playing);
    always("s>>.h", "ru", ".>M.h", Playing);
}

#[test]
fn wind_stops_at_edges_and_rocks() {
    always("s^h", "r", ".Mh", Playing);
    always("s>#h", "r", ".M#h", Playing);
}

#[test]
fn only_the_square_she_ends_on_counts() {
    always("s>h", "r", ".>M", Won);
    sometimes("s>..h #f### #.###", "r", &[(".fM.h #.### #.###", Lost, 0.5), (".>M.h #.### #f###", Playing, 0.5)]);
}

#[test]
fn home_is_blank_until_every_crumb_is_taken() {
    always("sh*", "r", ".M*", Playing);
    always("sh*", "rr", ".hM", Playing);
    always("sh*", "rrl", ".M.", Won);
}

#[test]
fn predators_ignore_webs_wind_and_crumbs() {
    always("s.*>wah", "uuuu", "Ma*>w.h", Playing);
}

#[test]
fn seeded_games_match_the_known_odds() {
    for case in known_odds() {
        let board = WorldFile::parse(case["world"].as_str().unwrap()).unwrap();
        let moves: String = case["moves"].as_array().unwrap().iter().map(|name| &name.as_str().unwrap()[..1]).collect();
        let mut play = Playthrough::<Meadow>::new(board, 7);
        let eaten = (0..6000).filter(|_| {
            play.apply(Command::Restart);
            moves.chars().for_each(|letter| _ = play.apply(Command::Act(way(letter))));
            play.status() == Lost
        });
        assert_rate(eaten.count(), 6000, case["eaten"].as_f64().unwrap());
    }
}

/// Small worlds with any of these symbols, in about these proportions.
pub fn any_world(symbols: &'static str, most_side: usize) -> impl Strategy<Value = WorldFile> {
    let symbol = proptest::sample::select(symbols.chars().collect::<Vec<_>>());
    (1..=most_side, 2..=most_side).prop_flat_map(move |(rows, cols)| {
        let cells = proptest::collection::vec(symbol.clone(), rows * cols - 2)
            .prop_map(|cells| [cells, vec!['s', 'h']].concat());
        cells
            .prop_shuffle()
            .prop_map(move |cells| world(&cells.chunks(cols).map(String::from_iter).collect::<Vec<_>>().join(" ")))
    })
}

pub const EVERYTHING: &str = "................fab##~%w^v<>*";
/// With flytraps, chameleons, pebbles, plates and gates as well.
pub const ALL_THINGS: &str = "..................faab#~%w^>*ttcoo__==";

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn predators_keep_apart_and_on_the_board(board in any_world(EVERYTHING, 7), moves in "[udlr]{30}", seed: u64) {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        for letter in moves.chars() {
            play.apply(if play.status() == Playing { Command::Act(way(letter)) } else { Command::Restart });
            let squares: HashSet<_> = play.position().predators.iter().map(|predator| predator.at).collect();
            prop_assert_eq!(squares.len(), board.predators().len());
            for at in squares {
                prop_assert!(usize::from(at.row) < board.rows() && usize::from(at.col) < board.cols());
                prop_assert_ne!(board.tile(at), Tile::Rock);
            }
        }
    }

    #[test]
    fn the_systems_fly_as_the_pure_flight_does(board in any_world("......##w^v<>*", 5), moves in "[udlr]{12}") {
        let mut play = Playthrough::<Meadow>::new(board.clone(), 0);
        for letter in moves.chars() {
            let flight = play.position().flight(&board, way(letter));
            if play.apply(Command::Act(way(letter))).changed_the_game() {
                prop_assert_eq!(play.position().fly, flight.to);
            }
        }
    }
}
