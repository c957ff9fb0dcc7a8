//! A **layout** is all of the ground that bears on Mosca's way home: the crumbs left, and what pebbles have changed.

use std::sync::Arc;

use crate::meadow::{
    board::{Board, Square},
    rules::{Changes, Position},
    solve::numbering::Numbering,
};

/// How layouts are numbered.
pub(super) enum Layouts {
    /// By the crumbs there at the opening, in reading order. A set of them has a bit for each.
    AnyOrder(Vec<Square>),
    /// By the order that the crumbs are taken in. A set is known by its first, as if none were ever taken out of turn.
    Tour(Vec<Square>),
    /// As they are met. Pebbles could make far more layouts than they really do.
    Met(Numbering<(Arc<Vec<Square>>, Changes)>),
}

impl Layouts {
    /// The numbering for all that can follow `opening`. With no pebble to swallow, a flytrap is only ground.
    pub fn after(board: &Board, opening: &Position) -> Self {
        if board.features().pebbles { Self::Met(Numbering::default()) } else { Self::AnyOrder(opening.crumbs.to_vec()) }
    }

    /// How many have a number so far, unless that is too many to count.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::AnyOrder(crumbs) => 1_u32.checked_shl(crumbs.len() as u32).map(|sets| sets as usize),
            Self::Tour(crumbs) => Some(crumbs.len() + 1),
            Self::Met(met) => Some(met.len()),
        }
    }

    /// The number of a position's layout, if it has one.
    #[inline]
    pub fn find(&self, position: &Position) -> Option<u32> {
        match self {
            Self::AnyOrder(crumbs) => {
                let places = position.crumbs.iter().filter_map(|crumb| crumbs.binary_search(crumb).ok());
                Some(places.map(|place| 1 << place).sum())
            }
            Self::Tour(crumbs) => Some(taken_in_turn(crumbs, position) as u32),
            Self::Met(met) => met.find(&(position.crumbs.clone(), position.changes.clone())),
        }
    }

    /// The same, but one that has no number is given the next.
    pub fn number(&mut self, position: &Position) -> Option<u32> {
        match self {
            Self::Met(met) => Some(met.number(&(position.crumbs.clone(), position.changes.clone()))),
            _ => self.find(position),
        }
    }

    /// The ground that a layout stands for, in a game that began at `opening`.
    pub fn position(&self, layout: u32, opening: &Position) -> Position {
        let left = |crumbs: &[Square], is_left: &dyn Fn(usize) -> bool| {
            let mut left: Vec<_> =
                (0..crumbs.len()).filter(|&place| is_left(place)).map(|place| crumbs[place]).collect();
            left.sort();
            (Arc::new(left), opening.changes.clone())
        };
        let (crumbs, changes) = match self {
            Self::AnyOrder(crumbs) => left(crumbs, &|place| layout & 1 << place != 0),
            Self::Tour(crumbs) => left(crumbs, &|place| place >= layout as usize),
            Self::Met(met) => met.get(layout).clone(),
        };
        Position { crumbs, changes, predators: Vec::new(), ..*opening }
    }

    /// `position` with just the crumbs that its layout stands for.
    pub fn standing_for(&self, position: &Position) -> Position {
        let Self::Tour(crumbs) = self else { return position.clone() };
        let mut left = crumbs[taken_in_turn(crumbs, position)..].to_vec();
        left.sort();
        Position { crumbs: Arc::new(left), ..position.clone() }
    }
}

fn taken_in_turn(tour: &[Square], position: &Position) -> usize {
    tour.iter().take_while(|crumb| position.crumbs.binary_search(crumb).is_err()).count()
}
