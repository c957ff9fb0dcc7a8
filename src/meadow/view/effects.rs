//! The sounds and sparkles of a turn, each at its moment on the timeline.

use bevy::prelude::*;

use super::{
    actors::STRIKE,
    camera::BoardCamera,
    choreography::{Timeline, advance},
    costume::costume,
    directions::{heading_of, point},
    shown::ShownBoard,
};
use crate::{
    frame::Frame,
    meadow::rules::Happening,
    ui::{Burst, Sound},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_the_moment.after(advance).run_if(resource_exists::<ShownBoard>).in_set(Frame::Animate),
    );
}

fn mark_the_moment(
    mut commands: Commands,
    timeline: Res<Timeline>,
    shown: Res<ShownBoard>,
    camera: Single<&BoardCamera>,
) {
    let position = &shown.position;
    let fly = point(position.fly);
    let mut sounds = Vec::new();
    for happening in timeline.due() {
        let sound = match happening {
            Happening::Flew(..) => "sound/flit",
            Happening::Blown(..) => "sound/gust",
            Happening::Stuck => "sound/web",
            Happening::Bumped(way) => {
                commands.trigger(Burst::dust(camera.on_screen(fly + heading_of(way) * 0.5), camera.side * 0.35));
                "sound/bump"
            }
            Happening::TookCrumb(square) => {
                commands.trigger(Burst::sparkles(camera.on_screen(point(square)), camera.side * 0.8));
                if position.crumbs.is_empty() {
                    commands.trigger(Burst::sparkles(camera.on_screen(point(shown.board.home())), camera.side));
                    sounds.push("sound/unlock");
                }
                "sound/crumb"
            }
            Happening::GotHome => {
                commands.trigger(Burst::confetti(camera.on_screen(fly), 190.0));
                "sound/win"
            }
            Happening::Snapped(_) => "sound/lose",
            Happening::Sprung(..) | Happening::Swallowed(_) => "sound/chomp",
            Happening::Pushed(..) | Happening::Sank(_) | Happening::Struck(_) => continue,
            Happening::GatesOpened | Happening::GatesShut | Happening::GateShut(_) => continue,
            Happening::Prowled(rank, _) | Happening::Eaten(rank) if rank >= position.predators.len() => continue,
            Happening::Prowled(rank, _) => costume(position.predators[rank].kind).sound,
            Happening::Eaten(rank) => {
                let mut later = commands.delayed();
                later.secs(STRIKE.0 + STRIKE.1).trigger(Sound("sound/chomp"));
                later.secs(STRIKE.0 + STRIKE.1 * 2.0).trigger(Sound("sound/lose"));
                if costume(position.predators[rank].kind).lashing.is_some() { "sound/lash" } else { "sound/warn" }
            }
        };
        // A hundred frogs make one hop between them.
        if !sounds.contains(&sound) {
            sounds.push(sound);
        }
    }
    sounds.into_iter().for_each(|sound| commands.trigger(Sound(sound)));
}
