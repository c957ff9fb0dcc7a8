//! A cave's hints and its review, in words and JSON.

use serde_json::{Value, json};

use super::{command, dead_end_notice, move_name, place};
use crate::{
    cave::{
        rules::{Action, Grue},
        solve::{Idea, Lesson, Solvability, glance, review::Remaining},
    },
    coach::{Clue, Coach, Coached, Judged, Review, Who},
    playthrough::{Outcome, Playthrough, Status},
    prose::attribute,
};

impl Coached for Grue {
    fn command(play: &Playthrough<Self>, &action: &Action) -> String {
        command(play.setup(), action)
    }

    fn advice(play: &Playthrough<Self>, now: &Solvability, best: Option<&Action>) -> String {
        match now {
            _ if play.status() != Status::Playing => say!(cave_hint_game_over),
            Solvability::Solved(actions) => {
                let best = best.map(|&best| move_name(play.setup(), best, 200)).unwrap_or_default();
                say!(cave_hint, best, turns = actions.len())
            }
            &Solvability::Impossible(dead_end) => dead_end_notice(play, dead_end),
            Solvability::Unknown => say!(cave_hint_too_tangled),
        }
    }

    fn clue(play: &Playthrough<Self>, idea: &Idea, _: bool) -> Clue {
        let cave = play.setup();
        let lesson = match &idea.lesson {
            Lesson::Written(id) => attribute(id, "idea").unwrap_or_default(),
            &Lesson::FetchAGoal(goal) => say!(cave_idea_fetch_goal, treasure = cave.treasure(goal)),
            Lesson::FetchAWeight => say!(cave_idea_fetch_weight),
            Lesson::FetchAKey => say!(cave_idea_fetch_key),
            Lesson::FetchALight => say!(cave_idea_fetch_light),
            Lesson::WeighAPlate => say!(cave_idea_weigh_plate),
            Lesson::LeaveALight => say!(cave_idea_leave_light),
            Lesson::ComeBackForIt => say!(cave_idea_come_back),
            Lesson::MakeAnotherTrip => say!(cave_idea_another_trip),
            Lesson::LeaveItBehind => say!(cave_idea_leave_behind),
            Lesson::GoBack => say!(cave_idea_go_back),
        };
        Clue { idea: lesson, place: say!(cave_hint_place, room = place(cave, idea.room)) }
    }

    /// Says when a cave cannot be won, if that is plain at a glance. Only a hint waits for a whole search.
    fn remark(_: &mut Coach<Self>, play: &Playthrough<Self>, outcome: Option<&Outcome<Self>>) -> String {
        if play.status() != Status::Playing || !outcome.is_none_or(Outcome::changed_the_game) {
            return String::new();
        }
        glance(play.setup(), play.position()).map(|dead_end| dead_end_notice(play, dead_end)).unwrap_or_default()
    }

    fn verdict(play: &Playthrough<Self>, judged: &Judged<Self>, _: Who) -> [String; 2] {
        let named = |action| move_name(play.setup(), action, 60);
        let (turn, played, wasted) = (judged.number, named(judged.action), judged.wasted());
        let words = match (judged.best.map(named), judged.was, judged.is) {
            (Some(best), ..) if judged.is_fatal() => say!(cave_turn_fatal_better, turn, played, best),
            _ if judged.is_fatal() => say!(cave_turn_fatal, turn, played),
            (Some(best), ..) if judged.is_mistake() => say!(cave_turn_costly_better, turn, played, wasted, best),
            _ if judged.is_mistake() => say!(cave_turn_costly, turn, played, wasted),
            (_, Remaining::Hopeless, _) => say!(cave_turn_too_late, turn, played),
            (.., Remaining::Unknown) => say!(cave_turn_too_tangled, turn, played),
            _ => say!(cave_turn_shortest, turn, played),
        };
        [words, String::new()]
    }

    fn summary(_: &Playthrough<Self>, review: &Review<Self>, _: Who) -> String {
        let (turns, fatal) = (review.end(), review.turns.iter().find(|judged| judged.is_fatal()));
        match (review.remaining_after(0), fatal) {
            (Remaining::Hopeless, _) => say!(cave_summary_hopeless),
            (Remaining::Unknown, _) => say!(cave_summary_unknown),
            (_, Some(fatal)) => say!(cave_summary_lost, turn = fatal.number),
            (Remaining::Turns(par), None) if turns == par => say!(cave_summary_par, par),
            (Remaining::Turns(par), None) => {
                say!(cave_summary_over_par, turns, par)
            }
        }
    }

    fn review_fields(play: &Playthrough<Self>, review: &Review<Self>) -> Value {
        let of_turn = |judged: &Judged<Self>| {
            json!({
                "turn": judged.number,
                "command": command(play.setup(), judged.action),
                "best": judged.best.map(|best| command(play.setup(), best)),
                "wasted": judged.wasted(),
                "mistake": judged.is_mistake(),
            })
        };
        json!({ "par": review.remaining_after(0).turns(), "turns": review.turns.iter().map(of_turn).collect::<Value>() })
    }

    fn headline(_: Status, review: &Review<Self>, played: usize) -> String {
        match review.remaining_after(played) {
            Remaining::Turns(0) => say!(cave_all_back),
            Remaining::Turns(turns) => say!(cave_to_go, turns),
            Remaining::Hopeless => say!(cave_hopeless),
            Remaining::Unknown => say!(cave_too_large),
        }
    }
}
