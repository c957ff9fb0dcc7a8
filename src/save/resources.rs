//! Gives each section of the save a resource, and collects trouble for the player to hear of.

use std::{
    ops::Deref,
    sync::{Arc, Mutex},
};

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use super::{Section, games::SavedGames, opened::Save, trouble::Trouble, writer::SaveWriter};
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
        .add_systems(PreStartup, close_save);
}

/// Lets a plugin claim a part of the save.
pub trait SaveApp {
    /// Reads the section into a resource. Change it through [`Saved`].
    fn load_section<S: Section + Resource>(&mut self) -> &mut Self;
    /// Reads the games of one kind into [`SavedGames`].
    fn load_games<G: Game>(&mut self) -> &mut Self;
}

impl SaveApp for App {
    fn load_section<S: Section + Resource>(&mut self) -> &mut Self {
        add_reader(self, |world, save| world.insert_resource(save.map(Save::section::<S>).unwrap_or_default()))
    }

    fn load_games<G: Game>(&mut self) -> &mut Self {
        add_reader(self, |world, save| {
            world.insert_resource(SavedGames(save.map(Save::games::<G>).unwrap_or_default()))
        })
    }
}

/// Puts one part of the save in its resource. With no save, that is its default.
type Reader = fn(&mut World, Option<&mut Save>);

/// One for each part that has been claimed.
#[derive(Resource, Clone, Default)]
struct Readers(Vec<Reader>);

fn add_reader(app: &mut App, read: Reader) -> &mut App {
    app.world_mut().resource_scope(|world, mut starting: Mut<StartingSave>| read(world, starting.0.as_mut()));
    app.world_mut().get_resource_or_init::<Readers>().0.push(read);
    app
}

/// Reads every part of the save afresh, as at the start.
pub fn read_again(world: &mut World) -> Result {
    let mut save = Save::open(world.resource())?;
    world.resource::<Readers>().clone().0.into_iter().for_each(|read| read(world, Some(&mut save)));
    world.insert_resource(StartingSave(Some(save)));
    Ok(world.run_system_cached(close_save)?)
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
