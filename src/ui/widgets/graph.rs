//! The chance of winning through a whole game.

use bevy::prelude::*;

use super::{
    basics::{Ui, image},
    shapes::{around, line},
};
use crate::ui::theme::{Fill, Tone};

/// Adds the graph, with a dot after `cursor` turns. Each turn is the chance after it, and whether to mark it as a mistake.
pub fn chance_graph(ui: &mut Ui, size: Vec2, opening: f64, turns: Vec<(f64, bool)>, cursor: usize) {
    let inner = size - 20.0;
    let point = |taken: usize| {
        let chance = taken.checked_sub(1).map_or(opening, |last| turns[last].0) as f32;
        vec2(taken as f32 / turns.len().max(1) as f32, 1.0 - chance) * inner + 10.0
    };
    let field = Node { width: px(size.x), height: px(size.y), border_radius: BorderRadius::all(px(10)), ..default() };
    ui.spawn((field, Fill(Tone::Sand))).with_children(|field| {
        field.spawn(line(vec2(10.0, size.y / 2.0), vec2(size.x - 10.0, size.y / 2.0), 1.0, Tone::Cream));
        (0..turns.len()).for_each(|turn| _ = field.spawn(line(point(turn), point(turn + 1), 3.0, Tone::Focus)));
        for turn in (0..turns.len()).filter(|&turn| turns[turn].1) {
            field.spawn((around(point(turn), Vec2::splat(18.0)), image("fx/risk", 18.0)));
        }
        let dot = Node { border_radius: BorderRadius::MAX, ..around(point(cursor), Vec2::splat(10.0)) };
        field.spawn((dot, Fill(Tone::Plum)));
    });
}
