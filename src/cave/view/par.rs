//! The par of the cave being played. That of a player's own cave is searched for beside the game.

use bevy::prelude::*;

use crate::{
    cave::{
        rules::{Grue, Position},
        solve::{Par, Solvability, SolveCave},
    },
    frame::Frame,
    platform::{Job, Waker},
    session::{Session, SessionStart},
    ui::{Screen, StateScoped},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Cave), find_par.after(SessionStart))
        .remove_on_exit::<KnownPar>(Screen::Cave)
        .add_systems(Update, hear_solver.in_set(Frame::Receive));
}

/// What is known of it.
#[derive(Resource)]
pub enum KnownPar {
    /// It comes with the game.
    Written(Par),
    /// The solver is at work.
    Sought(Job<SolveCave>),
    /// It is done.
    Found(Solvability),
}

impl KnownPar {
    /// The stars that a win in this many turns earns, once that is known.
    pub fn stars(&self, turns: u32) -> Option<u8> {
        (!matches!(self, Self::Sought(_))).then(|| self.get().map_or(1, |par| par.stars(turns)))
    }

    /// The par, if there is one and it is known.
    pub fn get(&self) -> Option<Par> {
        match self {
            &Self::Written(par) => Some(par),
            Self::Sought(_) => None,
            Self::Found(solvability) => Par::found(solvability),
        }
    }

    /// The solver's verdict, in a few words.
    pub fn in_words(&self) -> String {
        match (self, self.get()) {
            (_, Some(Par(par))) => format!("Par {par}"),
            (Self::Found(Solvability::Impossible(_)), _) => "Cannot be won".to_owned(),
            (Self::Found(_), _) => "Too large to solve".to_owned(),
            _ => "Solving…".to_owned(),
        }
    }
}

fn find_par(mut commands: Commands, session: Res<Session<Grue>>, waker: Res<Waker>) {
    let cave = session.setup();
    let seek = || Job::start(&waker, SolveCave { cave: cave.clone(), position: Position::opening(cave) });
    commands.insert_resource(Par::of(cave).map_or_else(|| KnownPar::Sought(seek()), KnownPar::Written));
}

fn hear_solver(If(mut par): If<ResMut<KnownPar>>) {
    if let KnownPar::Sought(job) = &*par
        && let Some(solvability) = job.take()
    {
        *par = KnownPar::Found(solvability);
    }
}
