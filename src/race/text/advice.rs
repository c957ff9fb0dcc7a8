//! Hints, and what the review says of a race, in words.

use super::{
    sights::{figures_of, home_percent, kind_of, kit_in_words},
    typed::command,
};
use crate::{
    cave::rules as cave,
    meadow::{
        rules::{Gear, Kit, Move},
        solve::Risk,
    },
    playthrough::words::Hint,
    prose::{self, about_percent, capital, percent, uncertain_percent},
    race::{
        course::{Content, Course},
        gear::{as_gear, label_of},
        pool::Style,
        rules::{Action, CaveVisit, Departure, Position},
        solve::{
            Appraisal, Choice,
            review::{Judged, Review},
        },
    },
};

/// A change in the chance that is smaller than this is not worth a word.
const TRIFLE: f64 = 0.02;

/// The terminal's hint.
pub fn hint(course: &Course, position: &Position, appraisal: &Appraisal) -> Hint {
    let Some(best) = appraisal.best() else { return Hint { command: None, message: "The race is over.".to_owned() } };
    let typed = command(course, position, best.action);
    let chance = format!("The chance of winning the race is {}.", about_percent(appraisal.chance));
    Hint { message: format!("Hint: {typed}. {} {chance}", advice(course, position, appraisal)), command: Some(typed) }
}

/// The best action, and what it is for.
pub fn advice(course: &Course, position: &Position, appraisal: &Appraisal) -> String {
    let Some(best) = appraisal.best() else { return String::new() };
    let deed = deed(course, position, best.action);
    match (best.action, appraisal.target, appraisal.haul) {
        (Action::MoveIn | Action::MoveOut, Some(site), _) => {
            format!("Best to {deed}, for {}'s {}.", course.planet_of(site), kind_of(course, site))
        }
        (Action::Explore(_), _, Some(haul)) => {
            format!(
                "Best to {deed}{}, so as to leave with {}.",
                for_now(position, best.action, haul),
                kit_in_words(haul)
            )
        }
        _ if is_holding_back(best, appraisal) => {
            format!("Best to {deed}. Home could be likelier, but not at that price.")
        }
        _ => format!("Best to {deed}."),
    }
}

/// Whether another move gets home more often, at the cost of gear or of more risk.
fn is_holding_back(best: Choice, appraisal: &Appraisal) -> bool {
    let home = |choice: &Choice| choice.outlook.map_or(0.0, |outlook| outlook.home);
    appraisal.choices.iter().any(|other| home(other) > home(&best) + TRIFLE)
}

/// An action as a verb and what follows it: "land on the cave".
fn deed(course: &Course, position: &Position, action: Action) -> String {
    let here = position.standing.mosca.planet;
    match action {
        Action::MoveIn => format!("fly to {}", course.planets[here - 1]),
        Action::MoveOut => format!("fly to {}", course.planets[here + 1]),
        Action::Land(site) => format!("land on the {}", site_in_words(course, position, site)),
        Action::Fly(Move::Use(gear, way)) => format!("use the {} {}", label_of(gear).title, gear.heading(way)),
        Action::Fly(Move::Step(way)) => match position.board() {
            Some(here) if here.position.flight(&here.board, way).bumped => format!("wait, by bumping {}", way.label()),
            _ => format!("go {}", way.label()),
        },
        Action::Explore(cave::Action::Drop(pocket)) if let Some(here) = position.cave() => {
            let held =
                here.position.explorer.pockets.get(pocket).map(|index| here.cave.treasures[index].name.definite());
            format!("drop {}", held.unwrap_or_default())
        }
        Action::Explore(cave::Action::Grab(index)) if let Some(here) = position.cave() => {
            format!("grab {}", here.cave.treasures[index].name.definite())
        }
        Action::Explore(_) => command(course, position, action),
        Action::Leave => "leave".to_owned(),
        Action::Concede => "give up".to_owned(),
    }
}

/// "84% gamble", or "second puzzle" where its planet has two alike.
fn site_in_words(course: &Course, position: &Position, site: usize) -> String {
    let name = |site: usize| match &course.sites[site].content {
        Content::Board(_, entry) if !entry.is_fair() => format!("{} gamble", home_percent(entry.bold().home)),
        _ => kind_of(course, site).to_owned(),
    };
    let neighbours = course.sites_on(course.sites[site].planet);
    let alike = neighbours.filter(|&other| position.standing.open.has(other) && name(other) == name(site));
    match alike.clone().zip(["first", "second", "third"]).find(|&(other, _)| other == site) {
        Some((_, place)) if alike.count() > 1 => format!("{place} {}", name(site)),
        _ => name(site),
    }
}

/// What follows an action that puts down a piece which she means to leave with.
fn for_now(position: &Position, action: Action, haul: Kit) -> &'static str {
    match (action, position.cave()) {
        (Action::Explore(cave::Action::Drop(pocket)), Some(here))
            if let Some(index) = here.position.explorer.pockets.get(pocket)
                && as_gear(&here.cave.treasures[index]).is_some_and(|gear| haul.has(gear)) =>
        {
            " for now"
        }
        _ => "",
    }
}

/// What there was to stay in a cave for. The first step of that may look senseless, so it goes unsaid.
fn errand(here: &CaveVisit, haul: Kit) -> String {
    let missing = here.carried().pieces().fold(haul, Kit::without);
    match missing.pieces().count() {
        0 => format!("carry {} back to the first room", kit_in_words(haul)),
        all if all == haul.pieces().count() => format!("stay and fetch {}", kit_in_words(missing)),
        _ => format!("stay and fetch {} too", kit_in_words(missing)),
    }
}

/// When a turn was: "Day 4, move 3 on Mars".
pub fn when(course: &Course, Judged { before, .. }: &Judged) -> String {
    match before.present_visit() {
        Some(visit) => format!("Day {}, move {} on {}", before.day, visit.turns + 1, course.planet_of(visit.site)),
        None => format!("Day {}, at {}", before.day, course.planets[before.standing.mosca.planet]),
    }
}

/// What a turn gave away, and what its rolls gave.
pub fn verdict_on(course: &Course, judged: &Judged) -> String {
    let choice = match judged.is_mistake() {
        true => prose::join(
            "\n",
            [comparison(course, judged), change("Your choice", judged.best.chance, judged.made.chance)],
        ),
        false if judged.made.action == Action::Concede => {
            format!("You gave up, with {} to win.", about_percent(judged.best.chance))
        }
        false => {
            format!("You chose to {}, and nothing was much better.", deed(course, &judged.before, judged.made.action))
        }
    };
    let luck = (judged.luck().abs() >= TRIFLE).then(|| change(&rolls_of(judged), judged.made.chance, judged.outcome));
    let luck_on_board = || {
        let (before, after) = judged.made.outlook.map(|made| made.home).zip(judged.home_after)?;
        let (rolls, from, to) = (rolls_of(judged), home_percent(before), home_percent(after));
        ((after - before).abs() >= TRIFLE).then(|| format!("{rolls} took her chance of home from {from} to {to}."))
    };
    prose::join("\n", [choice].into_iter().chain(luck.or_else(luck_on_board)))
}

/// The move that was made, and on the next line the best one.
fn comparison(course: &Course, Judged { before, made, best, haul, .. }: &Judged) -> String {
    if let (Action::Leave, Some(here), Some(haul)) = (made.action, before.cave(), *haul) {
        return format!("You chose to leave.\nIt was better to {}.", errand(here, haul));
    }
    let figures = |choice: &Choice| {
        choice
            .outlook
            .map(figures_of)
            .map(|[home, _, eaten]| format!(": {home} home, {eaten} eaten"))
            .unwrap_or_default()
    };
    let spends_gear = |choice: &Choice| matches!(choice.action, Action::Fly(Move::Use(..)));
    let purpose = match haul {
        Some(haul) if best.action != Action::Leave => {
            format!("{}, so as to leave with {}", for_now(before, best.action, *haul), kit_in_words(*haul))
        }
        _ if spends_gear(made) && !spends_gear(best) => ", and keep the gear".to_owned(),
        _ if made
            .outlook
            .zip(best.outlook)
            .is_some_and(|(made, best)| best.home < made.home && best.eaten < made.eaten) =>
        {
            ", and spare a heart".to_owned()
        }
        _ => String::new(),
    };
    let [yours, better] = [made, best].map(|choice| deed(course, before, choice.action));
    format!(
        "You chose to {yours}{}.
It was better to {better}{purpose}{}.",
        figures(made),
        figures(best)
    )
}

/// What `cause` did to the chance of winning, in the scoreboard's figures. It is empty if they do not show it.
fn change(cause: &str, from: f64, to: f64) -> String {
    let [from, to] = [from, to].map(|chance| if chance < 1.0 { uncertain_percent(chance) } else { percent(chance) });
    if from == to { String::new() } else { format!("{cause} took your chance from {from} to {to}.") }
}

/// What was rolled in a turn, as the subject of a sentence.
fn rolls_of(Judged { before, after, made, .. }: &Judged) -> String {
    let departure = after.visit.as_ref().and_then(|visit| visit.departure);
    let on_board = match (before.board(), made.action) {
        (Some(here), Action::Fly(chosen)) => match (Risk::of(&here.board, &here.position, chosen), departure) {
            (risk, Some(Departure::Eaten | Departure::Spared)) if !risk.is_certain() => {
                Some(format!("losing a {} risk", percent(risk.chance)))
            }
            (risk, None) if !risk.is_none() => Some(format!("living through a {} risk", percent(risk.chance))),
            (_, None | Some(Departure::Dusk)) => Some("the predators' steps".to_owned()),
            _ => None,
        },
        _ => None,
    };
    let has_found = after.standing.rival.artifacts > before.standing.rival.artifacts;
    let has_missed = after.day > before.day && after.standing.rival == before.standing.rival;
    let by_night = [(has_found, "the rival's find"), (has_missed, "the rival's miss")].into_iter();
    let causes =
        prose::list(on_board.into_iter().chain(by_night.filter(|cause| cause.0).map(|cause| cause.1.to_owned())));
    capital(if causes.is_empty() { "a closer look" } else { &causes })
}

/// What would have been better on the visit that has just gone wrong.
pub fn lesson(course: &Course, review: &Review) -> String {
    if let Some(worst) = review.worst_of_last_visit() {
        let judged = &review.turns[worst];
        return format!(
            "Move {} mattered most.\n{}",
            worst + 1 - review.last_visit().start,
            comparison(course, judged)
        );
    }
    let first = review.turns.get(review.last_visit().start);
    let Some((visit, outlook)) = first.and_then(|first| first.before.visit.as_ref().zip(first.best.outlook)) else {
        return String::new();
    };
    let Content::Board(_, entry) = &course.sites[visit.site].content else { return String::new() };
    let lacked = Gear::ALL.into_iter().filter(|&gear| !visit.brought.has(gear));
    let helps = lacked.filter_map(|gear| Some((gear, entry.played(Style::With(gear))?.home)));
    let best_gear =
        helps.filter(|&(_, home)| home > outlook.home + TRIFLE).max_by(|one, other| one.1.total_cmp(&other.1));
    let wish =
        best_gear.map(|(gear, home)| format!(" With the {} it would be {}.", label_of(gear).title, home_percent(home)));
    format!(
        "Bad luck: no move was better. Such play gets home {} of the time.{}",
        home_percent(outlook.home),
        wish.unwrap_or_default()
    )
}

/// A whole race in two sentences.
pub fn summary(review: &Review) -> String {
    let opening = format!("You began with {} for best play.", about_percent(review.opening()));
    let play = match review.given_away() {
        ..0.02 => "Your moves gave almost nothing away",
        ..0.15 => "Your moves gave a little away",
        ..0.5 => "Your moves gave a good deal away",
        _ => "Your moves gave most of that away",
    };
    let rolls = match review.luck() {
        ..-0.15 => "unkind",
        0.15.. => "kind",
        _ => "about even",
    };
    format!("{opening} {play}, and the rolls were {rolls}.")
}
