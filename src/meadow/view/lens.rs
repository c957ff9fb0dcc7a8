//! Fits the board to its stage, or follows Mosca once squares would be too small to read.

use std::borrow::Cow;

use bevy::math::{IRect, StableInterpolate};

use super::{Diorama, Draw};
use crate::{
    kit::{prelude::*, theme::Lawn},
    meadow::board::Square,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_turf, pan).chain().in_set(Draw::Frame));
}

/// The sizes of a square, in interface pixels: the least that is fitted, the one used when
/// following, and the greatest.
const SQUARE: (f32, f32, f32) = (30.0, 56.0, 116.0);
/// The width of the board's border, in squares.
pub(super) const BORDER: f32 = 0.16;

/// The node that the board is drawn behind.
#[derive(Component)]
pub struct Stage;

/// The parent of everything on the board. It is made anew whenever the size of a square changes.
#[derive(Component, PartialEq)]
pub struct Turf {
    /// The side of a square, in logical pixels.
    pub side: f32,
    /// The colours of the ground.
    pub lawn: Lawn,
    /// Whether the board is larger than its stage.
    pub follows: bool,
    /// Columns and rows.
    size: Vec2,
}

/// What part of the board is on its stage.
#[derive(Component, Default)]
pub struct Lens {
    /// The point in the middle of the stage, in squares.
    centre: Vec2,
    /// In interface pixels.
    stage: Rect,
    /// The side of a square, in interface pixels.
    pub side: f32,
}

/// The columns and rows that are on the stage, or nearly.
#[derive(Component, Default, PartialEq)]
pub(super) struct InView(IRect);

/// A square as a point: columns across, rows down.
pub fn point(square: Square) -> Vec2 {
    vec2(square.col.into(), square.row.into())
}

impl Turf {
    /// Where a child goes to be at `point`.
    pub fn place(&self, point: Vec2, depth: f32) -> Transform {
        Transform::from_xyz(point.x * self.side, -point.y * self.side, depth)
    }

    /// A child that shows `art`, `span` squares wide.
    pub fn sprite<A: Into<Cow<'static, str>>>(&self, art: A, span: f32, place: Transform) -> impl Bundle + use<A> {
        (Sprite::default(), Picture::new(art, self.side * span), place)
    }
}

impl Lens {
    /// Where a point of the board is, in interface pixels.
    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        self.stage.center() + (point - self.centre) * self.side
    }

    /// The point of the board under the pointer, if that is on the stage.
    pub fn under(&self, pointer: Vec2, ui_scale: &UiScale) -> Option<Vec2> {
        let pointer = pointer / ui_scale.0;
        self.stage.contains(pointer).then(|| self.centre + (pointer - self.stage.center()) / self.side)
    }
}

impl InView {
    pub fn contains(&self, square: Square) -> bool {
        self.0.contains(ivec2(square.col.into(), square.row.into()))
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let IRect { min, max } = self.0;
        (min.y..=max.y).flat_map(move |row| (min.x..=max.x).map(move |col| Square { row: row as u8, col: col as u8 }))
    }
}

impl Diorama {
    /// The square at a point of the board.
    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let IVec2 { x, y } = point.round().as_ivec2();
        let square = Square { row: y.try_into().ok()?, col: x.try_into().ok()? };
        (usize::from(square.row) < self.board.rows() && usize::from(square.col) < self.board.cols()).then_some(square)
    }
}

fn lay_turf(
    mut commands: Commands,
    (diorama, settings, screen): (Res<Diorama>, Res<Settings>, Res<State<Screen>>),
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    stage: Single<(Entity, &ComputedNode), With<Stage>>,
    old: Option<Single<(Entity, &Turf)>>,
) {
    let room = stage.1.size() * stage.1.inverse_scale_factor;
    if room.min_element() < 1.0 {
        return;
    }
    let size = vec2(diorama.board.cols() as f32, diorama.board.rows() as f32);
    let fitted = (room / (size + vec2(2.0, 3.4) * BORDER)).min_element();
    let follows = fitted < SQUARE.0;
    let side = if follows { SQUARE.1 } else { fitted.min(SQUARE.2) };
    // An even number of real pixels, so that quarter tiles meet without a seam.
    let side = (side * ui_scale.0 * window.scale_factor() / 2.0).floor().max(1.0) * 2.0 / window.scale_factor();
    let lawn = if settings.high_contrast {
        Lawn::STARK
    } else {
        diorama.scenery.as_ref().map_or(Lawn::GRASS, |scenery| scenery.lawn)
    };
    let turf = Turf { side, lawn, follows, size };
    if let Some(old) = old {
        if *old.1 == turf {
            return;
        }
        commands.entity(old.0).despawn();
    }
    let lens = Lens { centre: point(diorama.position.fly), ..default() };
    commands.spawn((
        turf,
        lens,
        InView::default(),
        Transform::default(),
        Visibility::default(),
        DespawnOnExit(**screen),
    ));
    // Sprites cannot be clipped, so a huge outline hides whatever spills off the stage.
    let mask = if follows { Tone::Night.color(settings.high_contrast) } else { Color::NONE };
    commands.entity(stage.0).insert(Outline::new(px(if follows { 4000 } else { 0 }), px(0), mask));
}

fn pan(
    (diorama, time): (Res<Diorama>, Res<Time>),
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    stage: Single<(&ComputedNode, &UiGlobalTransform), With<Stage>>,
    turf: Single<(Ref<Turf>, &mut Lens, &mut InView, &mut Transform)>,
) {
    let (turf, mut lens, mut in_view, mut transform) = turf.into_inner();
    lens.stage = bounds(*stage);
    lens.side = turf.side / ui_scale.0;
    let half_stage = lens.stage.half_size() / lens.side;
    // The soil under the board hangs below it.
    let middle = (turf.size - 1.0) / 2.0 + Vec2::Y * BORDER * 0.55;
    let slack = (turf.size / 2.0 + BORDER * 3.0 - half_stage).max(Vec2::ZERO) * f32::from(u8::from(turf.follows));
    let target = point(diorama.eye.unwrap_or(diorama.position.fly)).clamp(middle - slack, middle + slack);
    if turf.is_added() || lens.centre.distance(target) > half_stage.min_element() {
        lens.centre = target;
    }
    lens.centre.smooth_nudge(&target, 14.0, time.delta_secs());

    // The corner of the first square lies on a real pixel, which keeps every edge sharp.
    let corner = lens.on_screen(Vec2::splat(-0.5)) * ui_scale.0;
    let origin =
        (corner * window.scale_factor()).round() / window.scale_factor() + turf.side / 2.0 - window.size() / 2.0;
    transform.set_if_neq(Transform::from_xyz(origin.x, -origin.y, 0.0));

    let edge = |point: Vec2| point.round().clamp(Vec2::ZERO, turf.size - 1.0).as_ivec2();
    in_view.set_if_neq(InView(IRect::from_corners(
        edge(lens.centre - half_stage - 1.0),
        edge(lens.centre + half_stage + 1.0),
    )));
}
