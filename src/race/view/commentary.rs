//! What is said of a race's replay, turn by turn.

use bevy::prelude::*;

use super::{analysis::Analysis, review::plot, shown::Show};
use crate::{
    playthrough::Status,
    prose::{self, rough_percent},
    race::{
        rules::Race,
        text::advice::{summary, verdict_on, when},
    },
    session::{Commentary, Past, needs_commentary},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, comment.run_if(needs_commentary::<Race, Analysis>).in_set(Show::Fill));
}

fn comment(mut commands: Commands, past: Res<Past<Race>>, analysis: Res<Analysis>) {
    let Some(review) = analysis.review() else { return };
    let (course, played) = (past.setup(), past.turn() as usize);
    let last = played.checked_sub(1).and_then(|last| review.turns.get(last));
    let chance = rough_percent(last.map_or(review.opening(), |judged| judged.outcome));
    let verdict = last.map(|judged| prose::join(": ", [when(course, judged), verdict_on(course, judged)]));
    let (odds, words) = match past.status() {
        Status::Playing => (format!("{chance} to win the race"), verdict.unwrap_or_default()),
        Status::Won => ("Won".to_owned(), summary(review)),
        Status::Lost => ("Lost".to_owned(), summary(review)),
    };
    commands.insert_resource(Commentary { odds, opening: review.opening(), turns: plot(review), played, words });
}
