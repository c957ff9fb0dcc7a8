//! How a session begins and ends.

use bevy::prelude::*;

use super::{
    caption::{Caption, Opened, WayBack},
    game::{Log, ScreenGame, Session},
    hints::OpenHints,
    past::Past,
};
use crate::{
    platform::{Waker, clock::Today, fresh_seed},
    playthrough::{Playthrough, Record, Source, StarKey},
    save::{Claim, SavedGames, read_games},
    ui::{Announce, Reworded, StateScoped, Toast},
};

pub(super) fn plugin<G: ScreenGame>(app: &mut App) {
    app.add_observer(begin::<G>)
        .add_observer(show_again::<G>)
        .add_systems(OnEnter(G::SCREEN), start_session::<G>.in_set(SessionStart))
        .remove_on_exit::<Session<G>>(G::SCREEN)
        .remove_on_exit::<Past<G>>(G::SCREEN)
        .remove_on_exit::<Source>(G::SCREEN)
        .remove_on_exit::<Claim>(G::SCREEN)
        .remove_on_exit::<StarKey>(G::SCREEN)
        .remove_on_exit::<Caption>(G::SCREEN)
        .remove_on_exit::<WayBack>(G::SCREEN);
}

/// Starts a game, or takes it up again if the player left it under way.
#[derive(Event, Clone)]
pub struct Begin<G: ScreenGame> {
    /// What to play.
    pub setup: G::Setup,
    /// Where it comes from.
    pub source: Source,
}

/// Makes the [`Session`] on entering a game's screen. Whatever builds that screen runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SessionStart;

/// The seed from `--seed`, which every game then uses.
#[derive(Resource)]
pub struct FixedSeed(pub u64);

/// Waits here until the last screen has been taken down.
#[derive(Resource)]
struct NextSession<G: ScreenGame>(Playthrough<G>, Source);

/// Goes to the game's screen, with `play` as its session.
pub fn show_game<G: ScreenGame>(commands: &mut Commands, play: Playthrough<G>, source: Source) {
    commands.insert_resource(NextSession(play, source));
    commands.set_state(G::SCREEN);
}

fn show_again<G: ScreenGame>(_: On<Reworded>, mut commands: Commands, game: If<(Res<Session<G>>, Res<Source>)>) {
    let (session, source) = &*game;
    // Practice sets its own position again.
    if let Some(play) = Record::of(session).replay().filter(|_| **source != Source::Practice) {
        show_game(&mut commands, play, (**source).clone());
    }
}

/// Seals a game whose first result is counted, and whose rolls the player did not choose.
pub fn seal_if_counted<G: ScreenGame>(play: &mut Playthrough<G>, source: &Source, chosen_seed: Option<u64>) {
    let is_counted = match source {
        Source::Race | Source::DailyRace { .. } => true,
        _ if !source.is_saved() => false,
        Source::PracticeRace => false,
        Source::Daily { .. } => chosen_seed.is_none(),
        _ => !G::UNDOABLE && chosen_seed.is_none(),
    };
    if is_counted {
        play.seal();
    }
}

fn begin<G: ScreenGame>(begin: On<Begin<G>>, mut commands: Commands) {
    commands.queue(read_games::<G>);
    commands.run_system_cached_with(begin_as_read::<G>, begin.event().clone());
}

/// Does a [`Begin`] for a caller that has just done [`read_games`], and so need not again.
pub fn begin_as_read<G: ScreenGame>(
    In(begin): In<Begin<G>>,
    mut commands: Commands,
    saved: Res<SavedGames<G>>,
    seed: Option<Res<FixedSeed>>,
    log: Option<Res<Log>>,
) {
    // A seed or a log asks for a game from its first turn.
    let resumed = saved.resume(&begin.setup, &begin.source, seed.is_some() || log.is_some());
    if resumed.as_ref().is_some_and(Playthrough::is_under_way) {
        commands.trigger(Toast(say!(session_picked_up)));
    }
    let new_game = || Playthrough::new(begin.setup.clone(), seed.map_or_else(fresh_seed, |seed| seed.0));
    show_game(&mut commands, resumed.unwrap_or_else(new_game), begin.source.clone());
}

fn start_session<G: ScreenGame>(world: &mut World) {
    let Some(NextSession(mut play, source)) = world.remove_resource::<NextSession<G>>() else { return };
    if source.is_saved() {
        let (today, waker) = (world.resource::<Today>().0, world.resource::<Waker>().clone());
        let claim = world.resource::<SavedGames<G>>().claim(&play, &source, today, waker);
        world.insert_resource(claim);
    }
    seal_if_counted(&mut play, &source, world.get_resource::<FixedSeed>().map(|seed| seed.0));
    let key = StarKey::of::<G>(play.setup(), &source);
    play.inherit_hints(world.resource::<OpenHints>().of(&key));
    if source == Source::Watched {
        world.insert_resource(Past::at(&play, 0));
    } else if source != Source::Practice {
        let words = if play.turn() == 0 { G::opening(&play) } else { G::reorientation(&play) };
        world.trigger(Announce(words));
    }
    if let Some(mut log) = world.get_resource_mut::<Log>() {
        log.write(&play, &G::opening(&play));
    }
    world.insert_resource(Session::new(play));
    world.insert_resource(key);
    world.insert_resource(Caption::of(&source));
    world.insert_resource(WayBack::of::<G>(&source));
    world.insert_resource(source.clone());
    world.trigger(Opened(source));
    world.flush();
}
