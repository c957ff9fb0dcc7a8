//! The first answer, and that every board has some answer.

use std::sync::atomic::AtomicBool;

use mosca::testing::*;

use crate::support::*;

/// The first answer, and the solution that follows it.
fn first_and_last(board: &Board) -> (FirstAnswer, Odds) {
    let go = AtomicBool::new(false);
    let mut solving = Solving::begin(board, &go);
    (solving.first_answer(&go).unwrap(), solving.finish(&go))
}

#[test]
fn survey_a_first_answer_agrees_with_the_solution_and_does_not_change_it() {
    let names = ["one-pebble-two-frogs", "two-pebbles-two-frogs", "one-frog-two-spiders", "two-frogs-one-spider"];
    for name in names.into_iter().take(sample(1, 4)) {
        let board = load::<Board>(format!("tests/cases/bench/{name}.txt"));
        let ((first, odds), opening) = (first_and_last(&board), Position::opening(&board));
        let chance = odds.chance(&board, &opening);
        assert!(first.chance <= chance && chance - first.chance < 3e-4, "{name}: {first:?} against {chance}");
        assert_eq!((first.best, first.par), (odds.hint(&board, &opening, 0), None));
        assert_eq!(chance, Odds::of(&board).chance(&board, &opening));
    }
}

#[test]
fn on_a_fair_board_the_first_answer_is_certain_and_has_the_par() {
    let board = world("s%%%%h %%%%%% ..f... ...... .f..f. ...... ......");
    let (first, odds) = first_and_last(&board);
    assert_eq!(first, FirstAnswer { chance: 1.0, par: Some(5), best: Some(Direction::Right) });
    assert_eq!(odds.solution().unwrap().par(), Some(5));
}

#[test]
fn survey_the_slowest_boards_have_a_chance() {
    for path in files("tests/cases/slowest", "").into_iter().take(sample(1, usize::MAX)) {
        assert_ne!(Odds::of(&load::<Board>(&path)).basis(), Basis::Risks, "{path:?}");
    }
}

/// `script` gives it a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_shows_progress_while_it_waits_and_a_pipe_does_not() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", load::<Board>("tests/cases/bench-large/sixteen-by-sixteen.txt").text());
    let shown = sandbox.shell("script -qec '$MOSCA solve w.txt' /dev/null").out;
    let (progress, answer) = shown.rsplit_once(" \r").unwrap();
    assert!(progress.starts_with("\rWorking it out. ") && answer.starts_with("This world is too large"), "{shown:?}");
    let piped = sandbox.run("solve w.txt", "");
    assert_eq!((piped.out.lines().next(), &piped.err[..]), (answer.lines().next(), ""));
}

#[test]
fn survey_the_thinking_bot_wins_as_often_by_tables_as_by_itself() {
    for name in ["two-pebbles-two-frogs", "one-pebble-two-frogs", "one-frog-two-spiders"].into_iter().take(sample(1, 3))
    {
        let board = load::<Board>(format!("tests/cases/bench/{name}.txt"));
        let solution = Solution::of(&board).unwrap();
        let by_itself = Bot::Thinking.win_rate(&board, solution.routes(), 2000);
        assert_eq!(Grade::new(&board, &solution).thinking_bot, Some(by_itself), "{name}");
    }
}
