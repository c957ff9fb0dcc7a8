//! A board's hints and its review, as the window and the terminal give them.

use serde_json::{Value, json};

use super::place;
use crate::{
    coach::{Clue, Coach, Coached, Hint, Judged, Review, Solvable, UNCANCELLED, Who},
    meadow::{
        board::Direction,
        rules::Meadow,
        solve::{Basis, idea::Idea, review::Appraisal},
    },
    playthrough::{Outcome, Playthrough, Status},
    prose,
};

/// What is said of a board whose chance is 0 from the start.
pub fn unwinnable() -> String {
    say!(meadow_unwinnable)
}

impl Coached for Meadow {
    fn command(_: &Playthrough<Self>, way: &Direction) -> String {
        way.id().to_owned()
    }

    fn advice(play: &Playthrough<Self>, _: &Appraisal, best: Option<&Direction>) -> String {
        let Some(&way) = best else { return say!(meadow_no_way_in_sight) };
        match play.position().flight(play.setup(), way) {
            flight if flight.bumped => say!(meadow_best_wait),
            flight if flight.pushes(play.position().ground(play.setup())) => {
                say!(meadow_best_push, way = way.label())
            }
            _ => say!(meadow_best_go, way = way.label()),
        }
    }

    fn hint(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Hint {
        let now = coach.appraise(play);
        let best = Self::best(coach.solver(play), play, &now);
        let message = match (best, now.basis) {
            _ if play.status() != Status::Playing => say!(meadow_game_over),
            (Some(way), Basis::Risks) => say!(meadow_hint_guess, way = way.label()),
            (Some(way), basis) => say!(meadow_hint, way = way.label(), chance = basis.percent(now.chance)),
            (None, Basis::Exact) => Self::why_stranded(coach, play),
            (None, _) if play.turn() == 0 => say!(meadow_no_way_in_sight),
            (None, _) => say!(meadow_no_way_in_sight_now),
        };
        Hint { command: best.map(|way| way.id().to_owned()), message }
    }

    fn clue(_: &Playthrough<Self>, idea: &Idea, is_ringed: bool) -> Clue {
        if is_ringed { idea.clue(noun!(meadow_ringed_square)) } else { idea.clue(place(idea.place.square())) }
    }

    /// Says if Mosca is alive and can no longer get home. A pebble or a gate can leave her so for ever.
    fn remark(coach: &mut Coach<Self>, play: &Playthrough<Self>, outcome: Option<&Outcome<Self>>) -> String {
        // Nothing can strand her on a plain board, so that is solved only when it must be.
        if play.setup().is_plain() || !outcome.is_some_and(Outcome::changed_the_game) {
            return String::new();
        }
        Self::why_stranded(coach, play)
    }

    fn verdict(_: &Playthrough<Self>, judged: &Judged<Self>, _: Who) -> [String; 2] {
        [judged.sentence(), judged.sequel()]
    }

    fn summary(play: &Playthrough<Self>, review: &Review<Self>, who: Who) -> String {
        review.summary(play.help(), who)
    }

    fn account(_: &Playthrough<Self>, review: &Review<Self>) -> Vec<(String, String)> {
        review.account().into_iter().filter(|_| review.basis() != Basis::Risks).collect()
    }

    fn conclusion(play: &Playthrough<Self>, review: &Review<Self>) -> Vec<String> {
        let account =
            Self::account(play, review).into_iter().map(|(name, figure)| say!(meadow_review_row, name, figure));
        vec![say!(meadow_review_in_short, summary = Self::summary(play, review, Who::You)), prose::sentences(account)]
    }

    fn review_fields(play: &Playthrough<Self>, review: &Review<Self>) -> Value {
        let mut fields = review.fields(|judged| {
            let mut fields = judged.fields(play);
            fields["best"] = json!(judged.best.map_or("wait", Direction::id));
            fields
        });
        fields["exact"] = json!(review.basis() == Basis::Exact);
        if review.basis() == Basis::Risks {
            ["opening", "given_away", "luck"].into_iter().for_each(|total| fields[total] = Value::Null);
        }
        fields
    }

    fn headline(status: Status, review: &Review<Self>, played: usize) -> String {
        let chance = review.basis().percent(review.chance_after(played));
        match (status, review.basis()) {
            (Status::Won, _) => say!(meadow_review_home),
            (Status::Lost, _) => say!(meadow_review_eaten),
            (Status::Playing, Basis::Risks) => say!(meadow_review_next_turn, chance),
            (Status::Playing, _) => say!(meadow_review_to_get_home, chance),
        }
    }
}

impl Meadow {
    /// Nothing, unless it is proved that she can no longer get home.
    fn why_stranded(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> String {
        let odds = coach.solver(play).odds(&UNCANCELLED);
        match odds.solution().filter(|_| odds.is_stranded(play.position())) {
            Some(solution) if solution.opening_chance() > 0.0 => say!(meadow_stranded),
            Some(_) => unwinnable(),
            None => String::new(),
        }
    }
}
