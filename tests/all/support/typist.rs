//! A running `mosca text --json`, typed to a line at a time.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{ChildStdout, Command, Stdio},
};

use serde_json::Value;

use super::{Owned, Sandbox};

/// See the module's docs. Dropping it kills the program.
pub struct Typist {
    game: Owned,
    answers: Lines<BufReader<ChildStdout>>,
    /// The last answer.
    pub line: Value,
}

impl Typist {
    /// Starts at the menu, and types these lines.
    pub fn start(sandbox: &Sandbox, lines: &[&str]) -> Self {
        Self::of(&mut sandbox.command("text --json"), lines)
    }

    pub fn of(command: &mut Command, lines: &[&str]) -> Self {
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(game.stdout.take().unwrap()).lines();
        let mut typist = Self { game: Owned(game), answers, line: Value::Null };
        typist.hear();
        lines.iter().for_each(|line| _ = typist.say(line));
        typist
    }

    /// Types a line, and waits for nothing.
    pub fn send(&mut self, line: &str) {
        writeln!(self.game.0.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// Waits for the next answer, and returns its words.
    pub fn hear(&mut self) -> String {
        self.line = serde_json::from_str(&self.answers.next().unwrap().unwrap()).unwrap();
        self.line["message"].as_str().unwrap().to_owned()
    }

    /// Types a line, and returns the words of its answer.
    pub fn say(&mut self, line: &str) -> String {
        self.send(line);
        self.hear()
    }
}
