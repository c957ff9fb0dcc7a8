//! Lays the player's stars over the campaign's files, and records what they have earned.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    campaign::{Campaign, Place},
    destination::{Challenge, Destination},
    journey::Journey,
    sections::Earned,
};
use crate::{
    cave::file::Cave,
    document::{Document, Format},
    frame::Frame,
    meadow::board::Board,
    playthrough::Source,
    prose::list,
    save::Saved,
    session::{BuiltIn, Catalog, HintFree, Stars},
    ui::{Sound, Toast, loaded},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = loaded.and_then(resource_changed::<Stars>);
    app.add_observer(keep).add_systems(Update, record_earnings.run_if(has_news).in_set(Frame::React));
}

/// Adds this to what the player has earned.
#[derive(Event)]
pub(super) struct Earn(pub Earned);

/// The campaign's content, with the player's stars.
#[derive(SystemParam)]
pub struct Progress<'w> {
    campaigns: Catalog<'w, Campaign>,
    boards: Catalog<'w, Board>,
    caves: Catalog<'w, Cave>,
    best_stars: Res<'w, Stars>,
    marks: Res<'w, HintFree>,
    earned: Res<'w, Earned>,
}

impl Progress<'_> {
    /// The campaign's file.
    pub fn campaign(&self) -> Document<Campaign> {
        self.campaigns.under("voyage").remove(0).file
    }

    /// What the save has recorded.
    pub fn earned(&self) -> &Earned {
        &self.earned
    }

    /// The Voyage as it stands.
    pub fn journey(&self) -> Journey {
        let campaign = self.campaign();
        let stops = campaign.places.iter().map(|place| self.destination(&campaign, place)).collect();
        Journey::new(campaign, stops, &self.earned)
    }

    fn destination(&self, campaign: &Campaign, place: &Place) -> Destination {
        let folder = format!("voyage/{}", place.key());
        let board = |(number, entry): (usize, BuiltIn<Board>)| Challenge {
            is_secret: number >= campaign.main_boards,
            finale: campaign.finale(place, number).cloned(),
            ..self.challenge(Source::VoyageBoard { planet: place.key(), name: entry.name }, entry.file)
        };
        let cave = |entry: BuiltIn<Cave>| {
            self.challenge(Source::VoyageCave { planet: place.key(), name: entry.name }, entry.file)
        };
        let boards: Vec<_> = self.boards.under(&folder).into_iter().enumerate().map(board).collect();
        let mut stop = Destination {
            place: place.clone(),
            // A place that is short of boards asks for all that it has.
            boards_needed: campaign.boards_for_an_artifact.min(boards.len()).max(1),
            boards,
            cave: self.caves.under(&folder).pop().map(cave),
            is_home: place.name == campaign.home,
            has_artifact: self.earned.artifacts.contains(&place.key()),
            lock: None,
        };
        stop.has_artifact |= stop.main_boards_won() >= stop.boards_needed;
        stop
    }

    fn challenge<T: Format>(&self, source: Source, file: Document<T>) -> Challenge<T> {
        let (stars, is_hint_free) = (self.best_stars.of(&source), self.marks.has(&source));
        Challenge { source, file, stars, is_hint_free, is_secret: false, finale: None, lock: None }
    }
}

fn keep(earn: On<Earn>, mut earned: Saved<Earned>) {
    let news = earn.0.beyond(&earned);
    if news != Earned::default() {
        earned.edit(move |earned| earned.add(&news));
    }
}

/// What a win has just opened is announced. What the save's own stars open, as it is loaded, is not.
fn record_earnings(mut commands: Commands, progress: Progress) {
    let journey = progress.journey();
    let news = journey.earnings().beyond(&progress.earned);
    let bought = bought_with_stars(&journey, &news);
    if !bought.is_empty() && !progress.best_stars.is_added() {
        commands.trigger(Sound("sound/unlock"));
        commands.trigger(Toast(format!("Now open: {}.", list(bought))));
    }
    commands.trigger(Earn(news));
}

/// The moons and the secret boards among `news`, in words.
fn bought_with_stars(journey: &Journey, news: &Earned) -> Vec<String> {
    let is_new_moon = |stop: &&Destination| stop.place.moon.is_some() && news.places.contains(&stop.place.key());
    let has_new_secret = |stop: &&Destination| {
        stop.boards.iter().filter_map(|board| board.source.star_key()).any(|key| news.secrets.contains(&key))
    };
    let moons = journey.stops.iter().filter(is_new_moon).map(|stop| format!("the moon {}", stop.place.name));
    let secrets =
        journey.stops.iter().filter(has_new_secret).map(|stop| format!("a secret board on {}", stop.place.name));
    moons.chain(secrets).collect()
}
