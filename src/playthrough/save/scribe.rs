//! Writes changes to the save on a thread of its own.

use std::{
    any::TypeId,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use super::{Save, Section, Trouble};

struct Change {
    /// A later change with the same topic makes this one needless.
    topic: Option<(TypeId, u64)>,
    apply: Box<dyn Fn(&mut Save) + Send>,
}

/// Takes changes at once and writes them soon. Dropping it waits for the last of them.
pub struct Scribe {
    desk: Option<(Sender<Change>, JoinHandle<()>)>,
}

impl Scribe {
    /// Starts writing to the save in `folder`. Trouble goes to `report`, on the scribe's thread.
    pub fn new(folder: PathBuf, report: impl Fn(Trouble) + Send + 'static) -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { desk: Some((sender, thread::spawn(move || write_changes(&folder, &inbox, report)))) }
    }

    /// Queues a change to one section. It replaces any unwritten change with the same `topic`.
    pub fn edit<S: Section>(&self, topic: Option<u64>, change: impl Fn(&mut S) + Send + 'static) {
        let topic = topic.map(|topic| (TypeId::of::<S>(), topic));
        if let Some((sender, _)) = &self.desk {
            _ = sender.send(Change { topic, apply: Box::new(move |save| save.edit(&change)) });
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.desk.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

fn write_changes(folder: &Path, inbox: &Receiver<Change>, report: impl Fn(Trouble)) {
    // Changes stay here until a write succeeds, so nothing is lost to a disk that was full for a while.
    let mut unwritten: Vec<Change> = Vec::new();
    let mut last_trouble = None;
    let mut report = |trouble: Trouble| {
        if last_trouble.replace(trouble.clone()).as_ref() != Some(&trouble) {
            report(trouble);
        }
    };
    let mut write = |unwritten: &mut Vec<Change>| {
        let written = Save::open(folder).and_then(|mut save| {
            unwritten.iter().for_each(|change| (change.apply)(&mut save));
            save.take_troubles().into_iter().for_each(&mut report);
            save.commit()
        });
        match written {
            Ok(()) => unwritten.clear(),
            Err(error) => report(Trouble::unwritable(folder, &error)),
        }
    };
    while let Ok(first) = inbox.recv() {
        for change in std::iter::once(first).chain(inbox.try_iter()) {
            unwritten.retain(|older| older.topic.is_none() || older.topic != change.topic);
            unwritten.push(change);
        }
        write(&mut unwritten);
    }
    if !unwritten.is_empty() {
        write(&mut unwritten);
    }
}
