//! The sounds, sparkles and shakes of a turn.

use bevy::prelude::*;

use super::panels::{HullBar, Socket};
use crate::{
    frame::Frame,
    playthrough::{Outcome, Status, words::Narrated},
    session::{Played, Session},
    space::rules::{Deed, Ending, Side, Space},
    ui::{
        Burst, DismissToast, Nudge, Screen, Sound, Tone, bounds, refuse,
        star_map::{Globe, Port},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_the_turn.run_if(in_state(Screen::Space)).in_set(Frame::React));
}

#[derive(bevy::ecs::system::SystemParam)]
struct Places<'w, 's> {
    session: Res<'w, Session<Space>>,
    globes: Query<'w, 's, (&'static Globe, &'static ComputedNode, &'static UiGlobalTransform)>,
    sockets: Query<'w, 's, (Entity, &'static Socket, &'static ComputedNode, &'static UiGlobalTransform)>,
    bars: Query<'w, 's, (Entity, &'static HullBar)>,
}

impl Places<'_, '_> {
    /// The planet that one side's ship is at, in interface pixels.
    fn planet(&self, side: Side) -> Rect {
        let planet = self.session.position().ship(side).map(|ship| ship.planet);
        self.globes
            .iter()
            .find(|globe| Some(globe.0.0) == planet)
            .map(|(_, node, place)| bounds((node, place)))
            .unwrap_or_default()
    }

    fn ship(&self, side: Side) -> Vec2 {
        vec2(self.planet(side).center().x, self.planet(side).min.y - 24.0)
    }

    /// Shows a deed, and returns its sound.
    fn show(&self, commands: &mut Commands, side: Side, deed: Deed) -> Option<&'static str> {
        let mut nudge_bar = |nudge: Nudge| {
            self.bars.iter().filter(|bar| bar.1.0 == side).for_each(|bar| _ = commands.entity(bar.0).insert(nudge))
        };
        match deed {
            Deed::Moved(_) => Some("sound/flight"),
            Deed::Searched(false) => {
                commands.trigger(Burst::dust(self.planet(side).center(), 56.0));
                Some("sound/scan")
            }
            Deed::Searched(true) => {
                let newest = self.session.position().ship(side)?.artifacts;
                let (socket, _, node, place) =
                    self.sockets.iter().find(|socket| (socket.1.0, socket.1.1) == (side, newest))?;
                commands
                    .entity(socket)
                    .insert(Nudge::slide(self.planet(side).center() - bounds((node, place)).center()));
                commands.trigger(Burst::sparkles(self.planet(side).center(), 100.0));
                Some("sound/find")
            }
            Deed::Damaged(damage) if damage > 0.0 => {
                nudge_bar(Nudge::SHAKE);
                commands.trigger(Burst { at: self.ship(side), art: "space/damage", count: 4, reach: 52.0, tones: &[] });
                Some("sound/hit")
            }
            Deed::Repaired => {
                nudge_bar(Nudge::POP);
                commands.trigger(Burst::sparkles(self.ship(side), 60.0));
                Some("sound/repair")
            }
            Deed::Damaged(_) | Deed::Rested | Deed::Wasted(_) => None,
        }
    }
}

fn mark_the_turn(
    mut commands: Commands,
    mut played: MessageReader<Played<Space>>,
    places: Places,
    ports: Query<(Entity, &Port)>,
) {
    for played in played.read() {
        if played.changed_the_game() {
            commands.trigger(DismissToast);
        }
        match &**played {
            Outcome::Played(deeds) => {
                for &(side, deed) in deeds {
                    // Of the enemy's doings, only a find is worth a sound.
                    let sound = places.show(&mut commands, side, deed);
                    let sound = if side == Side::Player {
                        sound
                    } else {
                        (deed == Deed::Searched(true)).then_some("sound/warn")
                    };
                    sound.into_iter().for_each(|sound| commands.trigger(Sound(sound)));
                }
                mark_the_end(&mut commands, &places);
            }
            Outcome::Refused(refusal) => {
                let here = ports.iter().filter(|port| port.1.0 == places.session.position().player.planet);
                here.for_each(|(port, _)| _ = commands.entity(port).insert(Nudge::SHAKE));
                refuse(&mut commands, Space::explain(&places.session, refusal));
            }
            _ => {}
        }
    }
}

fn mark_the_end(commands: &mut Commands, places: &Places) {
    let Some(ending) = places.session.position().ending else { return };
    if let Ending::Destroyed(side) = ending {
        commands.trigger(Burst {
            count: 12,
            tones: &[Tone::Amber, Tone::Rose, Tone::Cream],
            ..Burst::dust(places.ship(side), 110.0)
        });
        commands.trigger(Sound("sound/wreck"));
    }
    let won = places.session.status() == Status::Won;
    if won {
        commands.trigger(Burst::confetti(places.ship(Side::Player), 190.0));
    }
    commands.delayed().secs(0.4).trigger(Sound(if won { "sound/win" } else { "sound/lose" }));
}
