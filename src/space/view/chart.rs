//! The game on the star map: each planet's figures and wear, and both ships.

use bevy::prelude::*;

use crate::{
    frame::Frame,
    playthrough::Playthrough,
    prose::{figure, percent},
    session::{Shown, shown_changed},
    space::{
        file::SolarSystem,
        rules::{Planet, Side, Space},
    },
    ui::{
        Picture, Tone, Type, Ui, label, picture, refill, row,
        star_map::{Globe, Look, PlanetNote, Vessel, star_map, vessel},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (caption_planets, moor_ships).run_if(shown_changed::<Space>).in_set(Frame::React));
}

/// The planet that a caption was written for.
#[derive(Component, PartialEq)]
struct Captioned(Planet);

pub(super) fn spawn(page: &mut Ui, play: &Playthrough<Space>) {
    let names = play.setup().system.shown_planets();
    star_map(page, &names, &looks(&play.setup().system), &[], |chart| {
        for side in [Side::Enemy, Side::Player] {
            if let Some(ship) = play.position().ship(side) {
                vessel(chart, art(side, false), ship.planet, side == Side::Player, side);
            }
        }
    });
}

/// What each planet of a system looks like.
pub(super) fn looks(system: &SolarSystem) -> Vec<Look> {
    Look::of_each(&system.planets.iter().map(|planet| (planet.name.as_str(), planet.damage == 0.0)).collect::<Vec<_>>())
}

pub(super) fn art(side: Side, wrecked: bool) -> &'static str {
    match (side, wrecked) {
        (Side::Player, false) => "space/ship",
        (Side::Player, true) => "space/ship-wreck",
        (Side::Enemy, false) => "space/enemy",
        (Side::Enemy, true) => "space/enemy-wreck",
    }
}

fn caption_planets(
    mut commands: Commands,
    shown: Shown<Space>,
    captions: Query<(Entity, &PlanetNote, Option<&Captioned>)>,
    globes: Query<(Entity, &Globe)>,
) {
    let mission = shown.setup();
    let looks = looks(&mission.system);
    for (entity, &PlanetNote(index), written) in captions {
        let planet = shown.position().planets[index];
        if written == Some(&Captioned(planet)) {
            continue;
        }
        let figure_line = |art, words| {
            (row(4.0), Pickable::IGNORE, children![picture(art, 20.0), label(words, Type::Small, Tone::Lilac)])
        };
        let is_harbour = mission.expedition.is_some() && planet.is_harbour();
        commands.entity(entity).insert(Captioned(planet));
        refill(&mut commands, entity, |caption| {
            caption.spawn(figure_line("space/artifact", percent(planet.chance)));
            let (art, words) =
                if is_harbour { ("space/wrench", say!(space_repair)) } else { ("space/damage", figure(planet.damage)) };
            caption.spawn(figure_line(art, words));
        });
        let Some((globe, _)) = globes.iter().find(|globe| globe.1.0 == index) else { continue };
        let (look, wear) = (&looks[index], mission.system.planets[index].chance / planet.chance);
        refill(&mut commands, globe, |globe| {
            globe.spawn(look.overlay(look.art.clone()));
            // Each find halves the chance, and lays one more film of wear.
            for _ in 0..(wear.log2().round() as usize).min(3) {
                globe.spawn(look.overlay("space/worn".to_owned()));
            }
        });
    }
}

fn moor_ships(shown: Shown<Space>, vessels: Query<(&Side, &mut Vessel, &mut Picture)>) {
    for (&side, mut vessel, mut picture) in vessels {
        if let Some(ship) = shown.position().ship(side) {
            vessel.port = ship.planet;
            Picture::show(&mut picture, art(side, ship.health <= 0.0));
        }
    }
}
