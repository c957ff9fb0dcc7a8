//! Places pictures and labels in a room, whatever size it is drawn at.

use std::borrow::Cow;

use bevy::prelude::*;

use crate::ui::{Fill, Tone, Type, Ui, around, image, label, picture, rigid, rounded, row};

/// A room's picture, as it is drawn.
#[derive(Clone, Copy)]
pub(super) struct Canvas {
    /// Interface pixels to one of its units.
    pub scale: f32,
}

impl Canvas {
    /// The size of a room's art. Everything in it is placed in these units.
    pub const SIZE: Vec2 = Vec2::new(800.0, 500.0);

    /// Square art, `width` across.
    pub fn art(self, art: &'static str, middle: Vec2, width: f32) -> impl Bundle {
        self.oblong(art, middle, Vec2::splat(width))
    }

    /// Art of any shape.
    pub fn oblong<A: Into<Cow<'static, str>>>(self, art: A, middle: Vec2, size: Vec2) -> impl Bundle + use<A> {
        (around(middle * self.scale, size * self.scale), image(art, size.x * self.scale))
    }

    /// Centres its child, which keeps its own size, on a point.
    pub fn sign(self, middle: Vec2) -> impl Bundle {
        let (justify_content, align_items) = (JustifyContent::Center, AlignItems::Center);
        (Node { justify_content, align_items, ..around(middle * self.scale, vec2(200.0, 24.0)) }, Pickable::IGNORE)
    }
}

/// A small dark label, with any pictures before its words.
pub(super) fn tag(ui: &mut Ui, arts: &[&str], words: String) {
    let node = Node { padding: UiRect::axes(px(6), px(1)), ..rounded(9.0, rigid(row(3.0))) };
    ui.spawn((node, Fill(Tone::Plum), Pickable::IGNORE)).with_children(|tag| {
        arts.iter().for_each(|&art| _ = tag.spawn(picture(art.to_owned(), 28.0)));
        if !words.is_empty() {
            tag.spawn(label(words, Type::Label, Tone::Cream));
        }
    });
}
