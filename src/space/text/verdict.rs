//! How a game ended, and why, in the words of both the window and the terminal.

use super::{advice::advice, damage_shown, hull};
use crate::{
    coach::{Judged, Review, Solvable, Who},
    playthrough::{Playthrough, Status},
    prose::{self, about_percent, decimal, percent},
    space::rules::{ARTIFACTS_TO_WIN, Action, Ending, Mission, Side, Space, Temper},
};

/// Rolls that gave or took less of the chance than this were even.
const UNEVEN: f64 = 0.15;

/// Whom a mission is against, as messages select it.
fn opposition(mission: &Mission) -> &'static str {
    if mission.enemy.is_some() { mission.expedition.map_or("wandering", Temper::id) } else { "solo" }
}

/// How the game was won or lost, once it has been.
pub fn how_it_ended(play: &Playthrough<Space>, who: Who) -> Option<String> {
    let (mission, position, turn) = (play.setup(), play.position(), play.turn());
    let (enemy, found) = (mission.shown_ship(Side::Enemy, 24), position.player.artifacts);
    let (who, artifacts) = (who.pick("you", "they"), ARTIFACTS_TO_WIN);
    Some(match position.ending? {
        Ending::Found(Side::Player) => {
            say!(space_ending_found, who, artifacts, turns = turn, opposition = opposition(mission))
        }
        Ending::Destroyed(Side::Enemy) => say!(space_ending_outlasted, who, enemy, turn, found),
        Ending::Found(Side::Enemy) => say!(space_ending_too_late, who, enemy, artifacts, found),
        Ending::Destroyed(Side::Player) => {
            say!(space_ending_wrecked, who, planet = mission.shown_planet(position.player.planet, 24), turn)
        }
    })
}

/// Whether it was skill or luck, and the turn that shows it best.
pub fn summary(play: &Playthrough<Space>, review: &Review<Space>) -> String {
    let mistakes = review.mistakes().count();
    let verdict = match (play.status() == Status::Won, review.worst_mistake(0)) {
        (true, None) => say!(space_verdict_flawless),
        (true, Some(_)) => say!(space_verdict_got_away, mistakes),
        (false, None) if review.opening() < 0.05 => say!(space_verdict_hopeless),
        (false, None) if !review.was_bad_luck() => say!(space_verdict_slips),
        (false, None) => say!(space_verdict_bad_luck),
        (false, Some(_)) if review.was_bad_luck() => say!(space_verdict_mostly_luck, mistakes),
        (false, Some(_)) => say!(space_verdict_mostly_choices, mistakes),
    };
    let evidence =
        Space::key_turn(review).map(|place| &review.turns[place]).map(|judged| match luck(play, judged, Who::You) {
            rolls if rolls.is_empty() || judged.is_mistake() && !review.was_bad_luck() => {
                choice(play.setup(), judged, Who::You)
            }
            rolls => say!(space_luck_on_turn, turn = judged.number, luck = rolls),
        });
    prose::sentences([verdict].into_iter().chain(evidence))
}

/// What the game offered, what the player made of it, and what the rolls did. Each is a sentence in two halves.
pub fn split(review: &Review<Space>) -> [(String, String); 3] {
    let rolls = match review.luck() {
        ..-0.5 => say!(space_rolls_very_unkind),
        luck if luck < -UNEVEN => say!(space_rolls_unkind),
        0.5.. => say!(space_rolls_very_kind),
        UNEVEN.. => say!(space_rolls_kind),
        _ => say!(space_rolls_even),
    };
    let start = review.turns.first().map(|first| first.number).filter(|&number| number > 1);
    let offer = start.map_or(say!(space_account_good_play), |turn| say!(space_account_good_play_from, turn));
    // Beside a verdict that blames the player, bad rolls are a second cause and not another answer.
    let is_second_cause = !review.is_won() && !review.was_bad_luck() && review.luck() < -UNEVEN;
    let rolls_were = if is_second_cause { say!(space_account_rolls_too) } else { say!(space_account_rolls) };
    [
        (offer, about_percent(review.opening())),
        (say!(space_account_your_play), about_percent(review.as_played())),
        (rolls_were, rolls),
    ]
}

/// What the player did on a turn, and what that was worth.
pub fn choice(mission: &Mission, judged: &Judged<Space>, who: Who) -> String {
    let (deed, planet) =
        match judged.action.destination(judged.planet, mission.system.planets.len(), mission.expedition.is_some()) {
            Some(to) => ("fly", to.unwrap_or(judged.planet)),
            None if judged.action == Action::Repair => ("repair", judged.planet),
            None => ("search", judged.planet),
        };
    let (turn, planet, who) = (judged.number, mission.shown_planet(planet, 16), who.pick("you", "they"));
    let (before, after) = (about_percent(judged.before), about_percent(judged.chosen));
    match judged.errand.filter(|_| judged.given_away() > 0.0 && after != before) {
        Some(best) => {
            let (is_mistake, advice) = (judged.is_mistake(), advice(mission, best, judged.planet));
            say!(space_choice_lowered, turn, deed, planet, is_mistake, who, before, after, advice)
        }
        None => say!(space_choice_kept, turn, deed, planet, who, before),
    }
}

/// What the rolls did on a turn. It is empty if they did nothing to speak of.
pub fn luck(play: &Playthrough<Space>, judged: &Judged<Space>, who: Who) -> String {
    let (mine, theirs, has_searched) = (judged.player, judged.enemy, judged.action == Action::Search);
    let enemy_luck = match theirs {
        _ if theirs.is_wrecked => "destroyed",
        _ if theirs.found => "found",
        _ if theirs.damage > 0.0 => "nothing",
        _ => "none",
    };
    let is_last = judged.number == play.turn() && play.status() != Status::Playing;
    let after = if is_last { percent(judged.after) } else { about_percent(judged.after) };
    let (before, who) = (about_percent(judged.chosen), who.pick("you", "they"));
    if has_searched && mine.is_wrecked {
        let risk = percent(play.position().planets[judged.planet].doom(mine.damage));
        say!(space_luck_wrecked, who, risk, before, after)
    } else if has_searched {
        let damage = damage_shown(mine.damage, mine.health);
        let (has_found, is_damaged, damage) = (mine.found, damage.is_some(), damage.unwrap_or_default());
        say!(space_luck_search, who, has_found, is_damaged, damage, enemy_luck, before, after)
    } else if enemy_luck == "none" {
        String::new()
    } else {
        say!(space_luck_enemy, enemy_luck, before, after)
    }
}

/// The player's searches beside what they would have brought on average.
pub fn ledger(play: &Playthrough<Space>) -> String {
    let (ledger, found) = (play.position().ledger, play.position().player.artifacts);
    if ledger.searches == 0 {
        return say!(space_never_searched);
    }
    let (damage, expected_damage) = (hull(ledger.damage), hull(ledger.expected_damage));
    let expected_finds = decimal(format!("{:.1}", ledger.expected_finds));
    say!(space_ledger, searches = ledger.searches, found, damage, expected_finds, expected_damage)
}
