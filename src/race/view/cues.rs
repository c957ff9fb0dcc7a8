//! The sounds of a race's own happenings, and the words for its refusals.

use bevy::prelude::*;

use super::shown::Show;
use crate::{
    meadow::{rules::Gear, view::sound_of},
    playthrough::Outcome,
    race::{
        build::Reward,
        rules::{Departure, Happening, Race, Refusal},
        text::news::reason,
    },
    session::{Played, Session},
    ui::{Sound, refuse},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Show::Fill));
}

/// The seconds by which the end of a day follows its last move, and the rival's act follows that.
const PAUSE: f32 = 0.45;

fn answer(mut commands: Commands, session: Res<Session<Race>>, mut played: MessageReader<Played<Race>>) {
    let position = session.position();
    for played in played.read() {
        if let Outcome::Refused(refusal) = **played
            && !matches!(refusal, Refusal::InCave(_))
        {
            refuse(&mut commands, reason(session.setup(), position, refusal));
        }
        for &happening in played.happenings() {
            let (pauses, sound) = match happening {
                Happening::Flew(_) => (0.0, "sound/flight"),
                Happening::Landed(_) if position.board().is_some() && position.standing.kit.has(Gear::Firefly) => {
                    (0.0, sound_of(Gear::Firefly))
                }
                Happening::Landed(_) => (0.0, "sound/land"),
                Happening::Departed(Departure::Home) if position.standing.prize.is_some() => (1.0, "sound/reward"),
                Happening::Departed(Departure::Home) => (1.0, "sound/find"),
                Happening::Took(Reward::Gear(gear)) => (0.0, sound_of(gear)),
                Happening::Took(Reward::Charm(_) | Reward::Heart) => (0.0, "sound/charm"),
                Happening::Passed => (0.0, "sound/back"),
                Happening::Departed(Departure::Dusk) => (1.0, "sound/dusk"),
                Happening::Departed(Departure::Spared) => (1.0, sound_of(Gear::Thimble)),
                Happening::Departed(Departure::Eaten | Departure::Grue | Departure::Outflown) => (2.0, "sound/heart"),
                Happening::Departed(Departure::Left | Departure::GaveUp) => (0.0, "sound/step"),
                Happening::RivalTook(_) => (if position.visit.is_some() { 3.0 } else { 1.0 }, "sound/taken"),
                _ => continue,
            };
            commands.delayed().secs(pauses * PAUSE).trigger(Sound(sound));
        }
    }
}
