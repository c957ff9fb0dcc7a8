//! A space game's chance, hints and review, as the window and the terminal give them.

use serde_json::json;

use super::{
    advice::{HOPELESS, advice, command, reason},
    verdict::{choice, how_it_ended, ledger, luck, split, summary},
};
use crate::{
    coach::{Coach, Coached, Hint, Judged, Report, Review, Who},
    playthrough::{Playthrough, Status},
    prose::{self, rough_percent},
    space::{
        rules::{Action, Space},
        solve::{Errand, Outlook},
    },
};

impl Coached for Space {
    fn command(play: &Playthrough<Self>, &action: &Action) -> String {
        command(play.setup(), action)
    }

    fn advice(play: &Playthrough<Self>, now: &Outlook, _: Option<&Action>) -> String {
        let Some(errand) = now.hint else { return HOPELESS.to_owned() };
        let reason = reason(play.position(), errand).map(|reason| format!(" ({reason})"));
        format!("Hint: {}{}", advice(play.setup(), errand, play.position().player.planet), reason.unwrap_or_default())
    }

    fn hint(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Hint {
        let (here, outlook) = (play.position().player.planet, coach.appraise(play));
        let Some(errand) = outlook.hint else {
            let message = if play.status() == Status::Playing { HOPELESS } else { "The game is over" };
            return Hint { command: None, message: format!("{message}.") };
        };
        let typed = command(play.setup(), errand.action(here));
        let purpose = match errand {
            Errand::Wait(_) => ", to wait while the enemy wears its hull down",
            Errand::Search(planet) if planet != here => ", to search there",
            Errand::Repair(planet) if planet != here => ", to repair there",
            _ => "",
        };
        let message = format!("Hint: {typed}{purpose}. The chance of winning is {}.", rough_percent(outlook.chance));
        Hint { command: Some(typed), message }
    }

    fn odds(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Report {
        let chance = coach.appraise(play).chance;
        match how_it_ended(play, Who::You) {
            Some(message) => Report { message, fields: json!({ "chance": chance, "estimate": null }) },
            None => Report {
                message: format!("The chance of winning is {}, if you follow the hints.", rough_percent(chance)),
                fields: json!({ "chance": null, "estimate": chance }),
            },
        }
    }

    fn verdict(play: &Playthrough<Self>, judged: &Judged<Self>, who: Who) -> [String; 2] {
        [choice(play.setup(), judged, who), luck(play, judged, who)]
    }

    fn summary(play: &Playthrough<Self>, review: &Review<Self>, _: Who) -> String {
        summary(play, review)
    }

    fn account(_: &Playthrough<Self>, review: &Review<Self>) -> Vec<(String, String)> {
        split(review).into()
    }

    fn conclusion(play: &Playthrough<Self>, review: &Review<Self>) -> Vec<String> {
        let is_unaided = play.status() == Status::Won && play.help().is_hint_free();
        let ending = how_it_ended(play, Who::You).into_iter().chain(is_unaided.then(|| "You had no hints.".to_owned()));
        let totals = split(review).map(|(name, figure)| format!("{name} {figure}."));
        vec![prose::join(" ", ending), summary(play, review), totals.join(" "), ledger(play)]
    }

    fn odds_in_short(review: &Review<Self>, played: usize) -> String {
        format!("{} to win", rough_percent(review.chance_after(played)))
    }

    fn commentary(play: &Playthrough<Self>, status: Status, _: &Review<Self>, last: Option<&Judged<Self>>) -> String {
        let verdict = last.map(|judged| prose::join(" ", Self::verdict(play, judged, Who::They)));
        let ending = how_it_ended(play, Who::They).filter(|_| status != Status::Playing);
        prose::join("\n", verdict.into_iter().chain(ending))
    }
}
