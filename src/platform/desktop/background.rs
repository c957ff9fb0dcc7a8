//! A chore that waits on the machine, such as writing to a disk, done off the frame.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::platform::work::Call;

/// Calls a handler on another thread. Dropping it waits for the handler's last call.
pub struct Background {
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Background {
    /// Starts `handle`, which returns how soon it wants calling again if nobody asks.
    pub fn start(mut handle: impl FnMut(Call) -> Option<Duration> + Send + 'static) -> Self {
        let (sender, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut patience = None;
            loop {
                patience = match inbox.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                    Ok(()) => {
                        inbox.try_iter().for_each(drop);
                        handle(Call::Asked)
                    }
                    Err(RecvTimeoutError::Timeout) => handle(Call::Timeout),
                    Err(RecvTimeoutError::Disconnected) => break,
                };
            }
            handle(Call::Closing);
        });
        Self { running: Some((sender, thread)) }
    }

    /// Asks for a call, and returns at once.
    pub fn ask(&self) {
        if let Some((sender, _)) = &self.running {
            _ = sender.send(());
        }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
