//! Typed words: the one thing meant, or a suggestion.

use mosca::testing::{
    cave::{CaveFile, Grue},
    space::{Space, SpaceOptions, SystemFile},
    *,
};

use super::case;
use crate::support::*;

fn hall(text: &str) -> Playthrough<Grue> {
    let mut play = Playthrough::new(CaveFile::parse(text).unwrap(), 0);
    say(&mut play, "go north");
    play
}

/// Fails unless each line gets an answer with this ending, and is no turn.
#[track_caller]
fn answers<G: words::Narrated>(play: &mut Playthrough<G>, expected: &[(&str, &str)]) {
    for (line, ending) in expected {
        let (turn, told) = (play.turn(), say(play, line));
        assert!(told.ends_with(ending) && play.turn() == turn, "{line:?} gave {told:?}");
    }
}

/// Fails unless each line asks for just what the released command beside it does.
#[track_caller]
fn means<G: words::Narrated>(play: &Playthrough<G>, pairs: &[(&str, &str)]) {
    for (line, released) in pairs {
        let request = words::understand(play, line);
        assert_eq!(request, words::understand(play, released), "{line:?}");
        assert!(!format!("{request:?}").contains("not recognized"), "{line:?}");
    }
}

#[test]
fn a_cave_takes_the_words_of_other_text_adventures() {
    let mut play = hall(&case("six-treasures.toml"));
    let grabs = ["grab key", "take key", "GET the Rusty", "pick up key", "pick the key up"];
    means(&play, &grabs.map(|line| (line, "grab a rusty key")));
    means(&play, &[("s", "go south"), ("Up", "go up"), ("i", "inventory"), ("l", "look"), ("examine", "look")]);
    assert!(say(&mut play, "take key").ends_with("You pick up a rusty key."));
    means(&play, &[("drop key", "drop left"), ("put down key", "drop left"), ("drop left pocket", "drop left")]);
    answers(
        &mut play,
        &[
            ("examine key", "A rusty key (1 lb). Flaky."),
            ("look at torch", "A torch (1 lb, gives light)."),
            ("x south", "The way south leads to Porch."),
            ("grab key", "You have that already."),
            ("grab idol", "There is no idol here."),
        ],
    );
}

#[test]
fn a_slip_in_a_cave_gets_a_suggestion_and_costs_no_turn() {
    answers(
        &mut hall(&case("six-treasures.toml").replace("skull", "skeleton key")),
        &[
            ("grab key", "Did you mean the rusty key or the skeleton key?"),
            ("grab troch", "There is no troch here. Did you mean the torch?"),
            ("grba torch", "Command not recognized: grba torch\nDid you mean grab torch?"),
            ("go suoth", "Did you mean go south?"),
            ("gosouth", "Did you mean go south?"),
            ("inventry", "Did you mean inventory?"),
            ("drop lfet", "Did you mean drop left?"),
            ("xyzzy", "Command not recognized: xyzzy"),
        ],
    );
}

#[test]
fn an_undescribed_treasure_says_its_name_once() {
    let mut play = hall(&case("six-treasures.toml"));
    say(&mut play, "grab torch");
    assert!(say(&mut play, "inventory").contains("Left pocket: torch (1 lb).\n"));
}

#[test]
fn the_meadow_takes_short_words_and_suggests_for_slips() {
    let mut play = Playthrough::<Meadow>::new(world("s.h"), 0);
    means(&play, &[("n", "up"), ("d", "down"), ("West", "left"), ("go right", "right"), ("?", "help")]);
    let slips = [("rihgt", "Did you mean right?"), ("undo 2", "Did you mean undo?"), ("exit", "Did you mean quit?")];
    answers(&mut play, &slips);
}

#[test]
fn the_space_game_never_flies_on_a_guess() {
    let system = SystemFile::parse("Mercury 0.2 100\nNew Venus 0.6 200\nMars 0 0").unwrap();
    let options = SpaceOptions { expedition: false, ..Default::default() };
    let mut play = Playthrough::<Space>::new(options.mission(system, &Default::default()), 0);
    means(&play, &[("move out", "moveout"), ("Move To mars", "moveto Mars"), ("go new venus", "moveto New Venus")]);
    answers(
        &mut play,
        &[
            ("serach", "Did you mean search?"),
            ("moveto Mras", "isn't in this solar system!\nDid you mean moveto Mars?"),
            ("moveto venus", "Did you mean moveto New Venus?"),
            ("mars", "Did you mean moveto Mars?"),
            ("repiar", "Command not recognized: repiar"),
        ],
    );
}
