//! Marks beside Mosca: each move's risk, where she can wait, the hint, and the move that is picked or pointed at.

use bevy::prelude::*;

use super::preview::Picked;
use crate::{
    meadow::{
        board::{Direction, Tile},
        rules::{Fate, Happening},
        solve::Risk,
        view::{
            Advice, Draw, Grid, InView, Pointing, ShownBoard, Warned, aim, angle, depth, heading_of, is_steered, point,
        },
    },
    prose::percent,
    ui::{Fonts, Ink, Tone, despawn_all},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (mark_risks, mark_intentions).run_if(is_steered).in_set(Draw::Fill));
}

/// How far from Mosca a mark goes when it cannot have the next square to itself.
const ON_THE_LINE: f32 = 0.6;

/// However small the squares, a tick or a cross is this many logical pixels wide, if it can be.
const LEAST_MARK: f32 = 28.0;

/// No mark comes nearer than this to the middle of Mosca's square.
const CLEAR: f32 = 0.44;

/// The height of the plate behind a figure, as a share of its width.
const PLATE: f32 = 0.52;

/// The mark of one move's risk.
#[derive(Component)]
struct RiskMark;

#[derive(Component)]
struct Cue;

/// Where the mark for a move goes.
struct Spot {
    at: Vec2,
    /// Whether it has a square to itself.
    is_bare: bool,
}

impl Spot {
    /// On the square where Mosca would land, or on the line that she would cross if something is there.
    fn of(ShownBoard { board, position, happenings, .. }: &ShownBoard, way: Direction) -> Self {
        let landing = position.flight(board, way).to;
        if position.kit.in_hand.is_some() {
            return Self { at: point(landing), is_bare: true };
        }
        let Some(next) = board.beside(position.fly, way).filter(|_| landing != position.fly) else {
            return Self { at: point(position.fly) + heading_of(way) * ON_THE_LINE, is_bare: false };
        };
        let is_a_meal = |happening: &Happening| match *happening {
            Happening::Sank(at) | Happening::Swallowed(at) | Happening::Sprung(.., at) => at == landing,
            _ => false,
        };
        let is_bare = !happenings.iter().any(is_a_meal)
            && position.predators.iter().all(|predator| predator.at != landing)
            && matches!(position.ground(board).tile(landing), Tile::Blank | Tile::Water);
        let from = if landing == next { position.fly } else { next };
        Self { at: point(from).lerp(point(landing), if is_bare { 1.0 } else { ON_THE_LINE }), is_bare }
    }
}

/// Moves a mark of this `size` straight out from Mosca, as far as it takes to leave her in sight.
fn clear_of(fly: Vec2, at: Vec2, size: Vec2) -> Vec2 {
    let (offset, least) = (at - fly, size / 2.0 + CLEAR);
    let share_of_the_way = (offset.abs() / least).max_element();
    if share_of_the_way > 0.0 { fly + offset / share_of_the_way.min(1.0) } else { at }
}

/// The square that a move is aimed at: where it lands, or else the next one that way.
fn target(ShownBoard { board, position, .. }: &ShownBoard, way: Direction) -> Vec2 {
    let landing = position.flight(board, way).to;
    if landing == position.fly { point(landing) + heading_of(way) } else { point(landing) }
}

/// The middle and the width of the frame round a move: its square, or for a bump its mark.
pub fn frame_of(shown: &ShownBoard, way: Direction) -> (Vec2, f32) {
    match shown.position.flight(&shown.board, way).bumped {
        true => (point(shown.position.fly) + heading_of(way) * ON_THE_LINE, 0.5),
        false => (target(shown, way), 0.94),
    }
}

/// The corners that frame a chosen move.
pub fn cursor(shown: &ShownBoard, grid: &Grid, way: Direction) -> impl Bundle + use<> {
    let (middle, span) = frame_of(shown, way);
    (grid.sprite("fx/cursor", span, grid.place(middle, depth::CUE)), Ink(Tone::Plum))
}

/// The middle and the width of the round arrow that points out a move.
pub fn disc_of(shown: &ShownBoard, way: Direction) -> (Vec2, f32) {
    let at = match shown.position.kit.in_hand {
        Some(_) => target(shown, way) - 0.3,
        None => point(shown.position.fly) + heading_of(way) * 0.56,
    };
    (at, 0.54)
}

/// The layers of that arrow.
pub fn pointer(shown: &ShownBoard, grid: &Grid, way: Direction) -> [impl Bundle + use<>; 3] {
    let ((at, width), turned) = (disc_of(shown, way), Quat::from_rotation_z(angle(way)));
    [("fx/dot", width, Tone::Plum, 0.0), ("fx/dot", 0.47, Tone::Amber, 0.1), ("icon/arrow", 0.32, Tone::Plum, 0.2)].map(
        |(art, span, tone, lift)| {
            (grid.sprite(art, span, grid.place(at, depth::CUE + lift).with_rotation(turned)), Ink(tone))
        },
    )
}

fn mark_risks(mut commands: Commands, shown: Res<ShownBoard>, fonts: Res<Fonts>, grid: Single<(Entity, Ref<Grid>)>) {
    let (root, grid) = &*grid;
    if !shown.is_changed() && !grid.is_added() {
        return;
    }
    despawn_all::<RiskMark>(&mut commands);
    let ShownBoard { board, position, .. } = &*shown;
    if position.fate != Fate::Flying {
        return;
    }
    for (way, risk) in
        Direction::ALL.into_iter().zip(Risk::all(board, position)).filter(|&(way, _)| shown.is_offered(way))
    {
        let bumped = position.flight(board, way).bumped;
        if bumped && shown.way_to_wait() != Some(way) {
            continue;
        }
        let figure = format!("{}{}", if risk.exact { "" } else { "~" }, percent(risk.chance));
        let Spot { at, is_bare } = Spot::of(&shown, way);
        // However small the squares, a figure stays readable.
        let letters = (grid.side * if is_bare { 0.2 } else { 0.16 }).clamp(14.0, 22.0).round();
        let legible = |span: f32| (LEAST_MARK / grid.side).clamp(span, span * 1.5);
        let (art, span) = match (risk.is_none(), risk.is_certain()) {
            (true, _) => ("fx/safe", legible(if is_bare { 0.42 } else { 0.32 })),
            (_, true) => ("fx/doom", legible(if is_bare { 0.46 } else { 0.36 })),
            _ => ("fx/odds", letters * (1.2 + 0.55 * figure.len().max(3) as f32) / grid.side),
        };
        let size = vec2(span, if art == "fx/odds" { span * PLATE } else { span });
        let at = clear_of(point(position.fly), at, size);
        let mut mark = commands.spawn((
            RiskMark,
            grid.sprite(art, span, grid.place(at, depth::MARK + way as u8 as f32 * 0.2)),
            ChildOf(*root),
        ));
        if art == "fx/odds" {
            let font = TextFont { font: fonts.round.clone().into(), font_size: FontSize::Px(letters), ..default() };
            mark.with_child((Text2d(figure), font, Ink(Tone::Plum), Transform::from_xyz(0.0, 0.0, 0.1)));
        }
        if position.kit.in_hand.is_some() {
            // Gear can land her anywhere, so each landing shows the key that leads to it.
            let corner = |depth| grid.place(Vec2::splat(-0.3), depth).with_rotation(Quat::from_rotation_z(angle(way)));
            mark.with_child((grid.sprite("fx/dot", 0.32, corner(0.1)), Ink(Tone::Plum)));
            mark.with_child((grid.sprite("icon/arrow", 0.22, corner(0.15)), Ink(Tone::Cream)));
        }
        if bumped {
            let span = (LEAST_MARK * 0.6 / grid.side).clamp(0.27, 0.4);
            let aside = heading_of(way).yx().abs() * vec2(1.0, -1.0) * (size / 2.0 + span * 0.4);
            mark.with_child(grid.sprite("fx/wait", span, grid.place(aside, -0.05)));
        }
    }
}

fn mark_intentions(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    warned: Res<Warned>,
    pointing: Res<Pointing>,
    picked: Res<Picked>,
    advice: Res<Advice>,
    grid: Single<(Entity, &Grid, Ref<InView>)>,
) {
    let (root, grid, in_view) = &*grid;
    if !(shown.is_changed()
        || warned.is_changed()
        || pointing.is_changed()
        || picked.is_changed()
        || advice.is_changed()
        || in_view.is_changed())
    {
        return;
    }
    despawn_all::<Cue>(&mut commands);
    let ShownBoard { board, position, .. } = &*shown;
    if position.fate != Fate::Flying {
        return;
    }
    let fly = point(position.fly);
    commands.entity(*root).with_children(|marks| {
        if let Some(way) = picked.0.or(pointing.0.and_then(|target| aim(&shown, target))) {
            marks.spawn((Cue, cursor(&shown, grid, way)));
        }
        if let Some(way) = warned.0 {
            marks.spawn((Cue, grid.sprite("fx/alert", 0.6, grid.place(target(&shown, way), depth::CUE))));
        }
        if let Some(way) = advice.way {
            pointer(&shown, grid, way).into_iter().for_each(|layer| _ = marks.spawn((Cue, layer)));
        }
        if let Some(place) = advice.place {
            marks.spawn((Cue, grid.sprite("fx/place", 1.12, grid.place(point(place), depth::CUE))));
        }
        let home = (Some(board.home()), shown.scenery.home(true), Tone::Danger);
        let landmarks = [home, (advice.place, "fx/place".to_owned(), Tone::Plum)];
        for (square, art, tone) in landmarks {
            let Some(square) = square.filter(|&square| !in_view.contains(square)) else { continue };
            let toward = (point(square) - fly).normalize_or_zero();
            let turned =
                grid.place(fly + toward * 2.6, depth::CUE).with_rotation(Quat::from_rotation_z(-toward.to_angle()));
            marks.spawn((Cue, grid.sprite("icon/arrow", 0.45, turned), Ink(tone)));
            marks.spawn((Cue, grid.sprite(art, 0.5, grid.place(fly + toward * 2.1, depth::CUE))));
        }
    });
}
