//! Hands every turn to the save, brings the latest game back, and tells the player of any trouble.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    caption::WayBack,
    game::{ScreenGame, Session, moved},
    hints::Hinted,
    start::show_game,
};
use crate::{
    document::shorten,
    frame::Frame,
    platform::clock::now_in_milliseconds,
    playthrough::Source,
    save::{
        Claim, MOST_KEPT, SaveApp, SaveWriter, SavedGame, SavedGames, Trouble, Troubles, read_games, read_progress,
    },
    ui::{Bulletin, Leaving, Menu, Notice, Screen, Toast, loaded, scene_is_pending},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestGames>()
        .add_systems(StateTransition, read_progress.in_set(Leaving))
        .add_systems(Update, report_troubles.run_if(loaded.and_then(in_state(Menu::None))).in_set(Frame::Receive));
}

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    let is_unsaved = moved::<G>.or_eager(on_message::<Hinted>.and_then(resource_exists::<Session<G>>));
    let systems = (save_game::<G>.run_if(is_unsaved), note_latest::<G>.run_if(resource_changed::<SavedGames<G>>));
    let is_overtaken = |claim: Option<Res<Claim>>| claim.is_some_and(|claim| claim.is_overtaken());
    let is_stale = in_state(G::SCREEN).and_then(is_overtaken).and_then(not(scene_is_pending));
    app.load_games::<G>()
        .add_observer(resume::<G>)
        .add_systems(Update, (read_games::<G>, catch_up::<G>).chain().run_if(is_stale).in_set(Frame::Receive))
        // The next screen may offer a game that has come in since.
        .add_systems(StateTransition, note_latest::<G>.in_set(Leaving))
        .add_systems(Update, systems.chain().in_set(Frame::React));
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
    claim: If<Res<Claim>>,
    mut saved: ResMut<SavedGames<G>>,
    writer: Res<SaveWriter>,
    others: Res<LatestGames>,
) {
    // Continue must offer this game before one of any other kind, even if the clock has been set back.
    let now = now_in_milliseconds().max(others.newest().map_or(0, |latest| latest.played.saturating_add(1)));
    let dropped = saved.put(&writer, &claim, &session, now);
    news_of_dropped(&dropped, &source).for_each(|news| commands.trigger(Bulletin(news)));
}

/// Names each game that has made way for one from `source`. A new version of a file is announced by whoever brings it.
pub fn news_of_dropped<G: ScreenGame>(dropped: &[SavedGame<G>], source: &Source) -> impl Iterator<Item = String> {
    dropped.iter().filter(move |dropped| dropped.source != *source).map(|dropped| {
        let title = shorten(&G::title(&dropped.game.setup), 40);
        say!(session_oldest_dropped, most = MOST_KEPT, title)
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
    if let Some(offered) = latest(&saved).filter(|_| resume.0 == G::NAME) {
        commands.queue(read_games::<G>);
        commands.run_system_cached_with(resume_afresh::<G>, offered.clone());
    }
}

/// Takes up the game that was `offered`, as the save has it now.
fn resume_afresh<G: ScreenGame>(In(offered): In<SavedGame<G>>, mut commands: Commands, saved: Res<SavedGames<G>>) {
    match saved.iter().find(|saved| saved.is(&offered.game.setup, &offered.source) && !saved.game.is_over()) {
        Some(saved) => take_up(&mut commands, saved),
        None => {
            commands.set_state(Screen::Title);
            commands.trigger(Toast(say!(session_ended_elsewhere)));
        }
    }
}

fn catch_up<G: ScreenGame>(mut commands: Commands, claim: Res<Claim>, saved: Res<SavedGames<G>>, way: Res<WayBack>) {
    let newer = saved.under(&claim);
    commands.set_state(way.0);
    newer.into_iter().for_each(|newer| take_up(&mut commands, newer));
    commands.trigger(Toast(if newer.is_some() {
        say!(session_played_elsewhere)
    } else {
        say!(session_ended_elsewhere)
    }));
}

fn take_up<G: ScreenGame>(commands: &mut Commands, saved: &SavedGame<G>) {
    match saved.game.replay() {
        Some(play) => show_game(commands, play, saved.source.clone()),
        None => {
            let why = say!(session_cannot_continue_why);
            commands.trigger(Notice::new(say!(session_cannot_continue), vec![why]));
        }
    }
}

fn report_troubles(mut commands: Commands, troubles: Res<Troubles>) {
    let lines: Vec<_> = troubles.take().iter().map(Trouble::to_string).collect();
    if !lines.is_empty() {
        commands.trigger(Notice::new(say!(session_save_trouble), lines));
    }
}
