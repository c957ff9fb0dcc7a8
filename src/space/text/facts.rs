//! How a game stands, a line for each thing. They are data, so that a brief turn can tell which are new.

use super::{SIDES, conclusion, rounded};
use crate::{
    prose::{self, Noun, figure, percent},
    space::rules::{Action, Ending, Mission, Planet, Position, Side, plan},
};

/// One thing that the terminal says of a position.
#[derive(PartialEq)]
pub(super) enum Fact {
    /// Its health is rounded as the player reads it.
    Ship {
        side: Side,
        planet: usize,
        health: f64,
        most: f64,
        artifacts: u8,
        wins: u64,
    },
    Over(Ending),
    /// The chance that a search here wrecks the player's ship.
    Doom(f64),
    Next(Intentions),
}

/// How things stand after this many turns.
pub(super) fn facts(mission: &Mission, position: &Position, turn: u32) -> impl Iterator<Item = Fact> {
    let ship = |side| {
        let ship = position.ship(side)?;
        let (health, most) = (rounded(ship.health), rounded(ship.max_health));
        Some(Fact::Ship { side, planet: ship.planet, health, most, artifacts: ship.artifacts, wins: ship.wins })
    };
    let doom = Some(position.here().doom(position.player.health)).filter(|&doom| doom > 0.0);
    let outlook = position.ending.map(Fact::Over).or(doom.map(Fact::Doom));
    SIDES.into_iter().filter_map(ship).chain(outlook).chain(Intentions::at(mission, position, turn).map(Fact::Next))
}

impl Fact {
    pub fn words(self, mission: &Mission) -> String {
        match self {
            Self::Ship { side, planet, health, most, artifacts, wins } => {
                let (ship, planet) = (mission.ship(side).shown_name(), mission.system.shown_planet(planet));
                let (health, most, wins) = (figure(health), figure(most), wins.to_string());
                say!(space_ship_status, ship, planet, health, most, artifacts, wins)
            }
            Self::Over(ending) => {
                let result = if ending.winner() == Side::Player { say!(space_you_win) } else { say!(space_you_lose) };
                prose::sentences([conclusion(mission, ending), result])
            }
            Self::Doom(doom) => say!(space_doom, chance = percent(doom)),
            Self::Next(intentions) => intentions.words(mission, mission.ship(Side::Enemy).shown_name()),
        }
    }
}

/// What an Expedition's enemy will do next. It chooses after the player's turn, and a find in that wears a planet out.
#[derive(PartialEq)]
pub(super) struct Intentions {
    usually: Intention,
    after_a_find: Intention,
}

#[derive(Clone, Copy, PartialEq)]
enum Intention {
    FlyToward(usize),
    Repair,
    Search(usize),
    Rest,
}

impl Intentions {
    pub fn at(mission: &Mission, position: &Position, turn: u32) -> Option<Self> {
        let (temper, enemy) = mission.expedition.zip(position.enemy).filter(|_| position.ending.is_none())?;
        let among = |planets: &[Planet]| match plan(temper, turn, &enemy, planets) {
            Some(Action::MoveTo(target)) => Intention::FlyToward(target),
            Some(Action::Repair) => Intention::Repair,
            Some(_) => Intention::Search(enemy.planet),
            None => Intention::Rest,
        };
        let mut after_a_find = position.planets.clone();
        after_a_find[position.player.planet] = position.here().worn();
        Some(Self { usually: among(&position.planets), after_a_find: among(&after_a_find) })
    }

    /// As a sentence, which calls it `enemy`.
    pub fn words(self, mission: &Mission, enemy: Noun) -> String {
        let [(plan, planet), (other_plan, other_planet)] =
            [self.usually, self.after_a_find].map(|intention| match intention {
                Intention::FlyToward(target) => ("fly", mission.shown_planet(target, 24)),
                Intention::Repair => ("repair", Noun::default()),
                Intention::Search(planet) => ("search", mission.shown_planet(planet, 24)),
                Intention::Rest => ("rest", Noun::default()),
            });
        match self.usually == self.after_a_find {
            true => say!(space_intends, enemy, plan, planet),
            false => say!(space_intends_either, enemy, plan, planet, other_plan, other_planet),
        }
    }
}
