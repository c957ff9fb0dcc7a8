//! Draws what stays on its square: the chequered ground, ponds, rocks and the like.

use std::f32::consts::FRAC_PI_2;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use crate::{
    frame::Frame,
    meadow::{
        board::{Board, Direction, Square, Tile},
        file::WorldFile,
        view::{
            Draw, Grid, InView, SINK_SECONDS, Scenery, ShownBoard, Timeline, angle, depth, direct, flytrap, gate,
            plate, point, portrait,
        },
    },
    playthrough::Dice,
    ui::{Ambience, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_squares.after(direct).in_set(Draw::Fill), sway.in_set(Frame::Animate)));
}

/// On squares of fewer logical pixels than this, a flower could be taken for a mark.
const FLOWER_BED: f32 = 72.0;

/// Moves gently back and forth along this line while the game is lively.
#[derive(Component)]
pub struct Sway {
    pub rest: Vec3,
    pub line: Vec2,
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::srgb_u8(red, green, blue)
}

/// The water that pebbles have filled, as far as the turn has been shown.
fn filled_water(ShownBoard { board, position, .. }: &ShownBoard, timeline: &Timeline) -> HashSet<Square> {
    let has_sunk = |square| timeline.since_meal(square).is_none_or(|since| since >= SINK_SECONDS);
    position.changes.squares().filter(|&square| board.tile(square) == Tile::Water && has_sunk(square)).collect()
}

/// Only squares in view have entities, so a huge board costs no more than a small one.
fn draw_squares(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    timeline: Res<Timeline>,
    grid: Single<(Entity, Ref<Grid>, Ref<InView>)>,
    mut drawn: Local<HashMap<Square, Entity>>,
    mut drawn_from: Local<Option<WorldFile>>,
    mut drawn_filled: Local<HashSet<Square>>,
) {
    let (root, grid, in_view) = &*grid;
    let board = &shown.board;
    let stale = grid.is_added() || drawn_from.as_ref() != Some(board);
    let filled = filled_water(&shown, &timeline);
    // A pond's edge depends on the squares round it.
    let reshaped: HashSet<_> =
        filled.symmetric_difference(&drawn_filled).flat_map(|&square| in_view.around(square, 1)).collect();
    *drawn_filled = filled;
    if !stale && !in_view.is_changed() && reshaped.is_empty() {
        return;
    }
    *drawn_from = Some(board.clone());
    for (_, entity) in drawn.extract_if(|&square, _| stale || !in_view.contains(square) || reshaped.contains(&square)) {
        commands.entity(entity).try_despawn();
    }
    for square in in_view.squares() {
        drawn.entry(square).or_insert_with(|| {
            let place = (grid.place(point(square), 0.0), Visibility::default(), ChildOf(*root));
            commands.spawn(place).with_children(|parts| draw_square(parts, grid, &shown, &drawn_filled, square)).id()
        });
    }
}

fn draw_square(
    parts: &mut Ui,
    grid: &Grid,
    ShownBoard { board, scenery, .. }: &ShownBoard,
    filled: &HashSet<Square>,
    square: Square,
) {
    let at = |depth| Transform::from_xyz(0.0, 0.0, depth);
    if square.row % 2 == square.col % 2 {
        parts
            .spawn(grid.sprite("meadow/square", 1.0, at(depth::SQUARE)))
            .insert(Sprite { color: rgb(grid.lawn.light), ..default() });
    }
    // Seeded by the place, so that a square looks the same whenever it is drawn.
    let mut dice = Dice::new(board.index(square) as u64, board.cols() as u32);
    let mut scatter = |parts: &mut Ui, choices: &[&str], one_in: usize| {
        if let Some(&art) = choices.get(dice.below(choices.len() * one_in)) {
            let offset = (vec2(dice.fraction() as f32, dice.fraction() as f32) - 0.5) * 0.44;
            parts.spawn(grid.sprite(art.to_owned(), 1.0, grid.place(offset, depth::DECORATION)));
        }
    };
    match board.tile(square) {
        Tile::Blank | Tile::Lair(_) | Tile::Pebble => {
            let [daisy, blossom] = match grid.side < FLOWER_BED {
                true => ["meadow/tuft-0", "meadow/tuft-1"],
                false => ["meadow/flower-0", "meadow/flower-1"],
            };
            let plants = ["meadow/tuft-0", "meadow/tuft-1", "meadow/clover", daisy, blossom, "meadow/pebbles"];
            match scenery.details() {
                Some(details) => scatter(parts, &details.each_ref().map(String::as_str), 2),
                None => scatter(parts, &plants, 2),
            }
        }
        Tile::Water if filled.contains(&square) => _ = parts.spawn(grid.sprite("meadow/ford", 1.0, at(depth::POND))),
        Tile::Water => {
            draw_pond(parts, grid, board, filled, square);
            scatter(parts, &["meadow/ripple", "meadow/ripple", "meadow/lily"], 1);
        }
        Tile::Rock => {
            parts.spawn(grid.sprite(scenery.rock(dice.below(Scenery::ROCKS)), 1.0, at(depth::PROP)));
        }
        Tile::Wind(direction) => {
            let place = at(depth::PROP).with_rotation(Quat::from_rotation_z(angle(direction)));
            let line = Vec2::from_angle(angle(direction)) * grid.side * 0.04;
            parts.spawn((grid.sprite("meadow/wind", 0.9, place), Sway { rest: place.translation, line }));
        }
        Tile::Start => _ = parts.spawn(grid.sprite("meadow/start", 0.9, at(depth::DECORATION))),
        tile @ (Tile::Bramble | Tile::Web) => _ = parts.spawn(grid.sprite(portrait(tile), 1.0, at(depth::PROP))),
        Tile::Flytrap => _ = parts.spawn(flytrap(grid, square)),
        Tile::Plate => _ = parts.spawn(plate(grid, square)),
        Tile::Gate => _ = parts.spawn(gate(grid, square)),
        // These change during play, so they are props.
        Tile::Home | Tile::Crumb => {}
    }
}

/// Each quarter of a water square takes its shape from the three squares that it touches.
fn draw_pond(parts: &mut Ui, grid: &Grid, board: &Board, filled: &HashSet<Square>, square: Square) {
    use Direction::{Down, Left, Right, Up};
    let wet = |ways: &[Direction]| {
        ways.iter()
            .try_fold(square, |at, &way| board.beside(at, way))
            .is_some_and(|at| board.tile(at) == Tile::Water && !filled.contains(&at))
    };
    // The art is a top left quarter. Each turn of it swaps these for the next pair.
    for (turns, (above, left)) in [(Up, Left), (Left, Down), (Down, Right), (Right, Up)].into_iter().enumerate() {
        let rotation = |extra| Quat::from_rotation_z((turns + extra) as f32 * FRAC_PI_2);
        let (art, extra) = match (wet(&[above]), wet(&[left])) {
            (false, false) => ("meadow/pond-corner", 0),
            (false, true) => ("meadow/pond-edge", 0),
            (true, false) => ("meadow/pond-edge", 1),
            (true, true) if wet(&[above, left]) => ("meadow/pond-open", 0),
            (true, true) => ("meadow/pond-nook", 0),
        };
        let centre = rotation(0) * vec3(-grid.side / 4.0, grid.side / 4.0, depth::POND);
        parts.spawn(grid.sprite(art, 0.5, Transform::from_translation(centre).with_rotation(rotation(extra))));
    }
}

fn sway(ambience: Res<Ambience>, swaying: Query<(&Sway, &mut Transform)>) {
    for (sway, mut transform) in swaying {
        transform.translation = sway.rest + (sway.line * ambience.wave(1.5, 0.0)).extend(0.0);
    }
}
