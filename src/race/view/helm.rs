//! On the map, keys and clicks become orders.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::Activate,
};

use super::{
    scouting::{Looking, Sight},
    shown::{Shown, showing_planets},
};
use crate::{
    frame::Frame,
    input::{ByFinger, Intent},
    prose,
    race::{
        rules::{Action, Position, Race, Refusal, Scene},
        text::news::reason,
    },
    session::{Flown, Session, TakeTheHelm, helm_plugin},
    ui::{
        Controls, MoveFocus, Screen, Sound, Toast, in_front,
        star_map::{Picked, Port, picking_controls},
    },
};

pub(super) fn plugin(app: &mut App) {
    let on_the_map = look_away.run_if(in_front(Screen::Race)).run_if(showing_planets);
    app.add_plugins(helm_plugin::<Race>)
        .add_observer(say_why_not.run_if(in_front(Screen::Race)))
        .add_observer(steer)
        .add_observer(press)
        .add_observer(give_keys)
        .add_systems(Update, on_the_map.in_set(Frame::Receive));
}

impl Flown for Race {
    const HOP: f32 = 0.8;

    fn planet(position: &Position) -> usize {
        position.standing.mosca.planet
    }

    fn toward(race: &Session<Self>, planet: usize) -> Option<Action> {
        let (course, standing) = (race.setup(), race.position().standing);
        let is_free = race.position().scene() == Scene::Map && !standing.showdown.is_begun;
        course.toward(standing.mosca.planet, planet).filter(|_| is_free).map(|next| standing.flight_to(course, next))
    }
}

/// On the button that has had its first press, until focus leaves it.
#[derive(Component)]
struct LookedAt;

/// The player wants to fly inward or outward, which these actions stand for.
#[derive(Event, Clone)]
struct Steer(Action);

/// Adds flying and looking to the page's controls.
pub(super) fn steering(controls: Controls) -> Controls {
    picking_controls(controls).on(Intent::Left, Steer(Action::MoveIn)).on(Intent::Right, Steer(Action::MoveOut))
}

/// At a fork she flies to the planet that is looked at. If that is neither, the press only looks at the first.
fn steer(
    steer: On<Steer>,
    mut commands: Commands,
    shown: Res<Shown>,
    looking: Res<Looking>,
    ports: Query<(Entity, &Port)>,
    mut focus: ResMut<InputFocus>,
) {
    let (course, standing) = (&shown.course, shown.position.standing);
    let is_that_way = |&next: &usize| (next > standing.mosca.planet) == (steer.0 == Action::MoveOut);
    let fork: Vec<_> = course.neighbours(standing.mosca.planet).filter(is_that_way).collect();
    let looked_at = match looking.0 {
        Some(Sight::Planet(planet)) => Some(planet),
        Some(Sight::Site(site)) => Some(course.sites[site].planet),
        _ => None,
    };
    match looked_at.filter(|planet| fork.contains(planet)) {
        _ if fork.len() < 2 || standing.showdown.is_begun => commands.trigger(TakeTheHelm::<Race>(steer.0)),
        Some(planet) => commands.trigger(TakeTheHelm::<Race>(Action::MoveTo(planet))),
        None => {
            let first = ports.iter().find(|(_, port)| port.0 == fork[0]);
            first.into_iter().for_each(|(port, _)| focus.set(port, FocusCause::Navigated));
            let planets = prose::either(fork.iter().map(|&planet| course.planet_name(planet)));
            commands.trigger(Sound("sound/focus"));
            commands.trigger(Toast(say!(run_fork, planets)));
        }
    }
}

/// The turn that a button takes: landing on a site of her planet, or a choice among rewards.
fn action_of(sight: Sight, shown: &Shown) -> Option<Action> {
    match sight {
        Sight::Site(site) if shown.is_here(site) => Some(Action::Land(site)),
        Sight::Choice(action) => Some(action),
        Sight::Site(_) | Sight::Planet(_) | Sight::Build => None,
    }
}

/// Keys have looked at a thing by bringing focus to it, so they act at once.
fn give_keys(added: On<Add, Sight>, mut commands: Commands, sights: Query<&Sight>, shown: Res<Shown>) {
    if let Some(action) = sights.get(added.entity).ok().and_then(|&sight| action_of(sight, &shown)) {
        let acts = TakeTheHelm::<Race>(action);
        let controls = Controls::default().on(Intent::Confirm, acts.clone()).on(Intent::Act, acts);
        let controls = match action {
            Action::Land(_) => controls,
            _ => picking_controls(controls)
                .on_each(Intent::Left, MoveFocus::Previous)
                .on_each(Intent::Right, MoveFocus::Next),
        };
        commands.entity(added.entity).insert(controls);
    }
}

/// Nothing can be taken back, so a first click only looks at a site. A mouse has looked at a reward on its way there.
fn press(
    press: On<Activate>,
    mut commands: Commands,
    sights: Query<(&Sight, Has<LookedAt>)>,
    by_finger: Res<ByFinger>,
    shown: If<Res<Shown>>,
) {
    let Ok((&sight, is_looked_at)) = sights.get(press.entity) else { return };
    let Some(action) = action_of(sight, &shown) else { return };
    let is_a_landing = matches!(action, Action::Land(_));
    if is_looked_at || !is_a_landing && !**by_finger {
        return commands.trigger(TakeTheHelm::<Race>(action));
    }
    commands.entity(press.entity).try_insert(LookedAt);
    commands.trigger(Sound("sound/focus"));
    commands.trigger(Toast(if is_a_landing { say!(run_press_to_land) } else { say!(run_press_to_choose) }));
}

fn look_away(mut commands: Commands, focus: Res<InputFocus>, looked_at: Query<Entity, With<LookedAt>>) {
    for site in looked_at.iter().filter(|&site| focus.get() != Some(site)) {
        commands.entity(site).try_remove::<LookedAt>();
    }
}

fn say_why_not(picked: On<Picked>, mut commands: Commands, shown: Res<Shown>) {
    let Shown { course, position, .. } = &*shown;
    let standing = position.standing;
    let words = match course.sites_on(picked.0).any(|site| standing.open.has(site)) {
        _ if standing.prize.is_some() => reason(course, position, Refusal::Elsewhere(Scene::Map)),
        _ if picked.0 != standing.mosca.planet && standing.showdown.is_begun => {
            reason(course, position, Refusal::InShowdown)
        }
        _ if picked.0 != standing.mosca.planet => return,
        true => say!(run_already_here),
        false => say!(run_nothing_here),
    };
    commands.trigger(Toast(words));
}
