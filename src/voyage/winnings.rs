//! Lays the player's stars over the campaign's files.

use super::{
    campaign::{Campaign, Place},
    destination::{Challenge, Destination},
    journey::Journey,
    sections::Earned,
};
use crate::{
    cave::file::Cave,
    document::{BuiltIn, Document, Format},
    meadow::board::Board,
    playthrough::Source,
    session::{HintFree, Stars},
};

/// The boards and the caves in one place's folder.
pub type Files = (Vec<BuiltIn<Board>>, Vec<BuiltIn<Cave>>);

/// The parts of the save that say how far the player has come.
pub struct Winnings<'a> {
    /// On every board and cave.
    pub stars: &'a Stars,
    /// The wins without hints.
    pub marks: &'a HintFree,
    /// What stars have won before.
    pub earned: &'a Earned,
}

impl Winnings<'_> {
    /// The Voyage as it stands. `files_in` reads a folder of `assets/`.
    pub fn journey(&self, campaign: Document<Campaign>, files_in: impl Fn(&str) -> Files) -> Journey {
        let stop = |place: &Place| self.destination(&campaign, place, files_in(&format!("voyage/{}", place.key())));
        let stops = campaign.places.iter().map(stop).collect();
        Journey::new(campaign, stops, self.earned)
    }

    fn destination(&self, campaign: &Campaign, place: &Place, (boards, mut caves): Files) -> Destination {
        let board = |(number, entry): (usize, BuiltIn<Board>)| Challenge {
            is_secret: number >= campaign.main_boards,
            finale: campaign.finale(place, number).cloned(),
            ..self.challenge(Source::VoyageBoard { planet: place.key(), name: entry.name }, entry.file)
        };
        let cave = |entry: BuiltIn<Cave>| {
            self.challenge(Source::VoyageCave { planet: place.key(), name: entry.name }, entry.file)
        };
        let boards: Vec<_> = boards.into_iter().enumerate().map(board).collect();
        let mut stop = Destination {
            place: place.clone(),
            // A place that is short of boards asks for all that it has.
            boards_needed: campaign.boards_for_an_artifact.min(boards.len()).max(1),
            boards,
            cave: caves.pop().map(cave),
            is_home: place.name == campaign.home,
            has_artifact: self.earned.artifacts.contains(&place.key()),
            lock: None,
        };
        stop.has_artifact |= stop.main_boards_won() >= stop.boards_needed;
        stop
    }

    fn challenge<T: Format>(&self, source: Source, file: Document<T>) -> Challenge<T> {
        let (stars, is_hint_free) = (self.stars.of(&source), self.marks.has(&source));
        Challenge { source, file, stars, is_hint_free, is_secret: false, finale: None, lock: None }
    }
}
