//! What a board promises with each thing alone, and the estimate that follows for a whole build.
//!
//! It is written as the chance with nothing, in thousandths, and then a digit in base 36 for each thing that is measured.

use std::fmt;

use crate::{
    coach::UNCANCELLED,
    meadow::{
        rules::{Charm, Gear, WaspTemper},
        solve::{TimedGame, TimedSolution},
    },
    race::{
        build::{Build, OFFERED_GEAR, Reward},
        challenge::{Challenge, Terms},
    },
};

/// The charms that do something with empty pockets.
const MEASURED_CHARMS: [Charm; 9] = [
    Charm::Slippers,
    Charm::Cloak,
    Charm::Kite,
    Charm::Hourglass,
    Charm::Toffee,
    Charm::Rooster,
    Charm::Lodestone,
    Charm::Lantern,
    Charm::Stilts,
];
const MEASURED: usize = OFFERED_GEAR.len() + MEASURED_CHARMS.len();
const BASE: u32 = 36;

/// A board's chances of home. Those of the vault are for a level start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Promise {
    /// With nothing.
    pub bare: f64,
    /// With each piece of gear, and then with each charm.
    with: [f64; MEASURED],
}

fn measured() -> impl Iterator<Item = Reward> {
    OFFERED_GEAR.map(Reward::Gear).into_iter().chain(MEASURED_CHARMS.map(Reward::Charm))
}

impl Promise {
    /// Solves a challenge with nothing, and with each thing, unless any gives it over `most` positions.
    pub(super) fn measured(challenge: &Challenge, most: usize) -> Option<Self> {
        let mut promise = Self { bare: Self::solve(challenge, Build::default(), 0, most)?, with: [0.0; MEASURED] };
        for (chance, item) in promise.with.iter_mut().zip(measured()) {
            *chance = Self::solve(challenge, Build::of(item), 0, most)?;
        }
        Some(promise)
    }

    /// The chance of home with one build and lead, unless that has over `most` positions.
    pub(super) fn solve(challenge: &Challenge, build: Build, lead: i8, most: usize) -> Option<f64> {
        let terms = Terms { build, duel: Some((WaspTemper::Polite, lead)) };
        let (opening, daylight) = (challenge.opening(terms), challenge.daylight_on(terms));
        let game = TimedGame::of_at_most(most, &challenge.board, &opening, daylight, &UNCANCELLED)?;
        Some(TimedSolution::of(game.into(), daylight, &UNCANCELLED)?.outlook(&opening, daylight)?.home)
    }

    /// Reads one. A thing that has no digit makes no difference.
    pub(super) fn parse(figures: &str) -> Option<Self> {
        let (thousandths, digits) = figures.split_once(' ')?;
        let bare = f64::from(thousandths.parse::<u16>().ok()?) / 1000.0;
        let mut with = [bare; MEASURED];
        for (chance, digit) in with.iter_mut().zip(digits.chars()) {
            *chance = f64::from(digit.to_digit(BASE)?) / f64::from(BASE - 1);
        }
        Some(Self { bare, with })
    }

    /// The chance with one thing alone.
    pub fn with(&self, item: Reward) -> f64 {
        measured().position(|own| own == item).map_or(self.bare, |place| self.with[place])
    }

    /// Estimates the chance of home with a whole build, by a logistic fit to exact answers.
    ///
    /// Each thing is first taken to mend its own share of what goes wrong, whatever the others mend.
    pub fn estimate(&self, challenge: &Challenge, Terms { build, duel }: Terms) -> f64 {
        let pieces = || build.kit.pieces().filter(|&gear| challenge.allows(gear));
        let items = pieces().map(Reward::Gear).chain(build.charms.iter().map(Reward::Charm));
        let failing = |chance: f64| 1.0 - chance + DOUBT;
        let shares = items.clone().map(|item| failing(self.with(item)) / failing(self.bare));
        let together = 1.0 + DOUBT - failing(self.bare) * shares.product::<f64>();
        let (count, lead) = (items.count(), duel.map_or(0, |(_, lead)| lead));
        if count <= 1 && lead == 0 {
            return together.clamp(0.0, 1.0);
        }
        let paired = |charm, suits: fn(Gear) -> bool| build.charms.has(charm) && pieces().any(suits);
        let bonuses = [
            (pieces().count() == 2, SECOND_PIECE),
            (paired(Charm::Twin, Gear::is_light), TWIN),
            (paired(Charm::Cotton, Gear::is_a_light_leap), COTTON),
            (paired(Charm::Echo, |gear| matches!(gear, Gear::Bell | Gear::Pepper | Gear::Decoy)), ECHO),
        ];
        let bonus: f64 = bonuses.into_iter().filter(|bonus| bonus.0).map(|bonus| bonus.1).sum();
        let together = together.clamp(DOUBT, 1.0 - DOUBT);
        let lead = f64::from(lead) * if lead > 0 { TURN_AHEAD } else { TURN_BEHIND };
        let log_odds =
            SLOPE * (together / (1.0 - together)).ln() + EACH_CHARM * build.charms.iter().count() as f64 + bonus + lead;
        1.0 / (1.0 + (-log_odds).exp())
    }
}

/// No chance is taken to be nearer than this to 0 or 1.
const DOUBT: f64 = 0.01;
/// The weights of the fit, in log odds.
const SLOPE: f64 = 0.62;
const EACH_CHARM: f64 = 0.3;
const SECOND_PIECE: f64 = 0.9;
const TWIN: f64 = 0.8;
const COTTON: f64 = 1.3;
const ECHO: f64 = 0.6;
const TURN_AHEAD: f64 = 0.3;
const TURN_BEHIND: f64 = 1.0;

impl fmt::Display for Promise {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digit = |chance: &f64| char::from_digit((chance * f64::from(BASE - 1)).round() as u32, BASE);
        write!(f, "{:.0} {}", self.bare * 1000.0, String::from_iter(self.with.iter().filter_map(digit)))
    }
}
