//! A rule of thumb that flies the player's ship through imagined games.

use serde::{Deserialize, Serialize};

use super::Errand;
use crate::space::rules::{Planet, Position, Spaceship};

/// What a pilot would pay, in turns, for the things that are not time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pilot {
    /// For a whole hull.
    thrift: f64,
    /// To be spared a wreck, when the race is level.
    fear: f64,
    /// In a plain game, how much risk it takes before it would rather wait for the enemy's wreck.
    nerve: f64,
}

/// A turn of flight is dearer than one of searching, since it often has to be flown back.
const FLIGHT: f64 = 1.6;
/// A repair is worth more than the hull that it restores, which also spares later risks.
const REPAIR: f64 = 1.8;

impl Pilot {
    /// Takes no risk that it can avoid, however long that takes.
    pub const CAUTIOUS: Self = Self::new(3.0, 1e12, 0.0);
    /// The first of each list did best over many systems. The others are for systems and ships unlike those.
    const ON_EXPEDITIONS: [Self; 6] = [
        Self::new(3.0, 30.0, 0.0),
        Self::new(1.0, 30.0, 0.0),
        Self::new(7.0, 40.0, 0.0),
        Self::new(2.0, 8.0, 0.0),
        Self::new(3.0, 120.0, 0.0),
        Self::CAUTIOUS,
    ];
    const IN_PLAIN_GAMES: [Self; 6] = [
        Self::new(50.0, 40.0, 0.3),
        Self::new(50.0, 40.0, 1e9),
        Self::new(8.0, 40.0, 0.3),
        Self::new(8.0, 40.0, 3.0),
        Self::new(1e3, 300.0, 0.05),
        Self::new(1e12, 1e12, 1.0),
    ];

    const fn new(thrift: f64, fear: f64, nerve: f64) -> Self {
        Self { thrift, fear, nerve }
    }

    pub fn all(is_expedition: bool) -> [Self; 6] {
        if is_expedition { Self::ON_EXPEDITIONS } else { Self::IN_PLAIN_GAMES }
    }

    /// What this pilot does next.
    pub fn choose(self, position: &Position, is_expedition: bool) -> Errand {
        let (ship, prices) = (position.player, self.prices(position, is_expedition));
        let (planet, price) = prices.cheapest(ship.planet, ship.health);
        if is_expedition
            && ship.health < ship.max_health
            && let Some(harbour) = position.nearest_harbour()
        {
            let regained = REPAIR * prices.hull * (1.0 - ship.health / ship.max_health);
            let detour = prices.flight(ship.planet, harbour) + 1.0 - regained;
            // No find costs less than a turn.
            if detour + 1.0 < price && detour + prices.cheapest(harbour, ship.max_health).1 < price {
                return Errand::Repair(harbour);
            }
        }
        let would_wait = !is_expedition && self.would_wait(position, planet);
        would_wait.then(|| Errand::wait(position)).flatten().unwrap_or(Errand::Search(planet))
    }

    pub fn prices(self, position: &Position, is_expedition: bool) -> Prices<'_> {
        let needed = f64::from(position.player.needs());
        let rivals = position.enemy.map_or(needed, |enemy| f64::from(enemy.needs()));
        // A leader has more to lose, and hull is no use after the last find.
        let lead = (rivals + 1.6) / (needed + 1.6);
        let wreck = self.fear * lead * lead * (0.82 + 0.18 * rivals);
        Prices { position, is_expedition, hull: self.thrift * (needed - 1.0) / (needed - 0.2), wreck }
    }

    /// Whether searching `planet` is more of a danger than the wandering enemy is.
    fn would_wait(self, position: &Position, planet: usize) -> bool {
        let (ship, planet) = (position.player, position.planets[planet]);
        let risk = planet.doom(ship.health) / planet.chance * f64::from(ship.needs());
        let threat = |enemy: Spaceship| {
            let needed = f64::from(enemy.needs());
            let reach = (enemy.health * position.finds_per_damage() + 0.4) / needed;
            reach * reach / (2.0 * needed - 1.0)
        };
        risk > 0.0 && position.enemy.is_some_and(|enemy| risk > self.nerve * threat(enemy))
    }
}

/// What a pilot reckons the next artifact to cost, in turns.
pub(super) struct Prices<'a> {
    position: &'a Position,
    is_expedition: bool,
    hull: f64,
    wreck: f64,
}

impl Prices<'_> {
    /// At `planet`, for a ship that is at `from` with this much health.
    pub fn of(&self, planet: usize, from: usize, health: f64) -> f64 {
        let there = self.position.planets[planet];
        let search = 1.0 + self.hull * (there.damage / self.position.player.max_health).min(2.0);
        self.flight(from, planet) + (search + self.wreck * there.doom(health)) / there.chance
    }

    fn cheapest(&self, from: usize, health: f64) -> (usize, f64) {
        let mut best = (from, self.of(from, from, health));
        for planet in 0..self.position.planets.len() {
            if planet != from && self.flight(from, planet) + 1.0 < best.1 {
                let price = self.of(planet, from, health);
                best = if price < best.1 { (planet, price) } else { best };
            }
        }
        best
    }

    fn flight(&self, from: usize, to: usize) -> f64 {
        FLIGHT * if self.is_expedition { from.abs_diff(to) } else { usize::from(from != to) } as f64
    }
}

impl Position {
    /// Of two as near, the inner.
    pub(super) fn nearest_harbour(&self) -> Option<usize> {
        let harbours = (0..self.planets.len()).filter(|&planet| self.planets[planet].is_harbour());
        harbours.min_by_key(|&planet| planet.abs_diff(self.player.planet))
    }

    /// What a ship that searches everywhere alike finds for each point of health.
    pub(super) fn finds_per_damage(&self) -> f64 {
        let sum = |sums: (f64, f64), planet: &Planet| (sums.0 + planet.chance, sums.1 + planet.damage / 2.0);
        let (finds, damage) = self.planets.iter().fold((0.0, 0.0), sum);
        if finds == 0.0 { 0.0 } else { finds / damage }
    }
}
