//! Which keys the player has chosen for each intent.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{intent::Intent, layout::POSITIONS};
use crate::save::Section;

/// The intents whose usual keys an older save may have given away, oldest first, each with some spare keys.
const LATECOMERS: &[(Intent, [KeyCode; 3])] = &[
    (Intent::Repair, [KeyCode::KeyG, KeyCode::KeyX, KeyCode::KeyC]),
    (Intent::LeftPocket, [KeyCode::Digit3, KeyCode::Digit5, KeyCode::Digit7]),
    (Intent::RightPocket, [KeyCode::Digit4, KeyCode::Digit6, KeyCode::Digit8]),
];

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
        let usual = || Intent::TABLE.iter().find(|row| row.0 == intent).map_or(&[][..], |row| row.1);
        match (self.0.get(&intent), LATECOMERS.iter().find(|row| row.0 == intent)) {
            (Some(chosen), _) => chosen,
            (None, Some((_, spares))) => self.free_key(intent, usual().iter().chain(spares)),
            (None, None) => usual(),
        }
    }

    /// The first of `wishes` that no other intent has a better claim to, or else any such key.
    fn free_key(&self, latecomer: Intent, wishes: impl Iterator<Item = &'static KeyCode>) -> &'static [KeyCode] {
        let no_older = LATECOMERS.iter().map(|row| row.0).skip_while(|&other| other != latecomer);
        let comes_first = |other: &Intent| self.0.contains_key(other) || no_older.clone().all(|late| late != *other);
        let rivals = Intent::TABLE.iter().map(|row| row.0).filter(comes_first);
        let is_free = |key: &&KeyCode| rivals.clone().all(|rival| !self.keys(rival).contains(key));
        wishes.chain(&POSITIONS).find(is_free).map_or(&[], std::slice::from_ref)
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
