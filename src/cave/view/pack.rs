//! Both pockets, and the scales that weigh them against the limit.

use bevy::prelude::*;

use super::{
    pictures::picture_of,
    shown::{ActionButton, DrawCave, ShownCave},
    swap::pocket_key,
};
use crate::{
    cave::{
        file::Cave,
        rules::{Action, Pocket},
    },
    document::shorten,
    frame::Frame,
    ui::{
        Animation, Quiet, Tone, Type, Ui, absolute, around, centred, column, growing, hide, image, label, panel, pile,
        refill, rigid, row, scaled, when_compact, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_pockets.run_if(resource_exists_and_changed::<ShownCave>).in_set(DrawCave))
        .add_systems(Update, swing_scales.run_if(resource_exists::<ShownCave>).in_set(Frame::Animate));
}

/// The width of the scales' stand, and of each pan.
const WIDTHS: (f32, f32) = (112.0, 52.0);
/// The middle of the stand, in the scales' own box.
const STAND: Vec2 = Vec2::new(76.0, 52.0);
/// The usual size of a pocket's picture.
const POCKET: Vec2 = Vec2::new(90.0, 88.0);
/// How far the beam can turn, in radians.
const TILT: f32 = 0.3;

/// The scales.
#[derive(Component, Default)]
pub(super) struct Scales {
    /// For this many more seconds they show a load that was too heavy.
    pub overloaded: f32,
    angle: f32,
}

/// The picture of what a pocket holds.
#[derive(Component)]
pub(super) struct Contents(pub Pocket);

/// A part that swings: the beam is 0, the pan with the load -1, and the one with the limit 1.
#[derive(Component)]
struct Swinging(f32);

#[derive(Component)]
pub(super) struct LoadPan;

#[derive(Component)]
pub(super) struct Reading;

pub(super) fn spawn(side: &mut Ui, cave: &Cave) {
    let slimmer = when_small(|pack: &mut Node| (pack.padding, pack.row_gap) = (UiRect::all(px(4)), px(0)));
    let node = Node { padding: UiRect::axes(px(12), px(10)), ..rigid(column(6.0)) };
    side.spawn((panel(node, Tone::Cream), slimmer)).with_children(|pack| {
        let title =
            label(say!(cave_pockets, explorer = shorten(&cave.shown_explorer(), 15)), Type::Heading, Tone::Plum);
        pack.spawn((Node { overflow: Overflow::clip_x(), ..default() }, when_small(hide))).with_child(title);
        pack.spawn(Node { align_items: AlignItems::Start, ..row(8.0) }).with_children(|pockets| {
            for pocket in Pocket::BOTH {
                let node = Node { min_height: px(148), border_radius: BorderRadius::all(px(14)), ..growing(pile(0.0)) };
                let lower = when_small(|pocket: &mut Node| pocket.min_height = px(116));
                pockets.spawn((ActionButton(Action::Drop(pocket)), Quiet, node, lower));
            }
        });
        pack.spawn(row(4.0)).with_children(|weighing| {
            let frame = Node { width: px(152), height: px(104), ..rigid(default()) };
            weighing.spawn((Scales::default(), frame, when_compact(hide))).with_children(spawn_scales);
            let inline = when_compact(|reading: &mut Node| {
                (reading.flex_direction, reading.flex_wrap) = (FlexDirection::Row, FlexWrap::Wrap);
                (reading.justify_content, reading.column_gap) = (JustifyContent::Center, px(5));
            });
            weighing.spawn((Reading, growing(pile(0.0)), inline));
        });
    });
}

fn spawn_scales(scales: &mut Ui) {
    let part = |art, middle, width| (around(middle, Vec2::splat(width)), image(art, width));
    let pivot = STAND - Vec2::Y * WIDTHS.0 * 0.3;
    let hung = pivot + Vec2::Y * WIDTHS.1 * 0.46;
    scales.spawn(part("cave/scale-stand", STAND, WIDTHS.0));
    scales.spawn((Swinging(0.0), part("cave/scale-beam", pivot, WIDTHS.0)));
    scales.spawn((Swinging(-1.0), LoadPan, part("cave/scale-pan", hung, WIDTHS.1)));
    let limit = part("cave/scale-weight", vec2(WIDTHS.1 / 2.0, 28.0), 28.0);
    scales.spawn((Swinging(1.0), part("cave/scale-pan", hung, WIDTHS.1), children![limit]));
}

/// A square with its middle this far `down` a pocket's picture, given as if that had its usual size.
fn in_pocket(down: f32, side: f32) -> Node {
    let (corner, size) = ((vec2(POCKET.x / 2.0, down) - side / 2.0) / POCKET * 100.0, side / POCKET * 100.0);
    let (left, top, width, height) = (percent(corner.x), percent(corner.y), percent(size.x), percent(size.y));
    Node { left, top, width, height, ..absolute() }
}

pub(super) fn fill_pockets(
    mut commands: Commands,
    shown: Res<ShownCave>,
    controls: Query<(Entity, &ActionButton)>,
    pan: Single<Entity, With<LoadPan>>,
    reading: Single<Entity, With<Reading>>,
) {
    let (cave, pockets) = (&*shown.cave, shown.position.explorer.pockets);
    for (entity, control) in controls {
        let Action::Drop(pocket) = control.0 else { continue };
        let item = pockets.get(pocket).map(|index| &cave.treasures[index]);
        refill(&mut commands, entity, |control| {
            let frame = Node { width: px(POCKET.x), height: px(POCKET.y), ..rigid(default()) };
            control.spawn((frame, when_small(scaled(0.62)), Pickable::IGNORE)).with_children(|art| {
                art.spawn((in_pocket(52.0, 80.0), image("cave/pocket", 80.0)));
                let (held, width) =
                    item.map_or(("treasure/lint".to_owned(), 34.0), |item| (picture_of(&item.name), 54.0));
                art.spawn((Contents(pocket), in_pocket(28.0, width), image(held, width)));
                art.spawn(pocket_key(pocket));
            });
            let name = pockets.get(pocket).map_or_else(|| noun!(cave_lint), |index| cave.treasure(index));
            let name = shorten(&name.to_string(), 32);
            control.spawn((Node { width: percent(100), ..default() }, centred(name, Type::Label, Tone::Plum)));
            let weight = item.map(|item| item.weight).unwrap_or_default();
            control.spawn(label(weight.to_string(), Type::Small, Tone::Muted));
        });
    }
    refill(&mut commands, *pan, |pan| {
        let count = pockets.items(cave).count() as f32;
        for (place, item) in pockets.items(cave).enumerate() {
            let middle = vec2(WIDTHS.1 / 2.0 + (place as f32 - (count - 1.0) / 2.0) * 18.0, 28.0);
            pan.spawn((around(middle, Vec2::splat(26.0)), image(picture_of(&item.name), 26.0)));
        }
    });
    refill(&mut commands, *reading, |reading| {
        reading.spawn(centred(pockets.weight(cave).to_string(), Type::Heading, Tone::Plum));
        reading.spawn(label(say!(cave_of_at_most), Type::Small, Tone::Muted));
        reading.spawn(centred(cave.weight_limit.to_string(), Type::Small, Tone::Muted));
    });
}

/// The beam is level at exactly the limit.
fn swing_scales(
    mut animation: Animation,
    shown: Res<ShownCave>,
    mut scales: Single<&mut Scales>,
    parts: Query<(&Swinging, &mut UiTransform)>,
) {
    let (load, limit) =
        (shown.position.explorer.pockets.weight(&shown.cave).pounds(), shown.cave.weight_limit.pounds());
    if scales.overloaded > 0.0 {
        scales.overloaded -= animation.step();
    }
    let target = if scales.overloaded > 0.0 { -TILT * 1.3 } else { TILT * (1.0 - load / limit.max(1e-9)) as f32 };
    scales.angle = animation.ease(scales.angle, target, 10.0, 1e-4);
    for (&Swinging(side), mut transform) in parts {
        let hook = Vec2::from_angle(scales.angle) * side * WIDTHS.0 * 0.44;
        let rotation = Rot2::radians(if side == 0.0 { scales.angle } else { 0.0 });
        transform.set_if_neq(UiTransform { translation: Val2::px(hook.x, hook.y), rotation, ..default() });
    }
}
