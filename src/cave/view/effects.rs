//! The sounds and movements of a turn, and of each kind of refusal.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    pack::{Contents, Scales, fill_pockets},
    room::{MIDDLE, Miner, RoomArea, doorway, draw_room},
    shown::{ActionButton, Answered, DrawCave, ShownCave},
};
use crate::{
    cave::rules::{Action, Happening, Pocket, Refusal},
    playthrough::Outcome,
    ui::{Burst, Nudge, Sound, bounds},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (mark_the_turn, mark_the_refusal).after(draw_room).after(fill_pockets);
    app.add_systems(Update, systems.in_set(DrawCave));
}

fn mark_the_turn(
    mut commands: Commands,
    shown: Res<ShownCave>,
    mut played: MessageReader<Answered>,
    holder: Single<(&RoomArea, &ComputedNode, &UiGlobalTransform)>,
    miner: Query<Entity, With<Miner>>,
    contents: Query<(Entity, &Contents)>,
    controls: Query<(Entity, &ActionButton, &ComputedNode, &UiGlobalTransform)>,
    mut focus: ResMut<InputFocus>,
) {
    let happenings = played.read().flat_map(|played| played.happenings());
    let (scale, middle) = (holder.0.scale, bounds((holder.1, holder.2)).center());
    let control = |action| controls.iter().find(|control| control.1.0 == action);
    // From the floor of the room to a pocket.
    let toss = |pocket| {
        control(Action::Drop(pocket))
            .map_or(Vec2::ZERO, |control| bounds((control.2, control.3)).center() - middle - Vec2::Y * 130.0 * scale)
    };
    let on_plate = shown.cave.rooms[shown.position.explorer.room].plate.is_some();
    for &happening in happenings {
        let sound = match happening {
            Happening::Went(way) => {
                miner.iter().for_each(|miner| {
                    _ = commands.entity(miner).insert(Nudge::slide((doorway(way.opposite()).1 - MIDDLE) * scale))
                });
                "sound/step"
            }
            Happening::Grabbed(_, pocket) => {
                let held = contents.iter().filter(|held| held.1.0 == pocket);
                held.for_each(|(held, _)| _ = commands.entity(held).insert(Nudge::slide(-toss(pocket))));
                "sound/grab"
            }
            Happening::Dropped(treasure, _) => {
                if let Some((dropped, ..)) = control(Action::Grab(treasure)) {
                    commands.entity(dropped).insert(Nudge::stamp(0.0));
                    focus.set(dropped, FocusCause::Navigated);
                }
                if on_plate { "sound/plate" } else { "sound/drop" }
            }
            Happening::Eaten => {
                commands.delayed().secs(0.35).trigger(Sound("sound/chomp"));
                "sound/growl"
            }
            Happening::Won => {
                commands.trigger(Burst::confetti(middle, 220.0));
                "sound/win"
            }
        };
        commands.trigger(Sound(sound));
    }
}

fn mark_the_refusal(
    mut commands: Commands,
    mut played: MessageReader<Answered>,
    controls: Query<(Entity, &ActionButton)>,
    miner: Query<Entity, With<Miner>>,
    mut scales: Single<&mut Scales>,
) {
    let Some(&Outcome::Refused(refusal)) = played.read().last().map(|played| &**played) else { return };
    let (culprits, nudge, sound) = match refusal {
        Refusal::Locked(way) | Refusal::Unpressed(way) => (vec![Action::Go(way)], Nudge::SHAKE, "sound/door"),
        Refusal::Frail(way) => (vec![Action::Go(way)], Nudge::SHAKE, "sound/creak"),
        Refusal::Dark(way) => (vec![Action::Go(way)], Nudge::BULGE, "sound/growl"),
        Refusal::PocketsFull => (Pocket::BOTH.map(Action::Drop).to_vec(), Nudge::BULGE, "sound/bulge"),
        Refusal::TooHeavy(treasure) => {
            scales.overloaded = 1.0;
            (vec![Action::Grab(treasure)], Nudge::SHAKE, "sound/heavy")
        }
        Refusal::NoExit(_) | Refusal::NotHere | Refusal::GrabbedLint | Refusal::DroppedLint => {
            miner.iter().for_each(|miner| _ = commands.entity(miner).insert(Nudge::SHAKE));
            (Vec::new(), Nudge::SHAKE, "sound/bump")
        }
    };
    controls
        .iter()
        .filter(|control| culprits.contains(&control.1.0))
        .for_each(|(control, _)| _ = commands.entity(control).insert(nudge));
    commands.trigger(Sound(sound));
}
