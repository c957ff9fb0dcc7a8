//! What is said of a cave's replay, turn by turn.

use bevy::prelude::*;

use crate::{
    cave::{
        rules::Grue,
        solve::review::{Remaining, Review, ReviewCave},
        text::review::{summary, verdict_on},
    },
    frame::Frame,
    platform::{Job, Waker},
    playthrough::Status,
    prose::{self, count},
    session::{Commentary, Past, Session, needs_commentary},
    ui::{Menu, Screen},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (hear_review, comment.run_if(needs_commentary::<Grue, Reviewer>)).chain();
    app.add_systems(OnEnter(Menu::Watch), start_review.run_if(in_state(Screen::Cave)))
        .add_systems(OnExit(Menu::Watch), |mut commands: Commands| commands.remove_resource::<Reviewer>())
        .add_systems(Update, systems.in_set(Frame::React));
}

#[derive(Resource)]
struct Reviewer {
    job: Job<ReviewCave>,
    review: Option<Review>,
}

fn start_review(mut commands: Commands, session: Res<Session<Grue>>, waker: Res<Waker>) {
    commands.insert_resource(Reviewer { job: Job::start(&waker, ReviewCave::of(&session)), review: None });
}

fn hear_review(If(mut reviewer): If<ResMut<Reviewer>>) {
    if let Some(review) = reviewer.job.take() {
        reviewer.review = Some(review);
    }
}

fn comment(mut commands: Commands, past: Res<Past<Grue>>, reviewer: Res<Reviewer>) {
    let Some(review) = &reviewer.review else { return };
    let played = past.turn() as usize;
    let last = played.checked_sub(1).and_then(|last| review.turns.get(last));
    let odds = match last.map_or(review.opening, |judged| judged.after) {
        Remaining::Turns(0) => "All back".to_owned(),
        Remaining::Turns(turns) => format!("{} to go, at best", count(turns, "turn")),
        Remaining::Hopeless => "It cannot be won".to_owned(),
        Remaining::Unknown => "Too large to solve".to_owned(),
    };
    let verdict = last.map(|judged| verdict_on(past.setup(), played, judged));
    let words =
        prose::join("\n\n", verdict.into_iter().chain((past.status() != Status::Playing).then(|| summary(review))));
    // A cave has no chances, so its graph shows how much of the way is behind her.
    let par = f64::from(review.opening.turns().unwrap_or(0).max(1));
    let progress = |remaining: Remaining| remaining.turns().map_or(0.0, |left| (1.0 - f64::from(left) / par).max(0.0));
    let turns = review.turns.iter().map(|judged| (progress(judged.after), judged.is_mistake())).collect();
    commands.insert_resource(Commentary { odds, opening: 0.0, turns, played, words });
}
