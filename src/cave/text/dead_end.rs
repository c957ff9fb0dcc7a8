//! Says why a cave cannot be won.

use super::frailty;
use crate::{
    cave::{
        file::Cave,
        rules::Grue,
        solve::{Barrier, DeadEnd, Lack},
    },
    document::shorten,
    playthrough::Playthrough,
};

/// What the player is told on meeting a dead end. Before the first turn, there is nothing to undo.
pub fn dead_end_notice(play: &Playthrough<Grue>, dead_end: DeadEnd) -> String {
    match play.turn() {
        0 => why_unwinnable(play.setup(), dead_end),
        _ => format!("This cave can no longer be won: {}. You can undo or restart.", cause(play.setup(), dead_end)),
    }
}

/// A sentence about a cave that is a dead end from its start.
pub fn why_unwinnable(cave: &Cave, dead_end: DeadEnd) -> String {
    format!("This cave cannot be won: {}.", cause(cave, dead_end))
}

fn cause(cave: &Cave, dead_end: DeadEnd) -> String {
    let name = |goal: usize| cave.treasures[goal].name.definite();
    let place = |room: usize| shorten(&cave.rooms[room].name, 60);
    let start = place(cave.start);
    let shut = |Barrier { room, way, lack }| {
        let detail = cave.rooms[room].exit(way).and_then(|exit| match lack {
            Lack::Key => exit.locked.as_ref().map(|key| format!("needs {}", key.definite())),
            Lack::Weight => exit.plate.map(|room| format!("needs more weight in {}", place(room))),
            Lack::Light => Some("is dark, and she can get no light".to_owned()),
            Lack::Strength => frailty(cave, exit),
        });
        format!("the way {} from {} {}", way.label(), place(room), detail.unwrap_or_default())
    };
    match dead_end {
        DeadEnd::Eaten => "the grue has eaten her".to_owned(),
        DeadEnd::TooHeavy { goal } => {
            format!("{} weighs {}, and the limit is {}", name(goal), cave.treasures[goal].weight, cave.weight_limit)
        }
        DeadEnd::OutOfReach { goal, room, barrier: None } => {
            format!("no way leads to {}, where {} lies", place(room), name(goal))
        }
        DeadEnd::OutOfReach { goal, barrier: Some(barrier), .. } => {
            format!("{} is cut off, as {}", name(goal), shut(barrier))
        }
        DeadEnd::NoWayBack { room, barrier: None, .. } => format!("no way leads back from {} to {start}", place(room)),
        DeadEnd::NoWayBack { goal, barrier: Some(barrier), .. } => {
            format!("{} cannot come back, as {}", name(goal), shut(barrier))
        }
        DeadEnd::Stranded { goal } => format!("no order of moves brings {} back to {start}", name(goal)),
        DeadEnd::NotAllAtOnce => format!("each goal can be brought to {start}, but never all of them"),
    }
}
