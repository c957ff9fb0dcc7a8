//! A sound server that comes and goes.

use std::{
    io::Read,
    process::{Command, Stdio},
};

use crate::support::{desktop::Desktop, *};

/// A PulseAudio of the test's own, which plays to nothing.
struct SoundServer<'a> {
    sandbox: &'a Sandbox,
    _process: Owned,
}

/// Points a program at the sandbox's server, and at no other.
fn confine<'a>(command: &'a mut Command, sandbox: &Sandbox) -> &'a mut Command {
    let folder = sandbox.path("");
    command.current_dir(&folder).env("HOME", &folder).env("XDG_RUNTIME_DIR", &folder).env("XDG_CONFIG_HOME", &folder);
    // The sandbox's own path has spaces in it, which part one server's address from the next.
    command.env("PULSE_SERVER", "unix:/proc/self/cwd/pulse/native").env("ALSA_CONFIG_PATH", "/proc/self/cwd/alsa.conf");
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").stderr(Stdio::null())
}

impl<'a> SoundServer<'a> {
    fn start(sandbox: &'a Sandbox) -> Self {
        let mut server = Command::new("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"]);
        server.args(["-L", "module-null-sink norewinds=1", "-L", "module-native-protocol-unix"]);
        let process =
            confine(&mut server, sandbox).spawn().expect("this needs pulseaudio, which scripts/test installs");
        let is_up = || confine(Command::new("pactl").arg("info"), sandbox).output().unwrap().status.success();
        wait_for("the sound server", || is_up().then_some(()));
        Self { sandbox, _process: Owned(process) }
    }

    #[track_caller]
    fn until_heard(&self) {
        let mut recorder = Command::new("parec");
        recorder.args(["--device=null.monitor", "--format=s16le", "--latency-msec=50"]).stdout(Stdio::piped());
        let mut recorder = Owned(confine(&mut recorder, self.sandbox).spawn().unwrap());
        let (mut recording, mut bytes) = (recorder.0.stdout.take().unwrap(), [0; 4096]);
        wait_for("music", || {
            recording.read_exact(&mut bytes).unwrap();
            bytes.as_chunks().0.iter().any(|&sample| i16::from_le_bytes(sample).unsigned_abs() > 100).then_some(())
        });
    }
}

#[test]
fn music_starts_when_a_device_comes_and_again_when_it_comes_back() {
    let sandbox = Sandbox::new();
    sandbox.write("alsa.conf", "pcm.default { type pulse }\n");
    let mut desktop = Desktop::new(&sandbox);
    desktop.game = Some(Owned(confine(&mut desktop.command(""), &sandbox).spawn().unwrap()));
    wait_for("the window", || desktop.xdotool("search --onlyvisible --name ^Mosca$").lines().next().map(drop));
    for _ in 0..2 {
        SoundServer::start(&sandbox).until_heard();
    }
}
