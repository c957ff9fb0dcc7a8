//! Fits the board to its area, or follows Mosca once squares would be too small to read.

use std::borrow::Cow;

use bevy::{math::IRect, prelude::*};

use super::{
    directions::point,
    shown::{Draw, ShownBoard},
    style::Lawn,
};
use crate::{
    input::{ByFinger, Hover, Strokes},
    meadow::board::{Direction, Square},
    ui::{Animation, FINGER, Fit, Menu, Picture, Screen, Settings, Tone, bounds, growing, size},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fit_grid, pan).chain().in_set(Draw::Frame));
    app.init_resource::<Pointing>().add_systems(Update, follow_pointer.in_set(FollowPointer).in_set(Draw::Frame));
}

/// The least square that is fitted, in interface pixels.
pub const LEAST_SQUARE: f32 = 30.0;
/// The least square of a board that is too large to fit.
const FOLLOWED_SQUARE: f32 = 56.0;
/// Its squares grow from that only while this many of them show along its length.
const SQUARES_ALONG: f32 = 9.0;
/// A tiny board is fitted as if it had this many rows and columns.
const FEWEST_SQUARES: f32 = 3.0;
/// A compact interface has large pixels, so it fits squares of this many.
const COMPACT_SQUARE: f32 = 22.0;
/// The width of the board's border, in squares.
pub const BORDER: f32 = 0.16;

/// The node that the board is drawn behind.
#[derive(Component)]
pub struct BoardArea;

/// The parent of everything on the board. It is made anew whenever the size of a square changes.
#[derive(Component, PartialEq)]
#[require(InView, Transform, Visibility)]
pub struct Grid {
    /// The side of a square, in logical pixels.
    pub side: f32,
    /// The colours of the ground.
    pub lawn: Lawn,
    /// Whether the board is larger than its area.
    pub follows: bool,
    /// Columns and rows.
    size: Vec2,
}

/// What part of the board is in its area.
#[derive(Component, Default)]
pub struct BoardCamera {
    /// The point in the middle of the area, in squares.
    centre: Vec2,
    /// In interface pixels.
    area: Rect,
    /// The side of a square, in interface pixels.
    pub side: f32,
}

/// The columns and rows that are in the area, or nearly.
#[derive(Component, Default, PartialEq)]
pub struct InView(IRect);

/// The node that a board is drawn behind, taking all the room that is left.
pub fn board_area() -> impl Bundle {
    let (margin, border_radius) = (UiRect::top(px(8)), BorderRadius::all(px(size::CORNER)));
    // Beneath its siblings, so that its mask never covers them.
    (BoardArea, Strokes::Steer, Node { margin, border_radius, ..growing(default()) }, GlobalZIndex(-1))
}

impl Grid {
    /// Where a child goes to be at `point`.
    pub fn place(&self, point: Vec2, depth: f32) -> Transform {
        Transform::from_xyz(point.x * self.side, -point.y * self.side, depth)
    }

    /// A child that shows `art`, `span` squares wide.
    pub fn sprite<A: Into<Cow<'static, str>>>(&self, art: A, span: f32, place: Transform) -> impl Bundle + use<A> {
        (Sprite::default(), Picture::new(art, self.side * span), place)
    }
}

impl BoardCamera {
    /// Where a point of the board is, in interface pixels.
    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        self.area.center() + (point - self.centre) * self.side
    }

    /// Whether all of this part of the board is in the area.
    pub fn shows(&self, part: Rect) -> bool {
        [part.min, part.max].into_iter().all(|corner| self.area.contains(self.on_screen(corner)))
    }

    /// The point of the board under the pointer, if that is in the area.
    pub fn under(&self, pointer: Vec2, ui_scale: &UiScale) -> Option<Vec2> {
        let pointer = pointer / ui_scale.0;
        self.area.contains(pointer).then(|| self.centre + (pointer - self.area.center()) / self.side)
    }
}

impl InView {
    pub fn contains(&self, square: Square) -> bool {
        self.0.contains(ivec2(square.col.into(), square.row.into()))
    }

    /// Whether it has part of the row or the column that runs this way through a square.
    pub fn is_crossed(&self, through: Square, way: Direction) -> bool {
        let IRect { min, max } = self.0;
        match way {
            Direction::Left | Direction::Right => (min.y..=max.y).contains(&through.row.into()),
            Direction::Up | Direction::Down => (min.x..=max.x).contains(&through.col.into()),
        }
    }

    /// Those of its squares that are within this many rows and columns of `middle`.
    pub fn around(&self, middle: Square, span: u32) -> impl Iterator<Item = Square> + Clone + use<> {
        Self(self.0.intersect(IRect::from_center_half_size(point(middle).as_ivec2(), IVec2::splat(span as i32))))
            .squares()
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let IRect { min, max } = self.0;
        (min.y..=max.y).flat_map(move |row| (min.x..=max.x).map(move |col| Square { row: row as u8, col: col as u8 }))
    }
}

impl ShownBoard {
    /// The square at a point of the board.
    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let IVec2 { x, y } = point.round().as_ivec2();
        let square = Square { row: y.try_into().ok()?, col: x.try_into().ok()? };
        (usize::from(square.row) < self.board.rows() && usize::from(square.col) < self.board.cols()).then_some(square)
    }
}

/// The side of a square with which a board of this many columns and rows is as wide as `room`, and as high.
pub fn fitted_square(size: Vec2, room: Vec2) -> Vec2 {
    room / (size.max(Vec2::splat(FEWEST_SQUARES)) + vec2(2.0, 3.4) * BORDER)
}

fn fit_grid(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    fit: Res<Fit>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    by_finger: Res<ByFinger>,
    area: Single<(Entity, &ComputedNode, &Strokes), With<BoardArea>>,
    old: Option<Single<(Entity, &Grid)>>,
) {
    let room = area.1.size() * area.1.inverse_scale_factor;
    if room.min_element() < 1.0 {
        return;
    }
    let size = vec2(shown.board.cols() as f32, shown.board.rows() as f32);
    let fitted = fitted_square(size, room);
    // A tap that steers only has to be on the right side of her, but one that paints has to hit its square.
    let squares_are_targets = **by_finger && *area.2 == Strokes::Draw;
    let least = if squares_are_targets { FINGER / ui_scale.0 } else { fit.pick(LEAST_SQUARE, COMPACT_SQUARE) };
    let follows = fitted.min_element() < least;
    // A long, thin board scrolls along its length, and fills the room across it.
    let across = fitted.max_element().min(room[fitted.min_position()] / SQUARES_ALONG);
    let side = if follows { across.max(FOLLOWED_SQUARE).max(least) } else { fitted.min_element() };
    // An even number of real pixels, so that quarter tiles meet without a seam.
    let side = (side * ui_scale.0 * window.scale_factor() / 2.0).floor().max(1.0) * 2.0 / window.scale_factor();
    let lawn = if settings.high_contrast { Lawn::STARK } else { shown.scenery.lawn };
    let grid = Grid { side, lawn, follows, size };
    if let Some(old) = old {
        if *old.1 == grid {
            return;
        }
        commands.entity(old.0).despawn();
    }
    let camera = BoardCamera { centre: point(shown.position.fly), ..default() };
    commands.spawn((grid, camera, DespawnOnExit(**screen)));
    // Sprites cannot be clipped, so a huge outline hides whatever spills out of the area.
    let mask = if follows { Tone::Night.color(settings.high_contrast) } else { Color::NONE };
    commands.entity(area.0).insert(Outline::new(px(if follows { 4000 } else { 0 }), px(0), mask));
}

fn pan(
    shown: Res<ShownBoard>,
    mut animation: Animation,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    grid: Single<(Ref<Grid>, &mut BoardCamera, &mut InView, &mut Transform)>,
) {
    let (grid, mut camera, mut in_view, mut transform) = grid.into_inner();
    camera.area = bounds(*area);
    camera.side = grid.side / ui_scale.0;
    let half_area = camera.area.half_size() / camera.side;
    // The soil under the board hangs below it.
    let middle = (grid.size - 1.0) / 2.0 + Vec2::Y * BORDER * 0.55;
    let slack = (grid.size / 2.0 + BORDER * 3.0 - half_area).max(Vec2::ZERO) * f32::from(u8::from(grid.follows));
    let target = point(shown.eye.unwrap_or(shown.position.fly)).clamp(middle - slack, middle + slack);
    if grid.is_added() || camera.centre.distance(target) > half_area.min_element() {
        camera.centre = target;
    }
    let mut follow = |from, to| animation.ease(from, to, 14.0, 0.001);
    camera.centre = vec2(follow(camera.centre.x, target.x), follow(camera.centre.y, target.y));

    // The corner of the first square lies on a real pixel, which keeps every edge sharp.
    let corner = camera.on_screen(Vec2::splat(-0.5)) * ui_scale.0;
    let origin =
        (corner * window.scale_factor()).round() / window.scale_factor() + grid.side / 2.0 - window.size() / 2.0;
    transform.set_if_neq(Transform::from_xyz(origin.x, -origin.y, 0.0));

    let edge = |point: Vec2| point.round().clamp(Vec2::ZERO, grid.size - 1.0).as_ivec2();
    in_view.set_if_neq(InView(IRect::from_corners(
        edge(camera.centre - half_area - 1.0),
        edge(camera.centre + half_area + 1.0),
    )));
}

/// The point of the board under the pointer, until a key is pressed.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing(pub Option<Vec2>);

/// Brings [`Pointing`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FollowPointer;

fn follow_pointer(
    mut pointing: ResMut<Pointing>,
    hover: Res<Hover>,
    menu: Res<State<Menu>>,
    camera: Single<Ref<BoardCamera>>,
    ui_scale: Res<UiScale>,
) {
    if *menu != Menu::None || camera.is_added() {
        pointing.set_if_neq(Pointing(None));
    } else if hover.is_changed() {
        pointing.set_if_neq(Pointing(hover.0.and_then(|pointer| camera.under(pointer, &ui_scale))));
    }
}
