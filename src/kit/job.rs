//! Slow work on a thread of its own, so that no frame waits for it.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use super::pulse::Waker;

/// Work under way. Dropping it cancels the work.
pub struct Job<T> {
    answer: Arc<Mutex<Option<T>>>,
    cancel: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which should stop soon after its flag is set. The game is woken when it is done.
    pub fn start(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let job = Self { answer: Arc::default(), cancel: Arc::default() };
        let (answer, cancel, waker) = (job.answer.clone(), job.cancel.clone(), waker.clone());
        std::thread::spawn(move || {
            let result = work(&cancel);
            if let Ok(mut answer) = answer.lock() {
                *answer = Some(result);
            }
            waker.wake();
        });
        job
    }

    /// The answer, once, when there is one.
    pub fn take(&self) -> Option<T> {
        self.answer.lock().ok()?.take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
