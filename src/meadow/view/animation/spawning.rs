//! Keeps one sprite for each creature in the turn on show.

use bevy::prelude::*;

use super::{
    chameleons,
    figures::{Mosca, PredatorSprite, Shadow, SpawnFigures, Tongue, Wings, predator_sprites},
    timeline::Route,
};
use crate::{
    meadow::{
        board::Species,
        view::{Draw, Grid, ShownBoard, art_of, point},
    },
    ui::{Tone, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_mosca, cast_predators).in_set(SpawnFigures).in_set(Draw::Fill));
}

fn spawn_mosca(mut commands: Commands, shown: Res<ShownBoard>, grid: Single<(Entity, &Grid), Added<Grid>>) {
    let (root, grid) = *grid;
    let here = Transform::default();
    commands.entity(root).with_children(|figures| {
        let wings = (Wings, grid.sprite("mosca/wings-0", 1.0, Transform::from_xyz(0.0, 0.0, -0.1)));
        let route = Route::new(point(shown.position.fly));
        let mosca =
            figures.spawn((Mosca::default(), route, grid.sprite("mosca/down", 1.0, here), children![wings])).id();
        figures.spawn((Shadow(mosca), grid.sprite("meadow/shadow", 0.8, here)));
        figures.spawn((Tongue, Sprite::from_color(Tone::Rose.color(false), Vec2::ONE), Visibility::Hidden));
    });
}

/// Sprites keep their parts where they can, so that they travel to their places instead of appearing there.
///
/// One that a flytrap has had stays for a turn unseen, and so an undo brings it back out.
fn cast_predators(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    grid: Single<(Entity, Ref<Grid>)>,
    figures: Query<(Entity, &mut PredatorSprite)>,
) {
    let (root, grid) = &*grid;
    if !grid.is_added() && !shown.is_changed() {
        return;
    }
    let parts = predator_sprites(&shown);
    let suit_the_parts = |figures: &[(Entity, Mut<PredatorSprite>)]| {
        figures.iter().map(|(_, figure)| figure.kind).eq(parts.iter().map(|part| part.kind))
    };
    let mut figures: Vec<_> = figures.into_iter().collect();
    figures.sort_by_key(|(_, figure)| figure.first_rank);
    if !suit_the_parts(&figures) {
        for (eaten, _) in figures.extract_if(.., |(_, figure)| figure.rank.is_none()) {
            commands.entity(eaten).despawn();
        }
    }
    if suit_the_parts(&figures) {
        figures.iter_mut().zip(parts).for_each(|((_, figure), part)| **figure = part);
    } else {
        figures.into_iter().for_each(|(figure, _)| commands.entity(figure).despawn());
        commands.entity(*root).with_children(|figures| {
            parts.into_iter().for_each(|part| spawn_predator(figures, grid, part));
        });
    }
}

fn spawn_predator(figures: &mut Ui, grid: &Grid, part: PredatorSprite) {
    let sprite = grid.sprite(art_of(part.kind).rest, 0.96, Transform::default());
    let mut figure = figures.spawn((part, Route::new(point(part.at)), sprite));
    if part.kind == Species::Chameleon {
        // Its perch has a shadow already.
        figure.insert(chameleons::eyes(grid));
    } else {
        let figure = figure.id();
        figures.spawn((Shadow(figure), grid.sprite("meadow/shadow", 1.0, Transform::default())));
    }
}
