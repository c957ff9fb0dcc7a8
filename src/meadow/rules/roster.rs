//! Which creatures are in the world, and which squares they leave vacant.
//!
//! To take a predator off the board, despawn it. The roster and the vacancies follow.

use bevy::ecs::prelude::*;

use super::{At, CurrentGround, ground::Ground, position::Predator};
use crate::{
    meadow::board::{Board, Species, Square},
    playthrough::Dice,
};

/// Every creature on the board, in an order that does not depend on the ECS.
#[derive(Resource)]
pub(super) struct Roster {
    pub fly: Entity,
    /// In moving order.
    pub predators: Vec<(Species, Entity)>,
}

/// An index of the squares, so that a crowd's turn takes no search through the crowd or the board.
#[derive(Resource)]
pub(super) struct Vacancies {
    has_predator: Vec<bool>,
    /// What [`Ground::is_vacant`] said of each square when it was last marked.
    vacant: Vec<bool>,
    /// How many squares of each row are vacant.
    in_row: Vec<usize>,
}

impl Vacancies {
    fn without_predators(ground: Ground) -> Self {
        let board = ground.board();
        let none = vec![false; board.tiles().len()];
        let mut vacancies = Self { has_predator: none.clone(), vacant: none, in_row: vec![0; board.rows()] };
        board.squares().for_each(|square| vacancies.mark(ground, square, false));
        vacancies
    }

    pub fn has_predator(&self, board: &Board, square: Square) -> bool {
        self.has_predator[board.index(square)]
    }

    /// Brings a square up to date, after a predator has come or gone or the ground there has changed.
    pub fn mark(&mut self, ground: Ground, square: Square, has_predator: bool) {
        let index = ground.board().index(square);
        let vacant = ground.is_vacant(square, |_| has_predator);
        let in_row = &mut self.in_row[usize::from(square.row)];
        *in_row = *in_row + usize::from(vacant) - usize::from(self.vacant[index]);
        self.vacant[index] = vacant;
        self.has_predator[index] = has_predator;
    }

    /// Any vacant square. The roll numbers them in reading order, and whole rows are skipped at once.
    pub fn pick_any(&self, board: &Board, dice: &mut Dice) -> Option<Square> {
        let mut skip = dice.pick(0..self.in_row.iter().sum())?;
        let mut row = 0;
        while skip >= self.in_row[row] {
            skip -= self.in_row[row];
            row += 1;
        }
        let index = (row * board.cols()..).filter(|&index| self.vacant[index]).nth(skip)?;
        Some(board.square(index))
    }
}

/// Starts a roster with only Mosca on it.
pub(super) fn open(world: &mut World, fly: Entity) {
    let vacancies = Vacancies::without_predators(world.resource::<CurrentGround>().view());
    world.insert_resource(vacancies);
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
    world.resource_scope(|world, mut vacancies: Mut<Vacancies>| {
        let ground = world.resource::<CurrentGround>().view();
        squares_left.into_iter().for_each(|square| vacancies.mark(ground, square, false));
        predators.iter().for_each(|predator| vacancies.mark(ground, predator.at, true));
    });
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
    ground: Res<CurrentGround>,
    mut roster: ResMut<Roster>,
    mut vacancies: ResMut<Vacancies>,
) {
    let rank = roster.predators.iter().rposition(|&(_, entity)| entity == leaving.entity);
    if let (Some(rank), Ok(at)) = (rank, squares.get(leaving.entity)) {
        roster.predators.remove(rank);
        vacancies.mark(ground.view(), at.0, false);
    }
}
