//! Works out what to act out for a turn of which only the two ends are known.

use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Fate, Happening, Position, Predator, Push},
};

/// What happened between two positions. A predator that moved twice is shown going straight to its place.
pub(super) fn happenings(board: &Board, before: &Position, way: Direction, after: &Position) -> Vec<Happening> {
    let (old_ground, new_ground) = (before.ground(board), after.ground(board));
    let (flight, push) = (before.flight(board, way), Push::new(old_ground, before.fly, way));
    let mut told = Vec::new();
    if let Some(push) = push {
        told.push(Happening::Pushed(way, push.to));
        told.extend(push.loss());
    }
    match board.beside(before.fly, way).filter(|_| !flight.bumped) {
        None => told.push(Happening::Bumped(way)),
        Some(next) => {
            told.push(Happening::Flew(way, next));
            if let Tile::Wind(wind) = board.tile(next)
                && next != flight.to
            {
                told.push(Happening::Blown(wind, flight.to));
            }
        }
    }
    told.extend((after.crumbs != before.crumbs).then_some(Happening::TookCrumb(after.fly)));
    told.extend(flight.stuck.then_some(Happening::Stuck));

    let ate_a_predator = |&at: &Square| old_ground.tile(at) == Tile::Flytrap && push.is_none_or(|push| push.to != at);
    let mut predators = before.predators.clone();
    for flytrap in after.changes.squares().filter(ate_a_predator) {
        if let Some(rank) = victim(flytrap, &predators, &after.predators) {
            told.extend([
                Happening::Prowled(rank, flytrap),
                Happening::Sprung(rank, predators.remove(rank).kind, flytrap),
            ]);
        }
    }
    let movers = predators.iter().zip(&after.predators).enumerate().filter(|(_, (was, is))| was != is);
    told.extend(movers.map(|(rank, (_, is))| Happening::Prowled(rank, is.at)));

    let are_open = new_ground.is_any_plate_pressed();
    if board.features().gates && are_open != old_ground.is_any_plate_pressed() {
        told.push(if are_open { Happening::GatesOpened } else { Happening::GatesShut });
    }
    match after.fate {
        Fate::Eaten(rank) => {
            let eater = after.predators[rank];
            told.extend(eater.is_still().then_some(Happening::Struck(eater.at)));
            told.push(Happening::Eaten(rank));
        }
        Fate::Snapped => told.push(Happening::Snapped(after.fly)),
        Fate::Flying | Fate::Home => {}
    }
    told
}

/// The rank of the predator that a flytrap most likely took: the nearest of a kind that has fewer `survivors`.
fn victim(flytrap: Square, predators: &[Predator], survivors: &[Predator]) -> Option<usize> {
    let count = |among: &[Predator], kind| among.iter().filter(|predator| predator.kind == kind).count();
    let has_lost_one = |&rank: &usize| count(survivors, predators[rank].kind) < count(predators, predators[rank].kind);
    (0..predators.len()).filter(has_lost_one).min_by_key(|&rank| predators[rank].at.distance(flytrap))
}
