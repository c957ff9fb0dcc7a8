//! Gives a file another title, and leaves all else in it as the player wrote it.

use super::AnyFile;
use crate::{
    cave::file::Cave,
    document::{Line, filled_lines},
    meadow::file::heading_line,
};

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

    /// The same file with this `title`, unless its kind has none, or would take that for something else.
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
