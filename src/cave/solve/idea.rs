//! What a hint says before it gives the move: the idea of a solution, and the room that matters.

use serde::{Deserialize, Serialize};

use super::notes::{Deed, Notes};
use crate::cave::{
    file::{Cave, Name},
    rules::{Action, Position},
};

/// How to go about a position, short of the moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Idea {
    /// What is to be done.
    pub lesson: Lesson,
    /// Where it comes off.
    pub room: usize,
}

/// What an idea teaches. A `Written` one has the id of a built-in cave's message, whose `.idea` it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    Written(String),
    FetchAWeight,
    FetchAKey,
    FetchALight,
    FetchAGoal(usize),
    WeighAPlate,
    LeaveALight,
    ComeBackForIt,
    MakeAnotherTrip,
    LeaveItBehind,
    GoBack,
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
            Some(Self { lesson: Lesson::Written(cave.message_id()), room: handling.room })
        });
        let trick_at = |(index, &handling): (usize, &Handling)| {
            Some(Self { lesson: trick(cave, handling, &handlings[index + 1..])?, room: handling.room })
        };
        let plain = match handlings.iter().find(|handling| handling.deed == Deed::Grab) {
            Some(&Handling { treasure, room, .. }) => Self { lesson: Lesson::FetchAGoal(treasure), room },
            None => Self { lesson: Lesson::GoBack, room: cave.start },
        };
        written.or_else(|| handlings.iter().enumerate().find_map(trick_at)).unwrap_or(plain)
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

/// What is worth saying of a handling that is more than fetching a goal, given those that come `later`.
fn trick(cave: &Cave, handling: Handling, later: &[Handling]) -> Option<Lesson> {
    let (item, room) = (&cave.treasures[handling.treasure], &cave.rooms[handling.room]);
    let is_key = cave.rooms.iter().flat_map(|room| &room.exits).any(|exit| exit.locked.as_ref() == Some(&item.name));
    let next = later.iter().find(|next| next.treasure == handling.treasure);
    let is_for_a_plate = next.is_some_and(|next| cave.rooms[next.room].plate.is_some());
    Some(match handling.deed {
        Deed::Grab if item.is_goal => return None,
        Deed::Grab if is_for_a_plate => Lesson::FetchAWeight,
        Deed::Grab if is_key => Lesson::FetchAKey,
        Deed::Grab if item.light => Lesson::FetchALight,
        Deed::Grab => return None,
        Deed::Drop if room.plate.is_some() => Lesson::WeighAPlate,
        Deed::Drop if item.light && room.dark => Lesson::LeaveALight,
        Deed::Drop if next.is_some() => Lesson::ComeBackForIt,
        Deed::Drop if item.is_goal => Lesson::MakeAnotherTrip,
        Deed::Drop => Lesson::LeaveItBehind,
    })
}
