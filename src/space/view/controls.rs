//! Keys and clicks become orders.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use crate::{
    input::Intent,
    session::{Flown, Session, TakeTheHelm, helm_plugin},
    space::rules::{Action, Position, Space},
    ui::{
        Controls, Quiet, Screen, in_front,
        star_map::{Picked, picking_controls},
        triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(helm_plugin::<Space>).add_observer(focus_search.run_if(in_front(Screen::Space)));
}

impl Flown for Space {
    const HOP: f32 = 0.6;

    fn planet(position: &Position) -> usize {
        position.player.planet
    }

    fn toward(_: &Session<Self>, planet: usize) -> Option<Action> {
        Some(Action::MoveTo(planet))
    }

    /// A needless repair would only give the enemy a turn.
    fn objection(position: &Position, &action: &Action) -> Option<String> {
        let is_whole = position.player.health >= position.player.max_health;
        (action == Action::Repair && position.here().is_harbour() && is_whole).then(|| say!(space_hull_is_whole))
    }
}

/// The Search button.
#[derive(Component)]
pub(super) struct SearchButton;

/// The Repair button.
#[derive(Component)]
pub(super) struct RepairButton;

/// Makes a button give an order.
pub(super) fn orders(action: Action) -> impl Bundle {
    (Quiet, triggers(TakeTheHelm::<Space>(action)))
}

/// Adds flying and picking to a screen's controls.
pub(super) fn flying(controls: Controls) -> Controls {
    picking_controls(controls)
        .on(Intent::Left, TakeTheHelm::<Space>(Action::MoveIn))
        .on(Intent::Right, TakeTheHelm::<Space>(Action::MoveOut))
}

fn focus_search(_: On<Picked>, mut focus: ResMut<InputFocus>, search: Single<Entity, With<SearchButton>>) {
    focus.set(*search, FocusCause::Navigated);
}
