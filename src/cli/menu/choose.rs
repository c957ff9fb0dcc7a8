//! One menu in the terminal: its choices, and the ways to pick one.

use std::io;

use serde_json::json;

use crate::{
    cli::{Failure, terminal::Terminal},
    document::shorten,
    playthrough::words::{did_you_mean, has_words},
    prose,
};

/// Why the menus have come to an end.
pub(super) enum Exit {
    /// The player has typed `quit`, or the input has ended.
    Quit,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Exit {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// One line of a menu.
pub(super) struct Choice<T> {
    pub name: String,
    /// How it stands.
    pub note: String,
    pub value: T,
}

impl<T> Choice<T> {
    pub fn new(name: impl Into<String>, note: impl Into<String>, value: T) -> Self {
        Self { name: name.into(), note: note.into(), value }
    }
}

/// A heading, and what can be chosen under it.
pub(super) struct Menu<T> {
    pub heading: String,
    pub choices: Vec<Choice<T>>,
    /// The place of the choice that `next` takes.
    pub suggested: Option<usize>,
}

impl<T> Menu<T> {
    /// Shows it, and waits for a choice. There is none if the player goes back.
    pub fn choose(mut self, terminal: Terminal) -> Result<Option<T>, Exit> {
        self.show(terminal)?;
        while let Some(typed) = terminal.ask("Choose:")? {
            match typed.trim().to_lowercase().as_str() {
                "quit" => terminal.say("Goodbye.").map_err(Exit::from).and(Err(Exit::Quit))?,
                "back" | "menu" => return Ok(None),
                "help" | "?" | "look" => self.show(terminal)?,
                typed => match self.find(typed) {
                    Ok(place) => return Ok(Some(self.choices.swap_remove(place).value)),
                    Err(complaint) => terminal.say(&complaint)?,
                },
            }
        }
        Err(Exit::Quit)
    }

    fn suggestion(&self) -> Option<&Choice<T>> {
        self.choices.get(self.suggested?)
    }

    fn show(&self, terminal: Terminal) -> io::Result<()> {
        let line = |(number, Choice { name, note, .. }): (usize, &Choice<T>)| {
            prose::join(": ", [format!("{number}. {name}"), note.clone()])
        };
        let next = self.suggestion().map(|choice| format!(" next for {},", choice.name)).unwrap_or_default();
        let ways = format!("Type a number or a name,{next} back or quit.");
        let lines = [self.heading.clone()].into_iter().chain((1..).zip(&self.choices).map(line)).chain([ways]);
        let message = prose::join("\n", lines);
        let names: Vec<_> = self.choices.iter().map(|choice| &choice.name).collect();
        let next = self.suggestion().map(|choice| &choice.name);
        terminal.write(&message, || json!({ "message": message, "choices": names, "next": next }).to_string())
    }

    /// The place of the choice that is meant, or what to tell the player.
    fn find(&self, typed: &str) -> Result<usize, String> {
        let places = || 0..self.choices.len();
        let name = |place: usize| self.choices[place].name.to_lowercase();
        let by_number =
            typed.trim_end_matches('.').parse::<usize>().ok().and_then(|number| places().nth(number.checked_sub(1)?));
        let by_name = || places().find(|&place| name(place) == typed);
        if let Some(place) = by_number.or_else(by_name).or(self.suggested.filter(|_| typed == "next")) {
            return Ok(place);
        }
        let begins = |typed: &str, word: &str| word.starts_with(typed);
        match places().filter(|&place| has_words(&name(place), typed, begins)).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => Err(format!("There is no {} here. Type look for the choices.", shorten(typed, 60))),
            ref several => Err(did_you_mean(several.iter().map(|&place| self.choices[place].name.clone()))),
        }
    }
}
