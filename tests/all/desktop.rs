//! A real desktop: screens, graphics devices, sound and packages.

mod assets;
#[cfg(target_os = "linux")]
mod graphics;
#[cfg(target_os = "linux")]
mod launcher;
#[cfg(target_os = "linux")]
mod packages;
#[cfg(target_os = "linux")]
mod placement;
#[cfg(target_os = "linux")]
mod sound;

/// Makes a shell script in the sandbox's `bin`, to stand in for the program with this name.
#[cfg(target_os = "linux")]
fn stand_in(sandbox: &crate::support::Sandbox, name: &str, script: &str) {
    sandbox.write("stand-in", format!("#!/bin/sh\n{script}\n"));
    // A file that this process has had open for writing can be too busy to run, if another test is starting a program.
    assert_eq!(sandbox.shell(&format!("install -D stand-in bin/{name}")).code, 0);
}
