//! On the map, keys and clicks become orders. A click on a far planet sets a course, flown a day at a time.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Activate};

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
        Animation, Controls, DismissToast, Screen, Sound, Toast, in_front,
        star_map::{Picked, Vessel, picking_controls},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_course.run_if(in_front(Screen::Race)))
        .add_observer(press_site)
        .add_observer(give_site_its_keys)
        .add_observer(take_the_helm)
        .add_systems(OnExit(Screen::Race), |mut commands: Commands| commands.remove_resource::<Bound>())
        .add_systems(
            Update,
            (hold_course, look_away).run_if(in_front(Screen::Race)).run_if(showing(Scene::Map)).in_set(Frame::Receive),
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

/// On the site that has had its first press, until focus leaves it.
#[derive(Component)]
struct LookedAt;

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
    commands.trigger(DismissToast);
    commands.trigger(Order::<Race>::act(helm.0));
}

/// Keys have looked at a site by bringing focus to it, so they land at once.
fn give_site_its_keys(
    added: On<Add, SiteButton>,
    mut commands: Commands,
    sites: Query<&SiteButton>,
    shown: Res<Shown>,
) {
    if let Some(&SiteButton(site)) = sites.get(added.entity).ok().filter(|site| shown.is_here(site.0)) {
        let land = TakeTheHelm(Action::Land(site));
        commands
            .entity(added.entity)
            .insert(Controls::default().on(Intent::Confirm, land.clone()).on(Intent::Act, land));
    }
}

/// A day cannot be taken back, so a click only looks at a site. A second click lands, if it is on her planet.
fn press_site(
    press: On<Activate>,
    mut commands: Commands,
    sites: Query<(&SiteButton, Has<LookedAt>)>,
    shown: If<Res<Shown>>,
) {
    match sites.get(press.entity).ok().filter(|(site, _)| shown.is_here(site.0)) {
        Some((site, true)) => commands.trigger(TakeTheHelm(Action::Land(site.0))),
        Some((_, false)) => {
            commands.entity(press.entity).try_insert(LookedAt);
            commands.trigger(Sound("sound/focus"));
            commands.trigger(Toast("Press again to land here.".to_owned()));
        }
        None => {}
    }
}

fn look_away(mut commands: Commands, focus: Res<InputFocus>, looked_at: Query<Entity, With<LookedAt>>) {
    for site in looked_at.iter().filter(|&site| focus.get() != Some(site)) {
        commands.entity(site).try_remove::<LookedAt>();
    }
}

fn set_course(picked: On<Picked>, mut commands: Commands, session: Res<Session<Race>>) {
    let standing = session.position().standing;
    if picked.0 == standing.mosca.planet {
        let words = match session.setup().sites_on(picked.0).any(|site| standing.open.has(site)) {
            true => "Mosca is here. Choose a site to land on, or another planet.",
            false => "Nothing is left here. Choose another planet.",
        };
        commands.trigger(Toast(words.to_owned()));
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
        commands.trigger(DismissToast);
        commands.trigger(Order::<Race>::act(if planet < here { Action::MoveIn } else { Action::MoveOut }));
    }
}
