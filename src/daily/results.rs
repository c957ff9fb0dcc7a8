//! Captions a day's board, and copies its result.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::diary::{Days, Diary};
use crate::{
    frame::Frame,
    meadow::solve::generate::days::level_of,
    platform::clock::Today,
    playthrough::Source,
    race::records::Records,
    save::SaveApp,
    session::{Caption, CopyResult, Opened, Share, Stars},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<Stars>.or_eager(resource_exists_and_changed::<Source>);
    app.load_progress::<Days>()
        .add_observer(caption_day)
        .add_observer(copy_result)
        .add_systems(Update, tell_streak.run_if(has_news).in_set(Frame::Animate));
}

/// The parts of the save that make a [`Diary`].
#[derive(SystemParam)]
pub(super) struct Pages<'w> {
    days: Res<'w, Days>,
    stars: Res<'w, Stars>,
    races: Res<'w, Records>,
    today: Res<'w, Today>,
}

impl Pages<'_> {
    pub fn diary(&self) -> Diary<'_> {
        Diary { days: &self.days, stars: &self.stars, races: &self.races, today: self.today.0 }
    }
}

fn caption_day(opened: On<Opened>, mut commands: Commands) {
    if let Source::Daily { day } = **opened {
        let level = level_of(day).label();
        commands.insert_resource(Caption::plain(format!("{} · {level}", day.strftime("%A %-d %B %Y"))));
    }
}

fn tell_streak(source: If<Res<Source>>, If(mut caption): If<ResMut<Caption>>, pages: Pages) {
    let diary = pages.diary();
    if let Source::Daily { day } = **source {
        let whose = if day == diary.today { "Today's board" } else { "Your streak" };
        caption.triumph = Some(format!("{whose}: {}.", diary.board_streak().in_words()));
    }
}

fn copy_result(wish: On<CopyResult>, mut commands: Commands, pages: Pages) {
    if let Some(text) = pages.diary().result(&wish) {
        commands.trigger(Share::result(text));
    }
}
