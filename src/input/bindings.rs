//! Which keys the player has chosen for each intent.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{intent::Intent, layout::POSITIONS};
use crate::save::Section;

/// The keys of each intent. Only those that the player has changed are stored.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Intent, Vec<KeyCode>>);

impl Section for Bindings {
    const NAME: &'static str = "keys";
}

impl Bindings {
    /// The keys that mean `intent`. The first is the one that screens name.
    pub fn keys(&self, intent: Intent) -> &[KeyCode] {
        let intent = intent.bound_as();
        let usual = || Intent::TABLE.iter().find(|row| row.0 == intent).map_or(&[][..], |row| row.2);
        match self.0.get(&intent) {
            Some(chosen) => chosen,
            None if intent == Intent::Repair => self.free_key(usual()),
            None => usual(),
        }
    }

    /// The first of `wishes` that only Repair wants, or else any such key. An old save may have given its own away.
    fn free_key(&self, wishes: &'static [KeyCode]) -> &'static [KeyCode] {
        let others = || Intent::TABLE.iter().map(|row| row.0).filter(|&other| other != Intent::Repair);
        let mut keys = wishes.iter().chain(&[KeyCode::KeyG, KeyCode::KeyX, KeyCode::KeyC]).chain(&POSITIONS);
        keys.find(|key| others().all(|other| !self.keys(other).contains(key))).map_or(&[], std::slice::from_ref)
    }

    /// What `key` means.
    pub fn intent(&self, key: KeyCode) -> Option<Intent> {
        Intent::TABLE.iter().map(|row| row.0).find(|&intent| self.keys(intent).contains(&key))
    }

    /// Puts `key` in one of the two slots of `intent`. An intent that had the key gets the slot's
    /// old one in exchange, and is returned.
    ///
    /// Nothing changes, and the other intent is the error, if it would be left with no key.
    pub fn bind(&mut self, intent: Intent, slot: usize, key: KeyCode) -> Result<Option<Intent>, Intent> {
        let mut keys = self.keys(intent).to_vec();
        let old = keys.get(slot).copied();
        let rival = self.intent(key).filter(|&rival| rival != intent);
        if let Some(rival) = rival {
            let swapped = self.keys(rival).iter().filter_map(|&theirs| if theirs == key { old } else { Some(theirs) });
            let swapped: Vec<_> = swapped.collect();
            if swapped.is_empty() {
                return Err(rival);
            }
            self.0.insert(rival, swapped);
        }
        match (keys.iter().position(|&mine| mine == key), old) {
            (Some(at), Some(_)) => keys.swap(at, slot),
            (Some(_), None) => {}
            (None, Some(_)) => keys[slot] = key,
            (None, None) => keys.push(key),
        }
        self.0.insert(intent, keys);
        Ok(rival)
    }
}

/// Whether a key keeps its meaning while a text field has focus.
pub(super) fn leaves_a_text_field(key: KeyCode) -> bool {
    use KeyCode::{ArrowDown, ArrowUp, Enter, Escape, F11, NumpadEnter, Tab};
    matches!(key, ArrowUp | ArrowDown | Enter | NumpadEnter | Escape | Tab | F11)
}
