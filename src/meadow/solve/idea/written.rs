//! The ideas that come with the built-in boards.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{
    Place,
    rehearsal::{Game, Rehearsal},
};
use crate::{
    document::built_in_notes,
    meadow::{
        board::{Board, Species},
        rules::{Position, Predator},
    },
};

static WRITTEN: LazyLock<Vec<(Board, Written)>> = LazyLock::new(|| built_in_notes("ideas/boards.toml"));

/// What is written about one board.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    pub idea: String,
    /// There is none where the rolls decide it.
    pub place: Option<Place>,
}

impl Written {
    /// That of the built-in board with these very squares, whatever its title.
    pub fn about(board: &Board) -> Option<&'static Self> {
        let is_the_same = |known: &Board| known.cols() == board.cols() && known.tiles() == board.tiles();
        WRITTEN.iter().find(|(known, _)| is_the_same(known)).map(|(_, written)| written)
    }

    /// Whether its place still lies ahead in most games. With no place, it holds for the first half of the way.
    pub fn fits(&self, rehearsal: &Rehearsal) -> bool {
        let Rehearsal { board, start, .. } = rehearsal;
        match self.place {
            Some(place) => rehearsal.usual(|game| comes_about(place, game).then_some(())).is_some(),
            None => start.fly.distance(board.start()) <= start.fly.distance(board.home()),
        }
    }
}

fn comes_about(place: Place, game: &Game) -> bool {
    let has_spider = |position: &Position, at| position.predators.contains(&Predator { kind: Species::Spider, at });
    game.turns().any(|(before, after)| match place {
        Place::Pass(square) => before.fly != square && after.fly == square,
        Place::Wait(square) => before.fly == square && after.fly == square,
        Place::Lure(square) => !has_spider(before, square) && has_spider(after, square),
    })
}
