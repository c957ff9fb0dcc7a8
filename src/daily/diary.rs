//! How each day's board and race went: streaks, a month's tally, and results that spoil nothing.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use bevy::prelude::*;
use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    meadow::{rules::Meadow, solve::generate::level_of},
    playthrough::{Help, Record, Source},
    prose,
    race::records::Records,
    save::{Progress, Section, Sheet, merge_entries},
    session::Stars,
};

/// What is kept of the daily boards, besides their stars. Both parts go by the day's date.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Days {
    /// The first win of each.
    wins: BTreeMap<String, Win>,
    /// Those that have no win by a game begun on their day. They count toward no streak.
    late: BTreeSet<String>,
}

impl Section for Days {
    const NAME: &'static str = "days";
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Win {
    turns: u32,
    stars: u8,
    help: Help,
}

impl Win {
    fn merit(&self) -> impl Ord + use<> {
        let Help { hints, undos, deaths, restarts, is_incomplete } = self.help;
        (self.stars, Reverse((hints, self.turns, undos, deaths, restarts, is_incomplete)))
    }
}

impl Progress for Days {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.wins, theirs.wins, |own, theirs| std::cmp::max_by_key(own, theirs, Win::merit));
        self.late.extend(theirs.late);
    }

    /// A day that either save has won on time is not late.
    fn merged(own: &Sheet, theirs: &Sheet) -> Self {
        let mut days: Self = own.section();
        days.merge(theirs.section());
        for save in [own, theirs] {
            save.section::<Self>().won_on_time(&save.section()).for_each(|day| _ = days.late.remove(day));
        }
        days
    }
}

impl Days {
    /// Keeps the win in `game`, if it is the day's first. The same win may come again with more `stars`.
    pub fn enter(&mut self, day: Date, game: &Record<Meadow>, stars: u8) {
        let (turns, help) = (game.turn(), game.help());
        let first = self.wins.entry(day.to_string()).or_insert(Win { turns, stars, help });
        if (first.turns, first.help) == (turns, help) {
            first.stars = first.stars.max(stars);
        }
    }

    /// Notes whether a game that has won the board of `day` was `begun` on it. A day that was won on time stays so.
    pub fn time_win(&mut self, day: Date, begun: Date, is_first_win: bool) {
        if begun <= day {
            self.late.remove(&day.to_string());
        } else if is_first_win {
            self.late.insert(day.to_string());
        }
    }

    fn won_on_time<'a>(&'a self, stars: &'a Stars) -> impl Iterator<Item = &'a str> {
        stars.won_under("daily/").filter(|&day| !self.late.contains(day))
    }
}

/// All that is known of the days, as it stands today.
pub struct Diary<'a> {
    /// Their first wins.
    pub days: &'a Days,
    /// Their best stars.
    pub stars: &'a Stars,
    /// Their races.
    pub races: &'a Records,
    /// The last day that can be played.
    pub today: Date,
}

impl Diary<'_> {
    /// The days in a row whose board was won on the day.
    pub fn board_streak(&self) -> Streak {
        Streak::of(self.days.won_on_time(self.stars).filter_map(|day| day.parse().ok()), self.today)
    }

    /// The days in a row whose race was run to its end, won or lost.
    pub fn race_streak(&self) -> Streak {
        Streak::of(self.races.days_raced(), self.today)
    }

    /// How the month that begins on `first` has gone: its boards, and its races if there were any.
    pub fn month(&self, first: Date) -> Vec<String> {
        let days = || first.series(1.day()).take(first.days_in_month() as usize).filter(|&day| day <= self.today);
        let stars: Vec<_> = days().map(|day| usize::from(self.stars.of(&Source::Daily { day }))).collect();
        let races: Vec<_> = days().filter_map(|day| self.races.on(day)).collect();
        let (boards_won, earned) = (stars.iter().filter(|&&stars| stars > 0).count(), stars.iter().sum::<usize>());
        let boards = say!(daily_month_boards, won = boards_won, boards = stars.len(), stars = earned);
        match races.iter().filter(|finish| finish.is_won).count() {
            _ if races.is_empty() => vec![boards],
            won => vec![boards, say!(daily_month_races, won, races = races.len())],
        }
    }

    /// The result of the game from `source`, for a friend to read, if it is a day's and has one.
    pub fn result(&self, source: &Source) -> Option<String> {
        let (lines, day, streak) = match *source {
            Source::Daily { day } => (self.board_result(day)?, day, self.board_streak()),
            Source::DailyRace { day } => {
                let finish = self.races.on(day)?;
                (
                    prose::join("\n", [say!(daily_result_race, day = day.to_string()), finish.in_words()]),
                    day,
                    self.race_streak(),
                )
            }
            _ => return None,
        };
        let streak = (day == self.today && streak.now > 1).then(|| say!(daily_streak, days = streak.now));
        Some(prose::join("\n", [lines].into_iter().chain(streak)))
    }

    fn board_result(&self, day: Date) -> Option<String> {
        let best = Some(self.stars.of(&Source::Daily { day })).filter(|&stars| stars > 0)?;
        let win = self.days.wins.get(&day.to_string());
        let stars = usize::from(win.map_or(best, |win| win.stars).min(3));
        let stars = "★".repeat(stars) + &"☆".repeat(3 - stars);
        let how = match win.map(|win| (win.turns, win.help.in_words())) {
            None => say!(daily_result_home, stars),
            Some((turns, help)) if help.is_empty() => say!(daily_result_turns, stars, turns),
            Some((turns, help)) => say!(daily_result_helped, stars, turns, help),
        };
        let heading = say!(daily_result_board, day = day.to_string(), level = level_of(day).in_words());
        Some(prose::join("\n", [heading, how]))
    }
}

/// How many days in a row something has been done.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// Up to today, or up to yesterday while today is still to do.
    pub now: u32,
    /// The longest that there has been.
    pub best: u32,
}

impl Streak {
    /// That of these `days`, as it stands `today`.
    pub fn of(days: impl Iterator<Item = Date>, today: Date) -> Self {
        let (mut streak, mut last) = (Self::default(), None);
        for day in days.filter(|&day| day <= today).collect::<BTreeSet<_>>() {
            streak.now = if last == day.yesterday().ok() { streak.now + 1 } else { 1 };
            streak.best = streak.best.max(streak.now);
            last = Some(day);
        }
        let is_alive = last >= today.yesterday().ok();
        Self { now: if is_alive { streak.now } else { 0 }, ..streak }
    }

    /// As in "3 days in a row (best 9)".
    pub fn in_words(self) -> String {
        let streak = if self.now == 0 { say!(daily_no_streak) } else { say!(daily_streak, days = self.now) };
        if self.best > self.now { say!(daily_streak_and_best, streak, best = self.best) } else { streak }
    }
}
