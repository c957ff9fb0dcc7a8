//! The three laws of importing, over every section of the save that travels.

use std::collections::BTreeSet;

use mosca::testing::*;
use proptest::{
    collection::{btree_map, btree_set},
    option,
    prelude::*,
    sample::select,
    test_runner::TestRunner,
};
use serde_json::{Value, json};

use crate::support::{headless::Player, *};

const DAYS: &[&str] = &["2027-01-01", "2027-01-02", "2027-01-03"];
const KEYS: &[&str] = &["daily/2027-01-01", "daily/2027-01-02", "daily/2027-01-03", "cave/pantry"];
const NAMES: &[&str] = &["a", "b", "c"];
const LEVELS: &[&str] = &["easy", "medium", "hard", "expert"];

type Json = BoxedStrategy<Value>;

fn any_of<T: serde::Serialize + std::fmt::Debug>(values: impl Strategy<Value = T> + 'static) -> Json {
    values.prop_map(|value| json!(value)).boxed()
}

fn map(keys: &'static [&'static str], values: Json) -> Json {
    any_of(btree_map(select(keys), values, 0..=keys.len().min(3)))
}

fn set(items: &'static [&'static str]) -> Json {
    any_of(btree_set(select(items), 0..3))
}

fn object<const N: usize>(fields: [(&'static str, Json); N]) -> Json {
    let fields: Vec<_> = fields.into_iter().map(|(name, value)| (Just(name), value)).collect();
    fields.prop_map(|fields| fields.into_iter().collect::<Value>()).boxed()
}

/// The sections of any save.
fn sections() -> Json {
    let (count, flag, least) = (|| any_of(0..4), || any_of(any::<bool>()), || any_of(option::of(1..4)));
    let tally = |[one, other, fewest]: [&'static str; 3]| {
        object([(one, count()), (other, count()), ("lost", count()), ("unaided", count()), (fewest, least())])
    };
    let finish =
        object([("is_won", flag()), ("days", count()), ("artifacts", any_of([0..2, 0..2])), ("is_helped", flag())]);
    let win = object([("turns", count()), ("stars", count()), ("help", object([("hints", count())]))]);
    let board = || any_of(select(&["1 2\nsh\n", "1 3\ns.h\n", "1 3\nh.s\n"][..]));
    let week = object([("decisions", count()), ("given_away", count()), ("faults", map(&["risk", "trap"], count()))]);
    let (day, words) = (|| any_of(select(DAYS)), || any_of(Just("up")));
    let mistake = object([
        ("day", day()),
        ("fault", any_of(select(&["risk", "trap"][..]))),
        ("cost", count()),
        ("game", words()),
        ("title", words()),
        ("turn", count()),
        ("command", words()),
        ("asked", any_of(option::of(select(DAYS)))),
        ("right_on", set(DAYS)),
    ]);
    object([
        ("record", object([("weeks", map(DAYS, map(NAMES, week))), ("mistakes", map(NAMES, mistake))])),
        ("stars", map(KEYS, count())),
        ("fewest-turns", map(KEYS, count())),
        ("hint-free", map(KEYS, flag())),
        ("hints", map(KEYS, count())),
        ("wins", map(NAMES, count())),
        ("records", map(NAMES, tally(["found", "outlasted", "fewest_turns"]))),
        (
            "races",
            object([
                ("ranks", map(&["1", "2"], tally(["won", "best_streak", "fewest_days"]))),
                ("days", map(DAYS, finish)),
                ("feats", set(&["showdown", "win", "comeback"])),
            ]),
        ),
        ("days", object([("wins", map(DAYS, win)), ("late", set(DAYS))])),
        (
            "endless",
            object([
                ("difficulty", any_of(select(LEVELS))),
                ("seed", any_of(select(&["", "9", "10"][..]))),
                ("wins_here", count()),
                ("won", count()),
                ("streak", count()),
                ("best_streak", count()),
            ]),
        ),
        ("voyage", object([("at", any_of(select(&["", "Mars"][..]))), ("told", set(NAMES))])),
        (
            "earned",
            object([
                ("artifacts", set(NAMES)),
                ("places", set(NAMES)),
                ("secrets", set(NAMES)),
                ("home", flag()),
                ("everything", flag()),
            ]),
        ),
        ("finished", object([("runs", set(NAMES))])),
        ("draft", object([("board", board()), ("file", any_of(Just(()))), ("is_saved", flag()), ("id", count())])),
    ])
}

/// The sections that `own` has after these imports.
fn imported(luggage: &Luggage, own: &Value, imports: &[&Value]) -> Value {
    let (sandbox, mut file) = (Sandbox::new(), own.clone());
    file["version"] = json!(3);
    sandbox.write("data/save.json", file.to_string());
    let mut save = Save::open_to_read(&sandbox.store()).unwrap();
    for sections in imports {
        let export = json!({"mosca-progress": 3, "sections": sections, "games": {}, "worlds": {}}).to_string();
        assert_eq!(Export::parse(export.as_bytes()).unwrap().add_to(&mut save, luggage).unwrap(), [""; 0]);
    }
    json!(Export::of(&mut save, luggage).sections)
}

/// What a player would say that they have earned: sets that must not shrink, and figures that must not fall.
fn earned(save: &Value) -> Value {
    let mut earned = save.clone();
    let is_on_time = |day: &&&str| {
        save["stars"][format!("daily/{day}")].as_u64() > Some(0)
            && !save["days"]["late"].as_array().unwrap().contains(&json!(day))
    };
    let each = |entries: &Value, field: &str| -> Value {
        entries.as_object().unwrap().iter().map(|(day, entry)| (day.clone(), entry[field].clone())).collect()
    };
    earned["days"] = json!({"on_time": Vec::from_iter(DAYS.iter().filter(is_on_time)), "wins": each(&save["days"]["wins"], "stars")});
    earned["races"]["days"] = each(&save["races"]["days"], "is_won");
    let level = LEVELS.iter().position(|level| save["endless"]["difficulty"] == *level).unwrap() as u64;
    earned["endless"]["difficulty"] = json!(level * 10 + save["endless"]["wins_here"].as_u64().unwrap());
    let drafts = [&save["draft"]].into_iter().chain(save["draft"]["others"].as_array().into_iter().flatten());
    let unsaved = drafts.filter(|draft| draft["is_saved"] == false).map(|draft| draft["board"].as_str());
    earned["draft"] = json!(BTreeSet::from_iter(unsaved));
    earned["record"]["mistakes"] = json!(Vec::from_iter(save["record"]["mistakes"].as_object().unwrap().keys()));
    for place in ["/endless/seed", "/endless/wins_here", "/voyage/at", "/hints"] {
        earned.pointer_mut(place).unwrap().take();
    }
    earned
}

fn is_at_least(now: &Value, before: &Value, prefers_less: bool) -> bool {
    match before {
        Value::Null => true,
        Value::Bool(before) => now.as_bool() >= Some(*before),
        Value::Number(before) if prefers_less => now.is_number() && now.as_u64() <= before.as_u64(),
        Value::Number(before) => now.as_u64() >= before.as_u64(),
        Value::String(_) => now == before,
        Value::Array(before) => before.iter().all(|item| now.as_array().unwrap().contains(item)),
        Value::Object(before) => before
            .iter()
            .all(|(name, before)| is_at_least(&now[name], before, prefers_less || name.starts_with("fewest"))),
    }
}

/// Holds a law over any three saves.
fn for_any_saves(law: impl Fn(&dyn Fn(&Value, &[&Value]) -> Value, [Value; 3])) {
    let luggage = Player::start(&Sandbox::new()).app.world().resource::<Luggage>().clone();
    let check = |saves: [Value; 3]| {
        let names = |save: &Value| Vec::from_iter(save.as_object().unwrap().keys().cloned());
        assert_eq!(
            names(&imported(&luggage, &json!({}), &[])),
            names(&saves[0]),
            "every section that travels is tried"
        );
        law(&|own, imports| imported(&luggage, own, imports), saves);
        Ok(())
    };
    TestRunner::new(cases(200)).run(&[sections(), sections(), sections()], check).unwrap();
}

#[test]
fn an_import_never_lowers_anything_and_all_of_it_arrives() {
    for_any_saves(|import, [own, theirs, _]| {
        let merged = earned(&import(&own, &[&theirs]));
        for before in [own, theirs].map(|save| earned(&import(&save, &[]))) {
            assert!(is_at_least(&merged, &before, false), "{before} fell to {merged}");
        }
    });
}

#[test]
fn importing_twice_is_importing_once() {
    for_any_saves(|import, [own, one, other]| {
        assert_eq!(import(&own, &[&one, &one]), import(&own, &[&one]));
        assert_eq!(import(&own, &[&one, &other, &one]), import(&own, &[&one, &other]));
        assert_eq!(import(&own, &[&own]), import(&own, &[]));
    });
}

#[test]
fn the_order_of_two_imports_does_not_change_what_was_earned() {
    for_any_saves(|import, [own, one, other]| {
        let [forward, backward] = [[&one, &other], [&other, &one]].map(|imports| import(&own, &imports));
        assert_eq!(earned(&forward), earned(&backward));
        for section in ["days", "races", "endless", "record"] {
            assert_eq!(forward[section], backward[section]);
        }
    });
}
