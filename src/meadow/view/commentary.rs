//! What is said of a board's replay, move by move.

use bevy::prelude::*;

use super::{analysis::Analysis, shown::Draw};
use crate::{
    meadow::{rules::Meadow, solve::Basis},
    playthrough::Status,
    prose,
    session::{Commentary, Past, Session, needs_commentary},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, comment.run_if(needs_commentary::<Meadow, Analysis>).in_set(Draw::Fill));
}

fn comment(mut commands: Commands, session: Res<Session<Meadow>>, past: Res<Past<Meadow>>, analysis: Res<Analysis>) {
    if !analysis.is_current() {
        return;
    }
    let (review, played) = (analysis.review(&session), past.turn() as usize);
    let last = played.checked_sub(1).and_then(|last| review.moves.get(last));
    let chance = review.basis.percent(last.map_or(review.opening, |judged| judged.after));
    let odds = match (past.status(), review.basis) {
        (Status::Won, _) => "Home".to_owned(),
        (Status::Lost, _) => "Eaten".to_owned(),
        (Status::Playing, Basis::Risks) => format!("Next turn: {chance} safe"),
        (Status::Playing, _) => format!("{chance} to get home"),
    };
    let verdict = last.map(|judged| prose::join(" ", [judged.sentence(played), judged.sequel()]));
    let summary = (past.status() != Status::Playing).then(|| review.summary(session.help()));
    let words = prose::join("\n\n", verdict.into_iter().chain(summary));
    let turns = review.moves.iter().map(|judged| (judged.after, judged.is_mistake())).collect();
    commands.insert_resource(Commentary { odds, opening: review.opening, turns, played, words });
}
