//! On the map, keys and clicks become orders.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Activate};

use super::{
    chart::SiteButton,
    shown::{Shown, showing},
};
use crate::{
    frame::Frame,
    input::Intent,
    race::rules::{Action, Position, Race, Scene},
    session::{Flown, Session, TakeTheHelm, helm_plugin},
    ui::{
        Controls, Screen, Sound, Toast, in_front,
        star_map::{Picked, picking_controls},
    },
};

pub(super) fn plugin(app: &mut App) {
    let on_the_map = look_away.run_if(in_front(Screen::Race)).run_if(showing(Scene::Map));
    app.add_plugins(helm_plugin::<Race>)
        .add_observer(say_she_is_here.run_if(in_front(Screen::Race)))
        .add_observer(press_site)
        .add_observer(give_site_its_keys)
        .add_systems(Update, on_the_map.in_set(Frame::Receive));
}

impl Flown for Race {
    const HOP: f32 = 0.8;

    fn planet(position: &Position) -> usize {
        position.standing.mosca.planet
    }

    fn toward(position: &Position, planet: usize) -> Option<Action> {
        let here = Self::planet(position);
        (planet != here).then_some(if planet < here { Action::MoveIn } else { Action::MoveOut })
    }
}

/// On the site that has had its first press, until focus leaves it.
#[derive(Component)]
struct LookedAt;

/// Adds flying and looking to the page's controls.
pub(super) fn steering(controls: Controls) -> Controls {
    picking_controls(controls)
        .on(Intent::Left, TakeTheHelm::<Race>(Action::MoveIn))
        .on(Intent::Right, TakeTheHelm::<Race>(Action::MoveOut))
}

/// Keys have looked at a site by bringing focus to it, so they land at once.
fn give_site_its_keys(
    added: On<Add, SiteButton>,
    mut commands: Commands,
    sites: Query<&SiteButton>,
    shown: Res<Shown>,
) {
    if let Some(&SiteButton(site)) = sites.get(added.entity).ok().filter(|site| shown.is_here(site.0)) {
        let land = TakeTheHelm::<Race>(Action::Land(site));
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
        Some((site, true)) => commands.trigger(TakeTheHelm::<Race>(Action::Land(site.0))),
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

fn say_she_is_here(picked: On<Picked>, mut commands: Commands, session: Res<Session<Race>>) {
    let standing = session.position().standing;
    if picked.0 == standing.mosca.planet {
        let words = match session.setup().sites_on(picked.0).any(|site| standing.open.has(site)) {
            true => "Mosca is here. Choose a site to land on, or another planet.",
            false => "Nothing is left here. Choose another planet.",
        };
        commands.trigger(Toast(words.to_owned()));
    }
}
