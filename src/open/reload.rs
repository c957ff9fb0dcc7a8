//! A replay and an attempt to beat it are in no save, so a browser's tab holds them through a reload.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    AnyFile,
    replay::{each_game, with_replay},
    window::Received,
};
use crate::{
    frame::Frame,
    platform::tab::{HoldThroughReload, Reloaded},
    playthrough::{Record, Replay, Source},
    session::{ScreenGame, Session, moved, show_rematch},
    ui::{Screen, loaded},
};

/// Keeps the tab told, and takes up whatever it held.
pub fn plugin(app: &mut App) {
    let has_moved_on = state_changed::<Screen>.and_then(loaded);
    app.add_observer(take_up).add_systems(Update, hold_replay.run_if(has_moved_on).in_set(Frame::React));
    each_game!(|G| app.add_plugins(game_plugin::<G>));
}

fn game_plugin<G: ScreenGame>(app: &mut App) {
    let has_turned = moved::<G>.and_then(resource_exists_and_equals(Source::Rematch));
    app.add_systems(Update, hold_attempt::<G>.run_if(has_turned).after(hold_replay).in_set(Frame::React));
}

/// What the tab holds.
#[derive(Serialize, Deserialize)]
struct Held {
    /// The replay's line.
    line: String,
    /// The [`Record`] of the attempt to beat it, if there is one.
    attempt: Value,
}

impl Held {
    fn of(replay: &Received, attempt: Value) -> String {
        json!(Self { line: replay.line.clone(), attempt }).to_string()
    }
}

fn hold_replay(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    source: Option<Res<Source>>,
    replay: Option<Res<Received>>,
) {
    let is_on_show = *screen == Screen::Replay || source.is_some_and(|source| source.is_replay());
    commands.trigger(HoldThroughReload(replay.filter(|_| is_on_show).map(|replay| Held::of(&replay, Value::Null))));
}

fn hold_attempt<G: ScreenGame>(mut commands: Commands, session: Res<Session<G>>, replay: If<Res<Received>>) {
    commands.trigger(HoldThroughReload(Some(Held::of(&replay, json!(Record::<G>::of(&session))))));
}

fn take_up(reloaded: On<Reloaded>, mut commands: Commands) {
    let Ok(Held { line, attempt }) = serde_json::from_str(&reloaded.0) else { return };
    let Ok(AnyFile::Replay(replay)) = AnyFile::skim_text(&line) else { return };
    commands.set_state(Screen::Replay);
    with_replay!(&replay.game, |replay| resume(&mut commands, replay, attempt));
    commands.insert_resource(Received(*replay));
}

fn resume<G: ScreenGame>(commands: &mut Commands, replay: &Replay<G>, attempt: Value) {
    if let Some(play) = Record::<G>::deserialize(attempt).ok().and_then(|record| record.replay()) {
        show_rematch(commands, play, replay.score);
    }
}
