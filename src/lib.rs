//! Mosca: three small turn-based games about a fly who wants to go home.
//!
//! This library is the whole game, and [`run`] is all that it offers.
//! `docs/architecture.md` shows the way round it.

mod cave;
mod cli;
mod document;
mod editor;
mod kit;
mod meadow;
mod open;
mod playthrough;
mod prose;
mod shell;
mod space;
#[doc(hidden)]
pub mod testing;
mod voyage;

/// Does what the process's command line asks, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
