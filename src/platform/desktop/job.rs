//! Slow work, done where no frame waits for it.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
    mpsc::{self, Receiver, Sender},
};

use crate::platform::{wake::Waker, work::Request};

/// A worker, which answers its requests in order. Dropping it cancels them.
pub struct Job<R: Request> {
    requests: Sender<R>,
    answers: Mutex<Receiver<R::Answer>>,
    cancel: Arc<AtomicBool>,
}

impl<R: Request> Job<R> {
    /// Starts a worker on its first request. The game is woken for each answer.
    pub fn start(waker: &Waker, request: R) -> Self {
        let (requests, inbox) = mpsc::channel::<R>();
        let (outbox, answers) = mpsc::channel();
        let job = Self { requests, answers: Mutex::new(answers), cancel: Arc::default() };
        let (cancel, waker) = (job.cancel.clone(), waker.clone());
        std::thread::spawn(move || {
            let mut cache = R::Cache::default();
            for request in inbox {
                if outbox.send(request.work(&mut cache, &cancel)).is_err() {
                    return;
                }
                waker.wake();
            }
        });
        job.ask(request);
        job
    }

    /// Adds a request, behind those that are not answered yet.
    pub fn ask(&self, request: R) {
        _ = self.requests.send(request);
    }

    /// The next answer, once, when there is one.
    pub fn take(&self) -> Option<R::Answer> {
        self.answers.lock().ok()?.try_recv().ok()
    }
}

impl<R: Request> Drop for Job<R> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
