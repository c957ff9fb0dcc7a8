//! What the adviser has said of the race being played. It works beside the game, which never waits for it.

use bevy::prelude::*;

use super::shown::Show;
use crate::{
    platform::{Job, Waker},
    race::{
        rules::{Action, Position, Race},
        solve::{
            Appraisal, Appraise,
            review::{Judged, Review},
        },
    },
    session::{Session, SessionStart},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Race), start.after(SessionStart))
        .add_systems(OnExit(Screen::Race), |mut commands: Commands| commands.remove_resource::<Analysis>())
        .add_systems(Update, (report_turns, hear_adviser).chain().in_set(Show::Choose));
}

/// Every position of the race so far, and what is known of them.
#[derive(Resource)]
pub(super) struct Analysis {
    job: Job<Appraise>,
    /// From the opening. Each has been sent to the adviser.
    positions: Vec<Position>,
    /// The action that followed each.
    actions: Vec<Action>,
    /// The answers so far.
    appraisals: Vec<Appraisal>,
    /// The turns that lie between two answers.
    review: Review,
}

impl Analysis {
    /// What is known of the position after this many turns, once the adviser has got that far.
    pub fn after(&self, turns: u32) -> Option<&Appraisal> {
        self.appraisals.get(turns as usize)
    }

    /// The review, once every turn has been judged.
    pub fn review(&self) -> Option<&Review> {
        (self.appraisals.len() == self.positions.len()).then_some(&self.review)
    }
}

fn start(mut commands: Commands, session: Res<Session<Race>>, waker: Res<Waker>) {
    let opening = Position::opening(session.setup());
    let job = Job::start(&waker, Appraise { course: session.setup().clone(), position: opening.clone() });
    let (actions, appraisals, review) = default();
    commands.insert_resource(Analysis { job, positions: vec![opening], actions, appraisals, review });
}

fn report_turns(session: Res<Session<Race>>, mut analysis: ResMut<Analysis>) {
    let (sent, mut turns) = (analysis.actions.len(), Vec::new());
    match (session.turn() as usize - sent, session.actions().next_back()) {
        (0, _) => {}
        (1, Some(&action)) => turns.push((action, session.position().clone())),
        _ => {
            session.retrace(|_, &action, after| turns.push((action, after.clone())));
            turns.drain(..sent);
        }
    }
    for (action, position) in turns {
        analysis.job.ask(Appraise { course: session.setup().clone(), position: position.clone() });
        analysis.actions.push(action);
        analysis.positions.push(position);
    }
}

fn hear_adviser(mut analysis: ResMut<Analysis>) {
    while let Some(appraisal) = analysis.job.take() {
        let Analysis { positions, actions, appraisals, review, .. } = &mut *analysis;
        if let Some(last) = appraisals.last() {
            let turn = appraisals.len() - 1;
            review.turns.push(Judged::new((&positions[turn], last), actions[turn], (&positions[turn + 1], &appraisal)));
        }
        appraisals.push(appraisal);
    }
}
