//! What is said of a space game's replay, turn by turn.

use bevy::prelude::*;

use super::analysis::{Analyse, Analysis};
use crate::{
    frame::Frame,
    playthrough::Status,
    prose::{self, rough_percent},
    session::{Commentary, Past, Session, needs_commentary},
    space::{
        rules::Space,
        text::verdict::{choice, how_it_ended, luck},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, comment.run_if(needs_commentary::<Space, Analysis>).after(Analyse).in_set(Frame::React));
}

fn comment(mut commands: Commands, session: Res<Session<Space>>, past: Res<Past<Space>>, analysis: Res<Analysis>) {
    let Some(review) = analysis.review() else { return };
    // Of a very long game, only the last turns are judged.
    let played = review.turns.iter().take_while(|judged| judged.number <= past.turn()).count();
    let last = played.checked_sub(1).map(|last| &review.turns[last]);
    let odds = match past.status() {
        Status::Playing => format!("{} to win", rough_percent(last.map_or(review.opening, |judged| judged.after))),
        Status::Won => "Won".to_owned(),
        Status::Lost => "Lost".to_owned(),
    };
    let verdict = last.map(|judged| prose::join(" ", [choice(session.setup(), judged), luck(&session, judged)]));
    let words = prose::join("\n", verdict.into_iter().chain(how_it_ended(&past)));
    let turns = review.turns.iter().map(|judged| (judged.after, judged.is_mistake())).collect();
    commands.insert_resource(Commentary { odds, opening: review.opening, turns, played, words });
}
