//! The record in words and JSON.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::section::{Fault, Journal, Mistake, PastRace, Tally, WHOLE};
use crate::{
    coach::Report,
    document::shorten,
    prose::{self, capital, count, figure},
    race::text::names::items_in_words,
    session::Stars,
};

/// Said where there is no record yet.
pub(super) const NO_DECISIONS: &str = "Finish a game, and every move that you made without help is counted here.";
/// Said when no mistake is due.
pub const NOTHING_TO_PRACTISE: &str =
    "Nothing is due. A mistake comes here once its board is won, and at most once a day.";
/// What the weekly figure is.
pub(super) const MEASURE: &str =
    "The chance of winning that an average move threw away. Luck and helped moves are left out.";

impl Fault {
    fn in_words(self) -> &'static str {
        match self {
            Self::Risk => "Taking a risk that there was no need to take",
            Self::Trap => "A step that was safe for one turn, and cost you later",
            Self::Haste => "Pressing on, when it was better to wait",
            Self::Delay => "Waiting, when it was time to move",
            Self::GearSpent => "Using gear that was better kept",
            Self::GearKept => "Taking a step, when it was time for gear",
            Self::Route => "Going to the wrong place",
            Self::Reward => "Choosing the weaker reward",
            Self::Repair => "Putting off a repair",
        }
    }
}

/// A small chance, as "1.08%".
pub(super) fn points(chance: f64) -> String {
    format!("{}%", figure((chance * 1e4).round() / 100.0))
}

/// "28 December 2026".
pub(super) fn date(day: Date) -> String {
    day.strftime("%-d %B %Y").to_string()
}

/// "Week of 28 December 2026: 2.5% a move, over 40 moves."
pub(super) fn week_in_words((monday, tally): &(Date, Tally)) -> String {
    format!("Week of {}: {} a move, over {}.", date(*monday), points(tally.mean()), count(tally.decisions, "move"))
}

/// The commonest kind of mistake, and an example of it.
pub(super) fn commonest(journal: &Journal, stars: &Stars) -> Option<[String; 2]> {
    let (fault, times, all) = journal.commonest()?;
    let examples = journal.mistakes().into_iter().map(|(_, mistake)| mistake).filter(|mistake| mistake.fault == fault);
    let example = examples.min_by_key(|mistake| mistake.would_spoil(stars)).map(|mistake| mistake.in_words(stars));
    let share =
        if all == 1 { "your one mistake of late".to_owned() } else { format!("{times} of your last {all} mistakes") };
    Some([format!("{}: {share}.", fault.in_words()), example.unwrap_or_default()])
}

impl Mistake {
    fn in_words(&self, stars: &Stars) -> String {
        let better = match &self.best {
            _ if self.would_spoil(stars) => String::new(),
            Some(best) => format!(", where “{}” was better", shorten(best, 60)),
            None => ", where it was better to wait".to_owned(),
        };
        let (title, made, cost) = (shorten(&self.title, 60), shorten(&self.command, 60), points(self.chance()));
        format!("{title}, on {}: turn {} was “{made}”{better}. It threw away {cost}.", date(self.day.0), self.turn)
    }

    fn chance(&self) -> f64 {
        f64::from(self.cost) / WHOLE
    }
}

impl PastRace {
    /// "Pilot, in the Gnat against Vesper".
    pub(super) fn billing(&self) -> String {
        let (ship, rival) = (self.lineup.ship.about().name, self.lineup.rival.about().name);
        format!("{}, in the {ship} against {rival}", self.rank.name())
    }

    /// "The bell and the kite".
    pub(super) fn build_in_words(&self) -> String {
        capital(&items_in_words(self.build.items()))
    }
}

/// The whole record, as the terminal tells it.
pub fn report(journal: &Journal, stars: &Stars, today: Date) -> Report {
    let (weeks, commonest) = (journal.weeks(), commonest(journal, stars));
    let race = |(_, race): (_, &PastRace)| {
        format!("{}: {}. {}. {}.", date(race.day.0), race.billing(), race.finish.in_words(), race.build_in_words())
    };
    let under = |heading: &str, lines: String| if lines.is_empty() { lines } else { format!("{heading}\n{lines}") };
    let paragraphs = [
        if weeks.is_empty() {
            NO_DECISIONS.to_owned()
        } else {
            under(MEASURE, prose::join("\n", weeks.iter().map(week_in_words)))
        },
        under("Your commonest mistake:", prose::join("\n", commonest.into_iter().flatten())),
        format!("Practice has {} due.", count(journal.due(stars, today).len() as u32, "mistake")),
        under("Past races:", prose::join("\n", journal.races().into_iter().map(race))),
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
