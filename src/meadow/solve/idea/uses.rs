//! Lessons in which a predator or a pebble is put to use.

use super::{
    Idea, Place,
    rehearsal::{Game, Rehearsal},
};
use crate::meadow::{
    board::{Direction, Species, Square, Tile},
    rules::{Fate, Position},
};

pub(super) fn spring_a_flytrap(rehearsal: &Rehearsal) -> Option<Idea> {
    let board = rehearsal.board;
    let first_meal = |game: &Game| {
        let (before, after) = game.turns().find(|(before, after)| after.predators.len() < before.predators.len())?;
        let was_eaten = |&kind: &Species| number_of(kind, after) < number_of(kind, before);
        let at = after.changes.squares().find(|&at| before.ground(board).tile(at) == Tile::Flytrap)?;
        Some((Species::all().into_iter().find(was_eaten)?, at))
    };
    Some(match rehearsal.usual(first_meal)? {
        (Species::Spider, at) => Idea::new("A flytrap eats spiders too. Lead one over it.", Place::Lure(at)),
        (kind, at) => Idea::new(format!("A flytrap eats a {} too. Give it time.", kind.name()), Place::Watch(at)),
    })
}

pub(super) fn weigh_a_plate(rehearsal: &Rehearsal) -> Option<Idea> {
    let board = rehearsal.board;
    let holder = |game: &Game| {
        let enters_a_gate =
            |before: &Position, after: &Position| before.fly != after.fly && board.tile(after.fly) == Tile::Gate;
        let (before, _) = game.turns().find(|(before, after)| enters_a_gate(before, after))?;
        let predator = before.predators.iter().find(|predator| board.tile(predator.at) == Tile::Plate)?;
        Some((predator.kind, predator.at))
    };
    Some(match rehearsal.usual(holder)? {
        (Species::Spider, at) => Idea::new("A spider on a plate opens the gates for you.", Place::Lure(at)),
        (kind, at) => Idea::new(format!("A {} on a plate opens the gates. Be ready.", kind.name()), Place::Watch(at)),
    })
}

pub(super) fn hide_from_a_chameleon(rehearsal: &Rehearsal) -> Option<Idea> {
    let is_shielded = |position: &&Position| {
        position.fate == Fate::Flying
            && position.ground(rehearsal.board).chameleons_facing(position.fly).next().is_some()
    };
    let at = rehearsal.usual(|game| game.0[1..].iter().find(is_shielded).map(|position| position.fly))?;
    Some(Idea::new("A chameleon cannot see past another predator. Keep one between you.", Place::Pass(at)))
}

pub(super) fn spend_a_pebble(rehearsal: &Rehearsal) -> Option<Idea> {
    let is_used_up = |&(_, onto): &(Square, Tile)| matches!(onto, Tile::Water | Tile::Flytrap | Tile::Plate);
    let at = rehearsal.usual(|game| pushes(rehearsal, game).find(is_used_up).map(|(at, _)| at))?;
    let words = match rehearsal.board.tile(at) {
        Tile::Water => "A pebble can fill water.",
        Tile::Flytrap => "A flytrap will swallow a pebble, and then it is gone.",
        _ => "A pebble can hold a plate down for as long as you like.",
    };
    Some(Idea::new(words, Place::Push(at)))
}

pub(super) fn move_a_pebble(rehearsal: &Rehearsal) -> Option<Idea> {
    let at = rehearsal.usual(|game| pushes(rehearsal, game).last().map(|(at, _)| at))?;
    Some(Idea::new("A pebble is a rock to everybody but you. Push it to where it helps.", Place::Push(at)))
}

/// The square that each push of a game sends a pebble to, and what was there.
pub(super) fn pushes<'a>(rehearsal: &'a Rehearsal, game: &'a Game) -> impl Iterator<Item = (Square, Tile)> + 'a {
    let board = rehearsal.board;
    game.turns().filter(|(before, after)| before.ground(board).tile(after.fly) == Tile::Pebble).filter_map(
        |(before, after)| {
            let way = Direction::ALL.into_iter().find(|&way| board.beside(before.fly, way) == Some(after.fly))?;
            let to = board.beside(after.fly, way)?;
            Some((to, before.ground(board).tile(to)))
        },
    )
}

fn number_of(kind: Species, position: &Position) -> usize {
    position.predators.iter().filter(|predator| predator.kind == kind).count()
}
