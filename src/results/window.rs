//! Enters each game that ends in the window, and any that the save is still owed. No frame waits for a win's stars.

use bevy::prelude::*;

use super::{earnings::Scored, ended::Ended};
use crate::{
    coach::{Answer, Inquiry},
    frame::Frame,
    open::replay::each_game,
    platform::{Job, Waker},
    playthrough::{Record, Status},
    save::{Claim, Finished, GamesRead, SaveWriter, SavedGames},
    session::{Analysis, Session, moved},
};

/// Keeps the results of every game.
pub fn plugin(app: &mut App) {
    each_game!(|G| app.add_plugins(game_plugin::<G>));
}

fn game_plugin<G: Scored>(app: &mut App) {
    let is_waiting = |unjudged: Res<Unjudged<G>>| !unjudged.0.is_empty();
    let systems = (enter_ending::<G>.run_if(moved::<G>), judge_wins::<G>.run_if(is_waiting)).chain();
    app.insert_resource(Unjudged::<G>(Vec::new()))
        .add_observer(|_: On<GamesRead<G>>, mut commands: Commands| commands.queue(enter_owed::<G>))
        .add_systems(Startup, enter_owed::<G>)
        .add_systems(Update, systems.after(Frame::React).before(Frame::Animate));
}

/// The wins that have had only their first star. One that has left the screen has a job of its own.
#[derive(Resource)]
struct Unjudged<G: Scored>(Vec<(Ended<G>, Option<Job<Inquiry<G>>>)>);

fn enter_ending<G: Scored>(world: &mut World) {
    let session = world.resource::<Session<G>>();
    if let Some(claim) = world.get_resource::<Claim>().filter(|_| session.status() != Status::Playing).cloned() {
        let ended = Ended::new(claim.saved(session));
        enter(world, ended, Some(claim));
    }
}

fn enter_owed<G: Scored>(world: &mut World) {
    let (games, finished) = (world.resource::<SavedGames<G>>(), world.resource::<Finished>());
    let waiting = &world.resource::<Unjudged<G>>().0;
    let owed = games.iter().filter(|saved| finished.owes(saved));
    let owed: Vec<_> =
        owed.filter(|saved| waiting.iter().all(|(win, _)| win.saved.game != saved.game)).cloned().collect();
    owed.into_iter().for_each(|saved| enter(world, Ended::new(saved), None));
}

fn enter<G: Scored>(world: &mut World, ended: Ended<G>, claim: Option<Claim>) {
    ended.enter(world);
    if ended.is_unjudged() {
        world.resource_mut::<Unjudged<G>>().0.push((ended.clone(), None));
    }
    ended.store(world.resource::<SaveWriter>(), claim);
    // Whatever follows from the result is worked out in the next frame.
    world.resource::<Waker>().wake();
}

fn judge_wins<G: Scored>(world: &mut World) {
    for (win, mut job) in std::mem::take(&mut world.resource_mut::<Unjudged<G>>().0) {
        let stars = match world.get_resource::<Session<G>>() {
            Some(session) if job.is_none() && Record::of(session) == win.saved.game => {
                world.resource::<Analysis<G>>().stars()
            }
            _ => job
                .get_or_insert_with(|| Job::start(world.resource(), Inquiry::stars_of(win.saved.game.clone())))
                .take()
                .map(Answer::stars),
        };
        match stars {
            Some(stars) => enter(world, win.judged(|| stars), None),
            None => world.resource_mut::<Unjudged<G>>().0.push((win, job)),
        }
    }
}
