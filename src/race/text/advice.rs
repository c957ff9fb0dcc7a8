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
        let Some(best) = now.best() else { return Hint { command: None, message: say!(race_is_over) } };
        let (typed, advice) = (Self::command(play, &best.action), advice(play.setup(), play.position(), &now));
        let message = prose::sentences([say!(race_hint_command, command = typed), advice, chance_in_words(now.chance)]);
        Hint { message, command: Some(typed) }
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
        let here = outlook.map(|outlook| say!(race_chance_of_home, chance = percent(outlook.home)));
        let is_over = play.status() != Status::Playing;
        let race = if is_over { say!(race_is_over) } else { chance_in_words(chance) };
        Report { message: prose::sentences(here.into_iter().chain([race])), fields: json!({"estimate": chance}) }
    }

    fn summary(_: &Playthrough<Self>, review: &Review<Self>, who: Who) -> String {
        summary(review, who)
    }

    /// A race has no undo, so its review need not wait for its end. It is too long to be told turn by turn.
    fn review(coach: &mut Coach<Self>, play: &Playthrough<Self>) -> Report {
        if play.turn() == 0 {
            return Report { message: say!(race_nothing_to_review), fields: json!({}) };
        }
        let review = coach.review(play);
        let (moments, mut fields) = (review.moments(), review.totals());
        fields["moments"] = moments.iter().map(|&place| review.turns[place].number).collect();
        let heading = if moments.is_empty() { say!(race_no_costly_decision) } else { say!(race_costliest_decisions) };
        let moments = moments.iter().map(|&place| &review.turns[place]).map(|judged| {
            say!(race_moment, when = when(play.setup(), judged), verdict = decision(play.setup(), judged, Who::You))
        });
        let lines = [heading].into_iter().chain(moments).chain([summary(&review, Who::You)]);
        Report { message: prose::join("\n", lines), fields: json!({"review": fields}) }
    }

    fn odds_in_short(review: &Review<Self>, played: usize) -> String {
        say!(race_odds_in_short, chance = rough_percent(review.chance_after(played)))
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
    say!(race_chance_of_winning, chance = about_percent(chance))
}

fn moment(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    say!(race_moment, when = when(course, judged), verdict = verdict_on(course, judged, who))
}

/// The best action, and what it is for.
fn advice(course: &Course, position: &Position, appraisal: &Appraisal) -> String {
    let Some(best) = appraisal.best() else { return String::new() };
    let deed = deed(course, position, best.action);
    match (best.action, appraisal.haul) {
        (Action::Explore(_), Some(haul)) => say!(race_best_to, deed = for_the_haul(deed, position, best.action, haul)),
        _ if is_holding_back(best, appraisal) => prose::sentences([say!(race_best_to, deed), say!(race_holding_back)]),
        _ => say!(race_best_to, deed),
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
        Action::MoveIn | Action::MoveOut | Action::MoveTo(_) => match standing.flight(course, action) {
            Some(Ok(planet)) => say!(race_deed_fly, planet = course.planet_name(planet)),
            _ => say!(race_deed_fly_elsewhere),
        },
        Action::Land(site) => {
            say!(
                race_deed_land,
                kind = kind_of(course, site),
                place = place_among_alike(course, position, site).unwrap_or(0)
            )
        }
        Action::Take(place, instead_of) => {
            let item = items_in_words(
                standing.offers(course).into_iter().filter(|offer| offer.0 == place).map(|offer| offer.1),
            );
            match instead_of {
                Some(held) => say!(race_deed_swap, item, held = held.about().name),
                None => say!(race_deed_take, item),
            }
        }
        Action::Leave if position.scene() == Scene::Reward => say!(race_deed_take_nothing),
        Action::Fly(Move::Use(gear, way)) => say!(race_deed_use, item = label_of(gear).title, way = gear.heading(way)),
        Action::Fly(Move::Step(way)) => match position.board() {
            Some(here) if here.position.flight(&here.board, way).bumped => say!(race_deed_wait, way = way.label()),
            _ => say!(race_deed_step, way = way.label()),
        },
        Action::Explore(cave::Action::Go(way)) => say!(race_deed_walk, way = way.label()),
        Action::Explore(cave::Action::Drop(pocket)) if let Some(here) = position.cave() => {
            let held = here.position.explorer.pockets.get(pocket).map(|index| here.cave.treasure(index));
            say!(race_deed_drop, item = held.unwrap_or_default())
        }
        Action::Explore(cave::Action::Grab(index)) if let Some(here) = position.cave() => {
            say!(race_deed_grab, item = here.cave.treasure(index))
        }
        Action::Explore(_) => command(course, position, action),
        Action::Leave => say!(race_deed_leave),
        Action::Concede => say!(race_deed_give_up),
    }
}

/// Which a site is, from 1, where its planet has several of its kind open. The showdown's boards are not told apart.
fn place_among_alike(course: &Course, position: &Position, site: usize) -> Option<usize> {
    let (planet, kind) = (course.sites[site].planet, kind_of(course, site));
    let alike =
        course.sites_on(planet).filter(|&other| position.standing.open.has(other) && kind_of(course, other) == kind);
    let place = alike.clone().position(|other| other == site)?;
    (alike.count() > 1 && course.vault != Some(planet)).then_some(place + 1)
}

/// A deed in a cave, and what it is for. To put down a piece which she means to leave with is only "for now".
fn for_the_haul(deed: String, position: &Position, action: Action, haul: Kit) -> String {
    let items = kit_in_words(haul);
    match (action, position.cave()) {
        (Action::Explore(cave::Action::Drop(pocket)), Some(here))
            if let Some(index) = here.position.explorer.pockets.get(pocket)
                && as_gear(&here.cave.treasures[index]).is_some_and(|gear| haul.has(gear)) =>
        {
            say!(race_deed_for_now, deed, items)
        }
        _ => say!(race_deed_for_haul, deed, items),
    }
}

/// What there was to stay in a cave for. The first step of that may look senseless, so it goes unsaid.
fn errand(here: &CaveVisit, haul: Kit) -> String {
    let missing = here.carried().pieces().fold(haul, Kit::without);
    match missing.pieces().count() {
        0 => say!(race_deed_carry_back, items = kit_in_words(haul)),
        all if all == haul.pieces().count() => say!(race_deed_fetch, items = kit_in_words(missing)),
        _ => say!(race_deed_fetch_too, items = kit_in_words(missing)),
    }
}

/// When a turn was: "Day 4, move 3 on Mars".
pub fn when(course: &Course, judged: &Judged<Race>) -> String {
    let before = &judged.from;
    match before.present_visit() {
        Some(visit) => say!(
            race_when_on_site,
            day = before.day,
            turn = visit.turns + 1,
            planet = course.planet_name_of(visit.site)
        ),
        None => say!(race_when_on_map, day = before.day, planet = course.planet_name(before.standing.mosca.planet)),
    }
}

/// What a turn's choice gave away, if anything.
fn decision(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    match judged.is_mistake() {
        true => {
            let cost = change(judged.before, judged.chosen)
                .map(|[from, to]| say!(race_choice_took_chance, who = who.pick("you", "they"), from, to));
            prose::join("\n", [comparison(course, judged, who)].into_iter().chain(cost))
        }
        false if judged.made.action == Action::Concede => {
            say!(race_gave_up_with, who = who.pick("you", "they"), chance = about_percent(judged.before))
        }
        false => {
            say!(race_chose_well, who = who.pick("you", "they"), deed = deed(course, &judged.from, judged.made.action))
        }
    }
}

/// What a turn gave away, and what its rolls gave.
pub fn verdict_on(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    let luck = if judged.luck().abs() >= TRIFLE {
        change(judged.chosen, judged.after).map(|[from, to]| {
            say!(race_luck_took_chance, cause = rolls_of(judged), who = who.pick("you", "they"), from, to)
        })
    } else {
        let homes = judged.made.outlook.map(|made| made.home).zip(judged.home_after);
        homes.filter(|(before, after)| (after - before).abs() >= TRIFLE).map(|(before, after)| {
            say!(race_luck_took_home, cause = rolls_of(judged), from = percent(before), to = percent(after))
        })
    };
    prose::join("\n", [decision(course, judged, who)].into_iter().chain(luck))
}

/// The move that was made, and on the next line the best one.
fn comparison(course: &Course, judged: &Judged<Race>, who: Who) -> String {
    let (before, made, best, haul) = (&judged.from, &judged.made, &judged.hinted, judged.haul);
    let lines = |chosen: String, better: String| {
        prose::join(
            "\n",
            [
                say!(race_chose_to, who = who.pick("you", "they"), deed = chosen),
                say!(race_was_better_to, deed = better),
            ],
        )
    };
    let [chosen, better] = [made, best].map(|choice| deed(course, before, choice.action));
    if let (Action::Leave, Some(here), Some(haul)) = (made.action, before.cave(), haul) {
        return lines(chosen, errand(here, haul));
    }
    let is_safer =
        made.outlook.zip(best.outlook).is_some_and(|(made, best)| best.home < made.home && best.eaten < made.eaten);
    let better = match haul {
        Some(haul) if best.action != Action::Leave => for_the_haul(better, before, best.action, haul),
        _ if is_safer => say!(race_deed_and_spare, deed = better),
        _ => better,
    };
    let with_figures = |deed: String, choice: &Choice| match choice.outlook.map(figures_of) {
        Some([home, ..]) if before.standing.showdown.is_begun => say!(race_deed_with_home, deed, home),
        Some([home, _, eaten]) => say!(race_deed_with_chances, deed, home, eaten),
        None => deed,
    };
    lines(with_figures(chosen, made), with_figures(better, best))
}

/// Two chances of winning in the scoreboard's figures, unless those show no change.
fn change(from: f64, to: f64) -> Option<[String; 2]> {
    let [from, to] = [from, to].map(|chance| if chance < 1.0 { uncertain_percent(chance) } else { percent(chance) });
    (from != to).then_some([from, to])
}

/// What was rolled in a turn, as the subject of a sentence.
fn rolls_of(judged: &Judged<Race>) -> String {
    let (before, after) = (&judged.from, &judged.to);
    let departure = after.visit.as_ref().and_then(|visit| visit.departure);
    let on_board = match (before.board(), judged.action) {
        (Some(here), Action::Fly(chosen)) => match (Risk::of(&here.board, &here.position, chosen), departure) {
            (risk, Some(Departure::Eaten | Departure::Spared | Departure::Outflown)) if !risk.is_certain() => {
                Some(say!(race_cause_risk_lost, risk = percent(risk.chance)))
            }
            (risk, None) if !risk.is_none() => Some(say!(race_cause_risk_survived, risk = percent(risk.chance))),
            (_, None | Some(Departure::Dusk)) => Some(say!(race_cause_predators)),
            _ => None,
        },
        _ => None,
    };
    let has_found = after.standing.rival.artifacts > before.standing.rival.artifacts;
    let has_missed = after.day > before.day
        && after.standing.showdown == Default::default()
        && after.standing.rival == before.standing.rival;
    match on_board {
        Some(cause) if has_found => say!(race_cause_and_find, cause),
        Some(cause) if has_missed => say!(race_cause_and_miss, cause),
        Some(cause) => cause,
        None if has_found => say!(race_cause_find),
        None if has_missed => say!(race_cause_miss),
        None => say!(race_cause_estimate),
    }
}

/// What would have been better on the visit that has just gone wrong.
pub fn lesson(course: &Course, review: &Review<Race>) -> String {
    if let Some(worst) = review.worst_of_last_visit() {
        let heading = say!(race_move_mattered, turn = worst + 1 - review.last_visit());
        return prose::join("\n", [heading, comparison(course, &review.turns[worst], Who::You)]);
    }
    let first = review.turns.get(review.last_visit());
    let Some(outlook) = first.and_then(|first| first.hinted.outlook) else {
        return String::new();
    };
    if outlook.home == 0.0 {
        return say!(race_no_way_home);
    }
    let chance = percent(outlook.home);
    if outlook.home < 0.5 { say!(race_long_shot, chance) } else { say!(race_bad_luck, chance) }
}

/// A whole race in two sentences.
fn summary(review: &Review<Race>, who: Who) -> String {
    let share = match review.given_away() {
        ..0.02 => "none",
        ..0.15 => "little",
        ..0.5 => "much",
        _ => "most",
    };
    let rolls = match review.luck() {
        ..-0.15 => "unkind",
        0.15.. => "kind",
        _ => "even",
    };
    let opening = say!(race_began_with, who = who.pick("you", "they"), chance = about_percent(review.opening()));
    prose::sentences([opening, say!(race_moves_and_rolls, who = who.pick("you", "they"), share, rolls)])
}
