//! What the solver says of a game of gRUe: hints, and dead ends.

use bevy::prelude::*;

use super::{
    guide::{Guide, ShowLine, hint_line, point_out, report},
    map::Ringed,
    shown::DrawCave,
    swap::Withdraw,
};
use crate::{
    cave::{
        rules::{Grue, Position},
        solve::{Idea, Solvability, SolveCave},
        text::{clue, dead_end_notice, hint_from},
    },
    platform::{Job, Waker},
    playthrough::Status,
    session::{AskForHint, HintLadder, HintShown, HintStep, Session},
    ui::{Announce, Screen, Sound, Tone},
};

pub(super) fn plugin(app: &mut App) {
    let consult = consult_solver.run_if(in_state(Screen::Cave)).after(report).before(ShowLine);
    app.init_resource::<Solver>()
        .add_observer(ask_for_hint.run_if(in_state(Screen::Cave)))
        .add_systems(OnExit(Screen::Cave), dismiss_solver)
        .add_systems(Update, consult.in_set(DrawCave));
}

/// The solver's latest work.
#[derive(Resource, Default)]
struct Solver {
    /// The search under way, and the position that it is from.
    searching: Option<(Position, Job<SolveCave>)>,
    known: Option<(Position, Solvability)>,
}

impl Solver {
    /// Takes the search's answer, and says whether there was one.
    fn hear(&mut self) -> bool {
        let Some(answer) = self.searching.as_ref().and_then(|(_, job)| job.take()) else { return false };
        self.known = self.searching.take().map(|(position, _)| (position, answer));
        true
    }
}

/// A hint that points at a pocket means a plain drop, so it ends any offer of a swap.
fn ask_for_hint(_: On<AskForHint>, mut commands: Commands, mut ladder: ResMut<HintLadder>) {
    ladder.ask();
    commands.trigger(Withdraw);
}

fn consult_solver(
    mut commands: Commands,
    session: Res<Session<Grue>>,
    waker: Res<Waker>,
    mut solver: ResMut<Solver>,
    mut guide: ResMut<Guide>,
    mut ladder: ResMut<HintLadder>,
    mut ringed: ResMut<Ringed>,
) {
    let is_news = solver.hear() || session.is_changed();
    let Solver { searching, known } = &mut *solver;
    if session.is_changed() {
        ladder.withdraw();
        ringed.set_if_neq(Ringed(None));
    }
    match known.as_ref().filter(|(position, _)| position == session.position()).map(|(_, answer)| answer) {
        _ if session.status() != Status::Playing => {}
        None if searching.as_ref().is_some_and(|(position, _)| position == session.position()) => {}
        // This cancels any search from a position that she has left.
        None => {
            let (cave, position) = (session.setup().clone(), session.position().clone());
            *searching = Some((position.clone(), Job::start(&waker, SolveCave { cave, position })));
        }
        Some(solvability) if let Some(step) = ladder.wanted() => {
            let (words, step) = match solvability {
                Solvability::Solved(actions) if step == HintStep::Move => {
                    ladder.give();
                    actions.iter().take(1).for_each(|&action| commands.run_system_cached_with(point_out, action));
                    (hint_from(&session, solvability).message, Some(step))
                }
                Solvability::Solved(actions) => {
                    let idea = Idea::of(session.setup(), session.position(), actions);
                    ringed.set_if_neq(Ringed((step == HintStep::Place).then_some(idea.room)));
                    (ladder.tell(clue(session.setup(), &idea)), Some(step))
                }
                Solvability::Impossible(_) | Solvability::Unknown => {
                    ladder.withdraw();
                    (hint_from(&session, solvability).message, None)
                }
            };
            commands.trigger(Sound("sound/hint"));
            commands.trigger(Announce(words.clone()));
            let news = Some(hint_line(words));
            if (&guide.news, guide.step) != (&news, step) {
                commands.trigger(HintShown);
            }
            *guide = Guide { news, step, pointed: None };
        }
        Some(&Solvability::Impossible(dead_end)) if is_news => {
            let notice = dead_end_notice(&session, dead_end);
            *guide = Guide { news: Some(("fx/alert".to_owned(), notice, Tone::Amber)), ..default() }
        }
        Some(_) => {}
    }
}

fn dismiss_solver(mut solver: ResMut<Solver>, mut ringed: ResMut<Ringed>) {
    (*solver, *ringed) = default();
}
