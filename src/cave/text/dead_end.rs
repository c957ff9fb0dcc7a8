//! Says why a cave cannot be won.

use super::{key, place};
use crate::{
    cave::{
        file::Cave,
        rules::Grue,
        solve::{Barrier, DeadEnd, Lack},
    },
    playthrough::Playthrough,
};

/// What the player is told on meeting a dead end. Before the first turn, there is nothing to undo.
pub fn dead_end_notice(play: &Playthrough<Grue>, dead_end: DeadEnd) -> String {
    match play.turn() {
        0 => why_unwinnable(play.setup(), dead_end),
        _ => say!(cave_dead_end, cause = cause(play.setup(), dead_end)),
    }
}

/// A sentence about a cave that is a dead end from its start.
pub fn why_unwinnable(cave: &Cave, dead_end: DeadEnd) -> String {
    say!(cave_unwinnable, cause = cause(cave, dead_end))
}

fn cause(cave: &Cave, dead_end: DeadEnd) -> String {
    let start = place(cave, cave.start);
    let shut = |barrier| why_shut(cave, barrier).unwrap_or_default();
    match dead_end {
        DeadEnd::Eaten => say!(cave_cause_eaten),
        DeadEnd::TooHeavy { goal } => {
            let (treasure, weight) = (cave.treasure(goal), cave.treasures[goal].weight);
            say!(cave_cause_too_heavy, treasure, weight, limit = cave.weight_limit)
        }
        DeadEnd::OutOfReach { goal, room, barrier: None } => {
            say!(cave_cause_no_way_there, room = place(cave, room), treasure = cave.treasure(goal))
        }
        DeadEnd::OutOfReach { goal, barrier: Some(barrier), .. } => {
            say!(cave_cause_cut_off, treasure = cave.treasure(goal), barrier = shut(barrier))
        }
        DeadEnd::NoWayBack { room, barrier: None, .. } => say!(cave_cause_no_way_back, room = place(cave, room), start),
        DeadEnd::NoWayBack { goal, barrier: Some(barrier), .. } => {
            say!(cave_cause_shut_in, treasure = cave.treasure(goal), barrier = shut(barrier))
        }
        DeadEnd::Stranded { goal } => say!(cave_cause_stranded, treasure = cave.treasure(goal), start),
        DeadEnd::NotAllAtOnce => say!(cave_cause_not_all, start),
    }
}

fn why_shut(cave: &Cave, Barrier { room, way, lack }: Barrier) -> Option<String> {
    let (exit, way, room) = (cave.rooms[room].exit(way)?, way.label(), place(cave, room));
    match lack {
        Lack::Key => key(cave, exit).map(|key| say!(cave_barrier_key, way, room, key)),
        Lack::Weight => exit.plate.map(|plate| say!(cave_barrier_weight, way, room, plate = place(cave, plate))),
        Lack::Light => Some(say!(cave_barrier_light, way, room)),
        Lack::Strength => exit.frail.map(|limit| say!(cave_barrier_strength, way, room, limit)),
    }
}
