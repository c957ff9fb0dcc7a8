//! What a space game's positions and actions are worth, for hints and the review.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{Adviser, Errand, Moment, Outlook};
use crate::{
    coach::{Judged, Review, Solvable, TurnTaken},
    playthrough::Playthrough,
    space::rules::{Action, Side, Space},
};

/// Less than this given away is within the error of two estimates, and counts as nothing.
const NOISE: f64 = 0.01;

/// What a judged turn holds beside its figures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnDetail {
    /// Where the player was.
    pub planet: usize,
    /// What a hint would have had them do.
    pub errand: Option<Errand>,
    /// What came of the player's search.
    pub player: Haul,
    /// What came of the enemy's.
    pub enemy: Haul,
}

/// What one ship gained and lost in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Haul {
    /// Whether it found an artifact.
    pub found: bool,
    /// The health that it lost.
    pub damage: f64,
    /// The health that it had left.
    pub health: f64,
    /// Whether it had none.
    pub is_wrecked: bool,
}

impl Solvable for Space {
    const MISTAKE: f64 = 0.03;
    /// Each takes a moment, and a game can be very long.
    const MOST_JUDGED: u32 = 150;
    const JUDGED_AT_ONCE: u32 = 1;
    const IS_SLOW_TO_JUDGE: bool = true;

    type Solver = Adviser;
    type Appraisal = Outlook;
    type Detail = TurnDetail;
    type Idea = ();
    type Trap = ();

    fn solver(play: &Playthrough<Self>, _: &AtomicBool) -> Adviser {
        Adviser::new(&Moment::opening(play))
    }

    fn appraise(adviser: &mut Adviser, play: &Playthrough<Self>, _: &AtomicBool) -> Outlook {
        adviser.outlook(&Moment::of(play))
    }

    fn worth(outlook: &Outlook) -> f64 {
        outlook.chance
    }

    fn judge(adviser: &mut Adviser, taken: &TurnTaken<Self>) -> Judged<Self> {
        let (planet, outlook) = (taken.from.player.planet, *taken.before);
        let moment = Moment::at_rest(taken.play, taken.from.clone(), taken.play.turn() - 1);
        let chosen = adviser.chance_after(&moment, outlook, taken.action);
        let [player, enemy] = [Side::Player, Side::Enemy].map(|side| {
            taken.from.ship(side).zip(taken.play.position().ship(side)).map_or_else(Haul::default, |(was, is)| Haul {
                found: is.artifacts > was.artifacts,
                damage: (was.health - is.health).max(0.0),
                health: is.health,
                is_wrecked: is.health <= 0.0,
            })
        });
        taken.judged(
            if outlook.chance - chosen >= NOISE { chosen } else { outlook.chance },
            outlook.hint.map(|errand| errand.action(planet)),
            TurnDetail { planet, errand: outlook.hint, player, enemy },
        )
    }

    fn key_turn(review: &Review<Self>) -> Option<usize> {
        review.worst_mistake(0).filter(|_| !review.was_bad_luck()).or_else(|| review.biggest_swing())
    }

    fn best(_: &mut Adviser, play: &Playthrough<Self>, now: &Outlook) -> Option<Action> {
        now.hint.map(|errand| errand.action(play.position().player.planet))
    }
}

impl Review<Space> {
    /// The opening chance, less the share of it that each choice gave away.
    pub fn as_played(&self) -> f64 {
        let slips = self.turns.iter().filter(|judged| judged.given_away() > 0.0);
        slips.fold(self.opening(), |chance, judged| chance * judged.chosen / judged.before)
    }

    /// Whether the game, which must be over, was lost, and the rolls took more than the choices did.
    pub fn was_bad_luck(&self) -> bool {
        !self.is_won() && self.given_away() < -self.luck()
    }
}
