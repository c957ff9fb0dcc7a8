//! Which language is spoken, and all that must not depend on it.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::{prose::*, *};
use serde_json::Value;

use crate::support::{headless::Player, languages::*, *};

/// What `mosca` prints on a system whose language is `locale`.
fn printed(sandbox: &Sandbox, locale: &str, args: &str) -> String {
    Ran::of(sandbox.command(args).env("LC_ALL", locale), "").out
}

#[test]
fn the_terminal_follows_the_flag_then_json_then_the_settings_then_the_system() {
    let sandbox = Sandbox::new();
    let [english, german, french] = ["en", "de", "fr"].map(|tag| printed(&sandbox, "C", &format!("text --lang {tag}")));
    assert!(english != german && german != french);
    assert_eq!(printed(&sandbox, "de_AT.UTF-8", "text"), german);
    assert_eq!(printed(&sandbox, "fi_FI.UTF-8", "text"), english);
    assert_eq!(printed(&sandbox, "de_AT.UTF-8", "text --lang FR"), french);

    let chosen = Sandbox::new();
    chosen.write("data/save.json", r#"{"version": 3, "settings": {"language": "fr"}}"#);
    assert_eq!(printed(&chosen, "de_DE", "text"), french);
    assert_eq!(printed(&chosen, "de_DE", "text --json"), printed(&sandbox, "C", "text --json"));

    let refused = sandbox.run("text --lang tlh", "");
    assert!(refused.code == 2 && refused.err.contains("zh-Hans"), "{}", refused.err);
}

/// The fields of JSON that hold sentences.
const SENTENCES: &[&str] = &["message", "idea", "place"];

/// Each place in two values that differs, but for those.
fn differences(path: &str, one: &Value, other: &Value) -> Vec<String> {
    match (one, other) {
        (Value::Object(one), Value::Object(other)) if one.keys().eq(other.keys()) => {
            let fields = one.keys().filter(|key| !SENTENCES.contains(&key.as_str()));
            fields.flat_map(|key| differences(&format!("{path}.{key}"), &one[key], &other[key])).collect()
        }
        (Value::Array(one), Value::Array(other)) if one.len() == other.len() => {
            one.iter().zip(other).flat_map(|(one, other)| differences(path, one, other)).collect()
        }
        _ if one == other => vec![],
        _ => vec![format!("{path}: {one} and {other}")],
    }
}

/// The lines that play a game by its hints, with these others before each turn and at the end.
fn script(args: &str, others: &[&str]) -> String {
    let sandbox = Sandbox::new();
    let (mut typist, mut lines) =
        (Typist::of(&mut sandbox.command(&format!("{args} --json")), &[]), vec!["help".to_owned()]);
    while typist.line["status"] == "playing" {
        typist.say("hint");
        let Some(hint) = typist.line["hint"].as_str().map(str::to_owned) else { break };
        typist.say(&hint);
        lines.extend(others.iter().map(|&other| other.to_owned()).chain(["hint".to_owned(), hint]));
    }
    assert!(lines.len() > 8, "{args}");
    lines.join("\n") + "\nreview\nreplay\nlook\n"
}

/// Every kind of game and command, each with what is typed into it.
fn sittings() -> Vec<(String, String)> {
    let listed = Sandbox::new().json("list", "");
    let listed = listed[0].as_array().unwrap_or(&listed);
    let id = |title: &str| listed.iter().find(|entry| entry["title"] == title).unwrap()["id"].as_str().unwrap();
    let [board, cave, system] = ["Bodyguard", "The doorman", "Sol"].map(id);
    let games = [
        (format!("text {board} --seed 1"), &["nudge", "look"][..]),
        (format!("text {cave}"), &["nudge", "look", "inventory"]),
        (format!("text {system} --seed 1"), &["odds", "look"]),
        ("race --seed 5".to_owned(), &["look"]),
    ];
    let others = ["list".to_owned(), "record".to_owned(), format!("solve {board}"), format!("solve {cave}")];
    let others = others.into_iter().chain([format!("check {board} {cave} {system}")]).map(|args| (args, String::new()));
    let played = games.map(|(args, others)| (script(&args, others), args)).map(|(script, args)| (args, script));
    played.into_iter().chain(others).collect()
}

#[test]
fn only_the_sentences_of_json_follow_the_language() {
    let mut found = Vec::new();
    for (args, typed) in sittings() {
        let lines = |tag: &str| Value::from(Sandbox::new().json(&format!("{args} --lang {tag}"), &typed));
        let english = lines("en");
        for language in Language::offered().skip(1).take(sample(1, 5)).chain([Language::Pseudo]) {
            let theirs = lines(language.tag());
            assert!(typed.is_empty() || theirs != english, "{args}");
            found.extend(differences(&args, &english, &theirs).into_iter().take(6));
            let messages = theirs.as_array().unwrap().iter().filter_map(|line| line["message"].as_str());
            let said = messages.filter(|message| language == Language::Pseudo && !message.contains("mosca-replay"));
            let strays = said.flat_map(untranslated).filter(|&word| !is_typed(word, &english));
            found.extend(strays.map(|word| format!("{args}: {word:?} is not translated")));
        }
    }
    found.sort();
    found.dedup();
    assert_eq!(found, [""; 0]);
}

/// Whether `word` is part of a command that these lines offer.
fn is_typed(word: &str, lines: &Value) -> bool {
    let offered = lines.as_array().unwrap().iter().map(|line| format!("{} {}", line["commands"], line["hint"]));
    offered.into_iter().any(|commands| commands.contains(word))
}

#[test]
fn a_players_own_words_are_never_translated() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "Bodyguard\nA spider at your heels is also at your back.\n1 3\ns.h\n");
    sandbox.write("s.txt", "Sol\nMercury 0.5 10\nEarth 0.5 10\n");
    let pantry = std::fs::read_to_string(project("assets/voyage/mercury/1-pantry.toml")).unwrap();
    sandbox.write("c.toml", pantry.replace("Hall", "Lobby"));
    sandbox.write("g.txt", "Hidden Pond\n2 4\ns.~h\nf...\n");
    let files =
        [("w.txt", "A spider at your heels"), ("g.txt", "Hidden Pond"), ("s.txt", "Mercury"), ("c.toml", "Porch")];
    for (file, words) in files {
        let out = sandbox.run(&format!("text {file} --lang zh-Hans"), "look\n").out;
        assert!(out.contains(words) && !out.is_ascii(), "{out}");
    }
}

#[test]
fn the_editor_takes_a_built_in_board_as_it_was_shown_and_a_players_file_as_it_is() {
    alone(|| {
        let sandbox = Sandbox::new();
        let edited = |clicks: &[&str]| {
            let mut player = Player::launch(&sandbox, Launch { language: Some(Language::German), ..default() });
            clicks.iter().for_each(|words| player.click(words));
            let played = player.game::<Meadow>().setup().clone();
            player.tap(&[Escape]);
            player.click("Edit this board");
            (played, player.app.world().resource::<Draft>().board.clone())
        };
        let (played, draft) = edited(&["Fly Away Home", "The frog next door"]);
        assert_eq!(
            (&draft.title, &draft.tip),
            (&lookup("board_lessons_frog"), &attribute("board_lessons_frog", "tip"))
        );
        assert!(draft.grid() == played.grid() && draft.title != played.title && draft.tip != played.tip);

        sandbox.write("data/worlds/mine.txt", played.text());
        assert_eq!(edited(&["My worlds", "The frog next door"]).1, played);

        let mut player = Player::launch(&sandbox, Launch { language: Some(Language::German), ..default() });
        ["My worlds", "New board"].into_iter().for_each(|words| player.click(words));
        player.paste(played.text());
        player.app.world_mut().trigger(Edit { board: played, file: None });
        player.settle();
        assert_eq!((player.screen(), player.menu()), (Screen::Editor, Menu::None));
    });
}

#[test]
fn what_is_new_or_pasted_in_the_workshop_is_named_in_the_players_language() {
    alone(|| {
        let sandbox = Sandbox::new();
        let mut player = Player::launch(&sandbox, Launch { language: Some(Language::German), ..default() });
        ["My worlds", "New board", "Save"].into_iter().for_each(|words| player.click(words));
        assert!(sandbox.path("data/worlds/meine-welt-1.txt").exists());

        player.paste(load::<Board>("assets/meadow/lessons/09-four-frogs.txt").text());
        assert_eq!(player.app.world().resource::<Draft>().board.title, lookup("board_lessons_four_frogs"));

        player.paste(include_str!("../../replays/v1-world.txt"));
        player.until_shown("Watch");
        player.click("Keep");
        let names = std::fs::read_dir(sandbox.path("data/worlds")).unwrap().map(|file| file.unwrap().file_name());
        assert_eq!(names.filter(|name| name.to_string_lossy().contains(" von ")).count(), 1);
    });
}

#[test]
fn what_a_save_has_lost_is_named_in_the_language_that_it_asks_for() {
    alone(|| {
        let sandbox = Sandbox::new();
        sandbox.write("data/save.json", r#"{"version": 3, "settings": {"language": "de"}, "stars": 7}"#);
        let mut player = Player::start(&sandbox);
        player.until_menu(Menu::Notice);
        assert!(player.texts().iter().any(|text| text.0.contains("der Abschnitt „stars“")), "{:?}", player.texts());
    });
}

#[test]
fn a_name_is_taken_in_any_of_its_forms_and_without_its_accents() {
    let taken = |args: &str, lines: &str| {
        let last = Sandbox::new().json(args, lines).pop().unwrap();
        last["turn"].as_u64().unwrap() as usize == lines.lines().count()
    };
    for (tag, name) in [("fr", "une petite pépite"), ("fr", "pepite"), ("es", "una pepita"), ("zh", "块")] {
        assert!(taken(&format!("text cave/pantry --lang {tag}"), &format!("n\ngrab {name}\n")), "{name}");
    }
    assert!(!taken("text cave/pantry --lang fr", "n\ngrab f\n"));
    assert!(taken("text space/sol --seed 1 --lang fr", "moveto la Terre\nmoveto venus\n"));
}

#[test]
fn a_wrong_value_is_refused_with_its_reason() {
    let calls = [
        ("race --rank 9", "1 à 6"),
        ("race --seed x", "de 0 à 18446744073709551615"),
        ("generate --day 2027-02-30", "une date réelle"),
    ];
    for (call, reason) in calls {
        let refused = Sandbox::new().run(&format!("{call} --lang fr"), "");
        assert!(refused.code == 2 && refused.err.contains(reason), "{}", refused.err);
    }
}

#[test]
fn what_the_system_or_a_parser_refuses_is_told_without_english() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "1 3\ns.h\n");
    sandbox.write("c.toml", "weight_limit = 1\nname = Home\n");
    let calls = [
        ("text c.toml", "geraden Anführungszeichen"),
        ("text w.txt --record gone/r.txt", "Datei oder Ordner nicht gefunden"),
        ("text w.txt w.txt", "[OPTIONEN]"),
    ];
    for (call, words) in calls {
        let refused = sandbox.run(&format!("{call} --lang de"), "");
        assert!(refused.code != 0 && refused.err.contains(words), "{}", refused.err);
    }
}

#[test]
fn settings_change_the_language_at_once_in_the_middle_of_a_game_and_for_good() {
    alone(|| {
        let sandbox = Sandbox::new();
        let mut player = Player::start(&sandbox);
        ["Fly Away Home", "The frog next door"].into_iter().for_each(|words| player.click(words));
        player.tap(&[ArrowUp, Escape]);
        ["Settings", "Language"].into_iter().for_each(|words| player.click(words));
        assert!(Language::offered().all(|language| player.shows(language.own_name())));
        player.click("Deutsch");
        player.frames(5);
        let title = lookup("board_lessons_frog").unwrap();
        assert!(player.texts().iter().any(|text| text.0 == title) && title != "The frog next door");
        assert_eq!((player.menu(), player.game::<Meadow>().turn()), (Menu::Language, 1));
        drop(player);

        Language::English.speak();
        let mut player = Player::start(&sandbox);
        assert!(Language::spoken() == Language::German && player.texts().iter().any(|text| text.0 == title));
        drop(player);

        let _player = Player::launch(&sandbox, Launch { language: Some(Language::French), ..default() });
        assert_eq!((Language::spoken(), &sandbox.saved()["settings"]["language"]), (Language::French, &"de".into()));
    });
}
