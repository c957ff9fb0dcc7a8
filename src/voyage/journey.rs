//! The whole Voyage as the player finds it now, and the rules of what is open.

use super::{
    campaign::{Campaign, Place},
    destination::{Challenge, Destination},
    lock::{Lock, Price},
    sections::{Bookmark, Earned},
};
use crate::{
    cave::file::Cave,
    document::{BuiltIn, Document, Format},
    meadow::board::Board,
    playthrough::Source,
    prose::list,
    session::{HintFree, Stars},
};

/// Every place, and how far the player has come.
pub struct Journey {
    /// The campaign's file.
    pub campaign: Document<Campaign>,
    /// In the campaign's order.
    pub stops: Vec<Destination>,
    /// Whether she has gone home.
    pub is_home: bool,
}

impl Journey {
    /// Shuts whichever of `stops` and their boards have neither opened before nor been paid for now.
    pub fn new(campaign: Document<Campaign>, stops: Vec<Destination>, earned: &Earned) -> Self {
        let mut journey = Self { campaign, stops, is_home: earned.home };
        for index in 0..journey.stops.len() {
            if !earned.places.contains(&journey.stops[index].place.key()) {
                journey.stops[index].lock = journey.lock_on_place(&journey.stops[index]);
            }
            for number in journey.campaign.main_boards..journey.stops[index].boards.len() {
                let board = &journey.stops[index].boards[number];
                let has_opened = board.source.star_key().is_some_and(|key| earned.secrets.contains(&key));
                if !has_opened && !board.is_won() {
                    journey.stops[index].boards[number].lock = journey.lock_on_secret(&journey.stops[index], number);
                }
            }
        }
        journey
    }

    fn lock_on_place(&self, stop: &Destination) -> Option<Lock> {
        if stop.is_home && self.artifacts_lacking() > 0 {
            return Some(Lock::Home(self.artifacts_lacking()));
        }
        let price = stop.place.moon.as_ref().map(|moon| Price { stars: moon.stars, held: self.stars() });
        if let Some(price) = price.filter(|price| !price.is_met()) {
            return Some(Lock::Moon(price));
        }
        let mut earlier = self.campaign.first.iter().take_while(|&name| *name != stop.place.name);
        earlier.find(|name| self.named(name).is_some_and(|first| !first.has_artifact)).cloned().map(Lock::After)
    }

    fn lock_on_secret(&self, stop: &Destination, number: usize) -> Option<Lock> {
        let secret = self.campaign.secret(&stop.place, number)?;
        let price = Price { stars: secret.stars, held: stop.stars() };
        let lacking = secret.artifacts.iter().filter_map(|name| self.named(name)).filter(|other| !other.has_artifact);
        let artifacts: Vec<_> = lacking.map(|other| other.place.clone()).collect();
        let is_paid_for = price.is_met() && artifacts.is_empty();
        (!is_paid_for).then(|| Lock::Secret { place: stop.place.name.clone(), price, artifacts })
    }

    fn named(&self, name: &str) -> Option<&Destination> {
        self.number_of(name).map(|index| &self.stops[index])
    }

    /// Where among the stops the place with this name is.
    pub fn number_of(&self, name: &str) -> Option<usize> {
        self.stops.iter().position(|stop| stop.place.name == name)
    }

    /// Where among the stops the ship is.
    pub fn ship_at(&self, bookmark: &Bookmark) -> usize {
        self.number_of(&bookmark.at).unwrap_or(0)
    }

    /// The place whose board or cave is the game from `source`.
    pub fn holding(&self, source: &Source) -> Option<&Destination> {
        self.stops.iter().find(|stop| stop.holds(source))
    }

    /// What the board or the cave from `source` is waiting for, if it is shut.
    pub fn lock_on(&self, source: &Source) -> Option<&Lock> {
        let stop = self.holding(source)?;
        stop.lock.as_ref().or_else(|| stop.boards[stop.board_number(source)?].lock.as_ref())
    }

    /// Where among the stops it is best to go next: home, or a moon that has opened, or any place with more to win.
    pub fn suggestion(&self) -> Option<usize> {
        let first_open = |is_wanted: fn(&Destination) -> bool| {
            self.stops.iter().position(|stop| stop.lock.is_none() && is_wanted(stop))
        };
        (first_open(|stop| stop.is_home).filter(|_| !self.is_home))
            .or_else(|| first_open(|stop| !stop.has_artifact && stop.place.moon.is_some()))
            .or_else(|| first_open(|stop| !stop.has_artifact))
            .or_else(|| first_open(|stop| stop.next_to_win().is_some()))
    }

    /// The planet that the Voyage ends on.
    pub fn home(&self) -> Option<&Destination> {
        self.stops.iter().find(|stop| stop.is_home)
    }

    /// The places whose artifacts are aboard.
    pub fn artifacts(&self) -> impl Iterator<Item = &Destination> {
        self.stops.iter().filter(|stop| stop.has_artifact)
    }

    /// How many more planets' artifacts the way home would take, had it never opened.
    fn artifacts_lacking(&self) -> usize {
        let points = self.artifacts().filter(|stop| !stop.is_home && stop.place.moon.is_none());
        self.campaign.artifacts_for_home.saturating_sub(points.count())
    }

    /// The stars earned everywhere.
    pub fn stars(&self) -> usize {
        self.stops.iter().map(Destination::stars).sum()
    }

    /// The stars that there are.
    pub fn all_stars(&self) -> usize {
        self.stops.iter().map(Destination::all_stars).sum()
    }

    /// How many boards have yet to be won.
    pub fn boards_left(&self) -> usize {
        self.stops.iter().map(|stop| stop.boards.len() - stop.boards_won()).sum()
    }

    /// How many caves have yet to be won.
    pub fn caves_left(&self) -> usize {
        self.stops.iter().filter_map(|stop| stop.cave.as_ref()).filter(|cave| !cave.is_won()).count()
    }

    /// The boards and the caves that have yet to be won, as items for a list: "5 boards", "1 cave".
    pub(super) fn games_left(&self) -> impl Iterator<Item = String> + use<> {
        let (boards, caves) = (self.boards_left(), self.caves_left());
        let boards = (boards > 0).then(|| say!(voyage_board_count, count = boards));
        boards.into_iter().chain((caves > 0).then(|| say!(voyage_cave_count, count = caves)))
    }

    /// Names the moons and the secret boards among `news`, if there are any.
    pub fn openings_among(&self, news: &Earned) -> Option<String> {
        let is_new_moon = |stop: &&Destination| stop.place.moon.is_some() && news.places.contains(&stop.place.key());
        let has_new_secret = |stop: &&Destination| {
            stop.boards.iter().filter_map(|board| board.source.star_key()).any(|key| news.secrets.contains(&key))
        };
        let moons =
            self.stops.iter().filter(is_new_moon).map(|stop| say!(voyage_opened_moon, place = stop.place.shown_name()));
        let secrets = self
            .stops
            .iter()
            .filter(has_new_secret)
            .map(|stop| say!(voyage_opened_secret, place = stop.place.shown_name()));
        let openings = list(moons.chain(secrets));
        (!openings.is_empty()).then(|| say!(voyage_now_open, openings))
    }

    /// What is left to do at `stop`, in a sentence or two.
    pub fn task_at(&self, stop: &Destination) -> String {
        let boards = stop.boards_needed.saturating_sub(stop.main_boards_won());
        match (stop.has_artifact, stop.is_home) {
            (false, true) if stop.boards_won() == 0 => say!(voyage_task_first_home, boards),
            (false, true) => say!(voyage_task_more_home, boards),
            (false, false) if stop.boards_won() == 0 => say!(voyage_task_first_artifact, boards),
            (false, false) => say!(voyage_task_more_artifact, boards),
            (true, true) if self.is_home => say!(voyage_task_is_home),
            (true, true) => say!(voyage_task_go_home),
            (true, false) if stop.stars() == stop.all_stars() => say!(voyage_task_none),
            (true, false) => say!(voyage_task_stars),
        }
    }

    /// All that the player has now, as the save keeps it.
    pub fn earnings(&self) -> Earned {
        let open = || self.stops.iter().filter(|stop| stop.lock.is_none());
        let was_shut = |stop: &&Destination| self.campaign.first.first() != Some(&stop.place.name);
        let secrets = open().flat_map(|stop| &stop.boards).filter(|board| board.is_secret && board.lock.is_none());
        Earned {
            artifacts: self.artifacts().map(|stop| stop.place.key()).collect(),
            places: open().filter(was_shut).map(|stop| stop.place.key()).collect(),
            secrets: secrets.filter_map(|board| board.source.star_key()).collect(),
            home: self.is_home,
            everything: self.boards_left() + self.caves_left() == 0,
        }
    }
}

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
            finale: campaign.finale(place, number),
            ..self.challenge(Source::VoyageBoard { planet: place.key(), name: entry.name }, entry.file)
        };
        let cave = |entry: BuiltIn<Cave>| {
            self.challenge(Source::VoyageCave { planet: place.key(), name: entry.name }, entry.file)
        };
        let boards: Vec<_> = boards.into_iter().enumerate().map(board).collect();
        let mut stop = Destination {
            place: place.clone(),
            // A place that is short of boards asks for all that it has.
            boards_needed: campaign.boards_needed(place).min(boards.len()).max(1),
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
