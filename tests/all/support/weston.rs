//! A Wayland desktop, whose screens are windows on a [`Desktop`] and so take its keys.

use std::{
    fs::{self, File},
    ops::{Deref, DerefMut},
    process::{Command, Stdio},
};

use super::{Owned, Sandbox, desktop::Desktop, wait_for};

/// A Wayland program repeats keys for itself, and would do so in any slow frame.
const SETTINGS: &str = "[keyboard]\nrepeat-rate=0\n[shell]\nstartup-animation=none\n[input-method]\npath=\n";

pub struct Weston<'a> {
    _compositor: Owned,
    desktop: Desktop<'a>,
    sandbox: &'a Sandbox,
}

impl<'a> Deref for Weston<'a> {
    type Target = Desktop<'a>;

    fn deref(&self) -> &Desktop<'a> {
        &self.desktop
    }
}

impl DerefMut for Weston<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.desktop
    }
}

impl<'a> Weston<'a> {
    /// Starts it with this many small screens.
    pub fn new(sandbox: &'a Sandbox, screens: usize) -> Self {
        let desktop = Desktop::managed(sandbox, "2000x700");
        // Not `--use-pixman`, which now and then crashes on a title bar whose memory has just grown.
        let mut compositor = Command::new("weston");
        compositor
            .args("--backend=x11-backend.so --socket=wayland --width=960 --height=600".split(' '))
            .arg(format!("--output-count={screens}"))
            .arg(format!("--config={}", sandbox.write("weston.ini", SETTINGS).display()))
            .env("DISPLAY", &desktop.display)
            .env("XDG_RUNTIME_DIR", sandbox.path(""))
            .env_remove("WAYLAND_DISPLAY")
            .stderr(Stdio::null());
        let compositor = Owned(compositor.spawn().expect("Wayland tests need weston, which scripts/test installs"));
        let weston = Self { _compositor: compositor, desktop, sandbox };
        wait_for("Weston", || (sandbox.path("wayland").exists() && weston.screens().len() == screens).then_some(()));
        weston
    }

    /// The X windows that are its screens, from the first.
    pub fn screens(&self) -> Vec<String> {
        self.tool("wmctrl", "-l").lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())).collect()
    }

    fn connect<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland").env("XDG_RUNTIME_DIR", self.sandbox.path(""))
    }

    /// Starts the game on the first screen, and waits until its window has the keyboard.
    pub fn launch(&mut self, mut game: Command) {
        // A window opens on the screen that has the pointer.
        self.xdotool(&format!("windowactivate --sync {0} mousemove --window {0} 1 599", self.screens()[0]));
        let trace = File::create(self.sandbox.path("trace")).unwrap();
        self.connect(&mut game).env("WAYLAND_DEBUG", "client").stdout(Stdio::null()).stderr(trace);
        self.game = Some(Owned(game.spawn().unwrap()));
        wait_for("the keyboard", || self.last_given_keyboard());
    }

    /// The arguments of each such message between the game and the compositor so far.
    pub fn messages(&self, interface: &str, name: &str) -> Vec<String> {
        let (trace, call) = (fs::read(self.sandbox.path("trace")).unwrap(), format!(".{name}("));
        let arguments = |line: &str| {
            let (object, arguments) = line.split_once(&call)?;
            Some(arguments.strip_suffix(')').filter(|_| object.contains(interface))?.to_owned())
        };
        String::from_utf8_lossy(&trace).lines().filter_map(arguments).collect()
    }

    /// The serial number of that event.
    fn last_given_keyboard(&self) -> Option<u32> {
        self.messages("wl_keyboard", "enter").iter().filter_map(|given| given.split(',').next()?.parse().ok()).max()
    }

    /// Only the program with the keyboard can use the clipboard, so another takes it for a moment.
    fn lend_keyboard<T>(&self, borrower: impl FnOnce() -> T) -> T {
        let before = self.last_given_keyboard();
        let result = borrower();
        wait_for("the keyboard to come back", || (self.last_given_keyboard() > before).then_some(()));
        result
    }

    /// Copies in another program, which is returned. `kind` is a MIME type.
    pub fn copy(&self, kind: &str, contents: &str) -> Owned {
        let mut copier = Command::new("wl-copy");
        self.connect(&mut copier).args(["--foreground", "--type", kind, "--", contents]).stderr(Stdio::null());
        self.lend_keyboard(|| Owned(copier.spawn().expect("Wayland tests need wl-clipboard")))
    }

    /// Waits until the game has copied something, and then pastes it in another program.
    pub fn copied(&self) -> String {
        wait_for("the game to copy", || self.messages("wl_data_device", "set_selection").pop());
        let mut paster = Command::new("wl-paste");
        self.connect(&mut paster).arg("--no-newline");
        wait_for("the text", || {
            let pasted = self.lend_keyboard(|| paster.output().expect("Wayland tests need wl-clipboard"));
            pasted.status.success().then(|| String::from_utf8(pasted.stdout).unwrap())
        })
    }
}
