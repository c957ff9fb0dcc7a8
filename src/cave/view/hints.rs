//! What the solver says of a game of gRUe: hints, and dead ends.

use bevy::prelude::*;

use super::{
    guide::{Guide, ShowLine, hint_line, point_out, report},
    map::Ringed,
    shown::DrawCave,
    swap::Withdraw,
};
use crate::{
    cave::{rules::Grue, solve::Solvability, text::dead_end_notice},
    playthrough::Status,
    session::{Analysis, AskForHint, Hints, Session},
    ui::{Screen, StateScoped, Tone},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (warn_of_dead_end, show_hint.run_if(resource_changed::<Hints<Grue>>)).chain();
    app.add_observer(withdraw_offer.run_if(in_state(Screen::Cave)))
        .reset_on_exit::<Ringed>(Screen::Cave)
        .add_systems(Update, systems.run_if(in_state(Screen::Cave)).after(report).before(ShowLine).in_set(DrawCave));
}

/// A hint that points at a pocket means a plain drop, so it ends any offer of a swap.
fn withdraw_offer(_: On<AskForHint>, mut commands: Commands) {
    commands.trigger(Withdraw);
}

fn warn_of_dead_end(
    session: Res<Session<Grue>>,
    analysis: Res<Analysis<Grue>>,
    mut guide: ResMut<Guide>,
    mut has_warned: Local<bool>,
) {
    *has_warned &= !session.is_changed();
    if let Some(&Solvability::Impossible(dead_end)) = analysis.after(session.turn())
        && session.status() == Status::Playing
        && !std::mem::replace(&mut *has_warned, true)
    {
        let notice = dead_end_notice(&session, dead_end);
        *guide = Guide { news: Some(("fx/alert".to_owned(), notice, Tone::Amber)), ..default() }
    }
}

fn show_hint(mut commands: Commands, hints: Res<Hints<Grue>>, mut guide: ResMut<Guide>, mut ringed: ResMut<Ringed>) {
    // A room stays ringed beside the step that leads to it.
    let room = hints.shown.as_ref().and_then(|hint| hint.place.as_ref().map(|idea| idea.room).or(ringed.0));
    ringed.set_if_neq(Ringed(room));
    let Some(hint) = &hints.shown else { return };
    hint.action.iter().for_each(|&action| commands.run_system_cached_with(point_out, action));
    *guide = Guide { news: Some(hint_line(hint.words.clone())), step: hint.step, pointed: None };
}
