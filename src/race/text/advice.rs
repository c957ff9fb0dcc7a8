//! Hints, and what the review says of a race, in words.

use serde_json::json;

use super::{
    names::{items_in_words, kit_in_words},
    sights::{figures_of, kind_of, prospects},
    typed::command,
};
use crate::{
    cave::rules as cave,
    coach::{Coach, Coached, Hint, Judged, Report, Review, Who},
    meadow::{
        rules::{Kit, Move},
        solve::Risk,
    },
    playthrough::{Outcome, Playthrough, Status},
    prose::{self, about_percent, percent, rough_percent, uncertain_percent},
    race::{
        course::Course,
        gear::{as_gear, label_of},
        rules::{Action, CaveVisit, Departure, Happening, Position, Race, Scene},
        solve::{Appraisal, Choice},
    },
};

/// A change in the chance that is smaller than this is not worth a word.
const TRIFLE: f64 = 0.02;

impl Coached for Race {
    fn command(play: &Playthrough<Self>, &action: &Action) -> String {
        command(play.setup(), play.position(), action)
    }

    fn advice(play: &Playthrough<Self>, now: &Appraisal, _: Option<&Action>) -> String {
        advice(play.setup(), play.position(), now)
    }

    fn hint(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Hint {
        let now = coach.appraise(play);
        let Some(best) = now.best() else { return Hint { command: None, message: "The race is over.".to_owned() } };
        let (typed, advice) = (Self::command(play, &best.action), advice(play.setup(), play.position(), &now));
        Hint { message: format!("Hint: {typed}. {advice} {}", chance_in_words(now.chance)), command: Some(typed) }
    }

    /// After a board that went wrong, says what would have been better. Between visits, gives the chances ahead.
    fn remark(coach: &mut Coach<Self>, play: &Playthrough<Self>, outcome: Option<&Outcome<Self>>) -> String {
        let is_a_setback =
            |happening: &Happening| matches!(happening, Happening::Departed(departure) if departure.is_a_setback());
        let lesson = match (outcome, &play.position().visit) {
            (Some(Outcome::Played(happenings)), Some(visit)) if happenings.iter().any(is_a_setback) => {
                lesson(play.setup(), &Review::of_last(visit.turns + 1, play, coach.solver(play)))
            }
            _ => String::new(),
        };
        let has_moved = outcome.is_none_or(Outcome::changed_the_game);
        prose::join("\n", [lesson].into_iter().chain(has_moved.then(|| prospects(play.setup(), play.position()))))
    }

    fn odds(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Report {
        let Appraisal { chance, outlook, .. } = coach.appraise(play);
        let here =
            outlook.map(|outlook| format!("Best play gets home from here {} of the time.", percent(outlook.home)));
        let is_over = play.status() != Status::Playing;
        let race = if is_over { "The race is over.".to_owned() } else { chance_in_words(chance) };
        Report { message: prose::join(" ", here.into_iter().chain([race])), fields: json!({"estimate": chance}) }
    }

    fn summary(_: &Playthrough<Self>, review: &Review<Self>, who: Who) -> String {
        summary(review, who)
    }

    /// A race has no undo, so its review need not wait for its end. It is too long to be told turn by turn.
    fn review(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Report {
        if play.turn() == 0 {
            return Report { message: "Nothing has happened yet.".to_owned(), fields: json!({}) };
        }
        let review = coach.review(play);
        let (moments, mut fields) = (review.moments(), review.totals());
        fields["moments"] = moments.iter().map(|&place| review.turns[place].number).collect();
        let heading =
            if moments.is_empty() { "No decision cost you anything to speak of." } else { "Your costliest decisions:" };
        let moments = moments.iter().map(|&place| {
            format!(
                "{}: {}",
                when(play.setup(), &review.turns[place]),
                decision(play.setup(), &review.turns[place], Who::You)
            )
        });
        let lines = [heading.to_owned()].into_iter().chain(moments).chain([summary(&review, Who::You)]);
        Report { message: prose::join("\n", lines), fields: json!({"review": fields}) }
    }

    fn odds_in_short(review: &Review<Self>, played: usize) -> String {
        format!("{} to win the race", rough_percent(review.chance_after(played)))
    }

    fn commentary(
        play: &Playthrough<Self>,
        status: Status,
        review: &Review<Self>,
        last: Option<&Judged<Self>>,
    ) -> String {
        match status {
            Status::Playing => last.map(|judged| moment(play.setup(), judged, Who::They)).unwrap_or_default(),
            Status::Won | Status::Lost => summary(review, Who::They),
        }
    }
}

fn chance_in_words(chance: f64) -> String {
    format!("The chance of winning the race is {}.", about_percent(chance))
}

fn moment(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    format!("{}: {}", when(course, judged), verdict_on(course, judged, who))
}

/// The best action, and what it is for.
fn advice(course: &Course, position: &Position, appraisal: &Appraisal) -> String {
    let Some(best) = appraisal.best() else { return String::new() };
    let deed = deed(course, position, best.action);
    match (best.action, appraisal.haul) {
        (Action::Explore(_), Some(haul)) => {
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

/// Whether another move gets home more often, at the cost of more risk.
fn is_holding_back(best: Choice, appraisal: &Appraisal) -> bool {
    let home = |choice: &Choice| choice.outlook.map_or(0.0, |outlook| outlook.home);
    appraisal.choices.iter().any(|other| home(other) > home(&best) + TRIFLE)
}

/// An action as a verb and what follows it: "land on the cave".
pub fn deed(course: &Course, position: &Position, action: Action) -> String {
    let standing = position.standing;
    match action {
        Action::MoveIn | Action::MoveOut | Action::MoveTo(_) => {
            let planet = standing.flight(course, action).and_then(Result::ok);
            format!("fly to {}", planet.map_or("another planet", |planet| course.planets[planet].name))
        }
        Action::Land(site) => format!("land on the {}", site_in_words(course, position, site)),
        Action::Take(place, instead_of) => {
            let offer = items_in_words(
                standing.offers(course).into_iter().filter(|offer| offer.0 == place).map(|offer| offer.1),
            );
            instead_of
                .map_or(format!("take {offer}"), |held| format!("take {offer} in place of {}", items_in_words([held])))
        }
        Action::Leave if position.scene() == Scene::Reward => "take nothing".to_owned(),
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

/// "gift", or "second gift" where its planet has two alike.
fn site_in_words(course: &Course, position: &Position, site: usize) -> String {
    let name = |site: usize| kind_of(course, site).to_owned();
    let neighbours = course.sites_on(course.sites[site].planet);
    let alike = neighbours.filter(|&other| position.standing.open.has(other) && name(other) == name(site));
    match alike.clone().zip(["first", "second", "third"]).find(|&(other, _)| other == site) {
        Some((_, place)) if alike.count() > 1 && course.vault != Some(course.sites[site].planet) => {
            format!("{place} {}", name(site))
        }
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
pub fn when(course: &Course, judged: &Judged<Race>) -> String {
    let before = &judged.from;
    match before.present_visit() {
        Some(visit) => format!("Day {}, move {} on {}", before.day, visit.turns + 1, course.planet_of(visit.site)),
        None => format!("Day {}, at {}", before.day, course.planets[before.standing.mosca.planet].name),
    }
}

/// What a turn's choice gave away, if anything.
fn decision(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    let subject = who.pick("You", "They");
    match judged.is_mistake() {
        true => prose::join(
            "\n",
            [
                comparison(course, judged, who),
                change(who.pick("Your choice", "Their choice"), judged.before, judged.chosen, who),
            ],
        ),
        false if judged.made.action == Action::Concede => {
            format!("{subject} gave up, with {} to win.", about_percent(judged.before))
        }
        false => {
            format!(
                "{subject} chose to {}, and nothing was much better.",
                deed(course, &judged.from, judged.made.action)
            )
        }
    }
}

/// What a turn gave away, and what its rolls gave.
pub fn verdict_on(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    let choice = decision(course, judged, who);
    let luck = (judged.luck().abs() >= TRIFLE).then(|| change(&rolls_of(judged), judged.chosen, judged.after, who));
    let luck_on_board = || {
        let (before, after) = judged.made.outlook.map(|made| made.home).zip(judged.home_after)?;
        let (rolls, from, to) = (rolls_of(judged), percent(before), percent(after));
        ((after - before).abs() >= TRIFLE).then(|| format!("{rolls} took her chance of home from {from} to {to}."))
    };
    prose::join("\n", [choice].into_iter().chain(luck.or_else(luck_on_board)))
}

/// The move that was made, and on the next line the best one.
fn comparison(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    let (before, made, best, haul) = (&judged.from, &judged.made, &judged.hinted, &judged.haul);
    let subject = who.pick("You", "They");
    if let (Action::Leave, Some(here), Some(haul)) = (made.action, before.cave(), *haul) {
        return format!("{subject} chose to leave.\nIt was better to {}.", errand(here, haul));
    }
    let figures = |choice: &Choice| {
        choice
            .outlook
            .map(figures_of)
            .map(|[home, _, eaten]| {
                if before.standing.showdown.is_begun {
                    format!(": {home} home")
                } else {
                    format!(": {home} home, {eaten} eaten")
                }
            })
            .unwrap_or_default()
    };
    let purpose = match haul {
        Some(haul) if best.action != Action::Leave => {
            format!("{}, so as to leave with {}", for_now(before, best.action, *haul), kit_in_words(*haul))
        }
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
    format!("{subject} chose to {yours}{}.\nIt was better to {better}{purpose}{}.", figures(made), figures(best))
}

/// What `cause` did to the chance of winning, in the scoreboard's figures. It is empty if they do not show it.
fn change(cause: &str, from: f64, to: f64, who: Who) -> String {
    let [from, to] = [from, to].map(|chance| if chance < 1.0 { uncertain_percent(chance) } else { percent(chance) });
    let owner = who.pick("your", "their");
    if from == to { String::new() } else { format!("{cause} took {owner} chance from {from} to {to}.") }
}

/// What was rolled in a turn, as the subject of a sentence.
fn rolls_of(judged: &Judged<Race>) -> String {
    let (before, after) = (&judged.from, &judged.to);
    let departure = after.visit.as_ref().and_then(|visit| visit.departure);
    let on_board = match (before.board(), judged.action) {
        (Some(here), Action::Fly(chosen)) => match (Risk::of(&here.board, &here.position, chosen), departure) {
            (risk, Some(Departure::Eaten | Departure::Spared | Departure::Outflown)) if !risk.is_certain() => {
                Some(format!("Losing a {} risk", percent(risk.chance)))
            }
            (risk, None) if !risk.is_none() => Some(format!("Living through a {} risk", percent(risk.chance))),
            (_, None | Some(Departure::Dusk)) => Some("The predators' steps".to_owned()),
            _ => None,
        },
        _ => None,
    };
    let has_found = after.standing.rival.artifacts > before.standing.rival.artifacts;
    let has_missed = after.day > before.day
        && after.standing.showdown == Default::default()
        && after.standing.rival == before.standing.rival;
    let by_night = [(has_found, "find"), (has_missed, "miss")].into_iter().find(|cause| cause.0);
    match (on_board, by_night) {
        (Some(on_board), Some((_, search))) => format!("{on_board} and the rival's {search}"),
        (Some(on_board), None) => on_board,
        (None, Some((_, search))) => format!("The rival's {search}"),
        (None, None) => "A better estimate".to_owned(),
    }
}

/// What would have been better on the visit that has just gone wrong.
pub fn lesson(course: &Course, review: &Review<Race>) -> String {
    if let Some(worst) = review.worst_of_last_visit() {
        let judged = &review.turns[worst];
        return format!(
            "Move {} mattered most.\n{}",
            worst + 1 - review.last_visit(),
            comparison(course, judged, Who::You)
        );
    }
    let first = review.turns.get(review.last_visit());
    let Some(outlook) = first.and_then(|first| first.hinted.outlook) else {
        return String::new();
    };
    if outlook.home == 0.0 {
        return "There was no way home with what she brought.".to_owned();
    }
    let verdict = if outlook.home < 0.5 {
        "No move was better, but this was a long shot"
    } else {
        "Bad luck: no move was better"
    };
    format!("{verdict}. Such play gets home {} of the time.", percent(outlook.home))
}

/// A whole race in two sentences.
fn summary(review: &Review<Race>, who: Who) -> String {
    let (subject, owner) = who.pick(("You", "Your"), ("They", "Their"));
    let opening = format!("{subject} began with {} for best play.", about_percent(review.opening()));
    let share = match review.given_away() {
        ..0.02 => "almost nothing",
        ..0.15 => "a little",
        ..0.5 => "a good deal",
        _ => "most of that",
    };
    let rolls = match review.luck() {
        ..-0.15 => "unkind",
        0.15.. => "kind",
        _ => "about even",
    };
    format!("{opening} {owner} moves gave {share} away, and the rolls were {rolls}.")
}
