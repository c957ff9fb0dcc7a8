//! `mosca.com`: runs `mosca.exe` in this terminal, waits for it, and returns its exit status.
//!
//! `mosca.exe` is a windowed program, so that a double-click opens no console, and so a terminal
//! would not wait for it. A terminal picks `.com` over `.exe` when both are there.

use std::{
    env,
    process::{Command, ExitCode},
};

fn main() -> ExitCode {
    let game = env::current_exe().map(|launcher| launcher.with_file_name("mosca.exe"));
    match game.and_then(|game| Command::new(game).args(env::args_os().skip(1)).status()) {
        Ok(status) => ExitCode::from(status.code().and_then(|code| code.try_into().ok()).unwrap_or(1)),
        Err(error) => {
            eprintln!("mosca.com cannot start mosca.exe, which must be in the same folder: {error}");
            ExitCode::FAILURE
        }
    }
}
