//! The campaign's own file: its places, what opens them, and the story's pictures.
//!
//! Its words are in `content-story.ftl`, under ids that are made from the names here.

use bevy::reflect::TypePath;
use serde::Deserialize;

use crate::{
    document::{Format, Problem, Problems},
    prose::{self, Noun},
    space::text::place_name,
};

/// What `assets/voyage/voyage.campaign.toml` holds.
#[derive(Debug, Deserialize, TypePath)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// The planets that must be finished, in order, before any other place opens.
    pub first: Vec<String>,
    /// The planet that the Voyage ends on.
    pub home: String,
    /// This many of a place's boards are open from the start. The last is its finale, and any more are secret.
    pub main_boards: usize,
    /// This many of its main boards win its artifact, where the place does not say.
    pub boards_for_an_artifact: usize,
    /// This many planets' artifacts open the way home.
    pub artifacts_for_home: usize,
    /// What opens a secret board, where its place does not say.
    pub usual_secret: Secret,
    /// Told before the first planet.
    pub opening: Vec<Page>,
    /// Told when she goes home.
    pub ending: Vec<Page>,
    /// Told when every board and cave has been won.
    pub second_ending: Vec<Page>,
    /// The planets from the sun outward, and then the moons.
    #[serde(rename = "place")]
    pub places: Vec<Place>,
}

impl Campaign {
    /// How many of a place's main boards win its artifact.
    pub fn boards_needed(&self, place: &Place) -> usize {
        place.boards_for_an_artifact.unwrap_or(self.boards_for_an_artifact)
    }

    /// What opens the board of `place` with this number, counting from 0, if it is a secret one.
    pub fn secret<'a>(&'a self, place: &'a Place, number: usize) -> Option<&'a Secret> {
        Some(place.secrets.get(number.checked_sub(self.main_boards)?).unwrap_or(&self.usual_secret))
    }

    /// The words round that board, if it is a finale.
    pub fn finale(&self, place: &Place, number: usize) -> Option<Finale> {
        if number + 1 == self.main_boards {
            return Some(place.finale());
        }
        self.secret(place, number)?.is_finale.then(|| Finale(format!("{}_secret", place.message())))
    }
}

/// A picture's name, without its folder.
fn art_name(art: &str) -> &str {
    art.rsplit_once('/').map_or(art, |(_, name)| name)
}

/// One picture and its words.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Page {
    /// Wide art.
    pub art: String,
}

impl Page {
    /// A sentence or two.
    pub fn words(&self) -> String {
        prose::lookup(&format!("story_{}", art_name(&self.art))).unwrap_or_default()
    }
}

/// A planet or a moon. Its boards and its cave are the files in its folder.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// In English, for keys, art and commands.
    pub name: String,
    /// Where it is and what it costs, if it is a moon.
    pub moon: Option<Moon>,
    /// How many of its main boards win its artifact, if not the usual number.
    pub boards_for_an_artifact: Option<usize>,
    /// The art for its idea.
    pub emblem: String,
    /// What opens each of its secret boards, in order.
    #[serde(default, rename = "secret")]
    pub secrets: Vec<Secret>,
    /// What its cave yields, if it has one.
    pub keepsake: Option<Keepsake>,
}

impl Place {
    /// Its name in folders, in art and in the save.
    pub fn key(&self) -> String {
        self.name.to_lowercase()
    }

    /// The art of its artifact.
    pub fn artifact(&self) -> String {
        format!("artifact/{}", self.key())
    }

    /// Its name as the player reads it.
    pub fn shown_name(&self) -> Noun {
        place_name(&self.name)
    }

    /// The one idea that its boards turn on, in a word.
    pub fn idea(&self) -> String {
        self.words("idea")
    }

    /// That idea in one line.
    pub fn brief(&self) -> String {
        self.words("brief")
    }

    /// Told on the first landing.
    pub fn greeting(&self) -> String {
        self.words("greeting")
    }

    /// Told when its artifact is won.
    pub fn farewell(&self) -> String {
        self.words("farewell")
    }

    /// Said round its last main board.
    pub fn finale(&self) -> Finale {
        Finale(self.message())
    }

    fn message(&self) -> String {
        format!("story_{}", self.key())
    }

    fn words(&self, part: &str) -> String {
        prose::attribute(&self.message(), part).unwrap_or_default()
    }
}

/// What makes a place a moon.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moon {
    /// The name of its planet.
    pub of: String,
    /// The stars, from anywhere in the Voyage, that open it.
    pub stars: usize,
}

/// What opens a secret board.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Secret {
    /// Stars from its own place.
    pub stars: usize,
    /// The names of the places whose artifacts it also waits for.
    #[serde(default)]
    pub artifacts: Vec<String>,
    /// Whether it is a finale too.
    #[serde(default)]
    pub is_finale: bool,
}

/// The words round a finale, by the id of their message.
#[derive(Clone, Debug)]
pub struct Finale(String);

impl Finale {
    /// Said as it begins.
    pub fn herald(&self) -> String {
        prose::attribute(&self.0, "herald").unwrap_or_default()
    }

    /// Said when it is won.
    pub fn triumph(&self) -> String {
        prose::attribute(&self.0, "triumph").unwrap_or_default()
    }
}

/// Something for the ship's shelf.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Keepsake {
    /// Its picture.
    pub art: String,
}

impl Keepsake {
    /// What it is called.
    pub fn name(&self) -> Noun {
        Noun::of(&format!("story_keepsake_{}", art_name(&self.art)))
    }
}

impl Format for Campaign {
    const EXTENSION: &'static str = "campaign.toml";

    fn parse(text: &str) -> Result<Self, Problems> {
        toml::from_str(text)
            .map_err(|error| Problem::at_byte(text, error.span().map_or(0, |span| span.start), error.message()).into())
    }
}
