//! The save for a program with no window. It is read a part at a time, and changed just as the window changes it.

use bevy::{
    ecs::{component::Mutable, system::SystemState},
    prelude::*,
};

use super::{
    Section, games::SavedGames, opened::Save, resources::Saved, saved_game::SavedGame, trouble::Trouble,
    writer::SaveWriter,
};
use crate::{
    platform::Store,
    playthrough::{Game, Playthrough, Source},
};

/// The parts of the save that have been asked for. No file is touched until one of them is changed.
pub struct Sections {
    store: Store,
    world: World,
}

impl Sections {
    /// Those in `store`. Trouble with writing goes to `report`.
    pub fn new(store: Store, report: fn(Trouble)) -> Self {
        let mut world = World::new();
        world.insert_resource(SaveWriter::new(store.clone(), report));
        Self { store, world }
    }

    /// The data folder.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// One section.
    pub fn get<S: Section + Resource<Mutability = Mutable>>(&mut self) -> Saved<'_, S> {
        self.world.get_resource_or_insert_with::<S>(|| Save::peek(&self.store));
        SystemState::<Saved<S>>::new(&mut self.world).get_mut(&mut self.world).expect("both resources are there")
    }

    /// The games of one kind.
    pub fn games<G: Game>(&mut self) -> &SavedGames<G> {
        let read = || SavedGames::<G>(Save::open_to_read(&self.store).map(|mut save| save.games()).unwrap_or_default());
        self.world.get_resource_or_insert_with(read).into_inner()
    }

    /// Does [`SavedGames::put`].
    pub fn put_game<G: Game>(&mut self, play: &Playthrough<G>, source: &Source, now: u64) -> Vec<SavedGame<G>> {
        self.games::<G>();
        self.world.resource_scope(|world, mut games: Mut<SavedGames<G>>| games.put(world.resource(), play, source, now))
    }
}
