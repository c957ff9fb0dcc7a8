//! Writes changes to the save in the background, and keeps them until that has worked.

use std::{
    io,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use bevy::ecs::resource::Resource;

use super::{Section, opened::Save, trouble::Trouble};
use crate::platform::{Background, Call, Store};

/// The wait before a failed write is tried again. It doubles each time, up to the second.
const RETRY: (Duration, Duration) = (Duration::from_millis(50), Duration::from_secs(2));
/// A virus scanner may hold a file for a moment, so only this many failures in a row are worth a warning.
const FAILURES_TO_WARN: u32 = 6;

/// Takes changes at once and writes them soon. Dropping it waits for the last of them.
#[derive(Resource)]
pub struct SaveWriter {
    changes: Sender<Change>,
    backlog: Arc<Mutex<Backlog>>,
    /// Told whenever there is something to write.
    chore: Background,
}

struct Change {
    /// A later change with the same topic makes this one needless.
    topic: Option<String>,
    apply: Box<dyn Fn(&mut Save) -> io::Result<()> + Send>,
}

impl SaveWriter {
    /// Starts writing to the save in `store`. Trouble goes to `report`, in the background.
    pub fn new(store: Store, report: impl Fn(Trouble) + Send + 'static) -> Self {
        let ((changes, inbox), report) = (mpsc::channel(), Box::new(report));
        let backlog = Backlog { store, inbox, unwritten: Vec::new(), failures: 0, reported: Vec::new(), report };
        let backlog = Arc::new(Mutex::new(backlog));
        let shared = backlog.clone();
        let chore = Background::start(move |call| hold(&shared).try_to_write(matches!(call, Call::Closing)));
        Self { changes, backlog, chore }
    }

    /// Queues a change to one section. It replaces any unwritten change to it with the same `topic`.
    pub fn edit<S: Section>(&self, topic: Option<&str>, change: impl Fn(&mut S) + Send + 'static) {
        self.change(topic.map(|topic| format!("{}/{topic}", S::NAME)), move |save| {
            save.edit(&change);
            Ok(())
        });
    }

    /// Queues any change. It may be tried many times, but is stored once.
    pub fn change(&self, topic: Option<String>, apply: impl Fn(&mut Save) -> io::Result<()> + Send + 'static) {
        _ = self.changes.send(Change { topic, apply: Box::new(apply) });
        self.chore.ask();
    }

    /// Returns once all that is queued has been stored, or has failed to be.
    pub fn flush(&self) {
        hold(&self.backlog).try_to_write(false);
    }

    /// The save as it is now, to look at. It has all of this copy's changes, whether or not they could be stored.
    pub fn read(&self) -> io::Result<Save> {
        let mut backlog = hold(&self.backlog);
        let save = Save::open_to_read(&backlog.store)?;
        backlog.applied_to(save)
    }

    /// Makes a change here and now, wholly or not at all.
    pub fn change_now<R>(&self, change: impl FnOnce(&mut Save) -> io::Result<R>) -> io::Result<R> {
        let mut backlog = hold(&self.backlog);
        let save = Save::open(&backlog.store)?;
        let mut save = backlog.applied_to(save)?;
        let answer = change(&mut save)?;
        save.commit_or_undo()?;
        backlog.unwritten.clear();
        Ok(answer)
    }
}

fn hold(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Changes stay here until a write succeeds, so nothing is lost to a disk that was full for a while.
struct Backlog {
    store: Store,
    inbox: Receiver<Change>,
    unwritten: Vec<Change>,
    /// Since the last write that worked.
    failures: u32,
    reported: Vec<Trouble>,
    report: Box<dyn Fn(Trouble) + Send>,
}

impl Backlog {
    /// Writes what there is to write, and says when to try again if that failed.
    fn try_to_write(&mut self, is_last_chance: bool) -> Option<Duration> {
        self.receive();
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

    fn receive(&mut self) {
        for change in self.inbox.try_iter() {
            self.unwritten.retain(|older| older.topic.is_none() || older.topic != change.topic);
            self.unwritten.push(change);
        }
    }

    fn applied_to(&mut self, mut save: Save) -> io::Result<Save> {
        self.receive();
        self.unwritten.iter().try_for_each(|change| (change.apply)(&mut save))?;
        Ok(save)
    }

    fn write(&mut self) -> io::Result<()> {
        let mut save = self.applied_to(Save::open(&self.store)?)?;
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
