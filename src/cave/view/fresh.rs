//! Generated caves, one after another.

use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    cave::{file::CaveFile, rules::Grue, solve::generate::generate},
    frame::Frame,
    platform::{Job, Request, Waker, fresh_seed},
    playthrough::{Difficulty, Source},
    session::{Begin, Caption, FixedSeed, Onward, Opened},
    ui::{Screen, StateScoped},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dig_any)
        .add_observer(dig_next)
        .add_observer(caption)
        .remove_on_exit::<Digging>(Screen::Caves)
        .remove_on_exit::<Digging>(Screen::Cave)
        .add_systems(Update, enter_when_dug.in_set(Frame::Receive));
}

/// The player wants a new cave of this difficulty.
#[derive(Event, Clone)]
pub struct DigCave(pub Difficulty);

/// Asks for a cave to be made.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Dig {
    difficulty: Difficulty,
    seed: u64,
}

impl Request for Dig {
    type Answer = Option<CaveFile>;
    type Cache = ();

    fn work(self, (): &mut (), _: &AtomicBool) -> Self::Answer {
        CaveFile::parse(&generate(self.difficulty, self.seed).to_string()).ok()
    }
}

/// The cave that the player is waiting for.
#[derive(Resource)]
struct Digging(Dig, Job<Dig>);

fn dig_any(wish: On<DigCave>, mut commands: Commands, waker: Res<Waker>, fixed: Option<Res<FixedSeed>>) {
    let dig = Dig { difficulty: wish.0, seed: fixed.map_or_else(fresh_seed, |fixed| fixed.0) };
    commands.insert_resource(Digging(dig, Job::start(&waker, dig)));
}

fn dig_next(onward: On<Onward>, mut commands: Commands, waker: Res<Waker>) {
    if let Source::GeneratedCave { difficulty, seed } = **onward {
        let dig = Dig { difficulty, seed: seed.wrapping_add(1) };
        commands.insert_resource(Digging(dig, Job::start(&waker, dig)));
    }
}

fn enter_when_dug(mut commands: Commands, digging: If<Res<Digging>>) {
    let Digging(Dig { difficulty, seed }, job) = &**digging;
    if let Some(setup) = job.take().flatten() {
        commands.remove_resource::<Digging>();
        commands
            .trigger(Begin::<Grue> { setup, source: Source::GeneratedCave { difficulty: *difficulty, seed: *seed } });
    }
}

fn caption(opened: On<Opened>, mut commands: Commands) {
    if let Source::GeneratedCave { difficulty, seed } = **opened {
        let eyebrow = say!(cave_generated_caption, difficulty = difficulty.label(), seed = seed.to_string());
        commands.insert_resource(Caption { eyebrow, onward: Some(say!(cave_next)), ..default() });
    }
}
