//! Hints and reviews in words and JSON. A game may say each thing in its own way, or leave it to what is here.

use serde_json::{Value, json};

use super::{
    Coach, Solvable,
    ladder::Clue,
    review::{Judged, Review},
};
use crate::{
    playthrough::{Outcome, Playthrough, Status, words::Narrated},
    prose::{self, percent},
};

/// The best thing to do next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    /// The command to type, if any helps.
    pub command: Option<String>,
    /// The hint in a sentence.
    pub message: String,
}

/// An answer that has figures as well as words.
pub struct Report {
    /// The words.
    pub message: String,
    /// An object, whose fields join those of the JSON line.
    pub fields: Value,
}

/// Who played the game that a review speaks of.
#[derive(Clone, Copy, PartialEq)]
pub enum Who {
    /// Its reader.
    You,
    /// Somebody else, in a replay.
    They,
}

impl Who {
    /// Whichever of the two is about this player.
    pub fn pick<T>(self, yours: T, theirs: T) -> T {
        if self == Self::You { yours } else { theirs }
    }
}

/// A game that has words for its hints and its review.
pub trait Coached: Narrated + Solvable {
    /// What to type for `action`.
    fn command(play: &Playthrough<Self>, action: &Self::Action) -> String;

    /// The window's words for the `best` action, or for there being none.
    fn advice(play: &Playthrough<Self>, _now: &Self::Appraisal, best: Option<&Self::Action>) -> String {
        best.map_or_else(|| say!(coach_nothing_helps), |best| say!(coach_hint, command = Self::command(play, best)))
    }

    /// The answer to `hint`.
    fn hint(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Hint {
        let now = coach.appraise(play);
        let best = Self::best(coach.solver(play), play, &now);
        let message = Self::advice(play, &now, best.as_ref());
        Hint { command: best.map(|best| Self::command(play, &best)), message }
    }

    /// An idea in words. Where its place `is_ringed` on a drawing, they need not name it.
    fn clue(_play: &Playthrough<Self>, _idea: &Self::Idea, _is_ringed: bool) -> Clue {
        Clue::default()
    }

    /// A line for the terminal about the opening or an outcome, if it needs one.
    fn remark(_: &mut Coach<Self>, _play: &Playthrough<Self>, _outcome: Option<&Outcome<Self>>) -> String {
        String::new()
    }

    /// The answer to `odds`.
    fn odds(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Report {
        let chance = Self::worth(&coach.appraise(play));
        Report { message: say!(coach_odds, chance = percent(chance)), fields: json!({ "chance": chance }) }
    }

    /// What a turn's choice was worth, and what its rolls did. The second may be empty.
    fn verdict(play: &Playthrough<Self>, judged: &Judged<Self>, _who: Who) -> [String; 2] {
        let Judged { number, before, chosen, after, .. } = judged;
        let (command, [before, chosen, after]) =
            (Self::command(play, &judged.action), [before, chosen, after].map(|&chance| percent(chance)));
        let choice = match judged.best.as_ref().filter(|_| judged.is_mistake()) {
            Some(best) => say!(coach_mistake, number, command, before, chosen, best = Self::command(play, best)),
            None => say!(coach_sound_turn, number, command),
        };
        [choice, if after == chosen { String::new() } else { say!(coach_rolls, after) }]
    }

    /// Why a finished game went as it did, in a sentence or two.
    fn summary(play: &Playthrough<Self>, review: &Review<Self>, who: Who) -> String {
        match review.turning_point() {
            Some(worst) => prose::sentences(Self::verdict(play, &review.turns[worst], who)),
            None => say!(coach_no_mistake, chance = percent(review.opening())),
        }
    }

    /// The chance that a game began with, and what became of it. Each part has its name.
    fn account(_play: &Playthrough<Self>, review: &Review<Self>) -> Vec<(String, String)> {
        let rolls = if review.luck() < 0.0 { say!(coach_rolls_cost) } else { say!(coach_rolls_added) };
        let parts = [
            (say!(coach_opening_chance), review.opening()),
            (say!(coach_moves_cost), review.given_away()),
            (rolls, review.luck().abs()),
        ];
        parts.map(|(name, chance)| (name, percent(chance))).into()
    }

    /// The lines that follow the turns in the answer to `review`.
    fn conclusion(play: &Playthrough<Self>, review: &Review<Self>) -> Vec<String> {
        vec![Self::summary(play, review, Who::You)]
    }

    /// The JSON of that answer.
    fn review_fields(play: &Playthrough<Self>, review: &Review<Self>) -> Value {
        review.fields(|judged| judged.fields(play))
    }

    /// The answer to `review`. It names what was best, so it waits for the end of the game.
    fn review(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Report {
        if play.status() == Status::Playing {
            let message = say!(coach_review_waits);
            return Report { message, fields: json!({ "review": null }) };
        }
        let review = coach.review(play);
        let turns = review.turns.iter().map(|judged| prose::sentences(Self::verdict(play, judged, Who::You)));
        let message = prose::join("\n", turns.chain(Self::conclusion(play, &review)));
        Report { message, fields: json!({ "review": Self::review_fields(play, &review) }) }
    }

    /// The chance after a review's first few turns, in a few words.
    fn odds_in_short(review: &Review<Self>, played: usize) -> String {
        say!(coach_odds_in_short, chance = percent(review.chance_after(played)))
    }

    /// How things stand in a replay that has `played` those turns.
    fn headline(status: Status, review: &Review<Self>, played: usize) -> String {
        match status {
            Status::Playing => Self::odds_in_short(review, played),
            Status::Won => say!(coach_won),
            Status::Lost => say!(coach_lost),
        }
    }

    /// What is said of the `last` turn that a replay of `play` has shown, which left it with this `status`.
    fn commentary(
        play: &Playthrough<Self>,
        status: Status,
        review: &Review<Self>,
        last: Option<&Judged<Self>>,
    ) -> String {
        let verdict = last.map(|judged| prose::sentences(Self::verdict(play, judged, Who::They)));
        let summary = (status != Status::Playing).then(|| Self::summary(play, review, Who::They));
        prose::join("\n\n", verdict.into_iter().chain(summary))
    }
}

impl<G: Coached> Judged<G> {
    /// Its JSON.
    pub fn fields(&self, play: &Playthrough<G>) -> Value {
        json!({
            "turn": self.number,
            "command": G::command(play, &self.action),
            "best": self.best.as_ref().map(|best| G::command(play, best)),
            "before": self.before,
            "given_away": self.given_away(),
            "luck": self.luck(),
            "mistake": self.is_mistake(),
        })
    }
}

impl<G: Coached> Review<G> {
    /// Its three figures, as JSON.
    pub fn totals(&self) -> Value {
        json!({ "opening": self.opening(), "given_away": self.given_away(), "luck": self.luck() })
    }

    /// Those, and the JSON of each turn.
    pub fn fields(&self, of_turn: impl Fn(&Judged<G>) -> Value) -> Value {
        let mut fields = self.totals();
        fields["turns"] = self.turns.iter().map(of_turn).collect();
        fields
    }
}
