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
    /// Its name for JSON. That can be typed too.
    english: String,
    /// How it stands.
    pub note: String,
    pub value: T,
}

impl<T> Choice<T> {
    pub fn new(name: impl Fn() -> String, note: String, value: T) -> Self {
        Self { name: name(), english: prose::in_english(name), note, value }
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
        while let Some(typed) = terminal.ask(&say!(cli_choose))? {
            match typed.trim().to_lowercase().as_str() {
                "quit" => terminal.say(&say!(cli_goodbye)).map_err(Exit::from).and(Err(Exit::Quit))?,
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
        let line = |(number, Choice { name, note, .. }): (usize, &Choice<T>)| match note.is_empty() {
            true => say!(cli_choice, number, name),
            false => say!(cli_choice_with_note, number, name, note),
        };
        let ways =
            self.suggestion().map_or_else(|| say!(cli_menu_ways), |next| say!(cli_menu_ways_next, name = next.name));
        let lines = [self.heading.clone()].into_iter().chain((1..).zip(&self.choices).map(line)).chain([ways]);
        let message = prose::join("\n", lines);
        let names: Vec<_> = self.choices.iter().map(|choice| &choice.english).collect();
        let next = self.suggestion().map(|choice| &choice.english);
        terminal.write(&message, || json!({ "message": message, "choices": names, "next": next }).to_string())
    }

    /// The place of the choice that is meant, or what to tell the player.
    fn find(&self, typed: &str) -> Result<usize, String> {
        let places = || 0..self.choices.len();
        let names =
            |place: usize| [&self.choices[place].name, &self.choices[place].english].map(|name| name.to_lowercase());
        let by_number =
            typed.trim_end_matches('.').parse::<usize>().ok().and_then(|number| places().nth(number.checked_sub(1)?));
        let by_name = || places().find(|&place| names(place).iter().any(|name| name == typed));
        if let Some(place) = by_number.or_else(by_name).or(self.suggested.filter(|_| typed == "next")) {
            return Ok(place);
        }
        let begins = |typed: &str, word: &str| word.starts_with(typed);
        let fitting =
            |which: usize| Vec::from_iter(places().filter(|&place| has_words(&names(place)[which], typed, begins)));
        match Some(fitting(0)).filter(|shown| !shown.is_empty()).unwrap_or_else(|| fitting(1))[..] {
            [only] => Ok(only),
            [] => Err(say!(cli_no_such_choice, typed = shorten(typed, 60))),
            ref several => Err(did_you_mean(several.iter().map(|&place| self.choices[place].name.clone()))),
        }
    }
}
