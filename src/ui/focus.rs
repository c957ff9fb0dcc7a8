//! Lets keys and pads reach every button, and shows which one they are on.

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
    ui_widgets::ScrollIntoView,
};

use super::{
    audio::Sound,
    layer::{Focusable, FrontLayer},
    settings::Settings,
    theme::Tone,
};
use crate::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_pointer)
        .add_observer(move_focus)
        .add_systems(Update, (keep_focus, draw_ring).chain().in_set(Frame::Animate));
}

/// Takes focus when nothing on its layer has it.
#[derive(Component)]
pub struct Preferred;

/// Moves focus on the front layer.
#[derive(Event, Clone, Copy)]
pub enum MoveFocus {
    /// To the nearest thing this way.
    Toward(CompassOctant),
    /// To the thing after, in reading order.
    Next,
    /// To the thing before.
    Previous,
}

/// A key or a pad has brought focus to this entity.
#[derive(EntityEvent, Clone, Copy)]
pub struct Reached {
    /// What has focus now.
    pub entity: Entity,
}

fn follow_pointer(
    moved: On<Pointer<Move>>,
    stops: Query<(), With<Focusable>>,
    fields: Query<(), With<bevy::text::EditableText>>,
    mut focus: ResMut<InputFocus>,
) {
    // A passing pointer neither starts nor interrupts typing.
    let typing = [Some(moved.entity), focus.get()].into_iter().flatten().any(|entity| fields.contains(entity));
    if stops.contains(moved.entity) && focus.get() != Some(moved.entity) && !typing {
        focus.set(moved.entity, FocusCause::Navigated);
    }
}

fn move_focus(
    step: On<MoveFocus>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    front: FrontLayer,
    places: Query<(&ComputedNode, &UiGlobalTransform)>,
) {
    let Some(current) = focus.get() else { return };
    let stops = front.stops();
    let area = |&entity: &Entity| {
        let (node, transform) = places.get(entity).ok()?;
        Some(FocusableArea { entity, position: transform.translation, size: node.size() })
    };
    let toward = |octant| {
        let areas: Vec<_> = stops.iter().filter_map(area).collect();
        find_best_candidate(&area(&current)?, octant, &areas, &AutoNavigationConfig::default())
    };
    let along = |step| Some(stops[(stops.iter().position(|&stop| stop == current)? + step) % stops.len()]);
    let next = match *step {
        MoveFocus::Toward(octant) => toward(octant),
        MoveFocus::Next => along(1),
        MoveFocus::Previous => along(stops.len().saturating_sub(1)),
    };
    if let Some(entity) = next {
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(ScrollIntoView { entity });
        commands.trigger(Reached { entity });
        commands.trigger(Sound("sound/focus"));
    }
}

fn keep_focus(mut focus: ResMut<InputFocus>, mut front: FrontLayer, preferred: Query<(), With<Preferred>>) {
    let stops = front.stops();
    let preferred = stops.iter().copied().find(|&stop| preferred.contains(stop));
    let Some(mut layer) = front.layer_mut() else { return };
    let wishes = [focus.get(), layer.remembered, preferred, stops.first().copied()];
    layer.remembered = wishes.into_iter().flatten().find(|wish| stops.contains(wish));
    match layer.remembered {
        same if same == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn draw_ring(
    mut commands: Commands,
    focus: Res<InputFocus>,
    settings: Res<Settings>,
    mut ringed: Local<Option<Entity>>,
) {
    if *ringed == focus.get() && !settings.is_changed() {
        return;
    }
    if let Some(mut old) = ringed.and_then(|old| commands.get_entity(old).ok()) {
        old.try_remove::<Outline>();
    }
    *ringed = focus.get();
    if let Some(mut new) = ringed.and_then(|new| commands.get_entity(new).ok()) {
        new.try_insert(Outline::new(px(4), px(2), Tone::Focus.color(settings.high_contrast)));
    }
}
