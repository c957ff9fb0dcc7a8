//! What the solver knows about the board being played. It works beside the game, which never waits for it.

use super::Draw;
use crate::{
    kit::prelude::*,
    meadow::{
        board::Direction,
        rules::{Meadow, Position},
        solve::{Solution, grade::target, review::Judged, search},
    },
    playthrough::{Playthrough, Status},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (hear_solver, follow_game, give_hint).chain();
    app.init_resource::<Oracle>()
        .init_resource::<Trail>()
        .init_resource::<Advice>()
        .add_systems(OnEnter(Screen::Meadow), consult_solver.after(take_seat::<Meadow>))
        .add_systems(OnExit(Screen::Meadow), dismiss_solver)
        .add_systems(Update, systems.run_if(in_state(Screen::Meadow)).in_set(Draw::Compose));
}

/// How far the solver has got with the board.
#[derive(Resource, Default)]
pub enum Oracle {
    /// It is at work.
    Working(Job<Option<(Solution, Option<u32>)>>),
    /// The board has too many positions.
    #[default]
    TooLarge,
    /// It is done. On a fair board there is a target for the third star.
    Solved(Box<Solution>, Option<u32>),
}

impl Oracle {
    /// The solution, once there is one.
    pub fn solution(&self) -> Option<&Solution> {
        if let Self::Solved(solution, _) = self { Some(solution) } else { None }
    }

    /// The turns allowed for the third star, on a board that has stars.
    pub fn target(&self) -> Option<u32> {
        if let Self::Solved(_, target) = self { *target } else { None }
    }
}

/// Each move of this attempt on a solved board, in brief.
#[derive(Resource, Default)]
pub(super) struct Trail {
    pub beats: Vec<Beat>,
    /// The position after the last of them.
    end: Option<Position>,
}

/// One move of a [`Trail`].
#[derive(Clone, Copy)]
pub(super) struct Beat {
    /// Of getting home, after the move and its rolls.
    pub chance: f32,
    pub is_mistake: bool,
    pub is_risky: bool,
}

impl From<&Judged> for Beat {
    fn from(judged: &Judged) -> Self {
        Self { chance: judged.after as f32, is_mistake: judged.is_mistake(), is_risky: judged.risk > 0.0 }
    }
}

impl Trail {
    /// Which stars are earned, or can still be, on a board with this target.
    pub fn stars(&self, play: &Playthrough<Meadow>, target: u32) -> [bool; 3] {
        let turns = play.turn() + u32::from(play.status() == Status::Playing);
        [play.status() != Status::Lost, self.beats.iter().all(|beat| !beat.is_risky), turns <= target]
    }
}

/// The hint for the present position.
#[derive(Resource, Default)]
pub(super) enum Advice {
    /// The player has not asked.
    #[default]
    Unasked,
    /// They have, and the solver is at work.
    Awaited,
    /// They have, and the board is too large to solve.
    Searching(Job<Option<Direction>>),
    /// The best move, if any helps.
    Given(Option<Direction>),
}

fn consult_solver(mut commands: Commands, session: Res<Session<Meadow>>, waker: Res<Waker>) {
    let board = session.setup().clone();
    commands.insert_resource(Oracle::Working(Job::start(&waker, move |cancel| {
        let solution = Solution::new(&board, cancel)?;
        let target = target(&board, &solution);
        Some((solution, target))
    })));
}

fn dismiss_solver(mut oracle: ResMut<Oracle>, mut trail: ResMut<Trail>, mut advice: ResMut<Advice>) {
    (*oracle, *trail, *advice) = default();
}

fn hear_solver(mut oracle: ResMut<Oracle>) {
    if let Oracle::Working(job) = &*oracle
        && let Some(answer) = job.take()
    {
        *oracle = answer.map_or(Oracle::TooLarge, |(solution, target)| Oracle::Solved(Box::new(solution), target));
    }
}

/// A move or an undo costs the same however long the game is. Anything else retraces it.
fn follow_game(session: Res<Session<Meadow>>, oracle: Res<Oracle>, mut trail: ResMut<Trail>) {
    let Some(solution) = oracle.solution().filter(|_| session.is_changed() || oracle.is_changed()) else { return };
    let (turn, Trail { beats, end }) = (session.turn() as usize, &mut *trail);
    let beat =
        |before: &_, &way: &_, after: &_| Beat::from(&Judged::new(session.setup(), Some(solution), before, way, after));
    match (&*end, session.actions().next_back()) {
        (Some(_), _) if turn <= beats.len() => beats.truncate(turn),
        (Some(before), Some(way)) if turn == beats.len() + 1 => beats.push(beat(before, way, session.position())),
        _ => {
            beats.clear();
            session.retrace(|before, way, after| beats.push(beat(before, way, after)));
        }
    }
    *end = Some(session.position().clone());
}

fn give_hint(
    mut commands: Commands,
    (session, oracle, waker): (Res<Session<Meadow>>, Res<Oracle>, Res<Waker>),
    (tap, menu): (Res<Tap>, Res<State<Menu>>),
    mut advice: ResMut<Advice>,
) {
    if session.is_changed() {
        *advice = Advice::Unasked;
    }
    if tap.fresh() == Some(Intent::Hint) && *menu == Menu::None && session.status() == Status::Playing {
        *advice = Advice::Awaited;
    }
    let answer = match (&*advice, &*oracle) {
        (Advice::Awaited, Oracle::Solved(solution, _)) => Some(solution.hint(session.position())),
        (Advice::Awaited, Oracle::TooLarge) => {
            let (board, position, turn) = (session.setup().clone(), session.position().clone(), session.turn());
            *advice = Advice::Searching(Job::start(&waker, move |_| search(&board, &position, turn)));
            None
        }
        (Advice::Searching(job), _) => job.take(),
        _ => None,
    };
    if let Some(best) = answer {
        *advice = Advice::Given(best);
        commands.trigger(Sound("sound/hint"));
    }
}
