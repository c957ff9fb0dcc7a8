//! The row of things to paint with.

use bevy::input_focus::InputFocus;

use crate::{
    kit::prelude::*,
    meadow::{
        board::Tile,
        view::{angle, portrait, summary},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Brush(Tile::Rock))
        .add_systems(Update, (follow_focus, light_brush).chain().run_if(in_state(Screen::Editor)).in_set(Frame::React));
}

/// The tile that painting puts down.
#[derive(Resource, PartialEq)]
pub(super) struct Brush(pub Tile);

/// The button for a tile.
#[derive(Component)]
pub(super) struct Swatch(pub Tile);

pub(super) fn spawn(main: &mut Ui) {
    let line = Node { justify_content: JustifyContent::Center, flex_shrink: 0.0, ..row(0.0) };
    main.spawn(line.clone()).with_children(|swatches| {
        for &(tile, ..) in Tile::LEGEND {
            let face = Node {
                width: px(48),
                height: px(52),
                min_width: px(0),
                justify_content: JustifyContent::Center,
                ..row(0.0)
            };
            let turned =
                UiTransform::from_rotation(Rot2::radians(if let Tile::Wind(way) = tile { -angle(way) } else { 0.0 }));
            let choose = move |_: On<Activate>, mut brush: ResMut<Brush>| brush.0 = tile;
            let art = if tile == Tile::Blank { "meadow/clover" } else { portrait(tile) };
            let mut swatch = swatches.spawn((
                Swatch(tile),
                slab(face, Tone::Sand),
                Focusable,
                observe(choose),
                children![(picture(art, 34.0), turned)],
            ));
            swatch.insert_if(Preferred, || tile == Tile::Rock);
        }
    });
    let about = |brush: &Brush| summary(brush.0).to_owned();
    main.spawn(Node { height: px(22), overflow: Overflow::clip_x(), ..line })
        .with_child((label("", Type::Small, Tone::Lilac), Live::of(about)));
}

fn follow_focus(tap: Res<Tap>, focus: Res<InputFocus>, swatches: Query<&Swatch>, mut brush: ResMut<Brush>) {
    if let (Some(Intent::Next | Intent::Previous), Some(swatch)) =
        (tap.intent, focus.get().and_then(|entity| swatches.get(entity).ok()))
    {
        brush.0 = swatch.0;
    }
}

fn light_brush(brush: Res<Brush>, swatches: Query<(&Swatch, &mut Fill, &mut Node)>) {
    for (swatch, mut fill, mut node) in swatches {
        let is_chosen = swatch.0 == brush.0;
        if fill.set_if_neq(Fill(if is_chosen { Tone::Amber } else { Tone::Sand })) {
            node.top = px(if is_chosen { -6 } else { 0 });
        }
    }
}
