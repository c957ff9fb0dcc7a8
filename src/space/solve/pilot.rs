//! A rule of thumb that flies the player's ship through imagined games, and the errands that it chooses among.

use serde::{Deserialize, Serialize};

use crate::space::rules::{Action, Planet, Position, Spaceship};

/// What a pilot would pay, in turns, for the things that are not time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pilot {
    /// For a whole hull.
    thrift: f64,
    /// To be spared a wreck, when each ship needs one more artifact.
    fear: f64,
    /// On an Expedition, to be one planet nearer to a harbour.
    tether: f64,
    /// In a plain game, how much risk it takes before it would rather wait for the enemy's wreck.
    nerve: f64,
}

// These weights, and the first pilot of each list, won the most games over many systems.

/// A turn of flight is dearer than one of searching, since it often has to be flown back.
const FLIGHT: f64 = 1.9;
/// A poor planet will be poorer still for the next find.
const POVERTY: f64 = 2.8;
/// A search that finds nothing may leave too little hull for another.
const STRAIN: f64 = 3.2;
/// What a repair costs beside its flight, and what it is worth to an empty hull, while many finds are needed.
const REPAIR: (f64, f64) = (2.4, 4.5);

impl Pilot {
    /// Takes no risk that it can avoid, however long that takes.
    pub const CAUTIOUS: Self = Self::explorer(0.7, 1e12, 1.0);
    /// The first of each list is the usual one. The others are for unusual systems and ships.
    const ON_EXPEDITIONS: [Self; 6] = [
        Self::explorer(0.7, 13.0, 1.05),
        Self::explorer(3.0, 13.0, 0.0),
        Self::explorer(12.0, 20.0, 0.0),
        Self::explorer(0.7, 4.0, 0.5),
        Self::explorer(0.7, 45.0, 1.05),
        Self::CAUTIOUS,
    ];
    const IN_PLAIN_GAMES: [Self; 6] = [
        Self::plain(50.0, 25.0, 0.3),
        Self::plain(50.0, 25.0, 1e9),
        Self::plain(8.0, 25.0, 0.3),
        Self::plain(8.0, 25.0, 3.0),
        Self::plain(1e3, 200.0, 0.05),
        Self::plain(1e12, 1e12, 1.0),
    ];

    const fn explorer(thrift: f64, fear: f64, tether: f64) -> Self {
        Self { thrift, fear, tether, nerve: 0.0 }
    }

    const fn plain(thrift: f64, fear: f64, nerve: f64) -> Self {
        Self { thrift, fear, tether: 0.0, nerve }
    }

    pub fn all(is_expedition: bool) -> [Self; 6] {
        if is_expedition { Self::ON_EXPEDITIONS } else { Self::IN_PLAIN_GAMES }
    }

    /// What this pilot does next.
    pub fn choose(self, position: &Position, is_expedition: bool) -> Errand {
        let (ship, prices) = (position.player, self.prices(position, is_expedition));
        let (planet, price) = prices.cheapest(ship.planet, ship.health);
        if let Some(harbour) = prices.harbour.filter(|_| ship.health < ship.max_health) {
            let stop = prices.future * (REPAIR.0 - REPAIR.1 * (1.0 - ship.health / ship.max_health));
            if prices.flight(ship.planet, harbour) + stop + prices.cheapest(harbour, ship.max_health).1 < price {
                return Errand::Repair(harbour);
            }
        }
        let would_wait = !is_expedition && self.would_wait(position, planet);
        would_wait.then(|| Errand::wait(position)).flatten().unwrap_or(Errand::Search(planet))
    }

    pub fn prices(self, position: &Position, is_expedition: bool) -> Prices<'_> {
        let needed = f64::from(position.player.needs());
        let rivals = position.enemy.map_or(needed, |enemy| f64::from(enemy.needs()));
        // A leader has more to lose, and so has anyone early in the game.
        let lead = (rivals + 3.6) / (needed + 3.6);
        let wreck = self.fear * lead * lead * (1.0 + 0.6 * (rivals + needed - 2.0));
        let harbour = is_expedition.then(|| position.nearest_harbour()).flatten();
        Prices { pilot: self, position, is_expedition, harbour, future: (needed - 1.0) / needed, wreck }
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
    pilot: Pilot,
    position: &'a Position,
    is_expedition: bool,
    /// Where it would repair.
    harbour: Option<usize>,
    /// How much the finds after the next one count, from 0 to 1.
    future: f64,
    wreck: f64,
}

impl Prices<'_> {
    /// At `planet`, for a ship that is at `from` with this much health. It is never less than the flight and a turn.
    pub fn of(&self, planet: usize, from: usize, health: f64) -> f64 {
        let (there, Pilot { thrift, tether, .. }) = (self.position.planets[planet], self.pilot);
        let wear = (there.damage / self.position.player.max_health).min(2.0);
        let search = 1.0 + self.future * thrift * wear + self.wreck * there.doom(health);
        let price = self.flight(from, planet) + search / there.chance;
        if !self.is_expedition {
            return price;
        }
        let way_back = self.harbour.map_or(0, |harbour| harbour.abs_diff(planet)) as f64;
        let miss = self.future * POVERTY + STRAIN * (there.damage / health).min(1.0);
        price + self.future * tether * way_back + (1.0 - there.chance) * miss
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

/// What to do next, and where. Any find by the enemy calls for a new one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    /// Fly to this planet, and search it once.
    Search(usize),
    /// Fly to this planet, and repair.
    Repair(usize),
    /// Take no damage, while the enemy does: by searching this harmless planet, or else by flying about.
    Wait(Option<usize>),
    /// One action, with no purpose beyond it.
    Only(Action),
}

impl Errand {
    /// The way to wait, if there is one.
    pub(super) fn wait(position: &Position) -> Option<Self> {
        let harbour = position.nearest_harbour();
        (harbour.is_some() || position.planets.len() > 1).then_some(Self::Wait(harbour))
    }

    /// What a ship at the planet `here` does next for it.
    pub fn action(self, here: usize) -> Action {
        match self {
            Self::Search(planet) | Self::Repair(planet) | Self::Wait(Some(planet)) if planet != here => {
                Action::MoveTo(planet)
            }
            Self::Search(_) | Self::Wait(Some(_)) => Action::Search,
            Self::Repair(_) => Action::Repair,
            Self::Wait(None) if here == 0 => Action::MoveOut,
            Self::Wait(None) => Action::MoveIn,
            Self::Only(action) => action,
        }
    }

    /// Whether `action`, which it called for, completes it.
    pub(super) fn ends_with(self, action: Action) -> bool {
        match self {
            Self::Search(_) | Self::Repair(_) => !matches!(action, Action::MoveTo(_)),
            Self::Wait(_) => false,
            Self::Only(_) => true,
        }
    }

    /// The chance that its search wrecks the player's ship.
    pub(super) fn doom(self, position: &Position) -> f64 {
        if let Self::Search(planet) = self { position.planets[planet].doom(position.player.health) } else { 0.0 }
    }
}
