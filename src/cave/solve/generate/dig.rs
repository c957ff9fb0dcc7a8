//! Lays out a cave at random: a tree of rooms, some of them guarded, and what it takes to get past the guards.

use bevy::math::IVec2;

use super::stock::STOCK;
use crate::{
    cave::file::{Cave, Exit, Item, Way, Weight},
    playthrough::Dice,
};

const LEVEL_WAYS: [(Way, IVec2); 4] =
    [(Way::North, IVec2::NEG_Y), (Way::South, IVec2::Y), (Way::East, IVec2::X), (Way::West, IVec2::NEG_X)];

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Lock,
    Plate,
    Dark,
    Frail,
}

/// A cave that has not been proved.
pub(super) struct Dug {
    pub cave: Cave,
    /// The rooms whose way in has an obstacle.
    pub guarded: Vec<usize>,
    /// The room from which each is entered. The first room is its own.
    parents: Vec<usize>,
}

/// A cave with each of its obstacles of a different kind. The `prizes` are its goals, and its first treasures.
pub(super) fn dig(rooms: usize, obstacles: usize, prizes: Vec<Item>, limit: Weight, dice: &mut Dice) -> Option<Dug> {
    let (name, chambers) = STOCK.setting(rooms, dice);
    let cave = Cave {
        name,
        explorer: "Mosca".to_owned(),
        weight_limit: limit,
        start: 0,
        rooms: chambers,
        treasures: prizes,
        authorship: Default::default(),
    };
    let mut dug = Dug { cave, guarded: (1..rooms).collect(), parents: vec![0] };
    dug.join_rooms(dice)?;
    dice.shuffle(&mut dug.guarded);
    dug.guarded.truncate(obstacles);
    dug.hide_prizes(dice)?;

    let mut kinds = [Obstacle::Lock, Obstacle::Plate, Obstacle::Dark, Obstacle::Frail];
    dice.shuffle(&mut kinds);
    dug.guarded.clone().into_iter().zip(kinds).try_for_each(|(room, kind)| dug.guard(room, kind, dice))?;
    Some(dug)
}

impl Dug {
    /// The cave with nothing in the way of one room.
    pub fn unguarded(&self, room: usize) -> Cave {
        let mut cave = self.cave.clone();
        cave.rooms[room].dark = false;
        for (from, to) in [(self.parents[room], room), (room, self.parents[room])] {
            let exit = exit_between(&mut cave, from, to);
            (exit.locked, exit.frail, exit.plate) = (None, None, None);
        }
        cave
    }

    /// Joins each room to an earlier one, so that they lie on a grid.
    fn join_rooms(&mut self, dice: &mut Dice) -> Option<()> {
        let mut places = vec![IVec2::ZERO];
        for room in 1..self.cave.rooms.len() {
            // The later of two rolls, which makes for long passages more than for hubs.
            let parent = dice.below(room).max(dice.below(room));
            let (way, step) =
                dice.pick(LEVEL_WAYS.into_iter().filter(|(_, step)| !places.contains(&(places[parent] + step))))?;
            places.push(places[parent] + step);
            self.parents.push(parent);
            for (from, way, to) in [(parent, way, room), (room, way.opposite(), parent)] {
                let exits = &mut self.cave.rooms[from].exits;
                exits.push(Exit { way, to, locked: None, frail: None, plate: None });
                exits.sort_by_key(|exit| exit.way as usize);
            }
        }
        Some(())
    }

    /// Puts a prize behind each guard while there are any, and the rest anywhere but in the first room.
    fn hide_prizes(&mut self, dice: &mut Dice) -> Option<()> {
        for prize in 0..self.cave.treasures.len() {
            let suits = |&room: &usize| self.guarded.get(prize).is_none_or(|&guarded| self.is_behind(room, guarded));
            let room = dice.pick((1..self.parents.len()).filter(suits))?;
            (self.cave.treasures[prize].room, self.cave.treasures[prize].is_goal) = (room, true);
        }
        Some(())
    }

    /// Bars the way into a room, and leaves whatever opens it on the near side.
    fn guard(&mut self, room: usize, kind: Obstacle, dice: &mut Dice) -> Option<()> {
        let parent = self.parents[room];
        let near_side: Vec<_> = (0..self.parents.len()).filter(|&other| !self.is_behind(other, room)).collect();
        let somewhere_near = |dice: &mut Dice| dice.pick(near_side.iter().copied());
        match kind {
            Obstacle::Lock => {
                let key = STOCK.key(somewhere_near(dice)?, dice);
                exit_between(&mut self.cave, parent, room).locked = Some(key.name.clone());
                self.cave.treasures.push(key);
            }
            Obstacle::Plate => {
                let (plate, ballast) = (somewhere_near(dice)?, STOCK.ballast(somewhere_near(dice)?, dice));
                self.cave.rooms[plate].plate = Some(ballast.weight);
                exit_between(&mut self.cave, parent, room).plate = Some(plate);
                self.cave.treasures.push(ballast);
            }
            Obstacle::Dark => {
                self.cave.rooms[room].dark = true;
                self.cave.treasures.push(STOCK.light(somewhere_near(dice)?, dice));
            }
            Obstacle::Frail => {
                // It bears any one thing from behind it, and no more.
                let behind = self.cave.treasures.iter().filter(|item| self.is_behind(item.room, room));
                let most = Some(behind.map(|item| item.weight).max()?);
                exit_between(&mut self.cave, parent, room).frail = most;
                exit_between(&mut self.cave, room, parent).frail = most;
            }
        }
        Some(())
    }

    /// Whether the way to `room` ends in `guarded`, or leads through it.
    fn is_behind(&self, room: usize, guarded: usize) -> bool {
        room == guarded || room > 0 && self.is_behind(self.parents[room], guarded)
    }
}

fn exit_between(cave: &mut Cave, from: usize, to: usize) -> &mut Exit {
    cave.rooms[from].exits.iter_mut().find(|exit| exit.to == to).expect("a room is joined to its parent both ways")
}
