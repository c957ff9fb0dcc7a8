//! What all predators' systems share: moving one at a time, and eating.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{
    At, CurrentGround, Happening, Meadow,
    fly::Fly,
    habits::{Habits, Movement},
    position::Fate,
    roster::{Roster, Vacancies},
};
use crate::playthrough::{Dice, Turn};

/// The predators that have the component `P`, and all that they act on.
#[derive(SystemParam)]
pub(super) struct Predators<'w, 's, P: Component> {
    members: Query<'w, 's, &'static mut At, (With<P>, Without<Fly>)>,
    fly: Single<'w, 's, &'static At, With<Fly>>,
    roster: Res<'w, Roster>,
    ground: Res<'w, CurrentGround>,
    vacancies: ResMut<'w, Vacancies>,
    dice: ResMut<'w, Dice>,
    fate: ResMut<'w, Fate>,
    turn: ResMut<'w, Turn<Meadow>>,
}

impl<P: Component> Predators<'_, '_, P> {
    /// Moves the members one at a time, stopping at the first that can then eat Mosca.
    pub fn prowl(&mut self, habits: &Habits) {
        let (ground, fly) = (self.ground.view(), self.fly.0);
        let vacancies = &mut *self.vacancies;
        for (rank, &(_, entity)) in self.roster.predators.iter().enumerate() {
            let Ok(mut at) = self.members.get_mut(entity) else { continue };
            let from = at.0;
            let choice = match habits.movement {
                Movement::Beside(_) => {
                    let has_predator = |square| vacancies.has_predator(ground.board(), square);
                    self.dice.pick(habits.destinations(ground, from, fly, has_predator).iter().copied())
                }
                // The same choice as from its destinations, without listing the whole board.
                Movement::Anywhere => vacancies.pick_any(ground.board(), &mut self.dice),
            };
            let Some(to) = choice else { continue };
            vacancies.mark(ground, from, false);
            vacancies.mark(ground, to, true);
            at.0 = to;
            self.turn.tell(Happening::Prowled(rank, to));
            if habits.eats(to, fly) {
                return;
            }
        }
    }

    /// Lets the first member that can eat Mosca do so.
    pub fn eat(&mut self, habits: &Habits) {
        let can_eat = |&(_, entity): &_| self.members.get(entity).is_ok_and(|at| habits.eats(at.0, self.fly.0));
        if let Some(rank) = self.roster.predators.iter().position(can_eat) {
            *self.fate = Fate::Eaten(rank);
            self.turn.tell(Happening::Eaten(rank));
        }
    }
}
