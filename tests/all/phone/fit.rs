//! Every screen and menu, on every phone.

use std::{collections::BTreeSet, fs, sync::Mutex, thread};

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::{prose::Language, *};

use super::{PHONE, SIZES, checks::flaws, move_to_phone};
use crate::{
    meadow::trap::shut_in,
    race::{
        players::{act, first_run_with, start},
        screens::resume,
    },
    record::practice::with_a_mistake,
    sharing::replays::released,
    space::rules::SOL,
    support::{
        headless::{DESKTOPS, Player},
        languages::*,
        *,
    },
};

/// What the tours have seen.
#[derive(Default)]
struct Findings {
    flaws: Mutex<Vec<String>>,
    visited: Mutex<BTreeSet<String>>,
}

impl Findings {
    /// Looks at what is on show at every size, and stays on the last.
    fn look(&self, player: &mut Player, name: &str) {
        let visited = [format!("Screen::{:?}", player.screen()), format!("Menu::{:?}", player.menu())];
        self.visited.lock().unwrap().extend(visited);
        player.frames(20);
        let note = |size: Vec2, flaws: Vec<String>| {
            // Each is told at once, in case a tour cannot go on.
            flaws.iter().for_each(|flaw| eprintln!("{name} at {size}: {flaw}"));
            self.flaws.lock().unwrap().extend(flaws);
        };
        player.app.insert_resource(ByFinger(false));
        for (size, percent) in DESKTOPS {
            player.scale_to(size, percent);
            player.frames(1);
            let size = size * 100.0 / f32::from(percent);
            note(size, player.misjudged_panels());
            note(size, player.untidy_texts());
        }
        player.photograph(&format!("{} desk {name}", Language::spoken().tag()));
        player.app.insert_resource(ByFinger(true));
        for size in SIZES {
            player.resize(size.x, size.y, 1.0);
            player.frames(1);
            note(size, player.misjudged_panels());
            note(size, flaws(player));
            if size == vec2(360.0, 640.0) {
                player.photograph(&format!("{} phone {name}", Language::spoken().tag()));
            }
        }
    }

    /// Makes these clicks, and looks after each.
    fn follow(&self, player: &mut Player, clicks: &[&str]) {
        for words in clicks {
            player.click(words);
            let name = format!("{:?}, {:?}, by {words:?}", player.screen(), player.menu());
            self.look(player, &name);
        }
    }

    /// Looks at a result, and then at its review once that shows these words.
    fn result_and_review(&self, player: &mut Player, name: &str, words: &str) {
        player.until_menu(Menu::Result);
        player.until("the verdict", |player| !player.shows("Working out"));
        self.look(player, name);
        player.click("Review");
        player.until_menu(Menu::Review);
        player.until_shown(words);
        self.look(player, &format!("the review of {name}"));
    }
}

fn go_to(player: &mut Player, screen: Screen) {
    player.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    player.frames(4);
}

fn menus(findings: &Findings) {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    findings.look(&mut player, "the title");
    for clicks in [
        &["More", "Move progress"][..],
        &["Settings", "Keys"],
        &["Settings", "Language"],
        &["Fly Away Home", "Open season", "Menu"],
        &["Space game", "Launch"],
        &["gRUe", "The pantry"],
        &["Today"],
        &["Voyage", "Skip", "Logbook", "Credits", "Star map", "Land", "Next"],
    ] {
        findings.follow(&mut player, clicks);
        go_to(&mut player, Screen::Title);
    }
    findings.look(&mut player, "the title, with a game to continue");
    ["Space game", "Sol"].into_iter().for_each(|words| player.click(words));
    player.tap(&[ArrowLeft, ArrowLeft, ArrowDown, ArrowLeft]);
    assert!(player.shows("Somewhere new") && player.shows("fly solo"));
    findings.look(&mut player, "the hangar's longest choices");
    go_to(&mut player, Screen::Races);
    findings.look(&mut player, "the ranks");
    go_to(&mut player, Screen::Endless);
    findings.look(&mut player, "Endless");
    findings.follow(&mut player, &["Level and seed"]);
    go_to(&mut player, Screen::Caves);
    player.app.world_mut().resource_mut::<NextState<Menu>>().set(Menu::CaveEnding);
    player.frames(4);
    findings.look(&mut player, "the caves' ending");
}

fn a_finished_voyage(findings: &Findings) {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", fs::read(project("tests/saves/v1-voyage-finished.json")).unwrap());
    let mut player = Player::start(&sandbox);
    findings.follow(&mut player, &["Voyage", "Logbook", "Earth"]);
}

fn the_workshop(findings: &Findings) {
    let sandbox = Sandbox::new();
    sandbox.write("data/worlds/lane.txt", "Lane\n1 3\ns.h");
    let mut player = Player::start(&sandbox);
    findings.follow(&mut player, &["My worlds", "More", "Rename"]);
    go_to(&mut player, Screen::Worlds);
    player.click("More");
    sandbox.write("data/worlds/broken.txt", "1 2\ns?");
    sandbox.write("data/worlds/Gift.txt", "1 2\nsh\n1 2\nhs");
    findings.follow(&mut player, &["Add to a set"]);
    for clicks in [&["Gift"][..], &["broken.txt"], &["Lane"], &["New board", "Title and size"]] {
        go_to(&mut player, Screen::Worlds);
        findings.follow(&mut player, clicks);
    }
}

fn replays(findings: &Findings) {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    for game in ["world", "cave", "system", "race"] {
        player.paste(&released(game));
        player.until_shown("Watch");
        findings.look(&mut player, &format!("a replay of a {game}"));
        player.click("Watch");
        findings.look(&mut player, &format!("beginning to watch a {game}"));
        player.tap(&[KeyY]);
        player.until("the commentary", |player| !player.shows("Working out"));
        findings.look(&mut player, &format!("watching a {game}"));
        go_to(&mut player, Screen::Title);
    }
}

fn boards_and_caves(findings: &Findings) {
    let sandbox = Sandbox::new();
    let mut player = shut_in(&sandbox);
    findings.result_and_review(&mut player, "a lost board", "Show why");
    player.click("Show why");
    player.until_shown("eats her");
    findings.look(&mut player, "a trap");

    let sandbox = Sandbox::new();
    let mut player = Player::launch(&sandbox, Launch { seed: Some(1), ..default() });
    ["Fly Away Home", "The frog next door"].into_iter().for_each(|words| player.click(words));
    player.until_analysed();
    player.hint_until(&HintStep::Idea.number());
    findings.look(&mut player, "a board with a hint");
    player.win_board();
    findings.result_and_review(&mut player, "a won board", "Move");

    go_to(&mut player, Screen::Caves);
    player.click("The pantry");
    player.tap(&[ArrowUp]);
    findings.look(&mut player, "a room with treasures");
    player.tap(&[Space]);
    findings.look(&mut player, "a full pocket");
    player.win_cave();
    findings.look(&mut player, "a won cave");

    let dark = fs::read_to_string(project("assets/voyage/mercury/1-pantry.toml")).unwrap();
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", &dark.replace("name = \"Hall\"", "name = \"Hall\"\ndark = true"));
    player.tap(&[ArrowUp, ArrowUp]);
    player.until_menu(Menu::Result);
    assert!(player.shows("The grue ate"));
    findings.look(&mut player, "a lost cave");
}

fn space_games(findings: &Findings) {
    for (name, system, status) in [("a won space game", "A 1 0", Status::Won), ("a lost space game", SOL, Status::Lost)]
    {
        let sandbox = Sandbox::new();
        let options = Some(space::SpaceOptions { expedition: status == Status::Lost, solo: false, ..default() });
        let launch = Launch { file: Some(sandbox.write("s.txt", system)), seed: Some(1), options, ..default() };
        let mut player = Player::launch(&sandbox, launch);
        player.hint_until("Hint: ");
        findings.look(&mut player, &format!("before {name}"));
        while player.game::<space::Space>().status() == Status::Playing {
            player.tap(&[Space]);
        }
        assert_eq!(player.game::<space::Space>().status(), status);
        findings.result_and_review(&mut player, name, "Turn");
        player.tap(&vec![ArrowRight; player.game::<space::Space>().turn() as usize]);
        assert!(player.shows("The end"));
        findings.look(&mut player, &format!("the end of the review of {name}"));
        if status == Status::Lost {
            go_to(&mut player, Screen::Record);
            findings.follow(&mut player, &["Practice"]);
            player.tap(&[Space]);
            player.until_shown("Not quite");
            findings.look(&mut player, "a wrong answer in space");
        }
    }
}

fn a_races_days(findings: &Findings) {
    let has_two = |position: &race::Position| position.standing.kit.pieces().count() == 2;
    let sandbox = Sandbox::new();
    let mut player =
        resume(&sandbox, &first_run_with(|position| has_two(position) && position.scene() == race::Scene::Map));
    player.hint_until("Best to");
    for stop in 0..4 {
        player.until("the chances", |player| !player.shows("Working"));
        findings.look(&mut player, &format!("a race's map, at stop {stop}"));
        player.tap(&[Tab]);
    }
    findings.follow(&mut player, &["Menu", "Give up this race"]);
    player.click("Give up");
    findings.result_and_review(&mut player, "a lost race", "Turn");

    let sandbox = Sandbox::new();
    let mut player =
        resume(&sandbox, &first_run_with(|position| has_two(position) && position.scene() == race::Scene::Reward));
    player.until("the chances", |player| !player.shows("…"));
    findings.look(&mut player, "a race's reward");

    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Race");
    player.until_menu(Menu::Tale);
    findings.look(&mut player, "a first race's primer");

    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &first_run_with(|position| position.scene() == race::Scene::Cave));
    findings.look(&mut player, "a race's cave");

    let sandbox = Sandbox::new();
    let mut player =
        resume(&sandbox, &first_run_with(|position| has_two(position) && position.scene() == race::Scene::Board));
    player.until("the chances", |player| !player.shows("Working"));
    findings.look(&mut player, "a race's board");
    while player.game::<race::Race>().position().board().is_some() {
        player.tap(&[ArrowUp]);
    }
    player.until_menu(Menu::Debrief);
    player.until("the lesson", |player| !player.shows("Working"));
    findings.look(&mut player, "a race's debrief");
}

fn a_won_race(findings: &Findings) {
    let won = first_run_with(|position| position.ending == Some(race::Ending::Won));
    let (sandbox, mut all_but_one) = (Sandbox::new(), start(won.seed(), 2));
    won.actions().take(won.turn() as usize - 1).for_each(|&action| _ = act(&mut all_but_one, action));
    let mut player = resume(&sandbox, &all_but_one);
    player.app.world_mut().trigger(Order::<race::Race>::act(*won.actions().next_back().unwrap()));
    findings.result_and_review(&mut player, "a won race", "No decision");
}

fn the_record(findings: &Findings) {
    let sandbox = Sandbox::new();
    with_a_mistake(&sandbox, true);
    Typist::start(&sandbox, &["race", "1", "give up", "yes", "look"]);
    let mut player = Player::start(&sandbox);
    findings.follow(&mut player, &["Record", "Practice"]);
    player.tap(&[ArrowRight; 2]);
    player.until_shown("Not quite");
    findings.look(&mut player, "a wrong answer");
}

/// The name of every variant of [`Screen`] and [`Menu`].
fn every_scene() -> BTreeSet<String> {
    let file = syn::parse_file(&fs::read_to_string(project("src/ui/scene.rs")).unwrap()).unwrap();
    let enums = file.items.iter().filter_map(|item| if let syn::Item::Enum(item) = item { Some(item) } else { None });
    enums.flat_map(|item| item.variants.iter().map(|variant| format!("{}::{}", item.ident, variant.ident))).collect()
}

#[test]
fn every_screen_card_and_review_fits_every_phone() {
    tour();
}

#[test]
fn survey_languages_fit_every_screen_as_does_one_that_is_two_fifths_longer() {
    alone(|| {
        let wanted = std::env::var("MOSCA_LANGUAGE").ok().and_then(|tag| Language::nearest(&tag));
        let usual = Language::ALL.into_iter().rev().take(sample(1, 6));
        for language in wanted.map_or_else(|| usual.collect(), |only| vec![only]) {
            eprintln!("In {language:?}:");
            language.speak();
            tour();
        }
    });
}

/// Looks at every screen and menu.
fn tour() {
    let findings = Findings::default();
    let tours = [
        menus,
        a_finished_voyage,
        the_workshop,
        replays,
        boards_and_caves,
        space_games,
        a_races_days,
        a_won_race,
        the_record,
    ];
    thread::scope(|scope| {
        for tour in tours {
            let findings = &findings;
            scope.spawn(move || tour(findings));
        }
    });
    assert_eq!(findings.flaws.into_inner().unwrap().len(), 0, "the flaws are listed above");
    let visited = findings.visited.into_inner().unwrap();
    // Nothing is drawn while the game loads.
    assert_eq!(Vec::from_iter(every_scene().difference(&visited)), ["Screen::Loading"], "these were never visited");
}

#[test]
fn a_phone_is_not_offered_an_interface_scale() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    for (size, is_offered) in [(PHONE, false), (PHONE.yx(), false), (vec2(1024.0, 768.0), true)] {
        move_to_phone(&mut player, size);
        player.click("Settings");
        assert!(player.shows("Music") && player.shows("Interface scale") == is_offered, "at {size}");
        player.click("Done");
    }
}
