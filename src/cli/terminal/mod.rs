//! Games played through standard input and output.

mod recorder;
mod session;

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::wrap;
use crate::playthrough::{
    Outcome, Playthrough,
    words::{self, Narrated},
};

pub(super) use recorder::Recorder;
pub(super) use session::{Keeping, Terms, TextSession, WayOut};

/// No command is longer than this many bytes. The rest of such a line is skipped.
const LONGEST_LINE: u64 = 1 << 21;

/// Standard input and output, and the form that the output takes.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct Terminal {
    #[arg(long, help = say!(cli_help_json_lines))]
    pub json: bool,
    #[arg(long, help = say!(cli_help_brief))]
    pub brief: bool,
}

impl Terminal {
    /// The next line that is not blank.
    pub fn ask(self, prompt: &str) -> io::Result<Option<String>> {
        let mut input = io::stdin().lock();
        loop {
            if input.is_terminal() || std::env::var_os("MOSCA_PROMPT").is_some() {
                let mut out: Box<dyn Write> = if self.json { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
                write!(out, "{prompt} ")?;
                out.flush()?;
            }
            let mut bytes = Vec::new();
            if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            let line = encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0;
            if !line.trim().is_empty() {
                return Ok(Some(line.into_owned()));
            }
        }
    }

    /// Says something between games.
    pub fn say(self, message: &str) -> io::Result<()> {
        self.write(message, || serde_json::json!({ "message": message }).to_string())
    }

    /// Says something in a game, with its drawing if that is to be `drawn`. The fields of `extra` join its JSON.
    pub fn tell<G: Narrated>(
        self,
        play: &Playthrough<G>,
        message: &str,
        extra: impl serde::Serialize,
        is_drawn: bool,
    ) -> io::Result<()> {
        let drawing = (is_drawn && !self.brief && !self.json).then(|| G::drawing(play)).flatten();
        let words = drawing.map_or_else(|| message.to_owned(), |drawing| format!("{message}\n\n{drawing}"));
        self.write(&words, || words::json_line(play, message, extra))
    }

    /// Writes a paragraph of `words`, or else a line of `json`.
    pub fn write(self, words: &str, json: impl FnOnce() -> String) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json { writeln!(out, "{}", json()) } else { writeln!(out, "{}\n", wrap::for_output(words)) }?;
        out.flush()
    }

    /// The words for what came of a command. The position was `before`.
    pub fn message<G: Narrated>(self, play: &Playthrough<G>, outcome: &Outcome<G>, before: &G::Position) -> String {
        if self.brief { words::brief_message(play, outcome, before) } else { words::message(play, outcome) }
    }
}
