//! Which screen is showing, and which menu lies over it.

use bevy::{
    asset::UntypedAssetLoadFailedEvent, ecs::component::Mutable, prelude::*, state::state::StateTransitionSystems,
};
use bevy_asset_loader::prelude::*;

use crate::{input::TakeInput, platform::Halt};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>();
    app.add_loading_state(LoadingState::new(Screen::Loading).continue_to_state(Screen::Title));
    app.add_systems(Update, halt_on_failed_load.run_if(not(loaded)));
    let leaving = Leaving.run_if(screen_is_pending).before(StateTransitionSystems::DependentTransitions);
    app.configure_sets(StateTransition, leaving);
    app.add_systems(StateTransition, close_menu.in_set(Leaving));
    app.configure_sets(PreUpdate, TakeInput.run_if(loaded.and_then(not(scene_is_pending))));
}

/// Runs in `StateTransition`, just before any screen gives way to the next.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaving;

/// Ties a resource to a state, as `DespawnOnExit` ties an entity. A resource's own entity must not be despawned.
///
/// Both act in `OnExit`, so a state that is entered again from itself starts afresh too.
pub trait StateScoped {
    /// `R` lives no longer than `state`.
    fn remove_on_exit<R: Resource>(&mut self, state: impl States) -> &mut Self;

    /// `R` is always there, and is back at its default after `state`.
    fn reset_on_exit<R: Resource + Default>(&mut self, state: impl States) -> &mut Self;
}

impl StateScoped for App {
    fn remove_on_exit<R: Resource>(&mut self, state: impl States) -> &mut Self {
        self.add_systems(OnExit(state), |mut commands: Commands| commands.remove_resource::<R>())
    }

    fn reset_on_exit<R: Resource + Default>(&mut self, state: impl States) -> &mut Self {
        let reset = |mut commands: Commands| commands.insert_resource(R::default());
        self.init_resource::<R>().add_systems(OnExit(state), reset)
    }
}

/// A system that puts `R` back to its default. One that is there already does not count as changed.
pub fn reset<R: Resource<Mutability = Mutable> + Default + PartialEq>(mut resource: ResMut<R>) {
    resource.set_if_neq(R::default());
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Assets are on their way.
    #[default]
    Loading,
    /// The title screen.
    Title,
    /// The list of built-in boards.
    Boards,
    /// A game of Fly Away Home.
    Meadow,
    /// The choices before a space game.
    Hangar,
    /// A space game.
    Space,
    /// The list of built-in caves.
    Caves,
    /// A game of gRUe.
    Cave,
    /// Endless's tally, and the way to its next board.
    Endless,
    /// The calendar of daily boards.
    Daily,
    /// The player's own files.
    Worlds,
    /// The boards of a set.
    Set,
    /// A replay that has been pasted or opened, and what can be done with it.
    Replay,
    /// The board editor.
    Editor,
    /// The Voyage's star map.
    Voyage,
    /// One planet or moon of the Voyage, and its boards.
    Planet,
    /// Some pages of the Voyage's story.
    Story,
    /// The Voyage's stars and keepsakes.
    Logbook,
    /// The Race's ranks and records.
    Races,
    /// A race: its map, a board or a cave.
    Race,
    /// How the player's decisions have gone, and their past races.
    Record,
    /// Who and what made the game.
    Credits,
}

/// What lies over the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    /// Nothing.
    #[default]
    None,
    /// A game is paused.
    Pause,
    /// A game has ended.
    Result,
    /// Something that the player must read.
    Notice,
    /// Something that the player must confirm.
    Question,
    /// Sound and display.
    Settings,
    /// The choice of language.
    Language,
    /// Key bindings.
    Keys,
    /// A finished game, move by move.
    Review,
    /// What could have followed one of those moves.
    Trap,
    /// A board's title, tip and size, in the editor.
    Details,
    /// What follows the last cave.
    CaveEnding,
    /// How a day of a race went.
    Debrief,
    /// A turning point of a race, as a picture and a few lines.
    Tale,
    /// Whether a move in Practice was right.
    Verdict,
    /// The rest of the title screen's choices.
    More,
    /// A replay, being played.
    Watch,
    /// What can be done with one file of My worlds.
    Entry,
    /// A new name for that file.
    Rename,
    /// The sets that its board could join.
    AddToSet,
    /// The difficulty and seed of Endless's next board.
    Seed,
    /// Exporting and importing progress.
    Transfer,
}

impl Menu {
    /// Whether it opens by itself, while the player may still be pressing keys for what was there.
    pub fn is_unasked(self) -> bool {
        matches!(self, Self::Result | Self::Debrief | Self::Tale | Self::Verdict | Self::Notice)
    }

    /// Whether it is a card that shares the screen with a whole game, which stays in view.
    pub fn is_beside_game(self) -> bool {
        matches!(self, Self::Result | Self::Review | Self::Verdict | Self::Watch)
    }

    /// Whether a paste may open another file, since nothing here would be lost or left unanswered.
    pub fn allows_pasting(self) -> bool {
        matches!(self, Self::None | Self::Result | Self::Watch)
    }
}

/// A run condition: `screen` is showing, with no menu over it.
pub fn in_front(screen: Screen) -> impl Fn(Res<State<Screen>>, Res<State<Menu>>) -> bool + Clone {
    move |showing, menu| *showing == screen && *menu == Menu::None
}

/// A run condition: assets have arrived.
pub fn loaded(screen: Res<State<Screen>>) -> bool {
    *screen != Screen::Loading
}

/// Nothing can be shown without the built-in files, and loading would wait for ever.
fn halt_on_failed_load(mut commands: Commands, mut failures: MessageReader<UntypedAssetLoadFailedEvent>) {
    if let Some(UntypedAssetLoadFailedEvent { path, error, .. }) = failures.read().next() {
        commands.trigger(Halt(say!(machine_no_asset, path = path.to_string(), error = error.to_string())));
    }
}

/// Whether a state is about to change.
fn is_pending<S: bevy::state::state::FreelyMutableState>(next: &NextState<S>) -> bool {
    !matches!(next, NextState::Unchanged)
}

/// A run condition: the screen or the menu is about to change, so a press would reach what is leaving.
pub fn scene_is_pending(screen: Res<NextState<Screen>>, menu: Res<NextState<Menu>>) -> bool {
    is_pending(&screen) || is_pending(&menu)
}

/// A run condition: the screen is about to change.
pub fn screen_is_pending(screen: Res<NextState<Screen>>) -> bool {
    is_pending(&screen)
}

/// A menu belongs to its screen, even one that has yet to open. Only a notice makes sense over the next,
/// and the choice of language over the screen that it has had drawn again.
fn close_menu(mut menu: ResMut<NextState<Menu>>) {
    if !matches!(*menu, NextState::Pending(Menu::Notice | Menu::Language)) {
        NextState::set_if_neq(&mut menu, Menu::None);
    }
}
