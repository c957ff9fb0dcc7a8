//! One place, its boards and its cave, as the player finds them now.

use super::{
    campaign::{Finale, Place},
    lock::Lock,
};
use crate::{
    cave::file::Cave,
    document::{Document, Format},
    meadow::board::Board,
    playthrough::Source,
    session::{Begin, ScreenGame},
};

/// The most stars that a board or a cave gives.
pub const MOST_STARS: u8 = 3;

/// A board or a cave, and how the player has done on it.
pub struct Challenge<T: Format> {
    /// What its stars and its saved game go by.
    pub source: Source,
    /// What is played.
    pub file: Document<T>,
    /// None until it has been won.
    pub stars: u8,
    /// Whether it has been won without a hint.
    pub is_hint_free: bool,
    /// Whether it comes after its place's main boards.
    pub is_secret: bool,
    /// Its words, if it is a finale.
    pub finale: Option<Finale>,
    /// What it is waiting for, besides its place.
    pub lock: Option<Lock>,
}

impl<T: Format> Challenge<T> {
    /// Whether it has ever been won.
    pub fn is_won(&self) -> bool {
        self.stars > 0
    }

    /// The event that plays it.
    pub fn begin<G: ScreenGame<Setup = Document<T>>>(&self) -> Begin<G> {
        Begin { setup: self.file.clone(), source: self.source.clone() }
    }

    /// What sets it apart, in a word or two, if anything does.
    pub fn rank(&self) -> Option<String> {
        match (self.is_secret, &self.finale) {
            (true, Some(_)) => Some(say!(voyage_rank_last_finale)),
            (true, None) => Some(say!(voyage_rank_secret)),
            (false, Some(_)) => Some(say!(voyage_rank_finale)),
            (false, None) => None,
        }
    }
}

/// One planet or moon as the player finds it now.
pub struct Destination {
    /// What the campaign says about it.
    pub place: Place,
    /// In order: the main ones, and then the secret ones.
    pub boards: Vec<Challenge<Board>>,
    /// Its side trip.
    pub cave: Option<Challenge<Cave>>,
    /// Whether the Voyage ends here.
    pub is_home: bool,
    /// How many of its main boards win its artifact.
    pub boards_needed: usize,
    /// Whether its artifact is aboard.
    pub has_artifact: bool,
    /// Why it cannot be landed on yet, if it cannot.
    pub lock: Option<Lock>,
}

impl Destination {
    /// Those of its boards that count toward its artifact.
    pub fn main_boards(&self) -> impl Iterator<Item = &Challenge<Board>> {
        self.boards.iter().filter(|board| !board.is_secret)
    }

    /// How many of those have been won.
    pub fn main_boards_won(&self) -> usize {
        self.main_boards().filter(|board| board.is_won()).count()
    }

    /// How many of all its boards have been won.
    pub fn boards_won(&self) -> usize {
        self.boards.iter().filter(|board| board.is_won()).count()
    }

    /// Whether the game from `source` is one of its boards, or its cave.
    pub fn holds(&self, source: &Source) -> bool {
        self.board_number(source).is_some() || self.cave.as_ref().is_some_and(|cave| cave.source == *source)
    }

    /// The place among its boards of the one from `source`.
    pub fn board_number(&self, source: &Source) -> Option<usize> {
        self.boards.iter().position(|board| board.source == *source)
    }

    /// The first board that is open and has yet to be won, looking from number `from` on and then from the start.
    pub fn next_board(&self, from: usize) -> Option<usize> {
        let is_waiting = |&number: &usize| !self.boards[number].is_won() && self.boards[number].lock.is_none();
        (from..self.boards.len()).chain(0..from).find(is_waiting)
    }

    /// The place, among its boards and then its cave, of the first that is open and has yet to be won.
    pub fn next_to_win(&self) -> Option<usize> {
        self.next_board(0).or(self.cave.as_ref().filter(|cave| !cave.is_won()).map(|_| self.boards.len()))
    }

    /// The stars earned here, its cave's included.
    pub fn stars(&self) -> usize {
        let caves = self.cave.iter().map(|cave| cave.stars);
        self.boards.iter().map(|board| board.stars).chain(caves).map(usize::from).sum()
    }

    /// The stars that there are here.
    pub fn all_stars(&self) -> usize {
        (self.boards.len() + self.cave.iter().len()) * usize::from(MOST_STARS)
    }
}
