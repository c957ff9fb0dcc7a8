//! Gives each section of the save a resource, and tells the player about trouble.

use std::{
    mem::{Discriminant, discriminant},
    ops::Deref,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    platform::collections::HashSet,
    prelude::*,
};

use super::{
    dialog::Notice,
    pulse::Waker,
    scene::{Menu, loaded},
};
use crate::playthrough::save::{Save, Scribe, Section, Trouble};

pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<DataFolder>().0.clone();
    let waker = app.world().resource::<Waker>().clone();
    let troubles = Troubles::default();
    let save = Save::open(&folder).inspect_err(|error| troubles.add(Trouble::unwritable(&folder, error)));
    let inbox = troubles.clone();
    let scribe = Scribe::new(folder, move |trouble| {
        if inbox.add_if_new(trouble) {
            waker.wake();
        }
    });
    app.insert_resource(Opening(save.ok()))
        .insert_resource(Desk(scribe))
        .insert_resource(troubles)
        .add_systems(PreStartup, close_save)
        .add_systems(Update, report_troubles.run_if(loaded.and_then(in_state(Menu::None))));
}

/// The folder that holds the save and the player's own worlds.
#[derive(Resource, Deref)]
pub struct DataFolder(pub PathBuf);

/// Lets a plugin claim a section of the save.
pub trait SaveApp {
    /// Reads the section into a resource. Change it through [`Saved`].
    fn load_section<S: Section + Resource>(&mut self) -> &mut Self;
}

impl SaveApp for App {
    fn load_section<S: Section + Resource>(&mut self) -> &mut Self {
        let section: Option<S> = self.world_mut().resource_mut::<Opening>().0.as_mut().map(Save::section);
        self.insert_resource(section.unwrap_or_default())
    }
}

/// A section of the save, with the one way to change it.
#[derive(SystemParam)]
pub struct Saved<'w, S: Section + Resource<Mutability = Mutable>> {
    section: ResMut<'w, S>,
    desk: Res<'w, Desk>,
}

impl<S: Section + Resource<Mutability = Mutable>> Saved<'_, S> {
    /// Makes a change here and now, and again to the file, where another copy may have made others.
    pub fn edit(&mut self, change: impl Fn(&mut S) + Send + 'static) {
        change(&mut self.section);
        self.desk.0.edit(None, change);
    }

    /// Like [`Saved::edit`], for a change that makes every earlier one on the same `topic` needless.
    pub fn replace(&mut self, topic: u64, change: impl Fn(&mut S) + Send + 'static) {
        change(&mut self.section);
        self.desk.0.edit(Some(topic), change);
    }
}

impl<S: Section + Resource<Mutability = Mutable>> Deref for Saved<'_, S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.section
    }
}

/// The save, held open while plugins read their sections.
#[derive(Resource)]
struct Opening(Option<Save>);

#[derive(Resource)]
struct Desk(Scribe);

/// Each kind of trouble is reported once a run.
#[derive(Resource, Clone, Default)]
struct Troubles(Arc<Mutex<Ledger>>);

#[derive(Default)]
struct Ledger {
    seen: HashSet<Discriminant<Trouble>>,
    unreported: Vec<Trouble>,
}

impl Troubles {
    fn add(&self, trouble: Trouble) {
        self.add_if_new(trouble);
    }

    fn add_if_new(&self, trouble: Trouble) -> bool {
        let Ok(mut ledger) = self.0.lock() else { return false };
        let is_new = ledger.seen.insert(discriminant(&trouble));
        ledger.unreported.extend(is_new.then_some(trouble));
        is_new
    }

    fn take(&self) -> Vec<Trouble> {
        self.0.lock().map(|mut ledger| std::mem::take(&mut ledger.unreported)).unwrap_or_default()
    }
}

fn close_save(mut opening: ResMut<Opening>, troubles: Res<Troubles>, folder: Res<DataFolder>) {
    let Some(mut save) = opening.0.take() else { return };
    save.take_troubles().into_iter().for_each(|trouble| troubles.add(trouble));
    if save.is_damaged()
        && let Err(error) = save.commit()
    {
        troubles.add(Trouble::unwritable(&folder, &error));
    }
}

fn report_troubles(mut commands: Commands, troubles: Res<Troubles>) {
    let lines: Vec<_> = troubles.take().iter().map(Trouble::to_string).collect();
    if !lines.is_empty() {
        commands.trigger(Notice::new("About your save", lines));
    }
}
