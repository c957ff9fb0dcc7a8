//! Lets keys and pads reach every button, and shows which one they are on.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
    ui_widgets::{Activate, ScrollIntoView},
};

use super::{
    Frame,
    audio::Sound,
    input::{Intent, Tap},
    settings::Settings,
    theme::Tone,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_pointer).add_systems(
        Update,
        ((navigate, activate).in_set(Frame::Input), (keep_focus, draw_ring).chain().in_set(Frame::Animate)),
    );
}

/// The root of a screen or a menu. Only the highest layer takes keys.
#[derive(Component)]
pub struct Layer {
    height: u8,
    /// What had focus last, so that it returns there when a menu closes.
    remembered: Option<Entity>,
}

impl Layer {
    /// A screen.
    pub const SCREEN: Self = Self { height: 0, remembered: None };
    /// A menu over a screen.
    pub const MENU: Self = Self { height: 1, remembered: None };
}

/// Something that keys and pads can move to.
#[derive(Component, Default)]
pub struct Focusable;

/// Takes focus when nothing on its layer has it.
#[derive(Component)]
pub struct Preferred;

/// A button that this intent presses, wherever focus is.
#[derive(Component)]
pub struct Shortcut(pub Intent);

/// Left and right change this thing's value, so they do not move focus off it.
#[derive(Component)]
pub struct Adjustable;

/// On a layer whose arrows are a game's moves. Previous and Next still move focus.
#[derive(Component, Clone, Copy)]
pub enum OwnsArrows {
    /// All four.
    All,
    /// Left and right. Up and down do as Previous and Next.
    Sideways,
}

/// On a layer that wants the next key for itself.
#[derive(Component)]
pub struct Listening;

#[derive(SystemParam)]
struct Front<'w, 's> {
    layers: Query<'w, 's, (Entity, &'static mut Layer, Option<&'static OwnsArrows>, Has<Listening>)>,
    children: Query<'w, 's, &'static Children>,
    focusable: Query<'w, 's, Has<Preferred>, With<Focusable>>,
}

impl Front<'_, '_> {
    fn layer(&self) -> Option<Entity> {
        self.layers.iter().max_by_key(|layer| layer.1.height).map(|layer| layer.0)
    }

    fn nodes(&self) -> impl Iterator<Item = Entity> {
        self.layer().into_iter().flat_map(|layer| self.children.iter_descendants_depth_first(layer))
    }

    fn stops(&self) -> Vec<Entity> {
        self.nodes().filter(|&node| self.focusable.contains(node)).collect()
    }

    /// The intent, unless the layer keeps it for itself.
    fn passes(&self, intent: Option<Intent>) -> Option<Intent> {
        let (.., owns_arrows, listening) = self.layers.get(self.layer()?).ok()?;
        match (intent.filter(|_| !listening)?, owns_arrows) {
            (Intent::Up, Some(OwnsArrows::Sideways)) => Some(Intent::Previous),
            (Intent::Down, Some(OwnsArrows::Sideways)) => Some(Intent::Next),
            (intent, Some(_)) if intent.is_direction() => None,
            (intent, _) => Some(intent),
        }
    }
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

fn navigate(
    mut commands: Commands,
    press: Res<Tap>,
    mut focus: ResMut<InputFocus>,
    front: Front,
    adjustable: Query<(), With<Adjustable>>,
    places: Query<(&ComputedNode, &UiGlobalTransform)>,
) {
    let (Some(intent), Some(current)) = (front.passes(press.intent), focus.get()) else { return };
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
    let next = match intent {
        Intent::Left | Intent::Right if adjustable.contains(current) => None,
        Intent::Up => toward(CompassOctant::North),
        Intent::Down => toward(CompassOctant::South),
        Intent::Left => toward(CompassOctant::West),
        Intent::Right => toward(CompassOctant::East),
        Intent::Next => along(1),
        Intent::Previous => along(stops.len().saturating_sub(1)),
        _ => None,
    };
    if let Some(entity) = next {
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(ScrollIntoView { entity });
        commands.trigger(Sound("sound/focus"));
    }
}

fn activate(
    mut commands: Commands,
    press: Res<Tap>,
    focus: Res<InputFocus>,
    front: Front,
    shortcuts: Query<&Shortcut>,
) {
    let Some(intent) = front.passes(press.fresh()) else { return };
    let shortcut = front.nodes().find(|&node| shortcuts.get(node).is_ok_and(|shortcut| shortcut.0 == intent));
    let focused =
        focus.get().filter(|entity| matches!(intent, Intent::Confirm | Intent::Act) && front.stops().contains(entity));
    if let Some(entity) = shortcut.or(focused) {
        commands.trigger(Activate { entity });
    }
}

fn keep_focus(mut focus: ResMut<InputFocus>, mut front: Front) {
    let stops = front.stops();
    let preferred = stops.iter().copied().find(|&stop| front.focusable.get(stop) == Ok(true));
    let Some((_, mut layer, ..)) = front.layer().and_then(|layer| front.layers.get_mut(layer).ok()) else { return };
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
