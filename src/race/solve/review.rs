//! What a race's positions and actions are worth, and which of its turns mattered.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::adviser::{Adviser, Appraisal, Choice};
use crate::{
    coach::{Judged, Review, Solvable, TurnTaken},
    meadow::rules::Kit,
    playthrough::Playthrough,
    race::rules::{Action, Departure, Position, Race},
};

/// How many moments a review picks out, unless more than that cost a heart.
const MOMENTS: usize = 3;
/// A move on a board is a mistake too if another would have moved the chance of home, or of a bite, by this much.
const SLIP: f64 = 0.01;
/// A board thrown away, or a bite sought, ranks with a mistake of this size, however little the race hung on it.
const SLIP_WEIGHT: f64 = 0.02;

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
        let course = taken.play.setup();
        let flight = from.standing.flight(course, action).and_then(Result::ok);
        let listed_as = flight.map_or(action, |planet| from.standing.flight_to(course, planet));
        let made = before.choices.iter().find(|choice| choice.action == listed_as).copied().unwrap_or(unlisted);
        let (hinted, to) = (before.best().unwrap_or(made), taken.play.position().clone());

        let is_home = to.visit.as_ref().is_some_and(|visit| visit.departure == Some(Departure::Home));
        let next_outlook = after.best().and_then(|next| next.outlook);
        let home_after = made.outlook.map(|_| next_outlook.map_or(f64::from(is_home), |outlook| outlook.home));
        let detail = TurnDetail { from: from.clone(), to, made, hinted, haul: before.haul, home_after };
        Judged { after: outcome, ..taken.judged(made.chance, Some(hinted.action), detail) }
    }

    fn is_mistake(judged: &Judged<Self>) -> bool {
        let outlooks = judged.made.outlook.zip(judged.hinted.outlook);
        let shows = outlooks
            .is_some_and(|(made, best)| (best.home - made.home).abs().max((best.eaten - made.eaten).abs()) >= SLIP);
        judged.given_away() >= Self::MISTAKE || judged.given_away() > 0.0 && shows || judged.slip() >= SLIP
    }

    fn key_turn(review: &Review<Self>) -> Option<usize> {
        let gravity = |place: &usize| review.turns[*place].gravity();
        review
            .moments()
            .into_iter()
            .max_by(|one, other| gravity(one).total_cmp(&gravity(other)))
            .or(review.biggest_swing())
    }

    fn best(_: &mut Adviser, _: &Playthrough<Self>, now: &Appraisal) -> Option<Action> {
        now.best().map(|best| best.action)
    }
}

impl Judged<Race> {
    /// What a move lost of the chance of home, and added to that of a bite. In the showdown a bite is one more way to lose.
    fn slip(&self) -> f64 {
        let Some((made, best)) = self.made.outlook.zip(self.hinted.outlook) else { return 0.0 };
        let bites = if self.from.standing.showdown.is_begun { 0.0 } else { made.eaten - best.eaten };
        (best.home - made.home + bites).max(0.0)
    }

    /// What ranks it among mistakes.
    fn gravity(&self) -> f64 {
        self.given_away() + SLIP_WEIGHT * self.slip()
    }
}

impl Review<Race> {
    /// The places of her costliest mistakes, in their order. The worst of each visit that cost a heart comes first.
    pub fn moments(&self) -> Vec<usize> {
        let day = |place: usize| self.turns[place].from.day;
        let cost_a_heart = |place: usize| {
            let lost_one = |judged: &Judged<Race>| judged.to.standing.hearts < judged.from.standing.hearts;
            self.turns[place].from.present_visit().is_some()
                && self.turns[place..].iter().take_while(|judged| judged.from.day == day(place)).any(lost_one)
        };
        let mut mistakes: Vec<_> = (0..self.turns.len()).filter(|&place| self.turns[place].is_mistake()).collect();
        mistakes.sort_by(|&one, &other| self.turns[other].gravity().total_cmp(&self.turns[one].gravity()));
        let mut moments = Vec::new();
        for &place in &mistakes {
            if cost_a_heart(place) && moments.iter().all(|&other| day(other) != day(place)) {
                moments.push(place);
            }
        }
        mistakes.retain(|place| !moments.contains(place));
        moments.extend(mistakes.into_iter().take(MOMENTS.saturating_sub(moments.len())));
        moments.sort_unstable();
        moments
    }

    /// The place of the first turn at the site of the last, since she landed there.
    pub fn last_visit(&self) -> usize {
        self.turns.iter().rposition(|judged| judged.from.present_visit().is_none()).map_or(0, |landing| landing + 1)
    }

    /// The turn of the last visit that gave most away, if any was a mistake.
    pub fn worst_of_last_visit(&self) -> Option<usize> {
        let mistakes = (self.last_visit()..self.turns.len()).filter(|&place| self.turns[place].is_mistake());
        mistakes.max_by(|&one, &other| self.turns[one].gravity().total_cmp(&self.turns[other].gravity()))
    }
}
