//! What the player sees when the game cannot start, or stops unexpectedly.

use std::{
    backtrace::Backtrace,
    fs, panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    app::{App, AppExit},
    render::error_handler::ErrorType,
};

use super::complain;
use crate::platform::{HaltReason, Store, drawing_failure};

static HAS_WINDOW: AtomicBool = AtomicBool::new(false);

/// From now on, a panic ends the process with a plain message, and a report file if it is a bug.
pub fn write_reports() {
    panic::set_hook(Box::new(|panic| {
        // Bevy and wgpu report all of these by panicking.
        let message = match panic.payload_as_str().unwrap_or_default() {
            cause if cause.contains("Unable to find a GPU") || cause.contains("Failed to create wgpu surface") => {
                say!(cli_no_driver)
            }
            cause if cause.contains("Failed to build event loop") || cause.contains("libxkbcommon") => {
                HAS_WINDOW.store(false, Ordering::Relaxed);
                say!(cli_no_display)
            }
            cause if cause.contains("No supported formats for surface") || cause.contains("choose present mode") => {
                say!(cli_wrong_card)
            }
            cause if cause.contains("device is lost") => drawing_failure(ErrorType::DeviceLost),
            _ => report(panic),
        };
        exit_with(&message)
    }));
}

/// From now on, whoever started the game may have no terminal to read.
pub fn use_dialogs() {
    HAS_WINDOW.store(true, Ordering::Relaxed);
}

/// Runs the window until it closes. If the game had to halt, this says why and ends the process.
pub fn supervise(mut app: App) {
    let reason = app.world().resource::<HaltReason>().clone();
    if let AppExit::Error(code) = app.run() {
        match reason.get() {
            Some(reason) => exit_with(reason),
            // As after Ctrl+C.
            None => std::process::exit(code.get().into()),
        }
    }
}

fn report(panic: &panic::PanicHookInfo) -> String {
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let report = format!("Mosca {version} on {system}\n{panic}\n\n{}", Backtrace::force_capture());
    let folder = Store::usual().path("");
    let name = jiff::Timestamp::now().strftime("mosca-crash-%Y%m%d-%H%M%S.txt").to_string();
    _ = fs::create_dir_all(&folder);
    let written = [folder, std::env::temp_dir()]
        .map(|folder| folder.join(&name))
        .into_iter()
        .find(|path| fs::write(path, &report).is_ok());
    match written {
        Some(path) => say!(cli_crashed, path = path.to_string_lossy()),
        None => format!("{}\n{report}", say!(cli_crashed_unreported)),
    }
}

fn exit_with(message: &str) -> ! {
    complain(message);
    if HAS_WINDOW.swap(false, Ordering::Relaxed) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Mosca")
            .set_description(message)
            .show();
    }
    std::process::exit(1)
}
