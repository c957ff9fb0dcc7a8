//! How the player has fared in each system and mode against each enemy, and each ship's wins.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    file::{Ship, SolarSystem},
    rules::{Ending, Mission, Side, Space},
};
use crate::{
    playthrough::{Record, Source, fingerprint},
    prose,
    save::{Progress, Section, merge_entries},
};

/// A [`Tally`] for each [`Fixture`] that has been played to an end.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Records(BTreeMap<Fixture, Tally>);

impl Section for Records {
    const NAME: &'static str = "records";
}

impl Progress for Records {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.0, theirs.0, |own, theirs| Tally {
            found: own.found.max(theirs.found),
            outlasted: own.outlasted.max(theirs.outlasted),
            lost: own.lost.max(theirs.lost),
            unaided: own.unaided.max(theirs.unaided),
            fewest_turns: own.fewest_turns.into_iter().chain(theirs.fewest_turns).min(),
        });
    }
}

/// A system, a mode and an enemy, as in `1f3a…/expedition/fierce/620/PSS Fenrir`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fixture(String);

impl Fixture {
    /// A system is known by its planets, whatever its file is called. All drawn systems count as one.
    pub fn of(mission: &Mission, source: Option<&Source>) -> Self {
        let system = match source {
            Some(Source::DrawnSystem) => "drawn".to_owned(),
            _ => key_of(&mission.system),
        };
        let mode = if mission.expedition.is_some() { "expedition" } else { "plain" };
        let enemy = mission.enemy.as_ref().map_or("solo".to_owned(), |ship| {
            let temper = mission.expedition.map_or("wandering", |temper| temper.id());
            format!("{temper}/{}/{}", ship.health, ship.name)
        });
        Self(format!("{system}/{mode}/{enemy}"))
    }
}

fn key_of(system: &SolarSystem) -> String {
    let planets = system.planets.iter().map(|planet| format!("{} {} {}", planet.name, planet.chance, planet.damage));
    format!("{:016x}", fingerprint(&prose::join("\n", planets)))
}

/// The games of one [`Fixture`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Wins by finding enough artifacts.
    pub found: u32,
    /// Wins because the enemy was destroyed.
    pub outlasted: u32,
    /// Losses of either kind.
    pub lost: u32,
    /// Wins of either kind without a hint.
    pub unaided: u32,
    /// The fewest turns in which enough artifacts were found.
    pub fewest_turns: Option<u32>,
}

impl Records {
    /// The games of `fixture` so far.
    pub fn of(&self, fixture: &Fixture) -> Tally {
        self.0.get(fixture).copied().unwrap_or_default()
    }

    /// One star for any win in `system`, two for five artifacts, and three for those before an Expedition's enemy.
    pub fn stars_in(&self, system: &SolarSystem) -> u8 {
        let key = key_of(system);
        let stars = |(Fixture(fixture), tally): (&Fixture, &Tally)| {
            let mut terms = fixture.strip_prefix(&key)?.split('/').skip(1);
            let (mode, enemy) = (terms.next()?, terms.next()?);
            let is_contested = mode == "expedition" && enemy != "solo";
            Some(if tally.found > 0 { 2 + u8::from(is_contested) } else { u8::from(tally.outlasted > 0) })
        };
        self.0.iter().filter_map(stars).max().unwrap_or(0)
    }

    /// Counts a game of `fixture`, if it has ended.
    pub fn enter(&mut self, fixture: Fixture, game: &Record<Space>) {
        if let Some(ending) = game.position().ending {
            self.0.entry(fixture).or_default().enter(ending, game.turn(), game.help().is_hint_free());
        }
    }
}

impl Tally {
    fn enter(&mut self, ending: Ending, turns: u32, is_unaided: bool) {
        let games = match ending {
            Ending::Found(Side::Player) => {
                self.fewest_turns = Some(self.fewest_turns.map_or(turns, |fewest| fewest.min(turns)));
                &mut self.found
            }
            Ending::Destroyed(Side::Enemy) => &mut self.outlasted,
            _ => &mut self.lost,
        };
        *games = games.saturating_add(1);
        self.unaided = self.unaided.saturating_add((is_unaided && ending.winner() == Side::Player).into());
    }

    /// As in "2 won by artifacts (best 24 turns), 1 lost".
    pub fn in_words(self) -> String {
        let found = match self.fewest_turns {
            Some(turns) => say!(space_record_found_best, games = self.found, turns),
            None => say!(space_record_found, games = self.found),
        };
        let kinds = [
            (self.found, found),
            (self.outlasted, say!(space_record_outlasted, games = self.outlasted)),
            (self.unaided, say!(space_record_unaided, games = self.unaided)),
            (self.lost, say!(space_record_lost, games = self.lost)),
        ];
        let words = prose::commas(kinds.into_iter().filter_map(|(games, words)| (games > 0).then_some(words)));
        if words.is_empty() { say!(space_record_empty) } else { words }
    }
}

/// Wins by ship name, which the save keeps on top of those in a ship's file.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Wins(BTreeMap<String, u64>);

impl Section for Wins {
    const NAME: &'static str = "wins";
}

impl Progress for Wins {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.0, theirs.0, u64::max);
    }
}

impl Wins {
    /// `ship`, with the wins under its name added to its own.
    pub fn credit(&self, ship: Ship) -> Ship {
        Ship { wins: ship.wins.saturating_add(self.0.get(&ship.name).copied().unwrap_or(0)), ..ship }
    }

    /// Counts the win of whichever ship has won `game`, if one has.
    pub fn enter(&mut self, game: &Record<Space>) {
        let winner = game.position().ending.map(|ending| ending.winner());
        if let Some(winner) = winner.filter(|&winner| winner == Side::Player || game.setup.enemy.is_some()) {
            let count = self.0.entry(game.setup.name(winner).to_owned()).or_default();
            *count = count.saturating_add(1);
        }
    }
}
