//! Keys and clicks become orders. On an Expedition, a click sets a course that is flown a turn at a time.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use crate::{
    frame::Frame,
    input::Intent,
    playthrough::Status,
    session::{AskToRestart, Order, Session},
    space::rules::{Action, Space},
    ui::{
        Animation, Controls, Quiet, Screen, in_front, refuse,
        star_map::{Picked, Vessel, picking_controls},
        triggers,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Course>()
        .add_observer(set_course.run_if(in_front(Screen::Space)))
        .add_observer(take_the_helm)
        .add_observer(|_: On<AskToRestart<Space>>, mut course: ResMut<Course>| course.target = None)
        .add_systems(OnEnter(Screen::Space), |mut course: ResMut<Course>| course.target = None)
        .add_systems(Update, hold_course.run_if(in_front(Screen::Space)).in_set(Frame::Receive))
        .add_systems(Update, show_course.run_if(resource_changed::<Course>).in_set(Frame::React));
}

/// The seconds between the hops of a course, which is long enough to change it.
const HOP: f32 = 0.6;

/// Where the player's ship is bound.
#[derive(Resource, Default)]
pub(super) struct Course {
    pub target: Option<usize>,
    /// Seconds until the next hop.
    wait: f32,
}

/// The Search button.
#[derive(Component)]
pub(super) struct SearchButton;

/// The Repair button.
#[derive(Component)]
pub(super) struct RepairButton;

/// The player does this at once, and gives up any course.
#[derive(Event, Clone)]
struct TakeTheHelm(Action);

/// Makes a button give an order.
pub(super) fn orders(action: Action) -> impl Bundle {
    (Quiet, triggers(TakeTheHelm(action)))
}

/// Adds flying and picking to a screen's controls.
pub(super) fn flying(controls: Controls) -> Controls {
    picking_controls(controls)
        .on(Intent::Left, TakeTheHelm(Action::MoveIn))
        .on(Intent::Right, TakeTheHelm(Action::MoveOut))
}

fn set_course(
    picked: On<Picked>,
    mut course: ResMut<Course>,
    mut focus: ResMut<InputFocus>,
    search: Single<Entity, With<SearchButton>>,
    mut commands: Commands,
) {
    *course = Course { target: Some(picked.0), wait: HOP };
    commands.trigger(Order::<Space>::act(Action::MoveTo(picked.0)));
    focus.set(*search, FocusCause::Navigated);
}

fn take_the_helm(
    helm: On<TakeTheHelm>,
    mut commands: Commands,
    session: Res<Session<Space>>,
    mut course: ResMut<Course>,
) {
    let ship = session.position().player;
    // The rules allow it, but it would only give the enemy a turn.
    if helm.0 == Action::Repair && session.position().here().is_harbour() && ship.health >= ship.max_health {
        return refuse(&mut commands, "Your hull is whole, so there is nothing to repair.");
    }
    course.target = None;
    commands.trigger(Order::<Space>::act(helm.0));
}

fn hold_course(
    mut animation: Animation,
    session: Res<Session<Space>>,
    mut course: ResMut<Course>,
    mut commands: Commands,
) {
    let Some(target) = course.target else { return };

    course.bypass_change_detection().wait -= animation.step();
    if target == session.position().player.planet || session.status() != Status::Playing {
        course.target = None;
    } else if course.wait <= 0.0 {
        course.wait = HOP;
        commands.trigger(Order::<Space>::act(Action::MoveTo(target)));
    }
}

fn show_course(course: Res<Course>, vessels: Query<&mut Vessel>) {
    vessels.into_iter().filter(|vessel| vessel.is_players).for_each(|mut vessel| vessel.course = course.target);
}
