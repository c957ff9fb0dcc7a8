//! Every test, in one binary, because each binary links Bevy again.

mod cli;
mod meadow_file;
mod meadow_rules;
mod playthrough;
mod screens;
mod support;
#[cfg(target_os = "linux")]
mod window;
