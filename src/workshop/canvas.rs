//! Painting on the board, by pointer or by keys.

use bevy::prelude::*;

use super::{
    draft::{Draft, DraftEditor},
    palette::{Brush, PaintAtCursor},
};
use crate::{
    input::{ByFinger, HeldNode},
    meadow::{
        board::{Board, Direction, Square, Tile},
        rules::Position,
        view::{BoardArea, BoardCamera, Draw, Grid, STEERING, ShownBoard, depth, point},
    },
    ui::{Controls, Ink, Screen, Sound, StateScoped, Toast, Tone, despawn_all, in_front},
};

pub(super) fn plugin(app: &mut App) {
    let editing = || in_front(Screen::Editor).and_then(resource_exists::<ShownBoard>);
    let drawing = (show_draft.in_set(Draw::Compose), draw_cursor.in_set(Draw::Fill));
    app.init_resource::<Cursor>()
        .add_observer(begin_stroke.run_if(editing()))
        .add_observer(continue_stroke.run_if(editing()))
        .add_observer(end_stroke.run_if(editing()))
        .add_observer(aim_by_holding.run_if(editing()))
        .add_systems(Update, teach_holding.run_if(editing().and_then(scrolls_under_a_finger).and_then(run_once)))
        .add_systems(OnEnter(Screen::Editor), |mut cursor: ResMut<Cursor>, draft: Res<Draft>| {
            cursor.square = draft.board.start()
        })
        .remove_on_exit::<ShownBoard>(Screen::Editor)
        .add_observer(aim)
        .add_observer(paint_at_cursor)
        .add_systems(Update, drawing.run_if(in_state(Screen::Editor)));
}

/// A drag shorter than this many logical pixels is only a click.
const TREMBLE: f32 = 8.0;
/// A stroke is painted at points this many logical pixels apart, which is well under any square.
const DAB_SPACING: f32 = 4.0;

/// Where the keys paint.
#[derive(Resource, Default)]
pub(super) struct Cursor {
    pub square: Square,
    /// Whether the pointer's present stroke has changed anything yet.
    stroke_counts: bool,
}

#[derive(Component)]
struct CursorMark;

/// `board` with `tile` on a square. A start or a home moves there, since there is always one of each.
fn painted(board: &Board, square: Square, tile: Tile) -> Result<Board, String> {
    let is_single = |tile| matches!(tile, Tile::Start | Tile::Home);
    let covered = board.tile(square);
    if is_single(covered) && !is_single(tile) {
        return Err(say!(editor_start_and_home_stay));
    }
    let painted = board.with(|tiles| {
        if let Some(old) = board.find(tile).next().filter(|_| is_single(tile)) {
            tiles[board.index(old)] = if is_single(covered) { covered } else { Tile::Blank };
        }
        tiles[board.index(square)] = tile;
    });
    painted.ok_or_else(|| say!(editor_too_many_predators))
}

/// Paints a square, and says whether that changed it.
fn paint(commands: &mut Commands, editor: &mut DraftEditor, (square, tile): (Square, Tile), more: bool) -> bool {
    let painted = painted(&editor.draft.board, square, tile);
    let changed = painted.as_ref().is_ok_and(|board| editor.change(board, more));
    match painted {
        Ok(_) if changed => commands.trigger(Sound("sound/drop")),
        Err(why) if !more => commands.trigger(Toast(why)),
        _ => {}
    }
    changed
}

/// All that it takes to turn a pointer into paint.
#[derive(bevy::ecs::system::SystemParam)]
struct PointerBrush<'w, 's> {
    areas: Query<'w, 's, (), With<BoardArea>>,
    camera: Single<'w, 's, &'static BoardCamera>,
    ui_scale: Res<'w, UiScale>,
    shown: Res<'w, ShownBoard>,
    brush: Res<'w, Brush>,
}

impl PointerBrush<'_, '_> {
    /// The square under the pointer, if `target` is the board's area.
    fn square(&self, target: Entity, position: Vec2) -> Option<Square> {
        let point = self.camera.under(position, &self.ui_scale).filter(|_| self.areas.contains(target))?;
        self.shown.square_at(point)
    }

    /// That square, and what the pointer's button paints. All but the first button rub out.
    fn dab(&self, target: Entity, position: Vec2, button: PointerButton) -> Option<(Square, Tile)> {
        let tile = if button == PointerButton::Primary { self.brush.0 } else { Tile::Blank };
        Some((self.square(target, position)?, tile))
    }
}

fn begin_stroke(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    pointer: PointerBrush,
    mut editor: DraftEditor,
    mut cursor: ResMut<Cursor>,
) {
    if let Some(dab) = pointer.dab(press.entity, press.pointer_location.position, press.button) {
        cursor.stroke_counts = paint(&mut commands, &mut editor, dab, false);
    }
}

fn continue_stroke(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    pointer: PointerBrush,
    mut editor: DraftEditor,
    mut cursor: ResMut<Cursor>,
) {
    if drag.distance.length() <= TREMBLE {
        return;
    }
    // A quick hand crosses several squares between two reports.
    let (to, steps) = (drag.pointer_location.position, (drag.delta.length() / DAB_SPACING).ceil().max(1.0));
    let along = (0..=steps as u32).map(|step| (to - drag.delta).lerp(to, step as f32 / steps));
    let mut dabs: Vec<_> = along.filter_map(|point| pointer.dab(drag.entity, point, drag.button)).collect();
    dabs.dedup();
    for dab in dabs {
        let more = cursor.stroke_counts;
        cursor.stroke_counts |= paint(&mut commands, &mut editor, dab, more);
    }
}

/// A large board scrolls to the cursor, so that moves only once the pointer has lifted.
fn end_stroke(release: On<Pointer<Release>>, pointer: PointerBrush, mut cursor: ResMut<Cursor>) {
    if let Some(square) = pointer.square(release.entity, release.pointer_location.position) {
        cursor.square = square;
    }
}

/// Every other touch paints, so a hold is how a finger gets round a large board.
fn aim_by_holding(over: On<Pointer<Over>>, held: Res<HeldNode>, pointer: PointerBrush, mut cursor: ResMut<Cursor>) {
    if let Some(square) = held.and_then(|node| pointer.square(node, over.pointer_location.position)) {
        cursor.square = square;
    }
}

fn scrolls_under_a_finger(by_finger: Res<ByFinger>, grids: Query<&Grid>) -> bool {
    **by_finger && grids.iter().any(|grid| grid.follows)
}

fn teach_holding(mut commands: Commands) {
    commands.trigger(Toast(say!(editor_hold_to_scroll)));
}

/// Moves the cursor a square.
#[derive(Event, Clone)]
struct Aim(Direction);

/// Adds the four directions to the editor's controls.
pub(super) fn aiming(controls: Controls) -> Controls {
    STEERING.into_iter().fold(controls, |controls, (intent, way)| controls.on_each(intent, Aim(way)))
}

fn aim(aim: On<Aim>, draft: Res<Draft>, mut cursor: ResMut<Cursor>) {
    if let Some(next) = draft.board.beside(cursor.square, aim.0) {
        cursor.square = next;
    }
}

fn paint_at_cursor(
    asked: On<PaintAtCursor>,
    mut commands: Commands,
    mut brush: ResMut<Brush>,
    mut editor: DraftEditor,
    cursor: Res<Cursor>,
) {
    brush.0 = asked.0;
    paint(&mut commands, &mut editor, (cursor.square, brush.0), false);
}

fn show_draft(mut commands: Commands, draft: Res<Draft>, mut cursor: ResMut<Cursor>) {
    if draft.is_changed() || cursor.is_changed() {
        let last = draft.board.square(draft.board.tiles().len() - 1);
        cursor.square = Square { row: cursor.square.row.min(last.row), col: cursor.square.col.min(last.col) };
        let opening = ShownBoard::plain(draft.board.clone(), Position::opening(&draft.board));
        commands.insert_resource(ShownBoard { eye: Some(cursor.square), ..opening });
    }
}

fn draw_cursor(mut commands: Commands, cursor: Res<Cursor>, grid: Single<(Entity, Ref<Grid>)>) {
    let (root, grid) = &*grid;
    if cursor.is_changed() || grid.is_added() {
        despawn_all::<CursorMark>(&mut commands);
        let frame = grid.sprite("fx/cursor", 1.0, grid.place(point(cursor.square), depth::CUE));
        commands.spawn((CursorMark, frame, Ink(Tone::Focus), ChildOf(*root)));
    }
}
