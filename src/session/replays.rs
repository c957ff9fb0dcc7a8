//! Starts a replay's game, to be watched or to be beaten.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::{
    caption::{Caption, Opened},
    game::ScreenGame,
    start::show_game,
};
use crate::playthrough::{Playthrough, Replay, Score, Source, replay::Proof};

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_observer(watch::<G>).add_observer(rematch::<G>).add_observer(caption_rematch.run_if(in_state(G::SCREEN)));
}

/// Plays the replay of the [`Proof`] on its game's screen.
#[derive(Event, Clone)]
pub struct Watch<G: ScreenGame>(pub PhantomData<G>);

/// Starts a replay's game afresh, with the same rolls.
#[derive(Event, Clone)]
pub struct Rematch<G: ScreenGame>(pub Replay<G>);

/// The score of the replay that the last [`Rematch`] was against.
#[derive(Resource)]
pub(super) struct ScoreToBeat(pub Score);

fn watch<G: ScreenGame>(_: On<Watch<G>>, mut commands: Commands, proof: Res<Proof<G>>) {
    show_game(&mut commands, proof.played(), Source::Watched);
}

fn rematch<G: ScreenGame>(wish: On<Rematch<G>>, mut commands: Commands) {
    show_rematch(&mut commands, wish.0.rematch(), wish.0.score);
}

/// Goes to `play`, which is an attempt to beat a replay with this `score`.
pub fn show_rematch<G: ScreenGame>(commands: &mut Commands, play: Playthrough<G>, score: Score) {
    commands.insert_resource(ScoreToBeat(score));
    show_game(commands, play, Source::Rematch);
}

fn caption_rematch(opened: On<Opened>, mut commands: Commands, score: If<Res<ScoreToBeat>>) {
    if **opened == Source::Rematch {
        commands.insert_resource(Caption::plain(say!(caption_rematch, score = score.0.0.to_beat())));
    }
}
