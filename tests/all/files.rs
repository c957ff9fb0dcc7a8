//! No file is misread, and no typed word.

mod dead_ends;
mod messages;
mod systems;
mod typing;
mod worlds;

use mosca::testing::{cave::Cave, space::Ship, *};

use crate::support::*;

/// The text of one of `tests/cases/faults`.
fn case(name: &str) -> String {
    std::fs::read_to_string(project("tests/cases/faults").join(name)).unwrap()
}

/// What `text` holds, whatever its kind.
#[track_caller]
fn read(text: &str) -> AnyFile {
    AnyFile::from_text(text).unwrap_or_else(|problems| panic!("{text:?} was refused:\n{problems}"))
}

/// Fails unless `text` has just one problem, and that begins with `expected`.
#[track_caller]
fn refused_once(text: &str, expected: &str) {
    let Err(problems) = AnyFile::from_text(text) else { panic!("{text:?} was read as {:?}", read(text)) };
    let problems: Vec<_> = problems.shown().iter().map(ToString::to_string).collect();
    assert!(matches!(&problems[..], [only] if only.starts_with(expected)), "{text:?} gave {problems:#?}");
}

#[test]
fn a_ship_reads_alike_with_labels_units_or_a_heading() {
    for text in [
        "Comet\n1200\n3",
        "sep=;\nComet;;\n1200;;\n3;;",
        "Comet\n1 200\n3",
        "Comet\n1200 HP\n3 wins",
        "# My best ship\nComet\n1200 # after the refit\n3",
        "Comet\nHealth: 1200\nWins: 3",
        "Name: Comet\nHealth: 1200\nWins: 3",
        "Field,Value\nWins,3\nName,Comet\nHealth,1200",
        "Name,Health,Wins\nComet,1200,3",
        "Wins\tShip\tHealth\tNotes\n3\tComet\t1200\tfast",
    ] {
        let AnyFile::Ship(ship) = read(text) else { panic!("{text:?} is not a ship") };
        assert_eq!(*ship, Ship { name: "Comet".into(), health: 1200.0, wins: 3 }, "{text:?}");
    }
    assert_eq!(Ship::parse("# 1\n5\n0").unwrap().name, "# 1");
}

#[test]
fn a_broken_ship_is_told_what_a_ship_needs() {
    refused_once("Comet,500,0", "line 1, column 1: a ship is three lines");
    refused_once("Comet\n500\n0\nNova\n400\n1", "line 4, column 1: a ship is three lines");
    refused_once("Name,Health,Wins\nComet,500,0\nNova,400,1", "line 3, column 1: a file holds one ship");
    refused_once("Name,Health,Wins\nComet,1,200,0", "line 2, column 1: a file holds one ship");
    refused_once("Name: Comet\nHealth: lots\nWins: 0", "line 2, column 9: the health must be a number");
}

#[test]
fn a_cave_reads_alike_from_a_word_processor() {
    let clean = case("six-treasures.toml").replace("Big.", "A sign says “mind”, and it’s right.");
    let curl = |(index, part): (usize, &str)| if index % 2 == 0 { part.to_owned() } else { format!("“{part}”") };
    for text in [
        clean.split('"').enumerate().map(curl).collect(),
        clean.replace(" = ", "\u{a0}=\u{a0}"),
        clean.replace('\n', "\r"),
        clean.replace("\nname", "\nName").replace("\nweight", "\nWeight").replace("\nexits", "\nExits"),
    ] {
        assert_eq!(Cave::parse(&text), Ok(Cave::parse(&clean).unwrap()), "{text}");
    }
    refused_once(&format!("Name = 'Other'\n{clean}"), "line 2, column 1: \"name\" is here twice");
    let accents = clean.replacen("Porch", "Porche\u{301}", 1).replace("Porch\"", "Porché\"");
    assert_eq!(Cave::parse(&accents).unwrap().rooms[0].name, "Porché");
}

#[test]
fn a_cave_is_a_cave_whatever_notepad_calls_it() {
    let sandbox = Sandbox::new();
    sandbox.write("crypt.toml.txt", case("six-treasures.toml"));
    assert_eq!(sandbox.json("check crypt.toml.txt", "")[0]["kind"], "cave");
}

#[test]
fn what_is_no_game_file_is_told_so_once() {
    refused_once("hello", "line 1, column 1: this is not a world");
    refused_once("{\\rtf1\\ansi\n2 3\\\ns.h\\\n...}", "this is a word processor's rich text");
    refused_once(" \n", "the file is empty");
}
