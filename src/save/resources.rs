//! Gives each section of the save a resource, and collects trouble for the player to hear of.

use std::{
    marker::PhantomData,
    ops::Deref,
    sync::{Arc, Mutex},
};

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use super::{
    Section,
    finished::Finished,
    games::SavedGames,
    opened::Save,
    progress::{Progress, as_json},
    transfer::Luggage,
    trouble::Trouble,
    writer::SaveWriter,
};
use crate::{
    platform::{Store, Waker},
    playthrough::Game,
};

/// Opens the save in the app's [`Store`], for later plugins to read.
pub fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    let waker = app.world().resource::<Waker>().clone();
    let troubles = Troubles::default();
    let save = Save::open(&store).inspect_err(|error| troubles.add(Trouble::unwritable(&store, error)));
    let inbox = troubles.clone();
    let writer = SaveWriter::new(store, move |trouble| {
        inbox.add(trouble);
        waker.wake();
    });
    app.insert_resource(StartingSave(save.ok()))
        .insert_resource(writer)
        .insert_resource(troubles)
        .init_resource::<Luggage>()
        .load_progress::<Finished>()
        .add_systems(PreStartup, close_save);
}

/// Lets a plugin claim a part of the save.
pub trait SaveApp {
    /// Reads the section into a resource. Change it through [`Saved`].
    fn load_section<S: Section + Resource>(&mut self) -> &mut Self;
    /// The same, for a section that travels with an export and follows what other copies of the game earn.
    fn load_progress<S: Progress>(&mut self) -> &mut Self;
    /// Makes a section travel with an export.
    fn export_section<S: Progress>(&mut self) -> &mut Self;
    /// Reads the games of one kind into [`SavedGames`].
    fn load_games<G: Game>(&mut self) -> &mut Self;
}

impl SaveApp for App {
    fn load_section<S: Section + Resource>(&mut self) -> &mut Self {
        add_reader(self, |world, save| world.insert_resource(save.map(Save::section::<S>).unwrap_or_default()))
    }

    fn load_progress<S: Progress>(&mut self) -> &mut Self {
        self.world_mut().get_resource_or_init::<Readers>().progress.push(|world, save| {
            let stored = save.section::<S>();
            if as_json(&stored) != as_json(world.resource::<S>()) {
                world.insert_resource(stored);
            }
        });
        self.load_section::<S>().export_section::<S>()
    }

    fn export_section<S: Progress>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<Luggage>().add_section::<S>();
        self
    }

    fn load_games<G: Game>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<Luggage>().add_games::<G>();
        add_reader(self, |world, save| {
            world.insert_resource(SavedGames(save.map(Save::games::<G>).unwrap_or_default()))
        })
    }
}

/// Puts one part of the save in its resource. With no save, that is its default.
type Reader = fn(&mut World, Option<&mut Save>);

/// One for each part that has been claimed.
#[derive(Resource, Clone, Default)]
struct Readers {
    all: Vec<Reader>,
    /// Each changes its resource only if the save holds something else.
    progress: Vec<fn(&mut World, &mut Save)>,
}

fn add_reader(app: &mut App, read: Reader) -> &mut App {
    app.world_mut().resource_scope(|world, mut starting: Mut<StartingSave>| read(world, starting.0.as_mut()));
    app.world_mut().get_resource_or_init::<Readers>().all.push(read);
    app
}

/// Reads every part of the save afresh, as at the start.
pub fn read_again(world: &mut World) {
    let readers = world.resource::<Readers>().all.clone();
    with_save(world, |world, save| readers.iter().for_each(|read| read(world, Some(save))));
}

/// Reads afresh all that other copies of the game may have earned.
pub fn read_progress(world: &mut World) {
    with_save(world, follow_progress);
}

fn follow_progress(world: &mut World, save: &mut Save) {
    world.resource::<Readers>().progress.clone().into_iter().for_each(|read| read(world, save));
}

/// Does [`read_progress`], and reads the games of one kind afresh too.
pub fn read_games<G: Game>(world: &mut World) {
    with_save(world, |world, save| {
        world.insert_resource(SavedGames(save.games::<G>()));
        follow_progress(world, save);
    });
    world.trigger(GamesRead::<G>(PhantomData));
    world.flush();
}

/// [`read_games`] has been done, and nobody has yet acted on what it found.
#[derive(Event)]
pub struct GamesRead<G: Game>(PhantomData<G>);

/// If the store cannot be read, the resources are the best that there is.
fn with_save(world: &mut World, read: impl FnOnce(&mut World, &mut Save)) {
    if let Ok(mut save) = world.resource::<SaveWriter>().read() {
        read(world, &mut save);
    }
}

/// A section of the save, with the one way to change it.
#[derive(SystemParam)]
pub struct Saved<'w, S: Section + Resource<Mutability = Mutable>> {
    section: ResMut<'w, S>,
    writer: Res<'w, SaveWriter>,
}

impl<S: Section + Resource<Mutability = Mutable>> Saved<'_, S> {
    /// Makes a change here and now, and again to the file, where another copy may have made others.
    pub fn edit(&mut self, change: impl Fn(&mut S) + Send + 'static) {
        change(&mut self.section);
        self.writer.edit(None, change);
    }

    /// Like [`Saved::edit`], for a change that makes every earlier one on the same `topic` needless.
    pub fn replace(&mut self, topic: &str, change: impl Fn(&mut S) + Send + 'static) {
        change(&mut self.section);
        self.writer.edit(Some(topic), change);
    }
}

impl<S: Section + Resource<Mutability = Mutable>> Deref for Saved<'_, S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.section
    }
}

/// The save, held open while plugins read their parts.
#[derive(Resource)]
struct StartingSave(Option<Save>);

/// Trouble with the save, from any thread. Each is given out once a run.
#[derive(Resource, Clone, Default)]
pub struct Troubles(Arc<Mutex<TroubleList>>);

#[derive(Default)]
struct TroubleList {
    all: Vec<Trouble>,
    /// How many of them have been given out.
    taken: usize,
}

impl Troubles {
    /// Those that the player has not heard of.
    pub fn take(&self) -> Vec<Trouble> {
        let Ok(mut list) = self.0.lock() else { return Vec::new() };
        let fresh = list.all[list.taken..].to_vec();
        list.taken = list.all.len();
        fresh
    }

    fn add(&self, trouble: Trouble) {
        let Ok(mut list) = self.0.lock() else { return };
        // One warning that the save cannot be written is enough, whatever the causes.
        let is_unwritable = |trouble: &Trouble| matches!(trouble, Trouble::Unwritable { .. });
        if !list.all.iter().any(|known| *known == trouble || is_unwritable(known) && is_unwritable(&trouble)) {
            list.all.push(trouble);
        }
    }
}

fn close_save(mut starting: ResMut<StartingSave>, troubles: Res<Troubles>, store: Res<Store>) {
    let Some(mut save) = starting.0.take() else { return };
    let is_mended = save.is_mended();
    save.take_troubles().into_iter().for_each(|trouble| troubles.add(trouble));
    if is_mended && let Err(error) = save.commit() {
        troubles.add(Trouble::unwritable(&store, &error));
    }
}
