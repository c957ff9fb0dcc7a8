//! What all predators share: taking turns, keeping off each other's squares, and eating.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{At, Fate, Fly, Ground, Happening, Meadow};
use crate::{
    meadow::board::{Board, Species, Square, Tile},
    playthrough::{Dice, Turn},
};

/// All that sets one kind of predator apart. The systems and the solver both read this.
pub struct Habits {
    /// Where it may go, if no other predator is there.
    pub range: Range,
    /// Whether one on the first square can eat Mosca on the second.
    pub eats: fn(Square, Square) -> bool,
    /// Its habits in a sentence, for the player.
    pub summary: &'static str,
    /// Gives an entity this kind's component.
    pub(super) mark: fn(&mut EntityWorldMut),
}

/// The squares that a predator chooses among, each equally likely.
pub enum Range {
    /// The neighbours that pass this test of `(board, from, to, fly)`.
    Beside(fn(&Board, Square, Square, Square) -> bool),
    /// Every other square but rocks.
    Anywhere,
}

/// Every creature, in an order that does not depend on the ECS.
#[derive(Resource, Clone)]
pub(super) struct Roster {
    pub fly: Entity,
    pub predators: Vec<(Species, Entity)>,
}

/// The squares with neither a rock nor a predator on them.
#[derive(Resource)]
pub(super) struct Vacancies {
    vacant: Vec<bool>,
    /// Lets a bird find the nth vacancy without walking the whole board.
    in_row: Vec<usize>,
}

impl Vacancies {
    pub fn new(board: &Board) -> Self {
        let vacant: Vec<_> = board.tiles().iter().map(|tile| !matches!(tile, Tile::Rock | Tile::Lair(_))).collect();
        let in_row = vacant.chunks(board.cols()).map(|row| row.iter().filter(|&&vacant| vacant).count()).collect();
        Self { vacant, in_row }
    }

    /// Fills a vacant square, or vacates a filled one.
    pub fn set(&mut self, board: &Board, square: Square, vacant: bool) {
        self.vacant[board.index(square)] = vacant;
        let in_row = &mut self.in_row[usize::from(square.row)];
        *in_row = if vacant { *in_row + 1 } else { *in_row - 1 };
    }

    fn pick_any(&self, board: &Board, dice: &mut Dice) -> Option<Square> {
        let mut skip = dice.pick(0..self.in_row.iter().sum())?;
        let row = self.in_row.iter().position(|&count| skip.checked_sub(count).map(|left| skip = left).is_none())?;
        let index = (row * board.cols()..).filter(|&index| self.vacant[index]).nth(skip)?;
        Some(board.square(index))
    }
}

/// The predators that have the component `P`, and all that they act on.
#[derive(SystemParam)]
pub(super) struct Pack<'w, 's, P: Component> {
    members: Query<'w, 's, &'static mut At, (With<P>, Without<Fly>)>,
    fly: Single<'w, 's, &'static At, With<Fly>>,
    roster: Res<'w, Roster>,
    board: Res<'w, Ground>,
    vacancies: ResMut<'w, Vacancies>,
    dice: ResMut<'w, Dice>,
    fate: ResMut<'w, Fate>,
    turn: ResMut<'w, Turn<Meadow>>,
}

impl<P: Component> Pack<'_, '_, P> {
    /// Moves the members one at a time, stopping at the first that can then eat Mosca.
    pub fn prowl(&mut self, habits: &Habits) {
        let (board, fly) = (&*self.board, self.fly.0);
        for (rank, &(_, entity)) in self.roster.predators.iter().enumerate() {
            let Ok(mut at) = self.members.get_mut(entity) else { continue };
            let from = at.0;
            let choice = match habits.range {
                Range::Beside(may_go) => {
                    let free = |&to: &Square| self.vacancies.vacant[board.index(to)] && may_go(board, from, to, fly);
                    self.dice.pick(board.neighbours(from).filter(free))
                }
                Range::Anywhere => self.vacancies.pick_any(board, &mut self.dice),
            };
            let Some(to) = choice else { continue };
            self.vacancies.set(board, from, true);
            self.vacancies.set(board, to, false);
            at.0 = to;
            self.turn.tell(Happening::Prowled(rank, to));
            if (habits.eats)(to, fly) {
                return;
            }
        }
    }

    /// Lets the first member that can eat Mosca do so.
    pub fn eat(&mut self, habits: &Habits) {
        let can_eat = |&(_, entity): &_| self.members.get(entity).is_ok_and(|at| (habits.eats)(at.0, self.fly.0));
        if let Some(rank) = self.roster.predators.iter().position(can_eat) {
            *self.fate = Fate::Eaten(rank);
            self.turn.tell(Happening::Eaten(rank));
        }
    }
}
