//! A space game's chance, hints and review, as the window and the terminal give them.

use serde_json::json;

use super::{
    advice::{advice, command, reason, shown_command},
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
        let Some(errand) = now.hint else { return say!(space_hopeless_line) };
        let advice = advice(play.setup(), errand, play.position().player.planet);
        match reason(play.position(), errand) {
            Some(reason) => say!(space_hint_with_reason, advice, reason),
            None => say!(space_hint, advice),
        }
    }

    fn hint(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Hint {
        let (here, outlook) = (play.position().player.planet, coach.appraise(play));
        let Some(errand) = outlook.hint else {
            let message =
                if play.status() == Status::Playing { say!(space_hopeless) } else { say!(space_game_is_over) };
            return Hint { command: None, message };
        };
        let action = errand.action(here);
        let purpose = match errand {
            Errand::Wait(_) => "wait",
            Errand::Search(planet) if planet != here => "search",
            Errand::Repair(planet) if planet != here => "repair",
            _ => "none",
        };
        let message = prose::sentences([
            say!(space_hint_command, command = shown_command(play.setup(), action), purpose),
            say!(space_chance, chance = rough_percent(outlook.chance)),
        ]);
        Hint { command: Some(command(play.setup(), action)), message }
    }

    fn odds(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Report {
        let chance = coach.appraise(play).chance;
        match how_it_ended(play, Who::You) {
            Some(message) => Report { message, fields: json!({ "chance": chance, "estimate": null }) },
            None => Report {
                message: say!(space_chance_with_hints, chance = rough_percent(chance)),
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
        let ending = how_it_ended(play, Who::You).into_iter().chain(is_unaided.then(|| say!(space_had_no_hints)));
        let totals =
            split(review).map(|(first_half, second_half)| say!(space_account_sentence, first_half, second_half));
        vec![prose::sentences(ending), summary(play, review), prose::sentences(totals), ledger(play)]
    }

    fn odds_in_short(review: &Review<Self>, played: usize) -> String {
        say!(space_to_win, chance = rough_percent(review.chance_after(played)))
    }

    fn commentary(play: &Playthrough<Self>, status: Status, _: &Review<Self>, last: Option<&Judged<Self>>) -> String {
        let verdict = last.map(|judged| prose::sentences(Self::verdict(play, judged, Who::They)));
        let ending = how_it_ended(play, Who::They).filter(|_| status != Status::Playing);
        prose::join("\n", verdict.into_iter().chain(ending))
    }
}
