//! The record in words and JSON.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::{
    drill::game_of,
    games::Journaled,
    section::{Fault, Journal, Mistake, PastRace, Tally, WHOLE},
};
use crate::{
    coach::Report,
    document::shorten,
    open::replay::each_game,
    playthrough::{
        Command,
        words::{Request, understand},
    },
    prose::{self, date, figure},
    race::text::names::items_in_words,
    session::Stars,
};

impl Fault {
    fn in_words(self) -> String {
        match self {
            Self::Risk => say!(record_fault_risk),
            Self::Trap => say!(record_fault_trap),
            Self::Haste => say!(record_fault_haste),
            Self::Delay => say!(record_fault_delay),
            Self::GearSpent => say!(record_fault_gear_spent),
            Self::GearKept => say!(record_fault_gear_kept),
            Self::Route => say!(record_fault_route),
            Self::Reward => say!(record_fault_reward),
            Self::Repair => say!(record_fault_repair),
        }
    }
}

/// A small chance, as "1.08%".
pub(super) fn points(chance: f64) -> String {
    say!(percentage, number = figure((chance * 1e4).round() / 100.0))
}

/// "Week of 28 December 2026: 2.5% a move, over 40 moves."
pub(super) fn week_in_words((monday, tally): &(Date, Tally)) -> String {
    say!(record_week, date = date(*monday), cost = points(tally.mean()), moves = tally.decisions)
}

/// The commonest kind of mistake, and an example of it.
pub(super) fn commonest(journal: &Journal, stars: &Stars) -> Option<[String; 2]> {
    let (fault, times, all) = journal.commonest()?;
    let examples = journal.mistakes().into_iter().map(|(_, mistake)| mistake).filter(|mistake| mistake.fault == fault);
    let example = examples.min_by_key(|mistake| mistake.would_spoil(stars)).map(|mistake| mistake.in_words(stars));
    let fault = fault.in_words();
    let share = if all == 1 { say!(record_fault_only, fault) } else { say!(record_fault_share, fault, times, all) };
    Some([share, example.unwrap_or_default()])
}

/// A mistake's game and its two moves, in the player's language.
struct Telling {
    title: String,
    made: String,
    best: Option<String>,
}

impl Mistake {
    fn in_words(&self, stars: &Stars) -> String {
        let Telling { title, made, best } = self.telling();
        let (title, made, date, turn) = (shorten(&title, 60), shorten(&made, 60), date(self.day.0), self.turn);
        let story = match best {
            _ if self.would_spoil(stars) => say!(record_mistake, title, date, turn, made),
            Some(best) => say!(record_mistake_and_better, title, date, turn, made, best = shorten(&best, 60)),
            None => say!(record_mistake_and_wait, title, date, turn, made),
        };
        prose::sentences([story, say!(record_mistake_cost, cost = points(self.chance()))])
    }

    /// The save has only English and commands, so the words come from its replay, if it has one.
    fn telling(&self) -> Telling {
        each_game!(|G| if let Some(telling) = self.telling_in::<G>() {
            return telling;
        });
        Telling { title: self.title.clone(), made: self.command.clone(), best: self.best.clone() }
    }

    fn telling_in<G: Journaled>(&self) -> Option<Telling> {
        let play = game_of::<G>(self.replay.as_ref()?)?;
        let deed = |command: &String| match understand(&play, command) {
            Request::Command(Command::Act(action)) => G::deed(&play, &action),
            _ => command.clone(),
        };
        Some(Telling { title: G::title(play.setup()), made: deed(&self.command), best: self.best.as_ref().map(deed) })
    }

    fn chance(&self) -> f64 {
        f64::from(self.cost) / WHOLE
    }
}

impl PastRace {
    /// "Pilot, in the Gnat against Vesper".
    pub(super) fn billing(&self) -> String {
        let (ship, rival) = (self.lineup.ship.about().name, self.lineup.rival.about().name);
        say!(record_race_billing, rank = self.rank.name(), ship, rival)
    }

    /// "The bell and the kite".
    pub(super) fn build_in_words(&self) -> String {
        say!(record_race_build, items = items_in_words(self.build.items()))
    }
}

/// The whole record, as the terminal tells it.
pub fn report(journal: &Journal, stars: &Stars, today: Date) -> Report {
    let (weeks, commonest) = (journal.weeks(), commonest(journal, stars));
    let race = |(_, race): (_, &PastRace)| {
        let (billing, finish, build) = (race.billing(), race.finish.in_words(), race.build_in_words());
        say!(record_text_race, date = date(race.day.0), billing, finish, build)
    };
    let under = |heading: String, lines: String| if lines.is_empty() { lines } else { format!("{heading}\n{lines}") };
    let paragraphs = [
        if weeks.is_empty() {
            say!(record_no_decisions)
        } else {
            under(say!(record_measure), prose::join("\n", weeks.iter().map(week_in_words)))
        },
        under(say!(record_text_commonest), prose::join("\n", commonest.into_iter().flatten())),
        say!(record_text_due, due = journal.due(stars, today).len()),
        under(say!(record_text_races), prose::join("\n", journal.races().into_iter().map(race))),
    ];
    Report { message: prose::join("\n\n", paragraphs), fields: fields(journal, stars, today) }
}

fn fields(journal: &Journal, stars: &Stars, today: Date) -> Value {
    let week = |(monday, tally): (Date, Tally)| json!({"week": monday.to_string(), "decisions": tally.decisions, "given_away": tally.mean(), "kinds": tally.faults});
    let mistake = |(_, mistake): (_, &Mistake)| {
        let best = (!mistake.would_spoil(stars)).then(|| mistake.best.as_deref().unwrap_or("wait"));
        json!({
            "day": mistake.day, "game": mistake.game, "title": mistake.title, "turn": mistake.turn,
            "kind": mistake.fault, "given_away": mistake.chance(), "command": mistake.command, "best": best,
            "practice": mistake.standing(stars, today),
        })
    };
    let race = |(_, race): (_, &PastRace)| {
        json!({
            "day": race.day, "rank": race.rank, "ship": race.lineup.ship, "rival": race.lineup.rival,
            "won": race.finish.is_won, "days": race.finish.days, "build": Vec::from_iter(race.build.items()),
            "replay": race.replay,
        })
    };
    json!({
        "weeks": Value::from_iter(journal.weeks().into_iter().map(week)),
        "commonest": journal.commonest().map(|(fault, ..)| fault),
        "mistakes": Value::from_iter(journal.mistakes().into_iter().map(mistake)),
        "races": Value::from_iter(journal.races().into_iter().map(race)),
    })
}
