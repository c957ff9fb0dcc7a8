//! World files, as people really write them.

use mosca::testing::*;
use proptest::prelude::*;

use crate::{
    meadow::rules::{ALL_THINGS, EVERYTHING, any_world},
    support::*,
};

fn grid(path: &std::path::Path) -> Vec<String> {
    let Ok(AnyFile::World(world)) = AnyFile::read(path) else { panic!("{path:?} is not a good world") };
    world.grid()
}

#[test]
fn every_way_of_saving_a_world_reads_alike() {
    let clean = grid(&project("tests/cases/as-typed/world-clean.txt"));
    for path in files("tests/cases/as-typed", "world-") {
        assert_eq!(grid(&path), clean, "{path:?}");
    }
    for text in ["2x3\rs.f\r..h", "2\t3\r\nS\t.\tF\r\n.\t.\tH", "\"2\";\"3\";\n\"s\";\".\";\"f\"\n;;\n.;.;h\n"] {
        assert_eq!(Board::parse(text).unwrap().grid(), ["s.f", "..h"], "{text:?}");
    }
}

#[test]
fn worlds_of_every_shape_open_and_play() {
    for path in [files_under("tests/cases/worlds", ".txt"), files_under("assets/meadow", ".txt")].concat() {
        let Ok(AnyFile::World(world)) = AnyFile::read(&path) else { panic!("{path:?} is not a good world") };
        assert!(Playthrough::<Meadow>::new(world, 0).apply(Command::Act(Direction::Up)).changed_the_game());
    }
}

#[test]
fn lines_above_the_size_are_a_title_and_a_tip() {
    let heading = |text| Board::parse(text).map(|board| (board.title, board.tip)).unwrap();
    assert_eq!(heading("1 2\nsh"), (None, None));
    assert_eq!(heading("Hi,\nOne.\n\nTwo.\n1 2\nsh"), (Some("Hi,".into()), Some("One. Two.".into())));
    assert_eq!(heading("5 x 5\nwas\n1 2\nsh").0.unwrap(), "5 x 5");
    assert_eq!(heading("\"Up, up\",,\n1,3,\ns,.,h").0.unwrap(), "Up, up");
    assert_eq!(heading("\u{1b}[2JHi\n1 2\nsh").0.unwrap(), "\u{fffd}[2JHi");
}

#[test]
fn words_and_underlines_are_not_taken_for_flytraps_chameleons_pebbles_or_gates() {
    let read = |text| Board::parse(text).map(|board| (board.title.clone(), board.grid().join(" "))).unwrap();
    for (text, title) in [
        ("Otto\n====\n1 4\ns..h", "Otto"),
        ("Cat\n___\n1 4\ns..h\nto Otto\n=======", "Cat"),
        ("5 x 5\nOtto\n====\n1 4\ns..h\n______", "5 x 5"),
        ("sofa\noahv\n1 4\ns..h\ncoat too big", "sofa"),
        ("Too hot,,,,\n1,4,,,\ns,.,.,h,cat", "Too hot"),
    ] {
        assert_eq!(read(text), (Some(title.to_owned()), "s..h".to_owned()), "{text:?}");
    }
    assert_eq!(read("5 x 5\n3 4\nOTTO\n====\ns_ch // mind\nCat").1, "otto ==== s_ch");
    refused::<Board>("1 3\ns0h", &["line 2, column 2: unknown symbol '0'"]);
    refused::<Board>("Cat\n===\nso=\nt_h", &["line 3, column 1: the size line is missing: put \"2 3\""]);
    refused::<Board>("2 3\nsoo\ntth\n1 2\nsh", &["line 4, column 1: a second board"]);
}

#[test]
fn every_problem_is_named_at_once_with_its_place() {
    let expected = [
        "line 1, column 1: the size line says 4 rows, but the grid has 3",
        "line 2, column 1: the grid has no home",
        "line 2, column 3: unknown symbol 'x'",
        "line 3, column 3: this row has 2 squares, but the size line says 3",
        "line 4, column 2: more than one start 's': the first is on line 2",
    ];
    refused::<Board>("4 3\ns.x\n..\n.s.\n", &expected);
    refused::<Board>("3 2\ns..\n..h\n", &["line 1, column 1: rows and columns look swapped"]);
    refused::<Board>("s..\n..h\n", &["line 1, column 1: the size line is missing: put \"2 3\""]);
    refused::<Board>("", &["the file is empty"]);
}

#[test]
fn the_limits_are_exact() {
    let square = |side: usize, frogs: usize| {
        let cells: Vec<_> =
            ("sh".to_owned() + &"f".repeat(frogs) + &".".repeat(side * side - frogs - 2)).chars().collect();
        format!("{side} {side}\n{}", cells.chunks(side).map(|row| String::from_iter(row) + "\n").collect::<String>())
    };
    assert_eq!(Board::parse(&square(256, 4096)).unwrap().predators().len(), 4096);
    refused::<Board>(&square(256, 4097), &["line 18, column 3: too many predators"]);
    refused::<Board>(&square(257, 0), &["line 1, column 1: rows and columns must each be from 1 to the limit of 256"]);
    refused::<Board>("99999999999999999999999 2\nsh", &["line 1, column 1: rows and columns must each be"]);
    assert!(decode(&vec![b' '; 1 << 20]).is_ok());
    assert!(decode(&vec![b' '; (1 << 20) + 1]).unwrap_err().to_string().contains("1 MiB"));
}

#[test]
fn a_flood_of_problems_stays_short() {
    let report = Board::parse(&format!("1 2\nsh{}", "?".repeat(5000))).unwrap_err().report("big.txt");
    assert!(report.ends_with("big.txt: and 4981 more problems\n"), "{report}");
    assert!(report.lines().all(|line| line.chars().count() < 200));
}

#[test]
fn text_in_another_encoding_is_refused_with_its_place() {
    let problem = decode(b"Hello\nCaf\xe9\n1 2\nsh").unwrap_err().to_string();
    assert!(problem.contains("line 2, column 4: this is not UTF-8"), "{problem}");
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn no_bytes_make_a_parser_panic(
        noise in proptest::collection::vec(any::<u8>(), 0..60),
        nearly in "([0-9]{1,3}[ x,;][0-9.%-]{1,3}|[.shfabtco_=#~%w<>^v* é\",;\t\r]{0,6}|\n){0,14}",
    ) {
        for text in [decode(&noise).unwrap_or_default(), nearly] {
            for name in ["a.txt", "a.toml"] {
                if let Err(problems) = AnyFile::parse(name.as_ref(), &text) {
                    prop_assert!(!problems.shown().is_empty());
                    prop_assert!(!problems.report(name).chars().any(|c| c.is_control() && c != '\n'));
                }
            }
        }
    }

    #[test]
    fn writing_and_reading_a_board_changes_nothing(
        world in prop_oneof![any_world(EVERYTHING, 8), any_world(ALL_THINGS, 8), any_world("tco_=", 3)],
        title in proptest::option::of("[a-z0-9é.]([ -~]{0,12}[a-z0-9.,\"])?"),
        tip in proptest::option::of("[a-z0-9é.]([ -~]{0,12}[a-z0-9.,\"])?"),
    ) {
        let mut board = (*world).clone();
        board.tip = title.as_ref().and(tip);
        board.title = title;
        prop_assert_eq!(Board::parse(&board.to_string()).unwrap(), board);
    }
}
