//! A chore, done as soon as a frame has ended, and so before a tab can be closed.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use wasm_bindgen::closure::Closure;

use super::host;
use crate::platform::work::Call;

/// Calls a handler between frames.
pub struct Background(Arc<Mutex<Chore>>);

struct Chore {
    handle: Box<dyn FnMut(Call) -> Option<Duration> + Send>,
    /// How often the handler has been called. A call that was planned counts only if no other has come since.
    calls: u64,
}

impl Background {
    /// Starts `handle`, which returns how soon it wants calling again if nobody asks.
    pub fn start(handle: impl FnMut(Call) -> Option<Duration> + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(Chore { handle: Box::new(handle), calls: 0 })))
    }

    /// Asks for a call, and returns at once.
    pub fn ask(&self) {
        if let Ok(chore) = self.0.lock() {
            call_later(&self.0, None, chore.calls);
        }
    }
}

/// Calls the handler after any `wait`, if it has had this many `calls` by then.
fn call_later(chore: &Arc<Mutex<Chore>>, wait: Option<Duration>, calls: u64) {
    let chore = Arc::downgrade(chore);
    let call = move || {
        let Some(shared) = chore.upgrade() else { return };
        let Some(mut chore) = shared.lock().ok().filter(|chore| chore.calls == calls) else { return };
        chore.calls += 1;
        if let Some(patience) = (chore.handle)(if wait.is_some() { Call::Timeout } else { Call::Asked }) {
            call_later(&shared, Some(patience), chore.calls);
        }
    };
    host::later(Closure::once_into_js(call), wait.map(|wait| wait.as_secs_f64() * 1e3));
}
