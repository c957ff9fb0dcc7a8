//! Files that arrive inside a chat message or an e-mail.

use mosca::testing::{
    cave::Grue,
    space::{Space, SpaceOptions},
    *,
};

use super::{case, read, refused_once};
use crate::support::{headless::Player, *};

fn meaning(text: &str) -> String {
    match read(text) {
        AnyFile::World(world) => format!("{:?}", *world),
        AnyFile::System(system) => format!("{:?}", *system),
        AnyFile::Ship(ship) => format!("{:?}", *ship),
        AnyFile::Cave(cave) => format!("{:?}", *cave),
        AnyFile::Set(set) => format!("{:?}", *set),
        AnyFile::Replay(replay) => replay.line,
    }
}

#[test]
fn every_kind_of_file_reads_alike_fenced_or_quoted() {
    let cave = case("six-treasures.toml");
    for file in [
        "Windy\n2 3\n>s.\n>.h",
        "Mercury 0.2 100\nVenus 0.6 200",
        "Comet\n500\n0",
        cave.trim(),
        "A\n1 2\nsh\nB\n1 3\ns.h",
    ] {
        let quote = |marks: &str, text: &str| text.lines().map(|line| format!("{marks}{line}\n")).collect::<String>();
        for message in [
            format!("Try this one!\n```txt\n{file}\n```\nlet me know"),
            format!("```toml\r\n{file}\r\n```"),
            format!("Here: ```{file}```"),
            format!("```\n{file}"),
            format!("`{file}`"),
            format!("> can you send it?\n```\n{file}\n```"),
            format!("On Monday at 10:41\n{}Thanks!", quote("> ", file)),
            quote(">> ", file),
            quote("> ", &format!("Look:\n```\n{file}\n```")),
        ] {
            assert_eq!(meaning(&message), meaning(file), "{message}");
        }
    }
}

#[test]
fn marks_that_belong_to_a_file_stay_in_it() {
    let AnyFile::World(windy) = read("> Go\n2 3\n> s h\n> . .") else { panic!("it is a world") };
    assert_eq!((windy.title.as_deref(), windy.grid().join(" ")), (Some("> Go"), ">sh >..".to_owned()));
    let AnyFile::Cave(cave) = read(&case("six-treasures.toml").replace("\"Big.\"", "'''\n```\nBig.\n```\n'''")) else {
        panic!("it is a cave")
    };
    assert_eq!(cave.rooms[1].description, "``` Big. ```");
}

#[test]
fn a_problem_keeps_its_place_in_the_message() {
    refused_once("Try it\n```\n1 3\nsqh\n```", "line 4, column 2: unknown symbol 'q'");
    refused_once("> 1 3\n> sqh", "line 2, column 4: unknown symbol 'q'");
    refused_once("```\n1 2\nsh\n```\nor\n```\n1 2\nhs\n```", "line 6, column 1: a second code block");
}

#[test]
fn any_kind_of_file_can_be_pasted() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.paste(&case("chat.txt"));
    let board = player.game::<Meadow>().setup();
    assert_eq!((board.grid().join(" "), &board.title), ("s..f ...h".to_owned(), &None));
    player.paste(&case("six-treasures.toml"));
    assert_eq!((player.screen(), &player.game::<Grue>().setup().name[..]), (Screen::Cave, "The crypt"));
    player.paste("> Io 0.2 100\n> Europa 0.6 200");
    assert_eq!(player.game::<Space>().setup().system.planets[1].name, "Europa");
    player.paste("Comet\n500\n0");
    assert_eq!(player.app.world().resource::<SpaceOptions>().player.name, "Comet");
    player.until_shown("From the clipboard");
}
