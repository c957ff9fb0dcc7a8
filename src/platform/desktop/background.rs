//! Chores that wait on the machine, such as writing to a disk, done in order and off the frame.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::platform::work::Call;

/// Hands messages to a handler on another thread. Dropping it waits for the handler's last call.
pub struct Background<M> {
    running: Option<(Sender<M>, JoinHandle<()>)>,
}

impl<M: Send + 'static> Background<M> {
    /// Starts `handle`, which returns how soon it wants calling again if no message comes.
    pub fn start(mut handle: impl FnMut(Call<M>) -> Option<Duration> + Send + 'static) -> Self {
        let (sender, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut patience = None;
            loop {
                patience = match inbox.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                    Ok(first) => handle(Call::Messages([first].into_iter().chain(inbox.try_iter()).collect())),
                    Err(RecvTimeoutError::Timeout) => handle(Call::Timeout),
                    Err(RecvTimeoutError::Disconnected) => break,
                };
            }
            handle(Call::Closing);
        });
        Self { running: Some((sender, thread)) }
    }

    /// Queues a message, and returns at once.
    pub fn send(&self, message: M) {
        if let Some((sender, _)) = &self.running {
            _ = sender.send(message);
        }
    }
}

impl<M> Drop for Background<M> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
