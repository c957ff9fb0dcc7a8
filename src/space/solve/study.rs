//! What is known of the odds through one attempt, and what there is still to work out.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    Adviser, Moment, Outlook,
    review::{Judged, Review, Rolls},
};
use crate::{
    playthrough::Playthrough,
    space::rules::{Action, Position, Space},
};

/// A review covers this many turns at most, so that it takes a bounded time.
pub const MOST_JUDGED: usize = 150;

/// An attempt, whose odds are filled in one [`Question`] at a time.
pub struct Study {
    /// From the oldest that is kept to the present, so never empty.
    entries: VecDeque<Entry>,
}

struct Entry {
    moment: Moment,
    outlook: Option<Outlook>,
    /// What the player did next.
    action: Option<Action>,
    /// The chance once that was chosen.
    chosen: Option<f64>,
}

/// One piece of work for an [`Adviser`].
#[derive(Serialize, Deserialize)]
pub enum Question {
    /// The chance and the hint.
    Outlook(Moment),
    /// How good an action was.
    Choice(Moment, Outlook, Action),
}

/// The answer to the [`Question`] about the moment after some turns.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// The chance and the hint.
    Outlook(u32, Outlook),
    /// The chance once the action was chosen.
    Choice(u32, f64),
}

impl Question {
    /// Works it out.
    pub fn put_to(self, adviser: Adviser) -> Answer {
        match self {
            Self::Outlook(moment) => Answer::Outlook(moment.turn, adviser.outlook(&moment)),
            Self::Choice(moment, outlook, action) => {
                Answer::Choice(moment.turn, adviser.chance_after(&moment, outlook, action))
            }
        }
    }
}

impl Study {
    /// The attempt that `play` is in, with nothing worked out.
    pub fn of(play: &Playthrough<Space>) -> Self {
        let mut study = Self { entries: [Entry::new(Moment::opening(play))].into() };
        play.retrace(|_, &action, after| study.add(action, after.clone()));
        study
    }

    /// Adds a turn, in which `action` led to `position`.
    pub fn add(&mut self, action: Action, position: Position) {
        let Some(last) = self.entries.back_mut() else { return };
        last.action = Some(action);
        let next = Entry::new(last.moment.then(action, position));
        self.entries.push_back(next);
        if self.entries.len() > MOST_JUDGED + 1 {
            self.entries.pop_front();
        }
    }

    /// How many turns have been taken.
    pub fn turn(&self) -> u32 {
        self.entries.back().map_or(0, |last| last.moment.turn)
    }

    /// The outlook after this many turns, once it is known.
    pub fn outlook(&self, turn: u32) -> Option<Outlook> {
        self.entries.get(self.place_of(turn)?)?.outlook
    }

    /// The newest chance that is known.
    pub fn latest_chance(&self) -> Option<f64> {
        self.entries.iter().rev().find_map(|entry| Some(entry.outlook?.chance))
    }

    /// What to work out next. The present comes first.
    pub fn question(&self) -> Option<Question> {
        self.entries.iter().rev().find_map(|entry| match (entry.outlook, entry.action, entry.chosen) {
            (None, ..) => Some(Question::Outlook(entry.moment.clone())),
            (Some(outlook), Some(action), None) => Some(Question::Choice(entry.moment.clone(), outlook, action)),
            _ => None,
        })
    }

    /// Takes in the answer to a question of its own.
    pub fn learn(&mut self, answer: Answer) {
        let (Answer::Outlook(turn, _) | Answer::Choice(turn, _)) = answer;
        let Some(entry) = self.place_of(turn).and_then(|place| self.entries.get_mut(place)) else { return };
        match answer {
            Answer::Outlook(_, outlook) => entry.outlook = Some(outlook),
            Answer::Choice(_, chance) => entry.chosen = Some(chance),
        }
    }

    /// The review, once no question is left.
    pub fn review(&self) -> Option<Review> {
        let judge = |(entry, next): (&Entry, &Entry)| {
            Some(Judged {
                number: next.moment.turn,
                planet: entry.moment.position.player.planet,
                action: entry.action?,
                best: entry.outlook?.hint,
                rolls: Rolls::between(&entry.moment, &next.moment),
                before: entry.outlook?.chance,
                chosen: entry.chosen?,
                after: next.outlook?.chance,
            })
        };
        let turns = self.entries.iter().zip(self.entries.iter().skip(1)).map(judge).collect::<Option<_>>()?;
        Some(Review { opening: self.entries.front()?.outlook?.chance, turns })
    }

    fn place_of(&self, turn: u32) -> Option<usize> {
        Some(turn.checked_sub(self.entries.front()?.moment.turn)? as usize)
    }
}

impl Entry {
    fn new(moment: Moment) -> Self {
        Self { moment, outlook: None, action: None, chosen: None }
    }
}

impl Review {
    /// Judges the attempt that `play` is in, all at once.
    pub fn of(play: &Playthrough<Space>) -> Self {
        let (mut study, adviser) = (Study::of(play), Adviser::new(&Moment::opening(play)));
        while let Some(question) = study.question() {
            study.learn(question.put_to(adviser));
        }
        study.review().expect("every question has been answered")
    }
}
