//! The boards that races are drawn from, in `assets/race/`. A line is a [`Challenge`], and then its [`Promise`].

pub mod bots;
pub mod make;
mod promise;

use std::sync::LazyLock;

use bevy::platform::collections::HashMap;
pub use promise::Promise;

use super::challenge::Challenge;
use crate::document::EMBEDDED;

/// A board that is not in the pool is measured only if no one thing gives it more positions than this.
const MOST_MEASURED: usize = 50_000;

/// One file of the pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// Boards that thought alone will mostly win.
    Mild,
    /// Gambles with empty pockets.
    Risky,
    /// Hopeless with empty pockets, and good with the right things.
    Grim,
    /// Those of the showdown.
    Vault,
}

impl Shelf {
    /// Every shelf.
    pub const ALL: [Self; 4] = [Self::Mild, Self::Risky, Self::Grim, Self::Vault];

    /// Its file's name, without the ending.
    pub fn name(self) -> &'static str {
        ["mild", "risky", "grim", "vault"][self as usize]
    }

    /// The next shelf up, among those of the map.
    pub fn harder(self) -> Self {
        if self == Self::Mild { Self::Risky } else { Self::Grim }
    }

    /// The line of each of its challenges.
    pub fn challenges(self) -> Vec<&'static str> {
        challenges_in(self.name())
    }
}

/// The line of each challenge in a file.
pub(super) fn challenges_in(name: &str) -> Vec<&'static str> {
    let file = EMBEDDED.get_file(format!("race/{name}.pool")).and_then(|file| file.contents_utf8());
    file.unwrap_or_default().lines().filter_map(|line| Some(split(line)?.0)).collect()
}

/// A line's challenge, and its promise.
fn split(line: &str) -> Option<(&str, &str)> {
    let (at, _) = line.rmatch_indices(' ').nth(1)?;
    Some((&line[..at], &line[at + 1..]))
}

impl Promise {
    /// That of a challenge: from the pool, or measured afresh if it is not there.
    pub fn of(challenge: &Challenge) -> Self {
        static WRITTEN: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
            let folders = EMBEDDED.get_dir("race").into_iter().flat_map(|pool| pool.dirs().chain([pool]));
            let files = folders.flat_map(|folder| folder.files()).filter_map(|file| file.contents_utf8());
            files.flat_map(str::lines).filter_map(split).collect()
        });
        let written = challenge.mirror_images().into_iter().find_map(|image| WRITTEN.get(image.to_string().as_str()));
        written
            .and_then(|figures| Self::parse(figures))
            .or_else(|| Self::measured(challenge, MOST_MEASURED))
            .unwrap_or_default()
    }
}
