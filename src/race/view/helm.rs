//! On the map, keys and clicks become orders. A click on a far planet sets a course, flown a day at a time.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    chart::SiteButton,
    shown::{Shown, showing},
};
use crate::{
    frame::Frame,
    input::Intent,
    race::rules::{Action, Race, Scene},
    session::{Order, Session},
    ui::{
        Animation, Controls, Screen, Toast, in_front,
        star_map::{Picked, Vessel, picking_controls},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_course.run_if(in_front(Screen::Race)))
        .add_observer(land)
        .add_observer(take_the_helm)
        .add_systems(OnExit(Screen::Race), |mut commands: Commands| commands.remove_resource::<Bound>())
        .add_systems(
            Update,
            hold_course.run_if(in_front(Screen::Race)).run_if(showing(Scene::Map)).in_set(Frame::Receive),
        );
}

/// The seconds between the days of a course, which is long enough to change it.
const HOP: f32 = 0.8;

/// Where her ship is bound.
#[derive(Resource)]
struct Bound {
    planet: usize,
    /// Seconds until the next day.
    wait: f32,
}

/// The player does this at once, and gives up any course.
#[derive(Event, Clone)]
pub(super) struct TakeTheHelm(pub Action);

/// Adds flying and looking to the page's controls.
pub(super) fn steering(controls: Controls) -> Controls {
    picking_controls(controls)
        .on(Intent::Left, TakeTheHelm(Action::MoveIn))
        .on(Intent::Right, TakeTheHelm(Action::MoveOut))
}

fn take_the_helm(helm: On<TakeTheHelm>, mut commands: Commands, vessels: Query<&mut Vessel>) {
    vessels.into_iter().for_each(|mut vessel| vessel.course = None);
    commands.remove_resource::<Bound>();
    commands.trigger(Order::<Race>::act(helm.0));
}

/// A press on a site of another planet only looks at it, since a day cannot be taken back.
fn land(press: On<Activate>, mut commands: Commands, sites: Query<&SiteButton>, shown: If<Res<Shown>>) {
    let Ok(&SiteButton(site)) = sites.get(press.entity) else { return };
    if shown.course.sites[site].planet == shown.position.standing.mosca.planet {
        commands.trigger(TakeTheHelm(Action::Land(site)));
    }
}

fn set_course(picked: On<Picked>, mut commands: Commands, session: Res<Session<Race>>) {
    if picked.0 == session.position().standing.mosca.planet {
        commands.trigger(Toast("Mosca is here. Choose a site to land on, or another planet.".to_owned()));
    }
    commands.insert_resource(Bound { planet: picked.0, wait: 0.0 });
}

fn hold_course(
    mut commands: Commands,
    mut animation: Animation,
    session: Res<Session<Race>>,
    mut bound: If<ResMut<Bound>>,
    vessels: Query<&mut Vessel>,
) {
    let here = session.position().standing.mosca.planet;
    let course = Some(bound.planet).filter(|&planet| planet != here && session.position().ending.is_none());
    vessels.into_iter().filter(|vessel| vessel.is_players).for_each(|mut vessel| vessel.course = course);
    let Some(planet) = course else { return commands.remove_resource::<Bound>() };
    bound.wait -= animation.step();
    if bound.wait <= 0.0 {
        bound.wait = HOP;
        commands.trigger(Order::<Race>::act(if planet < here { Action::MoveIn } else { Action::MoveOut }));
    }
}
