//! Keeps the diary as the window plays, and copies its results.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::diary::{Days, Diary};
use crate::{
    frame::Frame,
    meadow::{
        rules::Meadow,
        solve::generate::days::level_of,
        view::{Analysis, Draw},
    },
    platform::clock::Today,
    playthrough::{Source, Status},
    race::records::Records,
    save::{SaveApp, Saved},
    session::{Caption, CopyResult, Opened, Session, Share, Stars},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = || resource_changed::<Analysis>.or_eager(resource_changed::<Stars>);
    let systems = (enter_win, tell_streak).chain().run_if(has_news());
    app.load_section::<Days>()
        .add_observer(open_day)
        .add_observer(copy_result)
        .add_systems(Update, systems.after(Draw::Fill).before(Frame::Animate));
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

fn open_day(opened: On<Opened>, mut commands: Commands, mut days: Saved<Days>, stars: Res<Stars>, today: Res<Today>) {
    if let Source::Daily { day } = **opened {
        Days::open(&mut days, day, stars.of(&**opened), today.0);
        let level = level_of(day).name();
        commands.insert_resource(Caption::plain(format!("{} · {level}", day.strftime("%A %-d %B %Y"))));
    }
}

fn enter_win(
    session: If<Res<Session<Meadow>>>,
    source: If<Res<Source>>,
    analysis: Res<Analysis>,
    mut days: Saved<Days>,
) {
    if let Source::Daily { day } = **source
        && session.status() == Status::Won
        && analysis.is_current()
    {
        Days::enter(&mut days, day, &session, analysis.stars_won(&session));
    }
}

fn tell_streak(source: If<Res<Source>>, If(mut caption): If<ResMut<Caption>>, pages: Pages) {
    let diary = pages.diary();
    if **source == (Source::Daily { day: diary.today }) {
        caption.triumph = Some(format!("Today's board: {}.", diary.board_streak().in_words()));
    }
}

fn copy_result(wish: On<CopyResult>, mut commands: Commands, pages: Pages) {
    if let Some(text) = pages.diary().result(&wish) {
        commands.trigger(Share::result(text));
    }
}
