//! What the adviser has said about the game being played. It works beside the game, which never waits for it.

use bevy::prelude::*;

use crate::{
    frame::Frame,
    platform::{Job, Waker},
    session::{Session, SessionStart, moved},
    space::{
        inquiry::Inquiry,
        rules::Space,
        solve::{Moment, study::Study},
    },
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_game.run_if(moved::<Space>), consult).chain().run_if(resource_exists::<Analysis>);
    app.add_systems(OnEnter(Screen::Space), start_analysis.after(SessionStart))
        .add_systems(OnExit(Screen::Space), stop_analysis)
        .add_systems(Update, systems.in_set(Analyse).in_set(Frame::React));
}

/// Brings the [`Analysis`] up to date. Whatever shows it comes after.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Analyse;

/// The odds through this attempt, as far as they are known.
#[derive(Resource, Deref)]
pub(super) struct Analysis(Study);

/// It has one question at a time, so the present position never waits behind a long game's review.
#[derive(Resource)]
struct Worker {
    opening: Moment,
    job: Option<Job<Inquiry>>,
    is_busy: bool,
}

fn start_analysis(mut commands: Commands, session: Res<Session<Space>>) {
    commands.insert_resource(Analysis(Study::of(&session)));
    commands.insert_resource(Worker { opening: Moment::opening(&session), job: None, is_busy: false });
}

fn stop_analysis(mut commands: Commands) {
    commands.remove_resource::<Analysis>();
    commands.remove_resource::<Worker>();
}

fn follow_game(session: Res<Session<Space>>, mut analysis: ResMut<Analysis>, mut worker: ResMut<Worker>) {
    match session.actions().next_back() {
        _ if session.is_added() => {}
        Some(&action) if session.turn() == analysis.turn() + 1 => analysis.0.add(action, session.position().clone()),
        _ => {
            // Whatever is being worked out is about another attempt.
            (worker.job, worker.is_busy) = (None, false);
            analysis.0 = Study::of(&session);
        }
    }
}

fn consult(mut analysis: ResMut<Analysis>, mut worker: ResMut<Worker>, waker: Res<Waker>) {
    if let Some(answer) = worker.job.as_ref().and_then(Job::take) {
        analysis.0.learn(answer);
        worker.is_busy = false;
    }
    if !worker.is_busy
        && let Some(question) = analysis.question()
    {
        let inquiry = Inquiry { opening: worker.opening.clone(), question };
        match &worker.job {
            Some(job) => job.ask(inquiry),
            None => worker.job = Some(Job::start(&waker, inquiry)),
        }
        worker.is_busy = true;
    }
}
