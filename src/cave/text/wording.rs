//! What the player reads a cave's name, rooms and treasures as.
//!
//! A cave's fields are as its file has them. Only Mosca's own words are translated, by `content-caves.ftl`.

use crate::cave::{
    file::{Author, Cave, message_id},
    solve::{Par, generate::STOCK},
};
use crate::prose::{Noun, attribute, lookup};

impl Cave {
    /// Its title.
    pub fn shown_name(&self) -> String {
        let translated = match self.author() {
            Author::BuiltIn => lookup(&self.message_id()),
            Author::Generator => STOCK.mood_and_kind(&self.name).map(|(mood, kind)| {
                let (mood, kind) =
                    (Noun::of(&message_id(&["cave_mood", mood])), Noun::of(&message_id(&["cave_kind", kind])));
                say!(cave_generated_name, mood, kind)
            }),
            Author::Player => None,
        };
        translated.unwrap_or_else(|| self.name.clone())
    }

    /// Who explores it.
    pub fn shown_explorer(&self) -> String {
        if self.explorer == "Mosca" { say!(name_heroine) } else { self.explorer.clone() }
    }

    /// A room's name.
    pub fn room(&self, room: usize) -> Noun {
        self.room_id(room).map_or_else(|| Noun::own(self.rooms[room].name.clone(), []), |id| Noun::of(&id))
    }

    /// What is said of a room. It may be empty.
    pub fn room_description(&self, room: usize) -> String {
        let translated = self.room_id(room).and_then(|id| attribute(&id, "description"));
        translated.unwrap_or_else(|| self.rooms[room].description.clone())
    }

    /// A treasure's name.
    pub fn treasure(&self, treasure: usize) -> Noun {
        self.treasure_id(treasure).map_or_else(|| self.treasures[treasure].name.noun(), |id| Noun::of(&id))
    }

    /// What is said of a treasure. It may be empty.
    pub fn treasure_description(&self, treasure: usize) -> String {
        let item = &self.treasures[treasure];
        let translated = self.treasure_id(treasure).and_then(|id| {
            let place = self.treasures[..=treasure].iter().filter(|other| other.name == item.name).count();
            attribute(&id, &format!("description_{place}")).or_else(|| attribute(&id, "description"))
        });
        translated.unwrap_or_else(|| item.description.clone())
    }

    fn author(&self) -> Author {
        *self.authorship.0.get_or_init(|| match Par::of(self) {
            Some(_) => Author::BuiltIn,
            None if self.rooms.iter().all(|room| STOCK.has_room(room)) => Author::Generator,
            None => Author::Player,
        })
    }

    fn room_id(&self, room: usize) -> Option<String> {
        let name = &self.rooms[room].name;
        let id = match self.author() {
            Author::BuiltIn => message_id(&["room", &self.name, name]),
            Author::Generator => message_id(&["room", name]),
            Author::Player => return None,
        };
        Some(id).filter(|id| lookup(id).is_some())
    }

    fn treasure_id(&self, treasure: usize) -> Option<String> {
        let item = &self.treasures[treasure];
        let id = match self.author() {
            Author::BuiltIn => message_id(&["treasure", &self.name, item.name.key()]),
            // The Race's gear has no description but its message's.
            Author::Generator if STOCK.has_treasure(item) || item.description.is_empty() => {
                message_id(&["treasure", item.name.key()])
            }
            Author::Generator | Author::Player => return None,
        };
        Some(id).filter(|id| lookup(id).is_some())
    }
}
