//! What a cave is made of, and how its file is written.

mod authorship;
mod name;
mod read;
mod syntax;
mod table;
mod weight;

use std::fmt;

use bevy::reflect::TypePath;
use serde::{Deserialize, Serialize};

use crate::{
    document::Document,
    prose::{Noun, join},
};
pub use authorship::{Author, Authorship, message_id};
pub use name::Name;
pub use read::is_like_one;
pub use weight::Weight;

/// A good cave file, and the asset that holds one.
pub type CaveFile = Document<Cave>;

/// A cave before the first turn. Rooms and treasures refer to each other by their places in it.
#[derive(Clone, Debug, PartialEq, TypePath)]
pub struct Cave {
    /// Its title, as the file has it. The player reads [`Self::shown_name`].
    pub name: String,
    /// Who explores it.
    pub explorer: String,
    /// The most that both pockets may weigh together.
    pub weight_limit: Weight,
    /// Where the explorer begins, and where the goals must be brought.
    pub start: usize,
    /// In the order of the file.
    pub rooms: Vec<Chamber>,
    /// In the order of the file.
    pub treasures: Vec<Item>,
    /// Whether its words are Mosca's, and so are translated. The default is always right.
    pub authorship: Authorship,
}

/// What the file says about one room.
#[derive(Clone, Debug, PartialEq)]
pub struct Chamber {
    /// No other room has it, in any letter case.
    pub name: String,
    /// It may be empty.
    pub description: String,
    /// Whether the grue lives here.
    pub dark: bool,
    /// The weight that presses this room's plate, if it has one.
    pub plate: Option<Weight>,
    /// In the order of [`Way::ALL`].
    pub exits: Vec<Exit>,
}

/// A way out of a room, and whatever may bar it.
#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    /// Its direction.
    pub way: Way,
    /// The room that it leads to.
    pub to: usize,
    /// It opens only to whoever carries a treasure with this name.
    pub locked: Option<Name>,
    /// It bears no more carried weight than this.
    pub frail: Option<Weight>,
    /// It is open only while this room's plate is pressed.
    pub plate: Option<usize>,
}

/// What the file says about one treasure.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Others may have it too.
    pub name: Name,
    /// It may be empty.
    pub description: String,
    /// What it weighs.
    pub weight: Weight,
    /// Whether it keeps the grue away.
    pub light: bool,
    /// Whether it must be brought to the start room.
    pub is_goal: bool,
    /// Where it lies at first.
    pub room: usize,
}

impl Item {
    /// Whether the rules cannot tell the two apart.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        (&self.name, self.weight, self.light) == (&other.name, other.weight, other.light)
    }
}

impl Chamber {
    /// The exit in a direction.
    pub fn exit(&self, way: Way) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.way == way)
    }
}

/// The direction of an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    /// Through the back wall.
    North,
    /// Toward the viewer.
    South,
    /// To the right.
    East,
    /// To the left.
    West,
    /// By a ladder.
    Up,
    /// Through a hole.
    Down,
}

impl Way {
    /// Every direction.
    pub const ALL: [Self; 6] = [Self::North, Self::South, Self::East, Self::West, Self::Up, Self::Down];
    const IDS: [&str; 6] = ["north", "south", "east", "west", "up", "down"];

    /// What the player reads it as.
    pub fn label(self) -> Noun {
        match self {
            Self::North => noun!(cave_way_north),
            Self::South => noun!(cave_way_south),
            Self::East => noun!(cave_way_east),
            Self::West => noun!(cave_way_west),
            Self::Up => noun!(cave_way_up),
            Self::Down => noun!(cave_way_down),
        }
    }

    /// What stands for it in files and commands.
    pub fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

impl fmt::Display for Cave {
    /// Writes the file. Reading it back lists the treasures room by room.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let goals = self.treasures.iter().filter(|item| item.is_goal).map(|item| quoted(item.name.written()));
        writeln!(f, "name = {}", quoted(&self.name))?;
        writeln!(f, "explorer = {}", quoted(&self.explorer))?;
        writeln!(f, "weight_limit = {}", self.weight_limit.pounds())?;
        writeln!(f, "start = {}", self.room_name(self.start))?;
        writeln!(f, "goal = [{}]", join(", ", goals))?;
        for (index, room) in self.rooms.iter().enumerate() {
            writeln!(f, "\n[[room]]\nname = {}\ndescription = {}", quoted(&room.name), quoted(&room.description))?;
            if room.dark {
                writeln!(f, "dark = true")?;
            }
            if let Some(plate) = room.plate {
                writeln!(f, "plate = {}", plate.pounds())?;
            }
            writeln!(f, "exits = {{ {} }}", join(", ", room.exits.iter().map(|exit| self.exit_entry(exit))))?;
            let lying: Vec<_> = self.treasures.iter().filter(|item| item.room == index).map(treasure_entry).collect();
            if !lying.is_empty() {
                writeln!(f, "treasure = [\n{}]", lying.concat())?;
            }
        }
        Ok(())
    }
}

impl Cave {
    /// The message that a built-in cave has for its name and its idea.
    pub fn message_id(&self) -> String {
        message_id(&["cave", &self.name])
    }

    fn room_name(&self, room: usize) -> String {
        quoted(&self.rooms[room].name)
    }

    fn exit_entry(&self, exit: &Exit) -> String {
        let locked = exit.locked.as_ref().map(|key| format!("locked = {}", quoted(key.written())));
        let frail = exit.frail.map(|most| format!("frail = {}", most.pounds()));
        let plate = exit.plate.map(|room| format!("plate = {}", self.room_name(room)));
        let (way, to) = (exit.way.id(), self.room_name(exit.to));
        match join(", ", [locked, frail, plate].into_iter().flatten()) {
            obstacles if obstacles.is_empty() => format!("{way} = {to}"),
            obstacles => format!("{way} = {{ to = {to}, {obstacles} }}"),
        }
    }
}

fn treasure_entry(item: &Item) -> String {
    let (name, description) = (quoted(item.name.written()), quoted(&item.description));
    let light = if item.light { ", light = true" } else { "" };
    format!("  {{ name = {name}, description = {description}, weight = {}{light} }},\n", item.weight.pounds())
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}
