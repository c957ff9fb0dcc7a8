//! Buttons, and the things that they commonly do.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    state::state::FreelyMutableState,
    ui_widgets::{Activate, ActivateOnPress, Button, observe},
};

use super::basics::{Named, centred_row, column, icon, long_label, rigid, row};
use crate::{
    input::{Holds, Intent},
    ui::{
        audio::Sound,
        controls::{Shortcut, Triggerable},
        fit::{Compact, FitSystems, Rule, Small, gap_down, padded, when_compact, when_sideways, when_small},
        layer::Focusable,
        motion::Nudge,
        theme::{Edge, Fill, Tone, Type, size},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_press).add_systems(PostUpdate, share_lines.before(FitSystems));
}

/// Makes any node a button. It acts on the press, since a click can be lost to a quick pointer.
#[derive(Component, Default)]
#[require(Button, ActivateOnPress, Target)]
pub struct Clickable;

/// Something to touch, which is never too small for a finger.
#[derive(Component, Default)]
pub struct Target;

/// On a button whose action makes a sound of its own.
#[derive(Component)]
pub struct Quiet;

/// Slims a [`button`] where there is little room, unless it is given a rule of its own.
#[derive(Component)]
#[require(Rule<Node, Compact> = when_compact(padded(14.0, 3.0)))]
#[require(Rule<Node, Small> = when_small(|face: &mut Node| (face.padding, face.column_gap) = (UiRect::axes(px(7), px(3)), px(6))))]
#[require(Holds::Tap)]
struct Labelled;

/// Holds buttons that fill their line, if they come to share one.
#[derive(Component)]
struct SharesLines;

/// `node` as a button's raised face.
pub fn slab(node: Node, tone: Tone) -> impl Bundle {
    let border = UiRect { bottom: px(size::OUTLINE + 3.0), ..UiRect::all(px(size::OUTLINE)) };
    let node = Node { border, border_radius: BorderRadius::all(px(14)), ..node };
    (node, Fill(tone), Edge(Tone::Plum), Clickable)
}

/// A labelled button: amber for the one to press, cream or sand for the others.
pub fn button(art: &'static str, words: impl Into<String>, tone: Tone) -> impl Bundle {
    labelled(Node { padding: UiRect::axes(px(16), px(7)), ..row(10.0) }, art, words, tone)
}

/// A [`button`] of which two fit under a card.
pub fn slim_button(art: &'static str, words: impl Into<String>, tone: Tone) -> impl Bundle {
    labelled(Node { padding: UiRect::axes(px(8), px(7)), ..row(5.0) }, art, words, tone)
}

fn labelled(face: Node, art: &'static str, words: impl Into<String>, tone: Tone) -> impl Bundle {
    let parts = children![icon(art, 22.0, Tone::Plum), long_label(words, Type::Heading, Tone::Plum)];
    (slab(rigid(face), tone), Labelled, Focusable, parts)
}

/// A button that has only a picture, which points the other way if `way` is -1. Screen readers get its `name`.
pub fn icon_button(art: &'static str, way: i8, name: impl Into<String>, tone: Tone) -> impl Bundle {
    let face = Node { width: px(46), height: px(40), flex_shrink: 0.0, ..centred_row(0.0) };
    let turned = UiTransform::from_scale(vec2(way.into(), 1.0));
    (slab(face, tone), Focusable, Holds::Tap, Named(name.into()), children![(icon(art, 20.0, Tone::Plum), turned)])
}

/// A menu's buttons, one above another. On a phone on its side, they share lines.
pub fn button_list() -> impl Bundle {
    (SharesLines, rigid(column(10.0)), when_compact(gap_down(6.0)), when_sideways(flow))
}

/// Lets a column of buttons share lines on any phone.
pub fn flowing() -> impl Bundle {
    (SharesLines, when_small(flow))
}

fn flow(list: &mut Node) {
    (list.display, list.flex_direction, list.flex_wrap) = (Display::Flex, FlexDirection::Row, FlexWrap::Wrap);
    (list.width, list.column_gap, list.row_gap) = (Val::Auto, px(4), px(4));
}

fn share_lines(lists: Query<&Children, (With<SharesLines>, Changed<Children>)>, mut nodes: Query<&mut Node>) {
    let mut buttons = nodes.iter_many_mut(lists.iter().flatten());
    while let Some(mut button) = buttons.fetch_next() {
        button.flex_grow = 1.0;
    }
}

/// A [`button`] that leaves for a screen or a menu, as the key for Back does too.
pub fn way_out<S: FreelyMutableState + Copy>(
    art: &'static str,
    words: impl Into<String>,
    tone: Tone,
    to: S,
) -> impl Bundle {
    (button(art, words, tone), Shortcut(Intent::Back), goes_to(to))
}

/// Makes a button switch to a screen or a menu.
pub fn goes_to<S: FreelyMutableState + Copy>(state: S) -> impl Bundle {
    observe(move |_: On<Activate>, mut next: ResMut<NextState<S>>| next.set(state))
}

/// Makes a button trigger an event.
pub fn triggers(event: impl Triggerable) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(event.clone()))
}

fn answer_press(
    press: On<Activate>,
    mut commands: Commands,
    buttons: Query<(Has<Quiet>, Has<Focusable>), With<Clickable>>,
    mut focus: ResMut<InputFocus>,
) {
    let Ok((quiet, focusable)) = buttons.get(press.entity) else { return };
    commands.entity(press.entity).try_insert(Nudge::POP);
    if focusable {
        focus.set(press.entity, FocusCause::Pressed);
    }
    if !quiet {
        commands.trigger(Sound("sound/press"));
    }
}
