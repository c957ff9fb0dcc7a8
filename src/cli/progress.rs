//! Shows that slow work is going on.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use textwrap::core::display_width;

/// A dot is added this often. Work that is over before the first shows nothing.
const TICK: Duration = Duration::from_millis(400);
/// After this many, they begin again.
const MOST_DOTS: usize = 30;

/// Does `work`. Meanwhile a line of dots grows on standard error, if that is a terminal, and is then wiped.
pub(super) fn waiting<T>(work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, until_done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let (words, mut ticks) = (say!(cli_working), 0);
            while until_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                eprint!("\r{words}{:MOST_DOTS$}", ".".repeat(1 + ticks % MOST_DOTS));
                ticks += 1;
            }
            if ticks > 0 {
                eprint!("\r{:1$}\r", "", display_width(&words) + MOST_DOTS);
            }
        });
        let _until_it_returns = working;
        work()
    })
}
