//! `mosca.com`, built for this system, with something in place of `mosca.exe`.

use super::stand_in;
use crate::support::*;

/// A sandbox with the launcher in its `bin`.
fn with_launcher() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("launcher.rs", include_str!("../../../src/bin/launcher.rs"));
    let built = sandbox.shell("mkdir bin && rustc --edition 2024 -D warnings launcher.rs -o bin/mosca.com");
    assert_eq!(built.code, 0, "{}", built.err);
    sandbox
}

#[test]
fn the_launcher_relays_all_three_streams_and_the_status() {
    let sandbox = with_launcher();
    let missing = sandbox.shell("bin/mosca.com");
    assert!(missing.code == 1 && missing.err.contains("must be in the same folder"), "{}", missing.err);

    // Like a windowed program, it cannot use its parent's own streams, which here are files.
    let only_pipes = "[ -p /dev/stdin ] && [ -p /dev/stdout ] && [ -p /dev/stderr ] || exit 9";
    stand_in(&sandbox, "mosca.exe", &format!("{only_pipes}\nprintf '%s|' \"$@\" >&2; tee /dev/stderr; exit 2"));
    // More than a pipe holds.
    let typed = "é, and no line end ".repeat(20_000);
    sandbox.write("in", &typed);
    assert_eq!(sandbox.shell("bin/mosca.com text 'my world.txt' <in >out 2>err").code, 2);
    let read = |name| std::fs::read_to_string(sandbox.path(name)).unwrap();
    assert!(read("out") == typed && read("err") == format!("text|my world.txt|{typed}"));

    // It ends with the game, though its input is still open, and the game ends when its reader does.
    stand_in(&sandbox, "mosca.exe", "exec yes");
    assert_eq!(sandbox.shell("mkfifo silent && bin/mosca.com <>silent | head -n 1").out, "y\n");
}

#[test]
fn through_the_launcher_a_terminal_is_prompted_and_a_pipe_is_not() {
    let sandbox = with_launcher();
    sandbox.write("w.txt", "1 3\ns.h\n");
    stand_in(&sandbox, "mosca.exe", r#"exec "$MOSCA" "$@""#);
    let piped = sandbox.shell("echo quit | bin/mosca.com text w.txt").out;
    assert!(piped.contains("Goodbye.") && !piped.contains("Enter a command:"), "{piped}");
    let typed = sandbox.shell("echo quit | script -q -c 'bin/mosca.com text w.txt' log").out;
    assert!(typed.contains("Goodbye.") && typed.contains("Enter a command:"), "{typed}");
}
