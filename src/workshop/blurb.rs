//! What is said of one of the player's files: its title, what it is, and its stars.

use super::library::stem;
use crate::{
    cave::{
        rules::Grue,
        solve::{Par, Solvability},
    },
    document::{Problems, printable, shorten},
    meadow::rules::Meadow,
    open::AnyFile,
    playthrough::StarKey,
    prose::{count, figure},
    session::Stars,
    space::records::Records,
};

/// A file of My worlds, in a few words.
pub struct Blurb {
    /// What it is called.
    pub title: String,
    /// What it is, a fact at a time.
    pub about: Vec<String>,
    /// Those earned on it. A set's are in `about`.
    pub stars: u8,
}

impl Blurb {
    /// That of the file with this `name`.
    pub fn of(name: &str, file: &Result<AnyFile, Problems>, stars: &Stars, records: &Records) -> Self {
        let Ok(file) = file else {
            return Self { title: printable(name), about: vec!["Will not open".to_owned()], stars: 0 };
        };
        let on_board = |board| stars.of(StarKey::own::<Meadow>(board));
        let (kind, facts, stars) = match file {
            AnyFile::World(board) => ("Board", vec![format!("{} by {}", board.rows(), board.cols())], on_board(board)),
            AnyFile::Set(set) => {
                let won = set.0.iter().filter(|board| on_board(board) > 0).count();
                let earned: usize = set.0.iter().map(|board| usize::from(on_board(board))).sum();
                ("Set", vec![format!("{won} of {} won", set.0.len()), count(earned, "star")], 0)
            }
            AnyFile::Cave(cave) => {
                ("Cave", vec![verdict(&Par::seek_quickly(cave))], stars.of(StarKey::own::<Grue>(cave)))
            }
            AnyFile::System(system) => {
                ("Solar system", vec![count(system.planets.len(), "planet")], records.stars_in(system))
            }
            AnyFile::Ship(ship) => (&*shorten(&ship.name, 20), vec![format!("{} health", figure(ship.health))], 0),
            AnyFile::Replay(replay) => ("Replay", vec![replay.score.in_words()], 0),
        };
        Self { title: title_of(name, file), about: [vec![kind.to_owned()], facts].concat(), stars }
    }
}

/// A file's own title, or else its name. A file that could have had a title shows that it has none by its ending.
pub fn title_of(name: &str, file: &AnyFile) -> String {
    let is_never_titled = matches!(file, AnyFile::Set(_) | AnyFile::Ship(_) | AnyFile::Replay(_));
    printable(file.title().unwrap_or(if is_never_titled { stem(name) } else { name }))
}

fn verdict(solvability: &Solvability) -> String {
    match (Par::found(solvability), solvability) {
        (Some(Par(par)), _) => format!("par {par}"),
        (None, Solvability::Impossible(_)) => "cannot be won".to_owned(),
        (None, _) => "open it for its par".to_owned(),
    }
}
