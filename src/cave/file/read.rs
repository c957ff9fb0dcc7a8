//! Reads a cave file, and checks that its names refer to things.

use std::collections::HashMap;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    Cave, Chamber, Exit, Item, Name, Way, Weight, syntax,
    table::{Source, Value},
};
use crate::document::{Format, Problem, Problems, is_separator, lines, shorten};

const MAX_ROOMS: usize = 200;
const MAX_TREASURES: usize = 1000;

impl Format for Cave {
    const EXTENSION: &'static str = "toml";

    fn parse(text: &str) -> Result<Self, Problems> {
        if text.trim().is_empty() {
            return Err(Problem::whole(say!(cave_file_empty)).into());
        }
        let is_toml = |text: &str| DeTable::parse(text).is_ok();
        if is_toml(text) {
            return read_toml(text);
        }
        let text = plain_spaces(text);
        read_toml(&if is_toml(&text) { text } else { straight_quotes(&text) })
    }
}

/// Whether `text` has a line that only a cave would have.
pub fn is_like_one(text: &str) -> bool {
    lines(text).any(|line| {
        let start: String = line.text.chars().filter(|c| !c.is_whitespace()).take(13).collect();
        ["[[room]]", "weight_limit="].iter().any(|mark| start.to_lowercase().starts_with(mark))
    })
}

fn read_toml(text: &str) -> Result<Cave, Problems> {
    let source = Source { text, problems: Default::default() };
    let (table, errors) = DeTable::parse_recoverable(text);
    let mut starts: Vec<_> = errors.iter().map(|error| (error.span().map_or(0, |span| span.start), error)).collect();
    starts.dedup_by_key(|(start, _)| *start);
    for (start, error) in starts {
        let cause = || say!(cave_file_not_toml, cause = syntax::explain(error, text, start));
        source.problems.borrow_mut().add(|| Problem::at_byte(text, start, cause()));
    }
    let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
    let cave = errors.is_empty().then(|| read_cave(Value::root(&source, &root))).flatten();
    source.problems.take().or(cave)
}

/// What names in the file can refer to.
struct Directory {
    /// Each room's place by its name in lower case, and whether it has a plate.
    rooms: HashMap<String, (usize, bool)>,
    treasures: Vec<Name>,
}

impl Directory {
    fn room(&self, value: Value) -> Option<(usize, bool)> {
        let name = value.name()?;
        let room = self.rooms.get(&name.to_lowercase()).copied();
        room.or_else(|| value.refuse(say!(cave_file_no_such_room, name = shorten(&name, 60))))
    }

    fn treasure(&self, value: Value) -> Option<Name> {
        match Name::new(&value.name()?) {
            name if name.is_lint() => value.refuse(say!(cave_file_lint_wanted)),
            name if self.treasures.contains(&name) => Some(name),
            name => value.refuse(say!(cave_file_no_such_treasure, name = shorten(name.written(), 60))),
        }
    }
}

fn read_cave(root: Value) -> Option<Cave> {
    root.table(&["name", "explorer", "weight_limit", "start", "goal", "room"])?;
    let name = root.need("name").and_then(Value::name);
    let explorer = root.get("explorer").and_then(Value::name).unwrap_or_else(|| "Mosca".to_owned());
    let weight_limit = root.need("weight_limit").and_then(Value::weight);

    let rooms = within(MAX_ROOMS, "rooms", root.need("room")?.list())?;
    let keys = ["name", "description", "exits", "treasure", "dark", "plate"];
    let rooms: Vec<_> = rooms.into_iter().filter_map(|room| room.table(&keys)).collect();
    let (homes, treasures): (Vec<_>, Vec<_>) = rooms
        .iter()
        .enumerate()
        .flat_map(|(index, room)| {
            room.get("treasure").into_iter().flat_map(Value::list).map(move |treasure| (index, treasure))
        })
        .unzip();
    let treasures = within(MAX_TREASURES, "treasures", treasures)?;
    let mut treasures: Vec<_> =
        treasures.into_iter().zip(homes).filter_map(|(treasure, room)| read_item(treasure, room)).collect();

    let mut directory =
        Directory { rooms: HashMap::new(), treasures: treasures.iter().map(|item| item.name.clone()).collect() };
    let names: Vec<_> = rooms.iter().enumerate().map(|(index, &room)| register(room, index, &mut directory)).collect();
    let rooms: Vec<_> = rooms.into_iter().zip(names).map(|(room, name)| read_chamber(room, name, &directory)).collect();
    if let Some(goal) = root.need("goal") {
        if goal.list().is_empty() {
            goal.refuse::<()>(say!(cave_file_no_goal));
        }
        for name in within(MAX_TREASURES, "goals", goal.list())?.into_iter().filter_map(|name| directory.treasure(name))
        {
            treasures.iter_mut().for_each(|item| item.is_goal |= item.name == name);
        }
    }
    let start = root.need("start")?;
    let (first, _) = directory.room(start)?;
    if rooms[first].dark && !treasures.iter().any(|item| item.light && item.room == first) {
        return start.refuse(say!(cave_file_dark_start));
    }
    Some(Cave {
        name: name?,
        explorer,
        weight_limit: weight_limit?,
        start: first,
        rooms,
        treasures,
        authorship: Default::default(),
    })
}

fn within<'a>(limit: usize, what: &str, values: Vec<Value<'a>>) -> Option<Vec<Value<'a>>> {
    match values.get(limit) {
        Some(extra) => extra.refuse(say!(cave_file_too_many, what, limit)),
        None => Some(values),
    }
}

/// Enters a room in the directory, and returns its name.
fn register(room: Value, index: usize, directory: &mut Directory) -> String {
    let Some((value, name)) = room.need("name").and_then(|value| Some((value, value.name()?))) else {
        return String::new();
    };
    if directory.rooms.entry(name.to_lowercase()).or_insert((index, room.get("plate").is_some())).0 != index {
        value.refuse::<()>(say!(cave_file_room_twice, name = shorten(&name, 60)));
    }
    name
}

fn read_chamber(room: Value, name: String, directory: &Directory) -> Chamber {
    let exits = room.get("exits").and_then(|exits| exits.table(&Way::IDS));
    Chamber {
        name,
        description: room.get("description").and_then(Value::text).unwrap_or_default(),
        dark: room.flag("dark"),
        plate: room.get("plate").and_then(Value::weight),
        exits: Way::ALL.into_iter().filter_map(|way| read_exit(exits?.get(way.id())?, way, directory)).collect(),
    }
}

fn read_exit(exit: Value, way: Way, directory: &Directory) -> Option<Exit> {
    if exit.is_text() {
        return Some(Exit { way, to: directory.room(exit)?.0, locked: None, frail: None, plate: None });
    }
    exit.table(&["to", "locked", "frail", "plate"])?;
    let plate = |value: Value| match directory.room(value)? {
        (room, true) => Some(room),
        (_, false) => value.refuse(say!(cave_file_no_plate)),
    };
    let (locked, frail) =
        (exit.get("locked").and_then(|key| directory.treasure(key)), exit.get("frail").and_then(Value::weight));
    Some(Exit { way, locked, frail, plate: exit.get("plate").and_then(plate), to: directory.room(exit.need("to")?)?.0 })
}

fn read_item(treasure: Value, room: usize) -> Option<Item> {
    treasure.table(&["name", "description", "weight", "light"])?;
    let name = Name::new(&treasure.need("name")?.name()?);
    let is_weightless = name.is_lint() || name.key() == "dirt";
    let given = if is_weightless { treasure.get("weight") } else { treasure.need("weight") };
    let weight = given.and_then(Value::weight).unwrap_or_default();
    if let Some(given) = given.filter(|_| is_weightless && weight != Weight::ZERO) {
        given.refuse::<()>(say!(cave_file_lint_weighs));
    }
    let description = treasure.get("description").and_then(Value::text).filter(|text| text != name.written());
    let description = description.unwrap_or_default();
    Some(Item { name, description, weight, light: treasure.flag("light"), is_goal: false, room })
}

/// `text` with plain line ends, and plain spaces for those that do not break or do not show.
fn plain_spaces(text: &str) -> String {
    let is_odd_space = |c: char| !c.is_ascii() && is_separator(c);
    lines(text).map(|line| line.text.replace(is_odd_space, " ")).collect::<Vec<_>>().join("\n")
}

/// `text` with straight quotes around its values. Curly ones inside a value stay.
fn straight_quotes(text: &str) -> String {
    text.split('\n').map(straighten).collect::<Vec<_>>().join("\n")
}

fn straighten(line: &str) -> String {
    let mut open = None;
    let retype = |(at, c): (usize, char)| {
        let straight = match c {
            '"' | '“' | '”' | '„' => '"',
            '\'' | '‘' | '’' => '\'',
            _ => return c,
        };
        match open {
            None => open = Some((straight, c)),
            Some((quote, opener))
                if quote == straight
                    && (c == quote && opener == quote
                        || opener != quote && ends_a_value(&line[at + c.len_utf8()..])) =>
            {
                open = None
            }
            Some(_) => return c,
        }
        straight
    };
    line.char_indices().map(retype).collect()
}

/// Whether `rest` is what follows a value, and not more of a sentence.
fn ends_a_value(rest: &str) -> bool {
    let rest = rest.trim_start();
    match rest.strip_prefix(',').map(str::trim_start) {
        Some(next) => {
            let after_key = next.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
            after_key.len() == next.len() || after_key.trim_start().starts_with('=')
        }
        None => rest.is_empty() || rest.starts_with([']', '}', '#']),
    }
}
