//! Areas that scroll up and down: by wheel, by their bar, and after focus.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    ui::IgnoreScroll,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::basics::{absolute, bounds};
use crate::{
    frame::Frame,
    ui::{
        fit::when_small,
        focus::{AtEnd, FocusSystems, Reached},
        layer::FrontLayer,
        theme::{Edge, Fill, Tone, size},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|reached: On<Reached>, mut areas: Areas| areas.reveal(reached.entity))
        .add_observer(|jump: On<ScrollToTop>, mut areas: Areas| areas.bring_to_top(jump.entity))
        .add_observer(scroll_on)
        .add_systems(Update, (keep_focus_in_view.after(FocusSystems), show_bars).in_set(Frame::Animate));
}

/// An area keeps this much above and below what it holds, for the focus ring.
const RING_ROOM: f32 = 7.0;
/// And this much on each side, for its bar.
const BAR_ROOM: f32 = 20.0;
/// Whatever focus reaches is brought this far in, so that the next thing peeps out after it.
const PEEP: f32 = 28.0;
/// How far a press scrolls once focus can go no further.
const STEP: f32 = 80.0;

/// Scrolls until this entity is at the top of its area, or as near as it can be.
#[derive(EntityEvent, Clone, Copy)]
pub struct ScrollToTop {
    /// What is to be shown.
    pub entity: Entity,
}

/// On a node that has a bar whenever its overflow scrolls.
#[derive(Component)]
#[require(ScrollArea)]
pub struct Scrolls;

/// `node`, which scrolls if its parent has no room for all of it. Its bar hangs in the parent's padding.
pub fn scrolling(node: Node) -> impl Bundle {
    let node = Node {
        overflow: Overflow::scroll_y(),
        min_height: px(0),
        padding: UiRect::axes(px(BAR_ROOM), px(RING_ROOM)),
        margin: UiRect { left: px(-BAR_ROOM), right: px(-BAR_ROOM), ..node.margin },
        ..node
    };
    (node, Scrolls)
}

/// Lets a node scroll on a phone that has no room for all of it. Its bar hangs in the margin of its page or card.
pub fn scrolls_on_a_phone() -> impl Bundle {
    let scrolls = when_small(|node: &mut Node| {
        scroll_if_need_be(node);
        node.box_sizing = BoxSizing::ContentBox;
        node.padding = UiRect::axes(px(size::TIGHT_MARGIN), px(RING_ROOM));
        node.margin = UiRect::axes(px(-size::TIGHT_MARGIN), px(-RING_ROOM));
    });
    (Scrolls, scrolls)
}

/// A change for a node that [`scrolls_on_a_phone`], which lets it do so wherever it has too little room.
pub fn scroll_if_need_be(node: &mut Node) {
    node.overflow = Overflow::scroll_y();
    // These keep to the middle only while everything fits, so that nothing is above the top.
    node.align_content = AlignContent::SpaceAround;
    if (node.flex_direction, node.justify_content) == (FlexDirection::Column, JustifyContent::Center) {
        node.justify_content = JustifyContent::SpaceAround;
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Areas<'w, 's> {
    scrolls: Query<'w, 's, &'static mut ScrollPosition, With<Scrolls>>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Areas<'_, '_> {
    /// The area that holds `entity`, where that is, and where `entity` is.
    fn locate(&self, entity: Entity) -> Option<(Entity, Rect, Rect)> {
        let area = self.parents.iter_ancestors(entity).find(|&node| self.scrolls.contains(node))?;
        let [view, wanted] = self.places.get_many([area, entity]).ok()?.map(bounds);
        Some((area, view, wanted))
    }

    fn bring_to_top(&mut self, entity: Entity) {
        if let Some((area, view, wanted)) = self.locate(entity) {
            self.scroll(area, wanted.min.y - view.min.y);
        }
    }

    /// Scrolls as little as brings `entity` into view.
    fn reveal(&mut self, entity: Entity) {
        let Some((area, view, wanted)) = self.locate(entity) else { return };
        let peep = ((view.height() - wanted.height()) / 2.0).clamp(0.0, PEEP);
        let (hidden_above, hidden_below) = (view.min.y - (wanted.min.y - peep), wanted.max.y + peep - view.max.y);
        self.scroll(area, hidden_below.max(0.0).min(-hidden_above));
    }

    /// Scrolls `area`, if it is one, this far down from where it was last laid out.
    fn scroll(&mut self, area: Entity, by: f32) {
        if let (Ok(mut scroll), Ok((node, _))) = (self.scrolls.get_mut(area), self.places.get(area)) {
            scroll.y = (node.scroll_position.y * node.inverse_scale_factor + by).clamp(0.0, overflow(node));
        }
    }
}

/// By how many interface pixels an area is too short.
fn overflow(area: &ComputedNode) -> f32 {
    (area.content_size().y - area.size().y).max(0.0) * area.inverse_scale_factor
}

/// Keys and pads must reach words that have no button beside them.
fn scroll_on(end: On<AtEnd>, front: FrontLayer, mut areas: Areas) {
    let by = match *end {
        AtEnd::Top => -STEP,
        AtEnd::Bottom => STEP,
    };
    front.nodes().for_each(|node| areas.scroll(node, by));
}

/// An area that has just opened, or changed its size, shows whatever has focus.
fn keep_focus_in_view(
    focus: Res<InputFocus>,
    resized: Query<(), (With<Scrolls>, Changed<ComputedNode>)>,
    mut areas: Areas,
) {
    if let Some(focused) = focus.get().filter(|_| !resized.is_empty()) {
        areas.reveal(focused);
    }
}

fn show_bars(
    mut commands: Commands,
    areas: Query<(Entity, &Node, &ComputedNode, &Children), With<Scrolls>>,
    bars: Query<Entity, With<Scrollbar>>,
) {
    for (area, style, node, children) in areas {
        // Layout rounds to whole pixels.
        match (style.overflow.y == OverflowAxis::Scroll && overflow(node) > 2.0, bars.iter_many(children).next()) {
            (true, None) => _ = commands.entity(area).with_child(bar(area)),
            (false, Some(bar)) => commands.entity(bar).despawn(),
            _ => {}
        }
    }
}

fn bar(area: Entity) -> impl Bundle {
    let track = Node {
        top: px(RING_ROOM),
        bottom: px(RING_ROOM),
        right: px(1),
        width: px(12),
        border_radius: BorderRadius::MAX,
        ..absolute()
    };
    let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, border: UiRect::all(px(2)) };
    (
        Scrollbar::new(area, ControlOrientation::Vertical, 28.0),
        track,
        IgnoreScroll(BVec2::TRUE),
        Fill(Tone::Slate),
        children![(thumb, Fill(Tone::Amber), Edge(Tone::Plum))],
    )
}
