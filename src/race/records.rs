//! How the player has fared at each rank, and in each day's race.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use bevy::ecs::resource::Resource;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    build::MOST_CHARMS,
    course::Course,
    fleet::{Entrant, Feat, Lineup},
    rank::Rank,
    rules::{Ending, Position, Race},
};
use crate::{
    playthrough::{Help, Record, Source},
    save::{Progress, Section, merge_entries},
};

/// Every race that has been played to an end.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    ranks: BTreeMap<Rank, Tally>,
    /// The first attempt at each day's race, by its date.
    days: BTreeMap<String, Finish>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    feats: BTreeSet<Feat>,
}

impl Section for Records {
    const NAME: &'static str = "races";
}

impl Section for Lineup {
    const NAME: &'static str = "lineup";
}

impl Progress for Records {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.ranks, theirs.ranks, |own, theirs| Tally {
            won: own.won.max(theirs.won),
            lost: own.lost.max(theirs.lost),
            unaided: own.unaided.max(theirs.unaided),
            fewest_days: own.fewest_days.into_iter().chain(theirs.fewest_days).min(),
            streak: own.streak.max(theirs.streak),
            best_streak: own.best_streak.max(theirs.best_streak),
        });
        self.feats.extend(theirs.feats);
        let merit = |finish: &Finish| (finish.is_won, !finish.is_helped, Reverse(finish.days), finish.artifacts);
        merge_entries(&mut self.days, theirs.days, |own, theirs| std::cmp::max_by_key(own, theirs, merit));
    }
}

/// The races of one rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Wins.
    pub won: u32,
    /// Losses, and races given up.
    pub lost: u32,
    /// Wins without a hint.
    pub unaided: u32,
    /// The days of the quickest win.
    pub fewest_days: Option<u32>,
    /// The wins since the last loss.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
}

/// How one race ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    /// Whether she won.
    pub is_won: bool,
    /// The day that it ended on.
    pub days: u32,
    /// Her artifacts, and the rival's.
    pub artifacts: [u8; 2],
    /// Whether there was any hint.
    pub is_helped: bool,
    /// The boards of the showdown that she won, and that she lost, if there was one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub showdown: Option<[u8; 2]>,
}

impl Records {
    /// The races of a rank.
    pub fn at(&self, rank: Rank) -> Tally {
        self.ranks.get(&rank).copied().unwrap_or_default()
    }

    /// The attempt at a day's race that counts, once it has ended.
    pub fn on(&self, day: Date) -> Option<Finish> {
        self.days.get(&day.to_string()).copied()
    }

    /// How many days' races have been won, and how many played.
    pub fn days_won(&self) -> (usize, usize) {
        (self.days.values().filter(|finish| finish.is_won).count(), self.days.len())
    }

    /// The days whose race has been played to an end.
    pub fn days_raced(&self) -> impl Iterator<Item = Date> {
        self.days.keys().filter_map(|day| day.parse().ok())
    }

    /// Whether no race has ever been finished.
    pub fn is_empty(&self) -> bool {
        self.ranks.is_empty() && self.days.is_empty()
    }

    /// The highest rank that can be played.
    pub fn highest_open(&self) -> Rank {
        let best_won = Rank::all().rfind(|&rank| self.at(rank).won > 0);
        best_won.map_or(Rank::FIRST, |won| won.next().unwrap_or(won))
    }

    /// Whether a ship or a rival is open.
    pub fn has(&self, entrant: Entrant) -> bool {
        entrant.feat().is_none_or(|feat| self.feats.contains(&feat))
    }

    /// The ships and rivals that are not.
    pub fn locked(&self) -> Vec<Entrant> {
        Entrant::all().filter(|&entrant| !self.has(entrant)).collect()
    }

    /// A lineup, with the first ship or rival in place of one that is not open.
    pub fn allowed(&self, wanted: Lineup) -> Lineup {
        wanted.entrants().into_iter().filter(|&entrant| self.has(entrant)).fold(Lineup::default(), Lineup::with)
    }

    /// Counts a race that has ended, unless it was practice.
    pub fn enter(&mut self, race: &Record<Race>, source: &Source) {
        let position = race.position();
        let finish = Finish::of(position, race.help());
        self.feats
            .extend(feats_of(&race.setup, position, finish.is_won).into_iter().filter(|_| source.is_a_counted_race()));
        match source {
            Source::Race => self.ranks.entry(race.setup.rank).or_default().enter(finish),
            Source::DailyRace { day } => _ = self.days.entry(day.to_string()).or_insert(finish),
            _ => {}
        }
    }
}

/// The feats of a race that has ended in this position.
fn feats_of(course: &Course, position: &Position, is_won: bool) -> Vec<Feat> {
    let standing = position.standing;
    let feats = [
        (Feat::Showdown, standing.showdown.is_begun),
        (Feat::Win, is_won),
        (Feat::FullBuild, is_won && course.rank >= Rank::USUAL && standing.build().items().count() == 2 + MOST_CHARMS),
        (
            Feat::Unscathed,
            is_won && course.rank > Rank::USUAL && standing.showdown.lost == 0 && standing.hearts >= course.hearts,
        ),
        (Feat::Comeback, is_won && standing.lead(course) < 0),
    ];
    feats.into_iter().filter(|feat| feat.1).map(|feat| feat.0).collect()
}

impl Tally {
    fn enter(&mut self, finish: Finish) {
        if !finish.is_won {
            (self.lost, self.streak) = (self.lost.saturating_add(1), 0);
            return;
        }
        (self.won, self.streak) = (self.won.saturating_add(1), self.streak.saturating_add(1));
        self.best_streak = self.best_streak.max(self.streak);
        self.unaided = self.unaided.saturating_add((!finish.is_helped).into());
        self.fewest_days = Some(self.fewest_days.map_or(finish.days, |fewest| fewest.min(finish.days)));
    }
}

impl Finish {
    /// That of a race that has ended in this position.
    pub fn of(position: &Position, help: Help) -> Self {
        Self {
            is_won: position.ending == Some(Ending::Won),
            days: position.day,
            artifacts: [position.standing.mosca.artifacts, position.standing.rival.artifacts],
            is_helped: !help.is_hint_free(),
            showdown: Some(position.standing.showdown).filter(|it| it.is_begun).map(|it| [it.won, it.lost]),
        }
    }

    /// As in "Won 5–3 in 11 days, with hints".
    pub fn in_words(self) -> String {
        let ([hers, theirs], days) = (self.showdown.unwrap_or(self.artifacts), self.days);
        let finish = match (self.is_won, self.showdown.is_some()) {
            (true, false) => say!(race_finish_won, hers, theirs, days),
            (false, false) => say!(race_finish_lost, hers, theirs, days),
            (true, true) => say!(race_finish_won_showdown, hers, theirs, days),
            (false, true) => say!(race_finish_lost_showdown, hers, theirs, days),
        };
        if self.is_helped { say!(race_finish_with_hints, finish) } else { finish }
    }
}
