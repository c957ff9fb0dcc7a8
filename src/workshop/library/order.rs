//! The order of the files, which the save holds.

use std::{collections::HashMap, io};

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::names::listed;
use crate::{
    platform::Store,
    save::{Save, Section},
};

/// The names of the files, as the player last arranged them.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangement {
    pub(super) order: Vec<String>,
}

impl Section for Arrangement {
    const NAME: &'static str = "worlds";
}

impl Arrangement {
    /// The names of all the files in the folder. Those that are newer than the arrangement come first.
    pub fn names(&self, store: &Store) -> Vec<String> {
        let places: HashMap<_, _> = self.order.iter().zip(0..).collect();
        let mut names = listed(store);
        names.sort_by_key(|name| places.get(name).copied());
        names
    }
}

/// Gives every file a place, so that one which is written, and so becomes the newest, does not move.
pub(super) fn pin(store: &Store) -> io::Result<()> {
    arrange(store, |arrangement| arrangement.names(store))
}

/// Moves a file to this place, or as near as there is.
pub(super) fn move_to(store: &Store, name: &str, place: impl FnOnce(&[String]) -> usize) -> io::Result<()> {
    arrange(store, |arrangement| {
        let mut order = arrangement.names(store);
        order.retain(|other| other != name);
        order.insert(place(&order).min(order.len()), name.to_owned());
        order
    })
}

/// Gives a file that has been renamed the place that it had.
pub(super) fn follow(store: &Store, name: &str, new_name: &str) -> io::Result<()> {
    arrange(store, |arrangement| {
        let others = arrangement.order.iter().filter(|&other| other == name || other != new_name);
        others.map(|other| if other == name { new_name.to_owned() } else { other.clone() }).collect()
    })
}

/// Works out a new order from the stored one. It takes the store's lock.
fn arrange(store: &Store, change: impl FnOnce(&Arrangement) -> Vec<String>) -> io::Result<()> {
    let mut save = Save::open(store)?;
    let old = save.section();
    let order = change(&old);
    // Mending a save is left to its writer, which tells the player.
    if save.is_damaged() {
        return Err(io::Error::other(say!(workshop_error_damaged_save)));
    }
    if order == old.order {
        return Ok(());
    }
    save.edit(|arrangement: &mut Arrangement| arrangement.order = order);
    save.commit()
}
