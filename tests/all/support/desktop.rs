//! The real binary in a real window, on an X server of its own.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde_json::Value;

use super::{Owned, Sandbox, json_lines, wait_for};

/// Software rendering takes every core, so windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// Whether this is the process that [`this_test_again`] started.
pub fn is_second_run() -> bool {
    env::var_os("MOSCA_SECOND_RUN").is_some()
}

/// The running test, in a process of its own, where it can have a window and an environment.
pub fn this_test_again(sandbox: &Sandbox) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", std::thread::current().name().unwrap()]).current_dir(sandbox.path(""));
    command.env("MOSCA_SECOND_RUN", "1").env("MOSCA_DATA_DIR", sandbox.path("data")).env("PATH", sandbox.path("bin"));
    command.env("XDG_RUNTIME_DIR", sandbox.path("")).env_remove("WAYLAND_DISPLAY");
    command
}

/// Presses keys in the background, until it is dropped.
pub struct Typist {
    process: Option<Owned>,
    let_go: Command,
}

impl Drop for Typist {
    fn drop(&mut self) {
        // One that is stopped in the middle of a press leaves its key held down.
        self.process = None;
        _ = self.let_go.status();
    }
}

pub struct Desktop<'a> {
    pub game: Option<Owned>,
    _manager: Option<Owned>,
    _server: Owned,
    pub display: String,
    pub window: String,
    /// The address of its D-Bus session, if it has one.
    pub session_bus: Option<String>,
    sandbox: &'a Sandbox,
    _turn: MutexGuard<'static, ()>,
}

impl<'a> Desktop<'a> {
    /// A large screen with no window manager.
    pub fn new(sandbox: &'a Sandbox) -> Self {
        Self::bare(sandbox, "2600x1500")
    }

    /// A screen of this size, as in "1366x768", under a window manager. Focus, size and maximising need one.
    pub fn managed(sandbox: &'a Sandbox, size: &str) -> Self {
        let mut desktop = Self::bare(sandbox, size);
        let mut manager = Command::new("openbox");
        manager.env("DISPLAY", &desktop.display).env("HOME", sandbox.path("")).stderr(Stdio::null());
        desktop._manager =
            Some(Owned(manager.spawn().expect("window tests need openbox, which scripts/test installs")));
        // It gives its name before it listens, and overlooks a window that opens in between. So it must obey first.
        wait_for("the window manager", || {
            desktop.tool("wmctrl", "-n 2");
            (desktop.tool("wmctrl", "-d").lines().count() == 2).then_some(())
        });
        desktop
    }

    fn bare(sandbox: &'a Sandbox, size: &str) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Owned(server.spawn().expect("window tests need Xvfb, which scripts/test installs"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let desktop = Self {
            game: None,
            _manager: None,
            _server: server,
            display: format!(":{number}"),
            window: String::new(),
            session_bus: None,
            sandbox,
            _turn: turn,
        };
        // The window opens in the middle, where the pointer would give a button focus.
        desktop.xdotool("mousemove 0 9999");
        desktop
    }

    /// `mosca` with these arguments, on this desktop.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.sandbox.command(args);
        command.env("DISPLAY", &self.display).env("XDG_RUNTIME_DIR", self.sandbox.path(""));
        command.envs(self.session_bus.iter().map(|address| ("DBUS_SESSION_BUS_ADDRESS", address)));
        command
    }

    /// Starts the game at a scale factor, and waits until its window has the keyboard.
    pub fn start(&mut self, args: &str, scale: f32) {
        self.game = None;
        let mut command = self.command(args);
        command.env("WINIT_X11_SCALE_FACTOR", scale.to_string()).env("PATH", "");
        self.game = Some(Owned(command.stderr(Stdio::null()).spawn().unwrap()));
        self.window = wait_for("the window", || {
            self.xdotool("search --onlyvisible --name ^Mosca$").lines().next().map(str::to_owned)
        });
        self.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", self.window));
    }

    /// Starts a game with a log, and waits until it can be played.
    pub fn play(&mut self, args: &str, scale: f32) {
        self.game = None;
        _ = std::fs::remove_file(self.sandbox.path("log"));
        self.start(&format!("{args} --log log"), scale);
        self.log(1);
    }

    /// Gives the window this many real pixels.
    pub fn resize(&self, size: bevy::math::Vec2) {
        self.xdotool(&format!("windowsize {} {} {}", self.window, size.x, size.y));
    }

    /// Taps a key as fast as a quick player does, until the result is dropped.
    pub fn keep_pressing(&self, key: &str) -> Typist {
        self.keep_typing(&[key])
    }

    /// Presses these keys in turn, a hundred times over, in the background.
    pub fn keep_typing(&self, keys: &[&str]) -> Typist {
        let [mut typing, mut let_go] = ["xdotool"; 2].map(Command::new);
        typing.args(["key", "--delay", "60"]).args(keys.repeat(100)).env("DISPLAY", &self.display);
        let_go.arg("keyup").args(keys).env("DISPLAY", &self.display);
        Typist { process: Some(Owned(typing.spawn().unwrap())), let_go }
    }

    pub fn tool(&self, program: &str, args: &str) -> String {
        let output = Command::new(program).args(args.split_whitespace()).env("DISPLAY", &self.display).output();
        String::from_utf8(output.unwrap_or_else(|_| panic!("window tests need {program}")).stdout).unwrap()
    }

    pub fn xdotool(&self, args: &str) -> String {
        self.tool("xdotool", args)
    }

    /// Moves the pointer and clicks in the same instant.
    pub fn click(&self, at: bevy::math::Vec2) {
        self.xdotool(&format!("mousemove {} {} click 1", at.x.round(), at.y.round()));
    }

    /// Waits for the log to have this many lines, and returns all that it has.
    #[track_caller]
    pub fn log(&mut self, lines: usize) -> Vec<Value> {
        wait_for("the log", || {
            assert!(self.game.as_mut().unwrap().0.try_wait().unwrap().is_none(), "the game has exited");
            let log = std::fs::read_to_string(self.sandbox.path("log")).ok()?;
            (log.ends_with('\n') && log.lines().count() >= lines).then(|| json_lines(&log))
        })
    }
}
