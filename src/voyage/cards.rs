//! The cards of a place's boards, in a grid that shares out whatever room there is.

use bevy::prelude::*;

use super::{
    destination::{Challenge, Destination, MOST_STARS},
    games::Attempt,
    lock::Lock,
};
use crate::{
    document::Document,
    frame::Frame,
    meadow::{
        board::Board,
        rules::Meadow,
        view::{Scenery, thumbnail},
    },
    prose::capital,
    session::ScreenGame,
    ui::{
        Edge, Fill, Focusable, Preferred, Quiet, Tone, Type, Ui, absolute, centred, centred_pile, covering, gap_across,
        growing, honours, icon, label, long_label, picture, refill, row, set_in, size, slab, spanning, triggers,
        when_compact, when_narrow, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_miniatures.in_set(Frame::React));
}

/// No card is larger than this.
const LARGEST: Vec2 = Vec2::new(236.0, 250.0);
/// More boards than this take two rows, and a row of more has small titles.
const SHORT_ROW: usize = 4;

/// Holds a picture of a board, as large as fits.
#[derive(Component)]
struct Miniature {
    board: Document<Board>,
    scenery: Scenery,
    /// The room that it was last drawn for.
    drawn_for: Vec2,
}

/// Adds a card for each board of `stop`.
pub(super) fn spawn_boards(body: &mut Ui, stop: &Destination) {
    let rows = if stop.boards.len() > SHORT_ROW { 2 } else { 1 };
    let columns = stop.boards.len().div_ceil(rows).max(1);
    let largest = (LARGEST + size::GAP) * vec2(columns as f32, rows as f32) - size::GAP;
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns as u16, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(rows as u16, 1.0),
        align_items: AlignItems::Stretch,
        max_height: px(largest.y),
        ..spanning(largest.x, growing(row(size::GAP)))
    };
    let title = if columns > SHORT_ROW { Type::Strong } else { Type::Heading };
    let scenery = Scenery::of(&stop.place.name);
    let next = stop.next_board(0).unwrap_or(0);
    let turned = when_narrow(move |grid: &mut Node| {
        grid.grid_template_columns = RepeatedGridTrack::flex(rows as u16, 1.0);
        grid.grid_template_rows = RepeatedGridTrack::fr(columns as u16, 1.0);
        grid.max_height = Val::Auto;
    });
    // On a phone no card is lower than its words, and the page scrolls if it must.
    let whole = when_small(move |grid: &mut Node| {
        (grid.flex_basis, grid.flex_shrink, grid.margin.top) = (Val::Auto, 0.0, px(8));
        grid.grid_template_rows = RepeatedGridTrack::fr(rows as u16, 1.0);
    });
    body.spawn((grid, when_compact(gap_across(8.0)), whole, turned)).with_children(|grid| {
        for (number, board) in stop.boards.iter().enumerate() {
            let mut face = grid.spawn(card(board));
            face.insert_if(Preferred, || number == next).insert_if(Quiet, || board.lock.is_some());
            face.with_children(|face| {
                match &board.lock {
                    Some(lock) => spawn_price(face, lock),
                    None => spawn_open_board(face, board, &scenery, title),
                }
                spawn_ribbon(face, board);
            });
        }
    });
}

fn card(board: &Challenge<Board>) -> impl Bundle + use<> {
    let face = Node { padding: UiRect::all(px(8)), ..centred_pile(4.0) };
    let tight = when_compact(|face: &mut Node| (face.padding, face.row_gap) = (UiRect::all(px(3)), px(1)));
    let tone = if board.lock.is_some() { Tone::Slate } else { Tone::Cream };
    (slab(face, tone), tight, Focusable, triggers(Attempt(board.source.clone())))
}

/// Without a width, words are measured as if broken after every letter.
fn whole_line() -> Node {
    Node { width: percent(100), flex_shrink: 0.0, ..default() }
}

fn spawn_open_board(face: &mut Ui, board: &Challenge<Board>, scenery: &Scenery, title: Type) {
    let miniature = Miniature { board: board.file.clone(), scenery: scenery.clone(), drawn_for: Vec2::ZERO };
    let legible = when_small(|room: &mut Node| room.min_height = px(44));
    face.spawn((miniature, Node { width: percent(100), ..growing(default()) }, legible, Pickable::IGNORE));
    let smaller = when_compact(set_in(Type::Label));
    face.spawn((whole_line(), centred(Meadow::title(&board.file), title, Tone::Plum), smaller));
    face.spawn(honours(board.stars, MOST_STARS, board.is_hint_free, 22.0));
}

fn spawn_price(face: &mut Ui, lock: &Lock) {
    face.spawn(icon("icon/lock", 32.0, Tone::Lilac));
    let Lock::Secret { price, artifacts, .. } = lock else { return };
    if !price.is_met() {
        let stars = label(say!(voyage_out_of, number = price.held, all = price.stars), Type::Strong, Tone::Cream);
        face.spawn((row(4.0), Pickable::IGNORE, children![picture("icon/star", 22.0), stars]));
    }
    let words = match &artifacts[..] {
        [] => say!(voyage_card_needs_stars, stars = price.stars - price.held),
        [moon] => say!(voyage_card_needs_artifact, place = moon.shown_name()),
        moons => say!(voyage_card_needs_artifacts, moons = moons.len()),
    };
    face.spawn((whole_line(), centred(words, Type::Small, Tone::Lilac)));
}

/// Marks a finale or a secret, over the top edge of its card.
fn spawn_ribbon(face: &mut Ui, board: &Challenge<Board>) {
    let Some(rank) = board.rank() else { return };
    let ribbon = Node {
        top: px(-14),
        left: px(6),
        max_width: percent(100),
        padding: UiRect::horizontal(px(8)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        ..absolute()
    };
    let tone = if board.finale.is_some() { Tone::Amber } else { Tone::Lilac };
    let words = long_label(capital(&rank), Type::Label, Tone::Plum);
    face.spawn((ribbon, Fill(tone), Edge(Tone::Plum), Pickable::IGNORE, children![words]));
}

fn draw_miniatures(mut commands: Commands, miniatures: Query<(Entity, &mut Miniature, &ComputedNode)>) {
    /// In less room than this, a board cannot be made out.
    const LEAST_ROOM: f32 = 24.0;
    for (entity, mut miniature, node) in miniatures {
        let room = (node.size() * node.inverse_scale_factor).floor();
        if room != miniature.drawn_for && room.min_element() >= LEAST_ROOM {
            miniature.drawn_for = room;
            refill(&mut commands, entity, |frame| {
                // It takes no room of its own, so it never holds its card open.
                let mut cover = frame.spawn((covering(default()), Pickable::IGNORE));
                cover.with_children(|cover| thumbnail(cover, &miniature.board, &miniature.scenery, room));
            });
        }
    }
}
