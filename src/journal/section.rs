//! The record's part of the save.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::resource::Resource;
use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    playthrough::{Game, as_text},
    race::{build::Build, fleet::Lineup, rank::Rank, records::Finish},
    save::{Progress, SavedGame, Section, merge_entries},
    session::Stars,
};

/// So many of the latest mistakes of each kind are kept, and so many races.
const MOST_OF_A_KIND: usize = 12;
const MOST_RACES: usize = 60;
/// So many ids are remembered for each game. Only the last of each stays in `games/` to be asked about.
const MOST_ENTERED: usize = 8;
/// A mistake is retired once it has been answered rightly on this many days.
const DAYS_TO_RETIRE: usize = 2;
/// The commonest kind of mistake is that of this many of the latest weeks with any play.
const RECENT_WEEKS: usize = 4;
/// Chances are kept as whole numbers, of which this many make a certainty, so that sums merge exactly.
pub(super) const WHOLE: f64 = 1e6;

/// See the module's docs.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// By their Mondays, and then by the pen of the save that they were played in. So merging never adds a game twice.
    weeks: BTreeMap<Day, BTreeMap<String, Tally>>,
    /// By the id of the position.
    mistakes: BTreeMap<String, Mistake>,
    /// By the id of the result.
    races: BTreeMap<String, PastRace>,
    /// This save's own pen. It does not travel.
    pen: Option<String>,
    /// The latest results of each game. They do not travel.
    entered: BTreeMap<String, Vec<String>>,
}

/// What one finished game adds.
#[derive(Clone)]
pub struct Entry {
    pub(super) game: &'static str,
    pub(super) result: String,
    pub(super) day: Date,
    pub(super) tally: Tally,
    /// The costliest of each kind.
    pub(super) mistakes: BTreeMap<String, Mistake>,
    pub(super) race: Option<PastRace>,
}

/// A date, saved as its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(#[serde(with = "as_text")] pub Date);

/// Some decisions that had no help.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// How many.
    pub decisions: u32,
    /// All that they gave away, in parts of a [`WHOLE`].
    pub given_away: u64,
    /// How many were mistakes of each kind.
    pub faults: BTreeMap<Fault, u32>,
}

/// A kind of mistake. It is saved, so a variant must keep its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// A move with a risk, where a better one was there.
    Risk,
    /// A move with none, that cost her later.
    Trap,
    /// A move, where waiting was best.
    Haste,
    /// Waiting, where a move was.
    Delay,
    /// Gear, where a step was best.
    GearSpent,
    /// A step, where gear was.
    GearKept,
    /// A flight, a landing or a search.
    Route,
    /// A reward, or a haul from a cave.
    Reward,
    /// Anything else, where a repair was best.
    Repair,
}

/// One of the player's own mistakes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mistake {
    /// When it was last made.
    pub day: Day,
    /// What kind it is.
    pub fault: Fault,
    /// What it gave away, in parts of a [`WHOLE`].
    pub cost: u32,
    /// The [`Game::NAME`] of its game.
    pub game: String,
    /// What that game is called in English.
    pub title: String,
    /// Counted from 1.
    pub turn: u32,
    /// What was done, as a command.
    pub command: String,
    /// What should have been, unless that was to wait.
    pub best: Option<String>,
    /// The key of its board's stars. Until it has one, nothing is told of the better move.
    pub puzzle: Option<String>,
    /// The replay of all that came before it, unless that is too long to keep.
    pub replay: Option<String>,
    /// The last day that Practice set it.
    pub asked: Option<Day>,
    /// The latest days on which it was answered rightly.
    pub right_on: BTreeSet<Day>,
}

/// Whether Practice will set a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// It will, today.
    Due,
    /// It has done today.
    Tomorrow,
    /// Not until its board has been won.
    Unsolved,
    /// It has been learnt.
    Retired,
    /// It has no replay.
    TooLarge,
}

/// A race that has been run to its end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PastRace {
    /// When it ended.
    pub day: Day,
    /// How many races came before it in the record, which orders those of one day.
    pub number: u32,
    /// How hard it was.
    pub rank: Rank,
    /// Her ship and her rival.
    pub lineup: Lineup,
    /// How it ended.
    pub finish: Finish,
    /// What she ended with.
    pub build: Build,
    /// Its replay, unless that is too long to keep.
    pub replay: Option<String>,
}

impl Section for Journal {
    const NAME: &'static str = "record";
}

impl Progress for Journal {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.weeks, theirs.weeks, |mut own, theirs| {
            merge_entries(&mut own, theirs, |own, theirs| own.joined(theirs, u64::max));
            own
        });
        merge_entries(&mut self.mistakes, theirs.mistakes, Mistake::merged);
        merge_entries(&mut self.races, theirs.races, |own, theirs| std::cmp::max_by_key(own, theirs, PastRace::order));
        self.forget_the_oldest();
    }
}

impl Journal {
    /// Whether a game has ended, and has yet to be entered.
    pub fn owes<G: Game>(&self, saved: &SavedGame<G>) -> bool {
        saved.result.as_ref().is_some_and(|result| !self.has(G::NAME, result))
    }

    fn has(&self, game: &str, result: &String) -> bool {
        self.entered.get(game).is_some_and(|results| results.contains(result))
    }

    /// Adds a game. Doing so again changes nothing.
    pub fn enter(&mut self, Entry { game, result, day, tally, mistakes, race }: Entry) {
        if self.has(game, &result) {
            return;
        }
        let entered = self.entered.entry(game.to_owned()).or_default();
        entered.push(result.clone());
        entered.drain(..entered.len().saturating_sub(MOST_ENTERED));
        if tally.decisions > 0 {
            let monday = day.saturating_sub(day.weekday().to_monday_zero_offset().days());
            let pen = self.pen.get_or_insert_with(|| result.clone()).clone();
            let week = self.weeks.entry(Day(monday)).or_default();
            merge_entries(week, [(pen, tally)].into(), |own, more| own.joined(more, u64::saturating_add));
        }
        merge_entries(&mut self.mistakes, mistakes, Mistake::merged);
        let number = self.races.values().map(|race| race.number.saturating_add(1)).max().unwrap_or(0);
        self.races.extend(race.map(|race| (result, PastRace { number, ..race })));
        self.forget_the_oldest();
    }

    fn forget_the_oldest(&mut self) {
        let mut kept = BTreeMap::<_, usize>::new();
        let is_spare = |(_, mistake): &(&String, &Mistake)| {
            *kept.entry(mistake.fault).and_modify(|count| *count += 1).or_insert(1) > MOST_OF_A_KIND
        };
        let spare = Vec::from_iter(self.mistakes().into_iter().filter(is_spare).map(|(id, _)| id.clone()));
        spare.iter().for_each(|id| _ = self.mistakes.remove(id));
        let spare = Vec::from_iter(self.races().into_iter().skip(MOST_RACES).map(|(id, _)| id.clone()));
        spare.iter().for_each(|id| _ = self.races.remove(id));
    }

    /// Each week with any decision, by its Monday, from the first.
    pub fn weeks(&self) -> Vec<(Date, Tally)> {
        let weeks = self.weeks.iter().map(|(monday, pens)| (monday.0, Tally::sum(pens.values().cloned())));
        weeks.filter(|(_, tally)| tally.decisions > 0).collect()
    }

    /// The mistakes with their ids, from the latest, and of one day's from the costliest.
    pub fn mistakes(&self) -> Vec<(&String, &Mistake)> {
        let mut mistakes: Vec<_> = self.mistakes.iter().collect();
        mistakes.sort_by_key(|(_, mistake)| std::cmp::Reverse((mistake.day, mistake.cost)));
        mistakes
    }

    /// The races with their ids, from the latest.
    pub fn races(&self) -> Vec<(&String, &PastRace)> {
        let mut races: Vec<_> = self.races.iter().collect();
        races.sort_by_key(|(_, race)| std::cmp::Reverse(race.order()));
        races
    }

    /// The commonest kind of mistake of late, how many were of that kind, and how many there were.
    pub fn commonest(&self) -> Option<(Fault, u32, u32)> {
        let recent = Tally::sum(self.weeks().into_iter().rev().take(RECENT_WEEKS).map(|(_, tally)| tally));
        let all = recent.faults.values().fold(0, |sum: u32, &count| sum.saturating_add(count));
        recent.faults.into_iter().max_by_key(|&(_, count)| count).map(|(fault, count)| (fault, count, all))
    }

    /// The mistakes that Practice will set today, in order.
    pub fn due(&self, stars: &Stars, today: Date) -> Vec<(&String, &Mistake)> {
        self.mistakes().into_iter().filter(|(_, mistake)| mistake.standing(stars, today) == Standing::Due).collect()
    }

    /// Notes an answer in Practice.
    pub fn answer(&mut self, id: &str, today: Date, is_right: bool) {
        if let Some(mistake) = self.mistakes.get_mut(id) {
            let right_on = is_right.then_some(Day(today)).into_iter().collect();
            *mistake = mistake.clone().merged(Mistake { asked: Some(Day(today)), right_on, ..mistake.clone() });
        }
    }
}

impl Tally {
    /// What a decision gave away on average, from 0 to 1.
    pub fn mean(&self) -> f64 {
        (self.given_away as f64 / WHOLE / f64::from(self.decisions.max(1))).min(1.0)
    }

    fn sum(tallies: impl Iterator<Item = Self>) -> Self {
        tallies.fold(Self::default(), |sum, tally| sum.joined(tally, u64::saturating_add))
    }

    /// The tally that has each figure of two, joined.
    fn joined(mut self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        let counts = |one: u32, other: u32| join(one.into(), other.into()).try_into().unwrap_or(u32::MAX);
        merge_entries(&mut self.faults, other.faults, counts);
        Self {
            decisions: counts(self.decisions, other.decisions),
            given_away: join(self.given_away, other.given_away),
            ..self
        }
    }
}

impl Mistake {
    /// The later of two that were made in one position, with all the practice of both.
    fn merged(self, other: Self) -> Self {
        let asked = self.asked.max(other.asked);
        let right_on = (&self.right_on | &other.right_on).into_iter().rev().take(DAYS_TO_RETIRE).collect();
        Self { asked, right_on, ..self.max(other) }
    }

    /// On how many days it has been answered rightly, since it was last made.
    pub fn times_right(&self) -> usize {
        self.right_on.range(self.day..).count()
    }

    /// Whether it has been learnt.
    pub fn is_retired(&self) -> bool {
        self.times_right() >= DAYS_TO_RETIRE
    }

    /// Whether its better move would give away a board that has yet to be won.
    pub fn would_spoil(&self, stars: &Stars) -> bool {
        self.puzzle.as_ref().is_some_and(|key| stars.under(key) == 0)
    }

    /// Whether Practice will set it.
    pub fn standing(&self, stars: &Stars, today: Date) -> Standing {
        match () {
            () if self.is_retired() => Standing::Retired,
            () if self.replay.is_none() => Standing::TooLarge,
            () if self.would_spoil(stars) => Standing::Unsolved,
            () if self.asked == Some(Day(today)) => Standing::Tomorrow,
            () => Standing::Due,
        }
    }
}

impl PastRace {
    fn order(&self) -> (Day, u32) {
        (self.day, self.number)
    }
}
