//! Moves the heading into the empty space beside a large board, which then has the window's whole height.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    camera::{BoardArea, LEAST_SQUARE, fitted_square},
    style::BoardStyle,
};
use crate::{
    meadow::rules::Meadow,
    session::Session,
    ui::{Fit, size},
};

/// The width of the heading beside a board, in interface pixels.
const WIDTH: f32 = 240.0;
/// About how much height it takes above one.
const HEIGHT: f32 = 80.0;
/// About what the margins, the panels and the keys take from the window.
const SURROUND: Vec2 = Vec2::new(size::SIDE + size::GAP * 1.5 + size::MARGIN * 2.0, 72.0);
/// A board whose squares are this large already has no need of more room.
const AMPLE_SQUARE: f32 = 80.0;

/// The row of the title and the turn. It shares a column with the tip and the [`BoardArea`].
#[derive(Component)]
pub struct TitleRow;

/// The crumbs and the turn. They wrap only beside the board, where there is a line to spare.
#[derive(Component)]
pub struct Tally;

/// Whether a board of this many columns and rows gains by having its heading beside it.
fn gains_by_it(board: Vec2, canvas: Vec2) -> bool {
    let under = fitted_square(board, canvas - SURROUND - Vec2::Y * HEIGHT).min_element();
    let beside = fitted_square(board, canvas - SURROUND - Vec2::X * WIDTH).min_element();
    under < AMPLE_SQUARE && beside > under.max(LEAST_SQUARE)
}

pub fn place_heading(
    session: Res<Session<Meadow>>,
    style: Res<BoardStyle>,
    fit: Res<Fit>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    title: Single<(Entity, &ChildOf), With<TitleRow>>,
    tally: Single<Entity, With<Tally>>,
    area: Single<Entity, With<BoardArea>>,
    mut nodes: Query<&mut Node>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    let board = vec2(session.setup().cols() as f32, session.setup().rows() as f32);
    // A place's sky is dark enough for words only along its top.
    let is_beside = *fit == Fit::Roomy && style.sky().is_none() && gains_by_it(board, window.size() / ui_scale.0);
    let [mut column, mut title, mut tally, mut area] =
        nodes.get_many_mut([title.1.parent(), title.0, *tally, *area])?;
    if is_beside == (column.display == Display::Grid) {
        return Ok(());
    }
    // The grid's settings do nothing once the column is a flex box again.
    column.grid_template_columns = vec![GridTrack::px(WIDTH), GridTrack::flex(1.0)];
    column.grid_template_rows = vec![GridTrack::max_content(), GridTrack::flex(1.0)];
    (area.grid_column, area.grid_row) = (GridPlacement::start(2), GridPlacement::start_span(1, 2));
    (column.display, title.flex_direction, title.align_items) = match is_beside {
        true => (Display::Grid, FlexDirection::Column, AlignItems::Stretch),
        false => (Display::Flex, FlexDirection::Row, AlignItems::End),
    };
    tally.flex_wrap = if is_beside { FlexWrap::Wrap } else { FlexWrap::NoWrap };
    // The board is fitted to the new layout in the next frame.
    redraw.write(RequestRedraw);
    Ok(())
}
