//! The flytrap, the chameleon, the pebble, and the plate with its gate. In a picture, `/` is an open gate.

use mosca::testing::{Happening::*, Status::*, *};
use proptest::prelude::*;

use super::{ALL_THINGS, always, any_world, played, sometimes};
use crate::support::*;

fn happenings(rows: &str, moves: &str) -> Vec<Happening> {
    let (earlier, last) = moves.split_at(moves.len() - 1);
    let last = Command::Act(way(last.chars().next().unwrap()));
    let Outcome::Played(happenings) = played(&world(rows), earlier, 0).apply(last) else { panic!("the game was over") };
    happenings
}

fn at(col: u8) -> Square {
    Square { row: 0, col }
}

#[test]
fn a_flytrap_eats_mosca_where_her_move_ends() {
    always("st.h", "r", ".M.h", Lost);
    always("s>t.h", "r", ".>M.h", Lost);
    assert_eq!(played(&world("st.h"), "r", 0).position().eater(), Some(Tile::Flytrap));
}

#[test]
fn a_flytrap_eats_one_predator_and_is_then_blank() {
    always("s..tah", "u", "M....h", Playing);
    always("s..taah", "u", "M...a.h", Playing);
    always("s..taah", "uu", "M..a..h", Playing);
    always("s..tah", "urrrrr", ".....M", Won);
    sometimes(
        "s#bt#h",
        "u",
        &[("b#.t#h", Lost, 1.0 / 3.0), ("M#..#h", Playing, 1.0 / 3.0), ("M#.t#b", Playing, 1.0 / 3.0)],
    );
}

#[test]
fn a_predator_that_a_flytrap_takes_cannot_eat() {
    always("stf#h", "u", "M..#h", Playing);
    assert_eq!(happenings("stf#h", "u")[1..], [Prowled(0, at(1)), Sprung(0, Species::Frog, at(1))]);
}

#[test]
fn the_next_predator_may_step_where_a_flytrap_has_just_been() {
    always("s#h .#. ta. a##", "u", "M#h .#. a.. .##", Playing);
}

#[test]
fn a_chameleon_eats_along_its_row_and_column() {
    always("s..h ...c", "d", "...h M..c", Lost);
    always("s.h ... .c.", "r", ".Mh ... .c.", Lost);
    always("s.h ... ..c", "r", ".Mh ... ..c", Playing);
    always("s~%w*_t>hc", "u", "M~%w*_t>hc", Lost);
    assert_eq!(happenings("s.ch", "u")[1..], [Struck(at(2)), Eaten(0)]);
}

#[test]
fn rocks_pebbles_shut_gates_and_predators_hide_her_from_a_chameleon() {
    always("s#ch", "u", "M#ch", Playing);
    always("soch", "u", "Moch", Playing);
    always("s=ch", "u", "M=ch", Playing);
    always("s..ach", "u", "M.a.ch", Playing);
    assert_eq!(happenings("hs.cc", "u")[1..], [Struck(at(3)), Eaten(0)]);
    assert_eq!(happenings("cc.sh", "u")[1..], [Struck(at(1)), Eaten(1)]);
}

#[test]
fn a_chameleons_square_is_a_rock_to_everybody() {
    assert_eq!(happenings("sch", "r")[0], Bumped(Direction::Right));
    assert_eq!(played(&world("s>ch"), "r", 0).position().fly, at(1));
    always("soch", "r", "Moch", Playing);
    always("s#cah", "uu", "M#cah", Playing);
}

#[test]
fn home_wins_before_a_chameleon_strikes() {
    always("shc", "r", ".Mc", Won);
}

#[test]
fn a_chameleon_strikes_after_each_whole_round() {
    always("s.tach", "u", "M...ch", Lost);
    // Of a web's two rounds, the first and then the second uncovers her.
    always("sw.tach", "r", ".M...ch", Lost);
    always("swt.ach", "r", ".M...ch", Lost);
    // The shield leaves and another takes its place within the round.
    always("s.tach ##a###", "u", "M.a.ch ##.###", Playing);
}

#[test]
fn mosca_pushes_a_pebble_onto_blank_ground_or_a_plate() {
    always("so.h", "r", ".Moh", Playing);
    always("so_.h", "rr", "..Moh", Playing);
    always("so_..h", "rrr", ".._Moh", Playing);
    assert_eq!(happenings("so.h", "r"), [Pushed(Direction::Right, at(2)), Flew(Direction::Right, at(1))]);
}

#[test]
fn the_start_a_lair_a_taken_crumb_and_filled_ground_are_blank_to_a_pebble() {
    always("so. ... ..h", "drrul", "oM. ... ..h", Playing);
    always("*o. s.. ..h", "udrrul", "oM. ... ..h", Playing);
    always("so.ta#h", "rrr", "...Mo#h", Playing);
    always("so~. .... ..o. ...h", "rdddruu", "..o. ..M. .... ...h", Playing);
}

#[test]
fn a_pebble_that_cannot_give_way_is_a_bump() {
    for beyond in ["#", "=", ">", "w", "%", "*", "o"] {
        always(&format!("so{beyond}.h"), "r", &format!("Mo{beyond}.h"), Playing);
    }
    always("soh", "r", "Moh", Playing);
    always("soh*", "r", "Moh*", Playing);
    always("hso", "r", "hMo", Playing);
    always("soa.h", "r", "Moa.h", Playing);
}

#[test]
fn a_pebble_vanishes_with_the_water_or_flytrap_that_it_meets() {
    always("so~.h", "r", ".M..h", Playing);
    always("sot.h", "rrrr", "....M", Won);
    always("so~ah", "r", ".Ma.h", Playing);
    assert_eq!([happenings("so~h", "r")[1], happenings("soth", "r")[1]], [Sank(at(2)), Swallowed(at(2))]);
}

#[test]
fn a_pebble_is_a_rock_to_predators_and_the_wind() {
    always("s.oah", "uu", "M.oah", Playing);
    always("s.of#h", "uu", "M.of#h", Playing);
    always("s>o.h", "r", ".Mo.h", Playing);
}

#[test]
fn a_shut_gate_is_a_rock_and_mosca_is_too_light_for_a_plate() {
    always("s_=h", "rr", ".M=h", Playing);
    always("s.=ah", "uu", "M.=ah", Playing);
    always("s>=h", "r", ".M=h", Playing);
}

#[test]
fn a_pebble_or_a_predator_on_any_plate_opens_every_gate() {
    always("so_ =_= h..", "r", ".Mo /_/ h..", Playing);
    always("s=h#_a", "u", "M/h#a.", Playing);
    always("s=h#_a", "urr", "./M#a.", Won);
    assert_eq!(happenings("so_=h", "r")[1], GatesOpened);
    assert_eq!(happenings("so_.=h", "rr")[1], GatesShut);
}

#[test]
fn a_gate_stays_open_for_the_creature_in_it() {
    always("s..=_ah", "uu", "M..a_.h", Playing);
    always("s..=_ah", "uuu", "M.a=_.h", Playing);
    assert_eq!(happenings("s..=_ah", "uuu")[1..], [Prowled(0, at(2)), GateShut(at(3))]);
    // The spider leaves the plate with her in the gate, and then steps onto her there.
    always("hs=._a", "ur", "h.Ma_.", Playing);
    always("hs=._a", "uru", "h.a._.", Lost);
    always("hs=._a", "url", "hM=a_.", Playing);
    assert_eq!(happenings("hs=._a", "url")[1], GateShut(at(2)));
}

#[test]
fn gates_are_judged_before_every_step() {
    // The first spider opens the gate for the second within one round.
    always("s#_a#h =##### a#####", "u", "M#a.#h a##### .#####", Playing);
    // The gate has shut behind her by the time that the wind would blow her back into it.
    assert_eq!(played(&world("h>=s.._a"), "ull", 0).position().fly, at(1));
}

#[test]
fn an_opening_gate_uncovers_her_to_a_chameleon() {
    always("s=c#_ah", "u", "M/c#a.h", Lost);
}

#[test]
fn a_changed_position_is_saved_and_read_back() {
    let play = played(&world("so~o.tah"), "rrr", 0);
    let saved = serde_json::to_string(play.position()).unwrap();
    assert!(!play.position().changes.is_empty());
    assert_eq!(&serde_json::from_str::<Position>(&saved).unwrap(), play.position());
}

#[test]
fn a_pebble_pushed_back_leaves_the_ground_as_it_was() {
    let board = world("so..h .....");
    assert_eq!(played(&board, "rdrruldllu", 0).position(), &Position::opening(&board));
}

proptest! {
    #![proptest_config(cases(300))]

    /// Undo and restart bring back the ground, the gates and the squares that a bird may land on.
    #[test]
    fn with_all_things_the_systems_play_as_the_account(board in any_world(ALL_THINGS, 6), moves in "[udlrz]{30}", seed: u64) {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        let mut past = vec![(Position::opening(&board), Dice::new(seed, 0))];
        for letter in moves.chars() {
            let (mut position, mut dice) = past.last().unwrap().clone();
            if letter == 'z' || position.fate != Fate::Flying {
                past.truncate(past.len() - usize::from(play.apply(Command::Undo).changed_the_game()));
            } else {
                let flight = position.flight(&board, way(letter));
                play.apply(Command::Act(way(letter)));
                account::roll(&board, &mut position, way(letter).into(), &mut dice);
                prop_assert_eq!(flight.to, position.fly);
                past.push((position, dice));
            }
            prop_assert_eq!(play.position(), &past.last().unwrap().0);
        }
    }

    #[test]
    fn the_happenings_tell_of_every_gate_that_moves(board in any_world("......aaffb__===oot>", 5), moves in "[udlr]{20}", seed: u64) {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        for letter in moves.chars() {
            let before = play.position().clone();
            let Outcome::Played(happenings) = play.apply(Command::Act(way(letter))) else { break };
            let (mut open, mut fly, mut predators) = (before.open_gates(&board), before.fly, before.predators);
            for happening in happenings {
                match happening {
                    Flew(_, to) | Blown(_, to) => fly = to,
                    Prowled(rank, to) => predators[rank].at = to,
                    Sprung(rank, ..) => _ = predators.remove(rank),
                    GatesOpened => open = board.find(Tile::Gate).collect(),
                    GatesShut => open.retain(|&gate| gate == fly || predators.iter().any(|predator| predator.at == gate)),
                    GateShut(gate) => open.retain(|&other| other != gate),
                    _ => {}
                }
            }
            prop_assert_eq!((open, &predators), (play.position().open_gates(&board), &play.position().predators));
        }
    }
}
