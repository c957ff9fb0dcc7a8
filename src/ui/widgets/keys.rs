//! Key caps that name whatever is bound, on whatever the player is holding.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    basics::{Ui, centred_row, icon, label, refill, rigid, rounded, row},
    buttons::{Clickable, Quiet, button},
};
use crate::{
    input::{Device, Holds, Intent, KeyLabels, KeyPress, PadLabel, key_label},
    ui::{
        controls::Shortcut,
        theme::{Edge, Fill, PaintSystems, Tone, Type},
    },
};

pub(super) fn plugin(app: &mut App) {
    // A label can make the key bar wrap, so it comes before every layout.
    app.add_systems(PostUpdate, label_caps.before(PaintSystems));
}

/// What a key cap stands for.
#[derive(Component, Clone, Copy)]
pub enum Cap {
    /// One intent.
    Of(Intent),
    /// Going back, from a page that has a button for that too.
    Back,
    /// Two intents that do the same thing, on the left and on the right.
    Pair(Intent, Intent),
    /// All four directions.
    Moves,
}

/// A small picture of a key or a pad's button.
pub fn key_cap(cap: Cap) -> impl Bundle {
    let node = Node {
        // say!(key_arrows) turns into say!(key_click) under a click, which must not make the bar wrap anew and move what is clicked.
        min_width: px(if matches!(cap, Cap::Moves) { 72 } else { 28 }),
        height: px(28),
        padding: UiRect::horizontal(px(7)),
        border: UiRect::all(px(2)),
        ..rounded(8.0, rigid(centred_row(0.0)))
    };
    (cap, node, Fill(Tone::Slate), Edge(Tone::Haze), Pickable::IGNORE)
}

/// Adds a [`button`] that `intent` also presses, with the key's cap at its end.
pub fn keyed_button(
    ui: &mut Ui,
    (art, words, tone): (&'static str, impl Into<String>, Tone),
    intent: Intent,
    action: impl Bundle,
) {
    let end = Node { flex_grow: 1.0, justify_content: JustifyContent::End, ..default() };
    let cap = (end, Pickable::IGNORE, children![key_cap(Cap::Of(intent))]);
    ui.spawn((button(art, words.into(), tone), Shortcut(intent), action)).with_child(cap);
}

/// The keys that matter, along the bottom of a screen.
#[derive(Component)]
pub struct KeyBar;

/// A [`KeyBar`] of these keys.
pub fn key_bar(hints: impl IntoIterator<Item = (Cap, String)>) -> impl Bundle {
    let hints: Vec<_> = hints.into_iter().map(|(cap, words)| key_hint(cap, words)).collect();
    (KeyBar, Node::default(), Children::spawn(SpawnIter(hints.into_iter())))
}

/// On one key of a [`KeyBar`].
#[derive(Component)]
pub(super) struct KeyHint {
    /// Whether a finger has no other way to do what it does.
    pub is_for_fingers: bool,
}

/// One key of a [`KeyBar`], and what it does. Clicking it presses it.
pub fn key_hint(cap: Cap, words: impl Into<String>) -> impl Bundle {
    let press_it = move |_: On<Activate>, mut commands: Commands| match cap {
        Cap::Of(intent) => commands.trigger(KeyPress::of(intent.bound_as())),
        Cap::Back => commands.trigger(KeyPress::of(Intent::Back.bound_as())),
        Cap::Pair(..) | Cap::Moves => {}
    };
    // A finger moves, picks and chooses by touching the thing itself.
    let is_by_touch =
        |intent: Intent| intent.is_direction() || matches!(intent, Intent::Act | Intent::Confirm | Intent::Next);
    let is_for_fingers = matches!(cap, Cap::Of(intent) if !is_by_touch(intent));
    let parts = children![key_cap(cap), label(words, Type::Small, Tone::Lilac)];
    (KeyHint { is_for_fingers }, row(7.0), Clickable, Holds::Tap, Quiet, observe(press_it), parts)
}

fn label_caps(mut commands: Commands, caps: Query<(Entity, Ref<Cap>)>, device: Res<Device>, labels: KeyLabels) {
    let stale = device.is_changed() || labels.are_changed();
    let key = |intent| labels.first(intent);
    let name = |intent| match PadLabel::of(intent) {
        Some(PadLabel::Name(name)) if *device == Device::Pad => key_label(name),
        _ => key(intent),
    };
    for (entity, cap) in caps.iter().filter(|(_, cap)| stale || cap.is_changed()) {
        let pad = match *cap {
            Cap::Of(intent) => PadLabel::of(intent),
            Cap::Back => PadLabel::of(Intent::Back),
            Cap::Pair(..) => None,
            Cap::Moves => PadLabel::of(Intent::Up),
        };
        let words = match (pad.filter(|_| *device == Device::Pad), *cap) {
            (Some(PadLabel::Art(art)), _) => {
                refill(&mut commands, entity, |cap| _ = cap.spawn(icon(art, 20.0, Tone::Cream)));
                continue;
            }
            (Some(PadLabel::Name(name)), _) => key_label(name),
            (None, Cap::Of(intent)) => key(intent),
            (None, Cap::Back) => key(Intent::Back),
            (None, Cap::Pair(left, right)) => [left, right].map(name).join(" "),
            (None, Cap::Moves) if *device == Device::Mouse => say!(key_click),
            (None, Cap::Moves) if labels.are_moves_on_arrows() => say!(key_arrows),
            (None, Cap::Moves) => [Intent::Up, Intent::Left, Intent::Down, Intent::Right].map(key).join(" "),
        };
        refill(&mut commands, entity, |cap| _ = cap.spawn(label(words, Type::Label, Tone::Cream)));
    }
}
