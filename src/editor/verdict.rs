//! The live verdict on the draft, and the proposal that makes it harder.

use super::{
    canvas::Cursor,
    draft::{Desk, Draft},
};
use crate::{
    kit::prelude::*,
    meadow::{
        board::Board,
        file::WorldFile,
        solve::{Solution, generate::harden, grade::Grade},
    },
    playthrough::{Difficulty, fresh_seed},
    prose::{count, percent},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bench>()
        .add_systems(OnExit(Screen::Editor), |mut bench: ResMut<Bench>| *bench = Bench::default())
        .add_systems(Update, (take_proposal, judge).chain().run_if(in_state(Screen::Editor)).in_set(Frame::React));
}

/// The solver's work on one board.
#[derive(Resource, Default)]
pub(super) struct Bench {
    board: Option<WorldFile>,
    judging: Option<Job<Verdict>>,
    is_fair: bool,
    hardening: Option<Job<Option<Board>>>,
}

/// What the panel says.
struct Verdict {
    art: &'static str,
    headline: &'static str,
    lines: Vec<String>,
    is_fair: bool,
}

impl Verdict {
    fn plain(art: &'static str, headline: &'static str, line: &str) -> Self {
        Self { art, headline, lines: vec![line.to_owned()], is_fair: false }
    }

    fn of(board: &Board, solution: Option<Solution>) -> Self {
        let Some(solution) = solution else {
            return Self::plain(
                "fx/alert",
                "Too large to solve",
                "It can still be played. Fewer squares, predators or crumbs would get a verdict.",
            );
        };
        let (grade, chance) = (Grade::new(board, &solution), solution.opening_chance());
        let turns = |turns: Option<u32>| turns.map_or("none".to_owned(), |turns| count(turns, "turn"));
        let lines = vec![
            format!("Chance with best play: {}", percent(chance)),
            format!("Par: {}", turns(solution.par())),
            format!("Shortest route: {}", turns(grade.shortest)),
            format!("A careful bot wins {:.0}%", grade.careful_bot * 100.0),
        ];
        let (art, headline) = match grade.difficulty {
            Some(Difficulty::Hard) => ("icon/star", "Fair, and a puzzle!"),
            Some(Difficulty::Medium) => ("fx/safe", "Fair, but no puzzle"),
            Some(Difficulty::Easy) => ("fx/safe", "Fair, and easy"),
            None if chance > 0.0 => ("fx/risk", "Not fair"),
            None => ("fx/doom", "No way home"),
        };
        Self { art, headline, lines, is_fair: solution.is_fair() }
    }
}

#[derive(Component)]
struct Slot;

pub(super) fn slot() -> impl Bundle {
    (Slot, panel(Node { min_height: px(176), flex_shrink: 0.0, ..column(3.0) }, Tone::Cream))
}

fn judge(
    mut commands: Commands,
    (draft, waker): (Res<Draft>, Res<Waker>),
    mut bench: ResMut<Bench>,
    slot: Single<Entity, With<Slot>>,
) {
    let is_same = |board: &WorldFile| {
        *board == draft.board || board.cols() == draft.board.cols() && board.tiles() == draft.board.tiles()
    };
    let verdict = if bench.board.as_ref().is_some_and(is_same) {
        let Some(verdict) = bench.judging.as_ref().and_then(Job::take) else { return };
        verdict
    } else {
        let board = draft.board.clone();
        let judging = Job::start(&waker, move |cancel| Verdict::of(&board, Solution::new(&board, cancel)));
        *bench = Bench { board: Some(draft.board.clone()), judging: Some(judging), ..default() };
        Verdict::plain("fx/wait", "Working it out…", "")
    };
    bench.is_fair = verdict.is_fair;
    refill(&mut commands, *slot, |slot| {
        slot.spawn((
            row(10.0),
            children![picture(verdict.art, 40.0), label(verdict.headline, Type::Heading, Tone::Plum)],
        ));
        verdict.lines.into_iter().for_each(|line| _ = slot.spawn(text(line, Type::Body, Tone::Plum)));
    });
}

pub(super) fn make_it_harder(
    _: On<Activate>,
    mut commands: Commands,
    (draft, waker): (Res<Draft>, Res<Waker>),
    mut bench: ResMut<Bench>,
) {
    if !bench.is_fair {
        return commands.trigger(Toast("Only a board that is proved fair can be made harder.".to_owned()));
    }
    let board = draft.board.clone();
    bench.hardening = Some(Job::start(&waker, move |cancel| harden(&board, fresh_seed(), cancel)));
    commands.trigger(Toast("Looking for one small change…".to_owned()));
}

fn take_proposal(mut commands: Commands, bench: Res<Bench>, mut desk: Desk, mut cursor: ResMut<Cursor>) {
    let now = desk.draft.board.clone();
    let Some(proposal) = bench
        .hardening
        .as_ref()
        .filter(|_| bench.board.as_ref().is_some_and(|board| board.tiles() == now.tiles()))
        .and_then(Job::take)
    else {
        return;
    };
    let change = proposal.and_then(|harder| {
        now.squares().map(|square| (square, harder.tile(square))).find(|&(square, tile)| now.tile(square) != tile)
    });
    let Some((square, tile)) = change else {
        return commands.trigger(Toast("No one change makes this board harder and keeps it fair.".to_owned()));
    };
    now.with(|tiles| tiles[now.index(square)] = tile).iter().for_each(|harder| _ = desk.change(harder, false));
    cursor.square = square;
    commands.trigger(Sound("sound/hint"));
    commands.trigger(Toast(format!(
        "The marked square is now {}: harder, and still fair. Undo takes it back.",
        tile.name()
    )));
}
