//! Saves at any stage of the Voyage, and ways to get about in it.

use std::path::{Path, PathBuf};

use bevy::prelude::KeyCode::{Enter, Escape};
use mosca::testing::*;
use serde_json::{Map, Value, json};

use crate::support::{headless::Player, *};

/// Those whose artifacts open Earth.
pub const PLANETS: [&str; 8] = ["Mercury", "Venus", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune", "Pluto"];
/// In the order that they open.
pub const MOONS: [&str; 4] = ["Phobos", "Titan", "Io", "Charon"];

pub fn campaign() -> Document<Campaign> {
    load("assets/voyage/voyage.campaign.toml")
}

/// The number of a place's globe.
pub fn port(place: &str) -> usize {
    campaign().places.iter().position(|known| known.name == place).unwrap()
}

/// How many of a place's boards win its artifact.
pub fn boards_needed(place: &str) -> usize {
    campaign().boards_needed(&campaign().places[port(place)])
}

/// The files of a place's boards, in order.
pub fn boards(place: &str) -> Vec<PathBuf> {
    files_under(format!("assets/voyage/{}", place.to_lowercase()), ".txt")
}

/// A place's board, counting from 1.
pub fn board(place: &str, number: usize) -> WorldFile {
    load(&boards(place)[number - 1])
}

pub fn title(place: &str, number: usize) -> String {
    board(place, number).title.clone().unwrap()
}

fn name(file: &Path) -> &str {
    file.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap().1
}

/// What the stars of a place's board are kept under.
pub fn star_key(place: &str, file: &Path) -> String {
    format!("voyage/{}/{}", place.to_lowercase(), name(file))
}

/// A save in the making, with the opening and every greeting told.
#[derive(Clone)]
pub struct Traveller(pub Value);

impl Traveller {
    pub fn new() -> Self {
        let greetings = campaign().places.iter().map(|place| format!("{} greeting", place.name)).collect();
        let told = [vec!["opening".to_owned()], greetings].concat();
        Self(json!({"version": 3, "stars": Map::new(), "voyage": {"told": told}}))
    }

    /// With these stars on each of these boards, counting from 1.
    pub fn won(mut self, place: &str, numbers: impl IntoIterator<Item = usize>, stars: u8) -> Self {
        let boards = boards(place);
        for number in numbers {
            self.0["stars"][star_key(place, &boards[number - 1])] = json!(stars);
        }
        self
    }

    /// With the artifacts of these places, won with these stars on five boards each, and already shown.
    pub fn finished(self, places: &[&str], stars: u8) -> Self {
        places.iter().fold(self, |save, place| save.won(place, 1..=5, stars).told(&format!("{place} farewell")))
    }

    /// With a star on every board and cave, and nothing left to show but the endings.
    pub fn with_everything() -> Self {
        let mut save = Self::new();
        for place in campaign().places.iter().map(|place| place.name.as_str()) {
            save = save.finished(&[place], 1).won(place, 1..=boards(place).len(), 1).told(&format!("{place} keepsake"));
            for cave in files_under(format!("assets/voyage/{}", place.to_lowercase()), ".toml") {
                save.0["stars"][format!("cave/{}", name(&cave))] = json!(1);
            }
        }
        save
    }

    pub fn told(mut self, part: &str) -> Self {
        self.0["voyage"]["told"].as_array_mut().unwrap().push(json!(part));
        self
    }

    /// Starts the game on this save, and goes to the star map.
    pub fn embark(&self, sandbox: &Sandbox) -> Player {
        sandbox.write("data/save.json", self.0.to_string());
        reopen(sandbox)
    }
}

/// Starts the game on the save that is there, and goes to the star map.
pub fn reopen(sandbox: &Sandbox) -> Player {
    let mut player = Player::launch(sandbox, Launch { seed: Some(1), ..Launch::default() });
    assert_eq!(player.menu(), Menu::None);
    player.click("Voyage");
    player
}

/// Flies to a place from the map, tries to land, and says whether it could. Any story is left on show.
pub fn land(player: &mut Player, place: &str) -> bool {
    let globe = player.globe(port(place));
    player.click_at(globe);
    if player.screen() == Screen::Voyage {
        player.tap(&[Enter]);
    }
    player.screen() != Screen::Voyage
}

/// Reads any story to its end, and returns its words.
pub fn read_on(player: &mut Player) -> String {
    let mut words = String::new();
    while player.screen() == Screen::Story {
        words.extend(player.texts().into_iter().map(|text| text.0));
        player.tap(&[Enter]);
    }
    words
}

/// Those of all the places that can be landed on from the map.
pub fn open_places(player: &mut Player) -> Vec<String> {
    let mut places: Vec<_> = campaign().places.iter().map(|place| place.name.clone()).collect();
    places.retain(|place| {
        let has_landed = land(player, place);
        if has_landed {
            read_on(player);
        }
        if player.screen() == Screen::Planet {
            player.tap(&[Escape]);
        }
        has_landed
    });
    places
}

/// The places whose artifacts are in the compass on show.
pub fn in_the_compass(player: &mut Player) -> Vec<String> {
    let mut places: Vec<_> = campaign().places.iter().map(|place| place.name.clone()).collect();
    places.retain(|place| player.count_pictures(&format!("compass/{}", place.to_lowercase())) == 1);
    places
}

/// Closes the game, and returns its save.
pub fn stored(player: Player, sandbox: &Sandbox) -> Value {
    drop(player);
    serde_json::from_slice(&std::fs::read(sandbox.path("data/save.json")).unwrap()).unwrap()
}
