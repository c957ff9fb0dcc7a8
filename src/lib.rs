//! Mosca: three small turn-based games about a fly who wants to go home.
//!
//! This library is the whole game, and [`run`] is all that it offers.
//! `docs/architecture.md` shows the way round it.

mod cave;
mod cli;
mod daily;
mod document;
mod frame;
mod input;
mod meadow;
mod open;
mod platform;
mod playthrough;
mod prose;
mod race;
mod save;
mod session;
mod shell;
mod space;
#[doc(hidden)]
pub mod testing;
mod ui;
mod voyage;
mod workshop;

/// Does what the process's command line asks, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
