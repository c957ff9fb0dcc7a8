//! `--log`: the lines of `text --json`, written as the window plays.

use bevy::prelude::*;

use crate::{
    platform::files::LogFile,
    playthrough::{Playthrough, words, words::Narrated},
};

/// The file from `--log`.
#[derive(Resource)]
pub struct Log(pub LogFile);

impl Log {
    pub(super) fn write<G: Narrated>(&mut self, play: &Playthrough<G>, message: &str) {
        if let Err(error) = self.0.write_line(&words::json_line(play, message, None)) {
            warn_once!("cannot write the log: {error}");
        }
    }
}
