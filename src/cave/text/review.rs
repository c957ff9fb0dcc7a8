//! The review of a cave, in words and JSON.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};

use super::command;
use crate::{
    cave::{
        file::Cave,
        rules::Grue,
        solve::review::{Judged, Remaining, Review, ReviewCave},
    },
    document::shorten,
    platform::Request,
    playthrough::{Playthrough, Status, words::Report},
    prose::{self, count},
};

/// What is to be said of the turn with this number.
pub fn verdict_on(cave: &Cave, number: usize, judged: &Judged) -> String {
    let typed = |action| shorten(&command(cave, action), 60);
    let better = judged.best.map(|best| format!("; {} was better", typed(best))).unwrap_or_default();
    let words = match (judged.before, judged.after) {
        _ if judged.is_fatal() => format!("left no way to win{better}"),
        _ if judged.is_mistake() => format!("cost {}{better}", count(judged.wasted(), "turn")),
        (Remaining::Hopeless, _) => "came too late to matter".to_owned(),
        (_, Remaining::Unknown) => "is too tangled to judge".to_owned(),
        _ => "was on a shortest way".to_owned(),
    };
    format!("Turn {number} ({}) {words}.", typed(judged.action))
}

/// The whole game in a sentence or two.
pub fn summary(review: &Review) -> String {
    let (turns, fatal) = (review.turns.len() as u32, review.turns.iter().position(Judged::is_fatal));
    match (review.opening, fatal) {
        (Remaining::Hopeless, _) => "Nobody could have won this cave.".to_owned(),
        (Remaining::Unknown, _) => "This cave is too large to solve, so it has no par.".to_owned(),
        (_, Some(fatal)) => format!("Nothing in a cave is luck: turn {} lost it.", fatal + 1),
        (Remaining::Turns(par), None) if turns == par => format!("All skill: {} is par.", count(par, "turn")),
        (Remaining::Turns(par), None) => {
            format!("Nothing in a cave is luck. This took {turns} turns, and par is {par}.")
        }
    }
}

/// The answer to `review`.
pub(super) fn report(play: &Playthrough<Grue>) -> Report {
    if play.status() == Status::Playing {
        return Report::too_early_to_review();
    }
    let (cave, review) = (play.setup(), ReviewCave::of(play).work(&mut (), &AtomicBool::new(false)));
    let turns = || (1..).zip(&review.turns);
    let sentences = turns().map(|(number, judged)| verdict_on(cave, number, judged));
    let turn_fields = |(number, judged): (usize, &Judged)| {
        json!({
            "turn": number,
            "command": command(cave, judged.action),
            "best": judged.best.map(|best| command(cave, best)),
            "wasted": judged.wasted(),
            "mistake": judged.is_mistake(),
        })
    };
    let fields = json!({ "par": review.opening.turns(), "turns": turns().map(turn_fields).collect::<Value>() });
    Report { message: prose::join("\n", sentences.chain([summary(&review)])), fields: json!({ "review": fields }) }
}
