//! A turn on a plain position, for imagining games. It calls what the systems call, but keeps no ledger or wins.

use super::{Action, Ending, Planet, Position, Refusal, Spaceship, Temper, enemy};
use crate::playthrough::Dice;

impl Position {
    /// The player's half of a turn. A refusal changes nothing.
    pub fn act(&mut self, action: Action, expedition: Option<Temper>, dice: &mut Dice) -> Result<(), Refusal> {
        obey(&mut self.player, &mut self.planets, action, expedition.is_some(), dice)
    }

    /// The rest of the turn that follows this many others: the enemy's half, and any ending.
    pub fn answer(&mut self, turns: u32, expedition: Option<Temper>, dice: &mut Dice) {
        if let Some(ship) = &mut self.enemy
            && let Some(action) = enemy::choose(expedition, turns, ship, &self.planets, dice)
        {
            // A refusal only wastes the enemy's turn.
            _ = obey(ship, &mut self.planets, action, expedition.is_some(), dice);
        }
        self.ending = Ending::of(|side| self.ship(side));
    }
}

fn obey(
    ship: &mut Spaceship,
    planets: &mut [Planet],
    action: Action,
    is_expedition: bool,
    dice: &mut Dice,
) -> Result<(), Refusal> {
    match action.destination(ship.planet, planets.len(), is_expedition) {
        Some(to) => ship.planet = to?,
        None if action == Action::Repair => ship.repair(planets[ship.planet], is_expedition)?,
        None => {
            let planet = &mut planets[ship.planet];
            ship.search(planet, is_expedition, dice);
            ship.take_damage(*planet, dice);
        }
    }
    Ok(())
}
