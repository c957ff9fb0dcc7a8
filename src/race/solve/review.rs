//! A race, turn by turn, with what her moves gave away told apart from what the rolls gave.

use std::ops::Range;

use super::adviser::{Adviser, Appraisal, Choice};
use crate::{
    meadow::rules::Kit,
    playthrough::Playthrough,
    race::rules::{Action, Position, Race},
};

/// How many moments a review picks out.
const MOMENTS: usize = 3;
/// A board that is won or lost outright counts toward a moment as much as this change in the race.
const BOARD_WEIGHT: f64 = 0.05;
/// A move on a board is a slip if another would have moved the chance of home, or of a bite, by this much.
const SLIP: f64 = 0.01;
/// Any other turn is one if it gave away this much of the race. Less is within the planner's error.
const MISTAKE: f64 = 0.005;

/// One turn.
#[derive(Clone, Debug)]
pub struct Judged {
    /// The position that it was taken in.
    pub before: Position,
    /// The position that it led to.
    pub after: Position,
    /// What she did, and the chance that it left before any roll.
    pub made: Choice,
    /// What hints would have done.
    pub best: Choice,
    /// In a cave, the gear that they would have left with.
    pub haul: Option<Kit>,
    /// The chance once everything had been rolled.
    pub outcome: f64,
    /// After a move on a board, the chance of getting home from it.
    pub home_after: Option<f64>,
}

impl Judged {
    /// Judges an action between two positions, each with its appraisal.
    pub fn new(before: (&Position, &Appraisal), action: Action, after: (&Position, &Appraisal)) -> Self {
        // Giving up is no move to judge, so it leaves the chance where it was.
        let outcome = if action == Action::Concede { before.1.chance } else { after.1.chance };
        // What else is not listed is a turn in a cave, where nothing is rolled.
        let unlisted = Choice { action, chance: outcome.min(before.1.chance), outlook: None };
        let made = before.1.choices.iter().find(|choice| choice.action == action).copied().unwrap_or(unlisted);
        let best = before.1.best().unwrap_or(made);

        let is_home = after.0.standing.mosca.artifacts > before.0.standing.mosca.artifacts;
        let next_outlook = after.1.best().and_then(|next| next.outlook);
        let home_after = made.outlook.map(|_| next_outlook.map_or(f64::from(is_home), |outlook| outlook.home));
        Self { before: before.0.clone(), after: after.0.clone(), made, best, haul: before.1.haul, outcome, home_after }
    }

    /// The chance of winning that the move gave away.
    pub fn given_away(&self) -> f64 {
        (self.best.chance - self.made.chance).max(0.0)
    }

    /// What the rolls added to it, or took.
    pub fn luck(&self) -> f64 {
        self.outcome - self.made.chance
    }

    /// How much it mattered: to the race above all, and in a race that is nearly decided, to its board.
    fn weight(&self) -> f64 {
        let on_board = self.best.outlook.zip(self.home_after).map_or(0.0, |(best, after)| (after - best.home).abs());
        self.given_away().max(self.luck().abs()) + on_board * BOARD_WEIGHT
    }

    /// Whether another move was better by enough to speak of.
    pub fn is_mistake(&self) -> bool {
        match self.made.outlook.zip(self.best.outlook) {
            Some((made, best)) => {
                let shows = (best.home - made.home).abs().max((best.eaten - made.eaten).abs()) >= SLIP;
                self.given_away() >= MISTAKE || self.given_away() > 0.0 && shows
            }
            None => self.given_away() >= MISTAKE,
        }
    }
}

/// The turns of a race that have been judged, from the first.
#[derive(Clone, Debug, Default)]
pub struct Review {
    /// In order.
    pub turns: Vec<Judged>,
}

impl Review {
    /// The review of a whole run. It takes a moment for each board.
    pub fn of(play: &Playthrough<Race>) -> Self {
        Self::from_day(1, play, &mut Adviser::new(play.setup()))
    }

    /// The review of the day that the last turn ended.
    pub fn of_last_day(play: &Playthrough<Race>, adviser: &mut Adviser) -> Self {
        Self::from_day(play.position().day - u32::from(play.position().ending.is_none()), play, adviser)
    }

    fn from_day(day: u32, play: &Playthrough<Race>, adviser: &mut Adviser) -> Self {
        let (mut turns, mut last) = (Vec::new(), None);
        play.retrace(|before, &action, after| {
            if before.day >= day {
                let known = last.take().unwrap_or_else(|| adviser.appraise(before));
                turns.push(Judged::new((before, &known), action, (after, last.insert(adviser.appraise(after)))));
            }
        });
        Self { turns }
    }

    /// The chance before the first turn.
    pub fn opening(&self) -> f64 {
        self.turns.first().map_or(0.0, |first| first.best.chance)
    }

    /// The chance after the last.
    pub fn closing(&self) -> f64 {
        self.turns.last().map_or(0.0, |last| last.outcome)
    }

    /// All that her moves gave away.
    pub fn given_away(&self) -> f64 {
        self.turns.iter().map(Judged::given_away).sum()
    }

    /// All that the rolls gave, or took.
    pub fn luck(&self) -> f64 {
        self.closing() - self.opening() + self.given_away()
    }

    /// The turns that mattered most, in their order. They are of different days, if there are enough.
    pub fn moments(&self) -> Vec<usize> {
        let weight = |turn: usize| self.turns[turn].weight();
        let mut ranked: Vec<_> = (0..self.turns.len()).collect();
        ranked.sort_by(|&one, &other| weight(other).total_cmp(&weight(one)));
        let is_first_of_its_day = |place: usize| {
            let day = |place: usize| self.turns[ranked[place]].before.day;
            (0..place).all(|earlier| day(earlier) != day(place))
        };
        let (firsts, others): (Vec<_>, Vec<_>) = (0..ranked.len()).partition(|&place| is_first_of_its_day(place));
        let mut moments: Vec<_> = firsts.into_iter().chain(others).take(MOMENTS).map(|place| ranked[place]).collect();
        moments.sort_unstable();
        moments
    }

    /// The turns taken at the site of the last turn, since she landed there.
    pub fn last_visit(&self) -> Range<usize> {
        let at_the_site = self.turns.iter().rev().take_while(|judged| judged.before.present_visit().is_some()).count();
        self.turns.len() - at_the_site..self.turns.len()
    }

    /// The turn of the last visit that gave most away, if any was a mistake.
    pub fn worst_of_last_visit(&self) -> Option<usize> {
        let mistakes = self.last_visit().filter(|&turn| self.turns[turn].is_mistake());
        mistakes.max_by(|&one, &other| self.turns[one].given_away().total_cmp(&self.turns[other].given_away()))
    }
}
