//! The commands for a terminal, through the real binary.

use serde_json::json;

use crate::support::*;

#[test]
fn text_writes_a_line_at_the_start_and_after_every_command() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "1 6\ns.h#.a\n");
    let lines = sandbox.json("text w.txt --seed 0", "RIGHT\n\n  \nexplode\nright\nleft\nundo\nquit\nright\n");
    let summary: Vec<_> =
        lines.iter().map(|line| format!("{} {} {}", line["turn"], line["status"], line["fly"])).collect();
    let (start, middle, home) = (r#"0 "playing" [0,0]"#, r#"1 "playing" [0,1]"#, r#"2 "won" [0,2]"#);
    assert_eq!(summary, [start, middle, middle, home, home, middle, middle]);
    assert_eq!(lines[1]["predators"], json!([{"kind": "spider", "at": [0, 4]}]));
    assert_eq!(lines[2]["message"], "Command not recognized: explode");
}

#[test]
fn text_draws_the_grid_and_says_where_things_are() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "2 4\ns#.h\n..f*\n");
    let out = sandbox.run("text w.txt", "").out;
    for part in ["M#.h\n..f*", "Mosca is at row 0, column 0", "Home is 3 right", "Frog: 1 down, 2 right", "right, rock"]
    {
        assert!(out.contains(part), "no {part:?} in {out}");
    }
    assert!(!sandbox.path("data").exists(), "a world must not touch the save");
}

#[test]
fn check_reports_good_files_and_bad_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("good.txt", "2 3\ns.f\n..h\n");
    sandbox.write("bad.txt", "1 3\ns?h\n");
    let ran = sandbox.run("check bad.txt good.txt gone.txt --json", "");
    assert_eq!(ran.out, "{\"kind\":\"world\",\"title\":null,\"rows\":2,\"cols\":3,\"grid\":[\"s.f\",\"..h\"]}\n");
    assert!(ran.err.contains("bad.txt: line 2, column 2: unknown symbol '?'") && ran.err.contains("gone.txt: "));
    assert_eq!(ran.code, 1);
    assert_eq!(sandbox.run("check good.txt", "").out, "good.txt: a world, 2 rows by 3 columns, with 1 frog\n");
}

#[test]
fn a_wrong_call_exits_with_2() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "1 2\nsh\n");
    for args in
        ["check", "text w.txt --seed -1", "text w.txt --seed 18446744073709551616", "w.txt --json", "w.txt --log w.txt"]
    {
        assert_eq!(sandbox.run(args, "").code, 2, "{args}");
    }
    assert_eq!(sandbox.run("text w.txt --seed 18446744073709551615", "").code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_each_limit_is_refused_briefly_under_a_memory_cap() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("huge.txt")).unwrap().set_len(8 << 30).unwrap();
    sandbox.write("wide.txt", format!("1 900000\n{}", "f".repeat(900_000)));
    sandbox.write("tall.txt", format!("256 256\n{}", "f\n".repeat(500_000)));
    sandbox.write("planets.txt", "P 1 1\n".repeat(170_000));
    sandbox.write("rooms.toml", "[[room]]\n".repeat(110_000));
    for name in ["huge.txt", "/dev/zero", "wide.txt", "tall.txt", "planets.txt", "rooms.toml"] {
        let ran = sandbox.shell(&format!("ulimit -v 1048576; \"$MOSCA\" check {name}"));
        assert!(ran.code == 1 && ran.err.starts_with(name) && ran.err.len() < 8000, "{name}: {:.300}", ran.err);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "\u{1b}[2J\u{9b}\n1 2\nsh");
    sandbox.write("s.txt", "A\u{1b}[2J 1 1");
    sandbox.write("bad.txt", "1 2\ns\u{1b}");
    for args in ["check w.txt s.txt bad.txt", "text w.txt", "text s.txt"] {
        let ran = sandbox.run(args, "\u{1b}[31m\nmoveto \u{7}\n");
        assert!((ran.out + &ran.err).chars().all(|c| c == '\n' || !c.is_control()), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_gives_a_plain_message() {
    let ran = Sandbox::new().run("", "");
    assert!(
        ran.code == 1 && ran.err.starts_with("Mosca cannot open a window") && !ran.err.contains("panick"),
        "{}",
        ran.err
    );
}

/// A thread that cannot have its stack is the one panic that can be had on demand.
#[test]
fn a_crash_leaves_a_report_and_says_where() {
    let sandbox = Sandbox::new();
    sandbox.write("s.txt", "A 1 0");
    let ran = Ran::of(sandbox.command("text s.txt").env("RUST_MIN_STACK", (1_u64 << 60).to_string()), "");
    let (_, path) = ran.err.trim_end().split_once("A report is in ").unwrap();
    assert!(ran.code == 1 && std::fs::read_to_string(path).unwrap().contains("failed to spawn thread"));
}
