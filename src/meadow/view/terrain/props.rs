//! Draws what changes without moving: home's door, a finale's prize, the crumbs, the predators' reach, and a race's twists.

use bevy::{platform::collections::HashSet, prelude::*};

use super::ground::Sway;
use crate::{
    frame::Frame,
    meadow::{
        board::{Species, Tile},
        rules::{Fate, LocalRule, Spells, Twists},
        view::{Draw, Grid, InView, MOVE_SECONDS, ShownBoard, depth, point},
    },
    ui::{Animation, Ui, despawn_all},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_props.in_set(Draw::Fill), fade_in.in_set(Frame::Animate)));
}

const FADE_SECONDS: f32 = MOVE_SECONDS * 1.5;

#[derive(Component)]
struct Prop;

/// Seconds since the sprite was spawned. Reach comes in as its predator lands.
#[derive(Component)]
struct FadeIn(f32);

fn draw_props(mut commands: Commands, shown: Res<ShownBoard>, grid: Single<(Entity, &Grid, Ref<InView>)>) {
    let (root, grid, in_view) = &*grid;
    if !shown.is_changed() && !in_view.is_changed() {
        return;
    }
    despawn_all::<Prop>(&mut commands);
    let ShownBoard { board, position, scenery, .. } = &*shown;
    let (ground, mut reach) = (position.ground(board), HashSet::new());
    for predator in position.predators.iter().filter(|predator| in_view.contains(predator.at)) {
        let beside = in_view.around(predator.at, predator.kind.habits().reach);
        let beside =
            beside.filter(|&square| square != predator.at && ground.lets_eat(predator.kind, predator.at, square));
        if beside.clone().next().is_some() && position.fate != Fate::Home {
            reach.extend(beside.chain([predator.at]));
        }
    }
    let taken: HashSet<_> = position.predators.iter().map(|predator| predator.at).collect();
    // A predator steps to one corner of a square that it shares, and what was there to the other.
    let place = |square, shift: f32| match taken.contains(&square) {
        true => grid.place(point(square) - shift, depth::PROP).with_scale(vec3(0.84, 0.84, 1.0)),
        false => grid.place(point(square), depth::PROP),
    };
    commands.entity(*root).with_children(|props| {
        let door = scenery.home(position.crumbs.is_empty());
        props.spawn((Prop, grid.sprite(door, 1.0, place(board.home(), 0.1))));
        show_twists(props, grid, &shown);
        if shown.is_finale {
            hang_prize(props, grid, &shown);
        }
        for &crumb in position.crumbs.iter().filter(|&&crumb| in_view.contains(crumb)) {
            let place = place(crumb, 0.2);
            props.spawn((
                Prop,
                grid.sprite("meadow/crumb", 0.9, place),
                Sway { rest: place.translation, line: Vec2::Y * grid.side * 0.02 },
            ));
        }
        let is_solid = |square| matches!(board.tile(square), Tile::Rock | Tile::Lair(Species::Chameleon));
        for square in reach.into_iter().filter(|&square| !is_solid(square) && !position.wins_on(board, square)) {
            let age = if shown.is_changed() { 0.0 } else { 1.0 };
            props.spawn((Prop, FadeIn(age), grid.sprite("meadow/reach", 1.0, grid.place(point(square), depth::REACH))));
        }
    });
}

/// Ice on the water, the decoy, and over each predator a sign for each round that something will still work on it.
fn show_twists(props: &mut Ui, grid: &Grid, ShownBoard { board, position, .. }: &ShownBoard) {
    let Twists { rule, spells, .. } = position.twists;
    let mut put = |art, span, at, depth| _ = props.spawn((Prop, grid.sprite(art, span, grid.place(at, depth))));
    if rule == Some(LocalRule::Ice) {
        board.find(Tile::Water).for_each(|square| put("meadow/ice", 1.0, point(square), depth::DECORATION + 0.1));
    }
    spells.decoy.into_iter().for_each(|(square, _)| put("treasure/decoy", 0.7, point(square), depth::GHOST));
    for predator in position.predators.iter().filter(|predator| !predator.is_still() && position.fate == Fate::Flying) {
        let (art, rounds) = match (predator.kind, spells) {
            (Species::Wasp, _) => ("fx/wait", spells.stilled.max(spells.wasp_waits)),
            (Species::Spider, Spells { stilled: 0, peppered: rounds @ 1.., .. }) => ("treasure/pepper", rounds),
            (Species::Spider, Spells { stilled: 0, decoy: Some((_, rounds)), .. }) => ("treasure/decoy", rounds),
            _ => ("fx/wait", spells.stilled),
        };
        for round in 0..rounds {
            put(art, 0.3, point(predator.at) + vec2(0.22 * f32::from(round) - 0.33, -0.36), depth::STEP);
        }
    }
}

/// It floats over home's roof, and its rays lie on the ground, under everything that matters.
fn hang_prize(props: &mut Ui, grid: &Grid, shown: &ShownBoard) {
    let over_home = point(shown.board.home()) - Vec2::Y * 0.44;
    props.spawn((Prop, grid.sprite("finale/rays", 1.2, grid.place(over_home, depth::DECORATION + 0.5))));
    let place = grid.place(over_home, depth::PROP + 0.1);
    let sway = Sway { rest: place.translation, line: Vec2::Y * grid.side * 0.03 };
    props.spawn((Prop, grid.sprite(shown.scenery.prize(), 0.48, place), sway));
}

fn fade_in(mut animation: Animation, fading: Query<(&mut FadeIn, &mut Sprite)>) {
    for (mut age, mut sprite) in fading.into_iter().filter(|(age, _)| age.0 < FADE_SECONDS) {
        age.0 += if animation.is_reduced() { FADE_SECONDS } else { animation.step() };
        sprite.color.set_alpha(0.25.lerp(1.0, (age.0 / FADE_SECONDS).min(1.0)));
    }
}
