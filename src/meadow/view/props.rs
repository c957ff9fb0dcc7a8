//! Draws what changes without moving: home's door, the crumbs, and the predators' reach.

use bevy::platform::collections::HashSet;

use super::{
    Diorama, Draw, depth,
    ground::Sway,
    lens::{InView, Turf, point},
};
use crate::{
    kit::{prelude::*, theme::seconds},
    meadow::{board::Tile, rules::Fate},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_props.in_set(Draw::Fill), fade_in.in_set(Frame::Animate)));
}

#[derive(Component)]
struct Prop;

/// Seconds since the sprite was spawned. Reach comes in as its predator lands.
#[derive(Component)]
struct FadeIn(f32);

fn draw_props(
    mut commands: Commands,
    diorama: Res<Diorama>,
    turf: Single<(Entity, &Turf, Ref<InView>)>,
    old: Query<Entity, With<Prop>>,
) {
    let (root, turf, in_view) = &*turf;
    if !diorama.is_changed() && !in_view.is_changed() {
        return;
    }
    old.iter().for_each(|prop| commands.entity(prop).try_despawn());
    let Diorama { board, position, .. } = &*diorama;
    let mut reach = HashSet::new();
    for predator in position.predators.iter().filter(|predator| in_view.contains(predator.at)) {
        let beside = board.neighbours(predator.at).filter(|&square| predator.eats(square));
        if beside.clone().next().is_some() && position.fate != Fate::Home {
            reach.extend(beside.chain([predator.at]));
        }
    }
    commands.entity(*root).with_children(|props| {
        let door = if position.crumbs.is_empty() { "meadow/home" } else { "meadow/home-shut" };
        props.spawn((Prop, turf.sprite(door, 1.0, turf.place(point(board.home()), depth::PROP))));
        for &crumb in position.crumbs.iter().filter(|&&crumb| in_view.contains(crumb)) {
            let place = turf.place(point(crumb), depth::PROP);
            props.spawn((
                Prop,
                turf.sprite("meadow/crumb", 0.9, place),
                Sway { rest: place.translation, line: Vec2::Y * turf.side * 0.02 },
            ));
        }
        for square in
            reach.into_iter().filter(|&square| board.tile(square) != Tile::Rock && !position.wins_on(board, square))
        {
            let age = if diorama.is_changed() { 0.0 } else { 1.0 };
            props.spawn((Prop, FadeIn(age), turf.sprite("meadow/reach", 1.0, turf.place(point(square), depth::REACH))));
        }
    });
}

fn fade_in(time: Res<Time>, settings: Res<Settings>, fading: Query<(&mut FadeIn, &mut Sprite)>) {
    for (mut age, mut sprite) in fading {
        age.0 += time.delta_secs();
        let alpha = if settings.reduced_motion { 1.0 } else { (0.25 + age.0 / (seconds::MOVE * 2.0)).min(1.0) };
        if sprite.color.alpha() != alpha {
            sprite.color.set_alpha(alpha);
        }
    }
}
