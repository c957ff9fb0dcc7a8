//! Writes a cave file.

use std::fmt;

use super::{Cave, Exit, Item};
use crate::prose::join;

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
