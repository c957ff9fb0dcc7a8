//! The hint that the player has asked for.

use bevy::prelude::*;

use super::{
    analysis::{Advised, Solver},
    shown::Draw,
};
use crate::{
    meadow::{board::Direction, inquiry::Topic, rules::Meadow},
    playthrough::Status,
    session::{Session, moved},
    ui::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_observer(ask_for_hint)
        .add_observer(hear_hint)
        .add_systems(Update, forget_hint.run_if(moved::<Meadow>).in_set(Draw::Compose));
}

/// The hint for the present position.
#[derive(Resource, Default, PartialEq)]
pub(super) enum Advice {
    /// The player has not asked.
    #[default]
    Unasked,
    /// They have, and the solver is at work.
    Awaited,
    /// The best move, if any helps.
    Given(Option<Direction>),
}

/// The player wants a hint.
#[derive(Event, Clone)]
pub(super) struct AskForHint;

fn ask_for_hint(
    _: On<AskForHint>,
    session: Res<Session<Meadow>>,
    mut solver: ResMut<Solver>,
    mut advice: ResMut<Advice>,
) {
    if session.status() == Status::Playing {
        solver.ask_for_hint(&session, Topic::Hint { position: session.position().clone(), turn: session.turn() });
        *advice = Advice::Awaited;
    }
}

fn hear_hint(advised: On<Advised>, mut commands: Commands, mut advice: ResMut<Advice>) {
    if *advice == Advice::Awaited {
        *advice = Advice::Given(advised.0);
        commands.trigger(Sound("sound/hint"));
    }
}

fn forget_hint(mut advice: ResMut<Advice>) {
    advice.set_if_neq(Advice::Unasked);
}
