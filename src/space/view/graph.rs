//! The chance of winning through a whole game, with each mistake marked.

use bevy::prelude::*;

use crate::{
    space::solve::review::Review,
    ui::{Fill, Tone, Ui, around, image, line},
};

/// Adds the graph, with a dot after `cursor` of its turns.
pub(super) fn spawn(ui: &mut Ui, size: Vec2, review: &Review, cursor: usize) {
    let inner = size - 20.0;
    let point = |taken: usize| {
        let chance = taken.checked_sub(1).map_or(review.opening, |last| review.turns[last].after) as f32;
        vec2(taken as f32 / review.turns.len().max(1) as f32, 1.0 - chance) * inner + 10.0
    };
    let field = Node { width: px(size.x), height: px(size.y), border_radius: BorderRadius::all(px(10)), ..default() };
    ui.spawn((field, Fill(Tone::Sand))).with_children(|field| {
        field.spawn(line(vec2(10.0, size.y / 2.0), vec2(size.x - 10.0, size.y / 2.0), 1.0, Tone::Cream));
        (0..review.turns.len()).for_each(|turn| _ = field.spawn(line(point(turn), point(turn + 1), 3.0, Tone::Focus)));
        for (turn, _) in review.turns.iter().enumerate().filter(|(_, judged)| judged.is_mistake()) {
            field.spawn((around(point(turn), Vec2::splat(18.0)), image("fx/risk", 18.0)));
        }
        let dot = Node { border_radius: BorderRadius::MAX, ..around(point(cursor), Vec2::splat(10.0)) };
        field.spawn((dot, Fill(Tone::Plum)));
    });
}
