//! Worlds from word processors and spreadsheets, and more than one at a time.

use mosca::testing::*;

use super::{case, read, refused_once};

#[test]
fn two_boards_are_never_read_as_one() {
    let boards = |text: &str| if let AnyFile::Set(set) = read(text) { set.0.len() } else { 1 };
    assert_eq!([boards(&case("two-boards.txt")), boards("1 2\nsh\n1 3\ns.h\n1 2\nhs")], [2, 3]);
    refused_once("s.h\n...\n\n2 3\ns.f\n..h", "line 4, column 1: a second board");
    refused_once("2 3\ns.h\n...\n2 3\nsxh\n...", "line 5, column 2: unknown symbol 'x'");
    refused_once("2 3\ns.h\n...\nSecond\n...\n...", "line 1, column 1: the size line says 2 rows, but the grid has 4");
}

#[test]
fn an_empty_cell_is_named_and_never_closed_up() {
    refused_once(&case("empty-cell.txt"), "line 2, column 3: cell 2 of this row is empty");
    refused_once("1 3\ns;;h;.", "line 2, column 3: cell 2 of this row is empty");
    refused_once("2\t3\ns\t\th\n.\t.\t.", "line 2, column 3: cell 2 of this row is empty");
    refused_once("2,3,\ns,.,h\n,.,.", "line 3, column 1: cell 1 of this row is empty");
    refused_once("2,3,\ns,.,h\n.,.,\"\"", "line 3, column 5: cell 3 of this row is empty");
    refused_once("2,3,,\ns,.,h,\n,.,.,.", "line 3, column 1: cell 1 of this row is empty");
}

#[test]
fn a_world_reads_alike_however_it_was_typed() {
    for text in [
        &case("ellipsis.txt"),
        "2 4\nS..f\u{b}…h",
        "２ ４\nｓ．．ｆ\n．．．ｈ",
        "\u{200e}2 4\u{2028}s..f\u{200e}\u{2028}...h",
        "sep=,\n2,4,,\ns,.,.,f\n.,.,.,h",
        ",2,4,,\n,s,.,.,f\n,.,.,.,h",
        "2 4\ns\t\t.\t\t.\t\tf\n.\t\t.\t\t.\t\th",
        "2 4\n\ts\t.\t.\tf\n.\t.\t.\th",
        "2,4,,,\ns,.,.,f,Remarks\n.,.,.,h,checked",
        "2 4\ns..f // mind the frog\n...h",
        "2 4\ns..f\n...h\nlet me know how it goes\n:)",
    ] {
        let AnyFile::World(board) = read(text) else { panic!("{text:?} is not a world") };
        assert_eq!((board.grid().join(" "), &board.title), ("s..f ...h".to_owned(), &None), "{text:?}");
    }
}

#[test]
fn words_in_a_grid_are_one_problem_and_never_squares() {
    refused_once("2 4\n# Exported: 2018-07-07\ns..f\n...h", "line 2, column 1: this is not a row");
    refused_once("2 4\ns..f # start here\n...h", "line 2, column 6: there are words after this row's squares");
    refused_once("2 4\ns.f # start\n...h", "line 2, column 7: there are words after this row's squares");
}
