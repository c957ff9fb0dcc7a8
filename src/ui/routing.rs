//! Gives each press to exactly one taker.

use bevy::{input_focus::InputFocus, math::CompassOctant, prelude::*, ui_widgets::Activate, window::RequestRedraw};

use super::{
    ambience::Ambience,
    controls::{Controls, Everywhere, Shortcut},
    focus::MoveFocus,
    layer::{Focusable, FrontLayer},
    scene::Menu,
};
use crate::input::{Arrival, Intent, KeyPress, Queue, Tail};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(route).add_systems(PostUpdate, watch_front);
}

/// A key that was held or drummed on, or a double click, must not run on into the next layer.
fn watch_front(
    front: FrontLayer,
    menu: Res<State<Menu>>,
    mut queue: ResMut<Queue>,
    mut tail: ResMut<Tail>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_root: Local<Option<Entity>>,
) {
    tail.note_frame();
    if std::mem::replace(&mut *last_root, front.root()) != front.root() {
        tail.note_scene(if menu.is_unasked() { Arrival::Unasked } else { Arrival::Asked });
        queue.release_held_key();
    }
    if tail.is_scene_unseen() {
        redraw.write(RequestRedraw);
    }
}

/// Offers the press to whatever has focus, then to the front layer, then to focus itself, and last to
/// the controls that are in force everywhere.
fn route(
    press: On<KeyPress>,
    mut commands: Commands,
    focus: Res<InputFocus>,
    front: FrontLayer,
    controls: Query<(&Controls, Has<Focusable>)>,
    shortcuts: Query<&Shortcut>,
    everywhere: Query<&Controls, With<Everywhere>>,
    mut ambience: ResMut<Ambience>,
    real: Res<Time<Real>>,
) {
    ambience.rouse(&real);
    let press = *press;
    let focused = focus.get().filter(|entity| front.stops().contains(entity));

    let of_focused = focused.and_then(|entity| controls.get(entity).ok());
    let of_layer = controls.iter_many(front.nodes()).filter(|&(_, is_focusable)| !is_focusable);
    if of_focused.into_iter().chain(of_layer).any(|(controls, _)| controls.take(&mut commands, press)) {
        return;
    }
    let Some(intent) = press.intent else { return };
    let has_shortcut = |&node: &Entity| shortcuts.get(node).is_ok_and(|shortcut| shortcut.0.bound_as() == intent);
    let chosen = focused.filter(|_| matches!(intent, Intent::Confirm | Intent::Act));
    if let Some(entity) = front.nodes().find(has_shortcut).or(chosen) {
        if !press.repeat {
            commands.trigger(Activate { entity });
        }
    } else if let Some(step) = focus_step(intent) {
        commands.trigger(step);
    } else {
        everywhere.iter().any(|controls| controls.take(&mut commands, press));
    }
}

fn focus_step(intent: Intent) -> Option<MoveFocus> {
    Some(match intent {
        Intent::Up => MoveFocus::Toward(CompassOctant::North),
        Intent::Down => MoveFocus::Toward(CompassOctant::South),
        Intent::Left => MoveFocus::Toward(CompassOctant::West),
        Intent::Right => MoveFocus::Toward(CompassOctant::East),
        Intent::Next => MoveFocus::Next,
        Intent::Previous => MoveFocus::Previous,
        _ => return None,
    })
}
