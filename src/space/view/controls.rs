//! Keys and clicks become orders. On an Expedition, a click sets a course that is flown a turn at a time.

use bevy::input_focus::{FocusCause, InputFocus};

use super::bridge::SearchButton;
use crate::{
    kit::{
        prelude::*,
        star_map::{Picked, Vessel},
    },
    playthrough::{Command, Status},
    space::rules::{Action, Space},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Course>()
        .add_observer(set_course.run_if(in_front(Screen::Space)))
        .add_systems(OnEnter(Screen::Space), |mut course: ResMut<Course>| course.target = None)
        .add_systems(Update, (steer, hold_course).chain().run_if(in_front(Screen::Space)).in_set(Frame::Input))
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

/// Makes a button give an order, and give up any course.
pub(super) fn orders(action: Action) -> impl Bundle {
    let give = move |_: On<Activate>, mut course: ResMut<Course>, mut orders: MessageWriter<Order<Space>>| {
        course.target = None;
        orders.write(Order(Command::Act(action)));
    };
    (Quiet, observe(give))
}

fn set_course(
    picked: On<Picked>,
    mut course: ResMut<Course>,
    mut focus: ResMut<InputFocus>,
    search: Single<Entity, With<SearchButton>>,
    mut orders: MessageWriter<Order<Space>>,
) {
    *course = Course { target: Some(picked.0), wait: HOP };
    orders.write(Order(Command::Act(Action::MoveTo(picked.0))));
    focus.set(*search, FocusCause::Navigated);
}

fn steer(tap: Res<Tap>, mut course: ResMut<Course>, mut orders: MessageWriter<Order<Space>>) {
    let action = match tap.fresh() {
        Some(Intent::Left) => Some(Action::MoveIn),
        Some(Intent::Right) => Some(Action::MoveOut),
        Some(Intent::Restart) => None,
        _ => return,
    };
    course.target = None;
    orders.write_batch(action.map(|action| Order(Command::Act(action))));
}

fn hold_course(
    (time, mut pulse): (Res<Time>, ResMut<Pulse>),
    session: Res<Session<Space>>,
    mut course: ResMut<Course>,
    mut orders: MessageWriter<Order<Space>>,
) {
    let Some(target) = course.target else { return };
    pulse.stir();
    course.bypass_change_detection().wait -= time.delta_secs();
    if target == session.position().player.planet || session.status() != Status::Playing {
        course.target = None;
    } else if course.wait <= 0.0 {
        course.wait = HOP;
        orders.write(Order(Command::Act(Action::MoveTo(target))));
    }
}

fn show_course(course: Res<Course>, vessels: Query<&mut Vessel>) {
    vessels.into_iter().filter(|vessel| vessel.is_players).for_each(|mut vessel| vessel.course = course.target);
}
