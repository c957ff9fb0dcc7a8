//! A cave's hints and its review, in words and JSON.

use serde_json::{Value, json};

use super::{command, dead_end_notice};
use crate::{
    cave::{
        rules::{Action, Grue},
        solve::{Idea, Lesson, Solvability, glance, review::Remaining},
    },
    coach::{Clue, Coach, Coached, Judged, Review, Who},
    document::shorten,
    playthrough::{Outcome, Playthrough, Status},
    prose::count,
};

impl Coached for Grue {
    fn command(play: &Playthrough<Self>, &action: &Action) -> String {
        command(play.setup(), action)
    }

    fn advice(play: &Playthrough<Self>, now: &Solvability, best: Option<&Action>) -> String {
        match now {
            _ if play.status() != Status::Playing => "The game is over.".to_owned(),
            Solvability::Solved(actions) => {
                let next = shorten(&best.map(|best| Self::command(play, best)).unwrap_or_default(), 200);
                format!("Hint: {next}. The cave can be won in {} from here.", count(actions.len(), "turn"))
            }
            &Solvability::Impossible(dead_end) => dead_end_notice(play, dead_end),
            Solvability::Unknown => "This cave is too tangled for a hint.".to_owned(),
        }
    }

    fn clue(play: &Playthrough<Self>, idea: &Idea, _: bool) -> Clue {
        let cave = play.setup();
        let lesson = match &idea.lesson {
            Lesson::Written(note) => note,
            &Lesson::FetchAGoal(goal) => {
                &format!("The thing to fetch next is {}.", cave.treasures[goal].name.definite())
            }
            Lesson::FetchAWeight => "Fetch something that is no goal, to leave on a plate.",
            Lesson::FetchAKey => "Fetch something that is no goal, but opens a door.",
            Lesson::FetchALight => "Fetch a light.",
            Lesson::WeighAPlate => "The shortest way leaves something on a plate.",
            Lesson::LeaveALight => "A light works on the floor too. The shortest way leaves one there.",
            Lesson::ComeBackForIt => "The shortest way puts something down, and comes back for it.",
            Lesson::MakeAnotherTrip => "The shortest way takes more than one trip. What you drop at the start is safe.",
            Lesson::LeaveItBehind => "The shortest way leaves something behind.",
            Lesson::GoBack => "Nothing is left to fetch. Find your way back.",
        };
        let place = format!("The place that matters: {}.", shorten(&cave.rooms[idea.room].name, 60));
        Clue { idea: lesson.to_owned(), place }
    }

    /// Says when a cave cannot be won, if that is plain at a glance. Only a hint waits for a whole search.
    fn remark(_: &mut Coach<Self>, play: &Playthrough<Self>, outcome: Option<&Outcome<Self>>) -> String {
        if play.status() != Status::Playing || !outcome.is_none_or(Outcome::changed_the_game) {
            return String::new();
        }
        glance(play.setup(), play.position()).map(|dead_end| dead_end_notice(play, dead_end)).unwrap_or_default()
    }

    fn verdict(play: &Playthrough<Self>, judged: &Judged<Self>, _: Who) -> [String; 2] {
        let typed = |action| shorten(&command(play.setup(), action), 60);
        let better = judged.best.map(|best| format!("; {} was better", typed(best))).unwrap_or_default();
        let words = match (judged.was, judged.is) {
            _ if judged.is_fatal() => format!("left no way to win{better}"),
            _ if judged.is_mistake() => format!("cost {}{better}", count(judged.wasted(), "turn")),
            (Remaining::Hopeless, _) => "came too late to matter".to_owned(),
            (_, Remaining::Unknown) => "is too tangled to judge".to_owned(),
            _ => "was on a shortest way".to_owned(),
        };
        [format!("Turn {} ({}) {words}.", judged.number, typed(judged.action)), String::new()]
    }

    fn summary(_: &Playthrough<Self>, review: &Review<Self>, _: Who) -> String {
        let (turns, fatal) = (review.end(), review.turns.iter().find(|judged| judged.is_fatal()));
        match (review.remaining_after(0), fatal) {
            (Remaining::Hopeless, _) => "Nobody could have won this cave.".to_owned(),
            (Remaining::Unknown, _) => "This cave is too large to solve, so it has no par.".to_owned(),
            (_, Some(fatal)) => format!("Nothing in a cave is luck: turn {} lost it.", fatal.number),
            (Remaining::Turns(par), None) if turns == par => format!("All skill: {} is par.", count(par, "turn")),
            (Remaining::Turns(par), None) => {
                format!("Nothing in a cave is luck. This took {turns} turns, and par is {par}.")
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
            Remaining::Turns(0) => "All back".to_owned(),
            Remaining::Turns(turns) => format!("{} to go, at best", count(turns, "turn")),
            Remaining::Hopeless => "It cannot be won".to_owned(),
            Remaining::Unknown => "Too large to solve".to_owned(),
        }
    }
}
