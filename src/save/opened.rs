//! The whole save, open for reading or for one batch of changes.

use std::{
    collections::BTreeSet,
    io::{self, ErrorKind},
};

use serde::Deserialize;

use super::{
    Section,
    file::{Contents, LAST_GOOD, SaveFile, VERSION},
    finished::Finished,
    migrate::{Migrated, from_version_1, from_version_2},
    progress::{Book, Progress, Sheet},
    saved_game::SavedGame,
    trouble::{Loss, Trouble},
};
use crate::{
    platform::{Store, StoreLock},
    playthrough::Game,
};

/// The save, locked against other copies of the game until it is dropped.
pub struct Save {
    store: Store,
    main: SaveFile,
    /// Where the games' files are.
    games_folder: String,
    /// Games' files that must be written, or removed if they have no sections.
    changed_games: Vec<SaveFile>,
    /// The names and texts of other files that must be written.
    new_files: Vec<(String, String)>,
    /// Whether `main` was found in an older version.
    is_migrated: bool,
    troubles: Vec<Trouble>,
    lock: io::Result<StoreLock>,
}

impl Save {
    /// Opens the save in `store`. With no save there, it is empty.
    pub fn open(store: &Store) -> io::Result<Self> {
        // A read-only folder can still be read, so a missing lock only matters to `commit`.
        Self::read(store, store.lock())
    }

    /// Opens the save without creating or changing any file. It cannot be committed.
    pub fn open_to_read(store: &Store) -> io::Result<Self> {
        Self::read(store, Err(ErrorKind::ReadOnlyFilesystem.into()))
    }

    /// One section of the save in `store`, read without creating or changing any file.
    pub fn peek<S: Section>(store: &Store) -> S {
        Self::open_to_read(store).map(|mut save| save.section()).unwrap_or_default()
    }

    fn read(store: &Store, lock: io::Result<StoreLock>) -> io::Result<Self> {
        let read_main = |suffix: &str| SaveFile::read(store, format!("save{suffix}"), Loss::Progress);
        let (mut main, mut suffix, mut troubles) = (read_main("")?, String::new(), Vec::new());
        if main.contents.version > VERSION {
            suffix = format!("-v{VERSION}");
            main = read_main(&suffix)?;
            troubles.push(Trouble::Newer(store.path(&format!("{}.json", main.stem))));
        }
        let (store, games_folder) = (store.clone(), format!("games{suffix}"));
        let is_migrated = main.contents.version < VERSION;
        let (changed_games, new_files) = (Vec::new(), Vec::new());
        let mut save = Self { store, main, games_folder, changed_games, new_files, is_migrated, troubles, lock };
        if is_migrated {
            save.migrate();
        }
        Ok(save)
    }

    fn migrate(&mut self) {
        if self.main.contents.version <= 1 {
            self.leave_version_1();
        }
        from_version_2(&mut self.main);
        self.main.is_changed = true;
    }

    fn leave_version_1(&mut self) {
        let Migrated { games, lost } = from_version_1(&mut self.main.contents.sections);
        if !lost.is_empty() {
            self.main.note_damage(lost);
        }
        for (slot, sections) in games {
            let stem = self.game_stem(&slot);
            // A migration that was cut short, or whose result was lost, must not undo play since.
            if !self.store.has(&format!("{stem}.json")) {
                self.changed_games.push(SaveFile::new(&self.store, stem, Contents::new(sections)));
            }
        }
    }

    /// One section. If it is damaged, all that is sound in it or in its last good copy is used.
    pub fn section<S: Section>(&mut self) -> S {
        self.main.section()
    }

    /// Changes one section. Nothing is written until [`Save::commit`].
    pub fn edit<S: Section>(&mut self, change: impl FnOnce(&mut S)) {
        let mut section = self.section();
        change(&mut section);
        self.main.put(&section);
    }

    /// Every section as it stands.
    pub(super) fn sheet(&self) -> Sheet {
        Sheet(self.main.contents.sections.clone())
    }

    /// Adds a file of any other kind to the store. Nothing is written until [`Save::commit`].
    pub fn add_file(&mut self, name: String, text: String) {
        self.new_files.push((name, text));
    }

    /// The slots that hold a game.
    fn slots(&self) -> BTreeSet<String> {
        let slot_of = |name: &str| {
            let slot = name.strip_suffix(LAST_GOOD).or(name.strip_suffix("json"))?.strip_suffix('.')?;
            (!slot.contains('.')).then(|| slot.to_owned())
        };
        let stored = self.store.list(&self.games_folder).into_iter().filter_map(|name| slot_of(&name));
        let unwritten = self.changed_games.iter().filter_map(|file| Some(file.stem.rsplit_once('/')?.1.to_owned()));
        stored.chain(unwritten).collect()
    }

    /// Every saved game of one kind, newest first.
    pub fn games<G: Game>(&mut self) -> Vec<SavedGame<G>> {
        let slots = self.slots().into_iter().filter(|slot| slot.starts_with(G::NAME));
        let mut games: Vec<_> = slots.filter_map(|slot| self.game(slot)).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.played));
        games
    }

    /// The game in one slot. A damaged one gives way to its last good copy, or else is set aside and named.
    pub(super) fn game<G: Game>(&mut self, slot: String) -> Option<SavedGame<G>> {
        let file = self.game_file(&slot);
        let mut file = file.inspect_err(|error| self.troubles.push(Trouble::unwritable(&self.store, error))).ok()?;
        let is_empty = file.contents.sections.is_empty() && (file.is_changed || file.found.is_none());
        if is_empty || file.contents.version > VERSION {
            self.changed_games.push(file);
            return None;
        }
        let read = |contents: &Contents| SavedGame::<G>::deserialize(contents.sections.get(G::NAME)?).ok();
        let mut game = read(&file.contents);
        if game.is_none() && !file.is_damaged {
            game = file.last_good().as_ref().and_then(read);
            if file.found.is_none() {
                // It was being migrated, so these are the only bytes that can be set aside.
                file.found = serde_json::to_vec(&file.contents).ok();
            }
            let part = file.contents.sections.get(G::NAME).map_or(Loss::Game(None), Loss::game);
            file.note_damage(if game.is_some() { Vec::new() } else { vec![part] });
        }
        if file.is_changed {
            file.contents.sections.clear();
            if game.is_some() {
                file.put(&game);
            }
        }
        self.changed_games.push(file);
        game.map(|game| SavedGame { slot, ..game })
    }

    /// Puts a game in its slot. Nothing is written until [`Save::commit`].
    pub(super) fn put_game<G: Game>(&mut self, game: &SavedGame<G>) -> io::Result<()> {
        let mut file = self.game_file(&game.slot)?;
        file.put(&Some(game.clone()));
        self.changed_games.push(file);
        Ok(())
    }

    /// Empties a slot, unless it has been played in since `played`, or its result has yet to be entered.
    pub(super) fn drop_game<G: Game>(&mut self, slot: &str, played: u64) -> io::Result<()> {
        let Some(stored) = self.game::<G>(slot.to_owned()) else { return Ok(()) };
        if stored.played > played || self.section::<Finished>().owes(&stored) {
            return Ok(());
        }
        self.note_finished_run(&stored);
        let mut file = self.game_file(slot)?;
        file.contents.sections.clear();
        file.is_changed = true;
        self.changed_games.push(file);
        Ok(())
    }

    /// Remembers `game` for good if it has no undo and is over, so that no copy of it is played to a second end.
    pub(super) fn note_finished_run<G: Game>(&mut self, game: &SavedGame<G>) {
        if game.game.is_over() && !G::UNDOABLE {
            self.edit(|finished: &mut Finished| finished.note(game));
        }
    }

    /// Whether damage was found, which a [`Save::commit`] will set aside.
    pub fn is_damaged(&self) -> bool {
        self.files().any(|file| file.is_damaged)
    }

    /// Whether reading the save has changed it: it was mended, or brought up to this version.
    pub(super) fn is_mended(&self) -> bool {
        self.is_migrated || self.files().any(|file| !file.troubles.is_empty())
    }

    /// All that has gone wrong since the save was opened, or since this was last called.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let files = [&mut self.main].into_iter().chain(&mut self.changed_games);
        self.troubles.drain(..).chain(files.flat_map(|file| file.troubles.drain(..))).collect()
    }

    /// Writes every change.
    pub fn commit(self) -> io::Result<()> {
        match self.lock {
            Ok(_) => self.write(),
            Err(error) => Err(error),
        }
    }

    /// Writes every change or, if the store fills up on the way, none.
    pub(super) fn commit_or_undo(self) -> io::Result<()> {
        if self.lock.is_err() {
            return self.commit();
        }
        let names = self.files().filter(|file| file.is_changed).flat_map(SaveFile::names);
        let names = names.chain(self.new_files.iter().map(|(name, _)| name.clone()));
        let mut before = names.map(|name| Ok((self.store.read(&name)?, name))).collect::<io::Result<Vec<_>>>()?;
        // Removals come first, to make room for the rest.
        before.sort_by_key(|(bytes, _)| bytes.is_some());
        self.write().inspect_err(|_| {
            for (bytes, name) in &before {
                _ = bytes.as_ref().map_or_else(|| self.store.remove(name), |bytes| self.store.write(name, bytes));
            }
        })
    }

    /// `save.json` goes last, so a migration or an entry that is cut short is simply done again.
    fn write(&self) -> io::Result<()> {
        self.new_files.iter().try_for_each(|(name, text)| self.store.write(name, text.as_bytes()))?;
        if let Some(found) = self.main.found.as_ref().filter(|_| self.is_migrated && !self.main.is_damaged) {
            let next_version = self.main.contents.version.max(1) + 1;
            self.store.write(&format!("{}.before-v{next_version}.json", self.main.stem), found)?;
        }
        for file in self.changed_games.iter().filter(|file| file.is_changed) {
            if file.contents.sections.is_empty() { file.remove()? } else { file.write()? }
        }
        self.main.write()
    }

    fn files(&self) -> impl Iterator<Item = &SaveFile> {
        [&self.main].into_iter().chain(&self.changed_games)
    }

    fn game_stem(&self, slot: &str) -> String {
        format!("{}/{slot}", self.games_folder)
    }

    /// A slot's file, with any changes that it has had since the save was opened.
    fn game_file(&mut self, slot: &str) -> io::Result<SaveFile> {
        let stem = self.game_stem(slot);
        match self.changed_games.iter().position(|file| file.stem == stem) {
            Some(changed) => Ok(self.changed_games.remove(changed)),
            None => SaveFile::read(&self.store, stem, Loss::Game(None)),
        }
    }
}

impl Book for Save {
    fn look<S: Progress, R>(&mut self, look: impl FnOnce(&S) -> R) -> R {
        look(&self.section())
    }

    fn change<S: Progress>(&mut self, change: impl FnOnce(&mut S)) {
        self.edit(change);
    }
}
