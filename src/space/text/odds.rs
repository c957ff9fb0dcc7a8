//! The chance, the hint and the review, as the terminal gives them.

use serde_json::{Value, json};

use super::{
    advice::{HOPELESS, command},
    verdict::{choice, how_it_ended, ledger, luck, split, summary},
};
use crate::{
    playthrough::{
        Playthrough, Status,
        words::{Hint, Report},
    },
    prose::{self, rough_percent},
    space::{
        rules::Space,
        solve::{
            Adviser, Errand, Moment, Outlook,
            review::{Judged, Review},
        },
    },
};

fn outlook(play: &Playthrough<Space>) -> Outlook {
    Adviser::new(&Moment::opening(play)).outlook(&Moment::of(play))
}

/// The best thing to do, and the chance that it gives.
pub fn hint(play: &Playthrough<Space>) -> Hint {
    let (mission, here, outlook) = (play.setup(), play.position().player.planet, outlook(play));
    let Some(errand) = outlook.hint else {
        let message = if play.status() == Status::Playing { HOPELESS } else { "The game is over" };
        return Hint { command: None, message: format!("{message}.") };
    };
    let typed = command(mission, errand.action(here));
    let purpose = match errand {
        Errand::Wait(_) => ", to wait while the enemy wears its hull down",
        Errand::Search(planet) if planet != here => ", to search there",
        Errand::Repair(planet) if planet != here => ", to repair there",
        _ => "",
    };
    let message = format!("Hint: {typed}{purpose}. The chance of winning is {}.", rough_percent(outlook.chance));
    Hint { command: Some(typed), message }
}

/// The answer to `odds`.
pub(super) fn odds(play: &Playthrough<Space>) -> Report {
    let chance = outlook(play).chance;
    match how_it_ended(play) {
        Some(message) => Report { message, fields: json!({ "chance": chance, "estimate": null }) },
        None => Report {
            message: format!("The chance of winning is {}, if you follow the hints.", rough_percent(chance)),
            fields: json!({ "chance": null, "estimate": chance }),
        },
    }
}

/// The answer to `review`.
pub(super) fn review(play: &Playthrough<Space>) -> Report {
    let Some(ending) = how_it_ended(play) else { return Report::too_early_to_review() };
    let (mission, review) = (play.setup(), Review::of(play));
    let is_unaided = play.status() == Status::Won && play.help().is_hint_free();
    let totals = split(play, &review).map(|(name, figure)| format!("{name} {figure}."));
    let turn = |judged: &Judged| prose::join(" ", [choice(mission, judged), luck(play, judged)]);
    let lines = [
        ending + if is_unaided { " You had no hints." } else { "" },
        summary(play, &review),
        totals.join(" "),
        ledger(play),
    ];
    let message = prose::join("\n", review.turns.iter().map(turn).chain(lines));
    let turn_fields = |judged: &Judged| {
        json!({
            "turn": judged.number,
            "command": command(mission, judged.action),
            "best": judged.best.map(|errand| command(mission, errand.action(judged.planet))),
            "before": judged.before,
            "given_away": judged.given_away(),
            "luck": judged.luck(),
            "mistake": judged.is_mistake(),
        })
    };
    let turns: Value = review.turns.iter().map(turn_fields).collect();
    let fields =
        json!({ "opening": review.opening, "given_away": review.given_away(), "luck": review.luck(), "turns": turns });
    Report { message, fields: json!({ "review": fields }) }
}
