//! Steering a ship on a star map. A click on a planet sets a course, which is flown a turn at a time.

use bevy::prelude::*;

use super::{
    game::{ScreenGame, Session},
    hints::AskForHint,
    orders::{AskToRestart, Order},
};
use crate::{
    frame::Frame,
    playthrough::Status,
    ui::{
        Animation, DismissToast, StateScoped, in_front, refuse,
        star_map::{Picked, Vessel},
    },
};

/// A game in which the player flies between planets.
pub trait Flown: ScreenGame {
    /// The seconds between the turns of a course, which is long enough to change it.
    const HOP: f32;

    /// Where the player's ship is.
    fn planet(position: &Self::Position) -> usize;
    /// The action that a click on `planet` stands for, if any.
    fn toward(game: &Session<Self>, planet: usize) -> Option<Self::Action>;
    /// Why the window will not pass on an action that the rules allow.
    fn objection(_position: &Self::Position, _action: &Self::Action) -> Option<String> {
        None
    }
}

/// Lets the player steer in `G`. A hint stops a course, so that it is not left behind as it comes.
pub fn helm_plugin<G: Flown>(app: &mut App) {
    app.reset_on_exit::<Bound>(G::SCREEN)
        .add_observer(set_course::<G>.run_if(in_front(G::SCREEN)))
        .add_observer(take_the_helm::<G>)
        .add_observer(drop_course::<AskToRestart<G>>)
        .add_observer(drop_course::<AskForHint>.run_if(in_state(G::SCREEN)))
        .add_systems(Update, hold_course::<G>.run_if(in_front(G::SCREEN)).in_set(Frame::Receive))
        .add_systems(Update, show_course.run_if(in_state(G::SCREEN)).in_set(Frame::React));
}

/// Where the player's ship is bound.
#[derive(Resource, Default)]
pub struct Bound {
    /// The end of its course, if it has one.
    pub planet: Option<usize>,
    /// Seconds until the next turn.
    wait: f32,
}

/// The player does this at once, and gives up any course.
#[derive(Event, Clone)]
pub struct TakeTheHelm<G: Flown>(pub G::Action);

fn order<G: Flown>(commands: &mut Commands, action: G::Action) {
    commands.trigger(DismissToast);
    commands.trigger(Order::<G>::act(action));
}

fn set_course<G: Flown>(
    picked: On<Picked>,
    mut commands: Commands,
    session: Res<Session<G>>,
    mut bound: ResMut<Bound>,
) {
    *bound = Bound { planet: Some(picked.0), wait: G::HOP };
    G::toward(&session, picked.0).into_iter().for_each(|action| order::<G>(&mut commands, action));
}

fn drop_course<E: Event>(_: On<E>, mut bound: ResMut<Bound>) {
    bound.planet = None;
}

fn take_the_helm<G: Flown>(
    helm: On<TakeTheHelm<G>>,
    mut commands: Commands,
    session: Res<Session<G>>,
    mut bound: ResMut<Bound>,
) {
    if let Some(objection) = G::objection(session.position(), &helm.0) {
        return refuse(&mut commands, objection);
    }
    bound.planet = None;
    order::<G>(&mut commands, helm.0.clone());
}

fn hold_course<G: Flown>(
    mut commands: Commands,
    mut animation: Animation,
    session: Res<Session<G>>,
    mut bound: ResMut<Bound>,
) {
    let Some(planet) = bound.planet else { return };
    let is_under_way = planet != G::planet(session.position()) && session.status() == Status::Playing;
    let Some(action) = G::toward(&session, planet).filter(|_| is_under_way) else {
        bound.planet = None;
        return;
    };
    bound.bypass_change_detection().wait -= animation.step();
    if bound.wait <= 0.0 {
        bound.wait = G::HOP;
        order::<G>(&mut commands, action);
    }
}

fn show_course(bound: Res<Bound>, vessels: Query<&mut Vessel>) {
    for vessel in vessels.into_iter().filter(|vessel| vessel.is_players) {
        vessel.map_unchanged(|vessel| &mut vessel.course).set_if_neq(bound.planet);
    }
}
