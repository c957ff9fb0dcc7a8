//! The sounds and sparkles of a turn, each at its moment on the timeline.

use bevy::prelude::*;

use super::{
    actors::STRIKE,
    flytraps::{SNAP, WILT},
    timeline::{Timeline, advance},
};
use crate::{
    frame::Frame,
    meadow::{
        board::Species,
        rules::{Gear, Happening},
        view::{BoardCamera, ShownBoard, art_of, heading_of, point},
    },
    ui::{Burst, Sound},
};

pub(super) fn plugin(app: &mut App) {
    let marking = mark_the_moment.after(advance).run_if(resource_exists::<ShownBoard>);
    app.add_systems(Update, marking.in_set(Frame::Animate));
}

/// What a piece of gear sounds like when it does its work.
pub fn sound_of(gear: Gear) -> &'static str {
    match gear {
        Gear::Sugar => "sound/sugar",
        Gear::Bell => "sound/bell",
        Gear::Clover => "sound/clover",
        Gear::Skate => "sound/skate",
        Gear::Hoop => "sound/hoop",
        Gear::Oil => "sound/oil",
        Gear::Firefly => "sound/firefly",
        Gear::Thimble => "sound/thimble",
        Gear::Mirror => "sound/mirror",
        Gear::Jar => "sound/jar",
        Gear::Decoy => "sound/decoy",
        Gear::Fan => "sound/fan",
        Gear::Pepper => "sound/pepper",
    }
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
            Happening::Used(gear) => {
                commands.trigger(Burst::sparkles(camera.on_screen(fly), camera.side * 0.8));
                sound_of(gear)
            }
            Happening::Slipped => sound_of(Gear::Oil),
            Happening::Flew(..) => "sound/flit",
            Happening::Blown(..) => "sound/gust",
            Happening::Slid(..) => "sound/slide",
            Happening::Charmed(_) | Happening::Ushered(..) => {
                commands.trigger(Burst::sparkles(camera.on_screen(fly), camera.side * 0.6));
                "sound/charm"
            }
            Happening::Displaced(_, square) | Happening::Caught(.., square) => {
                commands.trigger(Burst::dust(camera.on_screen(point(square)), camera.side * 0.5));
                continue;
            }
            Happening::Outflown => "sound/outflown",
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
            Happening::Pushed(..) => "sound/roll",
            Happening::Sank(square) => {
                commands.trigger(Burst::splash(camera.on_screen(point(square)), camera.side * 0.6));
                "sound/plop"
            }
            Happening::Snapped(_) => {
                commands.delayed().secs(WILT).trigger(Sound("sound/lose"));
                "sound/snap"
            }
            Happening::Sprung(..) | Happening::Swallowed(_) if sounds.contains(&"sound/snap") => continue,
            Happening::Sprung(..) | Happening::Swallowed(_) => {
                let mut later = commands.delayed();
                later.secs(SNAP * 2.0).trigger(Sound("sound/gulp"));
                later.secs(WILT).trigger(Sound("sound/wilt"));
                "sound/snap"
            }
            Happening::GatesOpened => "sound/swing",
            Happening::GatesShut | Happening::GateShut(_) => "sound/clang",
            Happening::Struck(_) => art_of(Species::Chameleon).sound,
            Happening::Prowled(first_rank, _) => art_of(timeline.kind_of(first_rank)).sound,
            Happening::Eaten(rank) => {
                let mut later = commands.delayed();
                later.secs(STRIKE.0 + STRIKE.1).trigger(Sound("sound/chomp"));
                later.secs(STRIKE.0 + STRIKE.1 * 2.0).trigger(Sound("sound/lose"));
                if art_of(position.predators[rank].kind).lashing.is_some() { "sound/lash" } else { "sound/warn" }
            }
        };
        // A hundred frogs make one hop between them.
        if !sounds.contains(&sound) {
            sounds.push(sound);
        }
    }
    sounds.into_iter().for_each(|sound| commands.trigger(Sound(sound)));
}
