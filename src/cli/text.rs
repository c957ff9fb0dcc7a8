//! `mosca text`.

use std::{
    cell::LazyCell,
    io::{self, BufRead, IsTerminal, Read, Write},
    path::PathBuf,
};

use super::{Failure, complain, read, space_options};
use crate::{
    cave::{self, rules::Grue},
    meadow::{self, rules::Meadow, solve::Odds},
    open::AnyFile,
    platform::{Store, clock::fresh_seed},
    playthrough::{
        Outcome, Playthrough, Status,
        words::{self, Advice, Clue, Hint, Narrated, Request},
    },
    prose,
    save::{Save, SaveWriter},
    space::{self, records::Records, rules::Space, wins::Wins},
};

/// No command is longer than this many bytes. The rest of such a line is skipped.
const LONGEST_LINE: u64 = 1 << 21;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A world, a solar system or a cave
    file: PathBuf,
    /// Where all chance comes from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    options: space_options::Args,
    /// Write a line of JSON at the start and after every command
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let terminal = Terminal { json: args.json };
    match read(&args.file)? {
        AnyFile::World(world) => {
            let odds = LazyCell::new(|| Odds::of(&world));
            let advise = |play: &_| meadow::text::hint(play, &odds);
            let nudge = |play: &_| meadow::text::nudge(play, &odds);
            let watch = |play: &_, outcome: Option<&Outcome<_>>| {
                // A plain board is solved only when a hint is asked for.
                let is_due = !world.is_plain() && outcome.is_some_and(Outcome::changed_the_game);
                is_due.then(|| meadow::text::stranded_notice(play, &odds)).flatten().unwrap_or_default().to_owned()
            };
            terminal.play(Playthrough::<Meadow>::new(world.clone(), seed), advise, nudge, watch)?;
        }
        AnyFile::System(system) => {
            let mission = args.options.read()?.mission(system, &Save::peek(&Store::usual()));
            let writer = SaveWriter::new(Store::usual(), |trouble| complain(&trouble.to_string()));
            let count_win = |play: &_, outcome: Option<&_>| {
                outcome
                    .and_then(|outcome| Wins::earned(play, outcome))
                    .into_iter()
                    .for_each(|win| writer.edit(None, win));
                if let Some(entry) = outcome.and_then(|outcome| Records::earned(play, None, outcome)) {
                    writer.edit(None, entry);
                }
                String::new()
            };
            terminal.play(Playthrough::<Space>::new(mission, seed), space::text::hint, |_| None, count_win)?;
        }
        AnyFile::Cave(cave) => terminal.play(
            Playthrough::<Grue>::new(cave, seed),
            cave::text::hint,
            cave::text::nudge,
            watch_for_dead_ends,
        )?,
        ship => return Err(Failure::wrong_kind(&args.file, &ship, "text takes a world, a solar system or a cave")),
    }
    Ok(())
}

/// Says when a cave cannot be won, if that is plain at a glance. Only a hint waits for a whole search.
fn watch_for_dead_ends(play: &Playthrough<Grue>, outcome: Option<&Outcome<Grue>>) -> String {
    if play.status() != Status::Playing || !outcome.is_none_or(Outcome::changed_the_game) {
        return String::new();
    }
    let dead_end = cave::solve::glance(play.setup(), play.position());
    dead_end.map(|dead_end| cave::text::dead_end_notice(play, dead_end)).unwrap_or_default()
}

/// Standard input and output, as a game is played through them.
pub(super) struct Terminal {
    pub json: bool,
}

impl Terminal {
    /// Plays until `quit` or the end of input. `watch` sees the opening and every outcome, and may add a line about it.
    pub fn play<G: Narrated>(
        &self,
        mut play: Playthrough<G>,
        mut advise: impl FnMut(&Playthrough<G>) -> Hint,
        mut nudge: impl FnMut(&Playthrough<G>) -> Option<Clue>,
        mut watch: impl FnMut(&Playthrough<G>, Option<&Outcome<G>>) -> String,
    ) -> io::Result<()> {
        self.tell(&play, &prose::join("\n", [G::opening(&play), watch(&play, None)]), None, true)?;
        let mut line = String::new();
        let mut prompt = "Enter a command:";
        let mut last_clue = None;
        while let Some(typed) = self.ask(prompt)? {
            line = format!("{line} {typed}");
            match words::understand(&play, &line) {
                Request::More(next_prompt) => {
                    prompt = next_prompt;
                    continue;
                }
                Request::Command(command) => {
                    let outcome = play.apply(command);
                    let message = prose::join("\n", [words::message(&play, &outcome), watch(&play, Some(&outcome))]);
                    self.tell(&play, &message, None, outcome.changed_the_game())?;
                }
                Request::Answer(answer) => self.tell(&play, &answer, None, false)?,
                Request::Hint => {
                    play.note_hint();
                    let hint = advise(&play);
                    self.tell(&play, &hint.message, Some(Advice::Hint(hint.command)), false)?;
                }
                Request::Nudge => {
                    play.note_hint();
                    let clue = nudge(&play);
                    let message = match &clue {
                        Some(again) if clue == last_clue => format!("{} {}", again.idea, again.place),
                        Some(new) => format!("{} Nudge again for the place.", new.idea),
                        // The hint says why nothing helps.
                        None => advise(&play).message,
                    };
                    last_clue.clone_from(&clue);
                    self.tell(&play, &message, Some(Advice::Nudge(clue)), false)?;
                }
                Request::Report(topic) if self.json => {
                    writeln!(io::stdout(), "{}", G::report(&play, topic).json_line(&play))?;
                }
                Request::Report(topic) => self.tell(&play, &G::report(&play, topic).message, None, false)?,
                Request::Quit => return self.tell(&play, "Goodbye.", None, false),
            }
            (line, prompt) = (String::new(), "Enter a command:");
        }
        Ok(())
    }

    /// The next line that is not blank.
    fn ask(&self, prompt: &str) -> io::Result<Option<String>> {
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

    fn tell<G: Narrated>(
        &self,
        play: &Playthrough<G>,
        message: &str,
        advice: Option<Advice>,
        draw: bool,
    ) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            writeln!(out, "{}", words::json_line(play, message, advice))?;
        } else {
            writeln!(out, "{message}")?;
            G::drawing(play).filter(|_| draw).map_or(Ok(()), |drawing| writeln!(out, "\n{drawing}"))?;
            writeln!(out)?;
        }
        out.flush()
    }
}
