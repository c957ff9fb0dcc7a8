//! What a screen reader is given, asked for through AT-SPI as one would ask.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::support::{desktop::Desktop, *};

/// AT-SPI's numbers for these roles.
const DIALOG: u32 = 16;
const BUTTON: u32 = 43;
const HEADING: u32 = 83;

/// A D-Bus address.
struct Bus(String);

/// An accessible object: the connection that has it, and its path.
type Object = (String, String);

impl Bus {
    /// The values in the answer to a call.
    fn call(&self, (owner, path): &Object, method: &str) -> Vec<String> {
        let mut send = Command::new("dbus-send");
        send.args([&format!("--bus={}", self.0), &format!("--dest={owner}"), "--print-reply", path])
            .args(method.split(' '));
        let reply = String::from_utf8(send.output().expect("scripts/test installs dbus").stdout).unwrap();
        let value = |line: &str| {
            let quoted = line.split_once('"').and_then(|(_, rest)| rest.strip_suffix('"'));
            quoted.or(line.trim().strip_prefix("uint32 ")).map(str::to_owned)
        };
        reply.lines().skip(1).filter_map(value).collect()
    }

    /// All that is under `object`, each with its role and its name.
    fn under(&self, object: &Object) -> Vec<(u32, String, Object)> {
        let ask = |object: &Object, method| self.call(object, method).pop().unwrap_or_default();
        let describe = |pair: &[String]| {
            let child = (pair[0].clone(), pair[1].clone());
            let role = ask(&child, "org.a11y.atspi.Accessible.GetRole").parse().unwrap_or(0);
            let name = ask(&child, "org.freedesktop.DBus.Properties.Get string:org.a11y.atspi.Accessible string:Name");
            [vec![(role, name, child.clone())], self.under(&child)].concat()
        };
        self.call(object, "org.a11y.atspi.Accessible.GetChildren").chunks_exact(2).flat_map(describe).collect()
    }

    /// Waits for something with this role, whose name begins with `name`.
    #[track_caller]
    fn find(&self, role: u32, name: &str) -> Object {
        let desktop = ("org.a11y.atspi.Registry".to_owned(), "/org/a11y/atspi/accessible/root".to_owned());
        wait_for(name, || self.under(&desktop).into_iter().find(|node| node.0 == role && node.1.starts_with(name))).2
    }

    fn press(&self, name: &str) {
        self.call(&self.find(BUTTON, name), "org.a11y.atspi.Action.DoAction int32:0");
    }
}

#[test]
fn menus_and_results_have_names_and_roles_and_each_turn_is_announced() {
    let sandbox = Sandbox::new();
    sandbox.write("data/worlds/lane.txt", "Lane\n1 3\ns.h\n");
    let mut desktop = Desktop::new(&sandbox);
    let mut daemon = Command::new("dbus-daemon");
    daemon.args(["--session", "--print-address"]).env("DISPLAY", &desktop.display).env("GSETTINGS_BACKEND", "memory");
    let runtime = tempfile::tempdir().unwrap();
    daemon.env("XDG_RUNTIME_DIR", runtime.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut daemon = Owned(daemon.spawn().expect("scripts/test installs dbus"));
    let mut addresses = BufReader::new(daemon.0.stdout.take().unwrap()).lines();
    let session = Bus(addresses.next().unwrap().unwrap());

    let launcher = ("org.a11y.Bus".to_owned(), "/org/a11y/bus".to_owned());
    let bus = Bus(wait_for("the accessibility bus", || session.call(&launcher, "org.a11y.Bus.GetAddress").pop()));
    for switch in ["IsEnabled", "ScreenReaderEnabled"] {
        session.call(
            &launcher,
            &format!("org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:{switch} variant:boolean:true"),
        );
    }
    let mut monitor = Command::new("dbus-monitor");
    monitor.args(["--address", &bus.0, "member='Announcement'"]).stdout(File::create(sandbox.path("heard")).unwrap());
    let _monitor = Owned(monitor.spawn().unwrap());
    let until_heard =
        |words| wait_for(words, || fs::read_to_string(sandbox.path("heard")).unwrap().contains(words).then_some(()));

    desktop.session_bus = Some(session.0.clone());
    desktop.start("--seed 1", 1.0);
    bus.find(HEADING, "Mosca");
    ["More", "My worlds", "Lane"].into_iter().for_each(|name| bus.press(name));
    let told = sandbox.json("text data/worlds/lane.txt --seed 1", "right\nright");
    for line in &told {
        until_heard(line["message"].as_str().unwrap());
        if line["status"] == "playing" {
            desktop.xdotool("key Right");
        }
    }
    bus.find(DIALOG, "Home!");
    bus.find(BUTTON, "Copy replay");
}
