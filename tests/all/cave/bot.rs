//! A bot that fetches whatever is nearest.
//!
//! It is given every chance short of planning. It knows the map, never walks into the dark, and ignores what is of
//! no use. Where chores are equally near it tries each, and it wins if any of those games does.

use std::collections::{BTreeSet, VecDeque};

use mosca::testing::cave::*;

/// One of the bot's games.
#[derive(Clone)]
struct Fetcher<'a> {
    cave: &'a Cave,
    position: Position,
    /// All that it has picked up. It does not go back for a tool that it has put down.
    handled: BTreeSet<usize>,
}

/// A walk to a room, and a grab or a drop there.
struct Chore {
    room: usize,
    deed: Deed,
}

enum Deed {
    Grab(usize),
    Drop(Pocket),
}

/// Whether the bot can win `cave`.
pub fn wins(cave: &Cave) -> bool {
    let mut games = vec![Fetcher { cave, position: Position::opening(cave), handled: BTreeSet::new() }];
    let mut seen = BTreeSet::new();
    while let Some(game) = games.pop() {
        if game.has_won() {
            return true;
        }
        let places = Vec::from_iter(game.position.treasures.iter().map(|treasure| treasure.room));
        if seen.insert((game.position.explorer.room, places, game.handled.clone())) {
            games.extend(game.nearest_chores().into_iter().map(|chore| game.after(chore)));
        }
    }
    false
}

impl Fetcher<'_> {
    fn has_won(&self) -> bool {
        let mut treasures = self.cave.treasures.iter().enumerate();
        treasures.all(|(index, item)| !item.is_goal || self.position.is_home(self.cave, index))
    }

    /// The turns to each room that it can walk to with what it carries.
    fn distances(&self) -> Vec<Option<usize>> {
        let things = self.position.arrangement(self.cave);
        let mut distances = vec![None; self.cave.rooms.len()];
        let mut queue = VecDeque::from([(self.position.explorer.room, 0)]);
        while let Some((room, distance)) = queue.pop_front() {
            if distances[room].is_none() {
                distances[room] = Some(distance);
                let exits = self.cave.rooms[room].exits.iter().filter(|exit| things.is_passable(exit));
                queue.extend(exits.map(|exit| (exit.to, distance + 1)));
            }
        }
        distances
    }

    /// Whether a treasure that lies in `room` is a goal that is not home, or a key, light or weight that is new to it.
    fn wants(&self, treasure: usize, room: usize) -> bool {
        let (item, rooms) = (&self.cave.treasures[treasure], &self.cave.rooms);
        let is_key = rooms.iter().flat_map(|room| &room.exits).any(|exit| exit.locked.as_ref() == Some(&item.name));
        let is_light = item.light && rooms.iter().any(|room| room.dark);
        let is_weight = item.weight > Weight::ZERO && rooms.iter().any(|room| room.plate.is_some());
        if item.is_goal {
            room != self.cave.start
        } else {
            (is_key || is_light || is_weight) && !self.handled.contains(&treasure)
        }
    }

    /// The pockets that hold a goal, or those that hold a tool.
    fn pockets(&self, is_goal: bool) -> Vec<Pocket> {
        let held = |pocket| self.position.explorer.pockets.get(pocket).map(|index| &self.cave.treasures[index]);
        Pocket::BOTH.into_iter().filter(|&pocket| held(pocket).is_some_and(|item| item.is_goal == is_goal)).collect()
    }

    /// With nothing useful to do it gives up a tool beside something that it wants, or failing that where it stands.
    fn nearest_chores(&self) -> Vec<Chore> {
        let (cave, position, distances) = (self.cave, &self.position, self.distances());
        let drops = |room, is_goal| {
            self.pockets(is_goal).into_iter().map(move |pocket| Chore { room, deed: Deed::Drop(pocket) })
        };
        let (mut useful, mut making_room) = (Vec::new(), Vec::new());
        for room in (0..cave.rooms.len()).filter(|&room| distances[room].is_some()) {
            for treasure in position.lying_in(room).filter(|&treasure| self.wants(treasure, room)) {
                match position.explorer.pockets.admit(cave, treasure) {
                    Ok(_) => useful.push(Chore { room, deed: Deed::Grab(treasure) }),
                    Err(_) => making_room.extend(drops(room, false)),
                }
            }
            if room == cave.start {
                useful.extend(drops(room, true));
            }
            if Some(position.arrangement(cave).weight_in(room)) < cave.rooms[room].plate {
                useful.extend(drops(room, false));
            }
        }
        let lightening = drops(position.explorer.room, false).collect();
        let mut chores = [useful, making_room].into_iter().find(|chores| !chores.is_empty()).unwrap_or(lightening);
        let least = chores.iter().filter_map(|chore| distances[chore.room]).min();
        chores.retain(|chore| distances[chore.room] == least);
        chores
    }

    fn after(&self, Chore { room, deed }: Chore) -> Self {
        let mut next = self.clone();
        let Position { explorer, treasures, .. } = &mut next.position;
        explorer.room = room;
        match deed {
            Deed::Grab(treasure) => {
                explorer.pockets.set(explorer.pockets.admit(self.cave, treasure).unwrap(), Some(treasure));
                treasures[treasure].room = None;
                next.handled.insert(treasure);
            }
            Deed::Drop(pocket) => {
                treasures[explorer.pockets.get(pocket).unwrap()].room = Some(room);
                explorer.pockets.set(pocket, None);
            }
        }
        next
    }
}
