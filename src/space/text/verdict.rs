//! How a game ended, and why, in the words of both the window and the terminal.

use super::{advice::advice, damage_shown, hull};
use crate::{
    coach::{Judged, Review, Solvable, Who},
    document::shorten,
    playthrough::{Playthrough, Status},
    prose::{self, about_percent, count, percent},
    space::rules::{ARTIFACTS_TO_WIN, Action, Ending, Mission, Side, Space, Temper},
};

/// Rolls that gave or took less of the chance than this were even.
const UNEVEN: f64 = 0.15;

/// Whom a mission is against, as in "against a fierce enemy".
fn opposition(mission: &Mission) -> String {
    match (&mission.enemy, mission.expedition) {
        (None, _) => "flying solo".to_owned(),
        (Some(_), None) => "against a wandering enemy".to_owned(),
        (Some(_), Some(temper)) => {
            let article = if temper == Temper::Usual { "the" } else { "a" };
            format!("against {article} {} enemy", temper_label(temper))
        }
    }
}

/// How the game was won or lost, once it has been.
pub fn how_it_ended(play: &Playthrough<Space>, who: Who) -> Option<String> {
    let (mission, position, turn) = (play.setup(), play.position(), play.turn());
    let (enemy, yours) = (shorten(mission.name(Side::Enemy), 24), position.player.artifacts);
    let (subject, owner) = who.pick(("You", "your"), ("They", "their"));
    Some(match position.ending? {
        Ending::Found(Side::Player) => {
            format!("{subject} found {ARTIFACTS_TO_WIN} artifacts in {}, {}.", count(turn, "turn"), opposition(mission))
        }
        Ending::Destroyed(Side::Enemy) => {
            let found = count(yours, "artifact");
            format!("{subject} outlasted {enemy}, destroyed on turn {turn}, with {found} of {owner} own.")
        }
        Ending::Found(Side::Enemy) => {
            format!("{enemy} found {ARTIFACTS_TO_WIN} artifacts first. {subject} had {yours}.")
        }
        Ending::Destroyed(Side::Player) => {
            let planet = shorten(mission.planet(position.player.planet), 24);
            format!("A search of {planet} destroyed {owner} ship on turn {turn}.")
        }
    })
}

/// Whether it was skill or luck, and the turn that shows it best.
pub fn summary(play: &Playthrough<Space>, review: &Review<Space>) -> String {
    let mistakes = count(review.mistakes().count(), "mistake");
    let verdict = match (play.status() == Status::Won, review.worst_mistake(0)) {
        (true, None) => "Well flown, with no mistakes.".to_owned(),
        (true, Some(_)) => format!("You got away with {mistakes}."),
        (false, None) if review.opening() < 0.05 => "Hardly anyone could have won.".to_owned(),
        (false, None) if !review.was_bad_luck() => "Small slips added up.".to_owned(),
        (false, None) => "Bad luck, with no mistakes.".to_owned(),
        (false, Some(_)) if review.was_bad_luck() => format!("Mostly bad luck, with {mistakes}."),
        (false, Some(_)) => format!("Mostly your choices: {mistakes}."),
    };
    let evidence =
        Space::key_turn(review).map(|place| &review.turns[place]).map(|judged| match luck(play, judged, Who::You) {
            rolls if rolls.is_empty() || judged.is_mistake() && !review.was_bad_luck() => {
                choice(play.setup(), judged, Who::You)
            }
            rolls => format!("Turn {}: {rolls}", judged.number),
        });
    prose::join(" ", [verdict].into_iter().chain(evidence))
}

/// What the game offered, what the player made of it, and what the rolls did. Each is a sentence in two halves.
pub fn split(review: &Review<Space>) -> [(String, String); 3] {
    let rolls = match review.luck() {
        ..-0.5 => "very unkind",
        luck if luck < -UNEVEN => "unkind",
        0.5.. => "very kind",
        UNEVEN.. => "kind",
        _ => "even",
    };
    let start = review.turns.first().map(|first| first.number).filter(|&number| number > 1);
    let offer = start.map_or("Good play wins".to_owned(), |number| format!("Turn {number}: good play wins"));
    // Beside a verdict that blames the player, bad rolls are a second cause and not another answer.
    let is_second_cause = !review.is_won() && !review.was_bad_luck() && review.luck() < -UNEVEN;
    let rolls_were = if is_second_cause { "The rolls were also" } else { "The rolls were" };
    [
        (offer, about_percent(review.opening())),
        ("Play like yours wins".to_owned(), about_percent(review.as_played())),
        (rolls_were.to_owned(), rolls.to_owned()),
    ]
}

/// What the player did on a turn, and what that was worth.
pub fn choice(mission: &Mission, judged: &Judged<Space>, who: Who) -> String {
    let name = |planet| shorten(mission.planet(planet), 16);
    let doing =
        match judged.action.destination(judged.planet, mission.system.planets.len(), mission.expedition.is_some()) {
            Some(to) => format!("Flying to {}", name(to.unwrap_or(judged.planet))),
            None if judged.action == Action::Repair => "Repairing".to_owned(),
            None => format!("Searching {}", name(judged.planet)),
        };
    let (number, before) = (judged.number, about_percent(judged.before));
    let (chosen, owner) = (about_percent(judged.chosen), who.pick("your", "their"));
    match judged.errand.filter(|_| judged.given_away() > 0.0 && chosen != before) {
        Some(best) => format!(
            "Turn {number}: {doing} {} {owner} chance from {before} to {chosen}. Better: {}.",
            if judged.is_mistake() { "cut" } else { "trimmed" },
            advice(mission, best, judged.planet)
        ),
        None => format!("Turn {number}: {doing} kept {owner} chance at {before}."),
    }
}

/// What the rolls did on a turn. It is empty if they did nothing to speak of.
pub fn luck(play: &Playthrough<Space>, judged: &Judged<Space>, who: Who) -> String {
    let (mine, theirs, has_searched) = (judged.player, judged.enemy, judged.action == Action::Search);
    let (enemy_alone, enemy_too) = match theirs {
        _ if theirs.is_wrecked => ("The enemy was destroyed", ", and the enemy was destroyed"),
        _ if theirs.found => ("The enemy found an artifact", ", and the enemy found an artifact"),
        _ if theirs.damage > 0.0 => ("The enemy found nothing", ", and the enemy found nothing"),
        _ => ("", ""),
    };
    let events = if has_searched && mine.is_wrecked {
        let doom = play.position().planets[judged.planet].doom(mine.damage);
        format!("{} ship was destroyed (the risk was {})", who.pick("Your", "Their"), percent(doom))
    } else if has_searched {
        let damage = damage_shown(mine.damage, mine.health).map(|damage| format!(" for {damage} damage"));
        let found = if mine.found { "an artifact" } else { "nothing" };
        format!("{} found {found}{}{enemy_too}", who.pick("You", "They"), damage.unwrap_or_default())
    } else {
        enemy_alone.to_owned()
    };
    let is_last = judged.number == play.turn() && play.status() != Status::Playing;
    let after = if is_last { percent(judged.after) } else { about_percent(judged.after) };
    let from = about_percent(judged.chosen);
    if events.is_empty() { events } else { format!("{events}: from {from} to {after}.") }
}

/// The player's searches beside what they would have brought on average.
pub fn ledger(play: &Playthrough<Space>) -> String {
    let (ledger, found) = (play.position().ledger, play.position().player.artifacts);
    if ledger.searches == 0 {
        return "You never searched.".to_owned();
    }
    format!(
        "{} found {found} for {} damage. On average they would find {:.1} for {}.",
        count(ledger.searches, "search"),
        hull(ledger.damage),
        ledger.expected_finds,
        hull(ledger.expected_damage)
    )
}

/// What an enemy's temper is called, within a sentence.
pub fn temper_label(temper: Temper) -> &'static str {
    match temper {
        Temper::Gentle => "gentle",
        Temper::Usual => "usual",
        Temper::Fierce => "fierce",
    }
}
