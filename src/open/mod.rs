//! Which kind of file this is, and which game takes it.

pub mod replay;
mod retitle;
pub mod set;
pub mod window;

use std::path::Path;

use self::replay::ReplayFile;
use crate::{
    cave::{self, file::CaveFile},
    document::{Document, Problem, Problems, enclosure, filled_lines},
    meadow::{
        self,
        file::{SetFile, WorldFile},
    },
    platform::read_text,
    playthrough::replay::line,
    space::file::{ShipFile, SystemFile, ship, system},
};

/// A good file of any kind.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyFile {
    /// For Fly Away Home.
    World(WorldFile),
    /// Several worlds.
    Set(SetFile),
    /// For the space game.
    System(SystemFile),
    /// For the space game too.
    Ship(ShipFile),
    /// For gRUe.
    Cave(CaveFile),
    /// A game that somebody has played.
    Replay(Box<ReplayFile>),
}

const NO_KIND: &str = "this is not a world (a size such as \"3 5\", then a grid), \
    a solar system (planets such as \"Venus 0.6 200\"), a ship, a cave or a replay";

type Parser = fn(&str) -> Result<AnyFile, Problems>;

const WORLD: Parser = |text| {
    let one = || Document::parse(text).map(AnyFile::World);
    if !meadow::file::has_several_boards(text) {
        return one();
    }
    // A title or a tip may look like a size line.
    Document::parse(text).map(AnyFile::Set).or_else(|problems| one().map_err(|_| problems))
};
const SYSTEM: Parser = |text| Document::parse(text).map(AnyFile::System);
const SHIP: Parser = |text| Document::parse(text).map(AnyFile::Ship);
const CAVE: Parser = |text| Document::parse(text).map(AnyFile::Cave);

impl AnyFile {
    /// Reads whatever is at `path`.
    pub fn read(path: &Path) -> Result<Self, Problems> {
        Self::parse(path, &read_text(path)?)
    }

    /// Parses the `text` of the file at `path`, which is a cave if its name says so.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        unwrap_and_parse(text, if is_toml { CAVE } else { any_kind })
    }

    /// Parses `text` that has no name, as from the clipboard.
    pub fn from_text(text: &str) -> Result<Self, Problems> {
        unwrap_and_parse(text, any_kind)
    }

    /// What this kind of file is called.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::World(_) => "a world",
            Self::System(_) => "a solar system",
            Self::Ship(_) => "a ship",
            Self::Cave(_) => "a cave",
            Self::Set(_) => "a set",
            Self::Replay(_) => "a replay",
        }
    }

    /// The file as it was written, less any message round it.
    pub fn text(&self) -> &str {
        match self {
            Self::World(file) => file.text(),
            Self::Set(file) => file.text(),
            Self::System(file) => file.text(),
            Self::Ship(file) => file.text(),
            Self::Cave(file) => file.text(),
            Self::Replay(file) => &file.line,
        }
    }
}

fn unwrap_and_parse(text: &str, parse: Parser) -> Result<AnyFile, Problems> {
    if text.starts_with("{\\rtf") {
        return Err(Problem::whole("this is a word processor's rich text (RTF); save the file as plain text").into());
    }
    // A cave's descriptions may hold fences and quotes of their own.
    if cave::file::is_like_one(text)
        && let Ok(cave) = CAVE(text)
    {
        return Ok(cave);
    }
    let file = enclosure(text).map_err(Problems::from).and_then(|inside| parse(&inside));
    match file {
        Err(_) if line::is_in(text) => ReplayFile::parse(text).map(|replay| AnyFile::Replay(Box::new(replay))),
        file => file,
    }
}

/// Parses `text` as its kind of file. A bad one gets the problems of the kind that it comes nearest to.
fn any_kind(text: &str) -> Result<AnyFile, Problems> {
    let (ship, has_size_line) = (ship::resemblance(text), meadow::file::has_size_line(text));
    if ship == 1.0 {
        return SHIP(text);
    }
    if has_size_line { WORLD(text) } else { SYSTEM(text) }.or_else(|problems| {
        if cave::file::is_like_one(text) {
            return CAVE(text);
        }
        let world = meadow::file::resemblance(text) + if has_size_line { 0.3 } else { -0.3 };
        // Whatever is labelled as a ship is one, though its lines end in numbers as planets do.
        let ship = if ship >= ship::LABELLED { f32::MAX } else { ship };
        let kinds = [(ship, SHIP), (world, WORLD), (system::resemblance(text), SYSTEM)];
        match kinds.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((likeness, parse)) if likeness > 0.0 => Err(parse(text).err().unwrap_or(problems)),
            _ => Err(filled_lines(text).first().map_or(problems, |&line| Problem::at(line, 0, NO_KIND).into())),
        }
    })
}
