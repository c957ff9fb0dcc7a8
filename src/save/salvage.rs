//! Keeps all that is sound in a damaged section.

use serde_json::{Map, Value};

use super::{Section, trouble::Loss};

/// A mended section.
pub(super) struct Salvaged<S> {
    pub section: S,
    /// What could not be kept.
    pub lost: Vec<Loss>,
}

/// Mends `damaged` an entry at a time. A bad entry is taken from the `older` copy if it is sound there.
pub(super) fn salvage<S: Section>(damaged: &Value, older: Option<&Value>) -> Salvaged<S> {
    let by_entry = damaged.as_object().and_then(|entries| salvage_entries(entries, older));
    by_entry.unwrap_or_else(|| match older.and_then(|older| S::deserialize(older).ok()) {
        Some(section) => Salvaged { section, lost: Vec::new() },
        None => Salvaged { section: S::default(), lost: vec![Loss::Section(S::NAME)] },
    })
}

fn salvage_entries<S: Section>(entries: &Map<String, Value>, older: Option<&Value>) -> Option<Salvaged<S>> {
    let Ok(Value::Object(defaults)) = serde_json::to_value(S::default()) else { return None };
    let (mut kept, mut lost) = (defaults.clone(), Vec::new());
    for (key, value) in entries {
        // An entry is sound if the default section can still be read with it added.
        let is_sound = |value: &Value| {
            let mut trial = defaults.clone();
            trial.insert(key.clone(), value.clone());
            S::deserialize(Value::Object(trial)).is_ok()
        };
        let copies = [Some(value), older.and_then(|older| older.get(key))];
        if let Some(sound) = copies.into_iter().flatten().find(|copy| is_sound(copy)) {
            kept.insert(key.clone(), sound.clone());
            continue;
        }
        let items = value.as_array().into_iter().flatten();
        let sound_items: Vec<_> = items.filter(|&item| is_sound(&Value::Array(vec![item.clone()]))).cloned().collect();
        if sound_items.is_empty() {
            lost.push(Loss::Entry(S::NAME, key.clone()));
        } else {
            lost.push(Loss::Items(S::NAME, key.clone()));
            kept.insert(key.clone(), sound_items.into());
        }
    }
    Some(Salvaged { section: S::deserialize(Value::Object(kept)).ok()?, lost })
}
