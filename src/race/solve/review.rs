//! What a race's positions and actions are worth, and which of its turns mattered.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::adviser::{Adviser, Appraisal, Choice};
use crate::{
    coach::{Judged, Review, Solvable, TurnTaken},
    meadow::rules::Kit,
    playthrough::Playthrough,
    race::rules::{Action, Position, Race},
};

/// How many moments a review picks out.
const MOMENTS: usize = 3;
/// A board that is won or lost outright counts toward a moment as much as this change in the race.
const BOARD_WEIGHT: f64 = 0.05;
/// A move on a board is a mistake too if another would have moved the chance of home, or of a bite, by this much.
const SLIP: f64 = 0.01;

/// What a judged turn holds beside its figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnDetail {
    /// The position that it was taken in.
    pub from: Position,
    /// The position that it led to.
    pub to: Position,
    /// What she did.
    pub made: Choice,
    /// What hints would have done.
    pub hinted: Choice,
    /// In a cave, the gear that they would have left with.
    pub haul: Option<Kit>,
    /// After a move on a board, the chance of getting home from it.
    pub home_after: Option<f64>,
}

impl Solvable for Race {
    /// Less is within the planner's error.
    const MISTAKE: f64 = 0.005;
    /// Each board takes a moment to solve.
    const JUDGED_AT_ONCE: u32 = 16;

    type Solver = Adviser;
    type Appraisal = Appraisal;
    type Detail = TurnDetail;
    type Idea = ();
    type Trap = ();

    fn solver(play: &Playthrough<Self>, _: &AtomicBool) -> Adviser {
        Adviser::new(play.setup())
    }

    fn appraise(adviser: &mut Adviser, play: &Playthrough<Self>, _: &AtomicBool) -> Appraisal {
        adviser.appraise(play.position())
    }

    fn worth(appraisal: &Appraisal) -> f64 {
        appraisal.chance
    }

    fn judge(_: &mut Adviser, taken: &TurnTaken<Self>) -> Judged<Self> {
        let TurnTaken { from, action, before, after, .. } = *taken;
        // Giving up is no move to judge, so it leaves the chance where it was.
        let outcome = if action == Action::Concede { before.chance } else { after.chance };
        // What else is not listed is a turn in a cave, where nothing is rolled.
        let unlisted = Choice { action, chance: outcome.min(before.chance), outlook: None };
        let made = before.choices.iter().find(|choice| choice.action == action).copied().unwrap_or(unlisted);
        let (hinted, to) = (before.best().unwrap_or(made), taken.play.position().clone());

        let is_home = to.standing.mosca.artifacts > from.standing.mosca.artifacts;
        let next_outlook = after.best().and_then(|next| next.outlook);
        let home_after = made.outlook.map(|_| next_outlook.map_or(f64::from(is_home), |outlook| outlook.home));
        let detail = TurnDetail { from: from.clone(), to, made, hinted, haul: before.haul, home_after };
        Judged { after: outcome, ..taken.judged(made.chance, Some(hinted.action), detail) }
    }

    fn is_mistake(judged: &Judged<Self>) -> bool {
        let outlooks = judged.made.outlook.zip(judged.hinted.outlook);
        let shows = outlooks
            .is_some_and(|(made, best)| (best.home - made.home).abs().max((best.eaten - made.eaten).abs()) >= SLIP);
        judged.given_away() >= Self::MISTAKE || judged.given_away() > 0.0 && shows
    }

    fn key_turn(review: &Review<Self>) -> Option<usize> {
        review.moments().first().copied()
    }

    fn best(_: &mut Adviser, _: &Playthrough<Self>, now: &Appraisal) -> Option<Action> {
        now.best().map(|best| best.action)
    }
}

impl Judged<Race> {
    /// How much it mattered: to the race above all, and in a race that is nearly decided, to its board.
    fn weight(&self) -> f64 {
        let on_board = self.hinted.outlook.zip(self.home_after).map_or(0.0, |(best, after)| (after - best.home).abs());
        self.given_away().max(self.luck().abs()) + on_board * BOARD_WEIGHT
    }
}

impl Review<Race> {
    /// The places of the turns that mattered most, in their order. They are of different days, if there are enough.
    pub fn moments(&self) -> Vec<usize> {
        let weight = |turn: usize| self.turns[turn].weight();
        let mut ranked: Vec<_> = (0..self.turns.len()).collect();
        ranked.sort_by(|&one, &other| weight(other).total_cmp(&weight(one)));
        let is_first_of_its_day = |place: usize| {
            let day = |place: usize| self.turns[ranked[place]].from.day;
            (0..place).all(|earlier| day(earlier) != day(place))
        };
        let (firsts, others): (Vec<_>, Vec<_>) = (0..ranked.len()).partition(|&place| is_first_of_its_day(place));
        let mut moments: Vec<_> = firsts.into_iter().chain(others).take(MOMENTS).map(|place| ranked[place]).collect();
        moments.sort_unstable();
        moments
    }

    /// The place of the first turn at the site of the last, since she landed there.
    pub fn last_visit(&self) -> usize {
        self.turns.iter().rposition(|judged| judged.from.present_visit().is_none()).map_or(0, |landing| landing + 1)
    }

    /// The turn of the last visit that gave most away, if any was a mistake.
    pub fn worst_of_last_visit(&self) -> Option<usize> {
        self.worst_mistake(self.last_visit())
    }
}
