//! Monte Carlo rollouts, with successive halving to choose among strategies.
//!
//! These are the imagined games. Their dice are their own, so they know nothing of the rolls to come.
//!
//! Budgets are in steps, and the arithmetic is basic, so that every machine gets the same answer.

use super::{Errand, Moment, pilot::Pilot};
use crate::{
    playthrough::Dice,
    space::rules::{Planet, Position, Side, Temper, plan},
};

/// A game that lasts longer than this many more turns is guessed at.
const HORIZON: u32 = 300;
/// A turn costs a step for each planet, and this many more.
const STEPS_A_TURN: usize = 7;
/// A round ends after this many games, however short they are.
const MOST_GAMES: u32 = 6000;
/// Of two ways that win as often, the quicker is better by this much a turn.
const HASTE: f64 = 1e-6;
/// A lead is believed once it is this many standard errors.
const PROOF: f64 = 1.5;
/// Each ship has dice of its own, so that every strategy meets the same luck.
const SEEDS: [u64; 2] = [0x5EA2_C4ED_F02A_11CE, 0xFE42_12D1_CE0F_F1CE];

/// An errand, and the pilot who takes over after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Strategy {
    pub errand: Errand,
    pub pilot: Pilot,
}

/// How a strategy has done so far.
#[derive(Clone, Copy)]
struct Tally {
    strategy: Strategy,
    wins: f64,
    /// Its wins, less a little for each turn.
    merit: f64,
}

/// A series of imagined games from one moment.
pub(super) struct Trials<'a> {
    moment: &'a Moment,
    /// The game being imagined.
    position: Position,
    /// The number of the next game's dice.
    game: u32,
}

impl<'a> Trials<'a> {
    /// Games of different series have different dice.
    pub fn new(moment: &'a Moment, series: u8) -> Self {
        Self { moment, position: moment.position.clone(), game: u32::from(series) << 24 }
    }

    /// The best of some strategies: the worse half drops out after each round. Of equals, the first wins.
    pub fn race(mut self, strategies: impl IntoIterator<Item = Strategy>, steps: usize) -> Option<Strategy> {
        let mut field: Vec<_> = strategies.into_iter().map(Tally::new).collect();
        let rounds = field.len().next_power_of_two().ilog2() as usize;
        for _ in 0..rounds {
            self.play_round(&mut field, steps / rounds, |_| {});
            field.sort_by(|one, other| other.merit.total_cmp(&one.merit));
            field.truncate(field.len().div_ceil(2));
        }
        field.first().map(|best| best.strategy)
    }

    /// The share of games that `strategy` wins.
    pub fn measure(mut self, strategy: Strategy, steps: usize) -> f64 {
        let mut field = [Tally::new(strategy)];
        let games = self.play_round(&mut field, steps, |_| {});
        field[0].wins / f64::from(games)
    }

    /// Whether `challenger` does better than `holder`, by more than luck would explain.
    pub fn beats(mut self, challenger: Strategy, holder: Strategy, steps: usize) -> bool {
        let mut field = [challenger, holder].map(Tally::new);
        let (mut lead, mut squares) = (0.0, 0.0);
        let games = self.play_round(&mut field, steps, |field| {
            let gain = field[0].merit - field[1].merit - lead;
            (lead, squares) = (lead + gain, squares + gain * gain);
        });
        // A risk too small to show up in these games is no price for speed.
        let position = &self.moment.position;
        let doom = |Strategy { errand, .. }| errand.doom(position);
        let is_needless = field[1].wins == f64::from(games) && doom(challenger) > doom(holder);
        lead > 0.0 && lead * lead > PROOF * PROOF * squares && !is_needless
    }

    /// Has everyone play the same games until the steps are spent, and says how many that was.
    fn play_round(&mut self, field: &mut [Tally], steps: usize, mut after_each: impl FnMut(&[Tally])) -> u32 {
        let (first, mut turns_left) = (self.game, (steps / (self.position.planets.len() + STEPS_A_TURN)).max(1));
        while turns_left > 0 && self.game - first < MOST_GAMES {
            for tally in &mut *field {
                let (wins, turns) = self.play(tally.strategy);
                // Of two games that were cut short, the one with more finds would have been the quicker.
                let to_come = if turns == HORIZON { HORIZON * u32::from(self.position.player.needs()) } else { 0 };
                tally.wins += wins;
                tally.merit += wins - HASTE * f64::from(turns + to_come);
                // Setting up costs a turn. In a slow game the pilot chooses on every turn, which doubles the cost.
                turns_left = turns_left.saturating_sub(if turns == HORIZON { 2 * turns } else { turns + 1 } as usize);
            }
            after_each(field);
            self.game += 1;
        }
        self.game - first
    }

    /// How much of a win one game is, and its length.
    fn play(&mut self, Strategy { errand, pilot }: Strategy) -> (f64, u32) {
        let Moment { expedition, position: start, turn, .. } = self.moment;
        let position = &mut self.position;
        (position.player, position.enemy) = (start.player, start.enemy);
        position.planets.copy_from_slice(&start.planets);
        let [mut mine, mut theirs] = SEEDS.map(|seed| Dice::new(seed, self.game));
        let enemy_finds = |position: &Position| position.enemy.map(|enemy| enemy.artifacts);

        let mut errand = Some(errand);
        for turns in 0..HORIZON {
            let current = errand.unwrap_or_else(|| pilot.choose(position, expedition.is_some()));
            let (action, finds) = (current.action(position.player.planet), enemy_finds(position));
            let outcome = position.act(action, *expedition, &mut mine);
            debug_assert!(outcome.is_ok(), "no errand is refused");
            position.answer(turn + turns, *expedition, &mut theirs);
            if let Some(ending) = position.ending {
                return (f64::from(ending.winner() == Side::Player), turns + 1);
            }
            errand = (!current.ends_with(action) && finds == enemy_finds(position)).then_some(current);
        }
        (guess(position, expedition.is_some()), HORIZON)
    }
}

impl Tally {
    fn new(strategy: Strategy) -> Self {
        Self { strategy, wins: 0.0, merit: 0.0 }
    }
}

/// The player's chance from `position`, by the rates at which each ship finds and takes damage.
pub(super) fn guess(position: &Position, is_expedition: bool) -> f64 {
    let (ship, planets) = (position.player, &position.planets);
    let can_repair = is_expedition && position.nearest_harbour().is_some();
    let affordable = |planet: &Planet| match planet.damage {
        damage if can_repair && damage <= ship.max_health => f64::INFINITY,
        damage => planet.chance * (ship.health / damage * 2.0),
    };
    let finds = planets.iter().filter(|planet| planet.chance > 0.0).map(affordable).fold(0.0, f64::max);
    let alone = likelihood(finds / f64::from(ship.needs()));
    let Some(enemy) = position.enemy else { return alone };

    let (enemy_alone, pace) = if is_expedition {
        (f64::from(plan(Temper::Fierce, 0, &enemy, planets).is_some()), 1.0)
    } else {
        // A wanderer searches on one turn in three.
        (likelihood(enemy.health * position.finds_per_damage() / f64::from(enemy.needs())), 3.0)
    };
    let first = alone * likelihood(pace * f64::from(enemy.needs()) / f64::from(ship.needs()));
    let can_outlast = !is_expedition && planets.len() > 1 && planets.iter().any(|planet| !planet.is_harbour());
    enemy_alone * first + (1.0 - enemy_alone) * if can_outlast { 1.0 } else { alone }
}

/// Roughly, the chance of making enough finds when this many times as many are to be expected.
fn likelihood(ratio: f64) -> f64 {
    1.0 - 1.0 / (1.0 + ratio * ratio * ratio * ratio)
}
