//! The picture of the room: its props, its exits and what bars them, its floor, and the explorer.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, tag},
    floor::{Floor, settle_treasures},
    pictures::picture_of,
    scenery::Decor,
    shown::{ActionButton, DrawCave, ShownCave},
};
use crate::{
    cave::{
        file::{Cave, Chamber, Exit, Way},
        rules::{Action, Position},
    },
    document::shorten,
    input::Strokes,
    playthrough::Status,
    ui::{
        Drift, Ink, Named, Nudge, Quiet, Tone, Ui, absolute, around, centred_row, covering, growing, has_art, image,
        picture, refill, rounded, when_small,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_room.after(settle_treasures).in_set(DrawCave));
}

/// Where the explorer stands.
pub(super) const MIDDLE: Vec2 = Vec2::new(400.0, 274.0);

/// How far down the canvas the props stand, which is behind every treasure and plate.
const PROP_FOOT: f32 = 272.0;
/// An exit's own picture is this many times as wide as the plain one, so that a bridge can reach into the room.
const EXIT_REACH: f32 = 1.4;

/// The node that the room is drawn in.
#[derive(Component, Default)]
pub(super) struct RoomArea {
    /// Interface pixels to a unit of the canvas.
    pub scale: f32,
}

/// The explorer's figure.
#[derive(Component)]
pub(super) struct Miner;

pub(super) fn frame() -> impl Bundle {
    // In a small room, a south exit that fits a finger reaches below the picture.
    let clear = when_small(|room: &mut Node| room.margin.bottom = px(14));
    (RoomArea::default(), Strokes::Steer, growing(centred_row(0.0)), clear)
}

/// An exit's art, its middle and its width.
pub(super) fn doorway(way: Way) -> (&'static str, Vec2, f32) {
    match way {
        Way::North => ("cave/arch", vec2(400.0, 160.0), 160.0),
        Way::South => ("cave/steps", vec2(400.0, 458.0), 100.0),
        Way::East => ("cave/tunnel", vec2(730.0, 290.0), 140.0),
        Way::West => ("cave/tunnel", vec2(70.0, 290.0), 140.0),
        Way::Up => ("cave/ladder", vec2(215.0, 150.0), 200.0),
        Way::Down => ("cave/hole", vec2(690.0, 436.0), 120.0),
    }
}

pub(super) fn draw_room(
    mut commands: Commands,
    shown: Res<ShownCave>,
    floor: Res<Floor>,
    holder: Single<(Entity, &mut RoomArea, &ComputedNode)>,
) {
    let (entity, mut holder, node) = holder.into_inner();
    let scale = ((node.size() * node.inverse_scale_factor / Canvas::SIZE).min_element() * 50.0).floor() / 50.0;
    if std::mem::replace(&mut holder.scale, scale) == scale && !shown.is_changed() || scale <= 0.0 {
        return;
    }
    let (cave, position, canvas) = (&*shown.cave, &shown.position, Canvas { scale });
    let (here, room) = (position.explorer.room, &cave.rooms[position.explorer.room]);
    let decor = Decor::of(cave, here);
    let frame = Node { width: px(Canvas::SIZE.x * scale), height: px(Canvas::SIZE.y * scale), ..absolute() };
    refill(&mut commands, entity, |holder| {
        holder.spawn(frame).with_children(|scene| {
            let mut walls = scene.spawn((covering(default()), image(decor.backdrop.clone(), Canvas::SIZE.x * scale)));
            if position.status == Status::Lost {
                walls.insert(Ink(Tone::Night));
                scene.spawn((canvas.art("cave/grue", vec2(400.0, 230.0), 340.0), Nudge::stamp(0.1)));
                return;
            }
            if room.dark {
                walls.insert(Ink(Tone::Haze));
            }
            spawn_props(scene, canvas, room, &decor);
            if room.dark {
                scene.spawn((canvas.art("fx/glow", MIDDLE, 400.0), Ink(Tone::Lamplight)));
            }
            if let Some(needed) = room.plate {
                let load = position.arrangement(cave).weight_in(here);
                // All that lies in the room counts, so the plate is under all of it.
                let (art, reading) = match load < needed {
                    true => ("cave/slab-up", say!(cave_tag_load, pounds = load.pounds(), needed)),
                    false => ("cave/slab-down", say!(cave_tag_pressed)),
                };
                scene.spawn(canvas.oblong(art, vec2(388.0, 378.0), vec2(540.0, 100.0)));
                scene.spawn(canvas.sign(vec2(236.0, 296.0))).with_children(|sign| tag(sign, &[], reading));
            }
            floor.spawn(scene, canvas, cave, position);
            room.exits.iter().for_each(|exit| spawn_exit(scene, canvas, cave, position, exit, decor.exit(exit.way)));
            scene
                .spawn((Miner, around(MIDDLE * scale, Vec2::splat(124.0 * scale)), Pickable::IGNORE))
                .with_child((picture(pose(cave, position), 124.0 * scale), Drift(4.0)));
            let corner = Node { left: px(14), top: px(12), ..absolute() };
            let name = shorten(&cave.room(here).to_string(), 30);
            scene.spawn((corner, Pickable::IGNORE)).with_children(|corner| tag(corner, &[], name));
        });
    });
}

/// Stands the main prop against the right of the back wall, and the next against the left unless a ladder is there.
fn spawn_props(scene: &mut Ui, canvas: Canvas, room: &Chamber, decor: &Decor) {
    // They fill the wall between the side exits and the north exit, or else the explorer.
    let (width, from_middle) = if room.exit(Way::North).is_some() { (190.0, 176.0) } else { (210.0, 168.0) };
    let sides: &[f32] = if room.exit(Way::Up).is_some() { &[1.0] } else { &[1.0, -1.0] };
    for (art, side) in decor.props.iter().zip(sides) {
        let middle = vec2(MIDDLE.x + side * from_middle, PROP_FOOT - width / 2.0);
        let mut prop = scene.spawn(canvas.oblong(art.clone(), middle, Vec2::splat(width)));
        if room.dark {
            prop.insert(Ink(Tone::Haze));
        }
    }
}

fn pose(cave: &Cave, position: &Position) -> &'static str {
    match position.status {
        Status::Won => "cave/miner-cheer",
        _ if cave.rooms[position.explorer.room].dark => "cave/miner-fret",
        _ if position.explorer.pockets.weight(cave).pounds() > cave.weight_limit.pounds() * 0.75 => "cave/miner-strain",
        _ => "cave/miner",
    }
}

fn spawn_exit(scene: &mut Ui, canvas: Canvas, cave: &Cave, position: &Position, exit: &Exit, own_art: Option<&str>) {
    let ((art, middle, width), things) = (doorway(exit.way), position.arrangement(cave));
    // The ladder is narrow in its picture, and only its own part should take clicks.
    let size =
        vec2(if exit.way == Way::Up { 0.45 } else { 0.86 }, if exit.way == Way::South { 0.7 } else { 0.94 }) * width;
    let centre = size / 2.0;
    // Tags keep above an exit's own picture, whose lower half tells most.
    let justify_content = if own_art.is_some() { JustifyContent::Start } else { JustifyContent::Center };
    let node = Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content,
        row_gap: px(2),
        ..rounded(18.0, around(middle * canvas.scale, size * canvas.scale))
    };
    // Each turn's words tell a screen reader what bars it.
    let spoken = Named(say!(cave_button_go, way = exit.way.label()));
    scene.spawn((ActionButton(Action::Go(exit.way)), Quiet, spoken, node)).with_children(|door| {
        let mirror = UiTransform::from_scale(vec2(if exit.way == Way::West { -1.0 } else { 1.0 }, 1.0));
        let is_barred = things.is_locked(exit) || things.is_unpressed(exit);
        let shut_art = own_art.map(|art| format!("{art}-shut")).filter(|art| is_barred && has_art(art));
        match shut_art.as_deref().or(own_art) {
            Some(own) => door.spawn((canvas.oblong(own.to_owned(), centre, Vec2::splat(width * EXIT_REACH)), mirror)),
            None => door.spawn((canvas.art(art, centre, width), mirror)),
        };
        if things.is_unpressed(exit) && shut_art.is_none() {
            door.spawn(canvas.art("cave/gate", centre + Vec2::Y * width * 0.07, width.min(170.0) * 0.74));
        }
        if cave.rooms[exit.to].dark {
            tag(door, &["cave/dark"], say!(cave_tag_dark));
        }
        if let Some(key) = &exit.locked {
            let lock = if things.is_locked(exit) { "cave/lock" } else { "fx/safe" };
            tag(door, &[lock, &picture_of(key)], String::new());
        }
        if let Some(most) = exit.frail {
            tag(door, &["cave/frail"], most.to_string());
        }
        if let Some(needed) = exit.plate.and_then(|room| cave.rooms[room].plate) {
            let plate = if things.is_unpressed(exit) { "cave/plate-up" } else { "cave/plate-down" };
            tag(door, &[plate], needed.to_string());
        }
    });
}
