//! The sections that a player earns, as against the choices that belong to one machine.

use std::collections::BTreeMap;

use bevy::{ecs::component::Mutable, prelude::*};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Section, salvage::salvage, trouble::Loss};

/// A section that travels with an export.
///
/// Merging obeys three laws: it lowers nothing, doing it twice is doing it once, and the order of two merges does not
/// change what was earned.
pub trait Progress: Section + Resource<Mutability = Mutable> {
    /// Adds all that `theirs` has earned.
    fn merge(&mut self, theirs: Self);

    /// The section that two saves make together.
    fn merged(own: &Sheet, theirs: &Sheet) -> Self {
        let mut section: Self = own.section();
        section.merge(theirs.section());
        section
    }
}

/// Adds `theirs` to `own`. Where both have a key, `merge` is given the two values.
pub fn merge_entries<K: Ord, V>(own: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>, merge: impl Fn(V, V) -> V) {
    for (key, theirs) in theirs {
        let merged = match own.remove(&key) {
            Some(own) => merge(own, theirs),
            None => theirs,
        };
        own.insert(key, merged);
    }
}

/// Some sections as plain JSON, by their names.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sheet(pub(super) Map<String, Value>);

impl Sheet {
    /// All that is sound in one of them.
    pub fn section<S: Section>(&self) -> S {
        let Some(value) = self.0.get(S::NAME) else { return S::default() };
        S::deserialize(value).unwrap_or_else(|_| salvage(value, None).section)
    }

    /// What is not sound in it.
    pub(super) fn damage<S: Section>(&self) -> Vec<Loss> {
        let damaged = self.0.get(S::NAME).filter(|&value| S::deserialize(value).is_err());
        damaged.map_or_else(Vec::new, |value| salvage::<S>(value, None).lost)
    }

    /// Replaces one of them.
    pub fn put<S: Section>(&mut self, section: &S) {
        self.0.insert(S::NAME.to_owned(), as_json(section));
    }
}

pub(super) fn as_json<S: Section>(section: &S) -> Value {
    serde_json::to_value(section).expect("sections are plain data with string keys")
}

/// Whatever holds progress: the save itself, or the window's resources. One function can then change both alike.
pub trait Book {
    /// Looks at one section.
    fn look<S: Progress, R>(&mut self, look: impl FnOnce(&S) -> R) -> R;
    /// Changes one section.
    fn change<S: Progress>(&mut self, change: impl FnOnce(&mut S));
}

impl Book for World {
    fn look<S: Progress, R>(&mut self, look: impl FnOnce(&S) -> R) -> R {
        look(self.resource())
    }

    fn change<S: Progress>(&mut self, change: impl FnOnce(&mut S)) {
        change(&mut self.resource_mut());
    }
}
