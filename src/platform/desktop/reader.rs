//! A screen reader's requests are queued without waking the window, so this looks out for them.

use std::time::Duration;

use bevy::{a11y::AccessibilityRequested, prelude::*, winit::accessibility::WinitActionRequestHandlers};

use super::background::Background;
use crate::platform::wake::Waker;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, start_lookout.run_if(resource_changed::<WinitActionRequestHandlers>));
}

/// How often it looks, once a screen reader has asked about the window.
const ATTENTIVE: Duration = Duration::from_millis(50);
/// How often it looks until then.
const DROWSY: Duration = Duration::from_secs(2);

#[derive(Resource)]
struct Lookout {
    _thread: Background,
}

fn start_lookout(
    mut commands: Commands,
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
    mut watched: Local<usize>,
) {
    if std::mem::replace(&mut *watched, handlers.len()) == handlers.len() {
        return;
    }
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (requested, waker, mut was_requested) = (requested.clone(), waker.clone(), false);
    let thread = Background::start(move |_| {
        let has_arrived = requested.get() && !was_requested;
        was_requested |= has_arrived;
        if has_arrived || queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
            waker.wake();
        }
        Some(if was_requested { ATTENTIVE } else { DROWSY })
    });
    // The first call starts the looking.
    thread.ask();
    commands.insert_resource(Lookout { _thread: thread });
}
