//! Which kind of file this is, and which game takes it.

pub mod window;

use std::path::Path;

use crate::{
    cave::file::CaveFile,
    document::{Document, Problem, Problems},
    meadow::{self, file::WorldFile},
    platform::files::read_text,
    space::file::{ShipFile, SystemFile, ship, system},
};

/// A good file of any kind.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyFile {
    /// For Fly Away Home.
    World(WorldFile),
    /// For the space game.
    System(SystemFile),
    /// For the space game too.
    Ship(ShipFile),
    /// For gRUe.
    Cave(CaveFile),
}

type Parser = fn(&str) -> Result<AnyFile, Problems>;

const WORLD: Parser = |text| Document::parse(text).map(AnyFile::World);
const SYSTEM: Parser = |text| Document::parse(text).map(AnyFile::System);
const SHIP: Parser = |text| Document::parse(text).map(AnyFile::Ship);

impl AnyFile {
    /// Reads whatever is at `path`.
    pub fn read(path: &Path) -> Result<Self, Problems> {
        Self::parse(path, &read_text(path)?)
    }

    /// Parses `text` as its kind of file. A bad one gets the problems of the kind that it comes nearest to.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
            return Document::parse(text).map(Self::Cave);
        }
        let (ship, has_size_line) = (ship::resemblance(text), meadow::file::has_size_line(text));
        if ship == 1.0 {
            return SHIP(text);
        }
        if has_size_line { WORLD(text) } else { SYSTEM(text) }.map_err(|problems| {
            if text.contains("[[room]]") {
                return Problem::whole("this looks like a cave: its name must end in .toml").into();
            }
            let world = meadow::file::resemblance(text) + if has_size_line { 0.3 } else { -0.3 };
            let kinds = [(ship, SHIP), (world, WORLD), (system::resemblance(text), SYSTEM)];
            let nearest = kinds.into_iter().max_by(|one, other| one.0.total_cmp(&other.0));
            nearest.and_then(|(_, parse)| parse(text).err()).unwrap_or(problems)
        })
    }

    /// What this kind of file is called.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::World(_) => "a world",
            Self::System(_) => "a solar system",
            Self::Ship(_) => "a ship",
            Self::Cave(_) => "a cave",
        }
    }
}
