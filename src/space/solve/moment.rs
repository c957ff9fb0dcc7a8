//! A game as the adviser sees it.

use serde::{Deserialize, Serialize};

use crate::{
    playthrough::Playthrough,
    space::rules::{ARTIFACTS_TO_WIN, Action, Position, Space, Temper, plan},
};

/// All that the odds depend on. The game's dice are no part of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// The enemy's temper, if the game is an Expedition.
    pub expedition: Option<Temper>,
    /// How things stand.
    pub position: Position,
    /// After this many turns.
    pub turn: u32,
    /// Where the player last searched or repaired, or else started.
    set_out_from: usize,
}

impl Moment {
    /// The start of the attempt that `play` is in.
    pub fn opening(play: &Playthrough<Space>) -> Self {
        Self::at_rest(play, play.rerun().position().clone(), 0)
    }

    /// A `position` of `play`, taken as the start of any flight.
    pub fn at_rest(play: &Playthrough<Space>, position: Position, turn: u32) -> Self {
        Self { expedition: play.setup().expedition, set_out_from: position.player.planet, position, turn }
    }

    /// Where `play` is now.
    pub fn of(play: &Playthrough<Space>) -> Self {
        let (expedition, position) = (play.setup().expedition, play.position().clone());
        let (mut planet, mut set_out_from) = (0, 0);
        for action in play.actions() {
            match action.destination(planet, position.planets.len(), expedition.is_some()) {
                Some(to) => planet = to.unwrap_or(planet),
                None => set_out_from = planet,
            }
        }
        Self { expedition, position, turn: play.turn(), set_out_from }
    }

    /// Where `action` would take the player, if it is a flight.
    pub fn destination(&self, action: Action) -> Option<usize> {
        action.destination(self.position.player.planet, self.position.planets.len(), self.expedition.is_some())?.ok()
    }

    /// Whether two actions come to the same here, as flights toward two planets can.
    pub(super) fn is_same(&self, one: Action, other: Action) -> bool {
        self.destination(one).map_or(one == other, |to| self.destination(other) == Some(to))
    }

    /// Whether turns matter: there is an enemy, and it has something to do.
    pub(super) fn is_a_race(&self) -> bool {
        let is_busy =
            |enemy| self.expedition.is_none() || plan(Temper::Fierce, 0, &enemy, &self.position.planets).is_some();
        self.position.enemy.is_some_and(is_busy)
    }

    /// The chance of hints that have this `edge` over a pilot who wins this `share` of games.
    pub fn lifted(&self, share: f64, edge: f64) -> f64 {
        let lifted = share * (1.0 + edge * self.room_for_skill());
        lifted / (lifted + (1.0 - share))
    }

    /// How much of an Expedition's choosing is still to come, from 0 to 1. It takes a rival, and planets to choose from.
    fn room_for_skill(&self) -> f64 {
        let Position { player, enemy, planets, .. } = &self.position;
        let Some(enemy) = enemy.filter(|_| self.expedition.is_some() && self.is_a_race()) else { return 0.0 };
        let choices = planets.iter().filter(|planet| planet.chance > 0.0).skip(1).take(5).count();
        f64::from(player.needs().min(enemy.needs())) / f64::from(ARTIFACTS_TO_WIN) * choices as f64 / 5.0
    }

    /// The moment to judge from. Where flying is free, that is the flight's start, so no hint can turn it back.
    pub(super) fn vantage(&self) -> Self {
        let mut vantage = self.clone();
        if !self.is_a_race() {
            vantage.position.player.planet = self.set_out_from;
        }
        vantage
    }
}
