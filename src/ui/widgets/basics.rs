//! Words, pictures, panels and the ways to lay them out.

use std::borrow::Cow;

use bevy::prelude::*;

use crate::ui::{
    art::Picture,
    fit::{squared, when_compact, when_small, wide},
    theme::{Edge, Fill, Ink, Tone, Type, size},
};

/// Adds children to a node.
pub type Ui<'a> = ChildSpawnerCommands<'a>;

/// What a screen reader calls this node and all inside it, where a picture stands for words.
#[derive(Component)]
pub struct Named(pub String);

/// Words. Any word too long for its line is broken.
pub fn text(words: impl Into<String>, kind: Type, tone: Tone) -> impl Bundle {
    (Text::new(words), kind, Ink(tone), TextLayout::linebreak(LineBreak::WordOrCharacter), Pickable::IGNORE)
}

/// Words in the middle of their line.
pub fn centred(words: impl Into<String>, kind: Type, tone: Tone) -> impl Bundle {
    let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
    (Text::new(words), kind, Ink(tone), layout, Pickable::IGNORE)
}

/// Words that stay on one line.
pub fn label(words: impl Into<String>, kind: Type, tone: Tone) -> impl Bundle {
    (Text::new(words), kind, Ink(tone), TextLayout::no_wrap(), Pickable::IGNORE)
}

/// A [`label`] that takes more lines if it must. Its room is never narrower than its longest word.
pub fn long_label(words: impl Into<String>, kind: Type, tone: Tone) -> impl Bundle {
    let words = words.into();
    // Chinese may break anywhere, but so few characters are one word.
    let breaks = if words.chars().count() > 4 { LineBreak::WordBoundary } else { LineBreak::NoWrap };
    (Text(words), kind, Ink(tone), TextLayout::linebreak(breaks), Pickable::IGNORE)
}

/// Square art, `width` across.
pub fn picture(art: impl Into<Cow<'static, str>>, width: f32) -> impl Bundle {
    (Node { width: px(width), height: px(width), flex_shrink: 0.0, ..default() }, image(art, width))
}

/// A [`picture`] that is `roomy` across, or `compact` where there is little room.
pub fn shrinking_picture(art: &'static str, roomy: f32, compact: f32) -> impl Bundle {
    (picture(art, roomy), when_compact(squared(compact)))
}

/// Art that fills whatever node it is given, and is drawn for one `width` across.
pub fn image(art: impl Into<Cow<'static, str>>, width: f32) -> impl Bundle {
    (ImageNode::default().with_mode(NodeImageMode::Stretch), Picture::new(art, width), Pickable::IGNORE)
}

/// Mosca in one of her poses from the board. Those have no wings of their own, since on the board her wings beat.
pub fn mosca(pose: &'static str, width: f32) -> impl Bundle {
    (picture("mosca/wings-still", width), children![(covering(default()), image(pose, width))])
}

/// White art, tinted.
pub fn icon(art: &'static str, width: f32, tone: Tone) -> impl Bundle {
    (picture(art, width), Ink(tone))
}

/// Lays children side by side.
pub fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), row_gap: px(gap), align_items: AlignItems::Center, ..default() }
}

/// Lays children side by side, in the middle.
pub fn centred_row(gap: f32) -> Node {
    Node { justify_content: JustifyContent::Center, ..row(gap) }
}

/// Lays children side by side, as far apart as they can be.
pub fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(size::GAP) }
}

/// Stacks children.
pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Stacks children on a centre line.
pub fn pile(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, ..column(gap) }
}

/// Stacks children in the very middle.
pub fn centred_pile(gap: f32) -> Node {
    Node { justify_content: JustifyContent::Center, ..pile(gap) }
}

/// `node`, giving up none of its room however crowded its parent is.
pub fn rigid(node: Node) -> Node {
    Node { flex_shrink: 0.0, ..node }
}

/// `node`, as wide as its parent up to this `limit`.
pub fn spanning(limit: f32, node: Node) -> Node {
    Node { width: percent(100), max_width: px(limit), ..node }
}

/// `node`, with corners of this `radius`.
pub fn rounded(radius: f32, node: Node) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

/// `node`, taking whatever room its siblings leave and no more.
pub fn growing(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..node }
}

/// The node for text that takes the rest of its row. Bevy would take the least height of [`growing`] as its height.
pub fn rest_of_row() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), ..default() }
}

/// A node that is placed in its parent by its own edges, and takes no room from its siblings.
pub fn absolute() -> Node {
    Node { position_type: PositionType::Absolute, ..default() }
}

/// A box with its top left `corner` at a fixed place in its parent.
pub fn pinned(corner: Vec2, size: Vec2) -> Node {
    let (left, top, width, height) = (px(corner.x), px(corner.y), px(size.x), px(size.y));
    Node { left, top, width, height, ..absolute() }
}

/// `node`, covering its parent.
pub fn covering(node: Node) -> Node {
    Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..node }
}

/// `node` as an outlined, padded panel.
pub fn panel(node: Node, tone: Tone) -> impl Bundle {
    let padding = if node.padding == UiRect::DEFAULT { UiRect::axes(px(18), px(12)) } else { node.padding };
    let border = UiRect::all(px(size::OUTLINE));
    let max_width = if node.max_width == Val::Auto { percent(100) } else { node.max_width };
    let node = Node { padding, border, max_width, border_radius: BorderRadius::all(px(size::CORNER)), ..node };
    let edge = if tone == Tone::Slate { Tone::Haze } else { Tone::Plum };
    (node, Fill(tone), Edge(edge), BoxShadow::new(Tone::Shadow.color(false), px(0), px(5), px(0), px(0.5)))
}

/// A picture, and a line or two about it.
pub fn remark(art: impl Into<Cow<'static, str>>, words: impl Into<String>, tone: Tone) -> impl Bundle {
    captioned_remark(art, "", words, tone)
}

/// A [`remark`] with a word or two under its picture, unless `caption` is empty.
pub fn captioned_remark(
    art: impl Into<Cow<'static, str>>,
    caption: impl Into<String>,
    words: impl Into<String>,
    tone: Tone,
) -> impl Bundle {
    let (kind, ink) = if tone == Tone::Slate { (Type::Body, Tone::Cream) } else { (Type::Strong, Tone::Plum) };
    let caption = Some(caption.into()).filter(|caption| !caption.is_empty());
    let caption = caption.map(|caption| label(caption, Type::Label, ink));
    let smaller = when_small(squared(40.0));
    let picture = (picture(art, if caption.is_some() { 40.0 } else { 56.0 }), smaller);
    let figure = (
        Node { width: px(56), flex_shrink: 0.0, ..pile(0.0) },
        when_small(wide(42.0)),
        Pickable::IGNORE,
        Children::spawn((Spawn(picture), SpawnIter(caption.into_iter()))),
    );
    (
        panel(Node { padding: UiRect::axes(px(12), px(10)), flex_shrink: 0.0, ..row(10.0) }, tone),
        children![figure, (rest_of_row(), text(words, kind, ink))],
    )
}

/// Where a node is, in interface pixels from the window's top left.
pub fn bounds((node, transform): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    Rect::from_center_size(transform.translation * node.inverse_scale_factor, node.size() * node.inverse_scale_factor)
}

/// Replaces all that is inside `node`.
pub fn refill(commands: &mut Commands, node: Entity, build: impl FnOnce(&mut Ui)) {
    commands.entity(node).despawn_related::<Children>().with_children(build);
}

/// Despawns all that has the marker `M`, before whatever is spawned next.
pub fn despawn_all<M: Component>(commands: &mut Commands) {
    commands.queue(|world: &mut World| {
        let marked: Vec<_> = world.query_filtered::<Entity, With<M>>().iter(world).collect();
        marked.into_iter().for_each(|entity| _ = world.try_despawn(entity));
    });
}
