//! Lets keys and pads reach every button, and shows which one they are on.

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
    ui_widgets::{ScrollArea, ScrollIntoView},
};

use super::{
    audio::Sound,
    layer::{Focusable, FrontLayer},
    settings::Settings,
    theme::Tone,
};
use crate::{frame::Frame, platform::tab::FocusRanOut};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_pointer)
        .add_observer(move_focus)
        .add_systems(Update, (keep_focus, draw_ring).chain().in_set(FocusSystems).in_set(Frame::Animate));
}

/// Gives focus to something on the front layer, and rings it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FocusSystems;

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

/// Focus was asked to go up or down, and there is nothing further that way.
#[derive(Event, Clone, Copy)]
pub(super) enum AtEnd {
    Top,
    Bottom,
}

fn follow_pointer(
    moved: On<Pointer<Move>>,
    stops: Query<(), With<Focusable>>,
    parents: Query<&ChildOf>,
    fields: Query<(), With<bevy::text::EditableText>>,
    mut focus: ResMut<InputFocus>,
) {
    // A passing pointer neither starts nor interrupts typing.
    let typing = [Some(moved.entity), focus.get()].into_iter().flatten().any(|entity| fields.contains(entity));
    // Of a button inside another, the inner one is meant.
    let target = moved.original_event_target();
    let meant = [target].into_iter().chain(parents.iter_ancestors(target)).find(|&node| stops.contains(node));
    if meant == Some(moved.entity) && focus.get() != Some(moved.entity) && !typing {
        focus.set(moved.entity, FocusCause::Navigated);
    }
}

fn move_focus(
    step: On<MoveFocus>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    front: FrontLayer,
    places: Query<(&ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>)>,
    parents: Query<&ChildOf>,
    scroll_areas: Query<&Node, With<ScrollArea>>,
) {
    let stops = front.stops();
    let end = match *step {
        MoveFocus::Toward(_) => None,
        MoveFocus::Next => Some(stops.last().copied()),
        MoveFocus::Previous => Some(stops.first().copied()),
    };
    if end == Some(focus.get()) {
        commands.trigger(FocusRanOut);
    }
    let Some(current) = focus.get() else { return };
    let area = |&entity: &Entity| {
        let (node, transform, _) = places.get(entity).ok()?;
        Some(FocusableArea { entity, position: transform.translation, size: node.size() })
    };
    let scroller = |stop| {
        parents.iter_ancestors(stop).find(|&node| scroll_areas.get(node).is_ok_and(|area| !area.overflow.is_visible()))
    };
    let is_in_view =
        |stop| places.get(stop).is_ok_and(|(_, at, clip)| clip.is_none_or(|clip| clip.clip.contains(at.translation)));
    let nearest = |octant, among: &dyn Fn(Entity) -> bool| {
        let areas: Vec<_> = stops.iter().filter(|&&stop| among(stop)).filter_map(area).collect();
        find_best_candidate(&area(&current)?, octant, &areas, &AutoNavigationConfig::default())
    };
    // What has scrolled out of view lies behind other things, so only its neighbours lead to it, and they do so first.
    let toward = |octant| {
        let neighbour = scroller(current).and_then(|own| nearest(octant, &|stop| scroller(stop) == Some(own)));
        neighbour.or_else(|| nearest(octant, &is_in_view))
    };
    let along = |step| Some(stops[(stops.iter().position(|&stop| stop == current)? + step) % stops.len()]);
    let next = match *step {
        MoveFocus::Toward(octant) => toward(octant),
        MoveFocus::Next => along(1),
        MoveFocus::Previous => along(stops.len().saturating_sub(1)),
    };
    match (next, *step) {
        (Some(entity), _) => {
            focus.set(entity, FocusCause::Navigated);
            commands.trigger(ScrollIntoView { entity });
            commands.trigger(Reached { entity });
            commands.trigger(Sound("sound/focus"));
        }
        (None, MoveFocus::Toward(CompassOctant::North)) => commands.trigger(AtEnd::Top),
        (None, MoveFocus::Toward(CompassOctant::South)) => commands.trigger(AtEnd::Bottom),
        (None, _) => {}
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
