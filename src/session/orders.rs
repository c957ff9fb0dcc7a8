//! The one way to change the game being played, and the controls that every game has.

use std::{marker::PhantomData, sync::Arc};

use bevy::{a11y::AccessibilityRequested, prelude::*};

use super::{
    game::{Log, ScreenGame, Session},
    hints::AskForHint,
};
use crate::{
    input::Intent,
    playthrough::{Command, Declined, Outcome, Source, words},
    ui::{Announce, Controls, Menu, Question, Sound, refuse},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pause);
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_message::<Played<G>>()
        .add_observer(carry_out::<G>)
        .add_observer(carry_out_both::<G>)
        .add_observer(ask_to_restart::<G>)
        .add_observer(stay_within_attempt::<G>);
}

/// Asks the session to carry out a command.
#[derive(Event, Clone)]
pub struct Order<G: ScreenGame>(pub Command<G::Action>);

impl<G: ScreenGame> Order<G> {
    /// The order to take a turn.
    pub fn act(action: G::Action) -> Self {
        Self(Command::Act(action))
    }
}

/// Asks for two turns, which undo and redo then take as one.
#[derive(Event, Clone)]
pub struct DoubleOrder<G: ScreenGame>(pub [G::Action; 2]);

/// In Practice, the turn that an [`Order`] asked for. It is not taken.
#[derive(Event)]
pub struct Answered<G: ScreenGame>(pub G::Action);

/// What came of an [`Order`]. Only the session can write one.
#[derive(Message, Deref)]
pub struct Played<G: ScreenGame>(Outcome<G>);

/// The player wants to start over. A game with no undo asks them first.
#[derive(Event, Clone)]
pub struct AskToRestart<G: ScreenGame>(PhantomData<G>);

#[derive(Event, Clone)]
struct Pause;

/// An undo or a redo from a held key, which must not run on through a restart.
#[derive(Event, Clone)]
struct WithinAttempt<G: ScreenGame>(Command<G::Action>);

/// Undo, redo, restart, hint and pause. A game's screen adds its own controls to these.
pub fn game_controls<G: ScreenGame>() -> Controls {
    Controls::default()
        .on(Intent::Undo, Order::<G>(Command::Undo))
        .on_repeat(Intent::Undo, WithinAttempt::<G>(Command::Undo))
        .on(Intent::Redo, Order::<G>(Command::Redo))
        .on_repeat(Intent::Redo, WithinAttempt::<G>(Command::Redo))
        .on(Intent::Restart, AskToRestart::<G>(PhantomData))
        .on(Intent::Hint, AskForHint)
        .on(Intent::Back, Pause)
}

fn stay_within_attempt<G: ScreenGame>(held: On<WithinAttempt<G>>, mut commands: Commands, session: Res<Session<G>>) {
    let has_a_turn = if held.0 == Command::Undo { session.turn() > 0 } else { session.action_to_redo().is_some() };
    if G::UNDOABLE && has_a_turn {
        commands.trigger(Order::<G>(held.0.clone()));
    }
}

fn pause(_: On<Pause>, mut commands: Commands) {
    commands.trigger(Sound("sound/back"));
    commands.set_state(Menu::Pause);
}

fn ask_to_restart<G: ScreenGame>(_: On<AskToRestart<G>>, mut commands: Commands, session: Res<Session<G>>) {
    let restart = |commands: &mut Commands| commands.trigger(Order::<G>(Command::Restart));
    if G::UNDOABLE || !G::RESTARTABLE || !session.is_under_way() {
        return restart(&mut commands);
    }
    commands.trigger(Question {
        title: say!(session_restart_question),
        detail: say!(session_restart_warning),
        yes: say!(button_restart),
        action: Arc::new(restart),
    });
}

fn carry_out_both<G: ScreenGame>(order: On<DoubleOrder<G>>, mut commands: Commands, session: If<Res<Session<G>>>) {
    let before = session.steps_taken();
    for action in order.0.clone() {
        commands.trigger(Order::<G>::act(action));
    }
    commands.queue(move |world: &mut World| world.resource_mut::<Session<G>>().join_steps_since(before));
}

fn carry_out<G: ScreenGame>(
    order: On<Order<G>>,
    mut commands: Commands,
    If(mut session): If<ResMut<Session<G>>>,
    mut played: MessageWriter<Played<G>>,
    log: Option<ResMut<Log>>,
    source: If<Res<Source>>,
    reader: Res<AccessibilityRequested>,
) {
    match (&**source, &order.0) {
        (Source::Watched, _) => return,
        (Source::Practice, Command::Act(action)) => return commands.trigger(Answered::<G>(action.clone())),
        (Source::Practice, _) => return refuse(&mut commands, say!(session_practice_one_move)),
        _ => {}
    }
    let outcome = session.bypass_change_detection().apply(order.0.clone());
    if outcome.changed_the_game() {
        session.set_changed();
    }
    if let Some(mut log) = log {
        log.write(&session, &words::message(&session, &outcome));
    }
    if reader.get() {
        commands.trigger(Announce(words::message(&session, &outcome)));
    }
    match outcome {
        Outcome::Undone => commands.trigger(Sound("sound/undo")),
        Outcome::Restarted => commands.trigger(Sound("sound/restart")),
        Outcome::Played(_) | Outcome::Refused(_) | Outcome::Declined(Declined::Over) => {}
        Outcome::Declined(declined) => refuse(&mut commands, declined.to_string()),
    }
    played.write(Played(outcome));
}
