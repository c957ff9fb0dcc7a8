//! A chameleon turns to face Mosca, and its eyes follow her.

use bevy::prelude::*;

use super::{actors::PoseFigures, figures::Mosca, timeline::Route};
use crate::{
    frame::Frame,
    meadow::{
        board::Species,
        view::{Grid, art_of},
    },
    ui::Picture,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch_mosca.after(PoseFigures).in_set(Frame::Animate));
}

#[derive(Component)]
struct ChameleonSprite;

/// Lies over an eye of the picture. This is where, in squares, while the chameleon faces right.
#[derive(Component)]
struct Eye(Vec2);

/// Makes a predator's sprite a chameleon's.
pub fn eyes(grid: &Grid) -> impl Bundle {
    let eye = |at, span| (Eye(at), grid.sprite("meadow/chameleon-eye", span, Transform::default()));
    (ChameleonSprite, children![eye(vec2(0.182, -0.144), 0.288), eye(vec2(0.35, -0.24), 0.18)])
}

fn watch_mosca(
    grid: Single<&Grid>,
    mosca: Single<Ref<Route>, With<Mosca>>,
    chameleons: Query<(Ref<Route>, Ref<Picture>, &mut Sprite, &Children), With<ChameleonSprite>>,
    mut eyes: Query<(&Eye, &mut Transform, &mut Visibility)>,
) {
    for (route, picture, mut sprite, children) in chameleons {
        if !(mosca.is_changed() || route.is_changed() || picture.is_changed()) {
            continue;
        }
        let toward = mosca.at - route.at;
        // In her column it stays as it was.
        if toward.x.abs() > 0.5 {
            sprite.flip_x = toward.x < 0.0;
        }
        let mirror = vec2(if sprite.flip_x { -1.0 } else { 1.0 }, 1.0);
        let is_watching = picture.art == art_of(Species::Chameleon).rest;
        let mut eyes = eyes.iter_many_mut(children);
        while let Some((eye, mut transform, mut visibility)) = eyes.fetch_next() {
            visibility.set_if_neq(if is_watching { Visibility::Inherited } else { Visibility::Hidden });
            *transform = grid.place(eye.0 * mirror, 0.01).with_rotation(Quat::from_rotation_z(-toward.to_angle()));
        }
    }
}
