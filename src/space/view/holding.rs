//! Holding Search repeats it, while there is no danger and nothing new.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::controls::SearchButton;
use crate::{
    frame::Frame,
    input::{HeldNode, Holds, Intent},
    playthrough::Status,
    session::{Order, Session},
    space::rules::{Action, Deed, Side, Space},
    ui::{Animation, Controls, Menu, Screen, StateScoped},
};

pub(super) fn plugin(app: &mut App) {
    let repeat = repeat_while_down.run_if(resource_exists::<Held>);
    let systems = (press_under_a_finger.run_if(resource_changed::<HeldNode>), repeat).chain();
    app.add_observer(press_search)
        .add_observer(search_again)
        .remove_on_exit::<Held>(Menu::None)
        .remove_on_exit::<Held>(Screen::Space)
        .add_systems(Update, systems.in_set(Frame::Receive));
}

/// The seconds before a held button first repeats, and then between repeats. Keys repeat by themselves.
const PACE: (f32, f32) = (0.45, 0.12);

/// Search has been pressed. It repeats in this many seconds, if a button or a finger is still down.
#[derive(Resource)]
struct Held(f32);

#[derive(Event, Clone)]
struct PressSearch;

#[derive(Event, Clone)]
struct SearchAgain;

/// Makes `intent` press Search, and repeat it while held.
pub(super) fn searching(controls: Controls, intent: Intent) -> Controls {
    controls.on(intent, PressSearch).on_repeat(intent, SearchAgain)
}

/// Lets the Search button be held, by any device.
pub(super) fn holdable() -> impl Bundle {
    let hold = |_: On<Activate>, mut commands: Commands| commands.insert_resource(Held(PACE.0));
    (searching(Controls::default(), Intent::Confirm), Holds::Hover, observe(hold))
}

/// Whether the last turn was a search in which nobody found anything, and another cannot wreck the ship.
fn is_routine(session: &Session<Space>) -> bool {
    let (position, deeds) = (session.position(), session.happenings());
    session.status() == Status::Playing
        && position.here().doom(position.player.health) == 0.0
        && deeds.contains(&(Side::Player, Deed::Searched(false)))
        && !deeds.contains(&(Side::Enemy, Deed::Searched(true)))
}

fn press_search(_: On<PressSearch>, mut commands: Commands, search: Single<Entity, With<SearchButton>>) {
    commands.trigger(Activate { entity: *search });
}

/// Anywhere else, a finger that holds only hovers.
fn press_under_a_finger(
    mut commands: Commands,
    held: Res<HeldNode>,
    search: Single<Entity, With<SearchButton>>,
    parents: Query<&ChildOf>,
) {
    let Some(node) = **held else { return };
    if node == *search || parents.iter_ancestors(node).any(|parent| parent == *search) {
        commands.trigger(PressSearch);
    }
}

fn search_again(_: On<SearchAgain>, mut commands: Commands, session: If<Res<Session<Space>>>) {
    if is_routine(&session) {
        commands.trigger(Order::<Space>::act(Action::Search));
    }
}

fn repeat_while_down(
    mut commands: Commands,
    mut animation: Animation,
    mut held: ResMut<Held>,
    session: If<Res<Session<Space>>>,
    mouse: Res<ButtonInput<MouseButton>>,
    pads: Query<&Gamepad>,
    finger: Res<HeldNode>,
) {
    let is_down = finger.is_some()
        || mouse.pressed(MouseButton::Left)
        || pads.iter().any(|pad| pad.pressed(GamepadButton::South));
    if !is_down || !is_routine(&session) {
        return commands.remove_resource::<Held>();
    }
    held.0 -= animation.step();
    if held.0 <= 0.0 {
        held.0 = PACE.1;
        commands.trigger(SearchAgain);
    }
}
