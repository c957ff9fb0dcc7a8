//! What an argument names: one of the player's files, or by its id something that comes with the game.

use std::{path::Path, sync::atomic::AtomicBool};

use jiff::civil::Date;

use super::Failure;
use crate::{
    cave::{file::Cave, rules::Grue},
    daily::pattern_of,
    document::{BuiltIn, Document, Format, printable},
    meadow::{board::Board, rules::Meadow},
    open::AnyFile,
    platform::{clock::today, files::true_path},
    playthrough::{
        Source,
        replay::line,
        words::{did_you_mean, is_a_slip},
    },
    prose,
    shell::Listed,
    space::file::{Ship, SolarSystem},
    voyage::campaign::Campaign,
};

/// The id of today's board. Another day's is this, a slash and its date.
pub(super) const DAILY: &str = "daily";

/// A good file, and where it comes from.
#[derive(Clone)]
pub(super) struct Content {
    pub file: AnyFile,
    pub source: Source,
}

impl Content {
    /// The player's file at `path`.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let file =
            AnyFile::read(path).map_err(|problems| Failure::Unusable(problems.report(&path.to_string_lossy())))?;
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        Ok(Self { file, source: Source::File { name, path: Some(true_path(path).to_string_lossy().into_owned()) } })
    }

    /// The file called `argument` if there is one, and otherwise whatever has that id, or the replay or link that it is.
    pub fn named(argument: &Path) -> Result<Self, Failure> {
        let Some(id) = argument.to_str().filter(|_| !argument.exists() || argument.is_dir()) else {
            return Self::read(argument);
        };
        if let Some(day) = day_named(id)? {
            return Self::of_day(day);
        }
        let is_a_link = id.contains("://") && id.contains('#');
        if is_a_link || line::is_in(id) && !id.contains(['.', '/']) {
            let name = if is_a_link { say!(cli_the_link) } else { say!(cli_the_replay) };
            let file = AnyFile::from_text(id).map_err(|problems| Failure::Unusable(problems.report(&name)))?;
            return Ok(Self { file, source: Source::Clipboard });
        }
        let all = built_in();
        match all.iter().find(|(known, _)| known.eq_ignore_ascii_case(id)) {
            Some((_, content)) => Ok(content.clone()),
            None => Self::read(argument).map_err(|failure| suggest(&failure, id, &all)),
        }
    }

    /// The board of a day.
    pub fn of_day(day: Date) -> Result<Self, Failure> {
        let board = pattern_of(day).make(&AtomicBool::new(false));
        let board = board.ok_or_else(|| Failure::Unusable(say!(cli_day_not_made, day = day.to_string())))?;
        Ok(Self { file: AnyFile::World(board), source: Source::Daily { day } })
    }
}

/// The day whose board has this id, if any has.
fn day_named(id: &str) -> Result<Option<Date>, Failure> {
    match id.strip_prefix(DAILY).map(|rest| (rest, rest.strip_prefix('/').and_then(|day| day.parse::<Date>().ok()))) {
        Some(("", _)) => Ok(Some(today())),
        Some((_, Some(day))) if day > today() => Err(Failure::WrongCall(say!(cli_day_to_come, day = day.to_string()))),
        Some((_, day)) => Ok(day),
        None => Ok(None),
    }
}

/// Adds the ids that `typed` may have been meant for to the complaint that it is no file.
fn suggest(failure: &Failure, typed: &str, all: &[(String, Content)]) -> Failure {
    let last_part = |id: &str| id.rsplit('/').next().unwrap_or_default().to_lowercase();
    let ids = || all.iter().map(|(id, _)| id.clone());
    let near = ids().filter(|id| is_a_slip(&last_part(typed), &last_part(id)) || last_part(typed) == last_part(id));
    let is_like_an_id =
        typed.split_once('/').is_some_and(|(head, _)| ids().any(|id| id.starts_with(&format!("{head}/"))));
    let pointer = if is_like_an_id { say!(cli_see_list) } else { String::new() };
    Failure::Unusable(
        prose::join("\n", [failure.to_string().trim_end().to_owned(), did_you_mean(near), pointer]) + "\n",
    )
}

/// The campaign's file.
pub(super) fn campaign() -> Document<Campaign> {
    BuiltIn::under("voyage").remove(0).file
}

/// The files of one game's list, in its order.
pub(super) fn listed<G: Listed, T: Format>(any: fn(Document<T>) -> AnyFile) -> Vec<Content> {
    let files = G::FOLDERS.iter().flat_map(|folder| BuiltIn::<T>::under(folder));
    files.map(|entry| Content { file: any(entry.file), source: G::source(entry.name) }).collect()
}

/// All that comes with the game, each with its id. That of a board or a cave is the key of its stars.
pub(super) fn built_in() -> Vec<(String, Content)> {
    let mut starred = Vec::new();
    for place in &campaign().places {
        starred.extend(BuiltIn::<Board>::under(&format!("voyage/{}", place.key())).into_iter().map(|entry| Content {
            file: AnyFile::World(entry.file),
            source: Source::VoyageBoard { planet: place.key(), name: entry.name },
        }));
    }
    starred.extend(listed::<Meadow, Board>(AnyFile::World));
    starred.extend(listed::<Grue, Cave>(AnyFile::Cave));
    let starred = starred.into_iter().filter_map(|content| Some((content.source.star_key()?, content)));
    starred.chain(in_space::<SolarSystem>(AnyFile::System)).chain(in_space::<Ship>(AnyFile::Ship)).collect()
}

/// The space game's files of one kind, each with its id.
pub(super) fn in_space<T: Format>(any: fn(Document<T>) -> AnyFile) -> impl Iterator<Item = (String, Content)> {
    BuiltIn::under("space").into_iter().map(move |entry| {
        (format!("space/{}", entry.name), Content { file: any(entry.file), source: Source::BuiltInSystem })
    })
}
