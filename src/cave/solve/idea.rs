//! What a hint says before it gives the move: the idea of a solution, and the room that matters.

use super::notes::{Deed, Notes};
use crate::cave::{
    file::{Cave, Name},
    rules::{Action, Position},
};

/// How to go about a position, short of the moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Idea {
    /// In a sentence or two.
    pub words: String,
    /// Where it comes off.
    pub room: usize,
}

/// A turn of a solution that moves a treasure.
#[derive(Clone, Copy)]
struct Handling {
    deed: Deed,
    treasure: usize,
    room: usize,
}

impl Idea {
    /// The idea of `solution`, which is a shortest one from `position`.
    pub fn of(cave: &Cave, position: &Position, solution: &[Action]) -> Self {
        let handlings = handlings(cave, position, solution);
        let written = Notes::on(cave).and_then(|notes| {
            let handling = handlings.iter().find(|handling| handling.is_the_one_in(notes, cave))?;
            Some(Self { words: notes.idea.clone(), room: handling.room })
        });
        let trick = || {
            (0..handlings.len()).find_map(|index| {
                Some(Self {
                    words: trick(cave, handlings[index], &handlings[index + 1..])?.to_owned(),
                    room: handlings[index].room,
                })
            })
        };
        written.or_else(trick).unwrap_or_else(|| match handlings.iter().find(|handling| handling.deed == Deed::Grab) {
            Some(&Handling { treasure, room, .. }) => Self {
                words: format!("The thing to fetch next is {}.", cave.treasures[treasure].name.definite()),
                room,
            },
            None => Self { words: "Nothing is left to fetch. Find your way back.".to_owned(), room: cave.start },
        })
    }
}

impl Handling {
    fn is_the_one_in(self, notes: &Notes, cave: &Cave) -> bool {
        self.deed == notes.deed
            && cave.rooms[self.room].name == notes.room
            && cave.treasures[self.treasure].name == Name::new(&notes.treasure)
    }
}

fn handlings(cave: &Cave, position: &Position, solution: &[Action]) -> Vec<Handling> {
    let mut explorer = position.explorer;
    let follow = |&action: &Action| {
        let (deed, treasure) = match action {
            Action::Go(way) => {
                explorer.room = cave.rooms[explorer.room].exit(way)?.to;
                return None;
            }
            Action::Grab(treasure) => {
                explorer.pockets.set(explorer.pockets.admit(cave, treasure).ok()?, Some(treasure));
                (Deed::Grab, treasure)
            }
            Action::Drop(pocket) => {
                let treasure = explorer.pockets.get(pocket)?;
                explorer.pockets.set(pocket, None);
                (Deed::Drop, treasure)
            }
        };
        Some(Handling { deed, treasure, room: explorer.room })
    };
    solution.iter().filter_map(follow).collect()
}

/// What is worth saying of an handling that is more than fetching a goal, given those that come `later`.
fn trick(cave: &Cave, handling: Handling, later: &[Handling]) -> Option<&'static str> {
    let (item, room) = (&cave.treasures[handling.treasure], &cave.rooms[handling.room]);
    let is_key = cave.rooms.iter().flat_map(|room| &room.exits).any(|exit| exit.locked.as_ref() == Some(&item.name));
    let next = later.iter().find(|next| next.treasure == handling.treasure);
    let is_for_a_plate = next.is_some_and(|next| cave.rooms[next.room].plate.is_some());
    Some(match handling.deed {
        Deed::Grab if item.is_goal => return None,
        Deed::Grab if is_for_a_plate => "Fetch something that is no goal, to leave on a plate.",
        Deed::Grab if is_key => "Fetch something that is no goal, but opens a door.",
        Deed::Grab if item.light => "Fetch a light.",
        Deed::Grab => return None,
        Deed::Drop if room.plate.is_some() => "The shortest way leaves something on a plate.",
        Deed::Drop if item.light && room.dark => "A light works on the floor too. The shortest way leaves one there.",
        Deed::Drop if next.is_some() => "The shortest way puts something down, and comes back for it.",
        Deed::Drop if item.is_goal => "The shortest way takes more than one trip. What you drop at the start is safe.",
        Deed::Drop => "The shortest way leaves something behind.",
    })
}
