//! Mosca's one binary: the window, and the commands for a terminal.

// A double-click must not open a console. In the Windows package, `mosca.com` serves terminals.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    mosca::run()
}
