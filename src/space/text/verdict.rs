//! How a game ended, and why, in the words of both the window and the terminal.

use super::{advice::advice, damage_shown, hull};
use crate::{
    document::shorten,
    playthrough::{Playthrough, Status},
    prose::{self, about_percent, count, percent},
    space::{
        rules::{ARTIFACTS_TO_WIN, Action, Ending, Mission, Side, Space, Temper},
        solve::review::{Judged, Review},
    },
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
pub fn how_it_ended(play: &Playthrough<Space>) -> Option<String> {
    let (mission, position, turn) = (play.setup(), play.position(), play.turn());
    let (enemy, yours) = (shorten(mission.name(Side::Enemy), 24), position.player.artifacts);
    Some(match position.ending? {
        Ending::Found(Side::Player) => {
            format!("You found {ARTIFACTS_TO_WIN} artifacts in {}, {}.", count(turn, "turn"), opposition(mission))
        }
        Ending::Destroyed(Side::Enemy) => {
            format!("You outlasted {enemy}, destroyed on turn {turn}, with {} of your own.", count(yours, "artifact"))
        }
        Ending::Found(Side::Enemy) => format!("{enemy} found {ARTIFACTS_TO_WIN} artifacts first. You had {yours}."),
        Ending::Destroyed(Side::Player) => {
            let planet = shorten(mission.planet(position.player.planet), 24);
            format!("A search of {planet} destroyed your ship on turn {turn}.")
        }
    })
}

/// Whether it was skill or luck, and the turn that shows it best.
pub fn summary(play: &Playthrough<Space>, review: &Review) -> String {
    let mistakes = count(review.mistakes().count(), "mistake");
    let verdict = match (play.status() == Status::Won, review.worst_mistake()) {
        (true, None) => "Well flown, with no mistakes.".to_owned(),
        (true, Some(_)) => format!("You got away with {mistakes}."),
        (false, None) if review.opening < 0.05 => "Hardly anyone could have won.".to_owned(),
        (false, None) if !was_bad_luck(play, review) => "Small slips added up.".to_owned(),
        (false, None) => "Bad luck, with no mistakes.".to_owned(),
        (false, Some(_)) if was_bad_luck(play, review) => format!("Mostly bad luck, with {mistakes}."),
        (false, Some(_)) => format!("Mostly your choices: {mistakes}."),
    };
    let evidence = turning_point(play, review).map(|judged| match luck(play, judged) {
        rolls if rolls.is_empty() || judged.is_mistake() && !was_bad_luck(play, review) => choice(play.setup(), judged),
        rolls => format!("Turn {}: {rolls}", judged.number),
    });
    prose::join(" ", [verdict].into_iter().chain(evidence))
}

/// The turn that the [`summary`] speaks of.
pub fn turning_point<'a>(play: &Playthrough<Space>, review: &'a Review) -> Option<&'a Judged> {
    review.worst_mistake().filter(|_| !was_bad_luck(play, review)).or_else(|| review.biggest_swing())
}

/// Whether the game was lost, and the rolls took more than the choices did.
fn was_bad_luck(play: &Playthrough<Space>, review: &Review) -> bool {
    play.status() == Status::Lost && review.given_away() < -review.luck()
}

/// What the game offered, what the player made of it, and what the rolls did. Each is a sentence in two halves.
pub fn split(play: &Playthrough<Space>, review: &Review) -> [(String, String); 3] {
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
    let is_second_cause = play.status() == Status::Lost && !was_bad_luck(play, review) && review.luck() < -UNEVEN;
    let rolls_were = if is_second_cause { "The rolls were also" } else { "The rolls were" };
    [
        (offer, about_percent(review.opening)),
        ("Play like yours wins".to_owned(), about_percent(review.as_played())),
        (rolls_were.to_owned(), rolls.to_owned()),
    ]
}

/// What the player did on a turn, and what that was worth.
pub fn choice(mission: &Mission, judged: &Judged) -> String {
    let name = |planet| shorten(mission.planet(planet), 16);
    let doing =
        match judged.action.destination(judged.planet, mission.system.planets.len(), mission.expedition.is_some()) {
            Some(to) => format!("Flying to {}", name(to.unwrap_or(judged.planet))),
            None if judged.action == Action::Repair => "Repairing".to_owned(),
            None => format!("Searching {}", name(judged.planet)),
        };
    let (number, before) = (judged.number, about_percent(judged.before));
    let chosen = about_percent(judged.chosen);
    match judged.best.filter(|_| judged.given_away() > 0.0 && chosen != before) {
        Some(best) => format!(
            "Turn {number}: {doing} {} your chance from {before} to {chosen}. Better: {}.",
            if judged.is_mistake() { "cut" } else { "trimmed" },
            advice(mission, best, judged.planet)
        ),
        None => format!("Turn {number}: {doing} kept your chance at {before}."),
    }
}

/// What the rolls did on a turn. It is empty if they did nothing to speak of.
pub fn luck(play: &Playthrough<Space>, judged: &Judged) -> String {
    let (mine, theirs) = (judged.rolls.player, judged.rolls.enemy);
    let yours = match (judged.action == Action::Search, mine.found) {
        (false, _) => String::new(),
        _ if mine.is_wrecked => {
            let doom = play.position().planets[judged.planet].doom(mine.damage);
            format!("your ship was destroyed (the risk was {})", percent(doom))
        }
        (true, found) => {
            let damage = damage_shown(mine.damage, mine.health).map(|damage| format!(" for {damage} damage"));
            let damage = damage.unwrap_or_default();
            format!("you found {}{damage}", if found { "an artifact" } else { "nothing" })
        }
    };
    let enemys = match theirs {
        _ if mine.is_wrecked => "",
        _ if theirs.is_wrecked => "the enemy was destroyed",
        _ if theirs.found => "the enemy found an artifact",
        _ if theirs.damage > 0.0 => "the enemy found nothing",
        _ => "",
    };
    let events = prose::capital(&prose::join(", and ", [yours, enemys.to_owned()]));
    let is_last = judged.number == play.turn() && play.status() != Status::Playing;
    let after = if is_last { percent(judged.after) } else { about_percent(judged.after) };
    let from = about_percent(judged.before - judged.given_away());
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
