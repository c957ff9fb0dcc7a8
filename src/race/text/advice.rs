//! Hints, and what the review says of a race, in words.

use serde_json::json;

use super::{
    sights::{figures_of, home_percent, kind_of, kit_in_words},
    typed::command,
};
use crate::{
    cave::rules as cave,
    coach::{Coach, Coached, Hint, Judged, Report, Review, Who},
    meadow::{
        rules::{Gear, Kit, Move},
        solve::Risk,
    },
    playthrough::{Outcome, Playthrough, Status},
    prose::{self, about_percent, count, percent, rough_percent, uncertain_percent},
    race::{
        course::{Content, Course},
        gear::{as_gear, label_of},
        pool::Style,
        rules::{Action, CaveVisit, Departure, Happening, Position, Race},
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

    /// After a board that went wrong, says what would have been better.
    fn remark(coach: &mut Coach<Self>, play: &Playthrough<Self>, outcome: Option<&Outcome<Self>>) -> String {
        let is_a_setback = |happening: &Happening| {
            matches!(happening, Happening::Departed(Departure::Dusk | Departure::Spared | Departure::Eaten))
        };
        match (outcome, &play.position().visit) {
            (Some(Outcome::Played(happenings)), Some(visit)) if happenings.iter().any(is_a_setback) => {
                lesson(play.setup(), &Review::of_last(visit.turns + 1, play, coach.solver(play)))
            }
            _ => String::new(),
        }
    }

    fn odds(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Report {
        let chance = coach.appraise(play).chance;
        let is_over = play.status() != Status::Playing;
        let message = if is_over { "The race is over.".to_owned() } else { chance_in_words(chance) };
        Report { message, fields: json!({"estimate": chance}) }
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
        let lines = [summary(&review, Who::You), format!("{} that mattered most:", count(moments.len(), "moment"))];
        let moments = moments.iter().map(|&place| moment(play.setup(), &review.turns[place], Who::You));
        Report { message: prose::join("\n", lines.into_iter().chain(moments)), fields: json!({"review": fields}) }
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
pub fn when(course: &Course, judged: &Judged<Race>) -> String {
    let before = &judged.from;
    match before.present_visit() {
        Some(visit) => format!("Day {}, move {} on {}", before.day, visit.turns + 1, course.planet_of(visit.site)),
        None => format!("Day {}, at {}", before.day, course.planets[before.standing.mosca.planet]),
    }
}

/// What a turn gave away, and what its rolls gave.
pub fn verdict_on(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    let subject = who.pick("You", "They");
    let choice = match judged.is_mistake() {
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
    };
    let luck = (judged.luck().abs() >= TRIFLE).then(|| change(&rolls_of(judged), judged.chosen, judged.after, who));
    let luck_on_board = || {
        let (before, after) = judged.made.outlook.map(|made| made.home).zip(judged.home_after)?;
        let (rolls, from, to) = (rolls_of(judged), home_percent(before), home_percent(after));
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
            (risk, Some(Departure::Eaten | Departure::Spared)) if !risk.is_certain() => {
                Some(format!("Losing a {} risk", percent(risk.chance)))
            }
            (risk, None) if !risk.is_none() => Some(format!("Living through a {} risk", percent(risk.chance))),
            (_, None | Some(Departure::Dusk)) => Some("The predators' steps".to_owned()),
            _ => None,
        },
        _ => None,
    };
    let has_found = after.standing.rival.artifacts > before.standing.rival.artifacts;
    let has_missed = after.day > before.day && after.standing.rival == before.standing.rival;
    let by_night = [(has_found, "find"), (has_missed, "miss")].into_iter().find(|cause| cause.0);
    match (on_board, by_night) {
        (Some(on_board), Some((_, search))) => format!("{on_board} and the rival's {search}"),
        (Some(on_board), None) => on_board,
        (None, Some((_, search))) => format!("The rival's {search}"),
        (None, None) => "A closer look".to_owned(),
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
    let Some((visit, outlook)) = first.and_then(|first| first.from.visit.as_ref().zip(first.hinted.outlook)) else {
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
