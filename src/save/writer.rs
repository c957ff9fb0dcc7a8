//! Writes changes to the save in the background, and keeps them until that has worked.

use std::{io, time::Duration};

use bevy::ecs::resource::Resource;

use super::{Section, opened::Save, saved_game::SavedGame, trouble::Trouble};
use crate::{
    platform::{Background, Call, Store},
    playthrough::Game,
};

/// The wait before a failed write is tried again. It doubles each time, up to the second.
const RETRY: (Duration, Duration) = (Duration::from_millis(50), Duration::from_secs(2));
/// A virus scanner may hold a file for a moment, so only this many failures in a row are worth a warning.
const FAILURES_TO_WARN: u32 = 6;

/// Takes changes at once and writes them soon. Dropping it waits for the last of them.
#[derive(Resource)]
pub struct SaveWriter(Background<Change>);

struct Change {
    /// A later change with the same topic makes this one needless.
    topic: Option<String>,
    apply: Box<dyn Fn(&mut Save) -> io::Result<()> + Send>,
}

impl SaveWriter {
    /// Starts writing to the save in `store`. Trouble goes to `report`, in the background.
    pub fn new(store: Store, report: impl Fn(Trouble) + Send + 'static) -> Self {
        let mut backlog = Backlog { store, unwritten: Vec::new(), failures: 0, reported: Vec::new(), report };
        Self(Background::start(move |call| backlog.answer(call)))
    }

    /// Queues a change to one section. It replaces any unwritten change to it with the same `topic`.
    pub fn edit<S: Section>(&self, topic: Option<&str>, change: impl Fn(&mut S) + Send + 'static) {
        let apply = move |save: &mut Save| {
            save.edit(&change);
            Ok(())
        };
        self.0.send(Change { topic: topic.map(|topic| format!("{}/{topic}", S::NAME)), apply: Box::new(apply) });
    }

    pub(super) fn put_game<G: Game>(&self, game: SavedGame<G>) {
        let (slot, game) = (game.slot.clone(), Some(game));
        self.0.send(Change { topic: Some(slot.clone()), apply: Box::new(move |save| save.put_game(&game, &slot)) });
    }

    pub(super) fn remove_game<G: Game>(&self, game: &SavedGame<G>) {
        let (slot, played) = (game.slot.clone(), game.played);
        self.0.send(Change {
            topic: Some(slot.clone()),
            apply: Box::new(move |save| save.remove_game::<G>(&slot, played)),
        });
    }
}

/// Changes stay here until a write succeeds, so nothing is lost to a disk that was full for a while.
struct Backlog<R> {
    store: Store,
    unwritten: Vec<Change>,
    /// Since the last write that worked.
    failures: u32,
    reported: Vec<Trouble>,
    report: R,
}

impl<R: Fn(Trouble)> Backlog<R> {
    /// Writes what there is to write, and says when to try again if that failed.
    fn answer(&mut self, call: Call<Change>) -> Option<Duration> {
        let is_last_chance = matches!(call, Call::Closing);
        if let Call::Messages(changes) = call {
            for change in changes {
                self.unwritten.retain(|older| older.topic.is_none() || older.topic != change.topic);
                self.unwritten.push(change);
            }
        }
        if self.unwritten.is_empty() {
            return None;
        }
        let Err(error) = self.write() else {
            self.unwritten.clear();
            self.failures = 0;
            return None;
        };
        self.failures = self.failures.saturating_add(1);
        if self.failures >= FAILURES_TO_WARN || is_last_chance {
            self.report_once(Trouble::unwritable(&self.store, &error));
        }
        Some(RETRY.0.saturating_mul(2_u32.saturating_pow(self.failures - 1)).min(RETRY.1))
    }

    fn write(&mut self) -> io::Result<()> {
        let mut save = Save::open(&self.store)?;
        self.unwritten.iter().try_for_each(|change| (change.apply)(&mut save))?;
        save.take_troubles().into_iter().for_each(|trouble| self.report_once(trouble));
        save.commit()
    }

    fn report_once(&mut self, trouble: Trouble) {
        if !self.reported.contains(&trouble) {
            self.reported.push(trouble.clone());
            (self.report)(trouble);
        }
    }
}
