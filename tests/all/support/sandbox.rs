//! The real binary, run in a folder of its own.

use std::{
    io::Write,
    path::PathBuf,
    process::{self, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use super::{files_under, json_lines, project};
use mosca::testing::{Game, Save, SavedGame, Store};

/// A folder for one test's files and save.
pub struct Sandbox(TempDir);

/// What a run of `mosca` gave.
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut process::Command, input: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A refused call exits without reading.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("mosca é ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The data folder that `mosca` has here.
    pub fn store(&self) -> Store {
        Store::at(self.path("data"))
    }

    /// What `save.json` holds.
    pub fn saved(&self) -> Value {
        serde_json::from_slice(&std::fs::read(self.path("data/save.json")).unwrap()).unwrap()
    }

    /// Copies a data folder of the checkout into this one.
    pub fn fill_from(&self, folder: &str) {
        for path in files_under(folder, "") {
            let name = path.strip_prefix(project(folder)).unwrap().to_str().unwrap();
            self.write(&format!("data/{name}"), std::fs::read(&path).unwrap());
        }
    }

    /// The saved games of one kind, newest first.
    pub fn games<G: Game>(&self) -> Vec<SavedGame<G>> {
        Save::open_to_read(&self.store()).unwrap().games()
    }

    /// The bytes of the save's files, without their spare copies.
    pub fn save_size(&self) -> usize {
        let is_spare = |path: &PathBuf| path.to_str().unwrap().ends_with("last-good.json");
        let files = files_under(self.path("data"), ".json").into_iter().filter(|path| !is_spare(path));
        files.map(|path| std::fs::read(path).unwrap().len()).sum()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    /// `mosca` with these arguments, in this folder, with no display.
    pub fn command(&self, args: &str) -> process::Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_mosca"));
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str, input: &str) -> Ran {
        Ran::of(&mut self.command(args), input)
    }

    /// Runs a shell script in which `$MOSCA` is the game.
    #[cfg(target_os = "linux")]
    pub fn shell(&self, script: &str) -> Ran {
        Ran::of(self.program("sh").args(["-c", script]).env("MOSCA", env!("CARGO_BIN_EXE_mosca")), "")
    }

    /// Any other program, in the same surroundings.
    pub fn program(&self, program: &str) -> process::Command {
        let mut command = process::Command::new(program);
        command.current_dir(self.0.path()).env("MOSCA_DATA_DIR", self.path("data"));
        command.env_remove("LANGUAGE").env("LC_ALL", "C.UTF-8");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("DBUS_SESSION_BUS_ADDRESS");
        command
    }

    /// The JSON lines of a run that must succeed.
    pub fn json(&self, args: &str, input: &str) -> Vec<Value> {
        let ran = self.run(&format!("{args} --json"), input);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
        json_lines(&ran.out)
    }
}

/// A process that is killed when this is dropped.
pub struct Owned(pub process::Child);

impl Drop for Owned {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
