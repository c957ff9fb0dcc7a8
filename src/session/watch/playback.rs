//! Moves through a replay: by itself, a step at a time, or to any turn.

use bevy::prelude::*;

use crate::{
    frame::Frame,
    playthrough::{Outcome, words},
    session::{
        game::{ScreenGame, Session},
        past::Past,
    },
    ui::{Animation, Announce, Menu},
};

pub(super) fn plugin(app: &mut App) {
    let start = |mut commands: Commands| commands.insert_resource(Playback { wait: Some(2.0 * PACE) });
    app.init_resource::<Playback>().add_systems(OnEnter(Menu::Watch), start);
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_observer(seek::<G>)
        .add_observer(toggle::<G>)
        .add_systems(Update, run::<G>.run_if(in_state(Menu::Watch)).in_set(Frame::Receive));
}

/// The seconds between turns.
const PACE: f32 = 0.75;

/// Whether the replay is running.
#[derive(Resource, Default)]
pub(super) struct Playback {
    /// The seconds until its next turn, unless it is paused.
    wait: Option<f32>,
}

impl Playback {
    pub fn is_running(&self) -> bool {
        self.wait.is_some()
    }
}

/// Pauses the replay, and shows another turn.
#[derive(Event, Clone, Copy)]
pub(super) enum Seek {
    /// This many turns on.
    By(i32),
    /// This share of the way from the start to the end.
    To(f32),
}

/// Pauses the replay, or runs it. From its end, it runs again.
#[derive(Event, Clone)]
pub(super) struct Toggle;

fn seek<G: ScreenGame>(
    wish: On<Seek>,
    mut commands: Commands,
    If(session): If<Res<Session<G>>>,
    If(mut past): If<ResMut<Past<G>>>,
    mut playback: ResMut<Playback>,
) {
    playback.wait = None;
    let turn = match *wish {
        Seek::By(turns) => past.turn().saturating_add_signed(turns),
        Seek::To(share) => (share * session.turn() as f32).round() as u32,
    };
    match turn.min(session.turn()) {
        same if same == past.turn() => {}
        next if next == past.turn() + 1 => play_on(&mut commands, &mut past),
        other => *past = Past::at(&session, other as usize),
    }
}

fn toggle<G: ScreenGame>(
    _: On<Toggle>,
    If(session): If<Res<Session<G>>>,
    If(mut past): If<ResMut<Past<G>>>,
    mut playback: ResMut<Playback>,
) {
    playback.wait = match playback.wait {
        Some(_) => None,
        None if past.turn() < session.turn() => Some(0.0),
        None => {
            *past = Past::at(&session, 0);
            Some(PACE)
        }
    };
}

fn run<G: ScreenGame>(
    mut commands: Commands,
    If(session): If<Res<Session<G>>>,
    If(mut past): If<ResMut<Past<G>>>,
    mut playback: ResMut<Playback>,
    mut animation: Animation,
) {
    let Some(wait) = playback.wait.map(|wait| wait - animation.step()) else { return };
    if wait <= 0.0 && past.turn() < session.turn() {
        play_on(&mut commands, &mut past);
    }
    playback.wait = (past.turn() < session.turn()).then_some(if wait <= 0.0 { PACE } else { wait });
}

fn play_on<G: ScreenGame>(commands: &mut Commands, past: &mut Past<G>) {
    past.play_on();
    commands.trigger(Announce(words::message(past, &Outcome::Played(past.happenings().to_vec()))));
}
