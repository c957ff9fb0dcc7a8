//! The record and Practice in the terminal.

use serde_json::json;

use super::choose::Exit;
use crate::{
    cli::{progress::waiting, record::report, table::Table},
    coach::{Report, UNCANCELLED},
    journal::{Drill, Journal, Journaled},
    open::replay::each_game,
    platform::{Request as _, clock::today},
    playthrough::{
        Command,
        words::{self, Request},
    },
    prose,
    session::Stars,
};

pub(super) fn record(table: &mut Table) -> Result<(), Exit> {
    let Report { message, fields } = report(table);
    Ok(table.terminal.write(&message, || json!({ "message": message, "record": fields }).to_string())?)
}

/// Sets each mistake that is due, until the player goes back.
pub(super) fn practise(table: &mut Table) -> Result<(), Exit> {
    let (stars, journal) = (table.save.get::<Stars>().clone(), table.save.get::<Journal>().clone());
    let due = journal.due(&stars, today());
    for (id, mistake) in &due {
        each_game!(|G| if let Some(drill) = Drill::<G>::of(mistake)
            && !ask(table, id, &drill)?
        {
            return Ok(());
        });
    }
    Ok(table.terminal.say(&if due.is_empty() { say!(record_nothing_to_practise) } else { say!(cli_practice_done) })?)
}

/// Asks for one answer, and says whether the player wants to go on.
fn ask<G: Journaled>(table: &mut Table, id: &str, drill: &Drill<G>) -> Result<bool, Exit> {
    let (terminal, drawing) = (table.terminal, drill.drawing());
    let message = prose::join("\n", [drill.task(), waiting(|| drill.sights()), say!(cli_practice_ways)]);
    let words = prose::join("\n\n", [message.clone()].into_iter().chain(drawing.clone().filter(|_| !terminal.brief)));
    let grid = drawing.as_ref().map(|drawing| Vec::from_iter(drawing.lines()));
    let pose =
        || terminal.write(&words, || json!({ "message": message, "practice": G::NAME, "grid": grid }).to_string());
    pose()?;
    while let Some(typed) = terminal.ask(&say!(cli_practice_prompt))? {
        match (typed.trim().to_lowercase().as_str(), words::understand(&drill.play, &typed)) {
            ("next", _) => return Ok(true),
            ("back" | "menu", _) => return Ok(false),
            ("look", _) => pose()?,
            (_, Request::Quit) => terminal.say(&say!(cli_goodbye)).map_err(Exit::from).and(Err(Exit::Quit))?,
            (_, Request::Command(Command::Act(answer))) => match drill.inquiry(&answer) {
                Err(why_not) => terminal.say(&why_not)?,
                Ok(inquiry) => {
                    let review = waiting(|| inquiry.work(&mut None, &UNCANCELLED)).review();
                    let Some(judged) = review.and_then(|mut review| review.turns.pop()) else { continue };
                    let (id, today, is_right) = (id.to_owned(), today(), !judged.is_mistake());
                    table.save.get::<Journal>().edit(move |journal| journal.answer(&id, today, is_right));
                    table.save.writer().flush();
                    let mark = if is_right { say!(cli_practice_right) } else { say!(cli_practice_wrong) };
                    let message = prose::sentences([mark, drill.verdict(&judged)]);
                    terminal.write(&message, || json!({ "message": message, "right": is_right }).to_string())?;
                    return Ok(true);
                }
            },
            // Any other answer would tell of the board as it is outside the mirror, or give the move away.
            _ => terminal.say(&say!(cli_practice_ways))?,
        }
    }
    Err(Exit::Quit)
}
