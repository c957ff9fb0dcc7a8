//! Cave files.

use mosca::testing::{Gear, cave::*, race};

use crate::support::*;

const HEAD: &str = "name = \"C\"\nweight_limit = 1\nstart = \"A\"\ngoal = [\"egg\"]\n";
const ROOM: &str = "[[room]]\nname = \"A\"\ntreasure = [{ name = \"egg\", weight = 1 }]\n";

#[test]
fn each_common_slip_in_toml_is_named() {
    let slips = [
        ("name = \"D\"", "given twice"),
        ("a = [\"egg\" \"pan\"]", "a comma or"),
        ("a = [\"egg\"", "not closed"),
        ("[[room]", "not closed"),
        ("a = [\"egg\"\n[[room]]", "not closed"),
        ("a = { b = 1\nc = 2", "not closed"),
        ("a: 1", "a value after it"),
        ("a = \"Hall\",", "does not belong"),
        ("a = \"C:\\dir\"", "backslash"),
        ("a = Hall", "quotation mark"),
        ("a = \"Hall", "quotation mark"),
        ("a 1", "a value after it"),
        ("a = .5", "such as 0.5"),
        ("a = 0,5", "such as 0.5"),
        ("a = True", "true or false"),
        (&format!("a = {}{}", "[".repeat(200), "]".repeat(200)), "too deeply"),
        ("a = [1,, 2]", "does not belong"),
    ];
    for (slip, cause) in slips {
        let problems = CaveFile::parse(&format!("{HEAD}{slip}\n")).unwrap_err().to_string();
        assert!(problems.lines().next().unwrap().contains(cause), "{slip}: {problems}");
    }
}

#[test]
fn every_problem_is_named_at_once_with_its_place() {
    let text = r#"name = "Bad"
weight_limit = -1
start = "Nowhere"
goal = ["nothing"]
[[room]]
name = "A"
colour = "red"
exits = { north = "Attic", sideways = "A" }
treasure = [{ name = "egg", weight = 0.0005 }]
[[room]]
name = "a"
"#;
    let expected = [
        "line 2, column 16: \"weight_limit\" cannot be negative",
        "line 3, column 9: no room is called \"Nowhere\"",
        "line 4, column 9: no treasure is called \"nothing\"",
        "line 7, column 1: unknown key \"colour\"",
        "line 8, column 19: no room is called \"Attic\"",
        "line 8, column 28: unknown key \"sideways\"",
        "line 9, column 38: \"weight\" cannot be finer than thousandths",
        "line 11, column 8: two rooms are called",
    ];
    refused::<Cave>(text, &expected);
}

#[test]
fn obstacles_are_checked() {
    let with = |keys: &str| format!("{HEAD}{ROOM}{keys}");
    refused::<Cave>(&with("exits.up = { to = 'A', locked = 'key' }"), &["line 8, column 33: no treasure is called"]);
    refused::<Cave>(
        &with("exits.up = { to = 'A', frail = 'yes' }"),
        &["line 8, column 32: \"frail\" must be a number"],
    );
    refused::<Cave>(&with("exits.up = { to = 'A', plate = 'A' }"), &["line 8, column 32: that room has no plate"]);
    refused::<Cave>(&with("dark = true"), &["line 3, column 9: the start room is dark"]);
}

#[test]
fn the_limits_are_exact() {
    let rooms =
        |count| HEAD.to_owned() + ROOM + &(1..count).map(|n| format!("[[room]]\nname = '{n}'\n")).collect::<String>();
    assert_eq!(CaveFile::parse(&rooms(200)).unwrap().rooms.len(), 200);
    refused::<Cave>(&rooms(201), &["line 406, column 1: too many rooms"]);
    let treasures = |count: usize| {
        format!("{HEAD}[[room]]\nname = 'A'\n{}", "[[room.treasure]]\nname = 'egg'\nweight = 1\n".repeat(count))
    };
    assert_eq!(CaveFile::parse(&treasures(1000)).unwrap().treasures.len(), 1000);
    refused::<Cave>(&treasures(1001), &["line 3007, column 1: too many treasures"]);
}

#[test]
fn absurd_nesting_is_refused() {
    let sandbox = Sandbox::new();
    for text in [
        format!("a = {}", "[".repeat(300_000)),
        format!("a = {}", "{b=".repeat(200_000)),
        format!("{}a = 1", "a.".repeat(300_000)),
        format!("[{}a]", "a.".repeat(300_000)),
    ] {
        sandbox.write("deep.toml", text);
        let ran = sandbox.run("check deep.toml", "");
        assert!(
            ran.code == 1 && ran.err.starts_with("deep.toml: line 1") && ran.err.len() < 10_000,
            "{:.300}",
            ran.err
        );
    }
}

#[test]
fn a_treasure_gets_a_fitting_picture_or_a_bundle() {
    let picture = |name: &str| picture_of(&Name::new(name));
    assert_eq!(["a Cup of gold", "old boots"].map(picture), ["treasure/cup", "treasure/boot"]);
    for gear in Gear::ALL {
        assert_eq!(picture(&race::label_of(gear).title.to_string()), format!("treasure/{}", gear.id()));
    }
    assert!(picture("zither").starts_with("treasure/bundle-"));
}
