//! The save for a program with no window. Each part is read when it is asked for, and changed as the window changes it.

use bevy::{
    ecs::{component::Mutable, system::SystemState},
    prelude::*,
};

use super::{Section, games::SavedGames, resources::Saved, trouble::Trouble, writer::SaveWriter};
use crate::{platform::Store, playthrough::Game};

/// See the module's docs. No file is created until something is changed.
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

    /// What changes it.
    pub fn writer(&self) -> &SaveWriter {
        self.world.resource()
    }

    /// One section, as it is now.
    pub fn get<S: Section + Resource<Mutability = Mutable>>(&mut self) -> Saved<'_, S> {
        let section = self.writer().read().map(|mut save| save.section::<S>()).unwrap_or_default();
        self.world.insert_resource(section);
        SystemState::<Saved<S>>::new(&mut self.world).get_mut(&mut self.world).expect("both resources are there")
    }

    /// The games of one kind, as they are now.
    pub fn games<G: Game>(&self) -> SavedGames<G> {
        SavedGames(self.writer().read().map(|mut save| save.games()).unwrap_or_default())
    }
}
