//! `mosca.com`: runs `mosca.exe` for this terminal, waits for it, and returns its exit status.
//!
//! `mosca.exe` is a windowed program, so that a double-click opens no console. A terminal would not
//! wait for it, and it cannot use a console's handles, so all three streams go through pipes. A
//! terminal picks `.com` over `.exe` when both are there.

use std::{
    env,
    io::{self, ErrorKind, IsTerminal, Read, Write},
    process::{Command, ExitCode, ExitStatus, Stdio},
    thread,
};

fn main() -> ExitCode {
    match run_game() {
        Ok(status) => ExitCode::from(status.code().and_then(|code| code.try_into().ok()).unwrap_or(1)),
        Err(error) => {
            eprintln!("mosca.com cannot start mosca.exe, which must be in the same folder: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run_game() -> io::Result<ExitStatus> {
    let mut command = Command::new(env::current_exe()?.with_file_name("mosca.exe"));
    command.args(env::args_os().skip(1)).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Through a pipe, the game cannot see that someone is typing.
    if io::stdin().is_terminal() {
        command.env("MOSCA_PROMPT", "1");
    }
    let mut game = command.spawn()?;
    let (input, output, errors) = (game.stdin.take(), game.stdout.take(), game.stderr.take());
    // Nothing waits for this thread, which may be waiting for a line that nobody will type.
    thread::spawn(|| input.map(|input| relay(io::stdin(), input)));
    thread::scope(|scope| {
        scope.spawn(|| output.map(|output| relay(output, io::stdout())));
        scope.spawn(|| errors.map(|errors| relay(errors, io::stderr())));
    });
    game.wait()
}

/// Passes bytes on at once, since a prompt has no line end. When either end closes, so does the game's pipe.
fn relay(mut from: impl Read, mut to: impl Write) -> io::Result<()> {
    let mut buffer = [0; 4096];
    loop {
        match from.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => to.write_all(&buffer[..length]).and_then(|()| to.flush())?,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
