//! Mosca: three small turn-based games about a fly who wants to go home.
//!
//! This library is the whole game, and [`run`] is all that it offers.
//! `docs/architecture.md` shows the way round it.

// What only the terminal and the tests use is left unused on a page.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// First, since every other module uses its macros.
#[macro_use]
mod prose;

mod cave;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
mod daily;
mod document;
mod frame;
mod input;
mod journal;
mod meadow;
mod open;
mod platform;
mod playthrough;
mod race;
mod results;
mod save;
mod session;
mod shell;
mod space;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod testing;
mod ui;
mod voyage;
mod workshop;

#[cfg(feature = "dev")]
use bevy_dylib as _;

/// Does what the process's command line asks, and returns its exit status.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// Starts the game on its page, or one of that page's workers.
#[cfg(target_family = "wasm")]
pub fn run() -> std::process::ExitCode {
    let game = |platform::LaunchOptions { seed, log, language }| {
        shell::windowed(shell::Launch { seed, log, language, ..Default::default() })
    };
    platform::start(game, shell::services());
    std::process::ExitCode::SUCCESS
}
