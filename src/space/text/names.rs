//! Planets, systems and ships as the player reads them. Only those that come with the game are translated.

use std::sync::LazyLock;

use crate::{
    document::{Format, built_in_texts, shorten},
    prose::{self, Noun},
    space::{
        file::{Ship, SolarSystem},
        rules::{Mission, Side},
        solve::{seed_of, syllables},
    },
};

static SYSTEMS: LazyLock<Vec<SolarSystem>> =
    LazyLock::new(|| built_in_texts("space").filter_map(|text| SolarSystem::parse(text).ok()).collect());
static SHIPS: LazyLock<[Ship; 2]> = LazyLock::new(|| [Ship::hawking(), Ship::fenrir()]);

/// The built-in planet or moon with this English name. Any other name comes back as it is.
pub fn place_name(name: &str) -> Noun {
    translated("place", name)
}

/// The message for a built-in thing of some `kind`, or failing that its `name`.
fn translated(kind: &str, name: &str) -> Noun {
    let id = format!("{kind}_{}", name.to_lowercase().replace(' ', "_"));
    if prose::lookup(&id).is_some() { Noun::of(&id) } else { as_written(name) }
}

fn drawn_name(name: &str) -> Noun {
    let Some(syllables) = syllables(name) else { return as_written(name) };
    let [beginning, ending] = syllables.map(|syllable| translated("syllable", syllable));
    as_written(&say!(space_drawn_planet, beginning, ending))
}

fn as_written(name: &str) -> Noun {
    Noun::own(name.to_owned(), [])
}

/// Where a system came from, which decides what in it is translated.
enum Maker {
    Seed(u64),
    Game,
    Player,
}

impl SolarSystem {
    fn maker(&self) -> Maker {
        if SYSTEMS.contains(self) { Maker::Game } else { seed_of(self).map_or(Maker::Player, Maker::Seed) }
    }

    /// Its [title](Self::title), as the player reads it.
    pub fn shown_title(&self) -> Option<String> {
        let title = self.title()?;
        Some(match self.maker() {
            Maker::Seed(seed) => say!(space_drawn_system, seed = seed.to_string()),
            Maker::Game => translated("solar_system", title).to_string(),
            Maker::Player => title.to_owned(),
        })
    }

    /// What stands above its planets: its title if it comes with the game, or else a note of the lines passed over.
    pub fn preamble(&self) -> Option<String> {
        if let Maker::Player = self.maker() { self.headings_note() } else { self.shown_title() }
    }

    /// One planet's name, as the player reads it.
    pub fn shown_planet(&self, index: usize) -> Noun {
        self.planets.get(index).map_or_else(|| noun!(space_nowhere), |planet| self.naming()(&planet.name))
    }

    /// Every planet's, from the sun outward.
    pub fn shown_planets(&self) -> Vec<String> {
        let name_of = self.naming();
        self.planets.iter().map(|planet| name_of(&planet.name).to_string()).collect()
    }

    /// How its planets' names are translated.
    fn naming(&self) -> fn(&str) -> Noun {
        match self.maker() {
            Maker::Seed(_) => drawn_name,
            Maker::Game => place_name,
            Maker::Player => as_written,
        }
    }

    /// The place of the planet that a player has `typed`, as its file has it or as it is shown.
    pub(super) fn find_typed(&self, typed: &str) -> Option<usize> {
        let name_of = self.naming();
        self.find(typed).or_else(|| self.planets.iter().position(|planet| name_of(&planet.name).is_called(typed)))
    }
}

impl Ship {
    /// Its name, as the player reads it.
    pub fn shown_name(&self) -> Noun {
        let is_built_in = SHIPS.iter().any(|ship| ship.name == self.name && ship.health == self.health);
        if is_built_in { translated("spaceship", &self.name) } else { as_written(&self.name) }
    }
}

impl Mission {
    /// One side's ship as the player reads it, in this many characters at most.
    pub fn shown_ship(&self, side: Side, longest: usize) -> Noun {
        self.ship(side).shown_name().map(|name| shorten(&name, longest))
    }

    /// A planet, likewise.
    pub fn shown_planet(&self, index: usize, longest: usize) -> Noun {
        self.system.shown_planet(index).map(|name| shorten(&name, longest))
    }
}
