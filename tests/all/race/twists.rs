//! Charms, planets' rules and the wasp: what each does, and that the systems, the account and the solver agree on it.

use mosca::testing::{
    race::{Build, Challenge, Reward, Terms},
    *,
};
use proptest::prelude::*;

use super::gear::played;
use crate::support::*;

/// The board after some steps, with a space for each new line, and Mosca's fate.
fn after(line: &str, terms: Terms, steps: &str) -> (String, Fate) {
    let challenge = Challenge::parse(line).unwrap();
    let step = |position, letter| played(&challenge.board, position, way(letter).into(), Dice::new(0, 0));
    let position = steps.chars().fold(challenge.opening(terms), step);
    (draw(&challenge.board, &position).replace('\n', " "), position.fate)
}

fn with(charm: Charm) -> Terms {
    Terms { build: Build::of(Reward::Charm(charm)), duel: None }
}

#[test]
fn each_charm_saves_her_where_she_would_be_eaten() {
    let cases = [
        (Charm::Slippers, "sw.a/###h 9"),
        (Charm::Cloak, "s%a./###h 9"),
        (Charm::Kite, "s>.a/###h 9"),
        (Charm::Toffee, "s%f#/###h 9"),
        (Charm::Rooster, "s.a./###h 9"),
        (Charm::Lantern, "s.a./#h## 9"),
    ];
    for (charm, line) in cases {
        let fates = [Terms::default(), with(charm)].map(|terms| after(line, terms, "r").1.is_lost());
        assert_eq!(fates, [true, false], "{charm:?}");
    }
}

#[test]
fn the_lodestone_holds_far_spiders_and_stilts_cross_a_rock_slowly() {
    assert_eq!(after("s....a/#####h 9", with(Charm::Lodestone), "r").0, ".M...a #####h");
    assert_eq!(after("s#....a/######h 9", with(Charm::Stilts), "r").0, ".#M.a.. ######h");
}

#[test]
fn the_twin_cotton_and_echo_work_on_gear() {
    let used = |charm, gear| {
        let (challenge, build) =
            (Challenge::parse("s...a/...#h 9").unwrap(), Build { kit: Kit::of([gear]), ..with(charm).build });
        played(
            &challenge.board,
            challenge.opening(Terms { build, duel: None }),
            Move::Use(gear, way('r')),
            Dice::new(0, 0),
        )
    };
    assert_eq!([Gear::Bell, Gear::Sugar].map(|gear| used(Charm::Twin, gear).kit.has(gear)), [true, false]);
    assert_eq!([Gear::Clover, Gear::Sugar].map(|gear| used(Charm::Cotton, gear).predators[0].at.col), [4, 3]);
    assert_eq!([Charm::Echo, Charm::Cloak].map(|charm| used(charm, Gear::Bell).twists.spells.stilled), [1, 0]);
}

#[test]
fn each_rule_changes_what_a_step_does() {
    let cases = [
        ("s~../###h 9", "ice", ".~M. ###h"),
        ("s>.../####h 9", "gale", ".>.M. ####h"),
        ("s%..a/####h 9", "thorns", ".Ma.. ####h"),
        ("..s/#h# 9", "round", "M.. #h#"),
    ];
    for (line, rule, expected) in cases {
        let [usual, bent] =
            [line.to_owned(), format!("{line} {rule}")].map(|line| after(&line, Terms::default(), "r").0);
        assert!(bent == expected && usual != bent, "{rule}: {bent}");
    }
    let heavy = Challenge::parse("s.h/... 9 heavy").unwrap();
    let build = Build { kit: Kit::of([Gear::Sugar, Gear::Bell]), ..Build::default() };
    assert_eq!(Vec::from_iter(heavy.opening(Terms { build, duel: None }).kit.pieces()), [Gear::Bell]);
    assert_eq!(
        ["", " mute"].map(|rule| after(&format!("s%f#/###h 9{rule}"), Terms::default(), "r").1.is_lost()),
        [true, false]
    );
}

#[test]
fn the_wasp_races_her_home_and_its_temper_says_what_it_does_when_she_is_in_the_way() {
    let duel = |temper, lead| Terms { build: Build::default(), duel: Some((temper, lead)) };
    let fate =
        |lead| after("s...h.../######## 9 @7", duel(WaspTemper::Polite, lead), &"rrrr"[..3 + usize::from(lead > 0)]).1;
    assert_eq!([fate(0), fate(1)], [Fate::Outflown, Fate::Home]);
    let in_the_way = |temper| after(".s..h/##### 9 @0", duel(temper, 0), "u").1;
    assert_eq!([WaspTemper::Polite, WaspTemper::Stinging].map(in_the_way), [Fate::Flying, Fate::Eaten(0)]);
    let behind = |temper| after(".s...h/###### 9 @0", duel(temper, 0), "r").0;
    assert_ne!(behind(WaspTemper::Polite), behind(WaspTemper::Shy));
}

/// A board with everything on it, and any build, rule and wasp.
fn anything(dice: &mut Dice) -> (Challenge, Terms) {
    let mut tiles: Vec<_> =
        "shfa##ww>^~~%*ot_=c......".chars().map(|symbol| Tile::from_symbol(symbol).unwrap()).collect();
    dice.shuffle(&mut tiles);
    let board = Board::new(5, tiles).unwrap();
    let (rule, wasp) =
        (LocalRule::ALL.get(dice.below(10)).copied(), board.find(Tile::Blank).next().filter(|_| dice.below(3) == 0));
    let charms = Vec::from_iter((0..3).map(|_| Charm::ALL[dice.below(Charm::ALL.len())])).into();
    let build = Build { kit: Kit::of([(); 2].map(|()| Gear::ALL[dice.below(Gear::ALL.len())])), charms };
    let temper = [WaspTemper::Polite, WaspTemper::Stinging, WaspTemper::Shy][dice.below(3)];
    (Challenge { rule, wasp, ..Challenge::plain(&board, 3) }, Terms { build, duel: Some((temper, 0)) })
}

/// The chance of home within some turns, by trying everything.
fn best_chance(board: &Board, position: &Position, turns: u32) -> f64 {
    let worth = |chosen| {
        let mut sum = 0.0;
        account::each_outcome(board, position, chosen, &mut |after, chance| {
            sum += chance * best_chance(board, after, turns - 1)
        });
        sum
    };
    let moves = position.moves(board).into_iter().filter(|_| turns > 0);
    moves.map(worth).fold(f64::from(position.fate == Fate::Home), f64::max)
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_systems_the_account_and_the_risks_agree_on_every_twist(seed: u64) {
        let mut dice = Dice::new(seed, 0);
        let (challenge, terms) = anything(&mut dice);
        let (board, mut position) = (&challenge.board, challenge.opening(terms));
        for turn in 0..6 {
            let Some(chosen) = dice.pick(position.moves(board).into_iter()) else { break };
            let mut lost = 0.0;
            account::each_outcome(board, &position, chosen, &mut |after, chance| lost += chance * f64::from(after.fate.is_lost()));
            prop_assert!((Risk::of(board, &position, chosen).chance - lost).abs() < 1e-9);
            let by_systems = played(board, position.clone(), chosen, Dice::new(seed, turn));
            account::roll(board, &mut position, chosen, &mut Dice::new(seed, turn));
            prop_assert_eq!(&position, &by_systems);
        }
    }

    #[test]
    fn a_chip_has_the_chance_that_trying_everything_finds(seed: u64) {
        let (challenge, terms) = anything(&mut Dice::new(seed, 0));
        let turns = challenge.daylight_on(terms);
        if turns <= 3 {
            let home = challenge.outlook(terms, &false.into()).unwrap().home;
            prop_assert!((home - best_chance(&challenge.board, &challenge.opening(terms), turns)).abs() < 1e-4);
        }
    }
}
