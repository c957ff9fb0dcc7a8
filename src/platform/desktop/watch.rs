//! Notices when a file changes on disk.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::background::Background;
use crate::platform::{wake::Waker, work::Call};

/// An editor may empty a file before it fills it, so a change counts only after this much quiet.
const QUIET: Duration = Duration::from_millis(120);

/// Watches one file, or all in a folder, until it is dropped.
pub struct FileWatch {
    has_changed: Arc<AtomicBool>,
    _watcher: RecommendedWatcher,
}

impl FileWatch {
    /// Starts watching `path`. The game is woken after each change.
    pub fn new(path: &Path, waker: Waker) -> notify::Result<Self> {
        // The folder is watched, because many editors save by putting a new file in the old one's place.
        Self::within(path.parent().unwrap_or(path), path.file_name().map(ToOwned::to_owned), waker)
    }

    /// Starts watching the file in `folder` that has this `name`, or with none, every file.
    pub fn within(folder: &Path, name: Option<OsString>, waker: Waker) -> notify::Result<Self> {
        let has_changed = Arc::new(AtomicBool::new(false));
        let flag = has_changed.clone();
        let touches = Background::start(move |call| match call {
            Call::Asked => Some(QUIET),
            Call::Timeout => {
                flag.store(true, Ordering::Relaxed);
                waker.wake();
                None
            }
            Call::Closing => None,
        });
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_ours = |path: &PathBuf| name.is_none() || path.file_name() == name.as_deref();
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
                touches.ask();
            }
        })?;
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
        Ok(Self { has_changed, _watcher: watcher })
    }

    /// Starts watching every file at any depth under `folder`.
    #[cfg(feature = "dev")]
    pub fn under(folder: &Path, waker: Waker) -> notify::Result<Self> {
        let mut watch = Self::within(folder, None, waker)?;
        watch._watcher.watch(folder, RecursiveMode::Recursive).map(|()| watch)
    }

    /// Whether the file has changed since this was last asked.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}
