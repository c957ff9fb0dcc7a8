//! Risks, routes, solving, bots and hints with flytraps, chameleons, pebbles, plates and gates.

use std::sync::atomic::AtomicBool;

use mosca::testing::*;
use proptest::prelude::*;
use serde_json::json;

use super::{brute_force::BruteForce, solved};
use crate::{
    meadow::rules::{ALL_THINGS, any_world},
    support::*,
};

/// Here plates, gates and chameleons are often far from the predators that they join.
const FAR_APART: &str = "......................aaff#wwww__===ccto";

fn few_movers(symbols: &'static str, side: usize, most: usize) -> impl Strategy<Value = WorldFile> {
    any_world(symbols, side).prop_map(move |board| {
        let movers = board.predators().into_iter().filter(|&(kind, _)| kind != Species::Chameleon);
        let spare: Vec<_> = movers.rev().skip(most).map(|(_, at)| at).chain(board.find(Tile::Pebble).skip(2)).collect();
        let fewer = board.with(|tiles| spare.iter().for_each(|&at| tiles[board.index(at)] = Tile::Blank));
        WorldFile::parse(&fewer.unwrap().to_string()).unwrap()
    })
}

fn shortest(rows: &str) -> Option<u32> {
    Routes::new(&world(rows), usize::MAX).unwrap().shortest()
}

fn after(board: &Board, moves: &str, seed: u64) -> Position {
    let (mut position, mut dice) = (Position::opening(board), Dice::new(seed, 0));
    for letter in moves.chars() {
        let mut next = position.clone();
        account::roll(board, &mut next, way(letter).into(), &mut dice);
        if next.fate == Fate::Flying {
            position = next;
        }
    }
    position
}

/// The gear that leaves every predator where it is.
const KNOWN_TO_TABLES: [Gear; 8] =
    [Gear::Oil, Gear::Clover, Gear::Firefly, Gear::Bell, Gear::Skate, Gear::Sugar, Gear::Hoop, Gear::Thimble];

/// A board of things, and the positions of a random game on it with up to two pieces of gear.
fn a_game_with_gear() -> impl Strategy<Value = (WorldFile, Vec<Position>)> {
    let boards = prop_oneof![
        few_movers(".......ffaab#~%w^<*ttcc__==", 4, 3),
        few_movers(".......ffaab#~~%w^<*oocc__==", 4, 2),
        few_movers("......ffaaboott~_=", 4, 2),
    ];
    let gear = prop::collection::vec(prop::sample::select(&KNOWN_TO_TABLES[..]), 0..3);
    (boards, gear, any::<u64>()).prop_map(|(board, gear, seed)| {
        let (mut positions, mut dice) =
            (vec![Position { kit: Kit::of(gear), ..Position::opening(&board) }], Dice::new(seed, 0));
        for _ in 0..12 {
            let mut next = positions[positions.len() - 1].clone();
            let chosen = dice.pick(next.moves(&board).into_iter()).unwrap();
            account::roll(&board, &mut next, chosen, &mut dice);
            positions.extend((next.fate == Fate::Flying).then_some(next));
        }
        (board, positions)
    })
}

fn grade(board: &Board) -> Grade {
    Grade::new(board, &solved(board))
}

#[test]
fn the_way_home_counts_real_pushes_open_gates_and_flytraps_as_ground() {
    let routes = ["s=h", "sth", "sch", "soh", "so.h", "so~h", "soth", "so.# #.h#"].map(shortest);
    assert_eq!(routes, [Some(2), Some(2), None, None, None, Some(3), Some(3), Some(3)]);
}

#[test]
fn the_way_home_starts_from_the_ground_as_it_is() {
    let board = world("so.tah");
    let routes = Routes::new(&board, usize::MAX).unwrap();
    // The spider has the flytrap, which then swallows no pebble.
    assert_eq!((routes.shortest(), routes.left(&after(&board, "u", 0))), (Some(5), None));
    let board = world("s>=h");
    assert_eq!(Routes::new(&board, usize::MAX).unwrap().left(&after(&board, "r", 0)), Some(2));
}

#[test]
fn a_risk_names_its_culprit() {
    let board = world("#c#### #.#### ts..a# ##.#h#");
    let culprits = Risk::all(&board, &Position::opening(&board)).map(|risk| risk.culprit.map(Tile::id));
    assert_eq!(culprits, [Some("chameleon"), Some("chameleon"), Some("flytrap"), None]);
    let board = world("s..ah");
    assert_eq!(Risk::of(&board, &after(&board, "u", 0), Direction::Right).culprit, Some(Tile::Lair(Species::Spider)));
}

#[test]
fn a_far_off_predator_on_a_plate_counts_in_risks_and_foresight() {
    let board = world("s=a#h...........#_f#");
    let opening = Position::opening(&board);
    assert!(Risk::of(&board, &after(&board, "u", 0), Direction::Up).is_certain());
    let steps = &foresee(&board, &opening, Direction::Up)[0].steps;
    assert_eq!(steps.iter().map(|step| step.to.col).collect::<Vec<_>>(), [1]);
}

#[test]
fn the_thinking_bot_sees_three_moves_ahead() {
    let rates = |rows| {
        let grade = grade(&world(rows));
        (grade.straight_bot, grade.careful_bot, grade.thinking_bot.unwrap())
    };
    assert_eq!(rates("sth ..."), (0.0, 0.0, 1.0));
    assert_eq!(rates("s.h"), (1.0, 1.0, 1.0));
    assert_eq!(rates("s=h"), (0.0, 0.0, 0.0));
}

#[test]
fn the_thinking_bot_gives_no_rate_where_it_would_be_too_slow() {
    let board = crowd(12, 20, "f");
    let routes = Routes::new(&board, usize::MAX).unwrap();
    let open = WorldFile::parse(&board.text().replace('#', ".")).unwrap();
    let open_routes = Routes::new(&open, usize::MAX).unwrap();
    let rate = |board, routes| Bot::Thinking.win_rate_unless(board, routes, 10, &AtomicBool::new(false));
    assert_eq!((rate(&board, &routes), rate(&open, &open_routes)), (Some(0.0), None));
}

#[test]
fn solve_gives_the_thinking_bot_and_whether_a_board_is_deep() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", world("s.h").text());
    let answer = sandbox.json("solve w.txt", "").remove(0);
    assert_eq!([&answer["thinking_bot"], &answer["deep"]], [&json!(1.0), &json!(false)]);
    let [deep, shallow] =
        [world("s..... ww###w ...a#w ww###w h....."), load("tests/cases/puzzles/water.txt")].map(|board| grade(&board));
    assert_eq!((deep.deep, shallow.deep, shallow.difficulty), (Some(true), Some(false), Some(Difficulty::Hard)));
}

#[test]
fn the_terminal_tells_of_pushes_and_says_when_she_is_stranded() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", world("so.h _~o= ...t").text());
    let lines = sandbox.json("text w.txt", "right\n");
    let message = |line: usize| lines[line]["message"].as_str().unwrap();
    assert!(message(1).starts_with("Mosca pushes the pebble right.\n"), "{}", message(1));
    assert_eq!(lines[1]["pebbles"], json!([[0, 2], [1, 2]]));
    assert_eq!([&lines[1]["flytraps"], &lines[1]["open_gates"]], [&json!([[2, 3]]), &json!([])]);

    sandbox.write("w.txt", world("so.h ...#").text());
    let lines = sandbox.json("text w.txt", "right\nundo\n");
    let is_stranded = |line: usize| lines[line]["message"].as_str().unwrap().ends_with("You can undo or restart.");
    assert_eq!([is_stranded(1), is_stranded(2)], [true, false], "{lines:?}");
}

#[test]
fn ideas_put_predators_and_pebbles_to_use() {
    let idea = |rows| {
        let board = world(rows);
        Idea::of(&board, &Odds::of(&board), &Position::opening(&board), 0, &AtomicBool::new(false)).unwrap().place
    };
    let at = |col| Square { row: 0, col };
    let places = ["s.t.ah", "s=h#_a", "so~h"].map(idea);
    assert_eq!(places, [Place::Lure(at(2)), Place::Lure(at(4)), Place::Push(at(2))]);
}

#[test]
fn an_unfair_board_says_what_is_wrong_with_it() {
    let why = |rows| why_not_fair(&world(rows), &solved(&world(rows)), &AtomicBool::new(false)).unwrap().words();
    assert!(why("s=h").contains("gates") && why("soh").contains("No route"));
    assert!(why("sth").ends_with("The flytrap eats her.") && why("s.h #c#").ends_with("The chameleon eats her."));
}

#[test]
fn search_hints_push_pebbles_wait_at_gates_and_go_round_danger() {
    for rows in
        ["so~h", "sth ...", "so_ =## h##", "s.=h#_a", "s...h .#.#. .#c#. .###. .....", "s.o.# ##..# ##=#_ ##h##"]
    {
        let board = world(rows);
        let play = follow_hints(&board, 0, |position, turn| Odds::Unknown.hint(&board, position, turn));
        assert_eq!(play.status() == Status::Won, solved(&board).is_fair(), "{rows}");
    }
}

#[test]
fn the_largest_board_full_of_things_has_risks_and_hints() {
    let (mut dice, symbols) = (Dice::new(1, 0), ".".repeat(60) + &"oot_=~#".repeat(4) + "cfa");
    let mut cells: Vec<_> = (0..256 * 256).map(|_| symbols.as_bytes()[dice.below(symbols.len())] as char).collect();
    (0..6).for_each(|row| cells[row * 256..][..6].copy_from_slice(&['.', '.', '.', '.', '.', 'o']));
    cells[5 * 256..][..6].fill('o');
    (cells[0], cells[256 * 256 - 257]) = ('s', 'h');
    let board = world(&cells.chunks(256).map(String::from_iter).collect::<Vec<_>>().join(" "));
    let (odds, opening) = (Odds::of(&board), Position::opening(&board));
    assert_eq!(odds.basis(), Basis::Risks);
    let way = odds.hint(&board, &opening, 0).unwrap();
    assert!(Risk::of(&board, &opening, way).is_none());
    assert!(Playthrough::<Meadow>::new(board, 0).apply(Command::Act(way)).changed_the_game());
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn with_all_things_a_risk_is_the_share_of_outcomes_that_eat(
        board in prop_oneof![few_movers(ALL_THINGS, 4, 2), few_movers(FAR_APART, 8, 4)],
        moves in "[udlr]{0,6}",
        seed: u64,
    ) {
        let position = after(&board, &moves, seed);
        for chosen in position.moves(&board) {
            let mut eaten = 0.0;
            account::each_outcome(&board, &position, chosen, &mut |after, chance| eaten += chance * f64::from(after.fate.is_lost()));
            let risk = Risk::of(&board, &position, chosen);
            prop_assert!(risk.exact && (risk.chance - eaten).abs() < 1e-9, "{risk:?} against {eaten} for {chosen:?}");
            prop_assert_eq!(risk.culprit.is_none(), eaten == 0.0);
        }
    }

    #[test]
    fn with_all_things_the_solver_agrees_with_brute_force(board in few_movers(ALL_THINGS, 4, 2), seed: u64) {
        let (solution, brute_force) = (solved(&board), BruteForce::new(&board, &Position::opening(&board)));
        let (chance, expected) = (solution.opening_chance(), brute_force.chance());
        prop_assert!((chance - expected).abs() < 1e-5, "{chance} against {expected}");
        prop_assert!(follow_hints(&board, seed, |position, turn| solution.hint(position, turn)).status() == Status::Won || !solution.is_fair());
    }

    #[test]
    fn with_all_things_and_any_gear_the_fast_solver_agrees_with_the_general_one((board, positions) in a_game_with_gear()) {
        let (go, opening) = (AtomicBool::new(false), &positions[0]);
        let fast = Solution::fast(&board, opening, usize::MAX / 2, &go).unwrap();
        let general = Solution::general(&board, opening, &go).unwrap();
        prop_assert_eq!((fast.is_fair(), fast.par()), (general.is_fair(), general.par()));
        for position in &positions {
            let chances = |solution: &Solution| solution.chances(position).into_iter().chain([solution.chance(position)]);
            for (one, other) in chances(&fast).zip(chances(&general)) {
                prop_assert!((one - other).abs() < 2e-4 && (one == 1.0) == (other == 1.0), "{one} against {other}");
            }
        }
    }

    #[test]
    fn and_so_it_does_by_daylight((board, positions) in a_game_with_gear(), turns in 1..7_u32) {
        let (go, opening) = (AtomicBool::new(false), &positions[0]);
        let limit = turns + positions.len() as u32;
        let fast = TimedSolution::fast(&board, opening, limit, &go).unwrap();
        let general = TimedSolution::of(TimedGame::new(&board, opening, limit, &go).unwrap().into(), limit, &go).unwrap();
        let mut reach = Reach::default();
        // Once home is out of reach the game is over, and nothing follows.
        for (_, position) in (0..).zip(&positions).take_while(|(turn, position)| reach.turns(&board, position) <= limit - turn) {
            let (found, expected) = (fast.outlooks(position, turns), general.outlooks(position, turns));
            prop_assert_eq!(found.len(), expected.len());
            for ((chosen, one), (same, other)) in found.into_iter().zip(expected) {
                let is_close = (one.home - other.home).abs() < 1e-5 && (one.eaten - other.eaten).abs() < 1e-5;
                prop_assert!(chosen == same && is_close && (one.home == 1.0) == (other.home == 1.0), "{one:?} against {other:?}");
            }
        }
    }

    /// Routes worked out from the start must know every position as well as those worked out from it.
    #[test]
    fn routes_know_every_position_that_can_come_about(board in few_movers(".......aaoottt~_=>v*", 4, 2), moves in "[udlr]{12}", seed: u64) {
        let position = after(&board, &moves, seed);
        let from_there = Solution::general(&board, &position, &AtomicBool::new(false)).unwrap();
        prop_assert_eq!(Routes::new(&board, usize::MAX).unwrap().left(&position), from_there.routes().shortest());
    }
}
