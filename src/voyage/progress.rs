//! The Voyage as it stands in the window, and the recording of what the player's stars have earned.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    campaign::Campaign,
    journey::{Journey, Winnings},
    sections::Earned,
};
use crate::{
    cave::file::Cave,
    document::Document,
    frame::Frame,
    meadow::board::Board,
    save::Saved,
    session::{Catalog, HintFree, Stars},
    ui::{Sound, Toast, loaded},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = loaded.and_then(resource_changed::<Stars>);
    app.add_observer(|earn: On<Earn>, mut earned: Saved<Earned>| Earned::keep(&mut earned, &earn.0))
        .add_systems(Update, record_earnings.run_if(has_news).in_set(Frame::React));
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
    /// What the save has recorded.
    pub earned: Res<'w, Earned>,
}

impl Progress<'_> {
    /// The campaign's file.
    pub fn campaign(&self) -> Document<Campaign> {
        self.campaigns.under("voyage").remove(0).file
    }

    /// The Voyage as it stands.
    pub fn journey(&self) -> Journey {
        let winnings = Winnings { stars: &self.best_stars, marks: &self.marks, earned: &self.earned };
        winnings.journey(self.campaign(), |folder| (self.boards.under(folder), self.caves.under(folder)))
    }
}

/// What a win has just opened is announced. What the save's own stars open, as it is loaded, is not.
fn record_earnings(mut commands: Commands, progress: Progress) {
    let journey = progress.journey();
    let news = journey.earnings().beyond(&progress.earned);
    if let Some(words) = journey.openings_among(&news).filter(|_| !progress.best_stars.is_added()) {
        commands.trigger(Sound("sound/unlock"));
        commands.trigger(Toast(words));
    }
    commands.trigger(Earn(news));
}
