//! Which kind of file this is, and which game takes it.

pub mod reload;
pub mod replay;
pub mod set;
pub mod window;

use std::path::Path;

use self::replay::{Patience, ReplayFile};
use crate::{
    cave::{
        self,
        file::{Cave, CaveFile},
    },
    document::{Document, Line, Problem, Problems, enclosure, filled_lines, linked_texts, out_of_fence},
    meadow::{
        self,
        file::{SetFile, WorldFile, heading_line},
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

    /// The same for the window, which cannot wait: a long replay has yet to be proved.
    pub fn skim(path: &Path) -> Result<Self, Problems> {
        unwrap_and_parse(&read_text(path)?, parser_for(path), Patience::OneFrame)
    }

    /// Parses the `text` of the file at `path`, which is a cave if its name says so.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        unwrap_and_parse(text, parser_for(path), Patience::Endless)
    }

    /// Parses `text` that has no name, as from the clipboard.
    pub fn from_text(text: &str) -> Result<Self, Problems> {
        unwrap_and_parse(text, any_kind, Patience::Endless)
    }

    /// The same for the window, as [`AnyFile::skim`] is.
    pub fn skim_text(text: &str) -> Result<Self, Problems> {
        unwrap_and_parse(text, any_kind, Patience::OneFrame)
    }

    /// What this kind of file is called.
    pub fn kind(&self) -> String {
        match self {
            Self::World(_) => say!(file_kind_world),
            Self::System(_) => say!(file_kind_system),
            Self::Ship(_) => say!(file_kind_ship),
            Self::Cave(_) => say!(file_kind_cave),
            Self::Set(_) => say!(file_kind_set),
            Self::Replay(_) => say!(file_kind_replay),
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

fn parser_for(path: &Path) -> Parser {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) { CAVE } else { any_kind }
}

/// Finds the file in `text`: written out, behind a link, or as a replay's line.
fn unwrap_and_parse(text: &str, parse: Parser, patience: Patience) -> Result<AnyFile, Problems> {
    written_out(text, parse).or_else(|problems| {
        // A world with a fault in it may have a link among its notes.
        let links = linked_texts(text).filter(|_| !meadow::file::has_size_line(text));
        let links: Vec<_> = links.collect();
        if let Some(file) = links.iter().flatten().find_map(|linked| written_out(linked, parse).ok()) {
            return Ok(file);
        }
        match (line::is_in(text), links.is_empty()) {
            (true, _) => ReplayFile::parse(text, patience).map(|replay| AnyFile::Replay(Box::new(replay))),
            (false, true) => Err(problems),
            (false, false) => Err(Problem::whole(say!(file_link_cut_short)).into()),
        }
    })
}

fn written_out(text: &str, parse: Parser) -> Result<AnyFile, Problems> {
    // What the game has copied comes back letter for letter.
    if let Some(file) = out_of_fence(text).and_then(|copied| parse(copied).ok()) {
        return Ok(file);
    }
    if text.starts_with("{\\rtf") {
        return Err(Problem::whole(say!(file_rich_text)).into());
    }
    // A cave's descriptions may hold fences and quotes of their own.
    if cave::file::is_like_one(text)
        && let Ok(cave) = CAVE(text)
    {
        return Ok(cave);
    }
    parse(&enclosure(text)?)
}

/// Parses `text` as its kind of file. A bad one gets the problems of the kind that it comes nearest to.
fn any_kind(text: &str) -> Result<AnyFile, Problems> {
    if text.starts_with("{\"mosca-progress\"") {
        return Err(Problem::whole(say!(file_is_progress)).into());
    }
    let (ship, has_size_line) = (ship::resemblance(text), meadow::file::has_size_line(text));
    if ship == 1.0 {
        // A title, a tip and a size can pass for a name and two numbers.
        return WORLD(text).or_else(|_| SHIP(text));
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
            _ => Err(filled_lines(text)
                .first()
                .map_or(problems, |&line| Problem::at(line, 0, say!(file_of_no_kind)).into())),
        }
    })
}

impl AnyFile {
    /// The title that is written in the file, if there is one.
    pub fn title(&self) -> Option<&str> {
        match self {
            Self::World(board) => board.title.as_deref(),
            Self::System(system) => system.title(),
            Self::Cave(cave) => Some(&cave.name),
            Self::Set(_) | Self::Ship(_) | Self::Replay(_) => None,
        }
    }

    /// That title as the player reads it. A built-in one is in their language.
    pub fn shown_title(&self) -> Option<String> {
        match self {
            Self::World(board) => board.shown_title(),
            Self::System(system) => system.shown_title(),
            Self::Cave(cave) => Some(cave.shown_name()),
            Self::Set(_) | Self::Ship(_) | Self::Replay(_) => None,
        }
    }

    /// The same file with this `title`, unless its kind has none, or would take that for something else.
    ///
    /// All else in it stays as the player wrote it.
    pub fn retitled(&self, title: &str) -> Option<Self> {
        let (text, lines) = (self.text(), filled_lines(self.text()));
        let replacing = |line: &Line, new: &str| {
            let start = line.text.as_ptr().addr() - text.as_ptr().addr();
            format!("{}{new}{}", &text[..start], &text[start + line.text.len()..])
        };
        let with_heading = |heading: String| match lines.first().filter(|_| self.title().is_some()) {
            Some(first) => replacing(first, &heading),
            None => format!("{heading}\n{text}"),
        };
        let attempts = match self {
            Self::World(_) => vec![with_heading(heading_line(title))],
            // A title that ends in a number would pass for a planet.
            Self::System(_) => vec![with_heading(title.to_owned()), with_heading(format!("# {title}"))],
            Self::Cave(cave) => {
                let name = format!("name = {}", toml::Value::from(title));
                let old = lines.iter().find(|line| line.text.trim_start().to_lowercase().starts_with("name"));
                let rewritten = Cave { name: title.to_owned(), ..(**cave).clone() }.to_string();
                old.map(|old| replacing(old, &name)).into_iter().chain([rewritten]).collect()
            }
            Self::Set(_) | Self::Ship(_) | Self::Replay(_) => Vec::new(),
        };
        let mut files = attempts.iter().filter_map(|text| Self::from_text(text).ok());
        files.find(|file| file.title() == Some(title) && file.plays_like(self))
    }

    fn plays_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::World(one), Self::World(other)) => (one.grid(), &one.tip) == (other.grid(), &other.tip),
            (Self::System(one), Self::System(other)) => one.planets == other.planets,
            (Self::Cave(one), Self::Cave(other)) => one.rooms == other.rooms,
            _ => false,
        }
    }
}
