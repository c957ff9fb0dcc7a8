//! The hint that the player has asked for.

use bevy::prelude::*;

use super::solver::{Advised, Solver, hear_solver};
use crate::{
    meadow::{
        board::{Direction, Square},
        inquiry::{Hint, Topic},
        rules::Meadow,
        view::board::shown::Draw,
    },
    playthrough::{Playthrough, Status},
    session::{AskForHint, HintLadder, HintShown, HintStep, Session, moved},
    ui::{Announce, Screen, Sound},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_observer(ask_for_hint.run_if(in_state(Screen::Meadow)))
        .add_observer(hear_hint)
        .add_systems(Update, forget_hint.run_if(moved::<Meadow>).before(hear_solver).in_set(Draw::Compose));
}

/// What hints have given away about the present position.
#[derive(Resource, Default, PartialEq)]
pub struct Advice {
    /// Whether the solver is at work on one.
    pub is_awaited: bool,
    /// The last one in words, and its step unless it is that nothing helps.
    pub line: Option<(String, Option<HintStep>)>,
    /// The square that matters.
    pub place: Option<Square>,
    /// The best move.
    pub way: Option<Direction>,
}

fn ask_for_hint(
    _: On<AskForHint>,
    session: Res<Session<Meadow>>,
    mut solver: ResMut<Solver>,
    mut ladder: ResMut<HintLadder>,
    mut advice: ResMut<Advice>,
) {
    if session.status() != Status::Playing || advice.is_awaited {
        return;
    }
    let (position, turn) = (session.position().clone(), session.turn());
    let topic = match ladder.ask() {
        HintStep::Idea | HintStep::Place => Topic::Idea { position, turn },
        HintStep::Move => Topic::Hint { position, turn },
    };
    solver.ask_for_hint(&session, topic);
    advice.is_awaited = true;
}

fn hear_hint(
    advised: On<Advised>,
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    mut ladder: ResMut<HintLadder>,
    mut advice: ResMut<Advice>,
) {
    let Some(step) = ladder.wanted() else { return };
    advice.is_awaited = false;
    let line = Some(match &advised.0 {
        Some(Hint::Idea(idea)) => {
            advice.place = (step == HintStep::Place).then(|| idea.place.square());
            (ladder.tell(idea.clue("the ringed square")), Some(step))
        }
        &Some(Hint::Move(way)) => {
            ladder.give();
            advice.way = Some(way);
            (name_move(&session, way), Some(step))
        }
        None => {
            ladder.withdraw();
            ("No way home is in sight.".to_owned(), None)
        }
    });
    line.iter().for_each(|(words, _)| commands.trigger(Announce(words.clone())));
    if advice.line != line {
        advice.line = line;
        commands.trigger(HintShown);
    }
    commands.trigger(Sound("sound/hint"));
}

fn name_move(play: &Playthrough<Meadow>, way: Direction) -> String {
    match play.position().flight(play.setup(), way) {
        flight if flight.bumped => "Best to wait: bump the way that the arrow shows.".to_owned(),
        flight if flight.pushes(play.position().ground(play.setup())) => {
            format!("Best to push the pebble {}.", way.label())
        }
        _ => format!("Best to go {}.", way.label()),
    }
}

fn forget_hint(mut ladder: ResMut<HintLadder>, mut advice: ResMut<Advice>) {
    ladder.withdraw();
    advice.set_if_neq(Advice::default());
}
