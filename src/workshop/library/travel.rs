//! My worlds in an export of progress.

use std::collections::{HashMap, HashSet};

use super::{
    names::{self, ENDINGS, path_of, stored},
    order::Arrangement,
};
use crate::{
    platform::{Store, read_text},
    prose,
    save::{Save, transfer::Export},
};

/// Adds every file and their order to `export`, and names those that are not text.
pub fn pack(export: &mut Export, save: &mut Save, store: &Store) -> Vec<String> {
    let (order, mut unreadable) = (save.section::<Arrangement>().names(store), Vec::new());
    for name in &order {
        match read_text(&path_of(store, name)) {
            Ok(text) => _ = export.worlds.insert(name.clone(), text),
            Err(_) => unreadable.push(name.clone()),
        }
    }
    export.sections.put(&Arrangement { order });
    unreadable
}

/// Adds each file of `export` whose text is not here yet under any name. They come last, in their own order.
pub fn unpack(export: &Export, save: &mut Save, store: &Store) {
    let mut order = save.section::<Arrangement>().names(store);
    let here: HashSet<_> = order.iter().filter_map(|name| read_text(&path_of(store, name)).ok()).collect();
    // Some systems tell no letter's case from the other.
    let mut taken: HashSet<_> = order.iter().map(|name| name.to_lowercase()).collect();

    let places: HashMap<_, _> = export.sections.section::<Arrangement>().order.into_iter().zip(0..).collect();
    let mut new: Vec<_> = export.worlds.iter().filter(|(_, text)| !here.contains(*text)).collect();
    new.sort_by_key(|(name, _)| places.get(*name).copied());
    for (name, text) in new {
        let name = names::numbered(&safe_name(name)).find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        save.add_file(stored(&name), text.clone());
        order.push(name);
    }
    save.edit(|arrangement: &mut Arrangement| arrangement.order = order);
}

/// The nearest name that every system takes, and that stays in the folder.
fn safe_name(name: &str) -> String {
    let ending = ENDINGS.into_iter().find(|known| known.eq_ignore_ascii_case(names::ending(name))).unwrap_or("txt");
    let stem = prose::join(".", names::stem(name).split('.').filter_map(names::as_typed).take(4));
    format!("{}.{ending}", if stem.is_empty() { "imported" } else { &stem })
}
