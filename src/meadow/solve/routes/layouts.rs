//! A **layout** is all but Mosca's square that bears on her way home: the crumbs left, what pebbles have changed, and her kit.

use std::sync::Arc;

use crate::meadow::{
    board::{Board, Square, Tile},
    rules::{Changes, Kit, Position},
    solve::numbering::Numbering,
};

/// How layouts are numbered.
pub(in crate::meadow::solve) enum Layouts {
    /// By the crumbs there at the opening, in reading order. A set of them has a bit for each. Flytraps are only ground.
    AnyOrder(Vec<Square>),
    /// As they are met, sprung flytraps and all. Pebbles could make far more layouts than they really do.
    Met(Numbering<(Arc<Vec<Square>>, Changes, Kit)>),
    /// Only those on one way home, or a few pushes off it.
    Tour(Tour),
}

/// One order of taking the crumbs and pushing the pebbles. A crumb that is taken out of turn counts as still there.
pub(in crate::meadow::solve) struct Tour {
    /// In the order that they are taken.
    crumbs: Vec<Square>,
    /// What a predator does to one of these does not end the tour.
    flytraps: Vec<Square>,
    /// For each layout, how many crumbs have been taken and what has changed but for the flytraps.
    stops: Numbering<(usize, Changes)>,
    /// And all that has changed.
    changes: Vec<Changes>,
}

impl Layouts {
    /// The numbering for all that can follow `opening`.
    pub fn after(board: &Board, opening: &Position) -> Self {
        let is_simple = !board.features().pebbles && opening.kit.is_empty();
        if is_simple { Self::AnyOrder(opening.crumbs.to_vec()) } else { Self::as_met() }
    }

    pub fn as_met() -> Self {
        Self::Met(Numbering::default())
    }

    /// The layouts of one `game`, which is its positions in order, and those of its `detours` until there are `most`.
    pub fn of_game(board: &Board, game: &[Position], detours: &[Position], most: usize) -> Self {
        let left = game.last().map_or(&[][..], |last| &last.crumbs);
        let taken = game.windows(2).filter(|turn| turn[1].crumbs.len() < turn[0].crumbs.len()).map(|turn| turn[1].fly);
        let (crumbs, flytraps) = (taken.chain(left.iter().copied()).collect(), board.find(Tile::Flytrap).collect());
        let mut tour = Tour { crumbs, flytraps, stops: Numbering::default(), changes: Vec::new() };
        for (place, position) in game.iter().chain(detours).enumerate() {
            if place >= game.len() && tour.changes.len() >= most {
                break;
            }
            if tour.stops.number(&tour.stop_of(position)) as usize == tour.changes.len() {
                tour.changes.push(position.changes.clone());
            }
        }
        Self::Tour(tour)
    }

    /// How many have a number so far, unless that is too many to count.
    #[inline]
    pub(super) fn count(&self) -> Option<usize> {
        match self {
            Self::AnyOrder(crumbs) => 1_u32.checked_shl(crumbs.len() as u32).map(|sets| sets as usize),
            Self::Met(met) => Some(met.len()),
            Self::Tour(tour) => Some(tour.stops.len()),
        }
    }

    /// The number of a position's layout, if it has one.
    #[inline]
    pub(super) fn find(&self, position: &Position) -> Option<u32> {
        match self {
            Self::AnyOrder(crumbs) => {
                let places = position.crumbs.iter().filter_map(|crumb| crumbs.binary_search(crumb).ok());
                Some(places.map(|place| 1 << place).sum())
            }
            Self::Met(met) => met.find(&(position.crumbs.clone(), position.changes.clone(), position.kit)),
            Self::Tour(tour) => tour.stops.find(&tour.stop_of(position)),
        }
    }

    /// The same, but one that has no number is given the next, unless it is off the tour.
    pub(super) fn number(&mut self, position: &Position) -> Option<u32> {
        match self {
            Self::Met(met) => Some(met.number(&(position.crumbs.clone(), position.changes.clone(), position.kit))),
            Self::AnyOrder(_) | Self::Tour(_) => self.find(position),
        }
    }

    /// The position that a layout stands for, with no predators, and with Mosca where she is in `other`.
    pub(super) fn position(&self, layout: u32, other: &Position) -> Position {
        let (crumbs, changes, kit) = match self {
            Self::AnyOrder(crumbs) => {
                let left = (0..crumbs.len()).filter(|&place| layout & 1 << place != 0).map(|place| crumbs[place]);
                (Arc::new(left.collect()), other.changes.clone(), other.kit)
            }
            Self::Met(met) => met.get(layout).clone(),
            Self::Tour(tour) => {
                let mut left = tour.crumbs[tour.stops.get(layout).0..].to_vec();
                left.sort();
                (Arc::new(left), tour.changes[layout as usize].clone(), other.kit)
            }
        };
        Position { crumbs, changes, kit, predators: Vec::new(), ..*other }
    }
}

impl Tour {
    fn stop_of(&self, position: &Position) -> (usize, Changes) {
        let taken = self.crumbs.iter().take_while(|crumb| position.crumbs.binary_search(crumb).is_err()).count();
        (taken, position.changes.but_for(&self.flytraps))
    }
}
