//! The chance of winning and the best thing to do: a pilot's choice, unless another errand proves better.
//!
//! This is a rollout policy: each errand is tried by Monte Carlo, with the pilot flying the rest of the game.

use serde::{Deserialize, Serialize};

use super::{
    Errand, Moment,
    edge::EDGES,
    pilot::Pilot,
    trials::{Strategy, Trials},
};
use crate::space::rules::{Action, Side};

/// One use of imagined games: which series of dice it has, and how many steps.
struct Budget(u8, usize);

const CHOOSING_A_PILOT: Budget = Budget(0, 900_000);
const FINDING_A_CHALLENGER: Budget = Budget(1, 900_000);
const TESTING_IT: Budget = Budget(2, 1_000_000);
const MEASURING: Budget = Budget(3, 2_000_000);

/// This many planets are tried as the next to search.
const SHORTLIST: usize = 4;

/// What is to be expected from a [`Moment`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// Of winning by following hints. It is an estimate until the game is over.
    pub chance: f64,
    /// The best thing to do, unless the game is over or nothing could win it.
    pub hint: Option<Errand>,
}

/// Gives the odds of one mission. Each answer takes a bounded number of steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adviser(Pilot);

impl Adviser {
    /// Finds the pilot that suits the mission with this `opening`.
    pub fn new(opening: &Moment) -> Self {
        let (position, is_expedition) = (&opening.position, opening.expedition.is_some());
        if is_expedition && !opening.is_a_race() && position.nearest_harbour().is_some() {
            return Self(Pilot::CAUTIOUS);
        }
        let field = Pilot::all(is_expedition).map(|pilot| Self(pilot).own_choice(opening));
        let Budget(series, steps) = CHOOSING_A_PILOT;
        Self(opening.settle(field[0], Trials::new(opening, series).race(field, steps)).pilot)
    }

    /// The best thing to do, unless the game is over or nothing could win it.
    pub fn hint(self, moment: &Moment) -> Option<Errand> {
        let position = &moment.position;
        let can_outlast = moment.expedition.is_none() && position.enemy.is_some();
        let has_hope = position.planets.iter().any(|planet| planet.chance > 0.0 || can_outlast && planet.damage > 0.0);
        if position.ending.is_some() || !has_hope {
            return None;
        }
        let moment = &moment.vantage();
        Some(moment.settle(self.own_choice(moment), self.best_of(moment, self.errands(moment))).errand)
    }

    /// The hint, and the chance that it gives.
    pub fn outlook(self, moment: &Moment) -> Outlook {
        let hint = self.hint(moment);
        let has_won = moment.position.ending.is_some_and(|ending| ending.winner() == Side::Player);
        Outlook { chance: hint.map_or(f64::from(has_won), |errand| self.measure(&moment.vantage(), errand)), hint }
    }

    /// The chance once `action` is chosen at a moment with this `outlook`. None is put above the hint's.
    pub fn chance_after(self, moment: &Moment, outlook: Outlook, action: Action) -> f64 {
        let (here, is_a_flight) = (moment.position.player.planet, moment.destination(action).is_some());
        let begins_so = |errand: &Errand| moment.is_same(errand.action(here), action);
        if outlook.hint.is_none_or(|hint| begins_so(&hint)) || is_a_flight && !moment.is_a_race() {
            return outlook.chance;
        }
        let bare = Errand::Only(action);
        let longer = self.errands(moment).into_iter().filter(begins_so);
        let errand = self.best_of(moment, longer.chain([bare])).map_or(bare, |best| best.errand);
        self.measure(moment, errand).min(outlook.chance)
    }

    fn own_choice(self, moment: &Moment) -> Strategy {
        Strategy { errand: self.0.choose(&moment.position, moment.expedition.is_some()), pilot: self.0 }
    }

    /// The errands that are worth a trial, with the pilot's own first.
    fn errands(self, moment: &Moment) -> Vec<Errand> {
        let (position, is_expedition) = (&moment.position, moment.expedition.is_some());
        let (ship, prices) = (position.player, self.0.prices(position, is_expedition));
        let price = |&planet: &usize| prices.of(planet, ship.planet, ship.health);
        let mut planets: Vec<_> = (0..position.planets.len()).filter(|planet| price(planet).is_finite()).collect();
        planets.sort_by(|one, other| price(one).total_cmp(&price(other)));
        planets.truncate(SHORTLIST);
        planets.extend((position.here().chance > 0.0).then_some(ship.planet));

        let repair = position.nearest_harbour().filter(|_| is_expedition && ship.health < ship.max_health);
        let wait = Errand::wait(position).filter(|_| !is_expedition && moment.is_a_race());
        let mut errands = vec![self.own_choice(moment).errand];
        for errand in planets.into_iter().map(Errand::Search).chain(repair.map(Errand::Repair)).chain(wait) {
            if !errands.contains(&errand) {
                errands.push(errand);
            }
        }
        errands
    }

    fn best_of(self, moment: &Moment, errands: impl IntoIterator<Item = Errand>) -> Option<Strategy> {
        let Budget(series, steps) = FINDING_A_CHALLENGER;
        Trials::new(moment, series).race(errands.into_iter().map(|errand| Strategy { errand, pilot: self.0 }), steps)
    }

    fn measure(self, moment: &Moment, errand: Errand) -> f64 {
        moment.lifted(self.share_won(moment, errand), moment.expedition.map_or(0.0, |temper| EDGES[temper as usize]))
    }

    /// The share of games that the pilot wins after an `errand`. They are fresh ones, since a race flatters its winner.
    pub fn share_won(self, moment: &Moment, errand: Errand) -> f64 {
        let Budget(series, steps) = MEASURING;
        Trials::new(moment, series).measure(Strategy { errand, pilot: self.0 }, steps)
    }
}

impl Moment {
    /// The `holder` stays unless the challenger proves better, so that hints do not waver between equals.
    fn settle(&self, holder: Strategy, challenger: Option<Strategy>) -> Strategy {
        let Budget(series, steps) = TESTING_IT;
        let is_better = |&other: &Strategy| other != holder && Trials::new(self, series).beats(other, holder, steps);
        challenger.filter(is_better).unwrap_or(holder)
    }
}
