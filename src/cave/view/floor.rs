//! The treasures on a room's floor. Each keeps its spot for as long as it lies there.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashSet,
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    canvas::{Canvas, tag},
    pictures::picture_of,
    shown::{ActionButton, DrawCave, ShownCave},
};
use crate::{
    cave::{
        file::Cave,
        rules::{Action, Position},
    },
    frame::Frame,
    ui::{Named, Quiet, Tone, Type, Ui, around, image, label, picture, pile, rounded, slab},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Floor>()
        .add_systems(Update, settle_treasures.run_if(resource_exists_and_changed::<ShownCave>).in_set(DrawCave))
        .add_systems(Update, show_row.run_if(resource_exists::<ShownCave>).in_set(Frame::Animate));
}

/// The part of the canvas that treasures lie along: its left, its width, and the foot of their tags.
const STRIP: (f32, f32, f32) = (140.0, 496.0, 424.0);
/// A spot is at least this many interface pixels wide, which a weight needs.
const SPOT: f32 = 68.0;
/// The most spots in a row.
const ROW: usize = 6;

/// Where each treasure lies in its room. A room with too many for one row shows a row at a time.
#[derive(Resource, Default)]
pub(super) struct Floor {
    /// For each treasure, the room that it lies in and the number of its spot.
    spots: Vec<Option<(usize, usize)>>,
    /// The spots that they had last, which an undo puts them back on.
    former: Vec<usize>,
    /// The row on show.
    row: usize,
}

/// Where a treasure's button is.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lying {
    row: usize,
    column: usize,
}

/// The words on the button that shows the next row.
#[derive(Component)]
struct MoreLabel;

impl Floor {
    /// Finds a spot for each treasure that has come to lie somewhere, and moves no other.
    fn settle(&mut self, position: &Position) {
        self.spots.resize(position.treasures.len(), None);
        self.former.resize(position.treasures.len(), 0);
        for (spot, treasure) in self.spots.iter_mut().zip(&position.treasures) {
            spot.take_if(|(room, _)| Some(*room) != treasure.room);
        }
        let mut taken: HashSet<_> = self.spots.iter().flatten().copied().collect();
        for (index, treasure) in position.treasures.iter().enumerate() {
            let Some(room) = treasure.room.filter(|_| self.spots[index].is_none()) else { continue };
            let wishes = [self.former[index]].into_iter().chain(0..);
            self.spots[index] = wishes.map(|spot| (room, spot)).find(|&spot| taken.insert(spot));
            self.former[index] = self.spots[index].map_or(0, |(_, spot)| spot);
        }
    }

    /// The first treasure on show.
    pub(super) fn first<T>(&self, lying: impl Iterator<Item = (T, Lying)>) -> Option<T> {
        lying.min_by_key(|&(_, lying)| (lying.row != self.row, lying)).map(|(first, _)| first)
    }

    /// Adds the treasures of the explorer's room.
    pub(super) fn spawn(&self, scene: &mut Ui, canvas: Canvas, cave: &Cave, position: &Position) {
        let (here, scale) = (position.explorer.room, canvas.scale);
        let columns = ((STRIP.1 * scale / SPOT) as usize).clamp(1, ROW);
        let width = STRIP.1 * scale / columns as f32;
        // What the room starts with lies in the middle.
        let first = columns.saturating_sub(cave.treasures.iter().filter(|item| item.room == here).count().max(1)) / 2;
        let place = |index: usize| {
            let (_, spot) = self.spots[index]?;
            Some((Lying { row: spot / columns, column: (first + spot) % columns }, index))
        };
        let mut places: Vec<_> = position.lying_in(here).filter_map(place).collect();
        places.sort_unstable();
        for &(lying, index) in &places {
            let item = &cave.treasures[index];
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(STRIP.0 * scale + lying.column as f32 * width),
                bottom: px((Canvas::SIZE.y - STRIP.2) * scale),
                width: px(width),
                ..rounded(12.0, pile(0.0))
            };
            let button = (ActionButton(Action::Grab(index)), lying, Quiet, node, ZIndex(1));
            let spoken = Named(say!(cave_button_grab, treasure = cave.treasure(index), weight = item.weight));
            scene.spawn((button, spoken)).with_children(|button| {
                let mut art = button.spawn(picture(picture_of(&item.name), (64.0 * scale).round()));
                if item.is_goal {
                    art.with_child((around(vec2(60.0, 10.0) * scale, Vec2::splat(22.0)), image("icon/star", 22.0)));
                }
                tag(button, &[], item.weight.to_string());
            });
        }
        if places.iter().any(|(lying, _)| lying.row != places[0].0.row) {
            let face = Node { padding: UiRect::axes(px(8), px(2)), flex_shrink: 0.0, ..default() };
            let words = (MoreLabel, label("", Type::Label, Tone::Plum));
            let more = (slab(face, Tone::Amber), observe(show_more), children![words]);
            scene.spawn(canvas.sign(vec2(564.0, 284.0))).with_child(more);
        }
    }
}

pub(super) fn settle_treasures(shown: Res<ShownCave>, mut floor: ResMut<Floor>) {
    if shown.is_added() || shown.is_opening {
        *floor = Floor::default();
    }
    floor.settle(&shown.position);
}

/// Gives focus to the first treasure of the next row, or of the first row after the last.
fn show_more(_: On<Activate>, floor: Res<Floor>, lying: Query<(Entity, &Lying)>, mut focus: ResMut<InputFocus>) {
    if let Some((next, _)) = lying.iter().min_by_key(|&(_, lying)| (lying.row <= floor.row, lying)) {
        focus.set(next, FocusCause::Navigated);
    }
}

/// The row on show is that of the treasure with focus, so keys and hints reach them all.
fn show_row(
    mut floor: ResMut<Floor>,
    focus: Res<InputFocus>,
    mut lying: Query<(&Lying, &mut Visibility)>,
    more: Query<&mut Text, With<MoreLabel>>,
) {
    let focused = focus.get().and_then(|entity| Some(lying.get(entity).ok()?.0.row));
    let rows = || lying.iter().map(|(lying, _)| lying.row);
    floor.row = focused.or_else(|| rows().min_by_key(|&row| (row != floor.row, row))).unwrap_or(0);
    let hidden = rows().filter(|&row| row != floor.row).count();
    for mut words in more {
        words.set_if_neq(Text(say!(cave_more, count = hidden)));
    }
    for (lying, mut visibility) in &mut lying {
        visibility.set_if_neq(if lying.row == floor.row { Visibility::Inherited } else { Visibility::Hidden });
    }
}
