//! Chores, done in order as soon as a frame has ended, and so before a tab can be closed.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use wasm_bindgen::closure::Closure;

use super::host;
use crate::platform::work::Call;

/// Hands messages to a handler between frames.
pub struct Background<M>(Arc<Mutex<Chores<M>>>);

struct Chores<M> {
    handle: Box<dyn FnMut(Call<M>) -> Option<Duration> + Send>,
    inbox: Vec<M>,
    /// How often the handler has been called. A timeout counts only if nothing has called it since.
    calls: u64,
}

impl<M: Send + 'static> Background<M> {
    /// Starts `handle`, which returns how soon it wants calling again if no message comes.
    pub fn start(handle: impl FnMut(Call<M>) -> Option<Duration> + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(Chores { handle: Box::new(handle), inbox: Vec::new(), calls: 0 })))
    }

    /// Queues a message, and returns at once.
    pub fn send(&self, message: M) {
        let Ok(mut chores) = self.0.lock() else { return };
        chores.inbox.push(message);
        if chores.inbox.len() == 1 {
            call_later(&self.0, None, |chores| Some(Call::Messages(std::mem::take(&mut chores.inbox))));
        }
    }
}

/// Calls the handler after a `wait`, if `reason` then gives one.
fn call_later<M: 'static>(
    chores: &Arc<Mutex<Chores<M>>>,
    wait: Option<Duration>,
    reason: impl FnOnce(&mut Chores<M>) -> Option<Call<M>> + 'static,
) {
    let chores = Arc::downgrade(chores);
    let call = move || {
        let Some(shared) = chores.upgrade() else { return };
        let Ok(mut chores) = shared.lock() else { return };
        let Some(call) = reason(&mut chores) else { return };
        chores.calls += 1;
        if let Some(patience) = (chores.handle)(call) {
            time_out(&shared, patience, chores.calls);
        }
    };
    host::later(Closure::once_into_js(call), wait.map(|wait| wait.as_secs_f64() * 1e3));
}

fn time_out<M: 'static>(chores: &Arc<Mutex<Chores<M>>>, patience: Duration, calls: u64) {
    call_later(chores, Some(patience), move |chores| (chores.calls == calls).then_some(Call::Timeout));
}
