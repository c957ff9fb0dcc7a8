//! Hands every turn to the save, brings the latest game back, and tells the player of any trouble.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    game::{ScreenGame, Session, moved},
    hints::Hinted,
    start::show_game,
};
use crate::{
    document::shorten,
    frame::Frame,
    platform::clock::now_in_milliseconds,
    playthrough::Source,
    save::{MOST_KEPT, SaveApp, SaveWriter, SavedGame, SavedGames, Trouble, Troubles},
    ui::{Bulletin, Menu, Notice, loaded},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestGames>()
        .add_systems(Update, report_troubles.run_if(loaded.and_then(in_state(Menu::None))).in_set(Frame::Receive));
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    let is_unsaved = moved::<G>.or_eager(on_message::<Hinted>.and_then(resource_exists::<Session<G>>));
    let systems = (save_game::<G>.run_if(is_unsaved), note_latest::<G>.run_if(resource_changed::<SavedGames<G>>));
    app.load_games::<G>().add_observer(resume::<G>).add_systems(Update, systems.chain().in_set(Frame::React));
}

/// The game of each kind that could be continued.
#[derive(Resource, Default)]
pub struct LatestGames {
    unfinished: BTreeMap<&'static str, Latest>,
    has_played: bool,
}

/// A game that could be continued.
pub struct Latest {
    played: u64,
    /// What it is called.
    pub title: String,
    /// Brings it back.
    pub resume: Resume,
}

impl LatestGames {
    /// Whether any game has ever been opened, finished or not.
    pub fn has_played(&self) -> bool {
        self.has_played
    }

    /// The one that was played last.
    pub fn newest(&self) -> Option<&Latest> {
        self.unfinished.values().max_by_key(|latest| latest.played)
    }
}

/// Brings back the latest unfinished game of the kind with this name, with all its history.
#[derive(Event, Clone)]
pub struct Resume(pub &'static str);

fn latest<G: ScreenGame>(saved: &SavedGames<G>) -> Option<&SavedGame<G>> {
    saved.iter().find(|saved| !saved.game.is_over())
}

fn save_game<G: ScreenGame>(
    mut commands: Commands,
    session: Res<Session<G>>,
    source: Res<Source>,
    mut saved: ResMut<SavedGames<G>>,
    writer: Res<SaveWriter>,
    others: Res<LatestGames>,
) {
    if source.is_replay() {
        return;
    }
    // A clock that has been set back must not make this game look older than the last.
    let now = now_in_milliseconds().max(others.newest().map_or(0, |latest| latest.played.saturating_add(1)));
    let dropped = saved.put(&writer, &session, &source, now);
    news_of_dropped(&dropped, &source).for_each(|news| commands.trigger(Bulletin(news)));
}

/// Names each game that has made way for one from `source`. A new version of a file is announced by whoever brings it.
pub fn news_of_dropped<G: ScreenGame>(dropped: &[SavedGame<G>], source: &Source) -> impl Iterator<Item = String> {
    dropped.iter().filter(move |dropped| dropped.source != *source).map(|dropped| {
        let title = shorten(&G::title(&dropped.game.setup), 40);
        format!("{MOST_KEPT} unfinished games are kept, so the oldest has gone: {title}.")
    })
}

fn note_latest<G: ScreenGame>(saved: Res<SavedGames<G>>, mut games: ResMut<LatestGames>) {
    games.has_played |= saved.iter().next().is_some();
    games.unfinished.remove(G::NAME);
    if let Some(saved) = latest(&saved) {
        let title = G::title(&saved.game.setup);
        games.unfinished.insert(G::NAME, Latest { played: saved.played, title, resume: Resume(G::NAME) });
    }
}

fn resume<G: ScreenGame>(resume: On<Resume>, mut commands: Commands, saved: Res<SavedGames<G>>) {
    let Some(saved) = latest(&saved).filter(|_| resume.0 == G::NAME) else { return };
    match saved.game.replay() {
        Some(play) => show_game(&mut commands, play, saved.source.clone()),
        None => {
            let why = "Its moves do not lead to the position that was saved. The rest of your progress is unharmed.";
            commands.trigger(Notice::new("That game cannot be continued", vec![why.to_owned()]));
        }
    }
}

fn report_troubles(mut commands: Commands, troubles: Res<Troubles>) {
    let lines: Vec<_> = troubles.take().iter().map(Trouble::to_string).collect();
    if !lines.is_empty() {
        commands.trigger(Notice::new("About your save", lines));
    }
}
