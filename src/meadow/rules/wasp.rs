//! The wasp flies for Mosca's home by a shortest way, and she has lost if it gets there first.

use bevy::ecs::prelude::*;

use super::{
    At, Happening, Meadow,
    current::CurrentGround,
    ground::Ground,
    habits::{Habits, Movement},
    position::Fate,
    predator::Predators,
    twists::WaspTemper,
};
use crate::{meadow::board::Square, playthrough::Turn};

pub(super) const HABITS: Habits = Habits {
    reach: 0,
    movement: Movement::Beside(may_go),
    mark: |entity| _ = entity.insert(Wasp),
    moving: Some(|| (fly_wasp, reach_home).chain()),
    eating: || sting.into_configs(),
};

#[derive(Component)]
struct Wasp;

fn may_go(ground: Ground, from: Square, to: Square, fly: Square) -> bool {
    let (board, twists) = (ground.board(), ground.twists());
    let dares = match twists.wasp {
        Some(WaspTemper::Stinging) => true,
        Some(WaspTemper::Shy) => to.distance(fly) > 1,
        Some(WaspTemper::Polite) | None => to != fly,
    };
    dares && twists.spells.wasp_waits == 0 && board.steps_home(to) < board.steps_home(from)
}

fn fly_wasp(mut wasps: Predators<Wasp>) {
    wasps.prowl(&HABITS);
}

fn reach_home(
    mut turn: ResMut<Turn<Meadow>>,
    mut fate: ResMut<Fate>,
    ground: Res<CurrentGround>,
    wasp: Single<&At, With<Wasp>>,
) {
    if wasp.0 == ground.board.home() {
        *fate = Fate::Outflown;
        turn.tell(Happening::Outflown);
    }
}

fn sting(mut wasps: Predators<Wasp>) {
    wasps.eat();
}
