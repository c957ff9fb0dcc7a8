//! Tightens a layout when a large interface, or a phone, leaves it little room.

use std::marker::PhantomData;

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use super::{
    art::Picture,
    first_layout::is_a_phone,
    theme::{PaintSystems, Type},
};

pub(super) fn plugin(app: &mut App) {
    fn refit<C: Component + Clone>() -> impl IntoScheduleConfigs<ScheduleSystem, ()> {
        // Each rule works on what the looser ones have made, so they are undone from the tightest.
        let undoing = (loosen::<C, Narrow>, loosen::<C, Sideways>, loosen::<C, Small>, loosen::<C, Compact>).chain();
        let doing = (tighten::<C, Compact>, tighten::<C, Small>, tighten::<C, Sideways>, tighten::<C, Narrow>).chain();
        (undoing.run_if(resource_changed::<Fit>), doing).chain()
    }
    let systems = (measure_canvas, (refit::<Node>(), refit::<Type>(), refit::<Picture>()), size_type).chain();
    app.init_resource::<Fit>().add_systems(PostUpdate, systems.in_set(FitSystems).before(PaintSystems));
}

/// A canvas with fewer interface pixels than this, either way, is compact.
const ROOMY: Vec2 = Vec2::new(999.0, 599.0);
/// A phone is upright if its canvas has fewer than this across.
const NARROW: f32 = 700.0;

/// On a page that holds more than most: a canvas of less than this height is compact.
#[derive(Component)]
pub struct RoomyHeight(pub f32);

/// Fits every node to the canvas.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FitSystems;

/// How much room the window has for a screen, from the most.
#[derive(Resource, Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Fit {
    /// Enough for everything at its usual size.
    #[default]
    Roomy,
    /// So little that gaps close and ornaments give way.
    Compact,
    /// A phone on its side.
    Small,
    /// A phone held upright. What would be side by side is one above another.
    Narrow,
}

impl Fit {
    /// Whichever of the two suits it.
    pub fn pick<T>(self, roomy: T, compact: T) -> T {
        if self == Self::Roomy { roomy } else { compact }
    }

    /// Whether it is a phone's, either way up.
    pub fn is_a_phone(self) -> bool {
        self >= Self::Small
    }
}

/// A [`Fit`] as a type, so that one node can have a [`Rule`] for each.
pub trait Tightness: Send + Sync + 'static {
    /// All that it stands for.
    const FITS: &[Fit];
}

/// [`Fit::Compact`], or tighter.
pub struct Compact;
/// [`Fit::Small`], or tighter.
pub struct Small;
/// [`Fit::Small`] alone.
pub struct Sideways;
/// [`Fit::Narrow`].
pub struct Narrow;

impl Tightness for Compact {
    const FITS: &[Fit] = &[Fit::Compact, Fit::Small, Fit::Narrow];
}

impl Tightness for Small {
    const FITS: &[Fit] = &[Fit::Small, Fit::Narrow];
}

impl Tightness for Sideways {
    const FITS: &[Fit] = &[Fit::Small];
}

impl Tightness for Narrow {
    const FITS: &[Fit] = &[Fit::Narrow];
}

/// Changes the [`Node`], [`Type`] or [`Picture`] beside it while the fit is as tight as `T`. Nothing else may change that.
#[derive(Component)]
pub struct Rule<C: Component, T: Tightness> {
    tighten: Box<dyn Fn(&mut C) + Send + Sync>,
    /// What it has replaced.
    looser: Option<C>,
    tightness: PhantomData<T>,
}

impl<C: Component, T: Tightness> Rule<C, T> {
    fn new(tighten: impl Fn(&mut C) + Send + Sync + 'static) -> Self {
        Self { tighten: Box::new(tighten), looser: None, tightness: PhantomData }
    }
}

/// Makes this change to a node's layout or type while there is little room.
pub fn when_compact<C: Component>(tighten: impl Fn(&mut C) + Send + Sync + 'static) -> Rule<C, Compact> {
    Rule::new(tighten)
}

/// Makes this further change on a phone, either way up.
pub fn when_small<C: Component>(tighten: impl Fn(&mut C) + Send + Sync + 'static) -> Rule<C, Small> {
    Rule::new(tighten)
}

/// Makes this further change on a phone that is on its side.
pub fn when_sideways<C: Component>(tighten: impl Fn(&mut C) + Send + Sync + 'static) -> Rule<C, Sideways> {
    Rule::new(tighten)
}

/// Makes this further change on a phone that is held upright.
pub fn when_narrow<C: Component>(tighten: impl Fn(&mut C) + Send + Sync + 'static) -> Rule<C, Narrow> {
    Rule::new(tighten)
}

/// A change for any of those, which leaves a node out.
pub fn hide(node: &mut Node) {
    node.display = Display::None;
}

/// One that lets a row go on in further lines.
pub fn wrap(node: &mut Node) {
    (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(6));
}

/// One that makes a row a column.
pub fn stack(node: &mut Node) {
    (node.flex_direction, node.align_items, node.row_gap) = (FlexDirection::Column, AlignItems::Stretch, px(8));
}

/// One that makes a node as wide as its parent.
pub fn widen(node: &mut Node) {
    node.width = percent(100);
}

/// One that gives a node a line to itself, in a row that wraps.
pub fn own_line(node: &mut Node) {
    node.flex_basis = percent(100);
}

/// One that makes a column a row that wraps, with this `gap` along it.
pub fn inline(gap: f32) -> impl Fn(&mut Node) {
    move |node| {
        (node.flex_direction, node.flex_wrap) = (FlexDirection::Row, FlexWrap::Wrap);
        (node.align_items, node.column_gap) = (AlignItems::Center, px(gap));
    }
}

/// One that sets the gap between children that are side by side.
pub fn gap_across(gap: f32) -> impl Fn(&mut Node) {
    move |node| node.column_gap = px(gap)
}

/// One that sets the gap between children that are one above another.
pub fn gap_down(gap: f32) -> impl Fn(&mut Node) {
    move |node| node.row_gap = px(gap)
}

/// One that sets the padding at each side, and then at the top and the bottom.
pub fn padded(across: f32, down: f32) -> impl Fn(&mut Node) {
    move |node| node.padding = UiRect::axes(px(across), px(down))
}

/// One that sets a node's width.
pub fn wide(width: f32) -> impl Fn(&mut Node) {
    move |node| node.width = px(width)
}

/// One that sets a node's width and height.
pub fn sized(width: f32, height: f32) -> impl Fn(&mut Node) {
    move |node| (node.width, node.height) = (px(width), px(height))
}

/// One that sets words in this type.
pub fn set_in(kind: Type) -> impl Fn(&mut Type) {
    move |old| *old = kind
}

/// One that makes a node a square with this `side`.
pub fn squared(side: f32) -> impl Fn(&mut Node) {
    sized(side, side)
}

/// Makes a node's width and height this share of what they were.
pub fn scaled(share: f32) -> impl Fn(&mut Node) {
    move |node| (node.width, node.height) = (node.width * share, node.height * share)
}

/// Shows a node or takes it out of the layout. One that is so already does not count as changed.
pub fn display_if(node: Mut<Node>, is_shown: bool) {
    node.map_unchanged(|node| &mut node.display).set_if_neq(if is_shown { Display::Flex } else { Display::None });
}

fn measure_canvas(window: Single<&Window>, scale: Res<UiScale>, tall: Query<&RoomyHeight>, mut fit: ResMut<Fit>) {
    let roomy = tall.iter().fold(ROOMY, |roomy, height| roomy.with_y(height.0));
    fit.set_if_neq(match window.size() / scale.0 {
        canvas if is_a_phone(&window) && canvas.x < NARROW => Fit::Narrow,
        _ if is_a_phone(&window) => Fit::Small,
        canvas if canvas.cmplt(roomy).any() => Fit::Compact,
        _ => Fit::Roomy,
    });
}

fn size_type(fit: Res<Fit>, texts: Query<(Ref<Type>, &mut TextFont)>) {
    for (kind, font) in texts.into_iter().filter(|(kind, _)| kind.is_changed() || fit.is_changed()) {
        let size = if fit.is_a_phone() { kind.size_on_a_phone() } else { kind.size() };
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(size));
    }
}

fn loosen<C: Component, T: Tightness>(mut commands: Commands, fit: Res<Fit>, rules: Query<(Entity, &mut Rule<C, T>)>) {
    for (entity, mut rule) in rules {
        if let Some(looser) = rule.looser.take_if(|_| !T::FITS.contains(&fit)) {
            commands.entity(entity).try_insert(looser);
        }
    }
}

fn tighten<C: Component + Clone, T: Tightness>(
    mut commands: Commands,
    fit: Res<Fit>,
    styled: Query<(Entity, &C, &mut Rule<C, T>)>,
) {
    for (entity, style, mut rule) in
        styled.into_iter().filter(|(.., rule)| T::FITS.contains(&fit) && rule.looser.is_none())
    {
        let mut tight = rule.looser.insert(style.clone()).clone();
        (rule.tighten)(&mut tight);
        commands.entity(entity).try_insert(tight);
    }
}
