//! `--record`: writes a game to a file, as a replay.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use crate::{
    cli::Failure,
    document::printable,
    platform::{files::replace_text, read_text},
    playthrough::{Game, Playthrough, Replay, Status, replay::line},
    prose::Argument,
};

/// The file of `--record`. It gets each attempt that ends, and the last one if that is left unfinished.
pub struct Recorder {
    path: PathBuf,
    /// How the attempt that it holds came out.
    holds: Option<Status>,
}

impl Recorder {
    /// Makes sure, before any play, that `path` can be written and holds nothing but an earlier replay.
    pub fn at(path: &Path) -> Result<Self, Failure> {
        let recorder = Self { path: path.to_owned(), holds: None };
        let is_spare = |text: &str| text.is_empty() || line::is_in(text) && !text.contains(char::is_whitespace);
        if path.is_file() && !read_text(path).is_ok_and(|text| is_spare(text.trim())) {
            let name = recorder.name();
            return Err(Failure::WrongCall(say!(cli_record_is_no_replay, name)));
        }
        // Opening a pipe would wait for its reader.
        if !path.exists() || path.is_file() || path.is_dir() {
            File::options().create(true).append(true).open(path).map_err(|error| recorder.failure(error))?;
        }
        Ok(recorder)
    }

    /// Writes an attempt that has just ended.
    pub fn write<G: Game>(&mut self, play: &Playthrough<G>) -> Result<(), Failure> {
        let line = Replay::of(play).line().map_err(|fault| self.failure(fault.to_string()))?;
        self.holds = Some(play.status());
        replace_text(&self.path, &format!("{line}\n")).map_err(|error| self.failure(error))
    }

    /// Writes an attempt that is being left unfinished, unless that would lose a win, or any game for no turns at all.
    pub fn leave<G: Game>(&mut self, play: &Playthrough<G>) -> Result<(), Failure> {
        let is_worth_it = self.holds.is_none_or(|held| held != Status::Won && play.turn() > 0);
        if play.status() == Status::Playing && is_worth_it { self.write(play) } else { Ok(()) }
    }

    fn name(&self) -> String {
        printable(&self.path.to_string_lossy())
    }

    fn failure(&self, cause: impl Argument) -> Failure {
        Failure::Unusable(say!(cli_record_unwritable, name = self.name(), cause))
    }
}
