//! Which creatures are in the world.
//!
//! To take a predator off the board, despawn it. The roster and the ground follow.

use bevy::ecs::prelude::*;

use super::{At, current::CurrentGround, position::Predator};
use crate::meadow::board::Species;

/// Every creature on the board, in an order that does not depend on the ECS.
#[derive(Resource)]
pub(super) struct Roster {
    pub fly: Entity,
    /// In moving order.
    pub predators: Vec<(Species, Entity)>,
}

/// Starts a roster with only Mosca on it.
pub(super) fn open(world: &mut World, fly: Entity) {
    world.insert_resource(Roster { fly, predators: Vec::new() });
    world.add_observer(strike_off);
}

/// Makes the world's predators be exactly these.
pub(super) fn restore(world: &mut World, predators: &[Predator]) {
    enlist(world, predators);
    let entities: Vec<_> = world.resource::<Roster>().predators.iter().map(|&(_, entity)| entity).collect();
    let mut squares_left = Vec::with_capacity(entities.len());
    for (entity, predator) in entities.into_iter().zip(predators) {
        let mut at = world.get_mut::<At>(entity).expect("whoever is on the roster is on the board");
        squares_left.push(at.0);
        at.0 = predator.at;
    }
    let mut ground = world.resource_mut::<CurrentGround>();
    squares_left.into_iter().for_each(|square| ground.mark(square, None));
    predators.iter().for_each(|predator| ground.mark(predator.at, Some(predator.kind)));
}

/// Makes the roster list the same kinds as `predators`, keeping its entities as far as the two agree.
fn enlist(world: &mut World, predators: &[Predator]) {
    let listed = &world.resource::<Roster>().predators;
    let kept = listed.iter().zip(predators).take_while(|((kind, _), predator)| *kind == predator.kind).count();
    let dismissed: Vec<_> = listed[kept..].iter().rev().map(|&(_, entity)| entity).collect();
    for entity in dismissed {
        world.despawn(entity);
    }
    for predator in &predators[kept..] {
        let mut entity = world.spawn(At(predator.at));
        (predator.kind.habits().mark)(&mut entity);
        let entity = entity.id();
        world.resource_mut::<Roster>().predators.push((predator.kind, entity));
    }
}

/// Closes the ranks behind a predator that leaves the board, and frees its square.
fn strike_off(
    leaving: On<Remove, At>,
    squares: Query<&At>,
    mut ground: ResMut<CurrentGround>,
    mut roster: ResMut<Roster>,
) {
    let rank = roster.predators.iter().rposition(|&(_, entity)| entity == leaving.entity);
    if let (Some(rank), Ok(at)) = (rank, squares.get(leaving.entity)) {
        roster.predators.remove(rank);
        ground.mark(at.0, None);
    }
}
