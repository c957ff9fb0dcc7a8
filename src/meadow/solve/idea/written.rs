//! The ideas that come with the built-in boards.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Place,
    lesson::pushes,
    rehearsal::{Game, Rehearsal},
};
use crate::{
    document::{EMBEDDED, FromAssets, built_in_notes},
    meadow::{
        board::{Board, Species, Tile},
        rules::{Position, Predator},
    },
};

static WRITTEN: FromAssets<Vec<(Board, Written)>> = FromAssets::new(|| {
    let files = EMBEDDED.get_dir("ideas/boards/").into_iter().flat_map(|folder| folder.files());
    files.flat_map(|file| built_in_notes(file.path())).collect()
});

/// What is written about one board, but for its words, which are in `content-boards.ftl`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    /// There is none where the rolls decide it.
    pub place: Option<Place>,
    /// What the board cannot be won without. Only the tests that prove it read this.
    #[serde(default, rename = "teaches")]
    _teaches: IgnoredAny,
}

impl Written {
    /// That of the built-in board with these very squares, whatever its title.
    pub fn about(board: &Board) -> Option<&'static Self> {
        WRITTEN.iter().find(|(known, _)| known.has_the_squares_of(board)).map(|(_, written)| written)
    }

    /// Whether its place still lies ahead in most games. With no place, it holds for the first half of the way.
    pub fn fits(&self, rehearsal: &Rehearsal) -> bool {
        let Rehearsal { board, start, .. } = rehearsal;
        match self.place {
            Some(place) => rehearsal.usual(|game| comes_about(rehearsal, place, game).then_some(())).is_some(),
            None => start.fly.distance(board.start()) <= start.fly.distance(board.home()),
        }
    }
}

fn comes_about(rehearsal: &Rehearsal, place: Place, game: &Game) -> bool {
    let (board, square) = (rehearsal.board, place.square());
    let has_spider = |position: &Position| position.predators.contains(&Predator { kind: Species::Spider, at: square });
    let has_predator = |position: &Position| position.ground(board).has_predator(square);
    let has_flytrap = |position: &Position| position.ground(board).tile(square) == Tile::Flytrap;
    let is_sprung = |before: &Position, after: &Position| {
        has_flytrap(before) && !has_flytrap(after) && after.predators.len() < before.predators.len()
    };
    let in_some_turn =
        |test: &dyn Fn(&Position, &Position) -> bool| game.turns().any(|(before, after)| test(before, after));
    match place {
        Place::Pass(_) => in_some_turn(&|before, after| before.fly != square && after.fly == square),
        Place::Wait(_) => in_some_turn(&|before, after| before.fly == square && after.fly == square),
        Place::Lure(_) => {
            in_some_turn(&|before, after| !has_spider(before) && has_spider(after) || is_sprung(before, after))
        }
        Place::Watch(_) => {
            in_some_turn(&|before, after| !has_predator(before) && has_predator(after) || is_sprung(before, after))
        }
        Place::Push(_) => pushes(rehearsal, game).any(|(to, _)| to == square),
    }
}
